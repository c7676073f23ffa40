//! Holds each crate to the crates that it may use, as `docs/architecture.md` lists them.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn may_use(name: &str, is_family: bool) -> &'static [&'static str] {
    match name {
        "graph" | "board" | "group" | "press" | "definitions" => &[],
        "xtask" => &["press"],
        "puzzle" => &["board"],
        "witness" | "formats" | "small" => &["graph"],
        "layout" => &["graph", "analysis"],
        "render" => &["graph", "board", "layout"],
        "analysis" => &["graph", "witness"],
        "report" => &["graph", "witness", "analysis"],
        "algo" => &["graph", "witness", "analysis", "report"],
        "program" => &["graph", "puzzle"],
        "source" => &["graph", "analysis", "formats", "puzzle", "search", "family", "program"],
        "jobs" => &[
            "graph", "witness", "analysis", "report", "formats", "render", "search", "cluster", "family",
            "source", "press", "small",
        ],
        "search" => &["graph", "puzzle"],
        "family" => &["graph", "puzzle", "search"],
        "cluster" => &["search"],
        "cli" => &["alcuin"],
        "python" => &["alcuin", "graph", "witness", "report", "formats", "puzzle", "source", "jobs"],
        "chess" => &["graph", "puzzle", "search", "board", "family", "analysis"],
        _ if is_family => &["graph", "puzzle", "search", "board", "group", "family"],
        _ => panic!("`{name}` has no place in the architecture"),
    }
}

fn metadata() -> Value {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version", "1"];
    let output = Command::new(env!("CARGO")).current_dir("..").args(arguments).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The text of every Rust file in a folder and below it.
fn code_in(folder: &Path) -> String {
    let read = |path: PathBuf| match path.extension() {
        Some(extension) if extension == "rs" => std::fs::read_to_string(path).unwrap(),
        _ if path.is_dir() => code_in(&path),
        _ => String::new(),
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// A crate without tests or examples is not linked for them, which must not hide one that is added later.
#[test]
fn cargo_test_passes_over_no_test() {
    let metadata = metadata();
    for package in metadata["packages"].as_array().unwrap() {
        let name = &package["name"];
        let is_default = metadata["workspace_default_members"].as_array().unwrap().contains(&package["id"]);
        let is_apart = name == "alcuin-cluster" || name == "alcuin-python";
        assert!(is_default != is_apart, "{name} is a default member and should not be, or the reverse");
        let main = &package["targets"][0];
        let code = code_in(Path::new(main["src_path"].as_str().unwrap()).parent().unwrap());
        assert!(main["test"] == true || !code.contains("#[test]"), "{name} has tests, and `test = false`");
        let has_example = code.matches(" ```\n").count() > code.matches(" ```text\n").count();
        assert!(main["doctest"] == true || !has_example, "{name} has examples, and `doctest = false`");
    }
}

#[test]
fn each_crate_uses_only_what_it_may() {
    let metadata = metadata();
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

#[test]
fn every_dependency_has_a_permissive_licence() {
    let arguments = "tree --workspace --all-features --prefix none --format {p}|{l}|";
    let tree = Command::new(env!("CARGO")).args(arguments.split(' ')).output().unwrap();
    let tree = String::from_utf8(tree.stdout).unwrap();
    let permissive = ["MIT", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "Zlib", "Unicode-3.0"];
    // These give the MIT licence as a file.
    let by_file = ["graphviz-rust ", "dot-generator ", "into-attr ", "into-attr-derive "];
    assert!(tree.lines().count() > 100);
    for (package, licence) in tree.lines().filter_map(|line| line.split_once('|')) {
        let offers =
            |choice: &str| choice.split([' ', '(', ')', '/', '|']).any(|word| permissive.contains(&word));
        assert!(
            licence.split(" AND ").all(offers) || by_file.iter().any(|name| package.starts_with(name)),
            "{package}: {licence}"
        );
    }
}
