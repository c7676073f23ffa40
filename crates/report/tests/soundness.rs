//! Whatever is done to a report or to its graph, `verify` must confirm nothing that is false.

use std::collections::BTreeSet;
use std::sync::Arc;

use alcuin_graph::{Graph, GraphBuilder, Numbered};
use alcuin_report::{Finding, Options, Standing, StoredReport, all_sections, analyze};
use alcuin_witness::Witness;
use fastrand::Rng;
use serde_json::Value;

/// A small random graph. With `altered`, one of its edges is another.
fn graph(seed: u64, altered: bool) -> Graph {
    let mut random = Rng::with_seed(seed);
    if seed % 40 == 7 {
        // Chance seldom makes three pockets, so here are triangles on the corners of a triangle.
        let corners = [0, 3, 6].map(|at| [(at, at + 1), (at + 1, at + 2), (at + 2, at), (at, (at + 3) % 9)]);
        return Graph::undirected(9, corners.into_iter().flatten().chain(altered.then_some((1, 4))));
    }
    let order = random.u32(1..10);
    let (directed, simple, costs) = (random.u8(..3) == 0, random.bool(), random.u8(..4) == 0);
    let mut builder = GraphBuilder::default();
    let most = [2, 3, order][random.usize(..3)] * order;
    for index in 0..random.u32(order - 1..=most) {
        let shift = u32::from(altered && index == 0);
        let edge = builder.add_edge(random.u32(..order), (random.u32(..order) + shift) % order);
        builder.set_label(edge, ["red", "green", "blue"][random.usize(..3)]);
        builder.set_cost(edge, if costs { random.u32(..3) } else { 1 }.into());
    }
    let mut graph =
        builder.build(directed, order as usize, Arc::new(Numbered { count: order, ..Numbered::default() }));
    graph.set_start(random.u32(..order));
    graph.set_goals(vec![random.u32(..order)]);
    if simple { graph.simplified() } else { graph }
}

fn report(graph: &Graph) -> Value {
    let keys: Vec<_> = all_sections()
        .flat_map(|section| section.keys.iter().map(|key| format!("{}.{}", section.name, key.name)))
        .collect();
    let options = Options { only: keys.join(",").parse().ok(), trials: Some(10), ..Options::default() };
    let mut json = Vec::new();
    analyze(graph, &options).unwrap().write_json(graph, "null", &mut json).unwrap();
    serde_json::from_slice(&json).unwrap()
}

fn verify(report: &Value, graph: &Graph) -> Vec<Finding> {
    let text = report.to_string();
    let stored: StoredReport = serde_json::from_str(&text).unwrap();
    alcuin_report::verify(&stored, graph, &Options { trials: Some(10), ..Options::default() })
}

/// Those that name no files, which the command's tests damage.
fn kinds() -> impl Iterator<Item = String> {
    Witness::KINDS.iter().filter(|kind| !kind.starts_with("proof_of")).map(|kind| kind.to_string())
}

fn faults(report: &Value, graph: &Graph) -> Vec<String> {
    let reason = |finding: Finding| {
        if let Standing::Fault(reason) = finding.standing { Some(reason) } else { None }
    };
    verify(report, graph).into_iter().filter_map(reason).collect()
}

fn pointer(key: &str) -> String {
    format!("/{}", key.replace('.', "/"))
}

fn damage(value: &mut Value, order: usize, random: &mut Rng) {
    match value {
        Value::Object(fields) if fields.len() > 1 => {
            let index = random.usize(1..fields.len());
            damage(fields.values_mut().nth(index).unwrap(), order, random);
        }
        Value::Array(items) if !items.is_empty() => {
            let (a, b) = (random.usize(..items.len()), random.usize(..items.len()));
            match random.u8(..6) {
                0 => drop(items.remove(a)),
                1 => items.insert(a, items[b].clone()),
                2 => items.swap(a, b),
                3 => items.truncate(a),
                _ => damage(&mut items[a], order, random),
            }
        }
        Value::Array(items) => items.push(random.usize(..order).to_string().into()),
        Value::Bool(flag) => *flag = !*flag,
        Value::String(_) => *value = random.usize(..order).to_string().into(),
        _ => {}
    }
}

#[test]
#[ignore = "slow"]
fn slow_every_honest_report_holds_and_every_altered_answer_is_caught() {
    for seed in 0..700 {
        let graph = graph(seed, false);
        let honest = report(&graph);
        let is_checked =
            |finding: &Finding| matches!(finding.standing, Standing::Confirmed | Standing::Recomputed(_));
        assert_eq!(
            verify(&honest, &graph).into_iter().find(|finding| !is_checked(finding)),
            None,
            "{graph:?}"
        );
        for finding in verify(&honest, &graph).into_iter().filter(|_| seed < 25) {
            let mut altered = honest.clone();
            let value = altered.pointer_mut(&pointer(&finding.key)).unwrap();
            match value {
                Value::Bool(flag) => *flag = !*flag,
                Value::Number(number) => *value = (number.as_f64().unwrap() as u64 + 1).into(),
                Value::Array(items) => items.insert(0, "99".into()),
                Value::Object(_) => value["count"] = 999.into(),
                _ => *value = "1234".into(),
            }
            assert!(!faults(&altered, &graph).is_empty(), "{} of {graph:?}", finding.key);
        }
    }
}

#[test]
fn a_damaged_witness_is_rejected_or_still_proves_the_truth() {
    let mut rejected = BTreeSet::new();
    for seed in 0..600 {
        let (graph, mut random) = (graph(seed, false), Rng::with_seed(seed));
        let honest = report(&graph);
        for section in all_sections() {
            for index in 0..honest[section.name]["witnesses"].as_array().unwrap().len() {
                let mut damaged = serde_json::json!({ section.name: honest[section.name] });
                let witness = &mut damaged[section.name]["witnesses"][index];
                let kind = witness["kind"].as_str().unwrap().to_owned();
                (0..random.u8(1..3)).for_each(|_| damage(witness, graph.vertex_count(), &mut random));
                for finding in verify(&damaged, &graph) {
                    let Standing::Fault(reason) = &finding.standing else { continue };
                    rejected.extend(reason.contains(&format!("`{kind}` fails")).then(|| kind.clone()));
                    // A changed witness may well be another example, which the answer then does not match.
                    let is_example =
                        section.keys.iter().any(|key| finding.key.ends_with(key.name) && !key.is_property());
                    let is_shown = ["route", "separators", "vertex_cuts", "automorphisms", "relabelling"]
                        .contains(&kind.as_str())
                        || finding.key == "colouring.sides";
                    assert!(
                        !reason.contains("witnesses prove") || is_example || is_shown,
                        "{finding:?} in {damaged} of {graph:?}"
                    );
                }
            }
        }
    }
    let with_fields = kinds().filter(|kind| kind != "complete");
    assert_eq!(rejected, with_fields.collect());
}

#[test]
#[ignore = "slow"]
fn slow_a_witness_of_another_graph_confirms_only_what_is_true_of_this_one() {
    let mut rejected = BTreeSet::new();
    for seed in 0..1500 {
        let (stale, graph) = (report(&graph(seed, false)), graph(seed, true));
        let truth = report(&graph);
        for finding in verify(&stale, &graph) {
            let plain = |report: &Value| {
                report
                    .pointer(&pointer(&finding.key))
                    .map(|value| value.get("count").unwrap_or(value).clone())
            };
            let (section, name) = finding.key.split_once('.').unwrap_or_default();
            let key = all_sections()
                .filter(|other| other.name == section)
                .flat_map(|section| section.keys)
                .find(|key| key.name == name);
            match &finding.standing {
                Standing::Recomputed(_) if section == "walk" => {}
                Standing::Confirmed | Standing::Recomputed(_)
                    if key.unwrap().is_property() && name != "sides" =>
                {
                    assert_eq!(plain(&stale), plain(&truth), "{name} of {graph:?}")
                }
                Standing::Fault(reason) if reason.starts_with("the witness") => {
                    rejected.insert(reason.split('`').nth(1).unwrap().to_owned());
                }
                _ => {}
            }
        }
    }
    // These are sound in any connected graph, and only bound it less well.
    rejected.extend(["far_pair", "landmarks", "barrier", "clique_order", "overfull"].map(String::from));
    // Any order of the vertices writes some form, though not the one that is stated.
    rejected.insert("relabelling".into());
    assert_eq!(rejected, kinds().collect());
}
