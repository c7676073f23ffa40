//! The type of each key's value, from which the schema of its section is made.

use serde_json::{Map, Value, json};

/// The type of a value. Any may also be null, where it is undecided or does not exist.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    /// True or false.
    Flag,
    /// A whole number below 2^53.
    Count,
    /// A whole number of any size, as a string.
    Decimal,
    /// Any number.
    Number,
    /// A string.
    Text,
    /// The name of a vertex.
    Vertex,
    /// An exact number such as `7/2`, as a string.
    Fraction,
    /// One of these words.
    Word(&'static [&'static str]),
    /// An array.
    List(&'static Type),
    /// An array with an item of each of these types.
    Row(&'static [Type]),
    /// The first few of some items, with the number of all of them.
    Listing(&'static Type),
    /// The same, where that number can pass 2^53.
    LongListing(&'static Type),
    /// An object with any keys.
    Table(&'static Type),
    /// An object that says how often each whole number occurs.
    Frequencies,
    /// An object with some of these keys.
    Record(&'static [(&'static str, Type)]),
    /// An object that has a `kind`, and whatever that kind needs.
    Witness,
    /// Whatever it is.
    Any,
}

impl Type {
    /// The names of some vertices.
    pub const NAMES: Self = Self::List(&Self::Vertex);

    /// Some strings that name no vertex, such as moves.
    pub const TEXTS: Self = Self::List(&Self::Text);

    /// What an answer rests on.
    pub const BASIS: Self = Self::Word(&["witness", "exhaustive", "undecided"]);

    /// Whether it is a count with the first few items.
    pub fn is_listing(self) -> bool {
        matches!(self, Self::Listing(_) | Self::LongListing(_))
    }

    /// As JSON Schema.
    pub fn schema(self) -> Value {
        let listing = |count: Self, item: &Self| {
            let items = json!({ "type": "array", "items": item.schema() });
            object([("count", count.schema()), ("at_least", Self::Count.schema()), ("items", items)])
        };
        match self {
            Self::Flag => json!({ "type": ["boolean", "null"] }),
            Self::Count => json!({ "type": ["integer", "null"], "minimum": 0 }),
            Self::Decimal => json!({ "type": ["string", "null"], "pattern": "^[0-9]+$" }),
            Self::Number => json!({ "type": ["number", "null"] }),
            Self::Text => json!({ "type": ["string", "null"] }),
            Self::Vertex => json!({ "type": ["string", "null"], "format": "vertex" }),
            Self::Fraction => json!({ "type": ["string", "null"], "format": "fraction" }),
            Self::Word(words) => {
                json!({ "enum": words.iter().map(|&word| word.into()).chain([Value::Null]).collect::<Value>() })
            }
            Self::List(item) => json!({ "type": ["array", "null"], "items": item.schema() }),
            Self::Row(items) => {
                json!({ "type": ["array", "null"], "prefixItems": items.iter().map(|item| item.schema()).collect::<Value>() })
            }
            Self::Listing(item) => listing(Self::Count, item),
            Self::LongListing(item) => listing(Self::Decimal, item),
            Self::Table(item) => json!({ "type": ["object", "null"], "additionalProperties": item.schema() }),
            Self::Frequencies => {
                let mut schema = Self::Table(&Self::Count).schema();
                schema["propertyNames"] = json!({ "pattern": "^[0-9]+$" });
                schema
            }
            Self::Record(fields) => object(fields.iter().map(|&(name, field)| (name, field.schema()))),
            Self::Witness => json!({ "type": ["object", "null"], "required": ["kind"], "format": "witness" }),
            Self::Any => json!({}),
        }
    }
}

/// The schema of an object with these keys. A key with a dot in it is in an object inside it.
pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let mut properties = Map::new();
    for (name, schema) in fields {
        match name.split_once('.') {
            Some((group, name)) => {
                properties.entry(group).or_insert_with(|| object([]))["properties"][name] = schema
            }
            None => drop(properties.insert(name.into(), schema)),
        }
    }
    json!({ "type": ["object", "null"], "properties": properties })
}
