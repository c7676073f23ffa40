//! `alcuin census --hosts`, with real processes on the loopback interface.

use std::net::TcpListener;
use std::process::Child;
use std::time::Duration;

use crate::{Desk, Run};

impl Desk {
    /// Writes `hosts`, with ports that are free now.
    fn with_hosts(count: usize) -> Self {
        let listeners: Vec<_> = (0..count).map(|_| TcpListener::bind("127.0.0.1:0").unwrap()).collect();
        let desk = Self::new();
        desk.write(
            "hosts",
            listeners.iter().map(|port| format!("{}\n", port.local_addr().unwrap())).collect::<String>(),
        );
        desk
    }

    fn start(&self, lines: &[&str]) -> Vec<Child> {
        let start = |(own, line)| {
            self.command(&format!("census {line} --json --hosts hosts --process {own}")).spawn().unwrap()
        };
        lines.iter().enumerate().map(start).collect()
    }

    fn run_all(&self, lines: &[&str]) -> Vec<Run> {
        self.start(lines).into_iter().map(Run::of).collect()
    }
}

#[test]
fn two_and_three_processes_give_the_counts_of_one() {
    let sources = [
        "sliding:size=2x5",
        "hanoi:discs=10,pegs=4 --memory 1M --store s",
        "pegs:board=4x5,hole=c1 --symmetry --solutions --memory 1M --store s",
        "sokoban:board=8#/#6-#/#-$$$--#/#-@-...#/8# --solutions",
        "sokoban:board=8#/#6-#/#-$$$--#/#-@-...#/8# --store s",
        "hanoi:discs=7,pegs=5 --symmetry --solutions --memory 1M --store s",
        "pegs:board=5x5 --symmetry",
        "ko --solutions --max-depth 10",
    ];
    for (source, count) in sources.into_iter().flat_map(|source| [(source, 2), (source, 3)]) {
        let alone = Desk::new().run(&format!("census {source} --json")).counts();
        for run in Desk::with_hosts(count).run_all(&vec![source; count]) {
            assert_eq!(run.err, "");
            assert_eq!(run.counts(), alone, "{source} by {count}");
        }
    }
}

#[test]
fn after_one_is_killed_all_resume_from_a_layer_that_all_finished() {
    // A million layers, each a round among the processes, give the kill time to come.
    let source = "hanoi:discs=20 --store s";
    for count in [2, 3] {
        let desk = Desk::with_hosts(count);
        let to_depth = |depth: u64| desk.run_all(&vec![&*format!("{source} --max-depth {depth}"); count]);
        to_depth(50).into_iter().for_each(|run| _ = run.succeeded());
        for (victim, wait) in [(0, 300), (1, 1500), (count - 1, 1100)] {
            let mut children = desk.start(&vec![&*format!("{source} --time-limit 20"); count]);
            std::thread::sleep(Duration::from_millis(wait));
            let mut killed = children.remove(victim);
            killed.kill().and_then(|()| killed.wait()).unwrap();
            for survivor in children.into_iter().map(Run::of) {
                survivor.failed(3, &["process"]);
                assert!(!survivor.err.contains("panic"), "{}", survivor.err);
            }
        }
        let reached = to_depth(0).remove(0).succeeded().out.parse::<serde_json::Value>().unwrap();
        let reached = reached["resumed_from"].as_u64().unwrap();
        assert!(reached >= 50);
        let alone =
            Desk::new().run(&format!("census {source} --json --max-depth {}", reached + 100)).counts();
        for run in to_depth(reached + 100) {
            assert_eq!(run.says(&format!("resumed_from = {reached}")).counts(), alone);
        }
    }
}

#[test]
fn a_checkpoint_that_one_process_could_not_write_is_passed_over() {
    let (desk, source) = (Desk::with_hosts(2), "pegs:board=4x5 --store s");
    let to_depth = |depth: usize| desk.run_all(&[&*format!("{source} --max-depth {depth}"); 2]);
    to_depth(4).into_iter().for_each(|run| _ = run.succeeded());
    // A folder in the place of its draft stops the second process just after the first has written its own.
    let obstacle = desk.0.path().join("s/process-1/checkpoints.draft");
    std::fs::create_dir(&obstacle).unwrap();
    assert_eq!(to_depth(8).iter().map(|run| run.code).collect::<Vec<_>>(), [3, 2]);
    assert_eq!(desk.read("s/process-0/checkpoints.jsonl").matches("tally").count(), 2);
    std::fs::remove_dir(obstacle).unwrap();
    let alone = desk.run("census pegs:board=4x5 --json").counts();
    desk.run_all(&[source; 2])
        .into_iter()
        .for_each(|run| assert_eq!(run.says("resumed_from = 4").counts(), alone));

    std::fs::remove_dir_all(desk.0.path().join("s/process-1")).unwrap();
    let before = desk.contents("s/process-0");
    desk.run_all(&[source; 2])
        .iter()
        .for_each(|run| run.failed(2, &["no checkpoint that all the processes have"]));
    assert_eq!(desk.contents("s/process-0"), before);
    desk.run(&format!("census {source}")).failed(2, &["give --hosts"]);
}

#[test]
fn processes_that_disagree_refuse_to_start() {
    for (lines, phrase) in [
        (["hanoi --store s", "hanoi:discs=4 --store s"], "is of hanoi"),
        (["hanoi", "hanoi --symmetry"], "--symmetry"),
        (["hanoi", "hanoi --max-depth 3"], "--max-depth"),
    ] {
        let desk = Desk::with_hosts(2);
        desk.run_all(&lines).iter().for_each(|run| run.failed(2, &[phrase, "same command"]));
        assert!(!desk.0.path().join("s").exists());
    }
    Desk::with_hosts(2)
        .run("census hanoi --hosts hosts --process 0 --time-limit 0.2")
        .failed(3, &["process 1", "did not join"]);
    Desk::with_hosts(2).run("census hanoi --hosts hosts --process 2").failed(2, &["processes 0 to 1"]);
}

#[test]
fn another_version_is_refused() {
    use std::io::Write;

    let (desk, later) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    desk.write("hosts", format!("{}\n127.0.0.1:1", later.local_addr().unwrap()));
    let child = desk.command("census hanoi --hosts hosts --process 1").spawn().unwrap();
    let mut socket = later.accept().unwrap().0;
    socket.write_all(b"alcuin census\x02\x00\x01").unwrap();
    Run::of(child).failed(2, &["process 0 is another version"]);
}
