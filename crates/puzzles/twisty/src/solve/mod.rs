//! Solving a twisty puzzle: which method suits it, and why it cannot be solved.

mod deepening;
mod factor;
mod obstruction;
mod phases;
mod proofs;
mod tables;
mod trail;
mod typed;

use std::ops::ControlFlow;
use std::sync::Arc;

use alcuin_family::solve::{Extras, Outcome, Route, Solved, Stop, Task, Trace, UBig};
use alcuin_family::words::grouped;
use alcuin_family::{Budget, Expert, Group, Method, Obstruction, Spent, Typed};
use alcuin_graph::Cost;
use itertools::Itertools;

use self::deepening::{Orders, Searcher};
use self::factor::{Reach, spelt};
use self::phases::Phases;
use crate::mechanism::Mechanism;
use crate::packing::Packing;

const METHODS: &[Method] = &[
    Method { name: "ida", title: "IDA* with pattern tables", counts: true },
    Method { name: "phases", title: "a search in two phases", counts: false },
    Method { name: "factor", title: "factorising in the puzzle's group", counts: false },
];

/// When any solution will do, the steps to spend on a shortest, and then on a short one.
const A_LOOK: u64 = 20_000_000;
const A_TRY: u64 = 1_000_000_000;

/// Two phases do not suffice for many more states than a 3×3×3 has.
const MOST_STATES_IN_PHASES: f64 = 1e22;

const MOST_STATES_FROM_BOTH_ENDS: f64 = 1e12;

pub(crate) struct Specialist {
    packing: Arc<Packing>,
}

impl Specialist {
    pub(crate) fn new(packing: Arc<Packing>) -> Self {
        Self { packing }
    }

    fn mechanism(&self) -> &Mechanism {
        &self.packing.mechanism
    }

    fn goals(&self, task: &Task) -> Vec<Vec<u16>> {
        task.goals.iter().flatten().map(|goal| self.packing.colours(goal)).collect()
    }

    /// The start must reach each of the goals.
    fn shortest(
        &self,
        task: &Task,
        goals: Vec<Vec<u16>>,
        extras: Extras,
        trace: &mut Trace,
        budget: &mut Budget,
    ) -> Result<Solved, Spent> {
        let mechanism = self.mechanism();
        let start = self.packing.colours(&task.start);
        let orders = if extras.needs_all() { Orders::Each } else { Orders::One };
        let mut searcher = Searcher::new(mechanism, &mechanism.moves, goals, orders, task.memory, budget)?;
        let mut found: Vec<Route> = Vec::new();
        let mut count = 0u64;
        let mut length = 0;
        let mut last_steps = 0;
        loop {
            searcher.prepare_for(mechanism.moves.len() as u64 / 2 * last_steps, budget)?;
            length = length.max(searcher.bound(&start).unwrap_or(0));
            trace.rule_out_below(Cost::from_fixed(length as u64, 0));
            let before = searcher.steps;
            let searched = searcher.each_way(&start, length, budget, &mut |way, _| {
                count += 1;
                if found.len() < extras.list.unwrap_or(0).max(1) {
                    found.push(way.iter().map(|&played| u32::from(played)).collect_vec().into());
                }
                Ok(if extras.needs_all() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
            });
            trace.add(|_| [length.to_string(), grouped(searcher.visits)]);
            if let Some(route) = found.first().cloned() {
                found.truncate(extras.list.unwrap_or(0));
                let count = (extras.needs_all() && searched.is_ok()).then(|| count.into());
                return Ok(Solved { route, is_optimal: true, count, listed: found });
            }
            _ = searched?;
            last_steps = searcher.steps - before;
            length += 1;
            trace.rule_out_below(Cost::from_fixed(length as u64, 0));
        }
    }
}

impl Expert for Specialist {
    fn methods(&self) -> &'static [Method] {
        METHODS
    }

    fn plan(&self, task: &Task, extras: Extras) -> Option<Vec<(&'static str, u64)>> {
        let states = task.rules.outline().size.map_or(f64::INFINITY, |size| size.states);
        if !extras.any || extras.needs_all() {
            // Tables may tell little, as of many like pieces, and a search from both ends needs none.
            let both = vec![("ida", u64::MAX - 1), ("bfs", u64::MAX)];
            return Some(if states <= MOST_STATES_FROM_BOTH_ENDS { both } else { vec![("ida", u64::MAX)] });
        }
        let mut plan = vec![("ida", A_LOOK)];
        if states <= MOST_STATES_IN_PHASES {
            plan.push((if Phases::new(self.mechanism()).is_some() { "phases" } else { "ida" }, A_TRY));
        }
        plan.push(("factor", u64::MAX));
        Some(plan)
    }

    fn run(
        &self,
        method: &str,
        task: &Task,
        extras: Extras,
        trace: &mut Trace,
        budget: &mut Budget,
    ) -> Result<Outcome, Stop> {
        let mechanism = self.mechanism();
        let start = self.packing.colours(&task.start);
        trace.begin(if method == "ida" { &["bound", "states visited"] } else { &[] });
        let mut goals = self.goals(task);
        goals.retain(|goal| {
            obstruction::invariant(&self.packing, &start, std::slice::from_ref(goal)).is_none()
        });
        if goals.is_empty() {
            return Ok(Outcome::Exhausted);
        }
        let reach = Reach::new(mechanism, &start, &goals, budget)?;
        let goals = reach.goals.iter().map(|(goal, _)| goal.clone()).collect_vec();
        let powers = match (method, goals.first()) {
            (_, None) => return Ok(Outcome::Exhausted),
            ("ida", _) => return Ok(Outcome::Solved(self.shortest(task, goals, extras, trace, budget)?)),
            ("phases", Some(goal)) => {
                let refusal = "two phases need some moves that twist pieces and some that do not";
                let phases = Phases::new(mechanism).ok_or_else(|| Stop::Refused(refusal.into()))?;
                phases.solve(&start, goal, task.memory, budget)?
            }
            _ => reach.factorise(mechanism, budget)?.expect("a carrier is a member"),
        };
        Ok(Outcome::Solved(Solved::one(spelt(mechanism, &powers), false)))
    }

    fn obstruction(&self, task: &Task, budget: &mut Budget) -> Option<Obstruction> {
        let (start, goals) = (self.packing.colours(&task.start), self.goals(task));
        obstruction::invariant(&self.packing, &start, &goals).or_else(|| {
            let found = budget.attempt_share(4, u64::MAX, |budget| {
                Ok(obstruction::group(self.mechanism(), &start, &goals, budget))
            });
            found.ok()??
        })
    }

    fn check(&self, task: &Task, kind: &str, rows: &[Vec<String>]) -> Result<(), String> {
        let start = self.packing.colours(&task.start);
        self.goals(task).iter().try_for_each(|goal| proofs::check(self.mechanism(), &start, goal, kind, rows))
    }

    fn spell(&self, moves: &mut dyn Iterator<Item = String>) -> Option<String> {
        Some(moves.collect_vec().join(" "))
    }

    fn read_moves(&self, _: &str, line: &str) -> Option<Result<Vec<Typed>, String>> {
        typed::read(self.mechanism(), line)
    }

    fn scrambled(&self, state: &[u64], text: &str) -> Option<Result<Vec<u64>, String>> {
        let colours = self.mechanism().scrambled(&self.packing.colours(state), text);
        Some(colours.map(|colours| self.packing.pack_colours(&colours)))
    }

    fn group(&self, budget: &mut Budget) -> Option<Result<Group, Spent>> {
        let mechanism = self.mechanism();
        let solved = &mechanism.definition.solved;
        Some(mechanism.chain(solved, budget).and_then(|chain| {
            let states = chain.colourings(solved, &mut |steps| budget.spend(steps))?;
            Ok(Group { order: chain.order(), states, arrangements: arrangements(mechanism) })
        }))
    }
}

/// The ways to put the pieces of each track back on it, each in any orientation.
fn arrangements(mechanism: &Mechanism) -> UBig {
    let definition = &mechanism.definition;
    let mut ways = UBig::ONE;
    for track in &mechanism.tracks {
        let classes = track
            .iter()
            .map(|&slot| definition.class(definition.solved[definition.head(slot)]))
            .collect_vec();
        for (placed, class) in classes.iter().enumerate() {
            let alike = classes[..=placed].iter().filter(|other| other.colours == class.colours).count();
            ways = ways * (placed + 1) * class.colours.len() / alike;
        }
    }
    ways
}
