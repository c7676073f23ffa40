//! The outcome of a check as text, JUnit and CSV.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};
use std::path::Path;

use alcuin_formats::table_field;
use alcuin_graph::escape::{terminal, xml};
use alcuin_graph::words::counted;
use alcuin_report::rounded;
use alcuin_source::Error;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::Checks;
use super::measures::{TABLE, write_ranking};
use super::outcome::{Failure, LevelCheck};
use crate::output::write_whole;

const NOTHING: &str = "there is nothing to check: no level has an [expect] table or a snapshot";

/// How a level fared, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Ok,
    Updated,
    Failed,
    Error,
    Skipped,
}

impl Status {
    const ALL: [Self; 5] = [Self::Ok, Self::Updated, Self::Failed, Self::Error, Self::Skipped];

    fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl LevelCheck {
    pub(super) fn label(&self) -> String {
        let mut label = self.file.display().to_string();
        let number = self.number.map(|number| number.to_string());
        if let Some(number) = &number {
            label += &format!(", {}level {number}", if self.is_gone { "former " } else { "" });
        }
        if let Some(title) = self.title.as_ref().filter(|_| self.title != number) {
            label += &format!(" “{title}”");
        }
        label
    }

    pub(super) fn status(&self) -> Status {
        if self.error.is_some() {
            Status::Error
        } else if !self.failures.is_empty() {
            Status::Failed
        } else if self.checked == 0 {
            Status::Skipped
        } else if self.is_updated {
            Status::Updated
        } else {
            Status::Ok
        }
    }

    fn write_text(&self, out: &mut Formatter) -> fmt::Result {
        let status = self.status();
        let label = self.label();
        let label = terminal(&label);
        match status {
            Status::Updated if self.is_gone => {
                writeln!(out, "updated {label}: it is gone, and its snapshot is dropped")?
            }
            Status::Ok | Status::Updated => writeln!(out, "{:7} {label}", status.word())?,
            Status::Failed | Status::Error => writeln!(out, "{:7} {label}", status.word().to_uppercase())?,
            Status::Skipped => writeln!(out, "skipped {label}: nothing is expected of it")?,
        }
        for (index, failure) in self.failures.iter().enumerate() {
            // The same evidence often serves several keys.
            if self.failures[..index].iter().any(|earlier| earlier.evidence == failure.evidence) {
                writeln!(out, "  {}", terminal(&failure.summary()))?;
            } else {
                write!(out, "{failure}")?;
            }
        }
        Ok(())
    }

    fn junit_case(&self) -> String {
        let body = if let Some(error) = &self.error {
            let text = error.to_string();
            junit_element("error", text.lines().next().unwrap_or(""), &text)
        } else if let Some(first) = self.failures.first() {
            junit_element("failure", &first.summary(), &self.failures.iter().join(""))
        } else if self.checked == 0 {
            "<skipped/>".into()
        } else {
            String::new()
        };
        junit_case(&self.file.to_string_lossy(), &self.label(), &body)
    }

    fn csv_row(&self) -> String {
        let file = self.file.to_string_lossy();
        let file = table_field(&file, b',');
        let number = self.number.unwrap_or(1);
        let title = table_field(self.title.as_deref().unwrap_or(""), b',');
        let values = self.measures.clone().unwrap_or_default().row.join(",");
        format!("{file},{number},{title},{},{values}", self.status().word())
    }

    fn csv_ranking(&self) -> String {
        format!(",{},{}", self.difficulty.map(rounded).unwrap_or_default(), self.rank.iter().join(""))
    }
}

fn junit_case(class: &str, name: &str, body: &str) -> String {
    format!(r#"<testcase classname="{}" name="{}">{body}</testcase>"#, xml(class), xml(name))
}

fn junit_element(name: &str, message: &str, text: &str) -> String {
    format!(r#"<{name} message="{}">{}</{name}>"#, xml(message), xml(text))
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
        for line in self.evidence.lines() {
            writeln!(out, "    {}", terminal(line))?;
        }
        Ok(())
    }
}

impl Display for Checks {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let is_only_ranked = |level: &LevelCheck| self.is_ranked && level.status() == Status::Skipped;
        let listed = self.levels.iter().filter(|level| !is_only_ranked(level)).collect_vec();
        for level in &listed {
            level.write_text(out)?;
        }
        if self.has_nothing() {
            return writeln!(out, "FAILED  {NOTHING}");
        }
        if self.is_ranked && self.is_measured() {
            if !listed.is_empty() {
                writeln!(out)?;
            }
            write_ranking(out, &self.levels)?;
        }
        let tally = |status| match (self.count(status), status) {
            (0, _) => None,
            (count, Status::Error) => Some(format!("{count} in error")),
            (count, Status::Skipped) if self.is_measured() => Some(format!("{count} only measured")),
            (count, _) => Some(format!("{count} {}", status.word())),
        };
        let tallies = Status::ALL.into_iter().filter_map(tally).join(", ");
        writeln!(out, "\n{}: {tallies}", counted(self.levels.len(), "level"))
    }
}

impl Checks {
    fn count(&self, status: Status) -> usize {
        self.levels.iter().filter(|level| level.status() == status).count()
    }

    fn has_nothing(&self) -> bool {
        self.count(Status::Skipped) == self.levels.len() && !self.is_measured()
    }

    fn is_measured(&self) -> bool {
        self.levels.iter().any(|level| level.measures.is_some())
    }

    /// Writes a JUnit file, with a test case for each level.
    pub fn write_junit(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let mut cases = self.levels.iter().map(LevelCheck::junit_case).collect_vec();
        let mut failures = self.count(Status::Failed);
        if self.has_nothing() {
            cases.push(junit_case("alcuin", "check", &junit_element("failure", NOTHING, "")));
            failures += 1;
        }
        let counts = format!(
            r#"tests="{}" failures="{failures}" errors="{}""#,
            cases.len(),
            self.count(Status::Error)
        );
        let skipped = self.count(Status::Skipped);
        write_whole(path.as_ref(), |out| {
            writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
            writeln!(out, "<testsuites {counts}>")?;
            writeln!(out, r#"  <testsuite name="alcuin check" {counts} skipped="{skipped}">"#)?;
            for case in &cases {
                writeln!(out, "    {case}")?;
            }
            writeln!(out, "  </testsuite>")?;
            writeln!(out, "</testsuites>")
        })
    }

    /// Writes a table with a row for each level: its states, best length, best solutions, lost states, and the
    /// chance of winning at random. Those are empty unless [`CheckOptions::table`](super::CheckOptions::table) asked,
    /// and where they are out of reach. If the levels are ranked, their difficulty and rank follow.
    pub fn write_csv(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        write_whole(path.as_ref(), |out| self.write_csv_to(out))
    }

    /// The same, to any writer.
    pub fn write_csv_to(&self, mut out: impl Write) -> io::Result<()> {
        let ranking = if self.is_ranked { ",difficulty,rank" } else { "" };
        writeln!(out, "file,level,title,status,{}{ranking}", TABLE.map(|(column, _)| column).join(","))?;
        for level in self.levels.iter().filter(|level| !level.is_gone) {
            let ranking = if self.is_ranked { level.csv_ranking() } else { String::new() };
            writeln!(out, "{}{ranking}", level.csv_row())?;
        }
        Ok(())
    }
}
