//! Tells when a table without a header is no edge list, although it could be read as one.

use alcuin_graph::Setting;
use foldhash::HashSet;
use itertools::Itertools;

use super::adjacency;
use super::records::{Record, Table, is_numeric};
use crate::error::{Fault, Result};
use crate::metis;

/// Cytoscape's usual kinds of link.
const LINKS: [&str; 9] = ["pp", "pd", "pr", "rc", "cr", "gl", "pm", "mp", "interacts with"];

/// Refuses a table whose `rows`, the first below any title, show another format.
pub(super) fn require_edge_list(table: &Table, rows: &[&Record]) -> Result<()> {
    let is_ragged = !rows.iter().map(|row| row.fields.len()).all_equal();
    let (format, name, sign) = if is_ragged && is_whole_numbers(rows) && metis::has_header(table.body) {
        ("METIS", "metis", "the first line counts the others, which differ in length")
    } else if is_sif(rows) {
        ("SIF", "sif", "the second field of each line is a kind of link")
    } else if is_adjacency_list(table, rows, is_ragged) {
        ("an adjacency list", "adjlist", "each vertex has one line, with its neighbours")
    } else {
        return Ok(());
    };
    let widest = rows.iter().rev().max_by_key(|row| row.fields.len()).map_or("", |row| row.line);
    let [theirs, ours] = [name, "edges"].map(|name| Setting::Format.with(name));
    Err(Fault::at(
        widest,
        format!("this looks like {format} rather than an edge list: {sign}; say {theirs} or {ours}"),
    ))
}

fn is_whole_numbers(rows: &[&Record]) -> bool {
    rows.iter().flat_map(|row| &row.fields).all(|field| field.at.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The second fields are a few words that name no vertex, and what follows them does.
fn is_sif(rows: &[&Record]) -> bool {
    let links = rows.iter().filter(|row| row.fields.len() > 1).collect_vec();
    if links.is_empty() || links.iter().any(|row| row.fields.len() < 3 || row.fields[2].at.starts_with('{')) {
        return false;
    }
    let kinds: HashSet<&str> = links.iter().map(|row| &*row.fields[1].value).collect();
    let sources: HashSet<&str> = rows.iter().map(|row| &*row.fields[0].value).collect();
    let targets: HashSet<&str> =
        links.iter().flat_map(|row| &row.fields[2..]).map(|field| &*field.value).collect();
    let are_words =
        kinds.iter().all(|kind| !is_numeric(kind) && !sources.contains(kind) && !targets.contains(kind));
    let are_few = 2 * kinds.len() <= links.len() && !sources.is_disjoint(&targets);
    are_words && (are_few || kinds.iter().all(|kind| LINKS.contains(kind)))
}

/// No vertex has two lines, and the fields that would be costs or more are vertices too.
fn is_adjacency_list(table: &Table, rows: &[&Record], is_ragged: bool) -> bool {
    let widest = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    if rows.len() < 2 || !rows.iter().map(|row| &row.fields[0].value).all_unique() {
        return false;
    }
    if rows.iter().all(|row| row.fields.iter().take(2).any(|field| field.at.ends_with(':'))) {
        return true;
    }
    if widest < 3 || (widest == 3 && !is_ragged) {
        return false;
    }
    let Some(lists) = lists(table) else { return false };
    let heads: HashSet<&String> = lists.iter().map(|list| &list[0]).collect();
    let arcs = || lists.iter().flat_map(|list| list[1..].iter().map(|name| (&list[0], name)));
    if !is_ragged {
        let all: HashSet<_> = arcs().collect();
        return arcs().all(|(tail, head)| all.contains(&(head, tail)));
    }
    if widest == 3 {
        return arcs().all(|(_, head)| heads.contains(head));
    }
    // Rows of so many different lengths are no edges with a missing cost or time.
    let lengths = lists.iter().map(Vec::len).filter(|&length| length > 1).unique().count();
    let later = lists.iter().flat_map(|list| list.iter().skip(2)).collect_vec();
    lengths > 2 || 2 * later.iter().filter(|name| heads.contains(**name)).count() >= later.len()
}

/// The names on each line of the whole table, unless two lines begin alike.
fn lists(table: &Table) -> Option<Vec<Vec<String>>> {
    let mut records = table.records();
    let mut record = Record::default();
    let mut lists = Vec::new();
    let mut firsts = HashSet::default();
    while records.read(&mut record).ok()? {
        let names = adjacency::names(&record).map(String::from).collect_vec();
        if let Some(first) = names.first().filter(|_| !record.is_marked()) {
            if !firsts.insert(first.clone()) {
                return None;
            }
            lists.push(names);
        }
    }
    Some(lists)
}
