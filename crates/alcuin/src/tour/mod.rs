//! Hamiltonian paths and cycles.

mod options;

use std::ops::ControlFlow;
use std::path::Path;
use std::{fmt, io};

use alcuin_family::Surface;
use alcuin_report::tour::{self, TourEnds};
use serde_json::Value;

pub use self::options::TourOptions;
use crate::{Basis, Error, ErrorKind, Graph, picture};

/// The answer to a question about tours. It displays as the text that `alcuin tour` prints.
#[derive(Clone, Debug)]
pub struct Tour {
    graph: Graph,
    source: Value,
    answer: tour::Answer,
}

/// Finds a tour, counts or lists the tours, or shows that there is none.
///
/// ```
/// use alcuin::{Source, TourOptions, tour};
///
/// let icosian = Source::new("classic:name=dodecahedron").graph()?;
/// let answer = tour(&icosian, &TourOptions::new().closed(true).count(true))?;
/// assert_eq!(answer.count().unwrap(), "30");
/// assert_eq!(answer.vertices().unwrap().len(), 20);
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn tour(graph: &Graph, options: &TourOptions) -> Result<Tour, Error> {
    let answer = options
        .request(graph)
        .and_then(|request| tour::solve(&graph.0.graph, request).map_err(Error::invalid));
    let source = graph.0.record.clone().into_iter().chain(options.record()).collect();
    Ok(Tour { graph: graph.clone(), source, answer: answer.map_err(|error| error.about(&graph.label()))? })
}

/// Hands over the names along each tour as it is found, until `visit` breaks off. A spent budget is an error.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let mut ends = Vec::new();
/// alcuin::each_tour(&alcuin::Source::new("chess:board=8x8").start("a1").graph()?, &alcuin::TourOptions::new(), |tour| {
///     ends.push(tour[63].clone());
///     if ends.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// })?;
/// assert_eq!(ends.len(), 5);
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn each_tour(
    graph: &Graph,
    options: &TourOptions,
    mut visit: impl FnMut(Vec<String>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let request = options.clone().all(true).request(graph)?;
    let is_complete =
        tour::each(&graph.0.graph, request, |tour| visit(names(graph, &tour))).map_err(Error::invalid)?;
    if is_complete {
        Ok(())
    } else {
        Err(Error::new(ErrorKind::Undecided, "the budget ran out before all tours were met"))
    }
}

impl Tour {
    /// Whether a tour of every vertex exists, unless that is undecided.
    pub fn exists(&self) -> Option<bool> {
        self.answer.exists()
    }

    /// The names along the tour, the best one that was found, or the path on which Warnsdorff's rule got stuck.
    pub fn vertices(&self) -> Option<Vec<String>> {
        self.answer.tour().map(|tour| names(&self.graph, tour))
    }

    /// What those cost, to the nearest float.
    pub fn cost(&self) -> Option<f64> {
        self.answer.tour().map(|tour| tour.cost(&self.graph.0.graph).to_float())
    }

    /// The number of tours in decimal, if it was asked for and is known.
    pub fn count(&self) -> Option<String> {
        self.answer.count()
    }

    /// What the answer rests on: the optimum if one was asked for, and else the existence.
    pub fn basis(&self) -> Basis {
        Basis::of(self.answer.basis())
    }

    /// Whether all that was asked is answered.
    pub fn is_decided(&self) -> bool {
        self.answer.is_decided()
    }

    /// Draws the tour, as a line if it lies on a board. The path ends in `.svg`, `.png` or `.dot`.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        draw(&self.graph, self.answer.tour(), path.as_ref())
    }

    /// Writes the answer, with its witness, as one line of JSON.
    pub fn write_json(&self, mut out: impl io::Write) -> io::Result<()> {
        self.answer.write_json(&self.graph.0.graph, &self.source, &mut out)
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.answer.write_text(&self.graph.0.graph, &self.graph.heading(), formatter)
    }
}

/// What a numbered board is. It displays as the text that `alcuin tour --judge` prints.
#[derive(Clone, Debug)]
pub struct Judgement {
    graph: Graph,
    source: Value,
    inner: tour::Judgement,
}

/// Judges the content of a file with a visit number for each cell of a board, or `.` for a cell left out.
///
/// ```
/// let board = alcuin::Source::new("chess:board=3x4").graph()?;
/// let judgement = alcuin::judge_tour(&board, "mine", "1 4 7 10\n12 9 2 5\n3 6 11 8")?;
/// assert_eq!(judgement.get("valid").unwrap(), true);
/// assert_eq!(judgement.get("closed").unwrap(), false);
/// # Ok::<(), alcuin::Error>(())
/// ```
pub fn judge_tour(graph: &Graph, name: &str, content: impl Into<Vec<u8>>) -> Result<Judgement, Error> {
    if graph.has_named().contains(&true) {
        return Err(Error::invalid("--from and --to cannot apply with --judge"));
    }
    let inner = tour::judge(&graph.0.graph, &decoded(name, content.into())?, is_flat(graph));
    let source = graph.0.record.clone().into_iter().chain([("judge".into(), name.into())]).collect();
    Ok(Judgement {
        graph: graph.clone(),
        source,
        inner: inner.map_err(|reason| Error::invalid(reason).about(name))?,
    })
}

impl Judgement {
    /// The value of `valid`, `vertices`, `closed`, `semimagic`, `magic`, `uncrossed` or `symmetries`, as in JSON.
    pub fn get(&self, key: &str) -> Option<Value> {
        self.inner.fields(&self.graph.0.graph).get(key).cloned()
    }

    /// Draws the path that the numbers make. The file's name ends in `.svg`, `.png` or `.dot`.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        draw(&self.graph, self.inner.path(), path.as_ref())
    }

    /// Writes the judgement, with its witness, as one line of JSON.
    pub fn write_json(&self, mut out: impl io::Write) -> io::Result<()> {
        self.inner.write_json(&self.graph.0.graph, &self.source, &mut out)
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.write_text(&self.graph.0.graph, &self.graph.heading(), formatter)
    }
}

fn draw(graph: &Graph, tour: Option<&tour::Tour>, path: &Path) -> Result<(), Error> {
    let tour = tour.ok_or_else(|| {
        Error::invalid(format!("there is no tour to draw, so {} is not written", path.display()))
    })?;
    picture::draw_tour(graph, path, &tour.steps().collect::<Vec<_>>(), tour.vertices[0])
}

fn names(graph: &Graph, tour: &tour::Tour) -> Vec<String> {
    tour.vertices.iter().map(|&vertex| graph.0.graph.name(vertex)).collect()
}

fn decoded(name: &str, content: Vec<u8>) -> Result<String, Error> {
    alcuin_formats::Text::decode(content)
        .map(|text| text.content)
        .map_err(|error| Error::reading(error).about(name))
}

pub(crate) fn is_flat(graph: &Graph) -> bool {
    graph.touring().surface != Surface::Solid
}

/// The ends that were named.
pub(crate) fn ends(graph: &Graph) -> TourEnds {
    let (inner, [has_start, has_goals]) = (&graph.0.graph, graph.has_named());
    TourEnds {
        first: inner.start().filter(|_| has_start),
        last: inner.goals().filter(|_| has_goals).map(<[_]>::to_vec),
    }
}
