//! What stands behind every `check`: witnesses, and the claims that their checkers must confirm.

use std::fmt;

use alcuin_graph::{Cost, Graph};
use alcuin_witness::{Claim, Fact, Judge, Witness};

use crate::edges::NamedEdges;
use crate::import::{Ends, Import};
use crate::renumbering::Renumbering;
use crate::{AnyGraph, EdgeCost, Fault};

/// Witnesses about numbered vertices, and what they are to prove.
#[derive(Clone, Default)]
pub(crate) struct Argument {
    witnesses: Vec<Witness>,
    claims: Vec<Fact>,
    ends: Option<Ends>,
    is_about_every_node: bool,
}

impl Argument {
    pub(crate) fn new(witness: impl Into<Witness>) -> Self {
        Self::default().and(witness)
    }

    pub(crate) fn and(mut self, witness: impl Into<Witness>) -> Self {
        self.witnesses.push(witness.into());
        self
    }

    /// A witness that is sound in another graph may prove something else there, so the answer is kept with it.
    pub(crate) fn proving(mut self, key: &'static str, claim: Claim) -> Self {
        self.claims.push((key, claim));
        self
    }

    pub(crate) fn between(self, ends: Ends) -> Self {
        Self { ends: Some(ends), ..self }
    }

    /// For an answer that lists every node, while its witness names only some.
    pub(crate) fn about_every_node(self) -> Self {
        Self { is_about_every_node: true, ..self }
    }

    fn check(&self, graph: &mut Graph, renumbering: &Renumbering) -> Result<(), Fault> {
        if self.is_about_every_node {
            renumbering.require_same_nodes(graph.vertex_count())?;
        }
        if let Some(ends) = &self.ends {
            graph.set_start(renumbering.vertex(ends.start)?);
            graph.set_goals(renumbering.vertices(&ends.goals)?);
        }
        let judge = Judge::new(graph);
        let mut facts = Vec::new();
        for witness in &self.witnesses {
            facts.extend(renumbering.witness(witness)?.check(&judge).map_err(Fault::of_checker)?);
        }
        match self.claims.iter().find(|claim| !facts.contains(claim)) {
            Some((key, _)) => Err(Fault::new(format!("here it does not prove the same of `{key}`"))),
            None => Ok(()),
        }
    }
}

/// An argument, with the id of each vertex of the graph for which it was made.
#[derive(Clone)]
pub(crate) struct Proof<N> {
    ids: Vec<N>,
    is_directed: bool,
    argument: Argument,
}

impl<N: Copy + Ord> Proof<N> {
    pub(crate) fn new<G: AnyGraph<NodeId = N>>(import: Import<G>, argument: Argument) -> Self {
        Self { is_directed: import.is_directed(), ids: import.ids, argument }
    }

    pub(crate) fn check<G: AnyGraph<NodeId = N>>(&self, graph: G) -> Result<(), Fault> {
        self.check_import(&Import::new(graph))?;
        Ok(())
    }

    /// The same, for evidence that names edges, whose ids no witness holds.
    pub(crate) fn check_with_edges<G: AnyGraph<NodeId = N>>(
        &self,
        graph: G,
        edges: &NamedEdges<G::EdgeId>,
    ) -> Result<(), Fault> {
        let target = Import::new(graph);
        let renumbering = self.check_import(&target)?;
        edges.check(&target, &renumbering)?;
        Ok(())
    }

    /// The same, for evidence that names edges and says what they cost together.
    pub(crate) fn check_with_total<G: AnyGraph<NodeId = N>, C: EdgeCost>(
        &self,
        graph: G,
        cost: impl FnMut(G::EdgeRef) -> C,
        edges: &NamedEdges<G::EdgeId>,
        total: Cost,
    ) -> Result<(), Fault> {
        let target = Import::new(graph);
        let (costs, renumbering) = self.check_with_costs(&target, cost)?;
        let positions = edges.check(&target, &renumbering)?;
        let found: Cost = positions.into_iter().map(|position| costs[position]).sum();
        if found != total {
            return Err(Fault::new(format!("its edges cost {found}, and not {total}")));
        }
        Ok(())
    }

    /// The same, for evidence that goes on to check more that no witness holds.
    pub(crate) fn check_import<G: AnyGraph<NodeId = N>>(
        &self,
        target: &Import<G>,
    ) -> Result<Renumbering, Fault> {
        self.check_built(target, &mut target.edges().graph(target.index_names()))
    }

    /// The same, under costs. It also gives the cost of the edge at each position.
    pub(crate) fn check_with_costs<G: AnyGraph<NodeId = N>, C: EdgeCost>(
        &self,
        target: &Import<G>,
        cost: impl FnMut(G::EdgeRef) -> C,
    ) -> Result<(Vec<Cost>, Renumbering), Fault> {
        let costs = target.costs(cost).map_err(|_| Fault::new("a cost is not a number from 0 to 10^13"))?;
        let mut graph = target.edges().graph_with_costs(&costs, target.index_names());
        Ok((costs, self.check_built(target, &mut graph)?))
    }

    /// The same, for evidence that builds the target's graph itself.
    pub(crate) fn check_built<G: AnyGraph<NodeId = N>>(
        &self,
        target: &Import<G>,
        graph: &mut Graph,
    ) -> Result<Renumbering, Fault> {
        if self.is_directed != graph.is_directed() {
            let kind = if self.is_directed { "a directed" } else { "an undirected" };
            return Err(Fault::new(format!("it is about {kind} graph")));
        }
        let renumbering = Renumbering(target.find_each(&self.ids));
        self.argument.check(graph, &renumbering)?;
        Ok(renumbering)
    }
}

/// Only the kinds of witness, since the rest is as large as the graph.
impl<N> fmt::Debug for Proof<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.argument.witnesses.iter().map(Witness::kind)).finish()
    }
}
