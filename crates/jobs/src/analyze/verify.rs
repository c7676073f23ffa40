//! Hands a stored report to `alcuin-report`, with its graph and what its family knows.

use alcuin_report::{Budget, Finding, StoredReport, all_sections};
use alcuin_source::{Error, Pending};
use itertools::Itertools;

use super::request::Request;
use crate::findings::no_answer;
use crate::sections::{graph_for, with_what_the_family_knows};

pub(crate) fn verify(
    stored: &StoredReport,
    request: &Request,
    pending: Pending,
    budget: Budget,
) -> Result<Vec<Finding>, Error> {
    let sections = all_sections().filter(|section| stored.answers[section.name].is_object()).collect_vec();
    let only = sections.iter().map(|section| section.name).join(",").parse().map_err(|_| no_answer())?;
    let graph = graph_for(pending, sections.iter().any(|section| section.needs_graph()))?;
    let options = alcuin_report::Options { only: Some(only), ..request.for_values(budget) };
    Ok(alcuin_report::verify(stored, graph.inner(), &with_what_the_family_knows(options, &graph)))
}
