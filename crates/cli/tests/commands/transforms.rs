//! `--transform`, held to identities of graph theory.

use crate::Desk;

#[track_caller]
fn form(desk: &Desk, source: &str) -> String {
    let report = desk.run(&format!("analyze {source} --only canonical --json")).succeeded().out;
    report.parse::<serde_json::Value>().unwrap()["canonical"]["form"].as_str().unwrap().into()
}

#[test]
fn transforms_turn_named_graphs_into_each_other() {
    let desk = Desk::new();
    for (source, transforms, other) in [
        ("paley,n=25", "complement", "paley,n=25"),
        ("kneser,n=7,k=2", "complement", "johnson,n=7,k=2"),
        ("konigsberg", "complement line", "empty,n=1"),
        ("complete,n=5", "line complement", "petersen"),
        ("complete-bipartite,size=4x4", "line", "hamming,n=2,k=4"),
        ("de-bruijn,n=2,k=3", "line line", "de-bruijn,n=4,k=3"),
        ("dodecahedron", "dual", "icosahedron"),
        ("wheel,n=9", "dual", "wheel,n=9"),
        ("tutte", "dual dual", "tutte"),
        ("cycle,n=7", "dual dual", "cycle,n=7"),
        ("cycle,n=7", "dual line", "complete,n=7"),
        ("empty,n=3", "dual", "empty,n=1"),
    ] {
        let flags: String = transforms.split(' ').map(|name| format!(" --transform {name}")).collect();
        let made = form(&desk, &format!("classic:name={source}{flags}"));
        assert_eq!(made, form(&desk, &format!("classic:name={other}")), "{source}{flags}");
    }
}

#[test]
fn a_dual_has_a_vertex_for_each_face_and_keeps_the_costs() {
    let desk = Desk::new();
    // A triangle with a triple edge, a loop and a tail; and apart from it, an edge.
    desk.write("g.edges", "a b 2\na b 3\na b 4\nb c 5\nc a 6\nc c 7\nc d 8\nx y 9\n");
    desk.run("analyze g.edges --transform dual --only size,planarity,connectivity.components --json")
        .says("size.vertices = 5; size.edges = 8; size.loops = 2; planarity.planar = true; connectivity.components = 1");
    desk.run("analyze g.edges --transform dual --simple --only size --json").says("size.loops = 0");
    // The cheapest way from one face of a triangle to the other is across its cheapest edge.
    desk.write("t.edges", "a b 5\nb c 3\nc a 4\n");
    desk.run("analyze t.edges --transform dual --from a-b-c --to a-b-c#2 --only paths.cost --json")
        .says("paths.cost = 3");
}

#[test]
fn new_vertices_can_be_named_and_reports_verified() {
    let desk = Desk::new();
    desk.write("level.toml", "puzzle = \"hanoi\"\ndiscs = 2\nfrom = \"12\"\n");
    desk.write("arcs.edges", "a b\nb c\nb c\nc c\n");
    for (command, claims) in [
        ("solve classic:name=path --transform line --from 0-1 --to 3-4", r#"length = "3""#),
        ("solve arcs.edges --directed --transform line --from a>b --to b>c#2", r#"length = "1""#),
        ("analyze arcs.edges --directed --transform complement", "size.edges = 4"),
        ("solve hanoi:discs=2 --transform complement", r#"length = "1""#),
        ("analyze level.toml --transform line", r#"size.vertices = 12; source.transform = ["line"]"#),
        ("tour chess:board=3x3 --transform complement --closed", r#"source.transform = ["complement"]"#),
        ("census classic --transform line --from 0-1", r#"states = "15""#),
        ("compare classic:name=star,n=3 classic:name=cycle,n=3 --transform line", "isomorphic = true"),
    ] {
        let report = desk.run(&format!("{command} --json")).says(claims).out;
        desk.pipe(&report, "verify - --strict").succeeded();
    }
}

#[test]
fn what_cannot_be_transformed_is_refused() {
    let desk = Desk::new();
    desk.run("analyze classic --transform dual").failed(2, &["not planar", "--show kuratowski"]);
    desk.pipe("C~\nD~{\n", "analyze - --transform dual --only size").failed(2, &["graph 2", "not planar"]);
    desk.run("analyze classic --transform duel").failed(2, &["did you mean `dual`"]);
    desk.run("solve classic --transform line --from 0").failed(2, &["--transform", "`0-1`"]);
    desk.run("analyze classic:name=path,n=50000 --transform complement")
        .failed(3, &["more than a graph can hold"]);
    desk.run("analyze classic:name=star,n=2000 --transform line --memory 10M")
        .failed(3, &["line graph", "--memory"]);
    let again = "--transform line ".repeat(40);
    desk.run(&format!("analyze classic:name=cycle {again} --memory 1M")).failed(3, &["--memory"]);
    desk.run("explain blocks --transform complement").failed(2, &["--transform", "drawing"]);
    desk.run("draw hanoi --transform line --state start -o a.svg").failed(2, &["--transform", "board"]);
    desk.run("hardest hanoi --transform complement -o a.toml").failed(2, &["cannot transform"]);
}
