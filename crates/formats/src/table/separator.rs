//! Chooses the separator under which most rows make sense.

use alcuin_graph::Setting::Separator;
use itertools::Itertools;

use super::columns::Columns;
use super::records::{Record, Table, is_numeric};
use crate::Format;
use crate::draft::Draft;

pub(super) fn choose<'t>(text: &'t str, format: Format, draft: &mut Draft) -> Table<'t> {
    let (first_line, after) = text.trim_start().split_once('\n').unwrap_or((text, ""));
    let (declared, body) = match first_line.trim_matches([' ', '"']).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] if b",;|\t".contains(separator) => {
            (Some(*separator), after)
        }
        _ => (None, text),
    };
    if let Some(separator) = draft.options.separator.or(declared) {
        return Table { text, body, separator };
    }
    let mut candidates = Vec::from([b'\t', b';', b',', b' '].map(|separator| {
        let table = Table { text, body, separator };
        let sample = table.sample();
        (Merit::of(&sample, separator), table, sample)
    }));
    // In a spreadsheet's file a space is part of a name, unless nothing else makes edges of the rows.
    let fits = |candidate: &(Merit, _, _)| {
        candidate.0.edges > 0 && candidate.0.has_header >= candidates[3].0.has_header
    };
    if matches!(format, Format::Csv | Format::Tsv) && candidates[..3].iter().any(fits) {
        candidates.pop();
    }
    match candidates.iter().max_set_by_key(|candidate| candidate.0)[..] {
        [(merit, commas, by_commas), (_, spaces, by_spaces)]
            if commas.separator == b',' && merit.edges > 0 =>
        {
            // `1,2 3,4` is either. In the right reading, names come up in both columns.
            let [by_commas, by_spaces] = [by_commas, by_spaces].map(|sample| shared_names(sample));
            let (table, name) = if by_commas > by_spaces { (commas, "commas") } else { (spaces, "spaces") };
            if (by_commas == 0) == (by_spaces == 0) {
                let doubt =
                    format!("the fields could be parted by commas or by spaces, and {name} were taken");
                draft.warnings.push(format!("{doubt}; {Separator} settles it"));
            }
            *table
        }
        // On any other tie the earlier wins: a tab or a semicolon is seldom part of a name or a number.
        [(merit, table, _), ..] if merit.split > 0 => *table,
        _ => Table { text, body, separator: if format == Format::Csv { b',' } else { b' ' } },
    }
}

/// How well a separator fits. Earlier fields weigh more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Whether a header shows that is neither a comment nor split by mere spaces.
    has_firm_header: bool,
    has_header: bool,
    /// The rows that are edges or rows of a matrix.
    edges: usize,
    /// The rows that are split at all.
    split: usize,
}

impl Merit {
    fn of(sample: &[Record], separator: u8) -> Self {
        let stray = |value: &str| value.ends_with([',', ';']) || value.starts_with([',', ';']);
        let clean = || {
            sample
                .iter()
                .filter(|record| separator != b' ' || !record.fields.iter().any(|field| stray(field.at)))
        };
        let rows = || {
            clean().filter(|record| record.fields.len() > 1 && !record.line.trim_start().starts_with("# "))
        };
        let header = clean().find(|record| Columns::named_by(record).is_some());
        let numbers = |record: &Record| {
            record.fields[1..].iter().all(|field| field.is_blank() || is_numeric(&field.value))
        };
        Self {
            has_firm_header: separator != b' ' && header.is_some_and(|header| !header.is_marked()),
            has_header: header.is_some(),
            edges: rows().filter(|record| record.is_edge_shaped() || numbers(record)).count(),
            split: rows().count(),
        }
    }
}

fn shared_names(sample: &[Record]) -> usize {
    let column =
        |index: usize| sample.iter().filter_map(move |record| Some(&record.fields.get(index)?.value));
    column(0).filter(|tail| column(1).contains(tail)).count()
}
