//! How much can flow from one node to some others.

use std::fmt;

use alcuin_analysis::flow::{self as analysis, NoFlow};
use alcuin_graph::{Cost as Decimal, Vertex};
use alcuin_report::meter;
use alcuin_witness::Claim;
use petgraph::visit::EdgeRef;

use crate::edges::NamedEdges;
use crate::import::{EdgeList, Ends, Import};
use crate::proof::{Argument, Proof};
use crate::{AnyGraph, Budget, Cost, CostError, EdgeCost, Fault, UnknownNode};

/// The greatest flow from a start to some goals, where `capacity` is asked once for each edge. An undirected edge
/// carries up to its capacity either way. Sums are exact.
///
/// Gives the [`Flow`], with a cut that it fills, which proves that none is greater.
///
/// Takes at worst `O(n³)` time, and usually far less. Takes `O(n + m)` space.
///
/// ```
/// # use alcuin_algo::{Budget, GreatestFlow, greatest_flow};
/// # use petgraph::graph::{DiGraph, EdgeReference};
/// let pipes = DiGraph::<(), u32>::from_edges([(0, 1, 3), (1, 2, 2), (0, 2, 4)]);
/// let width = |pipe: EdgeReference<u32>| *pipe.weight();
/// let found = greatest_flow(&pipes, 0.into(), [2.into()], width, Budget::Usual)?;
/// let GreatestFlow::Proved(flow) = found else { unreachable!() };
/// assert_eq!(flow.value().to_u128(), Some(6));
/// assert_eq!(flow.cut(), [1.into(), 2.into()]);
/// flow.check(&pipes, width)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Dinitz, *Algorithm for Solution of a Problem of Maximum Flow in a Network with Power Estimation*, and if that
/// is slow, Goldberg and Tarjan, *A New Approach to the Maximum-Flow Problem*.
#[expect(clippy::type_complexity, reason = "an alias would hide the outcomes")]
pub fn greatest_flow<G: AnyGraph, C: EdgeCost>(
    graph: G,
    start: G::NodeId,
    goals: impl IntoIterator<Item = G::NodeId>,
    capacity: impl FnMut(G::EdgeRef) -> C,
    budget: Budget,
) -> Result<GreatestFlow<G::NodeId, G::EdgeId>, FlowError<G::NodeId, G::EdgeId>> {
    let import = Import::new(graph);
    let ends = import.find_ends(start, goals).map_err(FlowError::UnknownNode)?;
    let capacities = import.costs(capacity).map_err(FlowError::Capacity)?;
    let graph = import.edges().graph_with_costs(&capacities, import.edges().numbers());
    match analysis::greatest_flow(&graph, ends.start, &ends.goals, &mut meter(budget)) {
        Ok(found) => Ok(GreatestFlow::Proved(Flow::new(import, ends, &capacities, found))),
        Err(NoFlow::Spent(so_far)) => Ok(GreatestFlow::Undecided(Cost(so_far))),
        Err(NoFlow::Unlimited) => Err(FlowError::StartIsGoal),
        Err(NoFlow::Negative(_)) => unreachable!("negative capacities were refused"),
    }
}

/// What [`greatest_flow`] finds.
#[derive(Clone, Debug)]
#[must_use]
#[expect(clippy::large_enum_variant, reason = "the small arm is rare, and a box would show in every match")]
pub enum GreatestFlow<N, E> {
    /// This is the greatest, as its `check` confirms.
    Proved(Flow<N, E>),
    /// The budget was spent first. At least this much can flow.
    Undecided(Cost),
}

/// Why [`greatest_flow`] cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlowError<N, E> {
    /// The start or a goal is not in the graph.
    UnknownNode(UnknownNode<N>),
    /// A capacity is no [`EdgeCost`] from 0 to 10^13.
    Capacity(CostError<E>),
    /// The start is a goal, so nothing limits the flow.
    StartIsGoal,
}

impl<N: fmt::Debug, E: fmt::Debug> fmt::Display for FlowError<N, E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownNode(unknown) => unknown.fmt(formatter),
            Self::Capacity(error) => error.fmt(formatter),
            Self::StartIsGoal => formatter.write_str("the start is a goal, so nothing limits the flow"),
        }
    }
}

impl<N: fmt::Debug, E: fmt::Debug> std::error::Error for FlowError<N, E> {}

/// An amount on each edge, such that as much enters as leaves every node but the start and the goals.
#[derive(Clone, Debug)]
pub struct Flow<N, E> {
    value: Cost,
    amounts: Vec<(E, N, Cost)>,
    carriers: NamedEdges<E>,
    cut: Vec<E>,
    side: Vec<N>,
    proof: Proof<N>,
}

impl<N: Copy + Ord, E: Copy + Ord> Flow<N, E> {
    fn new<G: AnyGraph<NodeId = N, EdgeId = E>>(
        import: Import<G>,
        ends: Ends,
        capacities: &[Decimal],
        found: analysis::GreatestFlow,
    ) -> Self {
        let list = import.edges();
        let shares = share_out(list, capacities, &found.witness);
        let positions: Vec<_> = shares.iter().map(|&(position, ..)| position).collect();
        let carriers = NamedEdges::new(&import, &positions, list.sense());
        let amounts =
            carriers.ids.iter().zip(shares).map(|(&id, (_, tail, amount))| (id, import.id(tail), amount));
        let amounts = amounts.collect();
        let cut = import.edge_ids(&leading_out(list, &found.witness.side));
        let side = import.ids_of(&found.witness.side);
        let argument =
            Argument::new(found.witness).between(ends).proving("flow.value", Claim::Costs(found.value));
        Self { value: Cost(found.value), amounts, carriers, cut, side, proof: Proof::new(import, argument) }
    }

    /// How much leaves the start, and so arrives at the goals.
    pub fn value(&self) -> Cost {
        self.value
    }

    /// Each edge that carries something, with the node that it leaves and the amount, in the graph's order of edges.
    pub fn amounts(&self) -> &[(E, N, Cost)] {
        &self.amounts
    }

    /// The edges that lead out of [the start's side](Self::side). Their capacities add up to the value.
    pub fn cut(&self) -> &[E] {
        &self.cut
    }

    /// The nodes to which more could still flow. They are on the start's side of every cut of the least capacity.
    pub fn side(&self) -> &[N] {
        &self.side
    }

    /// Confirms, under these capacities, that the amounts fit and balance, and that they fill the cut.
    pub fn check<G, C>(&self, graph: G, capacity: impl FnMut(G::EdgeRef) -> C) -> Result<(), Fault>
    where
        G: AnyGraph<NodeId = N, EdgeId = E>,
        C: EdgeCost,
    {
        let target = Import::new(graph);
        let (capacities, renumbering) = self.proof.check_with_costs(&target, capacity)?;
        self.carriers.check(&target, &renumbering)?;
        let mut capacity_of: Vec<_> =
            target.edge_references().map(|edge| edge.id()).zip(capacities).collect();
        capacity_of.sort_unstable();
        for &(id, _, amount) in &self.amounts {
            if capacity_of[capacity_of.partition_point(|&(other, _)| other < id)].1 < amount.0 {
                return Err(Fault::new(format!("an edge carries {amount}, which is more than it can")));
            }
        }
        let mut own = self.cut.clone();
        let mut found = target.edge_ids(&leading_out(target.edges(), &target.find_each(&self.side)));
        own.sort_unstable();
        found.sort_unstable();
        if own != found {
            return Err(Fault::new("other edges lead out of the start's side"));
        }
        Ok(())
    }
}

/// What parallel edges carry together fills them one by one. Gives positions in order, each with its tail and amount.
fn share_out(
    list: &EdgeList,
    capacities: &[Decimal],
    flow: &alcuin_witness::Flow,
) -> Vec<(usize, Vertex, Cost)> {
    let bundles = list.bundles(&flow.edges, list.sense());
    let mut shares = Vec::new();
    for ((bundle, &[tail, _]), &amount) in bundles.iter().zip(&flow.edges).zip(&flow.amounts) {
        let mut left = amount;
        for &position in bundle {
            let share = left.min(capacities[position as usize]);
            left = left - share;
            shares.extend((share > Decimal::ZERO).then_some((position as usize, tail, Cost(share))));
        }
    }
    shares.sort_unstable();
    shares
}

/// The positions of the edges that lead out of a set of vertices.
fn leading_out(list: &EdgeList, side: &[Vertex]) -> Vec<usize> {
    let mut is_inside = vec![false; list.vertex_count];
    for &vertex in side {
        is_inside[vertex as usize] = true;
    }
    let leads_out = |&position: &usize| match list.ends[position].map(|end| is_inside[end as usize]) {
        [true, false] => true,
        [false, true] => !list.is_directed,
        _ => false,
    };
    (0..list.ends.len()).filter(leads_out).collect()
}
