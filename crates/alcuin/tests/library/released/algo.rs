//! All of `alcuin-algo`. Its functions are held to their types for every graph, so a tighter bound is noticed too.

use std::convert::Infallible;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use alcuin::algo::*;
use alcuin::petgraph::visit::{
    GraphBase, GraphProp, IntoEdgeReferences, IntoNeighbors, IntoNodeIdentifiers, NodeIndexable,
};

use super::{Rooms, counted};

// The six traits are all that a graph needs, and all follow from `AnyGraph`.
signatures! {
    where [
        G: GraphBase<NodeId: Ord, EdgeId: Ord> + IntoNodeIdentifiers + IntoEdgeReferences + IntoNeighbors
            + NodeIndexable + GraphProp,
        H: AnyGraph,
    ]
    components => fn(G) -> Vec<Vec<G::NodeId>>;
    |graph| (graph.node_identifiers(), graph.edge_references()) => fn(H) -> (H::NodeIdentifiers, H::EdgeReferences);
    |graph, node| graph.neighbors(node) => fn(H, H::NodeId) -> H::Neighbors;
    |graph| (graph.node_bound(), graph.is_directed()) => fn(H) -> (usize, bool);
}

signatures! {
    where [
        N: Copy + Ord, E: Copy + Ord, G: AnyGraph<NodeId = N, EdgeId = E>,
        M: Copy + Ord, H: AnyGraph<NodeId = M>,
        C: EdgeCost, F: FnMut(G::EdgeRef) -> C, Goals: IntoIterator<Item = N>,
        T, R,
    ]
    canonical_form => fn(G, Budget) -> Computed<CanonicalForm<N>>;
    cheapest_paths => fn(G, N, N, F, Budget) -> Result<Option<CheapestPaths<N, E>>, CostError<E>>;
    largest_clique => fn(G, Budget) -> Optimum<Clique<N>, Infallible>;
    bipartition => fn(G) -> Bipartition<N>;
    chromatic_number => fn(G, Budget) -> Optimum<Colouring<N>, Cycle<N>>;
    bridges => fn(G) -> Vec<E>;
    components => fn(G) -> Vec<Vec<N>>;
    cut_vertices => fn(G) -> Vec<N>;
    strong_components => fn(G) -> Vec<Vec<N>>;
    smallest_edge_cut => fn(G, Budget) -> Optimum<EdgeCut<N, E>, Complete<N>>;
    smallest_vertex_cut => fn(G, Budget) -> Optimum<VertexCut<N>, Complete<N>>;
    diameter => fn(G, Budget) -> Optimum<FarPair<N>, Absence<Unreachable<N>>>;
    distances => fn(G, N) -> Result<Vec<(N, usize)>, UnknownNode<N>>;
    radius => fn(G, Budget) -> Optimum<Centre<N>, Absence<Unreachable<N>>>;
    chromatic_index => fn(G, Budget) -> Optimum<EdgeColouring<N, E>, Cycle<N>>;
    faces => fn(G) -> Plane<N, E>;
    greatest_flow => fn(G, N, Goals, F, Budget) -> Result<GreatestFlow<N, E>, FlowError<N, E>>;
    girth => fn(G, Budget) -> Optimum<Cycle<N>, Acyclic>;
    largest_matching => fn(G, Budget) -> Optimum<Matching<N, E>, Infallible>;
    topological_order => fn(G) -> Sorting<N>;
    shortest_paths => fn(G, N, N) -> Option<ShortestPaths<N, E>>;
    planarity => fn(G) -> Planarity<N, E>;
    cheapest_spanning_forest => fn(G, F) -> Result<SpanningForest<N, E>, CostError<E>>;
    adjacency_spectrum => fn(G) -> Result<Spectrum<N>, TooManyNodes>;
    laplacian_spectrum => fn(G) -> Result<Spectrum<N>, TooManyNodes>;
    automorphisms => fn(G, Budget) -> Computed<Automorphisms<N>>;
    isomorphism => fn(G, H, Budget) -> Search<Isomorphism<N, M>, Difference>;
    count_hamiltonian_cycles => fn(G, Budget) -> Computed<Count>;
    count_hamiltonian_paths => fn(G, Budget) -> Computed<Count>;
    hamiltonian_cycle => fn(G, Budget) -> Search<Tour<N>, Obstruction<N>>;
    hamiltonian_path => fn(G, Budget) -> Search<Tour<N>, Obstruction<N>>;
    traps => fn(G, N, Goals) -> Result<Fates<N>, UnknownNode<N>>;
    hitting_time => fn(G, N, Goals, Budget) -> Result<HittingTime<N>, UnknownNode<N>>;

    CanonicalForm::text => fn(&CanonicalForm<N>) -> &str;
    CanonicalForm::nodes => fn(&CanonicalForm<N>) -> &[N];
    CanonicalForm::check => fn(&CanonicalForm<N>, G) -> Result<(), Fault>;
    CheapestPaths::cost => fn(&CheapestPaths<N, E>) -> Cost;
    CheapestPaths::length => fn(&CheapestPaths<N, E>) -> usize;
    CheapestPaths::count => fn(&CheapestPaths<N, E>) -> &PathCount;
    CheapestPaths::nodes => fn(&CheapestPaths<N, E>) -> &[N];
    CheapestPaths::edges => fn(&CheapestPaths<N, E>) -> &[E];
    CheapestPaths::check => fn(&CheapestPaths<N, E>, G, F) -> Result<(), Fault>;
    Clique::nodes => fn(&Clique<N>) -> &[N];
    Clique::check => fn(&Clique<N>, G) -> Result<(), Fault>;
    Colouring::colours => fn(&Colouring<N>) -> usize;
    Colouring::classes => fn(&Colouring<N>) -> &[Vec<N>];
    Colouring::check => fn(&Colouring<N>, G) -> Result<(), Fault>;
    Sides::smaller => fn(&Sides<N>) -> &[N];
    Sides::larger => fn(&Sides<N>) -> &[N];
    Sides::check => fn(&Sides<N>, G) -> Result<(), Fault>;
    Cost::to_u128 => fn(Cost) -> Option<u128>;
    Cost::to_f64 => fn(Cost) -> f64;
    Count::to_u128 => fn(&Count) -> Option<u128>;
    Count::to_f64 => fn(&Count) -> f64;
    Count::to_le_bytes => fn(&Count) -> Vec<u8>;
    Complete::connectivity => fn(&Complete<N>) -> usize;
    Complete::check => fn(&Complete<N>, G) -> Result<(), Fault>;
    EdgeCut::edges => fn(&EdgeCut<N, E>) -> &[E];
    EdgeCut::parted => fn(&EdgeCut<N, E>) -> (N, N);
    EdgeCut::check => fn(&EdgeCut<N, E>, G) -> Result<(), Fault>;
    VertexCut::nodes => fn(&VertexCut<N>) -> &[N];
    VertexCut::parted => fn(&VertexCut<N>) -> (N, N);
    VertexCut::check => fn(&VertexCut<N>, G) -> Result<(), Fault>;
    Cycle::nodes => fn(&Cycle<N>) -> &[N];
    Cycle::check => fn(&Cycle<N>, G) -> Result<(), Fault>;
    Centre::node => fn(&Centre<N>) -> N;
    Centre::eccentricity => fn(&Centre<N>) -> usize;
    Centre::check => fn(&Centre<N>, G) -> Result<(), Fault>;
    FarPair::ends => fn(&FarPair<N>) -> (N, N);
    FarPair::distance => fn(&FarPair<N>) -> usize;
    FarPair::check => fn(&FarPair<N>, G) -> Result<(), Fault>;
    Unreachable::ends => fn(&Unreachable<N>) -> (N, N);
    Unreachable::check => fn(&Unreachable<N>, G) -> Result<(), Fault>;
    EdgeColouring::colours => fn(&EdgeColouring<N, E>) -> usize;
    EdgeColouring::classes => fn(&EdgeColouring<N, E>) -> &[Vec<E>];
    EdgeColouring::check => fn(&EdgeColouring<N, E>, G) -> Result<(), Fault>;
    Faces::sizes => fn(&Faces<N>) -> &[usize];
    Faces::walks => fn(&Faces<N>) -> &[Vec<N>];
    Faces::check => fn(&Faces<N>, G) -> Result<(), Fault>;
    Flow::value => fn(&Flow<N, E>) -> Cost;
    Flow::amounts => fn(&Flow<N, E>) -> &[(E, N, Cost)];
    Flow::cut => fn(&Flow<N, E>) -> &[E];
    Flow::side => fn(&Flow<N, E>) -> &[N];
    Flow::check => fn(&Flow<N, E>, G, F) -> Result<(), Fault>;
    UnknownNode::node => fn(&UnknownNode<N>) -> N;
    Matching::edges => fn(&Matching<N, E>) -> &[E];
    Matching::barrier => fn(&Matching<N, E>) -> &[N];
    Matching::check => fn(&Matching<N, E>, G) -> Result<(), Fault>;
    TopologicalOrder::nodes => fn(&TopologicalOrder<N>) -> &[N];
    TopologicalOrder::check => fn(&TopologicalOrder<N>, G) -> Result<(), Fault>;
    Bounds::at_least => fn(&Bounds<T>) -> usize;
    Bounds::at_most => fn(&Bounds<T>) -> Option<usize>;
    Bounds::example => fn(&Bounds<T>) -> Option<&T>;
    Optimum::found => fn(Optimum<T, R>) -> Option<T>;
    ShortestPaths::length => fn(&ShortestPaths<N, E>) -> usize;
    ShortestPaths::count => fn(&ShortestPaths<N, E>) -> &Count;
    ShortestPaths::nodes => fn(&ShortestPaths<N, E>) -> &[N];
    ShortestPaths::edges => fn(&ShortestPaths<N, E>) -> &[E];
    ShortestPaths::check => fn(&ShortestPaths<N, E>, G) -> Result<(), Fault>;
    |embedding| counted(embedding.rotations()) => fn(&Embedding<N>) -> Vec<(N, &[N])>;
    Embedding::check => fn(&Embedding<N>, G) -> Result<(), Fault>;
    Kuratowski::kind => fn(&Kuratowski<N, E>) -> KuratowskiKind;
    Kuratowski::corners => fn(&Kuratowski<N, E>) -> &[N];
    Kuratowski::edges => fn(&Kuratowski<N, E>) -> &[E];
    Kuratowski::check => fn(&Kuratowski<N, E>, G) -> Result<(), Fault>;
    SpanningForest::cost => fn(&SpanningForest<N, E>) -> Cost;
    SpanningForest::edges => fn(&SpanningForest<N, E>) -> &[E];
    SpanningForest::check => fn(&SpanningForest<N, E>, G, F) -> Result<(), Fault>;
    Spectrum::values => fn(&Spectrum<N>) -> &[f64];
    Spectrum::check => fn(&Spectrum<N>, G) -> Result<(), Fault>;
    Automorphisms::order => fn(&Automorphisms<N>) -> &Count;
    Automorphisms::orbits => fn(&Automorphisms<N>) -> &[Vec<N>];
    Automorphisms::generators => fn(&Automorphisms<N>) -> &[Vec<(N, N)>];
    Automorphisms::check => fn(&Automorphisms<N>, G) -> Result<(), Fault>;
    Difference::check => fn(&Difference, G, H) -> Result<(), Fault>;
    Isomorphism::pairs => fn(&Isomorphism<N, M>) -> &[(N, M)];
    Isomorphism::check => fn(&Isomorphism<N, M>, G, H) -> Result<(), Fault>;
    Obstruction::kind => fn(&Obstruction<N>) -> ObstructionKind;
    Obstruction::nodes => fn(&Obstruction<N>) -> &[N];
    Obstruction::check => fn(&Obstruction<N>, G) -> Result<(), Fault>;
    Tour::nodes => fn(&Tour<N>) -> &[N];
    Tour::check => fn(&Tour<N>, G) -> Result<(), Fault>;
    Fates::winning => fn(&Fates<N>) -> &[N];
    Fates::traps => fn(&Fates<N>) -> &[N];
    Fates::dead_ends => fn(&Fates<N>) -> &[N];
    Fates::check => fn(&Fates<N>, G) -> Result<(), Fault>;
    ApproximateWalk::probability => fn(&ApproximateWalk) -> f64;
    ApproximateWalk::mean => fn(&ApproximateWalk) -> Option<f64>;
    ApproximateWalk::variance => fn(&ApproximateWalk) -> Option<f64>;
    ApproximateWalk::relative_error => fn(&ApproximateWalk) -> f64;
    ExactWalk::probability => fn(&ExactWalk<N>) -> f64;
    ExactWalk::mean => fn(&ExactWalk<N>) -> Option<f64>;
    ExactWalk::mean_fraction => fn(&ExactWalk<N>) -> Option<(&Count, &Count)>;
    ExactWalk::variance => fn(&ExactWalk<N>) -> Option<f64>;
    ExactWalk::check => fn(&ExactWalk<N>, G) -> Result<(), Fault>;

    [CostError::Negative, CostError::NotANumber, CostError::TooLarge] => [fn(E) -> CostError<E>; 3];
    FlowError::UnknownNode => fn(UnknownNode<N>) -> FlowError<N, E>;
    FlowError::Capacity => fn(CostError<E>) -> FlowError<N, E>;
    FlowError::StartIsGoal => FlowError<N, E>;
    [Limit::Budget, Limit::Precision] => [Limit; 2];
    [ObstructionKind::TooSmall, ObstructionKind::Disconnected, ObstructionKind::DeadEnds] => [ObstructionKind; 3];
    [ObstructionKind::Pockets, ObstructionKind::TooManyPieces, ObstructionKind::UnequalSides] => [ObstructionKind; 3];
    [ObstructionKind::OneWay, ObstructionKind::ForcedEdges] => [ObstructionKind; 2];
    alcuin::Budget::Usual => Budget;
}

signatures! {
    |rooms| assert_properties!(rooms, [size, cuts.bridges,],) => fn(Rooms);
    |rooms| assert_properties!((rooms, "hall", ["cellar"]), [paths]) => fn(&Rooms);
    |rooms, hall| assert_properties!((rooms, hall, [hall]), [paths]) => fn(&Rooms, <Rooms as GraphBase>::NodeId);
}

/// A user may match these with no other arm, so they can never gain one.
macro_rules! closed {
    ($($name:ident $(<$($parameter:ident),+>)? { $($variant:ident $(($field:ty))?),+ })*) => {$(
        signatures! {
            where [$($($parameter),+)?]
            |value| match value { $($name::$variant { .. } => ()),+ } => fn($name $(<$($parameter),+>)?);
            || [$($name::$variant $((any::<$field>()))?),+].into() => fn() -> Vec<$name $(<$($parameter),+>)?>;
        }
    )*};
}

fn any<T>() -> T {
    unreachable!("only its type is used")
}

closed! {
    Search<T, R> { Found(T), Absent(Absence<R>), Undecided }
    Absence<R> { Proved(R), Exhaustive }
    Optimum<T, R> { Proved(T), Exhaustive(T), Absent(R), Undecided(Bounds<T>) }
    Computed<T> { Exhaustive(T), Undecided }
    Bipartition<N> { Sides(Sides<N>), OddCycle(Cycle<N>) }
    Planarity<N, E> { Planar(Embedding<N>), NonPlanar(Kuratowski<N, E>) }
    KuratowskiKind { K5, K33 }
    Plane<N, E> { Faces(Faces<N>), NonPlanar(Kuratowski<N, E>) }
    PathCount { Proved(Count), Exhaustive(Count), Undecided }
    GreatestFlow<N, E> { Proved(Flow<N, E>), Undecided(Cost) }
    Sorting<N> { Order(TopologicalOrder<N>), Cycle(Cycle<N>), Undirected }
    HittingTime<N> { Exact(ExactWalk<N>), Approximate(ApproximateWalk), Undecided(Limit) }
}

implements!(
    Search<u8, u8>, Absence<u8>, Optimum<u8, u8>, Bounds<u8>, Automorphisms<u8>, Bipartition<u8>, CanonicalForm<u8>,
    Centre<u8>, CheapestPaths<u8, u8>, Clique<u8>, Colouring<u8>, Complete<u8>, Cycle<u8>, Difference, EdgeCut<u8, u8>,
    EdgeColouring<u8, u8>, Embedding<u8>, Faces<u8>, FarPair<u8>, Fates<u8>, Flow<u8, u8>, GreatestFlow<u8, u8>,
    HittingTime<u8>, ApproximateWalk, ExactWalk<u8>, Isomorphism<u8, u8>, Kuratowski<u8, u8>, Matching<u8, u8>,
    Obstruction<u8>, Planarity<u8, u8>, Plane<u8, u8>, ShortestPaths<u8, u8>, Sides<u8>, Sorting<u8>, Spectrum<u8>,
    SpanningForest<u8, u8>, TopologicalOrder<u8>, Tour<u8>, Unreachable<u8>, VertexCut<u8>
    => Clone + Debug + Send + Sync
);
implements!(Computed<u8>, PathCount => Clone + Debug + Eq + Send + Sync);
implements!(Cost, Count => Clone + Debug + Display + Hash + Ord + Send + Sync);
implements!(Count => From<u128>);
implements!(Cost, Acyclic => Copy + Debug + Eq + Send + Sync);
implements!(KuratowskiKind, ObstructionKind, Limit => Copy + Debug + Eq + Hash + Send + Sync);
implements!(Fault => Clone + Eq + std::error::Error + Send + Sync);
implements!(CostError<u8>, FlowError<u8, u8>, UnknownNode<u8>, TooManyNodes => Copy + Eq + std::error::Error + Send + Sync);
implements!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64 => EdgeCost);
