//! `alcuin census --store`, and what can befall its folder.

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Desk, Run};

/// One for each engine and kind of moves.
pub(crate) const SOURCES: [&str; 4] = [
    "sliding:size=3x3",
    "hanoi:discs=7,pegs=4 --symmetry --solutions",
    "pegs:board=4x5 --solutions",
    "sokoban:board=8#/#6-#/#-$$$--#/#-@-...#/8#",
];

impl Run {
    /// All of a census but where it resumed.
    pub(crate) fn counts(self) -> Value {
        let mut json: Value = self.succeeded().out.parse().unwrap();
        json["resumed_from"].take();
        json
    }
}

impl Desk {
    pub(crate) fn contents(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap().map(Result::unwrap);
        entries
            .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
            .collect()
    }

    pub(crate) fn restore(&self, folder: &str, contents: &BTreeMap<String, Vec<u8>>) {
        _ = fs::remove_dir_all(self.0.path().join(folder));
        contents.iter().for_each(|(name, bytes)| _ = self.write(&format!("{folder}/{name}"), bytes));
    }
}

#[test]
#[ignore = "slow"]
fn slow_kills_at_many_points_leave_the_right_counts() {
    for source in SOURCES {
        let (desk, line) = (Desk::new(), format!("census {source} --json --memory 1M --store s"));
        let expected = desk.run(&format!("census {source} --json")).counts();
        let mut step = Duration::ZERO;
        // Each run ends with a checkpoint, so kills spread over its time meet every stage of writing one.
        for depth in 1..=16 {
            for share in [0.3, 0.6, 0.8, 0.95] {
                let mut child = desk.command(&format!("{line} --max-depth {depth}")).spawn().unwrap();
                std::thread::sleep(step.mul_f64(share));
                child.kill().unwrap();
                assert_eq!(child.wait_with_output().unwrap().stderr, b"", "{source}");
            }
            let began = Instant::now();
            desk.run(&format!("{line} --max-depth {depth}")).succeeded();
            step = began.elapsed().max(step);
        }
        assert_eq!(desk.run(&line).says("resumed_from = 16").counts(), expected, "{source}");
        assert_eq!(
            desk.contents("s").len(),
            3,
            "only the description, the checkpoint and the last layer stay"
        );
        assert_eq!(desk.run(&line).counts(), expected, "{source}");
        let early = format!("census {source} --json --max-depth 5");
        assert_eq!(desk.run(&format!("{early} --store s")).counts(), desk.run(&early).counts());
    }
}

#[test]
fn a_truncated_altered_or_missing_file_never_gives_wrong_counts() {
    for source in SOURCES {
        let (desk, line) = (Desk::new(), format!("census {source} --json --store s"));
        let expected = desk.run(&format!("census {source} --json")).counts();
        desk.run(&format!("{line} --max-depth 9")).succeeded();
        let whole = desk.contents("s");
        let mut refused = 0;
        for (name, bytes) in &whole {
            let flipped =
                |place: usize| (0..).zip(bytes).map(|(at, byte)| byte ^ u8::from(at == place)).collect();
            let altered = (0..6).map(|part| flipped((bytes.len() - 1) * part / 5));
            let truncated = [0, bytes.len() / 2, bytes.len() - 1].map(|length| bytes[..length].to_vec());
            for damaged in altered.chain(truncated).map(Some).chain([None]) {
                let mut contents = whole.clone();
                contents.remove(name);
                contents.extend(damaged.map(|damaged| (name.clone(), damaged)));
                desk.restore("s", &contents);
                let run = desk.run(&line);
                if run.code == 0 {
                    assert_eq!(run.counts(), expected, "{source}: {name}");
                } else {
                    assert!(
                        run.code == 2 && run.out.is_empty() && run.err.contains("folder"),
                        "{name}: {}",
                        run.err
                    );
                    refused += 1;
                }
            }
        }
        assert!(refused >= 8 * whole.len(), "{source}: {refused}");
    }
}

/// A limit on the size of files stands in for the disk.
#[cfg(unix)]
#[test]
fn a_full_disk_is_named_and_the_checkpoint_survives_it() {
    for source in SOURCES {
        let (desk, line) = (Desk::new(), format!("census {source} --json --store s"));
        desk.run(&format!("{line} --max-depth 3")).succeeded();
        let script =
            format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {} --max-depth 14", line.replace('$', "\\$"));
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_alcuin")])
            .current_dir(desk.0.path())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains("make room"), "{source}: {said}");
        assert_eq!(
            desk.run(&line).says("resumed_from = 3").counts(),
            desk.run(&format!("census {source} --json")).counts()
        );
    }
}

#[test]
fn a_folder_that_is_not_this_census_is_refused_and_left_as_it_was() {
    let desk = Desk::new();
    desk.write("own/notes.txt", "mine")
        .write("pages/7.pages", "mine")
        .write("a.maze", "#######\n#S...E#\n#######");
    desk.run("census hanoi --store s --max-depth 3").succeeded();
    desk.run("census a.maze --store maze --max-depth 1").succeeded();
    desk.write("a.maze", "#######\n#S.#.E#\n#######");
    let cases = [
        ("hanoi", "own", "other files, such as notes.txt"),
        ("hanoi", "pages", "other files"),
        ("ko", "s", "which is of hanoi"),
        ("hanoi --from 222", "s", "other content, start or goals"),
        ("hanoi --solutions", "s", "without --solutions"),
        ("a.maze", "maze", "other content"),
    ];
    for (source, folder, phrase) in cases {
        let before = desk.contents(folder);
        desk.run(&format!("census {source} --store {folder}")).failed(2, &[phrase, "left as it was"]);
        assert_eq!(desk.contents(folder), before);
    }
    desk.run("census hanoi --store a.maze").failed(2, &["a.maze"]);
    desk.write("s/alcuin-census.json", r#"{"format":3}"#)
        .run("census hanoi --store s")
        .failed(2, &["later Alcuin"]);

    let endless = "census pegs:board=european,hole=c1 --store busy";
    let mut running = desk.command(endless).spawn().unwrap();
    while !fs::metadata(desk.0.path().join("busy/alcuin-census.json")).is_ok_and(|file| file.len() > 0) {
        assert_eq!(running.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    let second = desk.run(endless);
    running.kill().and_then(|()| running.wait()).unwrap();
    second.failed(2, &["still running"]);
}
