//! Checking stored reports.

use std::fmt;

use alcuin_graph::words::counted;
use itertools::Itertools;
use serde_json::Value;

use crate::{Error, Graph, Graphs, Source, solve, tour};

/// What checking made of one report. It displays as the text that `alcuin verify` prints.
#[derive(Clone, Debug)]
pub struct Verdict {
    subject: String,
    findings: Vec<Finding>,
}

/// What checking made of one answer or witness.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The key, or the section if one of its witnesses is at fault.
    pub key: String,
    /// How it stands.
    pub standing: Standing,
    /// Why, unless it is confirmed.
    pub reason: String,
}

/// How an answer stands after checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It is proved.
    Confirmed,
    /// It is not proved, or only in part. Nothing speaks against it.
    Unchecked,
    /// It is wrong, or its evidence is.
    Fault,
}

/// Checks every witness in each report of a text, as [`Report::write_json`](crate::Report::write_json) writes
/// them, against the source that the report records.
///
/// `source` stands in for that recipe or file; the report's start, goals and other options still apply. A report
/// never starts a program: for one whose rules came from a program, give [`Source::from_program`].
///
/// ```
/// let report = alcuin::analyze(&alcuin::Source::new("ko").graph()?, &alcuin::Options::new())?;
/// let mut json = Vec::new();
/// report.write_json(&mut json)?;
/// assert!(alcuin::verify(json, None)?[0].holds());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(reports: impl Into<Vec<u8>>, source: Option<&Source>) -> Result<Vec<Verdict>, Error> {
    let text = alcuin_formats::Text::decode(reports.into()).map_err(Error::reading)?.content;
    let mut cursor = None;
    let verdicts = serde_json::Deserializer::from_str(&text).into_iter::<Value>().map(|report| {
        let report = report.map_err(|error| {
            Error::invalid(format!("this is not a report in JSON, as `analyze --json` writes: {error}"))
        })?;
        match report["format"].as_u64() {
            Some(1..=alcuin_report::FORMAT) => {}
            Some(newer) => {
                return Err(Error::invalid(format!(
                    "the report is in format {newer}, which needs a newer Alcuin"
                )));
            }
            None => return Err(Error::invalid("this JSON has no `format`, so it is not a report")),
        }
        if report.get("isomorphic").is_some() {
            return comparison(&report, source);
        }
        if report.get("layers").is_some() {
            let standing = alcuin_report::Standing::Unchecked(
                "a census is a complete search, with no short proof".into(),
            );
            let subject = report["source"]["name"].as_str().unwrap_or("").into();
            return Ok(Verdict {
                subject,
                findings: vec![finding(alcuin_report::Finding { key: "layers".into(), standing })],
            });
        }
        let is_solution = report.get("solvable").is_some();
        let is_of_group = report.get("group").is_some()
            && crate::sections().all(|(name, _)| name == "group" || report.get(name).is_none());
        let graph = graph_of(&report["source"], source, is_solution || is_of_group, &mut cursor)?;
        let findings = match report.get("exists").or(report.get("valid")) {
            _ if is_solution => solve::verify(&report, &graph)?,
            Some(_) => alcuin_report::tour::verify(
                &report,
                &graph.0.graph,
                tour::ends(&graph),
                tour::is_flat(&graph),
            ),
            None => alcuin_report::verify(&report, &graph.0.graph),
        };
        let findings = findings.into_iter().map(finding).collect_vec();
        if findings.is_empty() {
            return Err(Error::invalid("the report has no answer to check"));
        }
        Ok(Verdict { subject: graph.label(), findings })
    });
    let verdicts: Vec<_> = verdicts.try_collect()?;
    if verdicts.is_empty() { Err(Error::invalid("there is no report in it")) } else { Ok(verdicts) }
}

fn comparison(report: &Value, stand_in: Option<&Source>) -> Result<Verdict, Error> {
    // A stand-in is for whichever of the two cannot be opened again, or else for the first.
    let is_lost = |record: &Value| record["name"] == "-" || record["in_memory"] == true;
    let records = ["first", "second"].map(|key| &report["source"][key]);
    let replaced = records.into_iter().position(is_lost).unwrap_or(0);
    let [first, second] = [0, 1]
        .map(|index| graph_of(records[index], stand_in.filter(|_| index == replaced), false, &mut None));
    let (first, second) = (first?, second?);
    let standing = alcuin_report::verify_comparison(report, [&first.0.graph, &second.0.graph]);
    let findings = vec![finding(alcuin_report::Finding { key: "isomorphic".into(), standing })];
    Ok(Verdict { subject: format!("{} and {}", first.label(), second.label()), findings })
}

/// An opened source, and how many of its graphs have been taken. Reports on a stream of graphs share one pass.
struct Cursor {
    record: Value,
    graphs: Graphs,
    taken: usize,
}

fn graph_of(
    record: &Value,
    stand_in: Option<&Source>,
    rules_suffice: bool,
    cursor: &mut Option<Cursor>,
) -> Result<Graph, Error> {
    let mut record = record.clone();
    let index = record
        .as_object_mut()
        .and_then(|fields| fields.shift_remove("index"))
        .and_then(|index| index.as_u64());
    let index = index.unwrap_or(1).max(1) as usize;
    let open = match cursor.take().filter(|open| open.record == record && open.taken < index) {
        Some(open) => open,
        None => Cursor {
            graphs: Source::recorded(&record, stand_in)?.unbuilt_if(rules_suffice).graphs()?,
            record,
            taken: 0,
        },
    };
    let open = cursor.insert(open);
    let graph = open.graphs.nth(index - 1 - std::mem::replace(&mut open.taken, index));
    graph.unwrap_or_else(|| {
        Err(Error::invalid(format!("the report is about graph {index}, and the source has fewer")))
    })
}

fn finding(found: alcuin_report::Finding) -> Finding {
    let (standing, reason) = match found.standing {
        alcuin_report::Standing::Confirmed => (Standing::Confirmed, String::new()),
        alcuin_report::Standing::Unchecked(reason) => (Standing::Unchecked, reason),
        alcuin_report::Standing::Fault(reason) => (Standing::Fault, reason),
    };
    Finding { key: found.key, standing, reason }
}

impl Verdict {
    /// Whether no fault was found.
    pub fn holds(&self) -> bool {
        self.with(Standing::Fault).next().is_none()
    }

    /// A finding for each answer, and one for each witness that fails.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    fn with(&self, standing: Standing) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.standing == standing)
    }

    /// Writes the verdict as one line of JSON.
    pub fn write_json(&self, mut out: impl std::io::Write) -> std::io::Result<()> {
        let explained = |standing| {
            self.with(standing)
                .map(|finding| serde_json::json!({ "key": finding.key, "reason": finding.reason }))
                .collect::<Value>()
        };
        let verdict = serde_json::json!({
            "format": alcuin_report::FORMAT,
            "source": { "name": self.subject },
            "holds": self.holds(),
            "confirmed": self.with(Standing::Confirmed).map(|finding| finding.key.as_str()).collect::<Value>(),
            "unchecked": explained(Standing::Unchecked),
            "faults": explained(Standing::Fault),
        });
        writeln!(out, "{verdict}")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [confirmed, unchecked, faults] = [Standing::Confirmed, Standing::Unchecked, Standing::Fault]
            .map(|standing| self.with(standing).count());
        let faults = if faults == 0 { "no fault".into() } else { counted(faults, "fault") };
        writeln!(
            out,
            "{}: {faults}; {} confirmed, {unchecked} not",
            self.subject,
            counted(confirmed, "answer")
        )?;
        for fault in self.with(Standing::Fault) {
            writeln!(out, "  FAULT in {}: {}", fault.key, alcuin_graph::escape::terminal(&fault.reason))?;
        }
        for reason in self.with(Standing::Unchecked).map(|finding| &finding.reason).unique() {
            writeln!(out, "  Not confirmed, because {reason}:")?;
            let keys = self
                .with(Standing::Unchecked)
                .filter(|finding| finding.reason == *reason)
                .map(|finding| &finding.key);
            (&keys.chunks(4))
                .into_iter()
                .try_for_each(|mut line| writeln!(out, "    {}", line.join(", ")))?;
        }
        Ok(())
    }
}
