//! The outcome of a check as text, JSON, JUnit and CSV.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};
use std::path::Path;

use alcuin_formats::table_field;
use alcuin_graph::escape::{terminal, xml};
use alcuin_graph::words::counted;
use itertools::Itertools;
use serde_json::{Value, json};

use super::level::TABLE;
use super::{Checks, Failure, LevelCheck};
use crate::Error;
use crate::output::write_whole;

const NOTHING: &str = "there is nothing to check: no level has an [expect] table or a snapshot";

impl LevelCheck {
    pub(super) fn label(&self) -> String {
        let number = self.number.map(|number| format!(", level {number}")).unwrap_or_default();
        let title = self
            .title
            .as_ref()
            .filter(|&title| Some(title.clone()) != self.number.map(|number| number.to_string()));
        format!(
            "{}{number}{}",
            self.file.display(),
            title.map(|title| format!(" “{title}”")).unwrap_or_default()
        )
    }

    fn status(&self) -> &'static str {
        match (&self.error, self.failures.is_empty(), self.checked) {
            (Some(_), ..) => "error",
            (_, false, _) => "failed",
            (.., 0) => "skipped",
            _ if self.is_updated => "updated",
            _ => "ok",
        }
    }
}

impl Failure {
    fn summary(&self) -> String {
        let key = if self.key.is_empty() { String::new() } else { format!("{}: ", self.key) };
        format!("{key}expected {}, found {}", self.expected, self.found)
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "  {}", terminal(&self.summary()))?;
        self.evidence.lines().try_for_each(|line| writeln!(out, "    {}", terminal(line)))
    }
}

impl Display for Checks {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for level in &self.levels {
            let status = level.status();
            let is_bad = status == "error" || status == "failed";
            let remark = if status == "skipped" { ": nothing is expected of it" } else { "" };
            writeln!(
                out,
                "{:7} {}{remark}",
                if is_bad { status.to_uppercase() } else { status.into() },
                terminal(&level.label())
            )?;
            // The same evidence often serves several keys.
            let mut shown = Vec::new();
            for failure in &level.failures {
                let evidence =
                    if shown.contains(&&failure.evidence) { String::new() } else { failure.evidence.clone() };
                write!(out, "{}", Failure { evidence, ..failure.clone() })?;
                shown.push(&failure.evidence);
            }
        }
        if self.has_nothing() {
            return writeln!(out, "FAILED  {NOTHING}");
        }
        let counts = ["ok", "updated", "failed", "error", "skipped"]
            .map(|status| (self.count(status), status.replace("error", "in error")));
        let mut counts =
            counts.iter().filter(|entry| entry.0 > 0).map(|(count, status)| format!("{count} {status}"));
        writeln!(out, "\n{}: {}", counted(self.levels.len(), "level"), counts.join(", "))
    }
}

impl Checks {
    fn count(&self, status: &str) -> usize {
        self.levels.iter().filter(|level| level.status() == status).count()
    }

    fn has_nothing(&self) -> bool {
        self.count("skipped") == self.levels.len()
    }

    /// Writes one line of JSON for each level.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let failure = |Failure { key, expected, found, evidence }: &Failure| json!({ "key": (!key.is_empty()).then_some(key), "expected": expected, "found": found, "evidence": evidence });
        self.levels.iter().try_for_each(|level| {
            let line = json!({
                "format": alcuin_report::FORMAT,
                "source": { "name": level.file.to_string_lossy(), "level": level.number, "title": level.title },
                "status": level.status(),
                "checked": level.checked,
                "failures": level.failures.iter().map(failure).collect::<Value>(),
                "error": level.error.as_ref().map(Error::to_string),
            });
            writeln!(out, "{line}")
        })
    }

    /// Writes a JUnit file, with a test case for each level.
    pub fn write_junit(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let element = |name: &str, message: &str, text: &str| {
            format!("<{name} message=\"{}\">{}</{name}>", xml(message), xml(text))
        };
        let case = |level: &LevelCheck| {
            let body = match (&level.error, level.failures.first()) {
                (Some(error), _) => {
                    element("error", error.to_string().lines().next().unwrap_or(""), &error.to_string())
                }
                (_, Some(first)) => element("failure", &first.summary(), &level.failures.iter().join("")),
                _ if level.checked == 0 => "<skipped/>".into(),
                _ => String::new(),
            };
            (level.file.to_string_lossy().into_owned(), level.label(), body)
        };
        let nothing =
            self.has_nothing().then(|| ("alcuin".into(), "check".into(), element("failure", NOTHING, "")));
        let cases = self.levels.iter().map(case).chain(nothing).collect_vec();
        let failures = self.count("failed") + usize::from(self.has_nothing());
        let counts =
            format!("tests=\"{}\" failures=\"{failures}\" errors=\"{}\"", cases.len(), self.count("error"));
        write_whole(path.as_ref(), |out| {
            writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>")?;
            writeln!(
                out,
                "  <testsuite name=\"alcuin check\" {counts} skipped=\"{}\">",
                self.count("skipped")
            )?;
            for (file, name, body) in &cases {
                writeln!(
                    out,
                    "    <testcase classname=\"{}\" name=\"{}\">{body}</testcase>",
                    xml(file),
                    xml(name)
                )?;
            }
            writeln!(out, "  </testsuite>\n</testsuites>")
        })
    }

    /// Writes a table with a row for each level: its states, best length, best solutions, lost states, and the
    /// chance of winning at random. Those are empty unless [`CheckOptions::table`](super::CheckOptions::table) asked.
    pub fn write_csv(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        write_whole(path.as_ref(), |out| {
            writeln!(out, "file,level,title,status,{}", TABLE.map(|column| column.0).join(","))?;
            self.levels.iter().try_for_each(|level| {
                let (file, title) = (level.file.to_string_lossy(), level.title.as_deref().unwrap_or(""));
                let (number, row) =
                    (level.number.unwrap_or(1), level.row.clone().unwrap_or_default().join(","));
                writeln!(
                    out,
                    "{},{number},{},{},{row}",
                    table_field(&file, b','),
                    table_field(title, b','),
                    level.status()
                )
            })
        })
    }
}
