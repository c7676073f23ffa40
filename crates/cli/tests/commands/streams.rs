//! Selecting, counting and tabulating many graphs.

use serde_json::Value;

use crate::Desk;

const SIX: &str = include_str!("../../../../data/connected-6.g6");
const PETERSEN: &str = "IheA@GUAo\n";

fn six(line: &str) -> String {
    Desk::new().pipe(SIX, line).succeeded().out
}

fn kept(condition: &str) -> usize {
    six(&format!("export - -o - --as g6 --where '{condition}'")).lines().count()
}

#[test]
fn a_tally_has_the_published_numbers() {
    let run = |keys: &str| Desk::new().pipe(SIX, &format!("analyze - --count-by {keys} --json"));
    run("planarity.planar").says("read = 112; graphs = 112; counts = [[false, 13], [true, 99]]");
    run("hamilton.cycle").says("counts = [[false, 64], [true, 48]]");
    run("colouring.chromatic_number").says("counts = [[2, 17], [3, 64], [4, 26], [5, 4], [6, 1]]");
    run("distances.girth").says("counts = [[3, 93], [4, 11], [5, 1], [6, 1], [null, 6]]; undecided = {}");
    run("symmetry.automorphisms").says(r#"counts.0 = ["1", 8]"#);
}

#[test]
fn conditions_compare_numbers_words_and_keys() {
    assert_eq!(
        ["=", "!=", "<", "<=", ">", ">="].map(|sign| kept(&format!("size.edges{sign}6"))),
        [13, 99, 6, 19, 93, 106]
    );
    assert_eq!(kept("Planarity.Planar == No"), 13);
    assert_eq!(kept("connectivity.euler = circuit"), 8);
    assert_eq!(kept("cuts.bridges = 0"), 60);
    assert_eq!(kept("size.degrees.3 = 6"), 2);
    assert_eq!(kept("connectivity.spanning_trees >= 1296"), 1);
    assert_eq!(
        kept("cuts.vertex_connectivity >= cuts.edge_connectivity")
            + kept("cuts.vertex_connectivity < cuts.edge_connectivity"),
        112
    );
    assert_eq!(kept("source.index > 100"), 12);
}

#[test]
fn a_tree_has_an_infinite_girth_and_other_missing_values_have_no_order() {
    assert_eq!(
        [kept("distances.girth >= 5"), kept("distances.girth = none"), kept("distances.girth < inf")],
        [8, 6, 106]
    );
    assert_eq!([kept("colouring.sides.0 >= 0"), kept("colouring.sides = none")], [17, 95]);
}

#[test]
fn a_wrong_condition_names_its_fault() {
    for (condition, phrase) in [
        ("size.egdes > 3", "`size.edges`"),
        ("size.edges", "a sign and a value"),
        ("size.edges => 3", "`=>` is no sign"),
        ("size.edges = ", "a value must follow"),
        ("size.edges = many", "is a number"),
        ("size.edges = nan", "is a number"),
        ("size = 3", "such as `size.vertices`"),
        ("size.edges.4 = 3", "no such part"),
        ("planarity.planar < true", "compares numbers"),
        ("planarity.planar = 1", "true or false"),
        ("planarity.planar = size.edges", "true or false"),
        ("connectivity.euler = circut", "`circuit`"),
        ("size.edges = 3 and size.vertices = 3", "--where for each"),
        ("paths.length = 3", "--from"),
    ] {
        Desk::new().pipe(SIX, &format!("analyze - --where '{condition}'")).failed(2, &[phrase]);
    }
    Desk::new().pipe(SIX, "analyze - --count-by size.edges --only size").failed(2, &["--only"]);
    Desk::new().pipe(SIX, "analyze - --count-by play.lost").failed(2, &["graph 1", "--from"]);
}

#[test]
fn an_undecided_value_is_never_silent() {
    let desk = Desk::new();
    desk.write("two.g6", format!("{PETERSEN}Bw\n"));
    let flags = "--where 'hamilton.cycle = false' --budget 20";
    desk.run(&format!("analyze two.g6 {flags}")).failed(3, &["graph 1", "hamilton.cycle"]);
    desk.run(&format!("draw two.g6 {flags} -o two.svg")).failed(3, &["graph 1"]);
    desk.run(&format!("analyze two.g6 {flags} --count-by size.edges")).failed(3, &["undecided for 1 more"]);
    desk.run("analyze two.g6 --count-by hamilton.cycle --budget 20 --json")
        .failed(3, &[r#"{"hamilton.cycle":1}"#]);
    assert_eq!(
        desk.run("analyze two.g6 --only hamilton.cycle --budget 20 --csv -").succeeded().out,
        "hamilton.cycle\nundecided\ntrue\n"
    );

    // The graphs that are decided are still written, and a condition that fails settles the matter.
    desk.run("export two.g6 --where 'hamilton.cycle = true' --budget 20 -o out.g6").failed(3, &["graph 1"]);
    assert_eq!(desk.read("out.g6"), "Bw\n");
    desk.run(&format!("analyze two.g6 {flags} --where 'size.edges < 9'")).succeeded();
    let picked = desk.run("export two.g6 --where hamilton.cycle=undecided --budget 20 -o - --as g6");
    assert_eq!(picked.succeeded().out, PETERSEN);
}

#[test]
fn bounds_can_settle_a_condition() {
    let run = |condition: &str| {
        let line = format!(
            "analyze chess:piece=queen,board=9x9 --budget 1000 --count-by size.vertices --where 'colouring.chromatic_number {condition}' --json"
        );
        Desk::new().run(&line)
    };
    run("> 2").says("graphs = 1");
    run("= 2").says("graphs = 0");
    run("= 10").failed(3, &["undecided"]);
}

#[test]
fn order_and_numbers_hold_across_blocks_threads_and_untidy_lines() {
    let desk = Desk::new();
    let long = SIX.repeat(600);
    desk.write("long.g6", format!(">>graph6<<{}\n \n{long}E", long.replace('\n', "\r\n")));
    for threads in [1, 3] {
        let run = desk.run(&format!("export long.g6 -o - --as g6 --threads {threads}"));
        assert!(run.out == long.repeat(2), "the graphs before the fault are passed on");
        assert!(run.code == 2 && run.err.contains("line 134403"), "{}", run.err);
    }
    let last = desk.run("analyze long.g6 --where 'source.index >= 134400' --only source.index --csv -");
    assert_eq!(last.out, "source.index\n134400\n");
    desk.write("kept.csv", "old")
        .run("analyze long.g6 --only size.edges --csv kept.csv")
        .failed(2, &["line 134403"]);
    assert_eq!(desk.read("kept.csv"), "old");
}

#[test]
fn every_code_gives_the_same_values() {
    let desk = Desk::new();
    let keys = "--only size.edges,size.degrees,distances.diameter,planarity.planar --csv -";
    for source in
        ["-", "classic:name=grid,size=7x9", "classic:name=grid,size=8x8", "classic:name=grid,size=5x13"]
    {
        let table = desk.pipe(SIX, &format!("analyze {source} {keys}")).succeeded().out;
        let dense = desk.pipe(SIX, &format!("export {source} -o - --as g6")).succeeded().out;
        for format in ["g6", "s6", "dot"] {
            let code = desk.pipe(&dense, &format!("export - -o - --as {format}")).succeeded().out;
            assert_eq!(
                desk.pipe(&code, &format!("analyze - {keys}")).succeeded().out,
                table,
                "{source} as {format}"
            );
            assert_eq!(
                desk.pipe(&code, "export - -o - --as g6").succeeded().out,
                dense,
                "{source} as {format}"
            );
        }
    }
    // A loop and a parallel edge, a digraph, and graphs of no, one and two vertices.
    let odd = desk.pipe(":B_`\n&BP_\n?\n@\nA_\n", "analyze - --only size.edges,distances.girth --csv -");
    assert_eq!(odd.succeeded().out.lines().skip(2).collect::<Vec<_>>(), ["3,3", "0,", "0,", "1,"]);
}

#[test]
fn transforms_apply_before_conditions_on_either_path() {
    let as_dot = six("export - -o - --as dot");
    for transforms in
        ["complement", "complement --transform complement", "line", "complement --transform line"]
    {
        let line =
            format!("export - --transform {transforms} --where 'connectivity.components = 1' -o - --as g6");
        assert_eq!(six(&line), Desk::new().pipe(&as_dot, &line).succeeded().out, "{transforms}");
    }
    let tally =
        "analyze - --transform complement --where connectivity.components=1 --count-by size.vertices --json";
    Desk::new().pipe(SIX, tally).says("counts = [[6, 68]]");
}

#[test]
fn an_empty_stream_has_no_graphs_and_an_idle_flag_is_refused() {
    let desk = Desk::new();
    let tally = desk.run("analyze - --count-by size.edges --json").says("graphs = 0; counts = []");
    assert!(tally.err.contains("holds no graph"));
    assert_eq!(desk.run("export - --where size.edges=1 -o - --as g6").succeeded().out, "");
    assert_eq!(
        desk.write("none.g6", "").run("analyze none.g6 --only size.edges --csv -").out,
        "size.edges\n"
    );
    desk.write("none.csv", "").run("analyze none.csv --count-by size.edges").failed(2, &["empty"]);
    desk.run("analyze ko --count-by size.edges --trials 5").failed(2, &["--trials"]);
    desk.run("analyze ko --only size.edges --count --csv -").failed(2, &["--count"]);
    desk.run("analyze ko --count-by walk.simulated.wins --trials 5 --json").says("counts = [[5, 1]]");
}

#[test]
fn a_table_keeps_names_as_text_and_rows_whole() {
    let desk = Desk::new();
    desk.write("=a.edges", "=1+1 b\n=1+1 c\n");
    let table =
        desk.run("analyze =a.edges ko --only source.name,distances.centre,cuts.bridges,paths.length --csv -");
    let rows: Vec<_> = table.out.lines().collect();
    assert_eq!(
        rows[..2],
        ["source.name,distances.centre,cuts.bridges,paths.length", "'=a.edges,'=1+1,2,skipped"]
    );
    assert!(rows[2].starts_with("ko,") && rows[2].ends_with(",10"));
    assert_eq!(desk.run("analyze =a.edges --only distances.girth --csv -").out, "distances.girth\n\"\"\n");
    assert_eq!(
        desk.run("analyze ko --only hamilton --csv -").out.lines().next(),
        Some("hamilton.path,hamilton.cycle")
    );
    assert!(desk.run("analyze ko --csv -").out.starts_with("source.name,source.index,size.vertices,"));
    desk.run("analyze =a.edges --csv =a.edges").failed(2, &["is the source"]);
    assert_eq!(
        six("analyze - --count-by planarity.planar --csv -"),
        "planarity.planar,graphs\nfalse,13\ntrue,99\n"
    );
}

#[test]
fn reports_and_tallies_of_a_selection_verify() {
    let desk = Desk::new();
    desk.write("six.g6", SIX);
    let reports =
        desk.run("analyze six.g6 --where 'planarity.planar = false' --only planarity --json").succeeded().out;
    assert_eq!(reports.lines().count(), 13);
    desk.write("reports.json", reports).run("verify reports.json --strict").succeeded();

    let tally = desk.run("analyze six.g6 ko --where 'size.edges > 9' --count-by planarity.planar --json");
    let mut tally: Value = tally.says("read = 113").out.parse().unwrap();
    desk.write("tally.json", tally.to_string()).run("verify tally.json --strict").succeeded();
    tally["counts"][0][1] = 1.into();
    desk.write("tally.json", tally.to_string()).run("verify tally.json").failed(1, &["counts"]);
}

#[test]
fn a_format_for_one_graph_takes_a_selection_of_one() {
    let desk = Desk::new();
    desk.pipe(SIX, "export - --where 'size.edges = 15' -o k6.csv").succeeded();
    desk.run("analyze k6.csv --only size --json").says("size.edges = 15");
    desk.pipe(SIX, "export - --where 'size.edges = 13' -o k6.csv").failed(2, &["several graphs"]);
    desk.pipe(SIX, "export - --where 'size.edges = 16' -o k6.csv").failed(2, &["no graph"]);
    desk.pipe(SIX, "export - --where 'size.edges = 16' -o none.g6").succeeded();
    assert_eq!(desk.read("none.g6"), "");
}

#[test]
fn a_sheet_has_each_graph_that_is_kept() {
    let dot = six("draw - --where 'distances.girth = infinite' -o - --as dot");
    assert!(dot.contains("6 of 112 graphs with distances.girth = infinite"));
    Desk::new().pipe(&dot, "analyze - --only size,connectivity --json").says("size.edges = 30");
    Desk::new().pipe(&SIX.repeat(9), "draw - -o all.svg").failed(3, &["1,000 graphs", "--where"]);
    Desk::new().pipe(SIX, "draw - -o all.html").failed(2, &["page"]);
}
