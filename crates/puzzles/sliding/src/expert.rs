//! Solving a mechanism: which method suits it, and why it cannot be solved.

use std::marker::PhantomData;
use std::sync::Arc;

use alcuin_family::solve::{self, Extras, Outcome, Solved, Stop, Task, Trace, UBig};
use alcuin_family::words::grouped;
use alcuin_family::{Budget, Expert, Group, Method, Obstruction, Spent, Starts};
use alcuin_group::Permutation;
use alcuin_puzzle::{Digits, Rules, erase};
use itertools::Itertools;

use crate::colours::Colours;
use crate::database::MOST_CELLS;
use crate::loops::Loops;
use crate::mechanism::Mechanism;
use crate::rules::Tiles;
use crate::{deepening, proofs};

const FACTOR: Method = Method { name: "factor", title: "factorising in the puzzle's group", counts: false };
const IDA: Method = Method { name: "ida", title: "IDA* with pattern databases", counts: true };

/// The steps to spend on a shortest solution before settling for any.
const A_LOOK: u64 = 200_000;
const A_TRY: u64 = 60_000_000;
const A_LONG_TRY: u64 = 400_000_000;

/// The steps to spend on searching the group for a reason.
const A_SHORT_SEARCH: u64 = 20_000_000;

pub(crate) struct Specialist<State> {
    mechanism: Mechanism,
    state: PhantomData<State>,
}

impl<State: Digits> Specialist<State> {
    pub(crate) fn new(mechanism: Mechanism) -> Self {
        Self { mechanism, state: PhantomData }
    }

    fn tiles(&self, state: &[u64]) -> Vec<u8> {
        State::read(state, self.mechanism.solved.len())
    }

    fn goals(&self, task: &Task) -> Vec<Vec<u8>> {
        task.goals.iter().flatten().map(|goal| self.tiles(goal)).collect()
    }

    /// On a plain board of at least two rows and columns, parity alone decides what can be reached.
    fn is_rectangle(&self) -> bool {
        self.mechanism.is_plain && self.mechanism.rows.len().min(self.mechanism.rows[0]) > 1
    }

    fn has_databases(&self) -> bool {
        self.is_rectangle() && self.mechanism.solved.len() <= MOST_CELLS
    }

    /// Whether the swaps between two arrangements are odd in number, and whether the hole's steps are.
    fn parities(&self, start: &[u8], goal: &[u8]) -> [bool; 2] {
        let is_odd = |tiles: &[u8]| Permutation::of_bytes(tiles).is_some_and(|tiles| tiles.is_odd());
        let colour = |tiles| {
            (self.mechanism.hole(tiles) / self.mechanism.rows[0]
                + self.mechanism.hole(tiles) % self.mechanism.rows[0])
                % 2
        };
        [is_odd(start) != is_odd(goal), colour(start) != colour(goal)]
    }

    fn factorise(&self, task: &Task, budget: &mut Budget) -> Result<Outcome, Stop> {
        let one_way = || {
            Stop::Refused("the hole can go where it cannot come back from, so the moves make no group".into())
        };
        let start = self.tiles(&task.start);
        Loops::new(&self.mechanism, self.mechanism.hole(&start), budget).ok_or_else(one_way)??;
        for goal in self.goals(task) {
            let Some(loops) = Loops::new(&self.mechanism, self.mechanism.hole(&goal), budget) else {
                continue;
            };
            if let Some(moves) = loops?.solve(&start, &goal, budget)? {
                return Ok(Outcome::Solved(Solved::one(moves, false)));
            }
        }
        Ok(Outcome::Exhausted)
    }
}

impl<State: Digits> Expert for Specialist<State> {
    fn methods(&self) -> &'static [Method] {
        if self.has_databases() { &[IDA, FACTOR] } else { &[FACTOR] }
    }

    fn plan(&self, task: &Task, extras: Extras) -> Option<Vec<(&'static str, u64)>> {
        let cells = self.mechanism.solved.len();
        let mut plan = match self.has_databases() && self.goals(task).len() == 1 {
            _ if cells <= 10 => return None,
            true => vec![("bfs", A_LOOK), ("ida", if cells <= 16 { u64::MAX - 1 } else { A_LONG_TRY })],
            false => vec![("bfs", A_TRY)],
        };
        let home = self.mechanism.hole(&self.tiles(&task.start));
        match extras.needs_all() || Loops::new(&self.mechanism, home, &mut Budget::steps(0)).is_none() {
            true => plan.last_mut()?.1 = u64::MAX,
            false if extras.any => plan = vec![("bfs", A_LOOK), ("factor", u64::MAX)],
            false => plan.push(("factor", u64::MAX)),
        }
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
        let start = self.tiles(&task.start);
        match (method, &self.goals(task)[..]) {
            ("factor", _) => {
                trace.begin(&[]);
                self.factorise(task, budget)
            }
            (_, [goal]) if self.parities(&start, goal).iter().all_equal() => {
                deepening::solve(&self.mechanism, &start, goal, extras, trace, budget)
            }
            (_, [_]) => Ok(Outcome::Exhausted),
            _ => solve::deepening(task, None, extras, trace, budget),
        }
    }

    fn obstruction(&self, task: &Task, budget: &mut Budget) -> Option<Obstruction> {
        let (start, goals) = (self.tiles(&task.start), self.goals(task));
        if self.is_rectangle() {
            let [swaps, steps] =
                self.parities(&start, goals.first()?).map(|is_odd| if is_odd { "odd" } else { "even" });
            let explanation = format!(
                "by parity, each move swaps two cells and takes the hole one step, but the goal is an {swaps} number of swaps away and its hole an {steps} number of steps"
            );
            let differ = |goal: &Vec<u8>| !self.parities(&start, goal).iter().all_equal();
            return goals.iter().all(differ).then_some(Obstruction {
                kind: "parity",
                rows: Vec::new(),
                explanation,
            });
        }
        let loops = Loops::new(&self.mechanism, self.mechanism.hole(&start), budget)?.ok()?;
        let rows =
            std::iter::once(&loops.base[..]).chain(loops.chain.strong_generators().map(Permutation::sources));
        // Where tiles are alike the group must be searched, and the checker has to do so again.
        let search = |budget: &mut Budget| {
            for goal in &goals {
                if loops.link(&start, goal, budget)?.is_some() {
                    return Ok(None);
                }
            }
            loops.states(&start, budget).map(Some)
        };
        let states = budget.attempt(A_SHORT_SEARCH, search).ok()???;
        Some(Obstruction {
            kind: "group",
            rows: rows.map(|row| row.iter().map(u16::to_string).collect()).collect(),
            explanation: format!(
                "the moves make a group of order {}, which reaches {} arrangements from the start, and the goal is none of them",
                grouped(loops.chain.order()),
                grouped(states)
            ),
        })
    }

    fn check(&self, task: &Task, kind: &str, rows: &[Vec<String>]) -> Result<(), String> {
        let start = self.tiles(&task.start);
        self.goals(task).iter().try_for_each(|goal| match kind {
            "parity" => proofs::check_parity(&self.mechanism, &start, goal),
            "group" => proofs::check_group(&self.mechanism, &start, goal, rows),
            _ => Err(format!("`{kind}` is no kind of witness for tiles")),
        })
    }

    fn backward(&self) -> Option<Arc<dyn Rules>> {
        Some(erase(Tiles::<State>::new(self.mechanism.backward())))
    }

    /// The solved tiles with each two neighbours swapped, as in Ariyanto and Kawagoe's table.
    fn starts(&self) -> Option<Starts> {
        let Mechanism { moves, solved, has_hole, colours: None, .. } = &self.mechanism else { return None };
        let steps = moves.iter().enumerate().flat_map(|(hole, list)| {
            list.iter().map(move |played| [hole, self.mechanism.hole_after(hole, played)])
        });
        let pairs = if *has_hole {
            steps.collect_vec()
        } else {
            (1..solved.len()).map(|cell| [cell - 1, cell]).collect()
        };
        let is_tile = |&cell: &usize| !has_hole || solved[cell] != 0;
        let start = |[a, b]: [usize; 2]| {
            let mut tiles = solved.clone();
            tiles.swap(a, b);
            (
                [a, b].map(|cell| usize::from(solved[cell]) + usize::from(!has_hole)).iter().join(" and "),
                State::written(&tiles),
            )
        };
        let pairs = pairs
            .into_iter()
            .map(|[a, b]| [a.min(b), a.max(b)])
            .filter(|pair| pair[0] != pair[1] && pair.iter().all(is_tile));
        Some(("swapped", pairs.sorted().dedup().map(start).collect()))
    }

    fn group(&self, budget: &mut Budget) -> Option<Result<Group, Spent>> {
        let Mechanism { solved, colours, .. } = &self.mechanism;
        let all_different = || (1..=solved.len()).map(UBig::from).product();
        let arrangements = colours.as_ref().map_or_else(all_different, Colours::arrangements);
        let loops = Loops::new(&self.mechanism, self.mechanism.hole(solved), budget)?;
        let loops = Some(loops).filter(|loops| !loops.as_ref().is_ok_and(Loops::has_way_in))?;
        Some(loops.and_then(|loops| {
            Ok(Group { order: loops.chain.order(), states: loops.states(solved, budget)?, arrangements })
        }))
    }
}
