//! Input that is huge or oddly saved, and runs that are cut short.

use crate::Desk;

#[cfg(target_os = "linux")]
mod cut_short {
    use std::io::Write;
    use std::process::{Command, Output};
    use std::time::{Duration, Instant};

    use crate::Desk;

    /// Runs the command after some lines of the shell.
    fn run_after(desk: &Desk, preparation: &str, arguments: &str) -> Output {
        let script = format!("ulimit -c 0; {preparation}; exec \"$0\" --threads 1 {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_alcuin")]).current_dir(desk.0.path()).output().unwrap()
    }

    fn files(desk: &Desk) -> Vec<String> {
        let entries = desk.0.path().read_dir().unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    #[test]
    fn a_signal_while_a_file_is_written_leaves_only_what_was_there() {
        let desk = Desk::new();
        desk.write("old.g6", "precious");
        let mut child = desk.command("export - -o old.g6").spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"A_\nBw\n").unwrap();
        let folder = desk.0.path().canonicalize().unwrap();
        let has_written = || {
            let open = std::fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap();
            open.flatten().map(|entry| entry.path()).any(|file| {
                file.read_link().is_ok_and(|name| name.starts_with(&folder))
                    && file.metadata().is_ok_and(|about| about.len() == 6)
            })
        };
        let began = Instant::now();
        while !has_written() {
            assert!(began.elapsed() < Duration::from_secs(60), "nothing was written");
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(files(&desk), ["old.g6"]);
        assert_eq!(desk.read("old.g6"), "precious");
    }

    #[test]
    fn a_file_that_outgrows_its_room_leaves_only_what_was_there() {
        let proof = cfg!(feature = "sat").then_some(("old", "tour classic --closed --proof ."));
        let jobs = [
            ("old.dot", "export ko -o old.dot"),
            ("old.svg", "draw classic -o old.svg"),
            ("old.csv", "analyze ko --only size --csv old.csv"),
            ("old.toml", "hardest hanoi:discs=2 -o old.toml"),
        ];
        for (name, job) in jobs.into_iter().chain(proof) {
            let desk = Desk::new();
            desk.write(name, "precious");
            assert_eq!(run_after(&desk, "ulimit -f 0", job).status.code(), None, "{job}");
            let told = run_after(&desk, "trap '' XFSZ; ulimit -f 0", job);
            let said = String::from_utf8([told.stdout, told.stderr].concat()).unwrap();
            assert!(!told.status.success() && said.contains("File too large"), "{job}: {said}");
            assert_eq!(files(&desk), [name]);
            assert_eq!(desk.read(name), "precious");
        }
    }

    #[test]
    fn memory_that_the_system_refuses_ends_the_run_with_a_message() {
        let desk = Desk::new();
        desk.write("wide.adjlist", "1 ".repeat(2_000_000));
        let told = run_after(&desk, "ulimit -d 40000", "analyze wide.adjlist");
        let said = String::from_utf8(told.stderr).unwrap();
        assert!(told.status.code() == Some(3) && said.contains("no more memory"), "{said}");
    }

    #[test]
    fn a_device_is_not_read_to_its_end() {
        for job in ["verify /dev/zero", "draw ko -o a.svg --positions /dev/zero"] {
            Desk::new().run(job).failed(2, &["not a text file"]);
        }
    }
}

#[test]
fn a_closed_pipe_loses_neither_the_file_nor_the_exit_code() {
    let desk = Desk::new();
    let unread = |job: &str| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        desk.command(job).stdout(writer).output().unwrap().status.code()
    };
    // Each answer is longer than the command's buffer.
    let long_name = "a".repeat(70_000);
    desk.write("long.txt", format!("start b\nb {long_name}\n"));
    let ends = "long.txt --to start --json";
    assert_eq!(unread(&format!("replay {ends} --from b --moves 'to {long_name}'")), Some(1));
    for (job, file) in [("hardest", "a.toml"), ("tour", "a.dot")] {
        assert_eq!(unread(&format!("{job} {ends} -o {file}")), Some(0), "{job}");
        assert!(desk.read(file).contains(&long_name), "{job}");
    }
}

#[test]
fn the_graphs_of_one_file_share_the_memory() {
    let desk = Desk::new();
    for (name, graph) in [
        ("a.dot", "graph { a }\n"),
        ("a.gml", "graph [ node [ id 1 ] ]\n"),
        ("a.jsonl", "{\"nodes\": [1], \"links\": []}\n"),
        ("a.net", "*Vertices 1\n*Edges\n"),
        ("a.graphml", "<graph edgedefault='undirected'><node id='a'/></graph>\n"),
    ] {
        let graphs = graph.repeat(1000);
        desk.write(name, if name == "a.graphml" { format!("<graphml>{graphs}</graphml>") } else { graphs });
        let tally = format!("analyze {name} --count-by size.vertices --json --memory");
        desk.run(&format!("{tally} 4M")).says("counts = [[1, 1000]]");
        desk.run(&format!("{tally} 1M")).failed(3, &["graphs fill the memory limit"]);
    }
}

#[test]
fn what_would_outgrow_the_memory_is_refused_beforehand() {
    let desk = Desk::new();
    desk.run("export classic:name=path,n=10000 -o a.g6 --memory 5M").failed(3, &["graph6 would take", ".s6"]);
    desk.write("long.xsb", "\n".repeat(600_000));
    for job in ["solve sokoban:file=long.xsb", "verify long.xsb"] {
        desk.run(&format!("{job} --memory 1M")).failed(3, &["half the memory limit"]);
    }
    desk.write("wide.xsb", "60000#\n".repeat(1000));
    desk.run("solve wide.xsb").failed(2, &["run lengths of the file ask for too many cells"]);
}

#[test]
fn the_clock_stops_a_spectrum() {
    Desk::new()
        .run("analyze classic:name=random,n=2000,m=9000 --only spectrum --time-limit 0.05 --json")
        .says(r#"spectrum.evidence.adjacency.basis = "undecided"; spectrum.laplacian = null"#);
}

#[test]
fn moves_are_the_same_however_their_lines_end() {
    let desk = Desk::new();
    for end in ["\n", "\r\n", "\r"] {
        let moves = ["\u{feff}disc 1 to peg 2", "disc 2 to peg 3", "disc 1 to peg 3"].join(end);
        desk.run(&format!("replay hanoi:discs=2 --moves '{moves}' --json")).says("solved = true");
        desk.run(&format!("solve twisty:name=floppy --scramble '\u{feff}R // first{end}F' --json"))
            .says(r#"length = "2""#);
    }
}

#[test]
fn a_replay_that_names_a_move_beyond_all_numbers_is_a_fault() {
    let desk = Desk::new();
    let made = desk.run("replay sokoban:board=6#/#4-#/#-$-.#/#-@--#/6# --moves lrUr --json");
    let mut report: serde_json::Value = made.out.parse().unwrap();
    report["last_winnable"]["after"] = u64::MAX.into();
    desk.pipe(&report.to_string(), "verify -").failed(1, &["last_winnable"]);
}

#[test]
fn a_fault_in_the_positions_is_shown_on_its_line() {
    Desk::new()
        .write("places.csv", "0,0,0\n1,far,0\n")
        .run("draw classic:name=path,n=2 -o a.svg --positions places.csv")
        .failed(2, &["line 2, column 3", "\n    1,far,0\n      ^"]);
}
