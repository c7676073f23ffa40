//! `analyze`: the report on one graph, the reports on those of a stream that meet some conditions, or their tally.

use std::path::PathBuf;

use alcuin::{Error, Options};
use alcuin_jobs::Recorded;
use pyo3::prelude::*;

use crate::answer::{Answer, Several};
use crate::crew::{self, warn};
use crate::error::{guarded, invalid};
use crate::files::require_other_file;
use crate::given::Given;
use crate::input::{Input, Need};
use crate::keywords::{Dict, Keywords};

/// The library's own limit on the items of a listing.
const USUAL_LIMIT: usize = 100;

#[pyfunction]
pub fn analyze<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("analyze", keywords);
        // If `only` is wrong, the job will say so.
        let only = keywords.clone().take::<String>("only")?.and_then(|only| only.parse().ok());
        let asked = alcuin_report::Options { only, ..Default::default() };
        let is_limited = keywords.peek("limit").is_some() || asked.wants_a_long_listing();
        let conditions: Option<Vec<String>> = keywords.take("where")?;
        let count_by: Option<String> = keywords.take("count_by")?;
        let csv: Option<PathBuf> = keywords.take("csv")?;
        if csv.is_some() && count_by.is_none() {
            return Err(invalid("`csv` applies only with `count_by`; for a row of each graph, see graphs()"));
        }
        let options = conditions.iter().flatten().fold(options(&mut keywords)?, Options::filter);
        let is_of_stream = conditions.is_some() || count_by.is_some();
        let input =
            Input::take(&source, &mut keywords, if is_of_stream { Need::Source } else { Need::Graph })?;
        csv.iter().try_for_each(|csv| require_other_file(&input.source.name, csv))?;
        crew::run(py, keywords.finish()?, move || match count_by {
            Some(keys) => tally(input, &keys, &options, csv),
            None if is_of_stream => each(input, &options),
            None if asked.needs_graph() || input.built.is_some() => one(input, options, is_limited),
            None => without_graph(input, &options),
        })
    })
}

fn options(keywords: &mut Keywords) -> PyResult<Options> {
    let budget = keywords.budget()?;
    let trials = keywords.positive("trials", (1 << 53) - 1)?;
    let seed = keywords.take("seed")?;
    let options = keywords.fields(Options::read)?.budget(budget);
    let options = keywords.apply::<_, PathBuf>(options, "proof", Options::proof)?;
    match (trials, seed) {
        (Some(trials), seed) => Ok(options.simulate(trials, seed.unwrap_or(0))),
        (None, Some(_)) => Err(invalid("`seed` applies only with `trials`")),
        (None, None) => Ok(options),
    }
}

fn one(input: Input, mut options: Options, is_limited: bool) -> Result<Answer, Error> {
    let graph = input.graph()?;
    if !is_limited {
        // A program wants the whole of a path or of the bridges, and no such list is longer than this.
        options = options.limit(USUAL_LIMIT.max(graph.vertex_count() + graph.edge_count()));
    }
    Answer::new("analyze", alcuin::analyze(&graph, &options)?, vec![input])
}

fn without_graph(input: Input, options: &Options) -> Result<Answer, Error> {
    let report = alcuin_jobs::analyze_one(&input.source, options)?;
    warn(report.graph().warnings());
    Answer::new("analyze", report, vec![input])
}

fn each(input: Input, options: &Options) -> Result<Answer, Error> {
    let mut reports = Vec::new();
    alcuin_jobs::analyze_each(&input.source, options, |batch| {
        batch.iter().for_each(|report| warn(report.graph().warnings()));
        reports.extend(batch);
        Ok::<_, Error>(())
    })?;
    Answer::new("analyze", Several(reports), vec![input])
}

fn tally(input: Input, keys: &str, options: &Options, csv: Option<PathBuf>) -> Result<Answer, Error> {
    let tally = alcuin_jobs::count_by(std::slice::from_ref(&input.source), keys, options)?;
    warn(tally.warnings());
    csv.map(|path| tally.write_csv(path)).transpose()?;
    let row_schema = alcuin_jobs::row_schema(&tally).to_string();
    let mut answer = Answer::new("tally", tally, vec![input])?;
    answer.row_schema = Some(row_schema);
    Ok(answer)
}
