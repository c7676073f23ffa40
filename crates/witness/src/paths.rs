//! Paths from the start to a goal.

use std::collections::VecDeque;

use alcuin_graph::{Cost, NONE, Rows, Vertex};
use dashu_int::UBig;

use crate::{Checked, Claim, Fault, Judge};

/// A path from the start to a goal.
#[derive(Clone, Debug)]
pub struct Route {
    /// Its vertices in order.
    pub vertices: Vec<Vertex>,
}

impl Route {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let (start, goals) = judge.ends()?;
        require!(self.vertices.first() == Some(&start), "the route does not begin at {}", judge.name(start));
        require!(
            self.vertices.last().is_some_and(|last| goals.contains(last)),
            "the route does not end at a goal"
        );
        judge.follow_arcs(&self.vertices)?;
        let graph = judge.graph;
        let cheapest = |step: &[Vertex]| {
            graph
                .arcs_from(step[0])
                .filter(|edge| edge.head == step[1])
                .map(|edge| graph.cost(edge.arc))
                .min()
        };
        Ok(vec![
            ("paths.reachable", Claim::Is(true)),
            ("paths.length", Claim::Shown(Claim::Equals(self.vertices.len() - 1).into())),
            (
                "paths.cost",
                Claim::Shown(Claim::Costs(self.vertices.windows(2).filter_map(cheapest).sum()).into()),
            ),
            ("paths.moves", Claim::Moves(self.vertices.clone())),
            ("paths.states", Claim::Sequence(self.vertices.clone())),
        ])
    }
}

/// Dijkstra's labels: the cost of reaching each vertex that is no dearer than the nearest goal.
///
/// If no arc offers a cheaper way than a label, no path does. If arcs that cost exactly the difference of
/// their labels lead to every vertex, each label is met; the cheapest paths are the paths along those arcs.
#[derive(Clone, Debug)]
pub struct DistanceLabels {
    /// The labelled vertices.
    pub vertices: Vec<Vertex>,
    /// The label of each.
    pub costs: Vec<Cost>,
}

impl DistanceLabels {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let (start, goals) = judge.ends()?;
        require!(self.vertices.len() == self.costs.len(), "vertices and labels differ in number");
        let place = judge.places(&self.vertices)?;
        let label = |vertex: Vertex| {
            self.costs.get(place[vertex as usize] as usize).copied().unwrap_or(Cost::INFINITE)
        };
        require!(label(start) == Cost::ZERO, "the start is not labelled zero");
        let best = goals.iter().map(|&goal| label(goal)).min().unwrap_or(Cost::INFINITE);

        let graph = judge.graph;
        require!(graph.edges().all(|edge| graph.cost(edge.arc) >= Cost::ZERO), "a cost is negative");
        let mut tight = Rows::default();
        for tail in graph.vertices() {
            for edge in
                graph.arcs_from(tail).filter(|edge| edge.head != tail && label(tail) != Cost::INFINITE)
            {
                let offer = label(tail) + graph.cost(edge.arc);
                let beaten = offer <= best && offer < label(edge.head);
                require!(!beaten, "{} offers a cheaper way to {}", judge.name(tail), judge.name(edge.head));
                if offer == label(edge.head) {
                    tight.push_item(edge.head);
                }
            }
            tight.end_row();
        }
        let moves = fewest_moves(&tight, start);
        if let Some(&stray) = self.vertices.iter().find(|&&vertex| moves[vertex as usize] == NONE) {
            return Err(Fault(format!("no path costs as little as the label of {}", judge.name(stray))));
        }

        let nearest: Vec<_> =
            goals.iter().copied().filter(|&goal| best != Cost::INFINITE && label(goal) == best).collect();
        let length = nearest.iter().map(|&goal| moves[goal as usize] as usize).min();
        let mut facts = vec![
            ("paths.reachable", Claim::Is(length.is_some())),
            ("paths.cost", length.map_or(Claim::Undefined, |_| Claim::Costs(best))),
            ("paths.length", length.map_or(Claim::Undefined, Claim::Equals)),
        ];
        let count = if nearest.is_empty() { Some(UBig::ZERO) } else { count_paths(&tight, start, &nearest) };
        facts.extend(count.map(|count| ("paths.count", Claim::Reads(count.to_string()))));
        Ok(facts)
    }
}

pub(crate) fn fewest_moves(arcs: &Rows, start: Vertex) -> Vec<u32> {
    let mut moves = vec![NONE; arcs.len()];
    moves[start as usize] = 0;
    let mut pending = VecDeque::from([start]);
    while let Some(tail) = pending.pop_front() {
        for &head in &arcs[tail] {
            if moves[head as usize] == NONE {
                moves[head as usize] = moves[tail as usize] + 1;
                pending.push_back(head);
            }
        }
    }
    moves
}

/// The number of paths to the sorted `goals`, unless edges that cost nothing form a cycle.
fn count_paths(arcs: &Rows, start: Vertex, goals: &[Vertex]) -> Option<UBig> {
    let mut waiting = vec![0u32; arcs.len()];
    arcs.items().iter().for_each(|&head| waiting[head as usize] += 1);
    let mut ways = vec![UBig::ZERO; arcs.len()];
    ways[start as usize] = UBig::ONE;
    let mut total = UBig::ZERO;
    let mut ready: VecDeque<_> = (waiting[start as usize] == 0).then_some(start).into_iter().collect();
    while let Some(tail) = ready.pop_front() {
        let arrived = std::mem::take(&mut ways[tail as usize]);
        for &head in &arcs[tail] {
            ways[head as usize] += &arrived;
            waiting[head as usize] -= 1;
            if waiting[head as usize] == 0 {
                ready.push_back(head);
            }
        }
        if goals.binary_search(&tail).is_ok() {
            total += arrived;
        }
    }
    waiting.iter().all(|&arcs| arcs == 0).then_some(total)
}
