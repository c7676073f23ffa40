//! Hamiltonian paths and cycles.

mod again;
mod answer;
mod clashes;
mod colouring;
mod grid;
mod json;
mod judge;
mod picture;
mod plan;
mod request;
mod search;
mod text;
mod verify;
mod warnsdorff;

use std::ops::ControlFlow;

use alcuin_analysis::Spent;
use alcuin_analysis::tours::Method;
use alcuin_graph::Setting::{self, Memory, TimeBudget, UnlimitedBudget};
use alcuin_report::{Basis, Budget, Names};
use alcuin_source::{Error, ErrorKind};

use self::answer::Answer;
use self::plan::{Approach, Plan};
use self::request::Request;
use crate::Graph;

pub(crate) use self::json::{AnyWitness, Json};
pub(crate) use self::judge::JudgementJson;
pub use self::judge::{Judgement, judge_tour};
pub use self::request::TourOptions;
pub(crate) use self::verify::{verify, verify_judgement};

/// The answer to a question about tours. It displays as the text that `alcuin tour` prints.
#[derive(Clone, Debug)]
pub struct Tour {
    graph: Graph,
    plan: Plan,
    answer: Answer,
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
    let plan = Plan::new(&graph.0, options.0.clone()).map_err(|error| error.about(&graph.about().label))?;
    let answer = search::answer(graph.inner(), &plan).map_err(|reason| graph.refusal(reason))?;
    Ok(Tour { graph: graph.clone(), plan, answer })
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
    let plan = Plan::new(&graph.0, Request { all: true, count: false, ..options.0.clone() })?;
    let names = Names(graph.inner());
    let outcome = search::each(graph.inner(), &plan, &mut |tour| visit(names.all(&tour.vertices)));
    outcome
        .map_err(Error::invalid)?
        .map_err(|Spent| Error::new(ErrorKind::Undecided, "the budget ran out before all tours were met"))
}

impl Tour {
    /// Whether a tour of every vertex exists, unless that is undecided.
    pub fn exists(&self) -> Option<bool> {
        self.answer.exists
    }

    /// The names along the tour, the best one that was found, or the path on which Warnsdorff's rule got stuck.
    pub fn vertices(&self) -> Option<Vec<String>> {
        self.answer.tour.as_ref().map(|tour| self.names().all(&tour.vertices))
    }

    /// What those cost, to the nearest float.
    pub fn cost(&self) -> Option<f64> {
        self.answer.tour.as_ref().map(|tour| tour.cost(self.graph.inner()).to_float())
    }

    /// The number of tours in decimal, if it was asked for and is known.
    pub fn count(&self) -> Option<String> {
        self.answer.count.as_ref()?.as_ref().ok().map(ToString::to_string)
    }

    /// What the answer rests on: the optimum if one was asked for, and else the existence.
    pub fn basis(&self) -> Basis {
        self.answer.basis(&self.plan.request)
    }

    /// Whether all that was asked is answered.
    pub fn is_decided(&self) -> bool {
        self.answer.is_decided(&self.plan.request)
    }

    fn names(&self) -> Names<'_> {
        Names(self.graph.inner())
    }

    /// Why something is undecided, and what would settle it.
    fn remedy(&self) -> Option<String> {
        if self.is_decided() {
            return None;
        }
        let auto = Setting::Method.with("auto");
        if matches!(self.answer.proof, Some(Err(Spent))) {
            return Some(format!(
                "there is no proof, since {}",
                alcuin_report::shortfall(self.plan.request.budget)
            ));
        }
        Some(match (&self.plan.approach, self.plan.request.budget) {
            (Approach::Warnsdorff(_), _) => {
                format!(
                    "the rule never goes back, so this proves nothing; try other {}, or {auto}",
                    Setting::Ties
                )
            }
            (Approach::Search(Method::Rotations), _) if self.exists().is_none() => {
                format!("rotations cannot show that there is none; try {auto}")
            }
            (_, Budget::Time(_)) => {
                format!("time or memory ran out; try a longer {TimeBudget} or more {Memory}")
            }
            (_, Budget::Unlimited) => format!("memory ran out; try more {Memory}"),
            _ => {
                format!("the budget or memory ran out; try {UnlimitedBudget}, {TimeBudget} or more {Memory}")
            }
        })
    }
}
