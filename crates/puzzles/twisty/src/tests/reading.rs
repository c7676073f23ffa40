use alcuin_family::Instance;

use super::{open, scrambled, task, try_open};

const KPUZZLE: &str = r#"{
  "name": "wheel",
  "orbits": [{"orbitName": "RIM", "numPieces": 4, "numOrientations": 3}],
  "defaultPattern": {"RIM": {"pieces": [0, 1, 2, 2], "orientation": [0, 0, 0, 0], "orientationMod": [0, 0, 1, 1]}},
  "moves": {
    "A": {"RIM": {"permutation": [1, 2, 0, 3], "orientationDelta": [1, 2, 0, 0]}},
    "y": {"RIM": {"permutation": [3, 0, 1, 2], "orientationDelta": [0, 0, 0, 0]}}
  },
  "derivedMoves": {"C": "[A, B]2'", "B": "[y: A]"}
}"#;

/// The same, with `A` in each of the two forms.
const TWS: &str = "# A wheel\r\nName wheel\r\nSet RIM 4 3\r\n\r\nStartState\r\nRIM\r\n0 1 2 2\r\n0 0 ? ?\r\nEnd\r\n\
    Move A\r\nRIM\r\n2 3 1 4\r\n0 1 2 0\r\nEnd\r\nMoveTransformation N\r\nRIM\r\n1 2 0 3\r\n1 2 0 0\r\nEnd\r\n\
    Move y\r\nRIM\r\n4 1 2 3\r\nEnd\r\nMoveSequence B y A y'\r\nMoveAlias K A\r\n";

fn after(instance: &Instance, moves: &str) -> String {
    let task = scrambled(instance, moves);
    task.rules.name_state(&task.start)
}

fn move_names(instance: &Instance) -> String {
    let task = task(instance);
    task.rules.name_moves(&task.start).join(" ")
}

#[test]
fn both_formats_mean_the_same() {
    let [json, tws] = [KPUZZLE, TWS].map(|text| try_open(&[("board", text)]).unwrap());
    assert_eq!(after(&json, "A"), "1+1 2 0 2");
    assert_eq!([after(&tws, "A"), after(&tws, "N"), after(&tws, "K")], ["1+1 2 0 2"; 3]);
    assert_eq!(after(&json, "A B' y A"), after(&tws, "A B' y A"));
    assert_eq!(after(&json, "A C"), after(&tws, "A B A B' A' B A B' A'"));
    let with_spare_orbit = KPUZZLE.replace("{\"RIM\"", "{\"HUB\": {}, \"RIM\"");
    assert_eq!(after(&try_open(&[("board", &with_spare_orbit)]).unwrap(), "A"), "1+1 2 0 2");
    // twsearch makes no rotation or alias in a search.
    assert_eq!([move_names(&json), move_names(&tws)], ["A A' y y2 y'", "A A' N N' B B'"]);
    assert!(crate::read::recognises(KPUZZLE) && crate::read::recognises(TWS));
    assert!(!crate::read::recognises("Set a\nSolved b\n") && !crate::read::recognises("{\"nodes\": []}"));
}

#[test]
fn the_cube_turns_as_cubers_expect() {
    let cube = open("name=3x3x3,moves=U+R+F+M+E+S+x");
    let same = |one: &str, other: &str| assert_eq!(after(&cube, one), after(&cube, other), "{one}");
    same("x", "R M' L'");
    same("y", "U E' D'");
    same("z", "F S B'");
    same("Rw2 u", "R2 M2 U E'");
    same("[R, U]6 (R U)105 (R U2 D' B D')1260", "");
    same("[F: [R, U]] // a comment\n. R’U", "F R U R' U' F' R' U");
    same("(R U)2'", "U' R' U' R'");
    // R brings the front to the top.
    let turned = scrambled(&cube, "R");
    let board = turned.rules.board(&turned.start).unwrap();
    assert_eq!(board.lines().next().unwrap().split_whitespace().collect::<String>(), "UUF");
}

#[test]
fn generators_can_be_powers_and_sequences() {
    assert_eq!(move_names(&open("name=3x3x3,moves=R2+U'")), "R2 U' U2 U");
    assert_eq!(move_names(&open("name=3x3x3,moves=R U+F,metric=quarter")), "(R U) (R U)' F F'");
}

#[test]
fn faults_are_named() {
    let in_json = |old: &str, new: &str| KPUZZLE.replacen(old, new, 1);
    let in_tws = |old: &str, new: &str| TWS.replacen(old, new, 1);
    for (text, words) in [
        (in_json("[1, 2, 0, 3]", "[1, 1, 0, 3]"), "RIM in the move `A`: `permutation`: it has 1 twice"),
        (in_json("[1, 2, 0, 3]", "[1, 2, 0, 4]"), "4 is not from 0 to 3"),
        (in_json("[1, 2, 0, 0]", "[1, 2, 0]"), "it has 3 numbers, and the orbit has 4"),
        (in_json("[1, 2, 0, 0]", "[1, 3, 0, 0]"), "3 is not an orientation from 0 to 2"),
        (in_json("[0, 0, 1, 1]", "[0, 0, 2, 1]"), "2 does not divide 3"),
        (in_json("[0, 1, 2, 2]", "[0, -1, 2, 2]"), "whole numbers from 0"),
        (in_json("\"numPieces\": 4", "\"numPieces\": 4000000000"), "more pieces than the limit"),
        (in_json("\"numOrientations\": 3", "\"numOrientations\": 0"), "at least one"),
        (
            in_json("\"numOrientations\": 3", "\"numOrientations\": 999"),
            "come to 3,996, and the limit is 256",
        ),
        (in_json("\"A\": {\"RIM\"", "\"A\": {\"RIMS\""), "unknown orbit `RIMS`"),
        (in_json("\"A\":", "\"A (\":"), "cannot be the name of a move"),
        (in_json("[y: A]", "[y: C]"), "goes round in a circle"),
        (in_json("[y: A]", "[y A]"), "the derived move `B`: square brackets"),
        (in_json("[y: A]", "Z"), "unknown move `Z`"),
        (in_json("[y: A]", "A99999999999"), "too many times"),
        (in_json("[y: A]", &"(".repeat(5000)), "nested more than"),
        (in_json("\"moves\"", "\"turns\""), "`moves` is missing"),
        ("[".repeat(5000), "not valid JSON"),
        (in_tws("2 3 1 4", "2 3 1 0"), "line 12: RIM: 0 is not from 1 to 4"),
        (in_tws("0 1 2 0", "0 ? 2 0"), "`?` is not a whole number"),
        (in_tws("MoveAlias K A", "Illegal RIM 1 2"), "bandages"),
        (in_tws("MoveAlias K", "MoveAlias A"), "`A` is defined twice"),
        (in_tws("MoveAlias K A", "Move K\nRIM\n1 2 3 4"), "stops before `End`"),
        (in_tws("Name", "Nmae"), "did you mean `Name`"),
        (String::new(), "needs a `Set`"),
    ] {
        let reason = try_open(&[("board", &text)]).err().unwrap();
        assert!(reason.contains(words), "{reason}");
    }
    let refusal = |moves| try_open(&[("moves", moves)]).err().unwrap();
    assert!(refusal("R U2 D' B D'").contains("more than 1,000 moves"));
    assert!(refusal("R+R").contains("twice") && refusal("+").contains("no move"));
}

#[test]
fn a_state_must_have_the_puzzles_pieces() {
    let rules = task(&try_open(&[("board", KPUZZLE)]).unwrap()).rules;
    assert_eq!(rules.name_state(&rules.parse_state(" 2, 1+2 2 0+0\n").unwrap()), "2 1+2 2 0");
    for (text, words) in [
        ("0 1 2", "has 4 pieces, not 3"),
        ("0 0 2 2", "piece 0 of RIM 2 times"),
        ("0 1 2+1 2", "`2+1` is no piece"),
        ("0 1/2 2", "as in `0 1 2 2`"),
    ] {
        assert!(rules.parse_state(text).unwrap_err().contains(words), "{text}");
    }
}
