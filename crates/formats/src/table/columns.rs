//! Finds an edge list's header, and what its columns hold.

use itertools::Itertools;

use super::records::{Field, Record, is_numeric};
use crate::loading::ReadOptions;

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
    /// 1 if the rows begin with their numbers, as R and pandas write them, and otherwise 0.
    pub(super) first: usize,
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
    /// Each column that has a title and no meaning, with that title.
    pub(super) others: Vec<(usize, String)>,
    /// Whether the first release took the row numbers for names or costs.
    pub(super) is_corrected: bool,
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
    const PLAIN: Self = Self { first: 0, ends: [0, 1], cost: Some(2), label: None, kind: None, named: None };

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

    fn is_taken(&self, column: usize) -> bool {
        self.ends.contains(&column) || [self.cost, self.label, self.kind].contains(&Some(column))
    }

    fn with_ends(ends: [usize; 2], titles: &[String]) -> Self {
        let find = |words: &[&str]| {
            words.iter().find_map(|word| {
                (0..titles.len()).find(|column| titles[*column] == *word && !ends.contains(column))
            })
        };
        Self {
            first: 0,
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
        let first = first?;
        let (row, below) = (&sample[first], &sample[first + 1..]);
        let is_header =
            options.header == Some(true) || numbering(row, below).is_some() || heads_numbers(row, below);
        is_header.then(|| (first, Columns::with_ends([0, 1], &titles(row))))
    };
    match named.or_else(unnamed).filter(|_| options.header != Some(false)) {
        Some((header, columns)) => with_header(sample, header, columns),
        None => {
            let columns = Columns::PLAIN;
            Layout {
                columns,
                skip: below_title,
                header: None,
                unread: None,
                others: Vec::new(),
                is_corrected: false,
            }
        }
    }
}

/// `columns` is what the header says if the rows are not numbered.
fn with_header(sample: &[Record], header: usize, mut columns: Columns) -> Layout {
    let (row, below) = (&sample[header], &sample[header + 1..]);
    let mut written = row.fields.iter().map(|field| field.value.to_string()).collect_vec();
    let mut titles = titles(row);
    let ends_if_unnumbered = columns.ends;
    if let Some(numbering) = numbering(row, below) {
        let shift = usize::from(numbering == Numbering::Untitled);
        let ends = Columns::named_by(row).map_or([1, 2], |named| named.ends.map(|end| end + shift));
        if numbering == Numbering::Untitled {
            titles.insert(0, String::new());
            written.insert(0, String::new());
        }
        columns = Columns { first: 1, ..Columns::with_ends(ends, &titles) };
    }

    // The third column is a cost whatever it is called, unless it is known to be something else.
    let third = columns.first + 2;
    let mut unread = None;
    if columns.cost.is_none() && !columns.is_taken(third) {
        let mut values =
            below.iter().filter(|record| !record.is_marked()).filter_map(|record| record.fields.get(third));
        match titles.get(third) {
            None => columns.cost = Some(third),
            Some(title) if title == "id" => {}
            Some(_) if values.any(|field| is_numeric(&field.value) || field.at.starts_with('{')) => {
                columns.cost = Some(third)
            }
            Some(title) => unread = Some(title.clone()),
        }
    }
    let is_corrected = columns.ends != ends_if_unnumbered
        || (columns.first == 1
            && columns.cost == Some(third)
            && titles.get(third).is_some_and(|title| !COSTS.contains(&title.as_str())));
    let is_other = |(column, title): &(usize, String)| {
        *column >= columns.first && !columns.is_taken(*column) && !title.is_empty()
    };
    let others =
        if row.is_marked() { Vec::new() } else { written.into_iter().enumerate().filter(is_other).collect() };
    if row.is_marked() || columns.named == Some(2) {
        columns.named = None;
    }
    Layout { columns, skip: header + 1, header: Some(header), unread, others, is_corrected }
}

/// How a header stands over a first column of row numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbering {
    /// With an empty title, as R's `write.csv` and pandas leave, or with what they call it when they read that back.
    Blank,
    /// With no field for it, as R's `write.table` leaves.
    Untitled,
}

fn numbering(header: &Record, below: &[Record]) -> Option<Numbering> {
    let rows = below.iter().filter(|record| !record.fields.is_empty() && !record.is_marked()).collect_vec();
    let firsts = || rows.iter().map(|row| &row.fields[0]);
    let is_number =
        |field: &Field| !field.is_blank() && field.value.bytes().all(|byte| byte.is_ascii_digit());
    if header.is_marked() || rows.is_empty() || !firsts().all(is_number) {
        return None;
    }
    let width = header.fields.len();
    let is_quoted = |field: &Field| field.at.starts_with('"');
    if width >= 3 && ["", "Unnamed: 0", "...1"].contains(&&*header.fields[0].value) {
        return Some(Numbering::Blank);
    }
    let is_one_short = width >= 2 && rows.iter().all(|row| row.fields.len() == width + 1);
    let are_distinct = firsts().map(|field| &field.value).all_unique();
    (is_one_short && are_distinct && header.fields.iter().chain(firsts()).all(is_quoted))
        .then_some(Numbering::Untitled)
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
