//! Reads the rows of an edge list.

use alcuin_graph::Setting::{self, IgnoreCosts};
use alcuin_graph::Vertex;
use alcuin_graph::attributes::{Domain, ValueKind};
use itertools::Itertools;

use super::columns::{Columns, layout};
use super::costs::Costs;
use super::doubts::{Doubt, Doubts};
use super::misfits::require_edge_list;
use super::records::{Field, Record, Table, is_numeric};
use super::writer::unguarded;
use crate::Format;
use crate::draft::{Directions, Draft};
use crate::error::{Fault, Result, quoted};
use crate::keeper::kind_of_literal;
use crate::loading::Loaded;
use crate::meanings::{EdgeKey, lookup};
use crate::names::Called;

struct Reader<'t, 'o> {
    draft: Draft<'o>,
    separator: u8,
    columns: Columns,
    /// Each further column that has a title.
    others: Vec<(usize, String)>,
    costs: Costs<'t>,
    doubts: Doubts<'t>,
    /// Without a header: the number of fields in the rows that have more than three.
    width: Option<usize>,
    directions: Directions,
}

pub(super) fn read(table: &Table, format: Format, mut draft: Draft) -> Result<Loaded> {
    let sample = table.sample();
    let layout = layout(&sample, draft.options);
    let is_insisted_on = format == Format::Edges && draft.options.is_format_stated;
    if layout.header.is_none() && !is_insisted_on {
        let rows =
            sample[layout.skip..].iter().filter(|record| !record.fields.is_empty() && !record.is_marked());
        require_edge_list(table, &rows.collect_vec())?;
    }
    if layout.is_corrected {
        draft.correction = Some("a first column of row numbers is now passed over");
    }
    let mut reader = Reader {
        draft,
        separator: table.separator,
        doubts: Doubts::new(table.text, &sample, &layout),
        columns: layout.columns,
        others: layout.others,
        costs: Costs::default(),
        width: None,
        directions: Directions::default(),
    };
    let mut records = table.records();
    let mut record = Record::default();
    let mut index = 0;
    while records.read(&mut record)? {
        reader.draft.look_ahead(records.rest);
        if index >= layout.skip || (Some(index) != layout.header && record.is_marked()) {
            reader.row(&record, index < layout.skip)?;
        } else if Some(index) != layout.header && !record.fields.is_empty() {
            reader.doubts.add(Doubt::Title, record.line);
        }
        index += 1;
    }
    let Reader { mut draft, costs, doubts, directions, .. } = reader;
    costs.finish(&mut draft)?;
    draft.note_missing_costs();
    let is_direction_assumed = directions.stated().or(draft.options.directed).is_none();
    let directed = draft.direction(directions.stated(), "")?;
    draft.note_doubled_edges(directed);
    doubts.report(&mut draft, directed);
    directions.settle(&mut draft, None, "")?;
    Ok(Loaded { is_direction_assumed, ..draft.finish(directed, Called::ById)? })
}

impl<'t> Reader<'t, '_> {
    fn row(&mut self, record: &Record<'t>, above_edges: bool) -> Result<()> {
        if record.fields.is_empty() {
            return Ok(());
        }
        if record.is_marked() && self.is_comment(record, above_edges) {
            return Ok(());
        }
        let field = |column: Option<usize>| record.fields.get(column?).filter(|field| !field.is_blank());
        let (tail, head) = match self.columns.ends.map(|column| field(Some(column))) {
            [Some(tail), Some(head)] => (self.vertex(tail), self.vertex(head)),
            ends => return self.half_row(record, ends),
        };
        self.check_width(record)?;
        let edge = self.draft.add_edge(tail, head, record.line)?;
        match field(self.columns.cost) {
            Some(dictionary) if dictionary.value.starts_with('{') => self.dictionary(edge, dictionary)?,
            Some(word)
                if self.columns.named.is_none()
                    && !self.draft.options.ignore_costs
                    && word.value.starts_with(char::is_alphabetic) =>
            {
                let advice = format!(
                    "if the third column holds labels, put the header `source target label` above it; \
                              if names hold spaces, quote them; {IgnoreCosts} skips the column; and if it is an adjacency list or SIF, say {} or {}",
                    Setting::Format.with("adjlist"),
                    Setting::Format.with("sif")
                );
                return Err(Fault::at(
                    word.at,
                    format!("the cost {} is not a number: {advice}", quoted(&word.value)),
                ));
            }
            Some(cost) => self.costs.set(&mut self.draft, edge, cost)?,
            None => {}
        }
        if let Some(label) = field(self.columns.label) {
            self.draft.set_edge(edge, EdgeKey::Label, unguarded(&label.value, self.separator), label.at)?;
        }
        if let Some(kind) = field(self.columns.kind) {
            match lookup(&kind.value, &[("directed", true), ("undirected", false)]) {
                None => self.draft.keeper.keep(Domain::Edge, edge, "type", &kind.value, ValueKind::Text),
                directed => self.directions.note(edge, directed),
            }
        }
        for (column, title) in &self.others {
            if let Some(field) = field(Some(*column)) {
                let text = unguarded(&field.value, self.separator);
                self.draft.keeper.keep(Domain::Edge, edge, title, text, kind_of_literal(text));
            }
        }
        Ok(())
    }

    #[inline]
    fn vertex(&mut self, name: &Field) -> Vertex {
        self.draft.ids.intern(unguarded(&name.value, self.separator))
    }

    /// Tells a comment from a state whose name begins with a wall, and notes every case that is not plain.
    fn is_comment(&mut self, record: &Record<'t>, above_edges: bool) -> bool {
        self.doubts.read_comment(record.line);
        let first = &record.fields[0].value;
        let after_marks = first.trim_start_matches(['#', '%']);
        let is_bare = after_marks.is_empty() && self.separator == b' ';
        let is_edge_shaped =
            record.is_edge_shaped() || (self.columns.cost != Some(2) && record.fields.len() > 2 && !is_bare);
        let has_more_walls = after_marks.contains('#')
            || record.fields.get(1).is_some_and(|second| second.value.contains('#'));
        let is_spaced = is_bare || after_marks.starts_with(' ');
        let doubt = match () {
            () if above_edges => return true,
            () if is_edge_shaped && (has_more_walls || !is_spaced) => {
                if !has_more_walls && after_marks.starts_with(char::is_alphanumeric) {
                    self.doubts.add(Doubt::MarkedEdge, record.line);
                }
                return false;
            }
            () if is_bare && is_edge_shaped => Doubt::BareMark,
            () if is_edge_shaped || (!is_spaced && !after_marks.is_empty()) => Doubt::Comment,
            () => return true,
        };
        self.doubts.add(doubt, record.line);
        true
    }

    /// A row without both ends: a vertex on its own, a row of totals or units, or a mistake.
    fn half_row(&mut self, record: &Record<'t>, ends: [Option<&Field>; 2]) -> Result<()> {
        let filled = || record.fields.iter().skip(self.columns.first).filter(|field| !field.is_blank());
        let is_total = |field: &Field| {
            ["total", "totals", "sum"].contains(&field.value.trim_end_matches(':').to_lowercase().as_str())
        };
        match ends {
            [Some(name), None] | [None, Some(name)] if filled().count() == 1 => {
                self.vertex(name);
                self.doubts.add(Doubt::LoneName, record.line);
            }
            _ if filled().next().is_some_and(is_total) => self.doubts.add(Doubt::NoEdge, record.line),
            [None, None] if !filled().any(|field| is_numeric(&field.value)) => {
                self.doubts.add(Doubt::NoEdge, record.line)
            }
            _ => {
                return Err(Fault::at(
                    record.line,
                    format!("this row has no {}", if ends[0].is_none() { "source" } else { "target" }),
                ));
            }
        }
        Ok(())
    }

    fn check_width(&mut self, record: &Record<'t>) -> Result<()> {
        let (width, expected) = (
            record.fields.len(),
            self.columns.named.unwrap_or(3).max(self.columns.cost.map_or(0, |cost| cost + 1)),
        );
        let Some(extra) =
            record.fields.get(expected).filter(|_| !record.fields[expected - 1].at.starts_with('{'))
        else {
            return Ok(());
        };
        // Where the first edge has as many, they are columns that nobody named, such as times.
        if self.columns.named.is_none() && self.draft.edges.ends().is_empty() {
            self.width = Some(width);
        }
        if self.width != Some(width) {
            let advice = format!(
                "a name or a decimal comma that holds the separator needs quotes, and an adjacency list needs {}",
                Setting::Format.with("adjlist")
            );
            return Err(Fault::at(
                extra.at,
                format!("this row has {width} fields, more than the others; {advice}"),
            ));
        }
        self.doubts.add(Doubt::ExtraColumns, record.line);
        Ok(())
    }

    /// NetworkX's `{'weight': 1, 'label': 'red'}`.
    fn dictionary(&mut self, edge: usize, field: &Field) -> Result<()> {
        let inside = field.value.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let inside = inside.ok_or_else(|| Fault::at(field.at, "this dictionary is not closed"))?;
        let (mut depth, mut quote, mut escaped) = (0, None, false);
        let entries = inside.split(|symbol: char| {
            match (symbol, quote) {
                _ if std::mem::take(&mut escaped) => {}
                ('\\', Some(_)) => escaped = true,
                ('\'' | '"', None) => quote = Some(symbol),
                (_, Some(open)) => quote = quote.filter(|_| symbol != open),
                ('(' | '[' | '{', None) => depth += 1,
                (')' | ']' | '}', None) => depth -= 1,
                _ => return symbol == ',' && depth == 0,
            }
            false
        });
        for entry in entries.filter(|entry| !entry.trim().is_empty()) {
            let (key, value) = entry
                .split_once(':')
                .ok_or_else(|| Fault::at(field.at, format!("{} is not `key: value`", quoted(entry))))?;
            let text = python_text(value);
            let kind =
                if value.trim().starts_with(['\'', '"']) { ValueKind::Text } else { kind_of_literal(text) };
            if !text.is_empty() {
                self.draft.attribute(Domain::Edge, edge, python_text(key), text, kind, field.at)?;
            }
        }
        Ok(())
    }
}

/// A Python literal without its quotes, or a NumPy scalar without its type.
fn python_text(literal: &str) -> &str {
    let literal = literal.trim();
    let wrapped = literal
        .strip_prefix("np.")
        .and_then(|rest| rest.split_once('(')?.1.strip_suffix(')'))
        .unwrap_or(literal);
    let unquoted = ['\'', '"'].into_iter().find_map(|quote| wrapped.strip_prefix(quote)?.strip_suffix(quote));
    unquoted.unwrap_or(if wrapped == "None" { "" } else { wrapped })
}
