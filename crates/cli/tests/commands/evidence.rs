//! No edited answer passes `verify`, and a proof of absence holds only whole and for its own graph.

use serde_json::Value;

use crate::Desk;

/// These tell how an answer was reached, or put it in words.
const NOT_ANSWERS: [&str; 11] = [
    "format",
    "source",
    "basis",
    "method",
    "error",
    "reason",
    "remarks",
    "explanation",
    "trace",
    "calls",
    "resumed_from",
];

/// It has no triangle, and needs four colours.
#[cfg(feature = "sat")]
const GROETZSCH: &str = "0 1\n1 2\n2 3\n3 4\n4 0\n5 1\n5 4\n6 0\n6 2\n7 1\n7 3\n8 2\n8 4\n9 3\n9 0\n10 5\n10 6\n10 7\n10 8\n10 9\n";

/// The place of each value, but of only the first and the last in a list.
fn places(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (key, inner) in fields.iter().filter(|(key, _)| !NOT_ANSWERS.contains(&key.as_str())) {
                places(inner, format!("{here}/{key}"), found);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            for index in std::collections::BTreeSet::from([0, items.len() - 1]) {
                places(&items[index], format!("{here}/{index}"), found);
            }
        }
        _ => found.push(here),
    }
}

fn edited(value: &Value) -> Value {
    match value {
        Value::Bool(flag) => (!flag).into(),
        Value::Number(number) => {
            number.as_u64().map_or((number.as_f64().unwrap() + 1.0).into(), |whole| (whole + 1).into())
        }
        Value::String(text) => format!("9{text}9").into(),
        Value::Array(_) => serde_json::json!([{}]),
        _ => 999.into(),
    }
}

#[track_caller]
fn require_every_edit_caught(desk: &Desk, command: &str) {
    let honest = desk.run(&format!("{command} --json")).succeeded().out;
    desk.pipe(&honest, "verify - --strict").succeeded();
    let honest: Value = honest.parse().unwrap();
    let mut found = Vec::new();
    places(&honest, String::new(), &mut found);
    let forge = |place: &String| {
        let mut forged = honest.clone();
        *forged.pointer_mut(place).unwrap() = edited(honest.pointer(place).unwrap());
        format!("{forged}\n")
    };
    let run = desk.pipe(&found.iter().map(forge).collect::<String>(), "verify - --json");
    assert_eq!(run.out.lines().count(), found.len(), "{command}: {}", run.err);
    let passed: Vec<_> = found
        .iter()
        .zip(run.out.lines())
        .filter(|(_, verdict)| verdict.contains(r#""holds":true"#))
        .map(|pair| pair.0)
        .collect();
    assert!(passed.is_empty(), "{command}: {passed:?}");
}

fn report_with_every_key(source: &str) -> String {
    let every_key: Vec<_> = alcuin::sections()
        .flat_map(|(name, keys)| keys.into_iter().map(move |key| format!("{name}.{key}")))
        .collect();
    format!("analyze {source} --only {} --trials 20", every_key.join(","))
}

#[test]
fn every_edited_value_of_a_report_is_a_fault() {
    let desk = Desk::new();
    desk.write(
        "rooms.csv",
        "from,to,cost\nHall,Den,1.5\nDen,Vault,2\nHall,Attic,1\nHall,Vault,4\nVault,Hall,1\n",
    );
    require_every_edit_caught(&desk, &report_with_every_key("rooms.csv --directed --from Hall --to Vault"));
    require_every_edit_caught(&desk, "analyze sliding:size=4x4 --only group");
}

#[test]
#[ignore = "slow"]
fn slow_every_edited_value_of_larger_reports_is_a_fault() {
    let desk = Desk::new();
    for source in ["river", "sliding:size=2x2 --to '0 3/2 1'", "classic --from 0 --to 7"] {
        require_every_edit_caught(&desk, &report_with_every_key(source));
    }
    // Too large for the plain methods.
    require_every_edit_caught(
        &desk,
        "analyze classic:name=cycle,n=70 --only cuts,symmetry,placement,connectivity --count",
    );
}

#[test]
fn every_edited_value_of_the_other_commands_is_a_fault() {
    let desk = Desk::new();
    desk.write("tour.txt", "1 4 7 10\n12 9 2 5\n3 6 11 8\n")
        .write("c.csv", "a,b,1\nb,c,2\nc,d,1\nd,a,2\na,c,5\nb,d,1\n");
    desk.write("hexagon.txt", "1 2\n2 3\n3 4\n4 5\n5 6\n6 1\n")
        .write("two.txt", "1 2\n2 3\n3 1\n4 5\n5 6\n6 4\n");
    for command in [
        "solve river --count --all",
        "solve c.csv --from a --to c --count",
        "solve sokoban:board=6#/#@$-.#/6#",
        "solve sokoban:board=6#/#$@-.#/6# --count",
        "solve hanoi:discs=40 --limit 3",
        "solve ko --method dfs --seed 5",
        "tour chess:board=3x4 --count --all",
        "tour chess:board=4x4 --longest --count",
        "tour chess:board=3x3 --closed --colouring 1,1,2",
        "tour classic --closed --count",
        "tour classic --closed --longest",
        "tour c.csv --closed --cheapest --count --all",
        "tour chess:board=3x4 --judge tour.txt",
        "census hanoi:discs=3",
        "census hanoi:discs=3 --max-depth 2",
        "census pegs:board=triangle --symmetry --solutions",
        "compare hanoi:discs=2 classic:name=pascal,rows=4",
        "compare hexagon.txt two.txt",
        "compare ko hanoi",
    ] {
        require_every_edit_caught(&desk, command);
    }
}

#[test]
fn a_list_may_end_early_only_at_the_limit() {
    let desk = Desk::new();
    for (command, place) in [
        ("analyze river --only paths", "/paths/moves"),
        ("analyze river --only cuts.bridges", "/cuts/bridges/items"),
        ("analyze river --only distances", "/distances/diameter_ends"),
        ("analyze river --only paths.all", "/paths/all/items"),
        ("solve river", "/states"),
        ("solve river --all", "/all/items"),
        ("tour chess:board=3x4", "/tour"),
        ("census hanoi:discs=2", "/farthest_states"),
    ] {
        for limit in ["", "--limit 1"] {
            let mut report: Value = desk.run(&format!("{command} {limit} --json")).out.parse().unwrap();
            desk.pipe(&report.to_string(), "verify - --strict").succeeded();
            report.pointer_mut(place).unwrap().as_array_mut().unwrap().pop();
            assert_ne!(desk.pipe(&report.to_string(), "verify - --strict").code, 0, "{command} {limit}");
        }
    }
}

#[test]
fn an_argument_that_the_budget_cut_short_is_no_fault() {
    let desk = Desk::new();
    let report = desk.run("tour chess:board=5x5 --closed --budget 5 --colouring 1,1,2 --json").out;
    desk.pipe(&report, "verify - --strict").succeeded();
}

#[test]
fn the_verdict_says_how_each_answer_was_checked() {
    let desk = Desk::new();
    let report = desk
        .run("analyze classic --only cuts.vertex_connectivity,distances.girth,symmetry.twins,paths --json")
        .out;
    desk.pipe(&report, "verify - --json").says(
        r#"confirmed = ["cuts.vertex_connectivity"]; recomputed = ["distances.girth", "symmetry.twins"];
        recomputed_independently = ["distances.girth"]; unchecked = []"#,
    );
    let count = desk.run("tour chess:board=5x6 --closed --count --json").out;
    desk.pipe(&count, "verify - --budget 10").succeeded();
    desk.pipe(&count, "verify - --budget 10 --strict")
        .failed(3, &["Unchecked, because the budget ran out", "count"]);
    let undecided = desk.run("tour classic --closed --budget 5 --json").out;
    desk.pipe(&undecided, "verify - --strict --json").says("confirmed = []; recomputed = []");
    desk.pipe(&desk.run("analyze hanoi:discs=11 --only size --json").out, "verify - --memory 16M")
        .failed(3, &["memory"]);
}

#[cfg(feature = "sat")]
const PROVED: [&str; 9] = [
    "tour classic --closed",
    "tour classic --from 0 --to 1",
    "tour chess:board=5x6 --closed --symmetry half-turn --uncrossed",
    "tour chess:board=6x6 --closed --symmetry mirror",
    "analyze g.txt --only colouring",
    "analyze chess:piece=queen,board=6x6 --only colouring,placement.dominating",
    "analyze classic --only hamilton,placement",
    "analyze classic --only edge_colouring",
    "analyze chess:piece=queen,board=7x7 --only cliques",
];

#[test]
#[cfg(feature = "sat")]
fn a_proof_confirms_absence_until_it_is_damaged() {
    for command in PROVED {
        let desk = Desk::new();
        let report =
            desk.write("g.txt", GROETZSCH).run(&format!("{command} --proof p --json")).succeeded().out;
        desk.pipe(&report, "verify - --budget 1 --strict --json").says("recomputed = []");
        let files = desk.0.path().join("p").read_dir().unwrap();
        let files: Vec<_> = files.map(|file| format!("p/{}", file.unwrap().file_name().display())).collect();
        assert!(!files.is_empty(), "{command}");
        for file in files {
            let whole = desk.read(&file);
            let lines: Vec<_> = whole.lines().collect();
            let last = lines.iter().rposition(|line| !line.contains(" d ")).unwrap();
            let id = lines[last].split(' ').next().unwrap();
            for damaged in [
                lines[..last].join("\n"),
                format!("{}\n{id} 0 0\n", lines[..last].join("\n")),
                "3 0 1 2 0\n".into(),
            ] {
                desk.write(&file, damaged).pipe(&report, "verify -").failed(1, &[&file]);
            }
            desk.write(&file, whole.replace('\n', "\r\n")).pipe(&report, "verify -").succeeded();
        }
    }
}

#[test]
#[cfg(feature = "sat")]
fn a_proof_holds_only_for_its_own_question() {
    let desk = Desk::new();
    let report = desk.run("tour classic --closed --proof p --json").succeeded().out;
    desk.pipe(&report, "verify - --source classic:name=petersen,k=1")
        .failed(1, &["is not the formula of this graph"]);
    let all = r#""cuts":[["0","1","2","3","4","5","6","7","8","9"],"#;
    desk.pipe(&report.replace(r#""cuts":["#, all), "verify -").failed(1, &["a cut has no vertex, or all"]);
    desk.pipe(&report.replace("p/no-cycle", "q/no-cycle"), "verify -").failed(1, &["cannot read q/"]);
    desk.write("file", "")
        .run("tour classic --closed --proof file")
        .failed(2, &["cannot write a proof in file"]);
    desk.run("analyze classic --proof file").failed(2, &["cannot write a proof in file"]);
    require_every_edit_caught(&desk, "analyze classic --only hamilton,placement --proof p");
}

/// It needs `rate`, which `cargo install rate` gives. That reads DRAT, which is LRAT without its numbers and hints.
#[test]
#[cfg(feature = "sat")]
#[ignore = "slow"]
fn slow_an_outside_checker_accepts_the_proofs() {
    let desk = Desk::new();
    for command in PROVED {
        desk.write("g.txt", GROETZSCH).run(&format!("{command} --proof p")).succeeded();
    }
    let files = desk.0.path().join("p").read_dir().unwrap().map(|file| file.unwrap().path());
    let formulas: Vec<_> = files.filter(|path| path.extension().unwrap() == "cnf").collect();
    assert!(formulas.len() >= PROVED.len());
    for formula in formulas {
        let proof = std::fs::read_to_string(formula.with_extension("lrat")).unwrap();
        let clause = |line: &str| {
            let literals = line.split(' ').skip(1).take_while(|&word| word != "0");
            literals
                .chain(["0
"])
                .collect::<Vec<_>>()
                .join(" ")
        };
        let lemmas: String = proof.lines().filter(|line| !line.contains(" d ")).map(clause).collect();
        let mut rate = std::process::Command::new("rate");
        let output =
            rate.arg(&formula).arg(desk.write("p.drat", lemmas).0.path().join("p.drat")).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("s VERIFIED"), "{formula:?}: {output:?}");
    }
}
