//! Splits a table into records and fields.

use std::borrow::Cow;

use crate::error::{Fault, Result};

/// A text with its separator.
#[derive(Clone, Copy)]
pub(crate) struct Table<'t> {
    /// The whole file, for numbering lines.
    pub(super) text: &'t str,
    /// The file after any line that names the separator.
    pub(super) body: &'t str,
    pub(super) separator: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Field<'t> {
    /// The field as it is written.
    pub(super) at: &'t str,
    pub(super) value: Cow<'t, str>,
}

impl Field<'_> {
    /// Whether nothing is written here. Empty quotes count too, since some programs quote every field.
    pub(super) fn is_blank(&self) -> bool {
        self.value.is_empty()
    }
}

/// A row, without the blank fields at its end. A blank row has none.
#[derive(Clone, Debug, Default)]
pub(super) struct Record<'t> {
    /// Its first line.
    pub(super) line: &'t str,
    pub(super) fields: Vec<Field<'t>>,
}

impl Record<'_> {
    /// Whether it begins with a mark that may open a comment, but may as well be a wall in a state's name.
    pub(super) fn is_marked(&self) -> bool {
        self.line.trim_ascii_start().starts_with(['#', '%'])
    }

    /// Whether it has two names and then nothing, a number or NetworkX's dictionary.
    pub(super) fn is_edge_shaped(&self) -> bool {
        match &self.fields[..] {
            [tail, head, rest @ ..] if !tail.is_blank() && !head.is_blank() => {
                rest.first().is_none_or(|third| {
                    third.is_blank() || third.at.starts_with('{') || is_numeric(&third.value)
                })
            }
            _ => false,
        }
    }
}

/// Whether a field looks like a number in any country's spelling.
pub(super) fn is_numeric(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '+', '−', '.', ',']);
    digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.chars().all(|symbol| symbol.is_ascii_digit() || ".,eE+-' \u{a0}\u{202f}".contains(symbol))
}

pub(super) struct Records<'t> {
    pub(super) rest: &'t str,
    separator: u8,
}

impl<'t> Table<'t> {
    pub(super) fn records(&self) -> Records<'t> {
        Records { rest: self.body, separator: self.separator }
    }

    /// The first records, as far as they can be split.
    pub(super) fn sample(&self) -> Vec<Record<'t>> {
        let (mut records, mut sample) = (self.records(), Vec::new());
        let mut record = Record::default();
        let mut filled = 0;
        while filled < 200
            && self.body.len() - records.rest.len() < 1 << 22
            && records.read(&mut record).unwrap_or(false)
        {
            filled += usize::from(!record.fields.is_empty() && !record.is_marked());
            sample.push(record.clone());
        }
        sample
    }
}

impl<'t> Records<'t> {
    /// Reads the next record into `record`, whose memory is used again. False at the end.
    pub(super) fn read(&mut self, record: &mut Record<'t>) -> Result<bool> {
        if self.rest.is_empty() {
            return Ok(false);
        }
        let whole = self.rest;
        let mut end = line_end(whole, 0);
        record.line = &whole[..end];
        record.fields.clear();
        // A quote in a comment is only a character.
        let honour_quotes = !record.is_marked() || record.line.matches('"').count().is_multiple_of(2);
        let (bytes, mut start) = (whole.as_bytes(), 0);
        while start < end {
            if bytes[start] == b' ' || (bytes[start] == b'\t' && self.separator != b'\t') {
                start += 1;
                continue;
            }
            let rest = &whole[start..end];
            let (field, length) = match bytes[start] {
                b'"' if honour_quotes => self.quoted(&whole[start..], record.is_marked().then_some(rest))?,
                b'#' if self.separator == b' ' && record.fields.len() >= 2 => break,
                b'{' if record.fields.len() >= 2 && rest.trim_end().ends_with('}') => {
                    (plain(rest), rest.len())
                }
                _ => {
                    let length = self.plain_length(rest);
                    (plain(&rest[..length]), length)
                }
            };
            record.fields.push(field);
            start += length;
            if start > end {
                end = line_end(whole, start);
            }
            start += 1;
        }
        while record.fields.last().is_some_and(Field::is_blank) {
            record.fields.pop();
        }
        self.rest = whole.get(end + 1..).unwrap_or("");
        Ok(true)
    }

    #[inline]
    fn plain_length(&self, line: &str) -> usize {
        let ends = |byte: u8| byte == self.separator || (byte == b'\t' && self.separator == b' ');
        // NetworkX writes a tuple as `(0, 1)`, separators and all.
        let mut depth = 0;
        let closes = |byte: u8| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        };
        let tuple = line.starts_with('(').then(|| line.bytes().take(256).position(closes)).flatten();
        let from = tuple.filter(|&close| self.separator != b'\t' && line[..close].contains(',')).unwrap_or(0);
        line.bytes().skip(from).position(ends).map_or(line.len(), |length| from + length)
    }

    /// A field in quotes, in which `""` is a quote, and its length up to the separator. Text that only begins
    /// with a quotation is taken as it stands.
    fn quoted(&self, text: &'t str, comment: Option<&'t str>) -> Result<(Field<'t>, usize)> {
        let text = comment.unwrap_or(text);
        let mut close = 0;
        loop {
            match text[close + 1..].find('"') {
                Some(distance) => close += 1 + distance,
                None if comment.is_some() => return Ok((plain(text), text.len())),
                None => return Err(Fault::at(text, "this quote is never closed")),
            }
            if !text[close + 1..].starts_with('"') {
                break;
            }
            close += 1;
        }
        let (at, after) = text.split_at(close + 1);
        let after = &after[..after
            .bytes()
            .position(|byte| byte == b'\n' || byte == self.separator || byte == b'\t')
            .unwrap_or(after.len())];
        if after.trim().is_empty() {
            let inside = &at[1..close];
            let value =
                if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() };
            return Ok((Field { at, value }, at.len() + after.len()));
        }
        if at.contains('\n') {
            return Err(Fault::at(
                text,
                "this quote is not closed on its line, nor at the end of a later field",
            ));
        }
        Ok((plain(&text[..at.len() + after.len()]), at.len() + after.len()))
    }
}

#[inline]
fn line_end(text: &str, from: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[from..]).map_or(text.len(), |length| from + length)
}

#[inline]
fn plain(text: &str) -> Field<'_> {
    let solid = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    let at = if solid(text.as_bytes().first()) && solid(text.as_bytes().last()) { text } else { text.trim() };
    Field { at, value: at.into() }
}
