//! Adjacency matrices, with or without names. Zero or nothing is no edge, and any other entry is a cost.

use alcuin_graph::{Cost, Setting, Vertex};
use itertools::Itertools;

use super::columns::{Columns, title_end};
use super::costs::Costs;
use super::records::{Field, Record, Table, is_numeric};
use super::writer::unguarded;
use crate::Format;
use crate::draft::Draft;
use crate::error::{Fault, Result, end_of, line_of, quoted};
use crate::loading::{Loaded, ReadOptions};
use crate::names::Called;

pub(super) struct MatrixShape<'t> {
    /// The number of records above the rows.
    skip: usize,
    title: Option<&'t str>,
    order: usize,
    column_names: Option<Vec<Field<'t>>>,
    has_row_names: bool,
}

fn is_row(record: &Record) -> bool {
    !record.fields.is_empty() && !record.line.trim_start().starts_with("# ") && !record.line.starts_with('%')
}

fn is_entry(field: &Field) -> bool {
    field.is_blank() || is_numeric(&field.value) || field.value == "-"
}

fn is_absent(field: &Field) -> bool {
    let value = field.value.split(['e', 'E']).next().unwrap_or("");
    value.bytes().all(|byte| b"0.,-+".contains(&byte)) && is_entry(field)
        || field.value.eq_ignore_ascii_case("inf")
}

/// The shape of the table, if it is a matrix.
pub(super) fn shape<'t>(
    table: &Table<'t>,
    format: Format,
    options: &ReadOptions,
) -> Result<Option<MatrixShape<'t>>> {
    let sample = table.sample();
    let indices = (0..sample.len()).filter(|&index| is_row(&sample[index])).collect_vec();
    let below_title = title_end(&sample, &indices);
    let title = indices.first().filter(|&&first| first < below_title).map(|&first| sample[first].line);
    let Some(&first) =
        indices.iter().find(|&&index| index >= below_title).filter(|_| format != Format::Edges)
    else {
        return Ok(None);
    };
    let rows = sample[first..].iter().filter(|record| is_row(record)).collect_vec();
    let (top, below) = (&rows[0].fields, &rows[1..]);
    let count = || {
        let (mut records, mut record, mut index, mut count) = (table.records(), Record::default(), 0, 0);
        while records.read(&mut record).unwrap_or(false) && count <= top.len() + 1 {
            count += usize::from(index >= first && is_row(&record));
            index += 1;
        }
        count
    };
    let count = count();
    let numbers = |records: &[&Record], from: usize| {
        records.iter().all(|record| record.fields[from..].iter().all(is_entry))
    };
    let widths =
        |records: &[&Record], width: usize| records.iter().all(|record| record.fields.len() == width);
    let shape = |skip, order, names: Option<&[Field<'t>]>, has_row_names| {
        Some(MatrixShape {
            skip: first + skip,
            title,
            order,
            column_names: names.map(<[_]>::to_vec),
            has_row_names,
        })
    };
    let asked = format == Format::Matrix;

    // The same names along the top and down the side leave no doubt.
    for names in
        [&top[1..], &top[..]].into_iter().filter(|names| names.len() + 1 == count && !names.is_empty())
    {
        let in_top = |record: &&Record| names.iter().any(|name| name.value == record.fields[0].value);
        let corner_is_plain = top.len() == names.len() || top[0].is_blank() || !is_numeric(&top[0].value);
        let fits = widths(below, names.len() + 1) || top.len() > names.len();
        if corner_is_plain
            && fits
            && (asked || names.len() > 1)
            && below.iter().all(in_top)
            && numbers(below, 1)
            && options.header != Some(false)
        {
            return Ok(shape(1, names.len(), Some(names), true));
        }
    }
    let worded = |field: &Field| !is_entry(field);
    let heads_columns =
        options.header.unwrap_or(top.iter().any(worded) && Columns::named_by(rows[0]).is_none());
    let large = |order: usize| asked || order > 3;
    if heads_columns
        && numbers(below, 0)
        && count == top.len() + 1
        && widths(below, top.len())
        && large(top.len())
    {
        return Ok(shape(1, top.len(), Some(top), false));
    }
    if worded(&top[0]) && numbers(&rows, 1) && widths(&rows, count + 1) && large(count + 1) {
        return Ok(shape(0, count, None, true));
    }
    if asked || (numbers(&rows, 0) && widths(&rows, count) && count > 3) {
        return Ok(shape(0, top.len(), None, false));
    }
    if count == 3
        && widths(&rows, 3)
        && numbers(&rows, 0)
        && (0..3).all(|index| is_absent(&rows[index].fields[index]))
    {
        let advice = format!("say {} or {}", Setting::Format.with("matrix"), Setting::Format.with("edges"));
        return Err(Fault::at(
            rows[0].line,
            format!("three rows of three numbers could be a matrix, or three edges with costs; {advice}"),
        ));
    }
    Ok(None)
}

pub(super) fn read(table: &Table, shape: &MatrixShape, mut draft: Draft) -> Result<Loaded> {
    let order = shape.order;
    draft.require_room(order as u64, 0, table.body)?;
    draft.warnings.extend(
        shape.title.map(|line| {
            format!("line {}: {} was skipped as a title", line_of(table.text, line), quoted(line))
        }),
    );
    for (column, name) in shape.column_names.iter().flatten().enumerate() {
        if draft.ids.intern(unguarded(&name.value, table.separator)) as usize != column {
            return Err(Fault::at(name.at, format!("two columns are called {}", quoted(&name.value))));
        }
    }
    let mut entries: Vec<(Vertex, Vertex, Field)> = Vec::new();
    let (mut records, mut record) = (table.records(), Record::default());
    let (mut seen, mut rows) = (vec![false; order], 0);
    (0..shape.skip).try_for_each(|_| records.read(&mut record).map(drop))?;
    while records.read(&mut record)? {
        if !is_row(&record) {
            continue;
        }
        let (name, values) = record.fields.split_at(usize::from(shape.has_row_names));
        let tail = name
            .first()
            .map_or(rows, |name| draft.ids.intern(unguarded(&name.value, table.separator)) as usize);
        if seen.get_mut(tail).is_none_or(|seen| std::mem::replace(seen, true)) {
            return Err(Fault::at(
                record.line,
                format!("a matrix of {order} columns needs a row for each, and this is one too many"),
            ));
        }
        // Only names along the top tell where the blank entries at the end of a row are.
        if values.len() > order || (values.len() < order && shape.column_names.is_none()) {
            return Err(Fault::at(
                record.line,
                format!("this row has {} entries, and the matrix has {order} columns", values.len()),
            ));
        }
        let present = (0..).zip(values).filter(|(_, field)| !is_absent(field));
        entries.extend(present.map(|(head, field)| (tail as Vertex, head, field.clone())));
        draft.require_room(order as u64, entries.len() as u64, record.line)?;
        rows += 1;
    }
    if rows < order {
        return Err(Fault::at(
            end_of(table.text),
            format!("the matrix has {order} columns but only {rows} rows"),
        ));
    }
    entries.sort_by_key(|entry| (entry.0, entry.1));
    let directed = draft.direction((!is_symmetric(&entries)).then_some(true), "")?;
    if directed && draft.options.directed.is_none() {
        draft
            .warnings
            .push("the matrix is not symmetric, so the graph is directed, from rows to columns".into());
    }
    let mut costs = Costs::default();
    for (tail, head, field) in entries.iter().filter(|(tail, head, _)| directed || tail <= head) {
        let edge = draft.add_edge(*tail, *head, field.at)?;
        costs.set(&mut draft, edge, field)?;
    }
    costs.finish(&mut draft)?;
    if draft.ids.is_empty() {
        draft.finish_numbered(directed, 0, order as u32)
    } else {
        draft.finish(directed, Called::ById)
    }
}

fn is_symmetric(entries: &[(Vertex, Vertex, Field)]) -> bool {
    let same = |a: &Field, b: &Field| {
        a.value == b.value || a.value.parse::<Cost>().is_ok_and(|cost| b.value.parse() == Ok(cost))
    };
    entries.iter().all(|(tail, head, field)| {
        let mirror = entries.binary_search_by_key(&(*head, *tail), |entry| (entry.0, entry.1));
        mirror.is_ok_and(|index| same(field, &entries[index].2))
    })
}
