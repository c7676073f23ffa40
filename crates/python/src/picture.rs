//! Pictures of graphs, states and answers.

use std::path::PathBuf;

use alcuin::DrawOptions;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMapping};

use crate::answer::Answer;
use crate::crew::{self, Threads};
use crate::error::{guarded, invalid, misuse, of_library, quoted};
use crate::files::{read_file, require_other_file};
use crate::given::Given;
use crate::input::{Input, Need};
use crate::keywords::{Dict, Keywords};
use crate::nodes::Nodes;
use crate::selection::Selection;

#[pyclass(frozen, module = "alcuin._native")]
pub struct Picture {
    picture: alcuin::Picture,
    threads: Threads,
    /// The names of the sources, which may be files.
    sources: Vec<String>,
}

#[derive(FromPyObject)]
pub enum Motif<'py> {
    Answer(Bound<'py, Answer>),
    Source(Given<'py>),
}

#[pyfunction]
pub fn draw<'py>(
    py: Python<'py>,
    motif: Motif<'py>,
    over: Option<Given<'py>>,
    keywords: &Dict<'py>,
) -> PyResult<Picture> {
    guarded(|| {
        let keywords = Keywords::new("draw", keywords);
        match motif {
            Motif::Answer(_) if over.is_some() => {
                Err(invalid("`over` cannot apply to a picture of an answer"))
            }
            Motif::Answer(answer) => of_answer(answer.get(), keywords),
            Motif::Source(source) => of_source(py, &source, over.as_ref(), keywords),
        }
    })
}

fn of_answer(answer: &Answer, mut keywords: Keywords) -> PyResult<Picture> {
    let options = options(answer.inputs.first().map_or(&Nodes::Names, |input| &input.nodes), &mut keywords)?;
    let picture = answer.outcome.picture(&options).ok_or_else(|| {
        invalid("only an answer of solve(), tour(), compare() or explain() has a picture; draw the source instead")
    })?;
    let sources = answer.inputs.iter().map(|input| input.source.name.clone()).collect();
    Ok(Picture { picture, threads: keywords.finish()?, sources })
}

fn of_source<'py>(
    py: Python,
    source: &Given<'py>,
    over: Option<&Given<'py>>,
    mut keywords: Keywords<'py>,
) -> PyResult<Picture> {
    if keywords.peek("state").is_some() && keywords.peek("where").is_some() {
        return Err(invalid("`where` cannot apply to a picture of one `state`"));
    }
    let selection = Selection::take(&mut keywords)?;
    let larger = over.map(|over| Input::take(over, &mut keywords.clone(), Need::Graph)).transpose()?;
    let input = Input::take(source, &mut keywords, selection.need())?;
    let state = keywords.object("state").map(|state| input.nodes.name("state", &state)).transpose()?;
    let mut options = options(&input.nodes, &mut keywords)?;
    let threads = keywords.finish()?;
    let sources = larger.iter().chain([&input]).map(|input| input.source.name.clone()).collect();
    let picture = crew::run(py, threads, move || {
        if let Some(larger) = larger {
            options = options.over(larger.graph()?);
        }
        let picture = match (state, &input.built) {
            (Some(state), _) => alcuin_jobs::state_picture(&input.source, &state, &options)?,
            (None, Some(graph)) => return Ok(graph.picture(&options)),
            (None, None) => selection.graphs(&input.source)?.picture(&options)?,
        };
        crew::warn(picture.warnings());
        Ok(picture)
    })?;
    Ok(Picture { picture, threads, sources })
}

/// No report records these, so each goes to the library's call of its name.
fn options(nodes: &Nodes, keywords: &mut Keywords) -> PyResult<DrawOptions> {
    let mut options = DrawOptions::new();
    options = keywords.apply::<_, String>(options, "layout", DrawOptions::layout)?;
    options = keywords.apply::<_, String>(options, "show", DrawOptions::show)?;
    options = keywords.apply::<_, String>(options, "title", DrawOptions::title)?;
    options = keywords.apply::<_, String>(options, "theme", DrawOptions::theme)?;
    options = keywords.apply(options, "boards", DrawOptions::boards)?;
    options = keywords.apply(options, "within", DrawOptions::within)?;
    options = keywords.apply(options, "shortest", DrawOptions::shortest)?;
    options = keywords.apply(options, "animate", DrawOptions::animate)?;
    options = keywords.apply(options, "fragment", DrawOptions::fragment)?;
    options = keywords.apply(options, "graphviz", DrawOptions::graphviz)?;
    if let Some(positions) = keywords.object("positions") {
        options = options.positions(table_of_positions(nodes, &positions)?);
    }
    if let Some(marks) = keywords.object("mark") {
        let marks = marks.cast::<PyList>().map_or_else(|_| vec![marks.clone()], |list| list.iter().collect());
        for mark in marks {
            options = options.mark(nodes.names("mark", &mark)?.join("--"));
        }
    }
    Ok(options)
}

/// The content of a file, or a table made from a mapping such as NetworkX's layouts give.
fn table_of_positions(nodes: &Nodes, positions: &Bound<PyAny>) -> PyResult<Vec<u8>> {
    if let Ok(path) = positions.extract::<PathBuf>() {
        return read_file(&path).map_err(of_library);
    }
    let refusal = |value: &Bound<PyAny>| {
        misuse(format!("`positions` is a file, or a dict from each node to (x, y), unlike {}", quoted(value)))
    };
    let mut table = String::from("name,x,y\n");
    for item in positions.cast::<PyMapping>().map_err(|_| refusal(positions))?.items()? {
        let (node, [x, y]): (Bound<PyAny>, [f64; 2]) = item.extract().map_err(|_| refusal(&item))?;
        table += &format!("\"{}\",{x},{y}\n", nodes.name("positions", &node)?.replace('"', "\"\""));
    }
    Ok(table.into())
}

#[pymethods]
impl Picture {
    fn to_bytes<'py>(&self, py: Python<'py>, format: String) -> PyResult<Bound<'py, PyBytes>> {
        let picture = self.picture.clone();
        Ok(PyBytes::new(py, &crew::run(py, self.threads, move || picture.to_bytes(&format))?))
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        self.sources.iter().try_for_each(|source| require_other_file(source, &path))?;
        let picture = self.picture.clone();
        crew::run(py, self.threads, move || picture.save(path))
    }
}
