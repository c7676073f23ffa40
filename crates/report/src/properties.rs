//! The report as a snapshot: only what depends on the graph alone, and not on the order of its vertices, on a
//! method or on the last bit of a float.

use itertools::Itertools;
use serde_json::Value;

use crate::phrases::rounded;
use crate::{Basis, Report};

/// The most items of a listing that a snapshot spells out.
const MOST_ITEMS: usize = 50;

impl Report {
    /// A line for each property. An error names the first that is undecided, or a section that cannot apply.
    /// A long or cut listing shows only its count, since which items it holds would depend on their order.
    pub fn properties(&self) -> Result<String, String> {
        let mut lines = String::new();
        for page in &self.pages {
            let none_applies = page.answers.iter().all(|answer| answer.inapplicable);
            let kept = page
                .answers
                .iter()
                .filter(|answer| answer.in_snapshot && (none_applies || !answer.inapplicable));
            for answer in kept {
                let key = format!("{}.{}", page.section.name, answer.key.name);
                if answer.basis == Basis::Undecided {
                    return Err(format!("{key} is undecided: {}", answer.reason.as_deref().unwrap_or("")));
                }
                lines += &format!("{key} = {}\n", show(&answer.value));
            }
        }
        Ok(lines)
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::Number(number) if number.is_f64() => rounded(number.as_f64().unwrap_or(f64::NAN)),
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(|item| if item.is_array() { unordered(item) } else { show(item) }).join(", ")
        ),
        Value::Object(fields) => match fields.get("items") {
            Some(Value::Array(items)) if items.len() > MOST_ITEMS || value["count"] != items.len() => {
                show(&value["count"])
            }
            Some(items) => format!("{} {}", show(&value["count"]), unordered(items)),
            None => format!(
                "{{{}}}",
                fields.iter().map(|(key, value)| format!("{key}: {}", show(value))).join(", ")
            ),
        },
        _ => value.to_string(),
    }
}

fn unordered(value: &Value) -> String {
    value
        .as_array()
        .map_or_else(|| show(value), |items| format!("[{}]", items.iter().map(unordered).sorted().join(", ")))
}
