//! Checks every answer of a stored report.
//!
//! The checkers say what each witness proves, without seeing the answers. Every answer must then agree with all
//! that is proved about it, and one that claims to rest on a witness must follow from it. The rest are
//! computed again.

mod again;
mod claims;
mod finding;
mod parsing;
mod said;
mod stored;

use alcuin_graph::Graph;
use alcuin_witness::{Fact, Judge, count_sizes};
use itertools::Itertools;
use rayon::prelude::*;

use self::parsing::RawObject;
use self::said::{Said, Witnessed, answers_on};
use self::stored::Stored;
use crate::{Options, all_sections};

pub use self::finding::{Finding, Method, Standing};
pub use self::parsing::StoredReport;
pub use self::said::CUT_SHORT;
pub use self::stored::read_witness;

/// Checks a report against a graph. The options are the report's own, with the budget for computing again.
pub fn verify(stored: &StoredReport, graph: &Graph, options: &Options) -> Vec<Finding> {
    let report = &stored.answers;
    let judge = Judge::new(graph);
    let pages = all_sections().filter_map(|section| Some((section, report.get(section.name)?))).collect_vec();
    let (mut facts, mut findings) = check_witnesses(stored, graph, &judge);
    if report.get("size").is_some() {
        facts.extend(count_sizes(graph));
    }
    let answers = pages.iter().flat_map(|&(section, page)| answers_on(section, page)).collect_vec();
    let is_damaged = |said: &Said| findings.iter().any(|finding| finding.key == said.section.name);
    let witnessed = answers
        .iter()
        .map(|said| said.by_witnesses(graph, &facts, options.limit, is_damaged(said)))
        .collect_vec();

    let open = answers.iter().zip(&witnessed).filter(|(_, witnessed)| matches!(witnessed, Witnessed::Open));
    let open = open.map(|(said, _)| said).collect_vec();
    let mut recomputed = again::check(&open, &facts, graph, &judge, options).into_iter();
    for (said, witnessed) in answers.iter().zip(witnessed) {
        let standing = match witnessed {
            Witnessed::Settled(standing) => Some(standing),
            Witnessed::Open => recomputed.next(),
            Witnessed::NoAnswer => None,
        };
        findings.extend(standing.map(|standing| Finding { key: said.path.clone(), standing }));
    }
    findings
}

/// What the sound witnesses prove, and a fault for each other.
fn check_witnesses(report: &StoredReport, graph: &Graph, judge: &Judge) -> (Vec<Fact>, Vec<Finding>) {
    let check = |(section, fields): &(&str, RawObject)| {
        let stored = Stored { graph, fields };
        stored.witness().and_then(|witness| witness.check(judge)).map_err(|fault| {
            let reason = format!("the witness `{}` fails: {fault}", stored.kind());
            Finding { key: section.to_string(), standing: Standing::Fault(reason) }
        })
    };
    let checked: Vec<_> = report.witnesses.par_iter().with_max_len(1).map(check).collect();
    let (facts, faults): (Vec<_>, _) = checked.into_iter().partition_result();
    (facts.concat(), faults)
}
