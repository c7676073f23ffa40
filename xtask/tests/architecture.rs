//! Holds each crate to the crates that it may use, as `docs/architecture.md` lists them.

use std::process::Command;

use serde_json::Value;

fn may_use(name: &str, is_family: bool) -> &'static [&'static str] {
    match name {
        "graph" | "puzzle" | "board" | "group" | "xtask" => &[],
        "witness" | "formats" | "render" => &["graph"],
        "analysis" => &["graph", "witness"],
        "report" => &["graph", "witness", "analysis"],
        "search" => &["graph", "puzzle"],
        "family" => &["graph", "puzzle", "search"],
        "cluster" => &["search"],
        "cli" => &["alcuin"],
        "chess" => &["graph", "puzzle", "search", "board", "family", "analysis"],
        _ if is_family => &["graph", "puzzle", "search", "board", "group", "family"],
        _ => panic!("`{name}` has no place in the architecture"),
    }
}

#[test]
fn each_crate_uses_only_what_it_may() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let short = |package: &Value| package["name"].as_str().unwrap().trim_start_matches("alcuin-").to_owned();
    assert!(packages.len() > 15);
    for package in packages.iter().filter(|package| package["name"] != "alcuin") {
        let is_family =
            package["manifest_path"].as_str().unwrap().replace('\\', "/").contains("/crates/puzzles/");
        let ours = package["dependencies"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|used| used["path"].is_string() && used["kind"].is_null());
        for used in ours {
            assert!(
                may_use(&short(package), is_family).contains(&short(used).as_str()),
                "{} uses {}",
                short(package),
                short(used)
            );
        }
    }
}
