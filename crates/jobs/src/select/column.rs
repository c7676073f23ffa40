//! One value that is asked of every graph: a key of the report, or a part of one.

use alcuin_report::value_type::Type;
use alcuin_report::{Answer, Basis, Options, Selection};

use super::Datum;
use super::quick::{POLYNOMIAL, WAYS, Way};

/// The keys that are null when they are infinite.
const LENGTHS: [&str; 4] =
    ["distances.diameter", "distances.radius", "distances.girth", "play.first_loss.length"];

#[derive(Clone)]
pub(crate) struct Column {
    /// As the report spells it, with any part.
    pub(crate) name: String,
    /// The type of the part.
    pub(crate) kind: Type,
    pub(super) origin: Origin,
}

#[derive(Clone)]
pub(super) enum Origin {
    SourceName,
    SourceIndex,
    Report(InReport),
}

#[derive(Clone)]
pub(super) struct InReport {
    /// With its section.
    key: String,
    /// What brings it into a report, unless a bare one has it.
    selection: Option<Selection>,
    part: Part,
    /// Its place in [`WAYS`].
    quick: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Whole,
    /// Of a listing.
    Count,
    Items,
    /// Of a list; from its end if it is negative.
    Item(isize),
    /// Of a table whose keys are numbers, and which leaves out what is zero.
    Entry(usize),
}

impl Column {
    /// One key, as a person types it.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let of_source = |kind, origin| Ok(Self { name: text.into(), kind, origin });
        match text {
            "source.name" => return of_source(Type::Text, Origin::SourceName),
            "source.index" => return of_source(Type::Count, Origin::SourceIndex),
            _ if text.contains(',') => return Err(format!("`{text}` is not one key")),
            _ => {}
        }
        let numbered =
            text.rsplit_once('.').and_then(|(path, last)| Some((path, last.parse::<isize>().ok()?)));
        let selection: Selection = numbered.map_or(text, |(path, _)| path).parse()?;
        let path = selection.to_string();
        let whole = Options { only: Some(selection.clone()), ..Options::default() };
        let mut keys =
            whole.keys().map(|(section, key)| (format!("{}.{}", section.name, key.name), key.value));
        let (key, kind) = keys.next().ok_or_else(|| format!("`{text}` is not one key"))?;
        let Some(rest) = path.strip_prefix(&key) else {
            return Err(format!("`{text}` is not one key; name one of those in it, such as `{key}`"));
        };
        let (part, kind) = match (rest, numbered.map(|(_, number)| number), kind) {
            ("", None, _) => return Ok(Self::of_key(key, kind, Some(selection))),
            (".count", None, _) if kind.is_listing() => (Part::Count, count_of(kind)),
            (".items", None, Type::Listing(item) | Type::LongListing(item)) => {
                (Part::Items, Type::List(item))
            }
            ("", Some(index), Type::List(item)) => (Part::Item(index), *item),
            ("", Some(entry @ 0..), Type::Table(item)) => (Part::Entry(entry as usize), *item),
            ("", Some(entry @ 0..), Type::Frequencies) => (Part::Entry(entry as usize), Type::Count),
            _ => return Err(format!("`{key}` has no such part as in `{text}`")),
        };
        let name = numbered.map_or(path.clone(), |(_, number)| format!("{path}.{number}"));
        let quick = WAYS.iter().position(|(quick, _)| *quick == key).filter(|_| part != Part::Items);
        Ok(Self {
            name,
            kind,
            origin: Origin::Report(InReport { key, selection: Some(selection), part, quick }),
        })
    }

    /// A whole key, or if it is a listing its count.
    pub(crate) fn of_key(key: String, kind: Type, selection: Option<Selection>) -> Self {
        let (part, kind) =
            if kind.is_listing() { (Part::Count, count_of(kind)) } else { (Part::Whole, kind) };
        let quick = WAYS.iter().position(|(quick, _)| *quick == key);
        Self { name: key.clone(), kind, origin: Origin::Report(InReport { key, selection, part, quick }) }
    }

    /// A rank by what it costs. A key with no quick way is dear on a small graph, but comes before the searches, which
    /// are dearer on a large one.
    pub(super) fn expense(&self) -> usize {
        match &self.origin {
            Origin::Report(InReport { quick, .. }) => quick.map_or(2 * POLYNOMIAL + 1, |place| 2 * place + 2),
            _ => 0,
        }
    }

    pub(super) fn in_report(&self) -> Option<&InReport> {
        if let Origin::Report(wanted) = &self.origin { Some(wanted) } else { None }
    }

    /// Whether it is null just when it is infinite.
    pub(crate) fn is_length(&self) -> bool {
        LENGTHS.contains(&self.name.as_str())
    }
}

/// What brings them all into one report, unless that is a bare one.
pub(super) fn selection_for<'a>(wanted: impl Iterator<Item = &'a InReport>) -> Option<Selection> {
    wanted.map(|wanted| wanted.selection.as_ref()).collect::<Option<Vec<_>>>().map(Selection::union)
}

fn count_of(listing: Type) -> Type {
    if matches!(listing, Type::LongListing(_)) { Type::Decimal } else { Type::Count }
}

impl InReport {
    pub(super) fn way(&self) -> Option<Way> {
        self.quick.map(|place| WAYS[place].1)
    }

    /// Its part of what its quick way gives, which for a listing is the count.
    #[inline]
    pub(super) fn part_of(&self, datum: Datum) -> Datum {
        match (self.part, datum) {
            (Part::Entry(entry), Datum::Table(fields)) => {
                let found = fields.into_iter().find(|(name, _)| name.parse() == Ok(entry));
                found.map_or(Datum::Whole(0), |(_, item)| item)
            }
            (_, datum) => datum,
        }
    }

    pub(super) fn answer<'a>(&self, report: &'a alcuin_report::Report) -> Option<&'a Answer> {
        let (section, key) = self.key.split_once('.')?;
        report
            .answers()
            .find(|(name, answer)| *name == section && answer.key.name == key)
            .map(|(_, answer)| answer)
    }

    /// Its value in a report.
    pub(super) fn read(&self, report: &alcuin_report::Report, kind: Type) -> Datum {
        let Some(answer) = self.answer(report) else {
            return Datum::Skipped("the report has no such answer".into());
        };
        let value = &answer.value;
        match (answer.basis, self.part) {
            _ if answer.inapplicable => Datum::Skipped(answer.reason.clone().unwrap_or_default()),
            (Basis::Undecided, _) => Datum::Undecided,
            _ if value.is_null() => Datum::Absent,
            (_, Part::Whole) => Datum::of(value, kind),
            (_, Part::Count) => Datum::of(&value["count"], kind),
            (_, Part::Items) => Datum::of(&value["items"], kind),
            (_, Part::Item(index)) => {
                let length = value.as_array().map_or(0, Vec::len);
                let place = if index < 0 { length.checked_add_signed(index) } else { Some(index as usize) };
                place.map_or(Datum::Absent, |place| Datum::of(&value[place], kind))
            }
            (_, Part::Entry(entry)) => {
                value.get(entry.to_string()).map_or(Datum::Whole(0), |item| Datum::of(item, kind))
            }
        }
    }
}
