//! The report for people: the main answers first, then a table for each section.

use std::fmt::{self, Write};

use alcuin_graph::words::counted;
use alcuin_graph::{Graph, Wording};
use itertools::Itertools;

use crate::Report;
use crate::page::Page;
use crate::phrases::Names;

const WIDTH: usize = 100;
const LABEL_WIDTH: usize = 24;

impl Report {
    /// Writes the report about `graph` under a title.
    pub fn write_text(&self, graph: &Graph, title: &str, out: &mut impl Write) -> fmt::Result {
        writeln!(out, "{title}")?;
        if self.pages.iter().any(|page| page.section.needs_graph()) {
            write_wrapped(out, "", &introduction(graph))?;
        }
        let (first, others): (Vec<&Page>, Vec<&Page>) =
            self.pages.iter().partition(|page| page.section.is_about_solving);
        for pages in [&first, &others].into_iter().filter(|_| self.pages.len() > 1) {
            let sentence = pages.iter().flat_map(|page| &page.headlines).join("; ");
            if let Some(initial) = sentence.get(..1) {
                write_wrapped(out, "", &format!("{}{}.", initial.to_uppercase(), &sentence[1..]))?;
            }
        }
        let is_skipped = |page: &&Page| {
            page.answers.iter().all(|answer| answer.reason.is_some() || answer.text.is_empty())
        };
        first
            .into_iter()
            .chain(others)
            .sorted_by_key(is_skipped)
            .try_for_each(|page| write_page(out, page, self.wording))
    }
}

fn introduction(graph: &Graph) -> String {
    let edges = counted(graph.edge_count(), if graph.is_directed() { "arc" } else { "edge" });
    let start = graph.start().map(|start| format!("; start {}", Names(graph).one(start)));
    let goals = graph.goals().map(|goals| match goals {
        [] => "; no goal among them".into(),
        [only] => format!("; goal {}", Names(graph).one(*only)),
        _ => format!("; {}", counted(goals.len(), "goal")),
    });
    format!(
        "{} and {edges}{}{}.",
        counted(graph.vertex_count(), "vertex"),
        start.unwrap_or_default(),
        goals.unwrap_or_default()
    )
}

fn write_page(out: &mut impl Write, page: &Page, wording: Wording) -> fmt::Result {
    writeln!(out, "\n{}", page.section.title)?;
    let shown = page.answers.iter().filter(|answer| !answer.text.is_empty()).collect_vec();
    // Keys that are skipped for one reason share a line.
    for group in shown.chunk_by(|a, b| a.reason.is_some() && a.text == b.text) {
        if group.len() > 1 {
            let labels = group.iter().map(|answer| wording.reword(answer.key.label.trim())).join(", ");
            let subject = if group.len() == shown.len() { String::new() } else { format!("{labels}: ") };
            write_wrapped(out, "  ", &format!("{subject}{}", group[0].text))?;
            continue;
        }
        for (index, line) in group[0].text.lines().enumerate() {
            let label = if index == 0 { wording.reword(group[0].key.label) } else { String::new() };
            let margin = if line.is_empty() { String::new() } else { format!("  {label:LABEL_WIDTH$}") };
            write_wrapped(out, &margin, line)?;
        }
    }
    page.remarks.iter().try_for_each(|remark| write_wrapped(out, "  ", remark))
}

/// Breaks a line after a comma or an arrow if it can, since names may hold spaces.
pub fn write_wrapped(out: &mut impl Write, margin: &str, mut text: &str) -> fmt::Result {
    let indent = margin.chars().count();
    out.write_str(margin)?;
    while let Some((limit, _)) = text.char_indices().nth(WIDTH - indent) {
        let after = |gap: &str| text[..limit].rfind(gap).map(|start| start + gap.len());
        let between_items =
            [", ", "→ ", "; ", ": "].into_iter().filter_map(after).max().filter(|&end| end > limit / 2);
        let between_sets = after("}, ").filter(|&end| end > limit / 2);
        let Some(end) = between_sets.or(between_items).or(after(" ")) else { break };
        write!(out, "{}\n{:indent$}", text[..end].trim_end(), "")?;
        text = &text[end..];
    }
    writeln!(out, "{text}")
}
