//! Chooses the separator under which most rows make sense.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Table;
use super::columns::Columns;
use super::records::{Record, is_numeric};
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
    // On a tie the earlier wins: a tab or a semicolon is seldom part of a name or a number.
    let candidates = [b'\t', b';', b',', b' '].map(|separator| {
        let table = Table { text, body, separator };
        let sample = table.sample();
        (merit(&sample, separator), table, sample)
    });
    let tied = candidates.iter().max_set_by_key(|candidate| candidate.0);
    match tied[..] {
        [(merit, comma, by_comma), (_, space, by_space)]
            if comma.separator == b',' && merit.1 > 0 && !merit.0 && format != Format::Csv =>
        {
            // `1,2 3,4` is either. The right reading is the one in which names come up again.
            let (table, name) = if distinct_names(by_comma) < distinct_names(by_space) {
                (comma, "commas")
            } else {
                (space, "spaces")
            };
            if distinct_names(by_comma) == distinct_names(by_space) || table.separator == b',' {
                draft.warnings.push(format!("the fields could be parted by commas or by spaces, and {name} were taken; --separator settles it"));
            }
            *table
        }
        _ => tied
            .iter()
            .min_by_key(|candidate| Reverse(candidate.1.separator == usual(format) && candidate.0.2 == 0))
            .map_or(candidates[3].1, |best| best.1),
    }
}

fn usual(format: Format) -> u8 {
    match format {
        Format::Csv => b',',
        Format::Tsv => b'\t',
        _ => b' ',
    }
}

/// Whether a header shows, how many rows are edges or rows of a matrix, and how many are split at all.
fn merit(sample: &[Record], separator: u8) -> (bool, usize, usize) {
    let stray = |value: &str| value.ends_with([',', ';']) || value.starts_with([',', ';']);
    let clean = |record: &&Record| separator != b' ' || !record.fields.iter().any(|field| stray(field.at));
    let rows = || sample.iter().filter(clean).filter(|record| !record.line.trim_start().starts_with("# "));
    let has_header = sample.iter().filter(clean).any(|record| Columns::named_by(record).is_some());
    let numbers = |record: &Record| {
        record.fields.len() > 1
            && record.fields[1..].iter().all(|field| field.is_blank() || is_numeric(&field.value))
    };
    (
        has_header,
        rows().filter(|record| record.is_edge_shaped() || numbers(record)).count(),
        rows().filter(|record| record.fields.len() > 1).count(),
    )
}

fn distinct_names(sample: &[Record]) -> usize {
    sample.iter().flat_map(|record| record.fields.iter().take(2)).map(|field| &field.value).unique().count()
}
