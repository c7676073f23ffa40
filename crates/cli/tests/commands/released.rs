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

fn desk_with_levels(version: u32) -> Desk {
    let desk = Desk::new();
    for folder in ["levels", "snapshots/levels"] {
        desk.restore(folder, &desk.contents(&format!("{STORED}/levels-{version}/{folder}")));
    }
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
