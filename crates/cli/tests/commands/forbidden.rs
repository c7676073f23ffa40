//! `--without-move`.

use crate::Desk;

#[test]
fn every_command_sees_the_same_moves() {
    let desk = Desk::new();
    let source = "hanoi:discs=3 --without-move 'disc 3 *'";
    desk.run(&format!("analyze {source} --only size --json"))
        .says("size.vertices = 27; size.edges = 36; size.directed = false");
    desk.run(&format!("census {source} --json")).says("layers = [1,2,2,4]");
    desk.run(&format!("tour {source} --closed --json")).says("exists = false");
    let report = desk.run(&format!("solve {source} --json")).says("solvable = false").out;
    desk.pipe(&report, "verify - --strict").succeeded();
    desk.pipe(&report.replace("disc 3", "disc 1 to peg 2"), "verify -").failed(2, &["matches no move"]);
    desk.pipe(&report.replace("disc 3 *", "disc 3 to peg 2"), "verify -").failed(1, &["solvable"]);
}

#[test]
fn a_move_that_cannot_be_undone_makes_the_graph_directed() {
    let desk = Desk::new();
    desk.run("analyze hanoi:discs=2 --without-move '* to peg 1' --only size --json")
        .says("size.directed = true; size.edges = 16");
    desk.write("rooms.dot", "graph { a -- b [label=door]; b -- c [label=key]; a -- d; d -- e; e -- c }");
    desk.run("analyze rooms.dot --without-move key --only size --json")
        .says("size.directed = false; size.edges = 4");
    desk.run("solve rooms.dot --from a --to c --without-move key --json").says(r#"length = "3""#);
    desk.run("analyze rooms.dot --without-move 'to d' --only size --json")
        .says("size.directed = true; size.edges = 8");
}

#[test]
fn a_named_block_is_told_from_others_of_its_shape() {
    let desk = Desk::new();
    // Once C has gone up it comes before B in reading order.
    desk.write("level.toml", "puzzle = 'blocks'\nboard = '#.#../#.#.B/AC...'\ntarget = 'A'\nexit = 'e3'\nmetric = 'step'\nwithout_move = 'B *'");
    desk.run("solve level.toml --json").says(r#"moves.0 = "C up""#);
    desk.run("replay level.toml --moves 'C up 2, C down 2'").failed(1, &["The moves are legal"]);
    desk.run("solve level.toml --without-move 'C *' --json").says("solvable = false");
}

#[test]
fn a_push_is_matched_whatever_the_walk_before_it() {
    let desk = Desk::new();
    let level = "sokoban:board=6#/#4-#/#-$-.#/#-@--#/6#,metric=pushes";
    desk.run(&format!("solve {level} --without-move R --json")).says("solvable = false");
    desk.run(&format!("solve {level} --without-move U --json")).says(r#"length = "2""#);
}

#[test]
fn a_pattern_that_matches_nothing_is_a_slip() {
    let desk = Desk::new();
    desk.run("solve hanoi:discs=2 --without-move 'disk 1 to peg 2'")
        .failed(2, &["matches no move", "`disc 1 to peg 2`"]);
    desk.run("analyze classic:name=petersen --without-move up").failed(2, &["`up`", "matches no move"]);
    let run = desk.run("census hanoi:discs=11 --max-depth 1 --without-move 'disc 12 *'").succeeded();
    assert!(run.err.contains("matches none of the 100,0"), "{}", run.err);
}
