//! A condition such as `size.edges <= 12`.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::fmt;

use alcuin_graph::Setting::Filter;
use alcuin_graph::escape::terminal;
use alcuin_graph::words::unknown;
use alcuin_report::value_type::Type;
use alcuin_source::Error;

use super::datum::Real;
use super::{Candidate, Column, Datum};

/// Each sign, with the orders of two values for which it holds. Two that have no order are only unequal.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("=", &[Equal]),
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    ("<", &[Less]),
    ("<=", &[Less, Equal]),
    (">", &[Greater]),
    (">=", &[Greater, Equal]),
];

#[derive(Clone)]
pub(crate) struct Condition {
    left: Column,
    sign: &'static str,
    orders: &'static [Ordering],
    right: Operand,
}

#[derive(Clone)]
enum Operand {
    Value(Datum),
    Key(Box<Column>),
}

/// Whether a graph meets a condition.
pub(super) enum Truth {
    Known(bool),
    /// The key that is undecided, and why.
    Undecided {
        key: String,
        reason: String,
    },
}

impl Condition {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        Self::read(text)
            .map_err(|reason| Error::invalid(terminal(&format!("in the condition `{text}`: {reason}"))))
    }

    fn read(text: &str) -> Result<Self, String> {
        let is_sign = |symbol: char| "=!<>".contains(symbol);
        let text = text.replace('≤', "<=").replace('≥', ">=").replace('≠', "!=");
        let Some((key, rest)) = text.find(is_sign).map(|place| text.split_at(place)) else {
            return Err(
                "it needs a key, a sign and a value, as in 'size.edges <= 12', and in a shell the quotes too"
                    .into(),
            );
        };
        let value = rest.trim_start_matches(is_sign);
        let written = &rest[..rest.len() - value.len()];
        let Some(&(sign, orders)) = SIGNS.iter().find(|(sign, _)| *sign == written) else {
            return Err(format!("`{written}` is no sign. Choose from: =, !=, <, <=, >, >="));
        };
        let left = Column::parse(key)?;
        let right = operand(&left, value.trim())?;
        let condition = Self { left, sign, orders, right };
        let is_ordered = match &condition.right {
            Operand::Value(Datum::Absent) => condition.left.is_length(),
            Operand::Value(Datum::Undecided) => false,
            _ => is_number(condition.left.kind),
        };
        if !is_ordered && condition.orders.contains(&Less) != condition.orders.contains(&Greater) {
            return Err(format!("`{sign}` compares numbers, so use = or != here"));
        }
        Ok(condition)
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = &Column> {
        let right = if let Operand::Key(right) = &self.right { Some(&**right) } else { None };
        [&self.left].into_iter().chain(right)
    }

    /// A rank by what it costs.
    pub(super) fn expense(&self) -> Option<usize> {
        self.columns().map(Column::expense).max()
    }

    #[inline]
    pub(super) fn test(&self, candidate: &mut Candidate) -> Result<Truth, Error> {
        let left = match known(candidate, &self.left)? {
            Ok(datum) => datum,
            Err(doubt) => return Ok(self.despite(doubt)),
        };
        Ok(match &self.right {
            Operand::Value(right) => Truth::Known(self.holds(&left, right, &self.left)),
            Operand::Key(key) => match known(candidate, key)? {
                Ok(right) => Truth::Known(self.holds(&left, &right, key)),
                Err(doubt) => doubt.truth,
            },
        })
    }

    /// The bounds of an undecided value may be enough.
    fn despite(&self, doubt: Doubt) -> Truth {
        match (&self.right, doubt.bounds) {
            (Operand::Value(word @ Datum::Undecided), _) => Truth::Known(self.holds(word, word, &self.left)),
            (Operand::Value(right), Some(bounds)) => {
                let bounds = bounds.map(Datum::count);
                let [at_lower, at_upper] =
                    bounds.each_ref().map(|bound| self.holds(bound, right, &self.left));
                let is_between =
                    bounds[0].order(right) == Some(Less) && bounds[1].order(right) == Some(Greater);
                if at_lower == at_upper && !is_between { Truth::Known(at_lower) } else { doubt.truth }
            }
            _ => doubt.truth,
        }
    }

    /// `right_key` says what a missing value on the right means.
    #[inline]
    fn holds(&self, left: &Datum, right: &Datum, right_key: &Column) -> bool {
        const INFINITE: &Datum = &Datum::Real(Real(f64::INFINITY));
        let order = match (left, right) {
            (Datum::Absent, Datum::Absent) => Some(Equal),
            (Datum::Absent, _) if self.left.is_length() => INFINITE.order(right),
            (_, Datum::Absent) if right_key.is_length() => left.order(INFINITE),
            _ => left.order(right),
        };
        order.map_or(self.sign == "!=", |order| self.orders.contains(&order))
    }
}

struct Doubt {
    bounds: Option<[usize; 2]>,
    truth: Truth,
}

#[inline]
fn known(candidate: &mut Candidate, column: &Column) -> Result<Result<Datum, Doubt>, Error> {
    let reading = candidate.read(column)?;
    match reading.datum {
        Datum::Skipped(reason) => Err(candidate.refusal(column, &reason)),
        Datum::Undecided => {
            let truth =
                Truth::Undecided { key: column.name.clone(), reason: reading.reason.unwrap_or_default() };
            Ok(Err(Doubt { bounds: reading.bounds, truth }))
        }
        mut datum => {
            datum.round();
            Ok(Ok(datum))
        }
    }
}

fn is_number(kind: Type) -> bool {
    matches!(kind, Type::Count | Type::Decimal | Type::Number)
}

/// What stands on the right of a key. A text in quotes is never taken for one of the words with a meaning.
fn operand(left: &Column, text: &str) -> Result<Operand, String> {
    let unquoted = ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote));
    let word = unquoted.unwrap_or(text).to_lowercase();
    let mut datum = match (left.kind, word.as_str()) {
        (Type::Text | Type::Vertex | Type::Fraction, _) if unquoted.is_some() => {
            Datum::Text(text[1..text.len() - 1].to_owned().into())
        }
        (_, "") => return Err("a value must follow the sign".into()),
        (Type::Word(words), word) if words.contains(&word) => Datum::Text(word.to_owned().into()),
        (_, "undecided") => Datum::Undecided,
        (Type::Word(words), word) => return Err(unknown("value", word, words)),
        (Type::Flag, "true" | "yes") => Datum::Flag(true),
        (Type::Flag, "false" | "no") => Datum::Flag(false),
        (_, "none" | "null") => Datum::Absent,
        (_, "inf" | "infinite" | "infinity" | "∞") if left.is_length() => Datum::Absent,
        (Type::Text | Type::Vertex | Type::Fraction, _) => Datum::Text(text.to_owned().into()),
        (Type::Flag, _) => return other_key(left, text, "true or false"),
        (kind, word) if is_number(kind) => match number(word) {
            Some(number) => number,
            None => return other_key(left, text, "a number"),
        },
        (kind, _) => match text.parse() {
            Ok(value @ (serde_json::Value::Array(_) | serde_json::Value::Object(_))) => {
                Datum::of(&value, kind)
            }
            _ => {
                return Err(format!(
                    "`{0}` holds several values; give them as JSON, or name one, as in `{0}.1`",
                    left.name
                ));
            }
        },
    };
    datum.round();
    Ok(Operand::Value(datum))
}

fn number(text: &str) -> Option<Datum> {
    let real = || {
        text.parse().ok().filter(|number: &f64| number.is_finite()).map(|number| Datum::Real(Real(number)))
    };
    Datum::whole(text).or_else(real)
}

fn other_key(left: &Column, text: &str, wanted: &str) -> Result<Operand, String> {
    if text.contains(['=', '<', '>']) {
        return Err(format!("it holds several conditions; give {Filter} for each"));
    }
    if !text.contains('.') || !text.starts_with(char::is_alphabetic) {
        return Err(format!("`{}` is {wanted}, and `{text}` is not", left.name));
    }
    let right = Column::parse(text)?;
    match (left.kind, right.kind) {
        (Type::Flag, Type::Flag) => Ok(Operand::Key(right.into())),
        (own, other) if is_number(own) && is_number(other) => Ok(Operand::Key(right.into())),
        _ => Err(format!("`{}` is {wanted}, and `{}` is not", left.name, right.name)),
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} ", self.left.name, self.sign)?;
        match &self.right {
            Operand::Key(right) => right.name.fmt(out),
            Operand::Value(Datum::Absent) if self.left.is_length() => out.write_str("infinite"),
            Operand::Value(datum) => datum.fmt(out),
        }
    }
}
