//! A stream of small graphs, beside nauty's filters.

use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::comparison::{Case, Comparison, Target};
use super::measure::{Bench, Measured};
use super::peers::debian;
use crate::project::output;

const TURNS: usize = 6;
const FILE: &str = "connected-9.g6";
const TALLY: &[&str] = &["analyze", FILE, "--count-by", "distances.diameter,distances.girth", "--json"];
const PLANAR: &[&str] = &["export", FILE, "--where", "planarity.planar = true", "-o", "-", "--as", "g6"];
const FORMS: &[&str] = &["analyze", FILE, "--only", "canonical.form", "--csv", "-"];

pub const CASES: &[Case] = &[
    ("stream: tally by diameter and girth", |bench| {
        let ours = on_threads(bench, TALLY, "1", "alcuin.out")?;
        let theirs = nauty(bench, "countg", &["-1", "--Zg", FILE])?;
        ensure!(
            rows_as_countg_has_them(&ours.report()?) == sorted_lines(&theirs.text()?),
            "the tallies differ"
        );
        Ok(Comparison { ours, peer: "countg", theirs, targets: vec![Target::Faster(1.0)] })
    }),
    ("stream: keep the planar graphs", |bench| {
        let ours = on_threads(bench, PLANAR, "1", "alcuin.out")?;
        let theirs = nauty(bench, "planarg", &[FILE])?;
        ensure!(ours.text()? == theirs.text()?, "the graphs differ");
        Ok(Comparison { ours, peer: "planarg", theirs, targets: vec![Target::Faster(2.0)] })
    }),
    ("stream: canonical forms", |bench| {
        let ours = on_threads(bench, FORMS, "1", "alcuin.out")?;
        let theirs = nauty(bench, "labelg", &[FILE])?;
        // Each has forms of its own, so nauty must take ours to its own for the same graphs.
        let forms: String =
            ours.text()?.lines().skip(1).map(|form| format!("{}\n", form.trim_matches('"'))).collect();
        let path = bench.folder.join("forms.g6");
        std::fs::write(&path, forms)?;
        let again = output(debian("nauty-labelg", "nauty")?.arg("-q").arg(path))?;
        ensure!(again == theirs.text()?, "the forms are not those of the same graphs");
        Ok(Comparison { ours, peer: "labelg", theirs, targets: vec![Target::NoSlowerThan(2.0)] })
    }),
    ("stream on two threads: tally", |bench| on_two_threads(bench, TALLY)),
    ("stream on two threads: planar graphs", |bench| on_two_threads(bench, PLANAR)),
    ("stream on two threads: canonical forms", |bench| on_two_threads(bench, FORMS)),
];

fn on_threads(bench: &Bench, arguments: &[&str], threads: &str, printed: &str) -> Result<Measured> {
    bench.file(FILE, || output(debian("nauty-geng", "nauty")?.args(["-qc", "9"])))?;
    bench.time(Command::new(&bench.binary.0).args(arguments).args(["--threads", threads]), printed)
}

fn nauty(bench: &Bench, program: &str, arguments: &[&str]) -> Result<Measured> {
    bench.time(debian(&format!("nauty-{program}"), "nauty")?.arg("-q").args(arguments), "peer.out")
}

/// The runs are short beside the machine's drift, so the two sides take turns.
fn on_two_threads(bench: &Bench, arguments: &[&str]) -> Result<Comparison> {
    let two = || on_threads(bench, arguments, "2", "alcuin.out");
    let one = || on_threads(bench, arguments, "1", "peer.out");
    let (mut ours, mut theirs) = (two()?, one()?);
    for _ in 1..TURNS {
        ours.seconds = ours.seconds.min(two()?.seconds);
        theirs.seconds = theirs.seconds.min(one()?.seconds);
    }
    ensure!(ours.text()? == theirs.text()?, "the output depends on the threads");
    Ok(Comparison { ours, peer: "one thread", theirs, targets: vec![Target::Faster(1.7)] })
}

/// It gives a tree the girth 0.
fn rows_as_countg_has_them(tally: &Value) -> Vec<String> {
    let rows = tally["counts"].as_array().into_iter().flatten();
    let text: String =
        rows.map(|row| format!("{} {} {}\n", row[0], row[1].as_u64().unwrap_or(0), row[2])).collect();
    sorted_lines(&text)
}

fn sorted_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    lines.sort();
    lines
}
