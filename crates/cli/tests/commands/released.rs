//! What users have stored must still open. The files in `tests/stored` are of released formats, and are never written
//! again.

mod words;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::Desk;
use crate::storage::SOURCES;

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

#[test]
fn census_folders_still_resume() {
    for (number, source) in
        SOURCES.into_iter().chain(["hanoi:discs=10,pegs=4", "sliding:size=2x5"]).enumerate()
    {
        let desk = Desk::new();
        desk.restore("s", &desk.contents(&format!("{STORED}/census-1/{number}")));
        let resumed = desk.run(&format!("census {source} --json --store s")).says("resumed_from = 6");
        assert_eq!(resumed.counts(), desk.run(&format!("census {source} --json")).counts(), "{source}");
    }
}

#[test]
fn census_folders_of_format_2_still_resume() {
    for (number, source) in
        [SOURCES[1], "pegs:board=5x5,hole=c1 --symmetry", SOURCES[3]].into_iter().enumerate()
    {
        let desk = Desk::new();
        desk.restore("s", &desk.contents(&format!("{STORED}/census-2/{number}")));
        let resumed = desk.run(&format!("census {source} --json --store s")).says("resumed_from = 6");
        assert_eq!(resumed.counts(), desk.run(&format!("census {source} --json")).counts(), "{source}");
    }
}

#[test]
fn reports_still_verify() {
    let desk = Desk::new();
    desk.restore("stored", &desk.contents(&format!("{STORED}/reports-1")));
    let verdicts = desk.run("verify stored/reports.jsonl --json").succeeded().out;
    assert_eq!(verdicts.lines().count(), 7);
    assert!(!verdicts.contains(r#""confirmed":[]"#), "{verdicts}");
}

/// These have the later jobs and sections, proofs, and each kind of witness that the first reports lack. Beside each
/// file is what `verify` said of it then.
#[test]
fn later_reports_are_still_confirmed_as_far_as_they_were() {
    let desk = Desk::new();
    desk.copy_stored("reports-1-additions");
    for name in ["reports", "proved"] {
        let verdicts = desk.run(&format!("verify {name}.jsonl --strict --json")).succeeded().out;
        let stored = desk.read(&format!("{name}-verdicts.jsonl"));
        assert_eq!(verdicts.lines().count(), stored.lines().count());
        for (now, then) in verdicts.lines().zip(stored.lines()) {
            let confirmed = listed(now, "confirmed");
            let checked = [confirmed.clone(), listed(now, "recomputed")].concat();
            assert!(listed(then, "confirmed").iter().all(|key| confirmed.contains(key)), "{then}\n{now}");
            assert!(listed(then, "recomputed").iter().all(|key| checked.contains(key)), "{then}\n{now}");
        }
    }
}

fn listed(verdict: &str, standing: &str) -> Vec<Value> {
    verdict.parse::<Value>().unwrap()[standing].as_array().unwrap().clone()
}

/// `hardest` wrote two of them. The others have a scramble, forbidden moves and intended solutions.
#[test]
fn later_puzzle_files_still_hold() {
    let desk = Desk::new();
    desk.copy_stored("puzzles-1");
    let said = desk.run("check pack.toml cube.toml tower.toml --json").succeeded().out;
    let checked: Vec<_> = said.lines().map(|line| line.parse::<Value>().unwrap()["checked"].take()).collect();
    assert_eq!(checked, [1, 1, 2, 2], "{said}");
}

impl Desk {
    /// Copies what a stored folder holds, with the folders in it.
    fn copy_stored(&self, folder: &str) {
        let root = Path::new(STORED).join(folder);
        let mut paths = vec![root.clone()];
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else {
                self.write(path.strip_prefix(&root).unwrap().to_str().unwrap(), fs::read(&path).unwrap());
            }
        }
    }
}

fn desk_with_levels(version: u32) -> Desk {
    let desk = Desk::new();
    desk.copy_stored(&format!("levels-{version}"));
    desk
}

#[test]
fn puzzle_files_and_their_snapshots_still_hold() {
    let said = desk_with_levels(1).run("check levels --snapshots snapshots").succeeded().out;
    assert!(said.contains("6 levels: 6 ok"), "{said}");
    let desk = desk_with_levels(2);
    desk.run("check levels/pushes.toml --snapshots snapshots").succeeded();
    // With other titles and a level put first, only the stored checksums can tell which is which.
    let renamed = desk.read("levels/crates.xsb").replace("; ", "; Now ");
    desk.write("levels/crates.xsb", format!("6#|#@$-.#|6#\n\n{renamed}"));
    desk.run("check levels/crates.xsb levels/rooms.toml --snapshots snapshots")
        .failed(1, &["4 ok, 1 failed"]);
}

#[test]
fn snapshots_that_went_by_number_miss_a_level_and_are_brought_up_to_date() {
    let desk = desk_with_levels(1);
    let levels = desk.read("levels/crates.xsb");
    desk.write("levels/crates.xsb", levels.split("; Side by side").next().unwrap());
    desk.run("check levels/crates.xsb --snapshots snapshots")
        .failed(1, &["former level 3", "2 ok, 1 failed"]);
    desk.write("levels/crates.xsb", &levels)
        .run("check levels/crates.xsb --snapshots snapshots --update")
        .succeeded();
    assert!(!desk.0.path().join("snapshots/levels/crates.xsb.1.snapshot").exists());
    desk.write("levels/crates.xsb", format!("6#|#@$-.#|6#\n\n{levels}"));
    desk.run("check levels/crates.xsb --snapshots snapshots").failed(1, &["3 ok, 1 failed"]);
}
