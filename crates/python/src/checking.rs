//! The jobs that hold levels to expectations, and answers to their evidence.

use std::path::PathBuf;

use alcuin::__private::CATALOG;
use alcuin::{CheckOptions, Error, VerifyOptions};
use pyo3::prelude::*;

use crate::answer::{Answer, Several};
use crate::crew::{self, warn};
use crate::error::{guarded, of_library};
use crate::files::require_other_file;
use crate::given::{Given, program};
use crate::input::{Input, Need};
use crate::keywords::{Dict, Keywords};

/// Gives whether everything holds too, which no one level's answer says.
#[pyfunction]
pub fn check<'py>(py: Python<'py>, paths: Vec<PathBuf>, keywords: &Dict<'py>) -> PyResult<(Answer, bool)> {
    guarded(|| {
        let mut keywords = Keywords::new("check", keywords);
        let junit: Option<PathBuf> = keywords.take("junit")?;
        let csv: Option<PathBuf> = keywords.take("csv")?;
        let options = check_options(&mut keywords)?.table(csv.is_some());
        let threads = keywords.finish()?;
        let checks = crew::run(py, threads, move || {
            let checks = alcuin_jobs::check(CATALOG, &paths, &options)?;
            checks.levels().iter().for_each(|level| warn(&level.warnings));
            Ok(checks)
        })?;
        for output in junit.iter().chain(&csv) {
            checks.levels().iter().try_for_each(|level| require_other_file(&level.file, output))?;
        }
        crew::run(py, threads, move || {
            junit.map(|path| checks.write_junit(path)).transpose()?;
            csv.map(|path| checks.write_csv(path)).transpose()?;
            if let Some(error) = checks.levels().iter().find_map(|level| level.error.clone()) {
                return Err(error);
            }
            let holds = checks.holds();
            Ok((Answer::new("check", checks, Vec::new())?, holds))
        })
    })
}

fn check_options(keywords: &mut Keywords) -> PyResult<CheckOptions> {
    let mut options = CheckOptions::new().budget(keywords.budget()?);
    options = keywords.apply::<_, PathBuf>(options, "snapshots", CheckOptions::snapshots)?;
    options = keywords.apply::<_, String>(options, "only", CheckOptions::only)?;
    options = keywords.apply(options, "update", CheckOptions::update)?;
    options = keywords.apply(options, "rank", CheckOptions::rank)?;
    for line in keywords.take::<Vec<String>>("expect")?.unwrap_or_default() {
        options = options.expect(line);
    }
    for pattern in keywords.take::<Vec<String>>("without_move")?.unwrap_or_default() {
        options = options.without_move(pattern);
    }
    if let Some(bytes) = keywords.memory()? {
        options = options.memory(bytes);
    }
    if let Some(program) = program(keywords)? {
        options = options.rules(&program);
    }
    Ok(options)
}

/// What is to be verified.
#[derive(FromPyObject)]
pub enum Stored<'py> {
    Answer(Bound<'py, Answer>),
    Json(String),
    File(PathBuf),
}

#[pyfunction]
pub fn verify<'py>(
    py: Python<'py>,
    stored: Stored<'py>,
    source: Option<Given<'py>>,
    keywords: &Dict<'py>,
) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("verify", keywords);
        let mut options = VerifyOptions::new().budget(keywords.budget()?);
        if let Some(bytes) = keywords.memory()? {
            options = options.memory(bytes);
        }
        // The report itself says how its source was shaped, so of the other keywords only these can apply.
        let mut for_source = keywords.split_off(&["weight", "directed", "rules", "max_states"]);
        let source = source.or_else(|| for_source.is_any_given().then(|| Given::Named(String::new())));
        let stand_in = source.map(|source| Input::take(&source, &mut for_source, Need::Graph)).transpose()?;
        let (json, inputs) = match stored {
            Stored::Answer(answer) => (answer.get().json.clone().into(), answer.get().inputs.clone()),
            Stored::Json(json) => (json.into(), Vec::new()),
            Stored::File(path) => (
                std::fs::read(&path)
                    .map_err(|cause| of_library(Error::io("read", path.display(), &cause)))?,
                Vec::new(),
            ),
        };
        let inputs = stand_in.map_or(inputs, |input| vec![input]);
        crew::run(py, keywords.finish()?, move || {
            let stand_ins: Vec<_> = inputs.iter().map(|input| &input.source).collect();
            let verdicts = alcuin_jobs::verify(CATALOG, json, &stand_ins, &options)?;
            Answer::new("verify", Several(verdicts), Vec::new())
        })
    })
}
