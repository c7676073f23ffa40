//! JSON Schemas, made from the tables of sections and families.

use alcuin_report::value_type::Type::{self, *};
use alcuin_report::value_type::object;
use alcuin_report::{FORMAT, SECTIONS, Section};
use serde_json::{Map, Value, json};

use crate::source::puzzle_file::VERSION;
use crate::{Family, families};

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

type Fields = &'static [(&'static str, Type)];

const ROUTE: Type = Record(&[("moves", Type::NAMES), ("states", Type::NAMES)]);
const FINDINGS: Type = List(&Record(&[("key", Text), ("reason", Text)]));
const BOUND: Type = Record(&[("value", Any), ("basis", Type::BASIS)]);
const EVIDENCE: Type =
    Table(&Record(&[("basis", Type::BASIS), ("lower", BOUND), ("upper", BOUND), ("reason", Text)]));

/// What each command prints beside `format` and `source`. Only its answers have the first key.
const COMMANDS: &[(&str, Fields)] = &[
    (
        "solve",
        &[
            ("solvable", Flag),
            ("length", Decimal),
            ("cost", Number),
            ("optimal", Flag),
            ("count", Decimal),
            ("notation", Text),
            ("calls", Count),
            ("trace", Record(&[("columns", Type::NAMES), ("count", Count), ("items", List(&Type::NAMES))])),
            ("method", Text),
            ("explanation", Text),
            ("reason", Text),
            ("basis", Type::BASIS),
            ("moves", Type::NAMES),
            ("states", Type::NAMES),
            ("all", LongListing(&ROUTE)),
            ("witness", Witness),
        ],
    ),
    (
        "tour",
        &[
            ("exists", Flag),
            ("tour", Type::NAMES),
            ("vertices", Count),
            ("cost", Number),
            ("optimal", Flag),
            ("vertices_at_most", Count),
            ("cost_at_least", Number),
            ("count", Decimal),
            ("all", LongListing(&Type::NAMES)),
            (
                "image",
                Record(&[
                    ("classes", List(&Record(&[("colour", Text), ("vertices", Count)]))),
                    ("edges", List(&Record(&[("ends", Type::NAMES), ("edges", Count)]))),
                    ("rules_out", Flag),
                ]),
            ),
            ("trace", Type::NAMES),
            ("explanation", Text),
            ("reason", Text),
            ("method", Text),
            ("basis", Type::BASIS),
            ("witness", Witness),
            ("obstruction", Witness),
        ],
    ),
    (
        "judge",
        &[
            ("valid", Flag),
            ("vertices", Count),
            ("closed", Flag),
            ("semimagic", Flag),
            ("magic", Flag),
            ("uncrossed", Flag),
            ("symmetries", Type::NAMES),
            ("explanation", Text),
            ("basis", Type::BASIS),
            ("witness", Witness),
        ],
    ),
    (
        "census",
        &[
            ("layers", List(&Count)),
            ("states", Decimal),
            ("depth", Count),
            ("farthest", Decimal),
            ("farthest_states", Type::NAMES),
            ("classes", Decimal),
            ("class_layers", List(&Count)),
            ("symmetries", Count),
            ("solutions", Decimal),
            ("solution_length", Count),
            ("complete", Flag),
            ("resumed_from", Count),
            ("reason", Text),
            ("basis", Type::BASIS),
        ],
    ),
    ("compare", &[("isomorphic", Flag), ("basis", Type::BASIS), ("witness", Witness)]),
    ("verify", &[("holds", Flag), ("confirmed", Type::NAMES), ("unchecked", FINDINGS), ("faults", FINDINGS)]),
    (
        "check",
        &[
            ("status", Text),
            ("checked", Count),
            (
                "failures",
                List(&Record(&[("key", Text), ("expected", Text), ("found", Text), ("evidence", Text)])),
            ),
            ("error", Text),
        ],
    ),
];

/// The JSON Schema of a line that any command prints with `--json`. Later versions may add keys.
///
/// ```
/// let planar = &alcuin::report_schema()["$defs"]["analyze"]["properties"]["planarity"]["properties"]["planar"];
/// assert_eq!(planar["type"][0], "boolean");
/// ```
pub fn report_schema() -> Value {
    let section = |section: &Section| {
        let common = [
            ("evidence", EVIDENCE),
            ("remarks", Type::NAMES),
            ("witnesses_left_out", Flag),
            ("witnesses", List(&Witness)),
        ];
        let keys = section.keys.iter().map(|key| (key.name, key.value)).chain(common);
        (section.name, object(keys.map(|(name, value)| (name, value.schema()))))
    };
    let line = |fields: Vec<(&'static str, Value)>| {
        object(
            [("format", json!({ "const": FORMAT })), ("source", json!({ "type": "object" }))]
                .into_iter()
                .chain(fields),
        )
    };
    let command = |&(name, fields): &(&str, Fields)| {
        (name.to_owned(), line(fields.iter().map(|&(name, value)| (name, value.schema())).collect()))
    };
    let mut definitions: Map<_, _> = COMMANDS.iter().map(command).collect();
    definitions.insert("analyze".into(), line(SECTIONS.iter().map(section).collect()));
    let choice = COMMANDS.iter().rev().fold(json!({ "$ref": "#/$defs/analyze" }), |other, (name, fields)| {
        json!({ "if": { "required": [fields[0].0] }, "then": { "$ref": format!("#/$defs/{name}") }, "else": other })
    });
    json!({
        "$schema": DIALECT,
        "title": "A line of Alcuin's JSON",
        "type": "object",
        "required": ["format", "source"],
        "allOf": [choice],
        "$defs": definitions,
    })
}

/// The JSON Schema of a puzzle file, with which an editor of TOML can complete its keys.
pub fn puzzle_schema() -> Value {
    let (one, several) = (json!({ "$ref": "#/$defs/one" }), json!({ "$ref": "#/$defs/several" }));
    let kind = |own: Vec<(&str, Value)>| {
        let common = [
            ("version", json!({ "type": "integer", "minimum": 1, "maximum": VERSION })),
            ("title", one.clone()),
            ("from", one.clone()),
            ("to", several.clone()),
            ("without", several.clone()),
            ("simple", json!({ "type": "boolean" })),
            ("expect", json!({ "$ref": "#/$defs/expect" })),
        ];
        let required = [own[0].0];
        json!({ "required": required, "properties": own.into_iter().chain(common).collect::<Value>(), "additionalProperties": false })
    };
    let family = |family: Family| {
        let keys = family
            .keys()
            .map(|(key, meaning)| (key, json!({ "$ref": "#/$defs/several", "description": meaning })));
        kind(
            [("puzzle", json!({ "const": family.name(), "description": family.summary() }))]
                .into_iter()
                .chain(keys)
                .collect(),
        )
    };
    let directed = ("directed", json!({ "type": "boolean" }));
    let others =
        [("graph", one.clone()), ("levels", several.clone())].map(|own| kind(vec![own, directed.clone()]));
    let section =
        |section: &Section| (section.name, object(section.keys.iter().map(|key| (key.name, json!({})))));
    let by_level =
        ("level", json!({ "type": "object", "additionalProperties": { "$ref": "#/$defs/expect" } }));
    json!({
        "$schema": DIALECT,
        "title": "An Alcuin puzzle file",
        "type": "object",
        "oneOf": families().map(family).chain(others).collect::<Value>(),
        "$defs": {
            "one": { "type": ["string", "number", "boolean"] },
            "several": { "anyOf": [one, { "type": "array", "items": one }] },
            "expect": object(SECTIONS.iter().map(section).chain([by_level])),
        },
    })
}
