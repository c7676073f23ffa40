//! JSON Schemas: of each job from the type that it writes, and of puzzle files from the catalog.

use alcuin_family::Family;
use alcuin_report::value_type::object;
use alcuin_report::{FORMAT, Section, all_sections};
use alcuin_source::Catalog;
use alcuin_source::puzzle_file::{VERSION, keys_for_packs};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use crate::json::Job;
use crate::{census, check, compare, explain, hardest, replay, solve, tally, tour, verify};

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

/// The JSON Schema of a line that any command prints with `--json`. Later versions may add keys.
///
/// ```
/// let planar = &alcuin::report_schema()["$defs"]["analyze"]["properties"]["planarity"]["properties"]["planar"];
/// assert_eq!(planar["type"][0], "boolean");
/// ```
pub fn report_schema() -> Value {
    let name = |job: Job| format!("{job:?}").to_lowercase();
    let reference = |job: Job| json!({ "$ref": format!("#/$defs/{}", name(job)) });
    let mut choice = reference(Job::Analyze);
    for (job, mark) in Job::MARKS.into_iter().rev() {
        choice = json!({ "if": { "required": [mark] }, "then": reference(job), "else": choice });
    }
    let jobs = Job::MARKS.into_iter().map(|(job, _)| job).chain([Job::Analyze]);
    json!({
        "$schema": DIALECT,
        "title": "A line of Alcuin's JSON",
        "type": "object",
        "required": ["format", "source"],
        "allOf": [choice],
        "$defs": jobs.map(|job| (name(job), line_schema(job))).collect::<Value>(),
    })
}

fn line_schema(job: Job) -> Value {
    let mut schema = match job {
        Job::Replay => derived::<replay::Json>(),
        Job::Explain => derived::<explain::Json>(),
        Job::Hardest => derived::<hardest::Json>(),
        Job::Solve => derived::<solve::StoredJson>(),
        Job::Tour => derived::<tour::Json<tour::AnyWitness>>(),
        Job::Judge => derived::<tour::JudgementJson<tour::AnyWitness>>(),
        Job::Census => derived::<census::Json>(),
        Job::Compare => derived::<compare::Json>(),
        Job::Tally => derived::<tally::Json>(),
        Job::Verify => derived::<verify::Json>(),
        Job::Check => derived::<check::Json>(),
        Job::Analyze => object(all_sections().map(|section| (section.name, section.schema()))),
    };
    if let Some(properties) = schema["properties"].as_object_mut() {
        properties.shift_insert(0, "format".into(), json!({ "const": FORMAT }));
        properties.shift_insert(1, "source".into(), json!({ "type": "object" }));
    }
    schema
}

fn derived<T: JsonSchema>() -> Value {
    let mut settings = SchemaSettings::draft2020_12().for_serialize();
    settings.inline_subschemas = true;
    T::json_schema(&mut settings.into_generator()).into()
}

/// The JSON Schema of a puzzle file.
pub fn puzzle_schema(catalog: Catalog) -> Value {
    let directed = ("directed", json!({ "type": "boolean" }));
    let mut kinds: Vec<Value> = catalog.0.iter().map(family_file).collect();
    kinds.push(file_with(("graph", one()), [directed.clone()]));
    let family_keys = keys_for_packs(catalog.0).into_iter().map(|key| (key, several()));
    let pack_keys = [directed, ("puzzle", one())].into_iter().chain(family_keys);
    kinds.push(file_with(("levels", several()), pack_keys));

    let any_values = |section: &Section| object(section.keys.iter().map(|key| (key.name, json!({}))));
    let sections = all_sections().map(|section| (section.name, any_values(section)));
    let tables = json!({ "type": "object", "additionalProperties": { "$ref": "#/$defs/expect" } });
    let parts = object([("moves", several()), ("best", json!({ "type": "boolean" }))]);
    let solution = json!({ "anyOf": [several(), parts] });
    let others = [("level", tables.clone()), ("without_move", tables), ("solution", solution)];
    json!({
        "$schema": DIALECT,
        "title": "An Alcuin puzzle file",
        "type": "object",
        "oneOf": kinds,
        "$defs": {
            "one": { "type": ["string", "number", "boolean"] },
            "several": { "anyOf": [one(), { "type": "array", "items": one() }] },
            "expect": object(sections.chain(others)),
        },
    })
}

fn family_file(family: &Family) -> Value {
    let name = json!({ "const": family.name, "description": family.summary });
    let described = |meaning| json!({ "$ref": "#/$defs/several", "description": meaning });
    file_with(("puzzle", name), family.keys.iter().map(|&(key, meaning)| (key, described(meaning))))
}

/// A file that must have one key, and may have some of its own and those that any may have.
fn file_with(required: (&'static str, Value), own: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    let common = [
        ("version", json!({ "type": "integer", "minimum": 1, "maximum": VERSION })),
        ("title", one()),
        ("from", one()),
        ("scramble", one()),
        ("to", several()),
        ("without", several()),
        ("without_move", several()),
        ("simple", json!({ "type": "boolean" })),
        ("expect", json!({ "$ref": "#/$defs/expect" })),
    ];
    let required_key = required.0;
    let keys = std::iter::once(required).chain(own).chain(common);
    let properties: Map<_, _> = keys.map(|(key, schema)| (key.into(), schema)).collect();
    json!({ "required": [required_key], "properties": properties, "additionalProperties": false })
}

fn one() -> Value {
    json!({ "$ref": "#/$defs/one" })
}

fn several() -> Value {
    json!({ "$ref": "#/$defs/several" })
}
