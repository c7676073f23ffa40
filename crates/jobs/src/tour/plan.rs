//! Turns a request into a question for the algorithms, and a way to answer it.

use alcuin_analysis::tours::board::Symmetry;
use alcuin_analysis::tours::warnsdorff::Ties;
use alcuin_analysis::tours::{Method, Question};
use alcuin_family::Construction;
use alcuin_graph::words::unknown;
use alcuin_graph::{Graph, Setting};
use alcuin_source::{Built, Error};
use alcuin_witness::{Tour, TourEnds};
use itertools::Itertools;

use super::clashes::refuse_clashes;
use super::colouring::Colouring;
use super::request::Request;
use crate::constructed::usual_construction;
use crate::proofs::require_solver;
use crate::text::no_such_method;

/// The methods for any graph.
const METHODS: [&str; 5] = ["auto", "rotations", "backtrack", "sat", "warnsdorff"];

/// A request that can be put to its graph.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) request: Request,
    /// Without its pattern, which takes work and is added by the search.
    pub(super) question: Question,
    pub(super) approach: Approach,
    pub(super) symmetry: Option<Symmetry>,
    pub(super) colourings: Vec<Colouring>,
}

/// How to look for a tour.
#[derive(Clone, Debug)]
pub(super) enum Approach {
    Search(Method),
    Warnsdorff(Ties),
    /// A family's construction has made one already.
    Built {
        method: &'static str,
        tour: Tour,
        trace: Vec<String>,
        circuits: alcuin_graph::Rows,
    },
}

impl Plan {
    pub(super) fn new(built: &Built, request: Request) -> Result<Self, Error> {
        require_solver(request.proof.as_deref())?;
        if request.magic && request.proof.is_some() {
            return Err(Error::invalid(format!(
                "{} cannot apply with {}, whose sums have no formula",
                Setting::Proof,
                Setting::Magic
            )));
        }
        let symmetries = Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry));
        let symmetry = request.symmetry.as_deref().map(|name| choose("symmetry", name, &symmetries));
        let symmetry = symmetry.transpose().map_err(Error::invalid)?;
        let question =
            Question { ends: named_ends(built), memory: built.about.memory, ..Question::new(request.closed) };
        let approach = approach(built, &request, &question).map_err(Error::invalid)?;
        let colourings = request.colourings.iter().map(|given| given.colouring.clone()).try_collect()?;
        Ok(Self { request, question, approach, symmetry, colourings })
    }
}

/// The ends that a path must have.
pub(super) fn named_ends(Built { about, graph, .. }: &Built) -> TourEnds {
    TourEnds {
        first: graph.start().filter(|_| about.has_named_start),
        last: graph.goals().filter(|_| about.has_named_goals).map(<[_]>::to_vec),
    }
}

fn approach(built: &Built, request: &Request, question: &Question) -> Result<Approach, String> {
    let name = request.method_name();
    let constructions = built.touring().constructions;
    let construction = constructions.iter().find(|construction| construction.name == name);
    if construction.is_none() && !METHODS.contains(&name) {
        let own = constructions.iter().map(|construction| construction.name);
        return Err(no_such_method(name, &METHODS.into_iter().chain(own).collect_vec()));
    }
    refuse_clashes(request, built)?;
    if let Some(construction) = construction {
        return build(&built.graph, construction, question)
            .map_err(|reason| format!("{} cannot apply: {reason}", Setting::Method.with(name)));
    }
    Ok(match name {
        "rotations" => Approach::Search(Method::Rotations),
        "backtrack" => Approach::Search(Method::Backtrack),
        "sat" => {
            Approach::Search(Method::sat().ok_or("this build has no SAT solver; enable the feature `sat`")?)
        }
        "warnsdorff" => Approach::Warnsdorff(ties(request)?),
        _ => {
            let usual = usual_construction(built).filter(|_| request.figure_setting().is_none());
            let made = usual.and_then(|construction| build(&built.graph, construction, question).ok());
            made.unwrap_or(Approach::Search(Method::Auto))
        }
    })
}

fn ties(request: &Request) -> Result<Ties, String> {
    let random = Ties::Random(request.seed.unwrap_or(0));
    let choices = [("first", Ties::First), ("random", random), ("sum", Ties::Sum), ("far", Ties::Far)];
    choose("tie-break", request.ties.as_deref().unwrap_or("first"), &choices)
}

/// Where a family knows that there is no tour, a search supplies the proof.
fn build(graph: &Graph, construction: &Construction, question: &Question) -> Result<Approach, String> {
    if question.ends.last.is_some() {
        return Err("it cannot choose where the tour ends".into());
    }
    let Some(mut made) = (construction.build)(graph, question.closed)? else {
        return Ok(Approach::Search(Method::Auto));
    };
    let first = made.vertices.iter().position(|&vertex| question.ends.may_start(vertex)).unwrap_or(0);
    if first > 0 && !made.closed {
        return Err("this board has no closed tour, so it cannot choose where the tour starts".into());
    }
    made.vertices.rotate_left(first);
    let tour = Tour { vertices: made.vertices, closed: question.closed };
    Ok(Approach::Built { method: construction.title, tour, trace: made.trace, circuits: made.circuits })
}

fn choose<T: Copy>(kind: &str, name: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(known, _)| *known == name).map(|&(_, choice)| choice);
    found.ok_or_else(|| unknown(kind, name, &choices.iter().map(|&(known, _)| known).collect_vec()))
}
