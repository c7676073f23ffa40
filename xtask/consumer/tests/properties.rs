use alcuin::puzzle::{Notation, Puzzle};
use alcuin::{Source, assert_properties};
use petgraph::graph::UnGraph;
use petgraph::graphmap::DiGraphMap;
use petgraph::stable_graph::StableUnGraph;

fn rooms() -> UnGraph<&'static str, f64> {
    let mut rooms = UnGraph::default();
    let [hall, den, loft, cellar] = ["hall", "den", "loft", "cellar"].map(|name| rooms.add_node(name));
    rooms.extend_with_edges([(hall, den, 0.1), (den, loft, 0.2), (loft, hall, 0.3), (hall, cellar, 2.0)]);
    rooms
}

#[test]
fn a_petgraph_graph() {
    assert_properties!(rooms(), [size, connectivity, planarity, cuts]);
}

#[test]
fn a_graph_with_a_start_and_goals() {
    let levels = DiGraphMap::<u8, ()>::from_edges([(1, 2), (2, 3), (1, 4), (4, 3), (2, 9)]);
    assert_properties!((&levels, 1, [3]), [paths, cuts.bridges]);
}

#[test]
fn a_graph_with_costs() {
    let source = Source::from_petgraph_with_costs(&rooms(), |&metres| metres).unwrap();
    assert_properties!((source, "cellar", ["loft"]), [paths]);
}

/// Measure four litres with jugs of three and five.
struct Jugs;

impl Puzzle for Jugs {
    type State = [u8; 2];
    type Move = &'static str;

    fn start(&self) -> [u8; 2] {
        [0, 0]
    }

    fn is_goal(&self, jugs: &[u8; 2]) -> bool {
        jugs[1] == 4
    }

    fn moves(&self, &[small, large]: &[u8; 2], mut visit: impl FnMut(&'static str, [u8; 2])) {
        let (up, down) = (small.min(5 - large), large.min(3 - small));
        let moves = [
            ("fill 3", [3, large]),
            ("fill 5", [small, 5]),
            ("empty 3", [0, large]),
            ("empty 5", [small, 0]),
            ("3 into 5", [small - up, large + up]),
            ("5 into 3", [small + down, large - down]),
        ];
        moves
            .into_iter()
            .filter(|(_, next)| *next != [small, large])
            .for_each(|(name, next)| visit(name, next));
    }
}

impl Notation for Jugs {
    fn write_state(&self, [small, large]: &[u8; 2], out: &mut String) {
        *out += &format!("{small}{large}");
    }

    fn parse_state(&self, text: &str) -> Result<[u8; 2], String> {
        match *text.as_bytes() {
            [small @ b'0'..=b'3', large @ b'0'..=b'5'] => Ok([small - b'0', large - b'0']),
            _ => Err("expected the litres in each jug, as in 35".into()),
        }
    }

    fn name_move(&self, _: &[u8; 2], name: &&'static str) -> String {
        name.to_string()
    }
}

#[test]
fn a_puzzle() {
    alcuin::puzzle::check_laws(Jugs, 100).unwrap();
    assert_properties!(Jugs, [size.vertices, paths]);
}

#[test]
fn the_order_of_the_vertices_does_not_show() {
    let mut turned = StableUnGraph::<&str, ()>::default();
    let [gone, cellar, loft, den, hall] =
        ["gone", "cellar", "loft", "den", "hall"].map(|name| turned.add_node(name));
    turned.extend_with_edges([(cellar, hall), (loft, den), (hall, den), (hall, loft)]);
    turned.remove_node(gone);
    // Only a puzzle of tiles has a group.
    let sections: Vec<_> =
        alcuin::sections().map(|section| section.0).filter(|&name| name != "group").collect();
    assert_eq!(
        alcuin::properties((turned, "den", ["cellar"]), &sections).unwrap(),
        alcuin::properties((rooms(), "den", ["cellar"]), &sections).unwrap()
    );
}

#[test]
#[should_panic(expected = "paths.reachable is undecided")]
fn an_undecided_value_fails_the_test() {
    assert_properties!(rooms(), [paths]);
}
