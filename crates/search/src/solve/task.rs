//! What is to be solved, and stepping through it one state at a time.

use std::sync::Arc;

use alcuin_graph::{Cost, Graph, Vertex};
use alcuin_puzzle::{Goals, Rules, RulesError, States, Successors, Worker};

use super::graph_rules::GraphRules;
use super::outcome::{Route, Stop};

/// At least what it costs to reach a goal from a packed state, in the units of the rules. `u64::MAX` says that none
/// can be reached.
pub type Estimate = Arc<dyn Fn(&[u64]) -> u64 + Send + Sync>;

/// A start, goals, and the rules that lead from one to the other.
#[derive(Clone)]
pub struct Task {
    /// The rules.
    pub rules: Arc<dyn Rules>,
    /// The packed start.
    pub start: Vec<u64>,
    /// The start as it is written in a solution, if that says more than its name.
    pub opening: Option<String>,
    /// The packed goals, sorted, or `None` if they are known only by the rules' test.
    pub goals: Option<Vec<Vec<u64>>>,
    /// The bytes that a search may take.
    pub memory: u64,
    /// If the rules are those of a graph, that graph. Their costs are then the numbers of its arcs.
    graph: Option<Arc<Graph>>,
}

/// One move of a solution.
#[derive(Clone, Debug)]
pub struct Step {
    /// Its name.
    pub name: String,
    /// The packed state to which it leads.
    pub state: Vec<u64>,
    /// That state as it is written in this solution, if that says more than its name.
    pub written: Option<String>,
    /// Its cost.
    pub cost: Cost,
}

impl Task {
    /// A task whose goals are the puzzle's own unless others are given.
    pub fn new(
        rules: Arc<dyn Rules>,
        start: Vec<u64>,
        mut goals: Option<Vec<Vec<u64>>>,
        memory: u64,
    ) -> Self {
        if let (None, Goals::Only(goal)) = (&goals, &rules.outline().goals) {
            goals = Some(vec![goal.clone()]);
        }
        goals.iter_mut().for_each(|goals| {
            goals.sort_unstable();
            goals.dedup();
        });
        Self { rules, start, opening: None, goals, memory, graph: None }
    }

    /// The same, with the start written so.
    pub fn opening_with(self, opening: Option<String>) -> Self {
        Self { opening, ..self }
    }

    /// What stands before the first move.
    pub fn first_step(&self) -> Step {
        Step {
            name: "start".into(),
            state: self.start.clone(),
            written: self.opening.clone(),
            cost: Cost::ZERO,
        }
    }

    /// The state after a step, in one line.
    pub fn name(&self, step: &Step) -> String {
        step.written.clone().unwrap_or_else(|| self.rules.name_state(&step.state))
    }

    /// The state after a step, drawn.
    pub fn board(&self, step: &Step) -> Option<String> {
        step.written.as_ref().map(|rows| rows.replace('/', "\n")).or_else(|| self.rules.board(&step.state))
    }

    /// The task of a graph that has a start, with no goal unless it has one.
    pub fn of_graph(graph: Arc<Graph>, memory: u64) -> Option<Self> {
        let start = graph.start()?;
        Some(Self::in_graph(graph, start, memory))
    }

    /// The same from any vertex.
    pub fn in_graph(graph: Arc<Graph>, start: Vertex, memory: u64) -> Self {
        let goals = graph.goals().map(|goals| goals.iter().map(|&goal| vec![goal.into()]).collect());
        Self {
            graph: Some(graph.clone()),
            opening: graph.opening(start),
            ..Self::new(Arc::new(GraphRules::new(graph)), vec![start.into()], goals, memory)
        }
    }

    /// Whether moves have costs of their own.
    pub fn has_costs(&self) -> bool {
        self.rules.outline().cost_places.is_some()
    }

    /// The cost that a number from the rules stands for.
    pub(super) fn price(&self, units: u64) -> Cost {
        match &self.graph {
            Some(graph) => graph.cost(units as usize),
            None => self.estimated(units),
        }
    }

    /// At least what it costs to go on from a state to a goal, unless that is known to be impossible.
    pub fn cost_to_come(&self, estimate: Option<&Estimate>, state: &[u64]) -> Option<Cost> {
        let Some(estimate) = estimate else { return Some(Cost::ZERO) };
        Some(estimate(state)).filter(|&units| units != u64::MAX).map(|units| self.estimated(units))
    }

    /// The cost that a number from an [`Estimate`] stands for.
    fn estimated(&self, units: u64) -> Cost {
        Cost::from_fixed(units, self.rules.outline().cost_places.unwrap_or(0).min(15))
    }

    /// Whether a state is among the goals that are listed, or else passed the rules' test.
    pub(super) fn is_goal(&self, state: &[u64], passed_test: bool) -> bool {
        self.goals
            .as_ref()
            .map_or(passed_test, |goals| goals.binary_search_by(|goal| goal[..].cmp(state)).is_ok())
    }

    pub(super) fn require_memory(&self, bytes: usize, states: usize) -> Result<(), Stop> {
        if bytes as u64 > self.memory || states > 1 << 31 { Err(Stop::Memory) } else { Ok(()) }
    }

    /// Something to step through the states with.
    pub fn walker(&self) -> Result<Walker<'_>, RulesError> {
        let width = self.rules.outline().width;
        Ok(Walker {
            task: self,
            worker: self.rules.worker()?,
            one: States::new(width),
            successors: Successors::new(width),
        })
    }

    /// Plays a route from the start.
    pub fn replay(
        &self,
        route: &Route,
    ) -> Result<impl Iterator<Item = Result<Step, RulesError>>, RulesError> {
        let (mut walker, mut state, mut written) = (self.walker()?, self.start.clone(), self.opening.clone());
        Ok(route.moves().map(move |index| {
            walker.visit(&state)?;
            let (next, own_cost) = walker.moves().nth(index as usize).ok_or_else(changed)?;
            let (told, after) =
                written.take().and_then(|written| self.rules.write_step(&written, next)).unzip();
            // Naming every move can take far longer than the search did.
            let names = if told.is_some() { Vec::new() } else { self.rules.name_moves(&state) };
            let name = told.or_else(|| names.get(index as usize).cloned()).ok_or_else(changed)?;
            // Moves that read the same cannot be told apart in a solution, so the cheapest stands for them all.
            let is_alike =
                |place: usize, to| to == next && names.get(place).is_none_or(|other| *other == name);
            let alike = walker.moves().enumerate().filter(|&(place, (to, _))| is_alike(place, to));
            let cost = alike.map(|(_, (_, cost))| cost).fold(own_cost, Cost::min);
            state = next.to_vec();
            written = after;
            Ok(Step { name, state: state.clone(), written: written.clone(), cost })
        }))
    }

    /// The cheapest moves from each of these states to the next.
    pub fn route_through(&self, states: &[Vec<u64>]) -> Result<Route, RulesError> {
        let mut walker = self.walker()?;
        let index = |pair: &[Vec<u64>]| {
            walker.visit(&pair[0])?;
            let leading = (0..).zip(walker.moves()).filter(|(_, (next, _))| *next == pair[1]);
            leading.min_by_key(|(_, (_, cost))| *cost).map(|found| found.0).ok_or_else(changed)
        };
        Ok(states.windows(2).map(index).collect::<Result<Vec<u32>, _>>()?.into())
    }
}

fn changed() -> RulesError {
    RulesError::fault(
        "a move that the search relied on is not there, so the rules have changed or are not reversible",
    )
}

/// Looks at one state at a time.
pub struct Walker<'a> {
    task: &'a Task,
    worker: Box<dyn Worker + 'a>,
    one: States,
    successors: Successors,
}

impl Walker<'_> {
    /// Goes to a state, and says whether it is a goal.
    pub fn visit(&mut self, state: &[u64]) -> Result<bool, RulesError> {
        self.one.clear();
        self.one.push(state);
        self.worker.expand(&self.one, 0..1, &mut self.successors)?;
        Ok(self.task.is_goal(state, !self.successors.goals.is_empty()))
    }

    /// Where each move from there leads, with its cost.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (&[u64], Cost)> {
        let cost = |index: usize| {
            self.successors.costs.get(index).map_or(Cost::ONE, |&units| self.task.price(units))
        };
        self.successors.states.iter().enumerate().map(move |(index, state)| (state, cost(index)))
    }

    /// The same, owned and numbered, with the first move last so that they can be popped in order.
    pub(super) fn stacked(&self) -> Vec<(u32, Vec<u64>, Cost)> {
        let mut moves: Vec<_> =
            (0..).zip(self.moves()).map(|(index, (state, cost))| (index, state.to_vec(), cost)).collect();
        moves.reverse();
        moves
    }

    /// The steps to charge for the last visit.
    pub(super) fn work(&self) -> usize {
        20 + 12 * self.successors.states.len() + self.successors.states.bytes() / 2
    }
}
