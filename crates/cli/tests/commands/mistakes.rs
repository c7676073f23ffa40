//! Wrong input gets its cause and a remedy.

use crate::Desk;

#[test]
fn a_wrong_word_is_quoted_with_the_nearest_right_one() {
    let desk = Desk::new();
    for (line, phrases) in [
        ("hanio:discs=3", ["`hanio`", "did you mean `hanoi`"]),
        ("rubik", ["`rubik`", "did you mean `twisty`"]),
        ("hanoi --discs 3", ["'--discs'", "hanoi:discs=VALUE"]),
        ("hanoi:disks=3", ["`disks`", "did you mean `discs`"]),
        ("hanoi:discs=three", ["`discs=three`", "whole number"]),
        ("hanoi:3", ["`3`", "key=value"]),
        ("chess:piece=knigth", ["`knigth`", "did you mean `knight`"]),
        ("pegs:board=englsh", ["`englsh`", "did you mean `english`"]),
        ("ko --from B13", ["`B13`", "did you mean `B1`"]),
        ("hanoi --to 141", ["`4` is none", "did you mean `111`"]),
        ("river --from WG|FC", ["`WG|FC`", "W eats G"]),
        ("sliding --from '1 1 3/4 5 6/7 8 0'", ["1 twice", "did you mean `1 2 3/4 5 6/7 8 0`"]),
        ("ko --only planarty", ["`planarty`", "did you mean `planarity`"]),
        ("ko --only paths.lenght", ["`lenght`", "did you mean `paths.length`"]),
        ("ko --only bridges", ["`bridges`", "did you mean `cuts.bridges`"]),
        ("missing.csv", ["cannot read missing.csv", "No such file"]),
    ] {
        desk.run(&format!("analyze {line}")).failed(2, &phrases);
    }
}

#[test]
fn an_option_that_cannot_apply_is_refused() {
    let desk = Desk::new();
    desk.write("g.dot", "graph { a -- b }");
    for (line, phrase) in [
        ("ko --directed", "--directed"),
        ("ko --level 1", "--level"),
        ("g.dot --level 1", "--level"),
        ("g.dot --directed", "undirected"),
        ("g.dot --header yes", "--header"),
        ("ko --only size --count", "--count"),
        ("ko --budget 5 --time-limit 5", "--time-limit"),
        ("ko --from A1 --without A1", "cannot be left out"),
        ("classic:name=cube,n=4", "`n=4`"),
    ] {
        desk.run(&format!("analyze {line}")).failed(2, &[phrase]);
    }
}

#[test]
fn a_picture_that_cannot_be_written_is_refused_before_the_search() {
    let desk = Desk::new();
    for command in ["solve river", "tour river", "compare river river", "explain maze:board=S#E/..."] {
        for (flags, phrase) in [
            ("-o x.jpg", "must end in"),
            ("-o x.svg --theme blue", "unknown theme"),
            ("-o x.svg --fragment", ".tex"),
        ] {
            let run = desk.run(&format!("{command} {flags}"));
            run.failed(2, &[phrase]);
            assert_eq!(run.out, "");
        }
    }
}

#[test]
fn a_solved_cube_is_told_of_scrambles() {
    let desk = Desk::new();
    desk.run("solve twisty:name=floppy").failed(0, &["Give --scramble, --from or --to"]);
    desk.run("solve sliding").failed(0, &["Give --from or --to"]);
}

#[test]
fn what_is_too_large_is_refused_with_its_size() {
    let desk = Desk::new();
    desk.run("analyze hanoi:discs=30")
        .failed(3, &["hanoi:discs=30", "205,891,132,094,649 states", "smaller"]);
    desk.run("analyze sliding:size=4x4").failed(3, &["10,461,394,944,000 states"]);
    desk.run("analyze hanoi:discs=13 --memory 10M").failed(3, &["1,594,323 states", "--memory"]);
    desk.run("analyze pegs --memory 10M").failed(3, &["outgrew the memory limit of 10 MB"]);
    desk.run("draw hanoi:discs=11 -o h.svg").failed(3, &["--within"]);
}

#[test]
fn a_negative_cost_is_refused_only_where_it_matters() {
    let (desk, edges) = (Desk::new(), "a b 2\nb c -1\n");
    desk.pipe(edges, "analyze - --from a --to c --only paths").failed(2, &["from b to c costs -1"]);
    desk.pipe(edges, "analyze - --from a --to c --json").says("paths.cost = null; planarity.planar = true");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    let mut child = desk.command("export hanoi:discs=10 -o - --as dot").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_cap_on_memory_is_kept_to_or_named() {
    let capped = |arguments: &str| {
        let script = format!("ulimit -v 400000; exec \"$0\" --threads 2 {arguments}");
        let output = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_alcuin")])
            .output()
            .unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    for command in ["census", "analyze"] {
        let (code, said) = capped(&format!("{command} hanoi:discs=16,pegs=4 --memory 4G"));
        assert!(code == Some(2) && said.contains("`ulimit` holds this process to 391 MB"), "{said}");
        assert_eq!(capped(&format!("{command} hanoi:discs=16,pegs=4")).0, Some(3));
    }
}
