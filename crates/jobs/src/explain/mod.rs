//! Why a level works: it is solved again without each of its elements, and with each held still.

mod elements;
mod json;
mod picture;
mod request;
mod text;
mod verify;

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use alcuin_family::design::{self, Drawing, Edits, Motion};
use alcuin_source::{Editor, Error, Source, Subject};
use rayon::prelude::*;

pub use self::elements::Effect;
pub(crate) use self::json::Json;
pub use self::request::ExplainOptions;
use self::request::Request;
pub(crate) use self::verify::verify;
use crate::allowance::Allowance;
use crate::solve::{Facts, solve_task};
use crate::{Solution, SolveOptions};

/// What each element of a level does. It displays as the text that `alcuin explain` prints.
#[derive(Clone)]
pub struct Explanation {
    subject: Subject,
    request: Request,
    drawing: Drawing,
    solution: Solution,
    elements: Vec<Element>,
}

/// A car, block, wall, crate or symbol of a level, and what it does there.
#[derive(Clone, Debug)]
pub struct Element {
    drawn: design::Element,
    effect: Effect,
    must_move: Option<bool>,
    without: Trial,
    held: Option<Trial>,
}

/// The search of a changed level, or why it could not be searched.
type Trial = Result<Solution, String>;

/// Takes away each element of a level in turn, and solves it again.
pub fn explain(source: &Source, options: &ExplainOptions) -> Result<Explanation, Error> {
    let (subject, editor) = source.open()?.single()?.subject_and_editor()?;
    run(&subject, &editor, &options.0).map_err(|error| error.about(&subject.about().label))
}

fn run(subject: &Subject, editor: &Editor, request: &Request) -> Result<Explanation, Error> {
    let allowance = Allowance::new(request.budget);
    // A mistake in the request is told before the first search, which may be long.
    elements::elements(editor, request, &[])?;
    let solution = solve_task(subject, subject.task()?, &SolveOptions::new().budget(allowance.share(2)))?;
    let drawn = elements::elements(editor, request, solution.brief().states())?;
    let trials = Trials { editor, level: &solution, allowance, left: AtomicUsize::new(drawn.len()) };
    let elements = drawn.into_par_iter().with_max_len(1).map(|drawn| trials.examine(drawn)).collect();
    let drawing = editor.drawing.clone();
    Ok(Explanation { subject: subject.clone(), request: request.clone(), drawing, solution, elements })
}

struct Trials<'a> {
    editor: &'a Editor,
    level: &'a Solution,
    allowance: Allowance,
    /// The elements that are yet to be begun.
    left: AtomicUsize,
}

impl Trials<'_> {
    fn examine(&self, drawn: design::Element) -> Element {
        let level = self.level.facts();
        let rounds = self.left.fetch_sub(1, Ordering::Relaxed).div_ceil(rayon::current_num_threads());
        let options = || SolveOptions::new().budget(self.allowance.share(rounds));
        let held = match &drawn.motion {
            Motion::Possible(edits) if level.solvable == Some(true) => {
                Some(self.solve(edits, &options().any(true)))
            }
            _ => None,
        };
        let without = self.solve(&drawn.removal, &options());
        Element {
            effect: Effect::between(&level, &facts(&without)),
            must_move: elements::must_move(&drawn, &level, held.as_ref().map(facts).as_ref()),
            drawn,
            without,
            held,
        }
    }

    fn solve(&self, edits: &Edits, options: &SolveOptions) -> Trial {
        if self.level.remedy_for_best().is_some() {
            return Err("the level itself is undecided".into());
        }
        let changed = self.editor.subject(&self.editor.drawing.edited(edits));
        let solve = |changed: Subject| {
            let mut task = changed.task()?;
            task.memory /= rayon::current_num_threads() as u64;
            solve_task(&changed, task, options)
        };
        changed.and_then(solve).map_err(|error| error.to_string())
    }
}

fn facts(trial: &Trial) -> Facts {
    trial.as_ref().map(Solution::facts).unwrap_or_default()
}

impl Explanation {
    /// The best solution of the level as it is.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Its elements. A target is none.
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    /// Whether it is known of every element what it does, and whether it must move.
    pub fn is_decided(&self) -> bool {
        self.elements.iter().all(Element::is_decided)
    }

    /// Whatever was skipped or had to be guessed when the source was read.
    pub fn warnings(&self) -> &[String] {
        self.solution.warnings()
    }

    fn names(&self, is_meant: impl Fn(&Element) -> bool) -> Vec<String> {
        self.elements
            .iter()
            .filter(|element| is_meant(element))
            .map(|element| element.name().into())
            .collect()
    }
}

impl Element {
    /// Its name, such as `B`, `wall c3` or `K at 2:5`.
    pub fn name(&self) -> &str {
        &self.drawn.name
    }

    /// What it does to the level.
    pub fn effect(&self) -> Effect {
        self.effect
    }

    /// Whether the level has solutions and each of them moves it, unless that is undecided.
    pub fn must_move(&self) -> Option<bool> {
        self.must_move
    }

    /// The best solution without it, unless that leaves no level that can be searched.
    pub fn without(&self) -> Option<&Solution> {
        self.without.as_ref().ok()
    }

    fn is_decided(&self) -> bool {
        self.effect != Effect::Undecided && self.must_move.is_some()
    }

    /// Why it is undecided.
    fn remedy(&self) -> Option<String> {
        let of_best =
            self.without.as_ref().map_or_else(|reason| Some(reason.clone()), Solution::remedy_for_best);
        let of_any =
            |held: &Trial| held.as_ref().map_or_else(|reason| Some(reason.clone()), Solution::remedy);
        of_best.or_else(|| of_any(self.held.as_ref()?)).filter(|_| !self.is_decided())
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Explanation")
            .field("solution", &self.solution)
            .field("elements", &self.elements)
            .finish()
    }
}
