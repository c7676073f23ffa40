//! `solve`: the papers' methods and figures, proofs, and what is refused.

use std::io::Read;

use crate::Desk;

const ISLAND: &str =
    "#########\nS.......#\n#.#####.#\n#.#.E.#.#\n#.##.##.#\n#.......#\n###.#####\n#########\n";

/// Holds the solution to the claims, and has `verify` check it.
#[track_caller]
fn check(arguments: &str, claims: &str) -> String {
    let desk = Desk::new();
    let report = desk.run(&format!("solve {arguments} --json")).says(claims).out;
    desk.pipe(&report, "verify -").succeeded();
    report
}

#[test]
fn stewarts_methods() {
    let desk = Desk::new();
    desk.write("island.maze", ISLAND);
    desk.run("solve island.maze --method wall").failed(3, &["proves nothing"]);
    desk.run("solve island.maze --method fill --trace --json")
        .says(r#"length = "10"; trace.items.0.1 = "3,6  5,3  3,3""#);
    let table = desk.run("solve river --method dfs --trace --seed 3").succeeded().out;
    assert!(
        ["possible moves", "FWGC| (old)", "a random one of 2", "backtrack to step 7", "see step 7"]
            .iter()
            .all(|phrase| table.contains(phrase))
    );
    assert!(desk.run("moves hanoi").succeeded().out.contains("331    131, 231, 332"));
    check("hanoi --from 111 --to 222", r#"states = ["111","211","231","331","332","132","122","222"]"#);
}

#[test]
fn vegas_labels() {
    check(
        "ko --from C6 --to C1 --method dijkstra --trace --count",
        r#"trace.items.1 = ["2","B12","(C6, 1)","C5 (B12, 2)"]; count = "8""#,
    );
}

#[test]
fn benjamins_calls_and_tables() {
    check("pegs:board=english,finish=d4 --method backtrack", r#"length = "31"; calls = 50525"#);
    check("pegs:board=european,leave=3 --method backtrack", "calls = 30324");
    check(
        "pegs:board=5x5,wrap=true,finish=a1 --method backtrack",
        r#"calls = 3120; moves.0 = "c1-b1-a1"; moves.22 = "d1-e1-a1""#,
    );
    check("pegs:board=european,leave=fewest", r#"length = "34"; optimal = true"#);
    check("pegs:board=5x5,leave=fewest", r#"length = "22"; optimal = true"#);
    check("pegs:board=4x5,hole=a1 --count", r#"count = "192600638""#);
    let desk = Desk::new();
    let table = desk.run("solve pegs:board=4x4,leave=fewest --each-start").succeeded().out;
    assert_eq!(["1 peg left", "2 pegs left"].map(|result| table.matches(result).count()), [8, 8]);
    desk.write(
        "paths.dot",
        "digraph { 2 -> {8 7}; 3 -> {8 7 2 5}; 5 -> {8 2 7 1}; 6 -> {10 9 2 3}; 7 -> {8 2 3}; 8 -> {7 6 3} }",
    );
    desk.run("solve paths.dot --from 8 --to 1 --method backtrack --json")
        .says(r#"states = ["8","7","3","5","1"]"#);
}

#[test]
fn groups_settle_the_neighbour_swap_puzzle_and_m13() {
    let desk = Desk::new();
    for (recipe, claims) in [
        (
            "sliding:size=4x4,rule=neighbour-swap",
            r#"group.order = "1307674368000"; group.all_solvable = true"#,
        ),
        (
            "sliding:size=6x6,rule=neighbour-swap",
            r#"group.order = "10333147966386144929666651337523200000000""#,
        ),
        ("sliding:size=2x2,rule=neighbour-swap", "group.all_solvable = false"),
        ("sliding:size=4x4", r#"group.states = "10461394944000"; group.all_solvable = false"#),
        ("'tiles:cells=a b,hole=b,moves=a>b'", "group.all_solvable = null"),
        ("m13", r#"group.order = "95040"; group.states = "1235520""#),
    ] {
        let report = desk.run(&format!("analyze {recipe} --only group --json")).says(claims).out;
        desk.pipe(&report, "verify -").succeeded();
    }
    let reversed = "sliding:size=4x4,rule=neighbour-swap --from '15 14 13 12/11 10 9 8/7 6 5 4/3 2 1 0' --method factor --limit 500";
    let report: serde_json::Value = check(reversed, "solvable = true; optimal = false").parse().unwrap();
    assert!(report["cost"].as_u64().unwrap() < 500);
    let table = desk.run("solve sliding:rule=neighbour-swap --each-start").succeeded().out;
    assert!(
        table.matches(" and ").count() == 10
            && table.contains("1 and 2   10")
            && table.contains("2 and 3   14")
    );
}

#[test]
fn moves_are_streamed() {
    check(
        "hanoi:discs=64 --limit 3",
        r#"length = "18446744073709551615"; basis = "exhaustive"; moves.2 = "disc 1 to peg 3""#,
    );
    check("hanoi:discs=64,pegs=4", r#"length = "18433"; optimal = true"#);
    check("hanoi:discs=20,pegs=5", r#"length = "111"; optimal = false"#);
    let mut child = Desk::new()
        .command("solve hanoi:discs=100 --limit 18446744073709551615")
        .current_dir("/")
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut vec![0; 1 << 20]).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_false_proof_or_an_illegal_move_fails_to_verify() {
    let desk = Desk::new();
    let parity = check(
        "sliding:size=4x4 --from '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'",
        r#"solvable = false; witness.kind = "parity""#,
    );
    let class = check("pegs:board=european", r#"solvable = false; witness.kind = "position_class""#);
    let group =
        check("m13 --from '0 2 1 3 4 5 6 7 8 9 10 11 12'", r#"solvable = false; witness.kind = "group""#);
    let moves = check("river", r#"basis = "witness""#);
    let without_last_row = |report: &str| format!("{}]}}}}", &report[..report.rfind(",[").unwrap()]);
    for altered in [
        parity.replace("13 15 14 0", "13 14 0 15"),
        parity.replace("4x4", "4x4,rule=neighbour-swap"),
        parity.replace(r#""solvable":false"#, r#""solvable":true"#),
        class.replace("european", "european,hole=c1"),
        class.replace("european", "european,leave=2"),
        class.replace(r#""rows":[["#, r#""rows":[["a3"],["#),
        group.replace("0 2 1 3 4 5 6 7 8 9 10 11 12", "1 0 2 9 4 5 6 7 8 3 10 11 12"),
        without_last_row(&group),
        moves.replace("FG over", "FW over"),
        moves.replace(r#""length":"7""#, r#""length":"6""#),
        moves.replace(r#""name":"river""#, r#""name":"river","to":["WC|FG"]"#),
    ] {
        desk.pipe(&altered, "verify -").failed(1, &["FAULT"]);
    }
}

#[test]
fn what_cannot_be_is_refused_or_undecided() {
    let desk = Desk::new();
    desk.write("debt.edges", "a b -1\n");
    for (arguments, phrase) in [
        ("river --from FW|GC", "G eats C"),
        ("sliding --from '1 1 3/4 5 6/7 8 0'", "1 twice"),
        ("chess", "--from and --to"),
        ("river --method wall", "no method `wall`"),
        ("river --method dfs --count", "cannot apply"),
        ("river --boards", "no board"),
        ("pegs:board=1x4,hole=b1,leave=fewest --without ..o.", "as far as possible"),
        ("river --seed 1", "--method dfs"),
        ("river --each-start", "no list of starts"),
        ("pegs --method fill", "taken back"),
        ("debt.edges --from a --to b", "costs -1"),
        ("maze:board=S..E,view=junctions --from 1,0", "within a passage"),
        ("'tiles:cells=a b c,moves=(a d)'", "unknown cell `d`"),
        ("'tiles:cells=a b c,moves=a>b'", "`hole`"),
        ("'tiles:cells=a b c,hole=a,moves=a>b (b c)'", "twice"),
    ] {
        desk.run(&format!("solve {arguments}")).failed(2, &[phrase]);
    }
    desk.run("solve pegs --count --memory 2M").failed(3, &["undecided", "--memory"]);
    desk.run("solve pegs --method backtrack --budget 1000 --json").failed(3, &[r#""solvable":null"#]);
}
