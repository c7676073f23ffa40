//! What users have stored must still open. The files in `tests/stored` are of released formats, and are never written
//! again.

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
fn reports_still_verify() {
    let desk = Desk::new();
    desk.restore("stored", &desk.contents(&format!("{STORED}/reports-1")));
    let verdicts = desk.run("verify stored/reports.jsonl --json").succeeded().out;
    assert_eq!(verdicts.lines().count(), 7);
    assert!(!verdicts.contains(r#""confirmed":[]"#), "{verdicts}");
}

#[test]
fn puzzle_files_and_their_snapshots_still_hold() {
    let desk = Desk::new();
    for folder in ["levels", "snapshots/levels"] {
        desk.restore(folder, &desk.contents(&format!("{STORED}/levels-1/{folder}")));
    }
    let said = desk.run("check levels --snapshots snapshots").succeeded().out;
    assert!(said.contains("6 levels: 6 ok"), "{said}");
}
