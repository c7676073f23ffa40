//! The sections that run only when they are named.

use serde_json::Value;

use crate::Desk;

const SECTIONS: &str = "matching,cliques,edge_colouring,spanning,flow,order,faces,spectrum";

const NETWORK: &str = "s a 3\ns b 2\na b 5\na t 2\nb t 3\n";

#[test]
fn a_bare_report_leaves_them_out() {
    let report: Value = Desk::new().run("analyze river --count --json").succeeded().out.parse().unwrap();
    assert!(report["placement"].is_object());
    assert!(SECTIONS.split(',').all(|section| report.get(section).is_none()));
}

#[test]
fn each_answer_is_confirmed_by_its_witnesses() {
    let desk = Desk::new();
    desk.write("n.edges", NETWORK).write("none.dot", "graph {}");
    desk.write("odd.dot", "digraph { a -> b [weight=0.1]; a -> b [weight=0.2]; b -> a; b -> b; c; d -> e }");
    for (source, claims) in [
        (
            "n.edges --directed --from s --to t",
            r#"flow.value = 5; order.topological = ["s", "a", "b", "t"]; spanning.cost = 7; faces.sizes = [3, 3, 4];
            matching.perfect = true; cliques.largest = 3; edge_colouring.chromatic_index = 3;
            spectrum.laplacian = [0.0, 2.0, 4.0, 4.0]"#,
        ),
        (
            "odd.dot --from a --to b",
            "flow.value = 0.3; order.acyclic = false; spanning.cost = 1.1; faces.sizes = [1, 2, 5]; matching.size = 2;
            edge_colouring.chromatic_index = null; spectrum.algebraic_connectivity = 0.0",
        ),
        (
            "none.dot",
            "matching.perfect = true; cliques.largest = 0; edge_colouring.chromatic_index = 0; spanning.cost = 0;
            order.topological = []; faces.count = 1; spectrum.adjacency = []; flow.value = null",
        ),
        (
            "classic:name=complete,n=5 --from 0 --to 0",
            "faces.count = null; flow.value = null; edge_colouring.chromatic_index = 5; matching.perfect = false",
        ),
    ] {
        let report = desk.run(&format!("analyze {source} --only {SECTIONS} --json")).says(claims);
        desk.pipe(&report.out, "verify - --strict --json").says("recomputed = []");
    }
}

#[test]
fn the_text_gives_the_reasons() {
    let desk = Desk::new();
    desk.write("n.edges", NETWORK).write("claws.edges", "a b\na c\na d\nd e\ne f\nf d\n");
    for (arguments, phrase) in [
        ("claws.edges --only matching", "without {a}, 3 components have an odd size"),
        ("classic:name=complete,n=5 --only edge_colouring", "one colour can take only 2 of the 10 edges"),
        ("classic --only edge_colouring", "a complete search finds that 3 colours are too few"),
        ("classic --only faces", "a subdivided K3,3"),
        ("classic --only spectrum", "-2 (4 times), 1 (5 times), 3"),
        ("classic --only flow", "there is no start or goal"),
        ("n.edges --directed --from s --to t --only flow", "2: s → a, s → b"),
        ("claws.edges --directed --only order.topological", "a cycle of length 3: d → e → f → d"),
    ] {
        let text = desk.run(&format!("analyze {arguments}")).out;
        assert!(text.contains(phrase), "{text}");
    }
}

#[test]
fn what_they_cannot_take_is_refused_and_a_spent_budget_is_undecided() {
    let desk = Desk::new();
    desk.write("debt.edges", "a b -1\nb c 2\na c 0.5\n");
    desk.run("analyze debt.edges --only spanning --json").says("spanning.cost = -0.5");
    desk.run("analyze debt.edges --from a --to c --only flow").failed(2, &["from a to b costs -1"]);
    desk.run("analyze classic:name=cycle,n=2001 --only spectrum").failed(2, &["at most 2,000 vertices"]);
    desk.run("draw classic --show faces -o f.svg").failed(2, &["not planar"]);
    desk.run("draw hanoi:discs=2 --show faces --layout circle -o f.svg").failed(2, &["the layout `planar`"]);
    let spent = desk.run(&format!("analyze classic --from 0 --to 7 --only {SECTIONS} --budget 1 --json"));
    let report: Value = spent.out.parse().unwrap();
    for (section, key) in [("cliques", "largest"), ("edge_colouring", "chromatic_index"), ("flow", "value")] {
        assert_eq!(report[section]["evidence"][key]["basis"], "undecided", "{section}");
    }
    desk.pipe(&spent.out, "verify - --strict").succeeded();
}

#[test]
fn a_puzzle_file_can_expect_them() {
    let desk = Desk::new();
    let expecting = |cost: u32| {
        let spectrum = "spectrum.adjacency = [-1.41421, 0, 1.41421]";
        format!(
            "puzzle = \"classic\"\nname = \"path\"\nn = 3\n[expect]\nspanning.cost = {cost}\n{spectrum}\n"
        )
    };
    desk.write("p.toml", expecting(2)).run("check p.toml").succeeded();
    desk.write("p.toml", expecting(3)).run("check p.toml").failed(1, &["spanning.cost"]);
}

#[test]
fn their_pictures_say_what_they_show() {
    let desk = Desk::new();
    desk.write("n.edges", NETWORK).write("double.edges", "a b\na b\nb c\n");
    for (arguments, phrases) in [
        ("n.edges --directed --from s --to t --show flow", &["a greatest flow, of 5", ">1/5<"][..]),
        ("n.edges --show spanning,clique", &["at a cost of 7", "a largest clique, of 3"]),
        ("n.edges --directed --show order", &["place in the order"]),
        ("n.edges --show faces,matching", &["a face with 3 sides", "a perfect matching"]),
        ("classic:name=complete,n=7 --show edge-colouring", &["colour #1, #7", ">#7<"]),
        ("double.edges --show edge-colouring", &["colour #3"]),
    ] {
        let svg = desk.run(&format!("draw {arguments} -o - --as svg")).succeeded().out;
        assert!(phrases.iter().all(|phrase| svg.contains(phrase)), "{arguments}: {svg}");
        assert!(!svg.contains("also colour"), "two colours have taken one of the parallel edges");
    }
}
