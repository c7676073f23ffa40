//! Finds an edge list's header, and what its columns hold.

use super::records::{Record, is_numeric};
use crate::ReadOptions;

/// Words such as `start`, `sink`, `u` and `v` are missing on purpose: they are as often the names of vertices.
const TAILS: [&str; 11] = [
    "source",
    "from",
    "src",
    "sourceid",
    "fromid",
    "fromnode",
    "fromnodeid",
    "node1",
    "vertex1",
    "id1",
    "origin",
];
const HEADS: [&str; 13] = [
    "target",
    "to",
    "dst",
    "dest",
    "tgt",
    "targetid",
    "toid",
    "tonode",
    "tonodeid",
    "node2",
    "vertex2",
    "id2",
    "destination",
];
const COSTS: [&str; 5] = ["cost", "weight", "distance", "length", "value"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) cost: Option<usize>,
    pub(super) label: Option<usize>,
    /// Gephi's column that says `Directed` or `Undirected`.
    pub(super) kind: Option<usize>,
    /// How many columns the header names, if there is one.
    pub(super) named: Option<usize>,
}

/// Where the edges begin, and how to read them.
pub(super) struct Layout {
    pub(super) columns: Columns,
    /// The number of records above the edges, the header among them.
    pub(super) skip: usize,
    /// Which of those is the header.
    pub(super) header: Option<usize>,
    /// A column after the names that has neither a known title nor numbers.
    pub(super) unread: Option<String>,
}

fn titles(record: &Record) -> Vec<String> {
    let fold = |title: &str| {
        title
            .split(['(', '['])
            .next()
            .unwrap_or("")
            .to_lowercase()
            .replace(|symbol: char| !symbol.is_alphanumeric(), "")
    };
    let mut titles: Vec<_> = record.fields.iter().map(|field| fold(&field.value)).collect();
    if record.is_marked() && titles.first().is_some_and(String::is_empty) {
        titles.remove(0);
    }
    titles
}

impl Columns {
    const PLAIN: Self = Self { ends: [0, 1], cost: Some(2), label: None, kind: None, named: None };

    /// The columns, if a record names at least those of the two ends.
    pub(super) fn named_by(record: &Record) -> Option<Self> {
        let titles = (record.fields.len() < 1000).then(|| titles(record))?;
        let find =
            |words: &[&str]| words.iter().find_map(|word| titles.iter().position(|title| title == word));
        let ends = [find(&TAILS)?, find(&HEADS)?];
        // A sentence can hold `from` and `to` as well, but not side by side.
        let is_prose =
            record.line.split_whitespace().count() == record.fields.len() && ends[0].abs_diff(ends[1]) > 1;
        let is_prose = is_prose || (record.is_marked() && ends != [0, 1]);
        (!is_prose).then(|| Self::with_ends(ends, &titles))
    }

    fn with_ends(ends: [usize; 2], titles: &[String]) -> Self {
        let find = |words: &[&str]| {
            words.iter().find_map(|word| {
                (0..titles.len()).find(|column| titles[*column] == *word && !ends.contains(column))
            })
        };
        Self {
            ends,
            cost: find(&COSTS),
            label: find(&["label"]),
            kind: find(&["type"]),
            named: Some(titles.len()),
        }
    }
}

pub(super) fn layout(sample: &[Record], options: &ReadOptions) -> Layout {
    let rows: Vec<_> = (0..sample.len()).filter(|&index| !sample[index].fields.is_empty()).collect();
    let data: Vec<_> = rows.iter().copied().filter(|&index| !sample[index].is_marked()).collect();
    let below_title = title_end(sample, &data);
    let first = data.iter().copied().find(|&index| index >= below_title);

    let named = rows.iter().take(60).find_map(|&index| {
        let columns = Columns::named_by(&sample[index])?;
        // Below rows that read as edges, two such words are an edge too.
        let above = data.iter().take_while(|&&row| row < index).map(|&row| &sample[row]);
        let is_edge =
            |record: &Record| record.is_edge_shaped() && record.fields.len() == sample[index].fields.len();
        let follows_edges = above.last().is_some_and(is_edge) && !sample[index - 1].fields.is_empty();
        (!follows_edges || columns.cost.or(columns.label).is_some()).then_some((index, columns))
    });
    let unnamed = || {
        let first = first.filter(|&first| {
            options.header == Some(true) || heads_numbers(&sample[first], &sample[first + 1..])
        })?;
        Some((first, Columns::with_ends([0, 1], &titles(&sample[first]))))
    };
    let Some((header, mut columns)) = named.or_else(unnamed).filter(|_| options.header != Some(false)) else {
        return Layout { columns: Columns::PLAIN, skip: below_title, header: None, unread: None };
    };

    // The third column is a cost whatever it is called, unless it is known to be something else.
    let mut unread = None;
    let third_title = titles(&sample[header]).get(2).cloned();
    if columns.cost.is_none()
        && !columns.ends.contains(&2)
        && ![columns.label, columns.kind].contains(&Some(2))
    {
        let mut values = sample[header + 1..]
            .iter()
            .filter(|record| !record.is_marked())
            .filter_map(|record| record.fields.get(2));
        match third_title {
            None => columns.cost = Some(2),
            Some(title) if title == "id" => {}
            Some(_) if values.any(|field| is_numeric(&field.value) || field.at.starts_with('{')) => {
                columns.cost = Some(2)
            }
            Some(title) => unread = Some(title),
        }
    }
    if sample[header].is_marked() || columns.named == Some(2) {
        columns.named = None;
    }
    Layout { columns, skip: header + 1, header: Some(header), unread }
}

/// A title is a few rows at the top, not all like edges, with a blank row below them and edges after that.
pub(super) fn title_end(sample: &[Record], data: &[usize]) -> usize {
    let Some(&first) = data.first() else { return 0 };
    let length = sample[first..].iter().take_while(|record| !record.fields.is_empty()).count();
    let (block, below) = sample[first..].split_at(length);
    let is_title = length <= 8 && below.iter().any(Record::is_edge_shaped) && !block[0].is_edge_shaped();
    if is_title && block.iter().filter(|record| record.is_edge_shaped()).count() * 2 <= length {
        first + length
    } else {
        0
    }
}

/// Whether a row has words where all the rows below it have numbers.
fn heads_numbers(row: &Record, below: &[Record]) -> bool {
    let below: Vec<_> =
        below.iter().filter(|record| record.fields.len() > 1 && !record.is_marked()).collect();
    let heads = |column: usize| {
        let is_word =
            row.fields.get(column).is_some_and(|field| field.value.starts_with(char::is_alphabetic));
        is_word
            && below
                .iter()
                .all(|record| record.fields.get(column).is_some_and(|field| is_numeric(&field.value)))
    };
    let recurs = below.iter().any(|record| {
        record.fields[..2].iter().any(|field| row.fields.iter().take(2).any(|own| own.value == field.value))
    });
    !below.is_empty() && !recurs && (heads(2) || (heads(0) && heads(1) && below.len() > 1))
}
