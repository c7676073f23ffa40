//! Canonical forms, as a user would keep and use them.

use serde_json::Value;

use crate::Desk;

fn report(desk: &Desk, source: &str) -> Value {
    desk.run(&format!("analyze {source} --only canonical --json")).succeeded().out.parse().unwrap()
}

#[test]
fn a_form_is_a_file_of_the_same_graph_and_is_its_own_form() {
    let desk = Desk::new();
    desk.write("parallel.dot", "digraph { a -> b; a -> b; b -> b; c }");
    for (source, start) in [
        ("classic:name=tutte", "m"),
        ("classic:name=paley,n=81", "~"),
        ("hanoi:discs=5", ":"),
        ("classic:name=konigsberg", ":"),
        ("classic:name=de-bruijn", "&"),
        ("classic:name=de-bruijn,n=7,k=2", "&:"),
        ("parallel.dot", "&:"),
    ] {
        let made = report(&desk, source);
        let form = made["canonical"]["form"].as_str().unwrap();
        assert!(form.starts_with(start), "{source}: {form}");
        desk.pipe(&made.to_string(), "verify - --strict").succeeded();
        desk.write("form.g6", format!("{form}\n"));
        desk.run(&format!("compare {source} form.g6 --json")).says("isomorphic = true");
        assert_eq!(report(&desk, "form.g6 --threads 1")["canonical"]["form"], form);
    }
}

#[test]
fn a_sparse_digraph_whose_edges_are_no_arcs_is_refused() {
    for line in ["&:Bc\n", "&:Cc\n"] {
        Desk::new().pipe(line, "analyze -").failed(2, &["must join the first half"]);
    }
}

#[test]
fn a_true_renumbering_that_is_not_the_canonical_one_is_a_fault() {
    let desk = Desk::new();
    let mut forged = report(&desk, "classic:name=path,n=3");
    forged["canonical"]["form"] = "Bg".into();
    forged["canonical"]["witnesses"][0]["vertices"] = serde_json::json!(["0", "1", "2"]);
    desk.pipe(&forged.to_string(), "verify -").failed(1, &["computing it again gives \"BW\""]);
}

#[test]
fn it_runs_only_when_named_and_within_its_budget() {
    let desk = Desk::new();
    assert!(!desk.run("analyze classic --json").succeeded().out.contains("canonical"));
    desk.run("analyze classic --only canonical --budget 50 --json")
        .says(r#"canonical.form = null; canonical.evidence.form.basis = "undecided""#);
    desk.run("draw classic --show canonical -o a.svg").succeeded();
    assert!(desk.read("a.svg").contains("IpOY`QC?w"));
}
