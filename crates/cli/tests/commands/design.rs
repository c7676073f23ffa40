//! `replay`, `explain` and `hardest`.

use serde_json::{Value, json};

use crate::Desk;

const CORNER: &str = "######\n#    #\n# $$ #\n# @..#\n######\n";
const RUSH: &str = "rush:board=ooBCCoooBooDAAEooDooEFFDGGoooooooHHo";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("corner.xsb", CORNER);
    desk
}

/// The JSON of a command, once `verify --strict` has accepted it.
#[track_caller]
fn verified(desk: &Desk, line: &str) -> Value {
    let run = desk.run(&format!("{line} --json"));
    desk.pipe(&run.out, "verify - --strict").succeeded();
    run.out.parse().unwrap()
}

#[track_caller]
fn refuses_forgeries(desk: &Desk, report: &Value, edits: &[(&str, Value)]) {
    for (pointer, value) in edits {
        let mut forged = report.clone();
        assert_ne!(
            std::mem::replace(forged.pointer_mut(pointer).unwrap(), value.clone()),
            *value,
            "{pointer}"
        );
        assert_eq!(desk.pipe(&forged.to_string(), "verify -").code, 1, "{pointer}");
    }
}

#[test]
fn a_replay_finds_the_losing_move_wherever_it_is() {
    let desk = desk();
    for (moves, losing) in [("Udud", 1), ("lrUr", 3), ("2(lr)U", 5), ("lr lr\r\nlr u dlrlr", 7)] {
        let report = verified(&desk, &format!("replay corner.xsb --moves '{moves}'"));
        assert_eq!((&report["losing_move"], &report["winnable"]), (&json!(losing), &json!(false)), "{moves}");
    }
    let report = verified(&desk, "replay corner.xsb --moves lrUr");
    let edits = [
        ("/losing_move", json!(2)),
        ("/first_lost/after", json!(2)),
        ("/last_winnable/after", json!(3)),
        ("/solved", json!(true)),
        ("/shortest", json!("12")),
        ("/winnable", json!(true)),
        ("/moves/0", json!("r")),
        ("/source/moves", json!("lrlr")),
    ];
    refuses_forgeries(&desk, &report, &edits);
    desk.run("replay corner.xsb --moves lrUr").failed(1, &["Move 3, `U`, lost the game"]);
    desk.run("replay corner.xsb --moves lu").failed(1, &["can still be reached"]);
}

#[test]
fn moves_are_read_as_players_write_them() {
    let desk = desk();
    desk.write("cells.csv", "from,to\n\"1,1\",\"1,2\"\n\"1,2\",1\n");
    for (source, moves, claims) in [
        ("corner.xsb", "luurDRurDllldR", r#"length = "14"; shortest = "13""#),
        ("sokoban:file=corner.xsb,metric=pushes", "lrl2urdrurd3ldr l", r#"length = "4"; shortest = "4""#),
        (RUSH, "D down 2, E down; A right 4", r#"length = "3""#),
        (RUSH, "D+2 E+1 A+4", r#"length = "3""#),
        (&format!("{RUSH},metric=step"), "DD2 ED AR4", r#"length = "7"; moves.1 = "D down""#),
        ("blocks:board=A../.../..B,target=A,exit=b2", "A right 2 down left", r#"length = "1""#),
        ("hanoi:discs=1", "DISC 1  to peg 2\ndisc 1 to peg 3", r#"length = "2"; shortest = "1""#),
        ("sliding:size=2x2 --from '0 1/3 2'", "rlRd", r#"length = "4""#),
        ("chess:board=4x4 --from a1 --to a2", "b3 b3-c1 a2", r#"length = "3""#),
        ("cells.csv --from 1,1 --to 1", "to 1,2, to 1", r#"length = "2""#),
    ] {
        let line = format!("replay {source} --moves '{moves}'");
        desk.run(&format!("{line} --json")).says(&format!("solved = true; {claims}"));
        verified(&desk, &line);
    }
}

#[test]
fn an_illegal_move_is_named_with_its_cause() {
    let desk = desk();
    for (line, phrase) in [
        ("corner.xsb --moves ll", "Move 2, `l`, is not legal: a wall is in the way"),
        ("corner.xsb --moves luR", "the crate is against another"),
        ("sokoban:file=corner.xsb,metric=pushes --moves UU", "Push 2, `U`"),
        ("corner.xsb --moves U --without-move U", "no such move"),
        (&format!("{RUSH} --moves A+1"), "E is in the way"),
        (&format!("{RUSH} --moves 'A up'"), "only left and right"),
        (&format!("{RUSH} --moves 'D down, Z up'"), "Move 2, `Z up`, is not legal: there is no block Z"),
        (
            "hanoi:discs=2 --moves 'disc 2 to peg 3'",
            "the moves here are `disc 1 to peg 2`, `disc 1 to peg 3`",
        ),
    ] {
        desk.run(&format!("replay {line}")).failed(1, &[phrase]);
    }
    desk.run("replay corner.xsb --moves lx").failed(2, &["`x` is none of the letters"]);
    desk.run("replay corner.xsb --moves 999999999l").failed(2, &["more than 1000000 steps"]);
}

#[test]
fn each_element_is_taken_away_and_held_still() {
    let desk = desk();
    let report = verified(&desk, &format!("explain {RUSH}"));
    assert_eq!(report["unneeded"], json!(["B", "C", "F", "G", "H"]));
    assert_eq!((&report["must_move"], &report["without"]["D"]["length"]), (&json!(["D", "E"]), &json!("2")));
    let edits = [
        ("/unneeded", json!(["B"])),
        ("/must_move", json!(["B", "D", "E"])),
        ("/hindering", json!([])),
        ("/without/D/length", json!("3")),
        ("/without/D", report["without"]["E"].clone()),
        ("/held/E/solvable", json!(true)),
        ("/length", json!("2")),
    ];
    refuses_forgeries(&desk, &report, &edits);

    let report = verified(&desk, "explain sokoban:board=7#/#5-#/#-*###/#$---#/#@.--#/6#,metric=pushes");
    assert_eq!((&report["solvable"], &report["must_move"]), (&json!(false), &json!([])));
    // The crate that starts on a goal must make way for the other.
    let report = verified(&desk, "explain sokoban:board=5#/#-.-#/#-*-#/#---#/#-$-#/#-@-#/5#,metric=pushes");
    assert_eq!(report["must_move"], json!(["crate c3", "crate c5 (goal c3)"]));
    assert_eq!(report["unneeded"], json!(["crate c3"]));
    assert_eq!(report["without"]["crate c5 (goal c3)"]["length"], "1");
}

#[test]
fn walls_and_symbols_are_elements() {
    let desk = desk();
    desk.write("thin.maze", "\r\n+--+--+\r\n|S    |\r\n+--+  +\r\n|E    |\r\n+--+--+\r\n");
    desk.write("thick.maze", "\n  #####\n\n  #S#E#\n  # # #\n  #   #\n  #####\n");
    assert_eq!(verified(&desk, "explain thin.maze")["without"]["wall above 0,1"]["length"], "1");
    let report = verified(&desk, "explain thick.maze");
    assert_eq!(
        (&report["hindering"], &report["without"]["wall 2,2"]["length"]),
        (&json!(["wall 2,1", "wall 2,2"]), &json!("4"))
    );
    assert_eq!(verified(&desk, "explain maze:board=S.E/..E --replace E=.")["helping"], json!(["E at 1:3"]));
    desk.run("explain thick.maze --replace K=.").failed(2, &["'K', and the level has none"]);
    desk.run("explain thick.maze --replace K").failed(2, &["as in 'K=.'"]);
    desk.run("explain corner.xsb --replace @=-").failed(3, &["Undecided for @ at 4:3", "no player"]);
    desk.run("explain hanoi").failed(2, &["no drawn board"]);
    desk.run(&format!("explain {RUSH} --budget 1")).failed(3, &["no element was tried"]);
    let picture = desk.run(&format!("explain {RUSH} -o - --as svg")).succeeded().out;
    assert!(picture.contains("D −1") && picture.contains("every solution moves it"));
}

#[test]
fn the_hardest_start_is_written_as_a_level() {
    let desk = desk();
    desk.write(
        "rooms/map.csv",
        "from,to,cost\nHall,Den,1.5\nDen,Vault,2\nHall,Attic,1\nShed,Barn,9\nBarn,Vault,9\n",
    );
    for (source, cost) in [
        (RUSH, json!(7)),
        ("corner.xsb", json!(15)),
        ("sliding:size=2x3", json!(21)),
        ("maze:board=.S.#/.#.E", json!(5)),
        ("rush:board=.AA../", json!(1)),
        ("rooms/map.csv --directed --from Hall --to Vault", json!(3.5)),
        ("hanoi:discs=2 --to 21 --without-move 'disc 2 *'", json!(1)),
    ] {
        assert_eq!(verified(&desk, &format!("hardest {source} -o hard.toml"))["cost"], cost, "{source}");
        assert_eq!(verified(&desk, "solve hard.toml")["cost"], cost, "{source}");
    }
    let report = verified(&desk, &format!("hardest {RUSH} --limit 2"));
    assert_eq!(report["starts"]["count"], "6");
    refuses_forgeries(
        &desk,
        &report,
        &[("/starts/count", json!("5")), ("/length", json!("8")), ("/optimal", json!(false))],
    );

    assert_eq!(verified(&desk, "hardest maze:board=S#E")["starts"]["count"], "0");
    desk.run("hardest river -o hard.txt").failed(2, &["must end in .toml"]);
    desk.run("hardest hard.toml -o hard.toml").failed(2, &["is the source"]);
}

#[test]
fn an_undecided_search_gives_a_bound_that_holds() {
    let desk = desk();
    for (source, best) in [(RUSH, 3), ("corner.xsb", 13), ("hanoi:discs=4", 15)] {
        for (method, steps) in [("bfs", 300), ("bfs", 3000), ("astar", 1000), ("astar", 5000), ("ida", 4000)]
        {
            let line = format!("solve {source} --method {method} --budget {steps}");
            let report: Value = desk.run(&format!("{line} --json")).out.parse().unwrap();
            let bound = report.get("at_least").unwrap_or(&report["cost"]).as_u64().unwrap();
            assert!(bound <= best, "{line}");
        }
    }
    let report = verified(&desk, "solve hanoi:discs=4 --method bfs --budget 1000");
    assert!(report["at_least"].as_u64().unwrap() > 3);
    refuses_forgeries(&desk, &report, &[("/at_least", json!(16))]);
}

#[test]
fn any_solution_is_called_the_best_only_if_it_meets_the_bound() {
    let desk = desk();
    let report = verified(&desk, "solve corner.xsb --any");
    assert_eq!(
        (&report["solvable"], &report["optimal"], &report["at_least"]),
        (&json!(true), &json!(false), &json!(4))
    );
    desk.run("solve maze:board=S../..E --any --json").says(r#"length = "3"; optimal = true"#);
    desk.run("solve corner.xsb --any --count").failed(2, &["--any"]);

    let open = format!(
        "maze:board=S{0}/{1}{0}E",
        ".".repeat(39),
        format!("{}#.{}/", ".".repeat(19), ".".repeat(19)).repeat(38)
    );
    let run = desk.run(&format!("solve {open},diagonal=true --budget 80000 --json"));
    run.failed(3, &[r#""solvable":true"#, r#""optimal":false"#, "at_least", "the budget ran out"]);
}
