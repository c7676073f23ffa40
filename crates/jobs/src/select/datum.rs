//! The value of one key for one graph, in a form that can be ordered.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use alcuin_analysis::UBig;
use alcuin_report::value_type::Type;
use serde_json::Value;

/// Values of one key are ordered as a person would order them, and then come the three that are no value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Datum {
    Flag(bool),
    Whole(u64),
    /// A whole number that is too large to be the last.
    Huge(UBig),
    Real(Real),
    Text(Cow<'static, str>),
    List(Vec<Self>),
    Table(Vec<(String, Self)>),
    /// It does not exist, or is infinite.
    Absent,
    Undecided,
    /// The question cannot be put to this graph, for this reason.
    Skipped(String),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Real(pub(crate) f64);

impl Datum {
    /// A decided value of the report.
    pub(super) fn of(value: &Value, kind: Type) -> Self {
        match (value, kind) {
            (Value::Null, _) => Self::Absent,
            (Value::Bool(flag), _) => Self::Flag(*flag),
            (Value::Number(number), Type::Count) if number.is_u64() => {
                Self::whole(&number.to_string()).unwrap_or(Self::Absent)
            }
            (Value::Number(number), _) => Self::Real(Real(number.as_f64().unwrap_or(f64::NAN))),
            (Value::String(digits), Type::Decimal) => Self::whole(digits).unwrap_or(Self::Absent),
            (Value::String(text), _) => Self::Text(text.clone().into()),
            (Value::Array(items), _) => {
                Self::List(items.iter().map(|item| Self::of(item, Type::Any)).collect())
            }
            (Value::Object(fields), _) => {
                let kind = match kind {
                    Type::Table(item) => *item,
                    Type::Frequencies => Type::Count,
                    _ => Type::Any,
                };
                Self::Table(fields.iter().map(|(name, item)| (name.clone(), Self::of(item, kind))).collect())
            }
        }
    }

    pub(super) fn whole(digits: &str) -> Option<Self> {
        digits.parse().map(Self::Whole).ok().or_else(|| digits.parse().map(Self::Huge).ok())
    }

    pub(super) fn count(count: usize) -> Self {
        Self::Whole(count as u64)
    }

    /// Keeps nine digits of a number that is not whole, since the rest depend on the order of the vertices.
    pub(crate) fn round(&mut self) {
        match self {
            Self::Real(Real(number)) if number.fract() != 0.0 => {
                *number = format!("{number:.8e}").parse().unwrap_or(*number);
            }
            Self::List(items) => items.iter_mut().for_each(Self::round),
            _ => {}
        }
    }

    /// Which of two values is greater, if they are of one kind.
    pub(super) fn order(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Whole(_) | Self::Huge(_), Self::Whole(_) | Self::Huge(_)) => Some(self.cmp(other)),
            _ => match self.float().zip(other.float()) {
                Some((own, other)) => own.partial_cmp(&other),
                None => (self == other).then_some(Ordering::Equal),
            },
        }
    }

    fn float(&self) -> Option<f64> {
        match self {
            Self::Whole(number) => Some(*number as f64),
            Self::Huge(number) => Some(number.to_f64().value().min(f64::MAX)),
            Self::Real(Real(number)) => Some(*number),
            _ => None,
        }
    }

    /// About the bytes that it takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Text(text) => text.len(),
                Self::List(items) => items.iter().map(Self::bytes).sum(),
                Self::Table(fields) => fields.iter().map(|(name, item)| name.len() + item.bytes()).sum(),
                _ => 0,
            }
    }

    /// As the report has a value of this type.
    pub(crate) fn to_json(&self, kind: Type) -> Value {
        match self {
            Self::Flag(flag) => (*flag).into(),
            Self::Whole(number) if !matches!(kind, Type::Decimal) => (*number).into(),
            Self::Whole(_) | Self::Huge(_) | Self::Text(_) => self.to_string().into(),
            Self::Real(Real(number)) if number.fract() == 0.0 && number.abs() < 9e15 => {
                (*number as i64).into()
            }
            Self::Real(Real(number)) => (*number).into(),
            Self::List(items) => items.iter().map(|item| item.to_json(Type::Any)).collect(),
            Self::Table(fields) => {
                fields.iter().map(|(name, item)| (name, item.to_json(Type::Any))).collect()
            }
            Self::Absent | Self::Undecided | Self::Skipped(_) => Value::Null,
        }
    }

    /// Appends it as a field of a CSV file, in which a name never becomes a formula.
    pub(crate) fn write_field(&self, out: &mut String) {
        match self {
            Self::Absent => {}
            Self::Flag(flag) => out.push_str(if *flag { "true" } else { "false" }),
            Self::Whole(number) => out.push_str(itoa::Buffer::new().format(*number)),
            Self::Text(text) => out.push_str(&alcuin_formats::table_field(text, b',')),
            Self::List(_) | Self::Table(_) => {
                out.push_str(&alcuin_formats::table_field(&self.to_string(), b','))
            }
            _ => out.push_str(&self.to_string()),
        }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Whole(number) => number.fmt(out),
            Self::Huge(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
            Self::Real(_) | Self::List(_) | Self::Table(_) => self.to_json(Type::Any).fmt(out),
            Self::Absent => out.write_str("none"),
            Self::Undecided => out.write_str("undecided"),
            Self::Skipped(_) => out.write_str("skipped"),
        }
    }
}

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        // Adding zero takes the sign off a negative one.
        (self.0 + 0.0).total_cmp(&(other.0 + 0.0))
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}
