//! A graph's properties in a user's own tests.

use std::fmt::Display;
use std::sync::Arc;

use alcuin_graph::{Graph, NameTable};
use alcuin_report::{Options, analyze};
use petgraph::visit::{IntoNodeReferences, NodeRef};

use crate::AnyGraph;
use crate::import::{Ends, Import};

/// The most items that a listing keeps, which is well beyond what a snapshot spells out.
const LISTING_LIMIT: usize = 1000;

/// Compares the properties of a petgraph graph with an [insta](https://insta.rs) snapshot in your crate.
///
/// The subject is a graph or a reference to one, alone or in a tuple with a start and some goals. The list names
/// sections of Alcuin's report, or keys within them: `size`, `connectivity`, `cuts`, `planarity`, `colouring`,
/// `paths`, `distances`, `play`, `walk`, `hamilton`, `symmetry`, `placement`, `matching`, `cliques`,
/// `edge_colouring`, `spanning`, `flow`, `order`, `faces` and `spectrum`.
///
/// The snapshot holds no witnesses, methods or timings, and its floats are rounded, so it changes only when the
/// graph does. An undecided value fails the test. Every edge costs one.
///
/// Nodes are named by their weights if those are known to implement `Display`, and otherwise by their indices. The
/// start and goals are node ids, or names if the weights give them. Where they could be either, they are names.
///
/// ```no_run
/// use alcuin_algo::assert_properties;
///
/// let mut rooms = petgraph::graph::UnGraph::<&str, ()>::default();
/// let [hall, cellar] = ["hall", "cellar"].map(|name| rooms.add_node(name));
/// rooms.add_edge(hall, cellar, ());
///
/// assert_properties!(&rooms, [size, connectivity, planarity]);
/// assert_properties!((&rooms, "hall", ["cellar"]), [paths, cuts.bridges]);
/// assert_properties!((&rooms, hall, [cellar]), [walk.mean]);
/// ```
#[macro_export]
macro_rules! assert_properties {
    ($subject:expr, [$($section:ident $(. $key:ident)*),+ $(,)?] $(,)?) => {{
        use $crate::__private::readings::*;
        let sections = [$(::core::concat!(::core::stringify!($section) $(, ".", ::core::stringify!($key))*)),+];
        match $crate::__private::Subject($subject).alcuin_properties(&sections) {
            // With no name, insta names the snapshot after the test.
            ::core::result::Result::Ok(properties) => $crate::__private::insta::assert_snapshot!(
                ::core::option::Option::None::<&str>,
                properties,
                ::core::stringify!($subject)
            ),
            ::core::result::Result::Err(error) => ::core::panic!("{}", error),
        }
    }};
}

/// What the macro was given.
pub struct Subject<S>(pub S);

/// The text of a snapshot, or why there is none.
type Properties = Result<String, String>;

/// The ways to read a subject, which share the name of their method.
///
/// Rust tries a method that takes `self`, then `&self`, then `&mut self`, and passes over any whose bounds do not
/// hold. So the macro uses the weights where they can be displayed, without asking that they can.
pub mod readings {
    use std::fmt::Display;

    use petgraph::visit::{Data, GraphBase, IntoNodeReferences};

    use super::{Properties, Subject, between_ids, named_by_index, named_by_weight, properties};
    use crate::AnyGraph;
    use crate::import::Import;

    /// A graph whose weights name its nodes.
    pub trait AlcuinByWeight {
        /// The text of the snapshot.
        fn alcuin_properties(self, sections: &[&str]) -> Properties;
    }

    impl<G: Data<NodeWeight: Display>> AlcuinByWeight for Subject<G>
    where
        for<'a> &'a G: AnyGraph + IntoNodeReferences<NodeWeight = G::NodeWeight>,
    {
        fn alcuin_properties(self, sections: &[&str]) -> Properties {
            properties(&named_by_weight(&self.0, &Import::new(&self.0)), sections)
        }
    }

    /// Any other graph.
    pub trait AlcuinByIndex {
        /// The text of the snapshot.
        fn alcuin_properties(&self, sections: &[&str]) -> Properties;
    }

    impl<G> AlcuinByIndex for Subject<G>
    where
        for<'a> &'a G: AnyGraph,
    {
        fn alcuin_properties(&self, sections: &[&str]) -> Properties {
            properties(&named_by_index(&Import::new(&self.0)), sections)
        }
    }

    /// A graph whose weights name its nodes, with the names of a start and goals.
    pub trait AlcuinByWeightBetweenNames {
        /// The text of the snapshot.
        fn alcuin_properties(self, sections: &[&str]) -> Properties;
    }

    impl<G, Start, Goals> AlcuinByWeightBetweenNames for Subject<(G, Start, Goals)>
    where
        G: Data<NodeWeight: Display>,
        for<'a> &'a G: AnyGraph + IntoNodeReferences<NodeWeight = G::NodeWeight>,
        Start: Display,
        Goals: IntoIterator<Item: Display>,
    {
        fn alcuin_properties(self, sections: &[&str]) -> Properties {
            let (source, start, goals) = self.0;
            let goals: Vec<_> = goals.into_iter().map(|goal| goal.to_string()).collect();
            let mut graph = named_by_weight(&source, &Import::new(&source));
            graph.mark_ends(Some(&start.to_string()), &goals).map_err(|unknown| unknown.to_string())?;
            properties(&graph, sections)
        }
    }

    /// A graph whose weights name its nodes, with the ids of a start and goals.
    pub trait AlcuinByWeightBetweenIds {
        /// The text of the snapshot.
        fn alcuin_properties(&self, sections: &[&str]) -> Properties;
    }

    impl<G, N: Copy, Goals> AlcuinByWeightBetweenIds for Subject<(G, N, Goals)>
    where
        G: Data<NodeWeight: Display>,
        for<'a> &'a G: AnyGraph + IntoNodeReferences<NodeId = N, NodeWeight = G::NodeWeight>,
        Goals: IntoIterator<Item = N> + Clone,
    {
        fn alcuin_properties(&self, sections: &[&str]) -> Properties {
            let (source, start, goals) = &self.0;
            let import = Import::new(source);
            let graph = named_by_weight(source, &import);
            between_ids(graph, import.find_ends(*start, goals.clone()).ok(), sections)
        }
    }

    /// Any other graph, with the ids of a start and goals.
    pub trait AlcuinByIndexBetweenIds {
        /// The text of the snapshot.
        fn alcuin_properties(&mut self, sections: &[&str]) -> Properties;
    }

    impl<G, N: Copy, Goals> AlcuinByIndexBetweenIds for Subject<(G, N, Goals)>
    where
        for<'a> &'a G: AnyGraph + GraphBase<NodeId = N>,
        Goals: IntoIterator<Item = N> + Clone,
    {
        fn alcuin_properties(&mut self, sections: &[&str]) -> Properties {
            let (source, start, goals) = &self.0;
            let import = Import::new(source);
            between_ids(named_by_index(&import), import.find_ends(*start, goals.clone()).ok(), sections)
        }
    }
}

/// Equal weights get a suffix, so that names differ.
fn named_by_weight<G>(source: G, import: &Import<G>) -> Graph
where
    G: AnyGraph + IntoNodeReferences<NodeWeight: Display>,
{
    let mut weights = vec![String::new(); source.node_bound()];
    for node in source.node_references() {
        weights[source.to_index(node.id())] = node.weight().to_string();
    }
    let mut names = NameTable::default();
    for &id in &import.ids {
        names.add_distinct(&weights[source.to_index(id)]);
    }
    import.edges().graph(Arc::new(names))
}

fn named_by_index<G: AnyGraph>(import: &Import<G>) -> Graph {
    import.edges().graph(import.index_names())
}

fn between_ids(mut graph: Graph, ends: Option<Ends>, sections: &[&str]) -> Properties {
    let ends = ends.ok_or("the start or a goal is not in the graph")?;
    graph.set_start(ends.start);
    // As with names, an empty list asks for no goal.
    if !ends.goals.is_empty() {
        graph.set_goals(ends.goals);
    }
    properties(&graph, sections)
}

fn properties(graph: &Graph, sections: &[&str]) -> Properties {
    let options =
        Options { only: Some(sections.join(",").parse()?), limit: LISTING_LIMIT, ..Options::default() };
    analyze(graph, &options).map_err(|refusal| refusal.to_string())?.properties()
}
