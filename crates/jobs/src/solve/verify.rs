//! Holds a stored solution to the rules, and solves again for what its witness leaves open.

use std::cell::OnceCell;

use alcuin_family::solve::Task;
use alcuin_graph::Cost;
use alcuin_report::{Budget, Finding, Method, Standing, cost_number, meter};
use alcuin_source::{Error, Subject};
use itertools::Itertools;
use serde::Serialize;
use serde_json::Number;

use super::json::{Played, StoredJson, Witness};
use super::plain::{self, Best};
use super::request::Request;
use super::{Solution, search};
use crate::findings::{
    contradiction, fault, finding, findings_of, held_if_known, held_to, held_to_fresh, listed, out_of_reach,
    plain_meter,
};
use crate::json::{BasisName, Decimal, Listing};

/// What a witness proves.
enum Proved<'a> {
    Solution { moves: &'a [String], states: &'a [String], cost: Cost },
    NoSolution,
    Nothing,
}

pub(crate) fn verify(
    said: &StoredJson,
    request: &Request,
    subject: &Subject,
    budget: Budget,
) -> Result<Vec<Finding>, Error> {
    verify_task(said, request, subject, subject.task()?, budget)
}

pub(super) fn verify_task(
    said: &StoredJson,
    request: &Request,
    subject: &Subject,
    task: Task,
    budget: Budget,
) -> Result<Vec<Finding>, Error> {
    let proved = match &said.witness {
        Some(witness) => check(witness, subject, &task),
        None if said.basis == Some(BasisName::Witness) => Err("it is missing".into()),
        None => Ok(Proved::Nothing),
    };
    let proved = match proved {
        Ok(proved) => proved,
        Err(reason) => return Ok(vec![fault("witness", format!("the witness fails: {reason}"))]),
    };
    let has_claim = said.solvable.is_some() || said.at_least.is_some();
    let is_open = !matches!(proved, Proved::NoSolution) && has_claim && !subject.goes_farthest();
    let plain = if is_open { plain::best(&task, &mut plain_meter(budget))? } else { None };
    let checker = Checker {
        said,
        request,
        subject,
        task,
        budget,
        plain,
        as_recorded: OnceCell::new(),
        best: OnceCell::new(),
    };
    let mut findings = match proved {
        Proved::Solution { moves, states, cost } => checker.with_solution(moves, states, cost),
        Proved::NoSolution => without_solution(said, held_to(&said.solvable, &Some(false))),
        Proved::Nothing => checker.without_witness(),
    };
    findings.extend(said.at_least.as_ref().map(|bound| finding("at_least", checker.bound(bound))));
    Ok(findings)
}

fn check<'a>(
    witness: &'a Witness<Vec<String>>,
    subject: &Subject,
    task: &Task,
) -> Result<Proved<'a>, String> {
    if witness.kind != "moves" {
        subject.expert().check(task, &witness.kind, witness.rows.as_deref().unwrap_or_default())?;
        return Ok(Proved::NoSolution);
    }
    let (Some(moves), Some(states)) = (&witness.moves, &witness.states) else {
        return Err("a list of names is missing".into());
    };
    let end = replay(task, moves, states)?;
    if !end.is_goal && !subject.goes_farthest() {
        return Err(format!("it ends at {}, which is no goal", task.rules.name_state(&end.state)));
    }
    Ok(Proved::Solution { moves, states, cost: end.cost })
}

/// The findings for a report that shows no solution. Any count of zero stands as `solvable` does.
fn without_solution(said: &StoredJson, solvable: Standing) -> Vec<Finding> {
    let zero = Decimal::of(0);
    let of_count =
        |count: &Decimal| if *count == zero { solvable.clone() } else { contradiction(count, &zero) };
    let of_listing = |all: &Listing<_>| {
        if all.items.is_empty() { all.count.as_ref().map(of_count) } else { Some(held_to_none(all)) }
    };
    findings_of([
        (
            "solvable",
            said.solvable.map(|_| solvable.clone()).or(said.witness.as_ref().map(|_| solvable.clone())),
        ),
        ("length", said.length.as_ref().map(held_to_none)),
        ("cost", said.cost.as_ref().map(held_to_none)),
        ("moves", said.moves.as_ref().map(held_to_none)),
        ("states", said.states.as_ref().map(held_to_none)),
        ("notation", said.notation.as_ref().map(held_to_none)),
        ("optimal", said.optimal.as_ref().map(held_to_none)),
        ("count", said.count.value().map(of_count)),
        ("all", said.all.as_ref().and_then(of_listing)),
    ])
}

struct Checker<'a> {
    said: &'a StoredJson,
    request: &'a Request,
    subject: &'a Subject,
    task: Task,
    budget: Budget,
    plain: Option<Best>,
    as_recorded: OnceCell<Option<Solution>>,
    best: OnceCell<Option<Solution>>,
}

impl Checker<'_> {
    fn with_solution(&self, moves: &[String], states: &[String], cost: Cost) -> Vec<Finding> {
        let said = self.said;
        let notation = || self.subject.expert().spell(&mut moves.iter().cloned());
        let mut findings = findings_of([
            ("solvable", Some(held_to(&said.solvable, &Some(true)))),
            ("length", said.length.as_ref().map(|length| held_to(length, &Decimal::of(moves.len())))),
            ("cost", said.cost.as_ref().map(|said| held_to(said, &cost_number(cost)))),
            ("moves", said.moves.as_ref().map(|said| self.held_to_beginning(said, moves))),
            ("states", said.states.as_ref().map(|said| self.held_to_beginning(said, states))),
            ("notation", said.notation.as_ref().map(|_| held_to(&said.notation, &notation()))),
        ]);
        findings.extend(self.of_the_best(&Some(cost_number(cost))));
        findings
    }

    fn without_witness(&self) -> Vec<Finding> {
        let said = self.said;
        let Some(solvable) = said.solvable else { return without_solution(said, out_of_reach(self.budget)) };
        let plainly = self.plain.as_ref().map(|best| (best.cost.is_some(), Method::Plain));
        let fresh = plainly.or_else(|| Some((self.as_recorded()?.solvable()?, Method::Same)));
        let standing = held_if_known(&solvable, fresh, self.budget);
        if !solvable {
            return without_solution(said, standing);
        }
        // The solution is too long for a witness, so it is held to the one that the same method gives.
        let fresh = self.as_recorded().filter(|fresh| fresh.solvable().is_some());
        let held =
            |check: &dyn Fn(&Solution) -> Standing| fresh.map_or_else(|| out_of_reach(self.budget), check);
        let first_moves =
            |fresh: &Solution, count| fresh.steps().flatten().take(count).map(|step| step.name).collect_vec();
        let first_states = |fresh: &Solution, count| {
            let start = self.task.name(&self.task.first_step());
            std::iter::once(start)
                .chain(fresh.steps().flatten().map(|step| step.state))
                .take(count)
                .collect_vec()
        };
        let mut findings = findings_of([
            ("solvable", Some(standing)),
            (
                "length",
                Some(held(&|fresh| {
                    held_to_fresh(&said.length, &fresh.length().map(Decimal::of), Method::Same)
                })),
            ),
            ("cost", Some(held(&|fresh| held_to_fresh(&said.cost, &fresh.cost_as_number(), Method::Same)))),
            (
                "moves",
                said.moves.as_ref().map(|said| {
                    held(&|fresh| {
                        held_to_fresh(said, &first_moves(fresh, self.request.shown()), Method::Same)
                    })
                }),
            ),
            (
                "states",
                said.states.as_ref().map(|said| {
                    held(&|fresh| {
                        held_to_fresh(said, &first_states(fresh, self.request.shown()), Method::Same)
                    })
                }),
            ),
            ("notation", said.notation.as_ref().map(held_to_none)),
        ]);
        findings.extend(self.of_the_best(&said.cost));
        findings
    }

    /// Whether a solution of this cost is the best, how many such there are, and which.
    fn of_the_best(&self, cost: &Option<Number>) -> Vec<Finding> {
        let said = self.said;
        findings_of([
            (
                "optimal",
                said.optimal
                    .and_then(|optimal| if optimal { Some(self.is_best(cost)) } else { self.is_unproved() }),
            ),
            ("count", said.count.value().map(|count| self.count(count))),
            ("all", said.all.as_ref().map(|all| self.listing(all, cost))),
        ])
    }

    fn is_best(&self, cost: &Option<Number>) -> Standing {
        let plainly = self.plain.as_ref().map(|best| (best.cost.map(cost_number), Method::Plain));
        let fresh = plainly
            .or_else(|| Some((self.best().filter(|best| best.is_optimal())?.cost_as_number(), Method::Same)));
        match held_if_known(cost, fresh, self.budget) {
            Standing::Fault(reason) => Standing::Fault(format!("of the best cost, {reason}")),
            standing => standing,
        }
    }

    /// A bound holds if the best solution does not beat it, or if a search proves as much again.
    fn bound(&self, said: &Number) -> Standing {
        let number = |cost: Cost| cost_number(cost).as_f64();
        let held = |best: Option<f64>, method| match best {
            Some(best) if Some(best) < said.as_f64() => {
                Standing::Fault(format!("the report says at least {said}, but a solution costs {best}"))
            }
            _ => Standing::Recomputed(method),
        };
        let shown = self.said.cost.as_ref().and_then(Number::as_f64);
        if let fault @ Standing::Fault(_) = held(shown, Method::Same) {
            return fault;
        }
        if let Some(best) = &self.plain {
            return held(best.cost.and_then(number), Method::Plain);
        }
        let budget =
            if matches!(self.request.budget, Budget::Steps(_)) { self.request.budget } else { self.budget };
        let is_affordable = meter(budget).left() <= meter(self.budget).left();
        let again = is_affordable.then(|| {
            search(self.subject, self.task.clone(), &Request { budget, ..self.request.clone() }).ok()
        });
        let proves_it = |again: &Solution| number(again.trace.at_least()) >= said.as_f64();
        if again.flatten().as_ref().is_some_and(proves_it) {
            return Standing::Recomputed(Method::Same);
        }
        match self.best() {
            Some(best) if best.is_optimal() || best.solvable() == Some(false) => {
                held(best.cost_as_number().and_then(|cost| cost.as_f64()), Method::Same)
            }
            Some(best) if proves_it(best) => Standing::Recomputed(Method::Same),
            _ => out_of_reach(self.budget),
        }
    }

    /// Not to have proved a solution the best claims nothing, unless the same search with the same budget does prove it.
    fn is_unproved(&self) -> Option<Standing> {
        let is_repeatable = self.request.budget == Budget::Usual && self.budget == Budget::Usual;
        let is_proved = is_repeatable && self.said.reason.is_none() && self.as_recorded()?.is_optimal();
        is_proved.then(|| held_to_fresh(&false, &true, Method::Same))
    }

    fn count(&self, said: &Decimal) -> Standing {
        let plainly = self.plain.as_ref().map(|best| (Decimal::of(&best.count), Method::Plain));
        let fresh = plainly.or_else(|| Some((Decimal::of(self.best()?.count()?), Method::Same)));
        held_if_known(said, fresh, self.budget)
    }

    /// Each item is its own witness, as far as the limit has let it be shown.
    fn listing(&self, all: &Listing<Played<Vec<String>>>, cost: &Option<Number>) -> Standing {
        for (number, Played { moves, states }) in (1..).zip(&all.items) {
            // A cut list has as many states as moves.
            let is_cut = moves.len() == states.len() && moves.len() >= self.request.shown_of_each();
            let is_best = |end: End| {
                (end.is_goal || self.subject.goes_farthest()) && Some(cost_number(end.cost)) == *cost
            };
            match replay(&self.task, &moves[..moves.len() - usize::from(is_cut)], states).map(is_best) {
                Ok(is_best) if is_best || is_cut => {}
                Ok(_) => return Standing::Fault(format!("item {number} is not one of the best solutions")),
                Err(reason) => return Standing::Fault(format!("item {number} fails: {reason}")),
            }
        }
        if !all.adds_up() {
            return Standing::Fault("it counts other items than it lists".into());
        }
        listed(all, self.request.shown(), |count| self.count(count))
    }

    fn held_to_beginning(&self, said: &[String], whole: &[String]) -> Standing {
        held_to(said, &whole[..whole.len().min(self.request.shown())])
    }

    /// By the report's own method.
    fn as_recorded(&self) -> Option<&Solution> {
        let request = || Request {
            method: self.request.method.clone(),
            any: self.request.any,
            seed: self.request.seed,
            budget: self.budget,
            ..Request::default()
        };
        self.as_recorded.get_or_init(|| search(self.subject, self.task.clone(), &request()).ok()).as_ref()
    }

    /// By the best method there is.
    fn best(&self) -> Option<&Solution> {
        let count = self.said.count.value().is_some()
            || self.said.all.as_ref().is_some_and(|all| all.count.is_some());
        let request = Request { count, budget: self.budget, ..Request::default() };
        self.best.get_or_init(|| search(self.subject, self.task.clone(), &request).ok()).as_ref()
    }
}

fn held_to_none(said: &impl Serialize) -> Standing {
    Standing::Fault(format!(
        "the report says {:.80}, but shows no solution",
        serde_json::to_string(said).unwrap_or_default()
    ))
}

/// Whether each move is legal, and leads to the next of the states.
pub(crate) fn check_moves(task: &Task, moves: &[String], states: &[String]) -> Result<(), String> {
    replay(task, moves, states).map(drop)
}

/// Where some moves lead.
struct End {
    state: Vec<u64>,
    is_goal: bool,
    cost: Cost,
}

/// Plays the moves from the start. Each must be legal, and lead to the next of the states.
fn replay(task: &Task, moves: &[String], states: &[String]) -> Result<End, String> {
    let rules = &task.rules;
    if states.len() != moves.len() + 1 || rules.parse_state(&states[0])? != task.start {
        return Err("it does not begin at the start, with a state after each move".into());
    }
    let mut walker = task.walker().map_err(|error| error.message)?;
    let mut state = task.start.clone();
    let mut cost = Cost::ZERO;
    // Where states forget which piece is which, this is the board that remembers.
    let mut board = task.opening.clone();
    for (number, (played, written)) in (1..).zip(moves.iter().zip(&states[1..])) {
        let next =
            rules.parse_state(written).map_err(|reason| format!("`{written}` is not a state: {reason}"))?;
        let (name_on_board, next_board) = board.and_then(|board| rules.write_step(&board, &next)).unzip();
        let is_written_right = next_board.as_ref().is_none_or(|board| board == written);

        walker.visit(&state).map_err(|error| error.message)?;
        let names = match name_on_board {
            Some(name) => vec![name; walker.moves().len()],
            None => rules.name_moves(&state),
        };
        let matching =
            names.iter().zip(walker.moves()).filter(|(name, (to, _))| *name == played && **to == next);
        let Some(cheapest) = matching.map(|(_, (_, cost))| cost).min().filter(|_| is_written_right) else {
            let from = rules.name_state(&state);
            return Err(format!("move {number}, `{played}`, does not lead from {from} to {written}"));
        };
        cost = cost + cheapest;
        state = next;
        board = next_board;
    }
    let is_goal = walker.visit(&state).map_err(|error| error.message)?;
    Ok(End { state, is_goal, cost })
}
