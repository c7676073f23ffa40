//! A function for each job on one source or two. It takes the keywords that a report does not record as they are given,
//! reads the rest as the job's stored form, and hands the work to a crew.

use std::path::PathBuf;

use alcuin::{CensusOptions, ExplainOptions, HardestOptions, ReplayOptions, SolveOptions, TourOptions};
use alcuin_jobs::Recorded;
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::crew::{self, warn};
use crate::error::{guarded, invalid};
use crate::files::{read_file, require_other_file};
use crate::given::Given;
use crate::input::{Input, Need};
use crate::keywords::{Dict, Keywords};
use crate::names::plain_name;
use crate::nodes::Nodes;

#[pyfunction]
pub fn solve<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("solve", keywords);
        let budget = keywords.budget()?;
        let method: String = keywords.take("method")?.unwrap_or("auto".into());
        let each_start = keywords.take("each_start")?.unwrap_or(false);
        if each_start && keywords.peek("start").is_some() {
            return Err(invalid("`start` cannot apply with `each_start`"));
        }
        let mut options = keywords.fields(SolveOptions::read)?.method(method).budget(budget);
        options = keywords.apply(options, "boards", SolveOptions::boards)?;
        let input = Input::take(&source, &mut keywords, Need::Source)?;
        crew::run(py, keywords.finish()?, move || {
            if each_start {
                return Answer::new(
                    "solve",
                    alcuin_jobs::solve_each_start(&input.source, &options)?,
                    vec![input],
                );
            }
            let solution = alcuin_jobs::solve(&input.source, &options)?;
            warn(solution.warnings());
            Answer::new("solve", solution, vec![input])
        })
    })
}

#[pyfunction]
pub fn tour<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("tour", keywords);
        if let Some(path) = keywords.take("judge")? {
            return judge(py, &source, path, keywords);
        }
        let budget = keywords.budget()?;
        let seed = keywords.take("seed")?;
        let mut options = keywords.fields(TourOptions::read)?.budget(budget);
        options = keywords.apply::<_, PathBuf>(options, "proof", TourOptions::proof)?;
        if let Some(seed) = seed {
            options = options.seed(seed);
        }
        let input = Input::take(&source, &mut keywords, Need::Graph)?;
        crew::run(py, keywords.finish()?, move || {
            Answer::new("tour", alcuin::tour(&input.graph()?, &options)?, vec![input])
        })
    })
}

fn judge<'py>(
    py: Python,
    source: &Given<'py>,
    path: PathBuf,
    mut keywords: Keywords<'py>,
) -> PyResult<Answer> {
    let input = Input::take(source, &mut keywords, Need::Graph)?;
    crew::run(py, keywords.finish()?, move || {
        let judgement = alcuin::judge_tour(&input.graph()?, &path.to_string_lossy(), read_file(&path)?)?;
        Answer::new("judge", judgement, vec![input])
    })
}

#[pyfunction]
pub fn census<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("census", keywords);
        let mut options = keywords.fields(CensusOptions::read)?;
        if let Some(limit) = keywords.take_time_limit()? {
            options = options.time_limit(limit);
        }
        if keywords.peek("store").is_some() && matches!(source, Given::Puzzle(_)) {
            return Err(invalid(
                "`store` cannot apply to a puzzle from explore(), whose states stay in memory",
            ));
        }
        options = keywords.apply::<_, PathBuf>(options, "store", CensusOptions::store)?;
        let input = Input::take(&source, &mut keywords, Need::Source)?;
        crew::run(py, keywords.finish()?, move || {
            let census = alcuin_jobs::census(&input.source, &options)?;
            warn(census.warnings());
            Answer::new("census", census, vec![input])
        })
    })
}

#[pyfunction]
pub fn compare<'py>(
    py: Python<'py>,
    first: Given<'py>,
    second: Given<'py>,
    keywords: &Dict<'py>,
) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("compare", keywords);
        let budget = keywords.budget()?;
        let first = Input::take(&first, &mut keywords.clone(), Need::Graph)?;
        let second = Input::take(&second, &mut keywords, Need::Graph)?;
        crew::run(py, keywords.finish()?, move || {
            let comparison = alcuin::compare(&first.graph()?, &second.graph()?, budget);
            Answer::new("compare", comparison, vec![first, second])
        })
    })
}

#[pyfunction]
pub fn replay<'py>(
    py: Python<'py>,
    source: Given<'py>,
    moves: &Bound<'py, PyAny>,
    keywords: &Dict<'py>,
) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("replay", keywords);
        let options = ReplayOptions::new().budget(keywords.budget()?);
        let input = Input::take(&source, &mut keywords, Need::Source)?;
        let line = match moves.extract::<String>() {
            Ok(line) => line,
            Err(_) => line_of_moves(&input.nodes, moves)?,
        };
        crew::run(py, keywords.finish()?, move || {
            let replay = alcuin_jobs::replay(&input.source, &line, &options)?;
            warn(replay.warnings());
            Answer::new("replay", replay, vec![input])
        })
    })
}

/// Each item is the name of a move, or the node that it leads to.
fn line_of_moves(nodes: &Nodes, moves: &Bound<PyAny>) -> PyResult<String> {
    let name = |item: Bound<PyAny>| match nodes {
        Nodes::Given(_) => nodes.name("moves", &item).or_else(|_| plain_name(&item)),
        _ => plain_name(&item),
    };
    Ok(moves.try_iter()?.map(|item| name(item?)).collect::<PyResult<Vec<_>>>()?.join("\n"))
}

#[pyfunction]
pub fn explain<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("explain", keywords);
        let budget = keywords.budget()?;
        let options = keywords.fields(ExplainOptions::read)?.budget(budget);
        let input = Input::take(&source, &mut keywords, Need::Source)?;
        crew::run(py, keywords.finish()?, move || {
            let explanation = alcuin_jobs::explain(&input.source, &options)?;
            warn(explanation.warnings());
            Answer::new("explain", explanation, vec![input])
        })
    })
}

#[pyfunction]
pub fn hardest<'py>(py: Python<'py>, source: Given<'py>, keywords: &Dict<'py>) -> PyResult<Answer> {
    guarded(|| {
        let mut keywords = Keywords::new("hardest", keywords);
        let output: Option<PathBuf> = keywords.take("output")?;
        let options = keywords.fields(HardestOptions::read)?;
        keywords.take_time_limit()?;
        // It builds a puzzle's graph with no clock of its own, so the rules must watch that.
        let need = if matches!(source, Given::Puzzle(_)) { Need::Graph } else { Need::Source };
        let input = Input::take(&source, &mut keywords, need)?;
        output.iter().try_for_each(|output| require_other_file(&input.source.name, output))?;
        crew::run(py, keywords.finish()?, move || {
            let hardest = alcuin_jobs::hardest(&input.source, &options)?;
            warn(hardest.warnings());
            match output {
                Some(output) if hardest.solution().is_some() => hardest.save(output)?,
                Some(output) => {
                    warn(&[format!("there is no such start, so {} is not written", output.display())])
                }
                None => {}
            }
            Answer::new("hardest", hardest, vec![input])
        })
    })
}
