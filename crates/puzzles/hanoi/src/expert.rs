//! Solving without searching, and the picture of a position.

use std::sync::Arc;

use alcuin_family::solve::{Extras, Outcome, Route, Solved, Stop, Task, Trace, UBig};
use alcuin_family::{Budget, Expert, Method};
use alcuin_puzzle::Digits;
use itertools::Itertools;

use crate::recursion::{Splits, Tower, on_three_pegs};
use crate::rules::Hanoi;

const RECURSION: Method = Method { name: "recursion", title: "recursion", counts: true };
const FRAME_STEWART: Method =
    Method { name: "recursion", title: "Frame and Stewart's recursion", counts: false };

impl<State: Digits> Hanoi<State> {
    /// The plans that can be best, if the task is one that recursion can do.
    fn plans(&self, task: &Task) -> Option<Vec<Vec<Tower>>> {
        let (start, goals) = (
            State::read(&task.start, self.discs),
            task.goals.iter().flatten().map(|goal| State::read(goal, self.discs)),
        );
        if self.pegs == 3 {
            return Some(goals.flat_map(|goal| on_three_pegs(&start, &goal)).collect());
        }
        let peg = |position: &[u8]| position.iter().copied().all_equal_value().ok();
        let (from, to) = (peg(&start)?, peg(&goals.exactly_one().ok()?)?);
        let spare = ((1 << self.pegs) - 1) & !(1 << from | 1 << to);
        Some(vec![vec![Tower { first: 0, count: if from == to { 0 } else { self.discs }, from, to, spare }]])
    }

    /// Bousch proved the recursion best for four pegs. With more pegs than discs, each but one must move twice.
    fn recursion_is_best(&self) -> bool {
        self.pegs <= 4 || self.discs < usize::from(self.pegs)
    }

    fn route(&self, task: &Task, splits: &Arc<Splits>, plan: Vec<Tower>) -> Route {
        let (discs, pegs, splits, start) =
            (self.discs, self.pegs, splits.clone(), State::read(&task.start, self.discs));
        Route::streamed(plan.iter().map(|tower| &splits.lengths[tower.count]).sum(), move || {
            let (rules, mut position) = (Self::new(discs, pegs), start.clone());
            splits.clone().moves(plan.clone()).map(move |(disc, to)| {
                let mut earlier = 0;
                rules.legal_moves(position.iter().copied(), |legal| {
                    earlier += u32::from((legal.disc, legal.to) < (disc, to))
                });
                position[disc] = to;
                earlier
            })
        })
    }
}

impl<State: Digits> Expert for Hanoi<State> {
    fn methods(&self) -> &'static [Method] {
        if self.pegs == 3 { &[RECURSION] } else { &[FRAME_STEWART] }
    }

    fn plan(&self, task: &Task, extras: Extras) -> Option<Vec<(&'static str, u64)>> {
        self.plans(task).filter(|_| self.pegs == 3 || !extras.needs_all())?;
        let proof = (!self.recursion_is_best() && !extras.any).then_some(("bfs", 30_000_000));
        Some(proof.into_iter().chain([("recursion", u64::MAX)]).collect())
    }

    fn run(
        &self,
        _: &str,
        task: &Task,
        extras: Extras,
        _: &mut Trace,
        _: &mut Budget,
    ) -> Result<Outcome, Stop> {
        let refusal = || {
            Stop::Refused(
                "with more than three pegs, recursion only moves a whole tower from one peg to another"
                    .into(),
            )
        };
        let splits = Splits::new(self.discs, self.pegs);
        let routes =
            self.plans(task).ok_or_else(refusal)?.into_iter().map(|plan| self.route(task, &splits, plan));
        let mut best = routes.min_set_by(|one, other| one.length.cmp(&other.length));
        let (route, count) = (best[0].clone(), (self.pegs == 3).then(|| UBig::from(best.len())));
        best.truncate(extras.list.unwrap_or(0));
        Ok(Outcome::Solved(Solved { route, is_optimal: self.recursion_is_best(), count, listed: best }))
    }
}
