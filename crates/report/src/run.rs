//! Runs the sections.

use std::time::Instant;

use alcuin_graph::Setting::Only;
use alcuin_graph::{Graph, Wording};
use rayon::prelude::*;

use crate::context::Context;
use crate::options::LARGE_GRAPH;
use crate::page::{Clock, Page};
use crate::refusal::Refusal;
use crate::sections::answer;
use crate::sheet::Sheet;
use crate::{Answer, Basis, Budget, Options, Section, all_sections};

/// The answers about one graph.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) pages: Vec<Page>,
    pub(crate) wording: Wording,
}

/// Answers what the options ask.
pub fn analyze(graph: &Graph, options: &Options) -> Result<Report, Refusal> {
    let context = Context::new(graph);
    let deadline = match options.budget {
        Budget::Time(limit) => Instant::now().checked_add(limit),
        _ => None,
    };
    let sections: Vec<_> =
        all_sections().filter(|section| section.keys.iter().any(|key| options.wants(section, key))).collect();
    let fill = |section| fill(section, &context, options, Clock { deadline, ..Clock::default() });
    // For a tiny graph, handing a section to another thread costs more than doing it.
    let mut pages: Vec<Page> = match graph.vertex_count() {
        ..20 => sections.into_iter().map(fill).collect(),
        _ => sections.into_par_iter().with_max_len(1).map(fill).collect(),
    };
    if deadline.is_some() {
        share_the_time(&mut pages, &context, options, deadline);
    }
    if let Some(failure) = pages.iter().find_map(|page| page.failure.clone()) {
        return Err(failure);
    }
    match pages.iter().find_map(|page| page.refusal.clone()) {
        Some(refusal) if options.only.is_some() => Err(refusal),
        _ => Ok(Report { pages, wording: options.wording }),
    }
}

fn fill<'a>(section: &'static Section, context: &'a Context<'a>, options: &'a Options, clock: Clock) -> Page {
    let mut sheet = Sheet::new(section, context, options, clock);
    let is_large = context.graph.vertex_count() + context.graph.arcs().items().len() > LARGE_GRAPH;
    if is_large && options.only.is_none() && options.budget == Budget::Usual && !section.is_quick {
        for key in sheet.keys() {
            sheet.undecided(
                key,
                "",
                format!("the graph is too large to do this unasked; try {}", Only.with(section.name)),
            );
        }
    } else {
        answer(section, &mut sheet);
    }
    sheet.finish()
}

/// Runs again, one after another, the sections that a small budget left undecided.
fn share_the_time<'a>(
    pages: &mut [Page],
    context: &'a Context<'a>,
    options: &'a Options,
    deadline: Option<Instant>,
) {
    let hard_keys = |page: &Page| -> Vec<&'static str> {
        let is_open = |key: &&str| {
            page.answers.iter().any(|answer| answer.key.name == *key && answer.basis == Basis::Undecided)
        };
        page.costly.iter().filter(|(_, served)| served.iter().any(is_open)).map(|(key, _)| *key).collect()
    };
    let mut shares = pages.iter().map(|page| hard_keys(page).len() as u32).sum();
    for page in pages {
        let hard_keys = hard_keys(page);
        let own = hard_keys.len() as u32;
        if own > 0 && deadline.is_some_and(|deadline| Instant::now() < deadline) {
            let again = fill(page.section, context, options, Clock { deadline, hard_keys, shares });
            let open =
                |page: &Page| page.answers.iter().filter(|answer| answer.basis == Basis::Undecided).count();
            if open(&again) <= open(page) {
                *page = again;
            }
        }
        shares -= own;
    }
}

impl Report {
    /// Every answer, with the name of its section.
    pub fn answers(&self) -> impl Iterator<Item = (&'static str, &Answer)> {
        self.pages.iter().flat_map(|page| page.answers.iter().map(|answer| (page.section.name, answer)))
    }
}
