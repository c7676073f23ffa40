//! The single graphs that have names, most with the coordinates in which they are usually drawn.

use std::sync::Arc;

use alcuin_graph::classic::{self, drawn, rim};
use alcuin_graph::{Graph, GraphBuilder, NameTable, Vertex};
use itertools::{Itertools, iproduct};

use crate::shapes::{self, Sketch, chorded_cycle, polar, rosette};

/// A name, a title, and what builds the graph.
type Example = (&'static str, &'static str, fn() -> Graph);

pub(crate) const EXAMPLES: &[Example] = &[
    ("tetrahedron", "Tetrahedron", || classic::wheel(3)),
    ("cube", "Cube", || classic::petersen(4, 1)),
    ("octahedron", "Octahedron", classic::octahedron),
    ("dodecahedron", "Dodecahedron", classic::dodecahedron),
    ("icosahedron", "Icosahedron", classic::icosahedron),
    ("buckyball", "Truncated icosahedron", buckyball),
    ("bull", "Bull graph", bull),
    ("chvatal", "Chvátal graph", chvatal),
    ("clebsch", "Clebsch graph", clebsch),
    ("coxeter", "Coxeter graph", coxeter),
    ("desargues", "Desargues graph", || classic::petersen(10, 3)),
    ("durer", "Dürer graph", || classic::petersen(6, 2)),
    ("dyck", "Dyck graph", || chorded_cycle(32, &[5, -5, 13, -13])),
    ("folkman", "Folkman graph", || chorded_cycle(20, &[5, -7, -7, 5])),
    ("foster", "Foster graph", || chorded_cycle(90, &[17, -9, 37, -37, 9, -17])),
    ("franklin", "Franklin graph", || chorded_cycle(12, &[5, -5])),
    ("frucht", "Frucht graph", || chorded_cycle(12, &[-5, -2, -4, 2, 5, -2, 2, 5, -2, -5, 4, 2])),
    ("goldner-harary", "Goldner–Harary graph", goldner_harary),
    ("gray", "Gray graph", || chorded_cycle(54, &[-25, 7, -7, 13, -13, 25])),
    ("grotzsch", "Grötzsch graph", shapes::grotzsch),
    ("heawood", "Heawood graph", classic::heawood),
    ("herschel", "Herschel graph", herschel),
    ("hoffman-singleton", "Hoffman–Singleton graph", hoffman_singleton),
    ("house", "House graph", house),
    ("konigsberg", "The bridges of Königsberg", konigsberg),
    ("mcgee", "McGee graph", || chorded_cycle(24, &[12, 7, -7])),
    ("mobius-kantor", "Möbius–Kantor graph", || classic::petersen(8, 3)),
    ("moser-spindle", "Moser spindle", moser_spindle),
    ("nauru", "Nauru graph", || classic::petersen(12, 5)),
    ("pappus", "Pappus graph", || chorded_cycle(18, &[5, 7, -7, 7, -7, -5])),
    (
        "projective-plane",
        "The points and lines of the projective plane of order 3",
        classic::projective_plane,
    ),
    ("robertson", "Robertson graph", || {
        chorded_cycle(19, &[8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4])
    }),
    ("schlafli", "Schläfli graph", schlafli),
    ("shrikhande", "Shrikhande graph", shrikhande),
    ("tietze", "Tietze's graph", tietze),
    ("tutte", "Tutte graph", tutte),
    ("tutte-coxeter", "Tutte–Coxeter graph", || chorded_cycle(30, &[-13, -9, 7, -7, 9, 13])),
    ("wagner", "Wagner graph", || shapes::mobius_ladder(4)),
];

fn pairs_where<T>(items: &[T], is_joined: impl Fn(&T, &T) -> bool) -> Vec<(Vertex, Vertex)> {
    let pairs = (0..items.len() as Vertex).tuple_combinations();
    pairs.filter(|&(a, b)| is_joined(&items[a as usize], &items[b as usize])).collect()
}

/// Cutting off the icosahedron's corners leaves a vertex on each arc.
fn buckyball() -> Graph {
    let solid = classic::icosahedron();
    let arcs = solid.arcs().pairs().collect_vec();
    let edges =
        pairs_where(&arcs, |&(a, b), &(c, d)| (a, b) == (d, c) || (a == c && solid.arcs()[b].contains(&d)));
    Graph::undirected(arcs.len(), edges)
}

/// A triangle with two horns.
fn bull() -> Graph {
    drawn(
        vec![[0.0, 1.7], [-1.0, 0.0], [1.0, 0.0], [-1.6, -1.4], [1.6, -1.4]],
        rim(3).chain([(1, 3), (2, 4)]),
    )
}

/// A square with a roof.
fn house() -> Graph {
    drawn(vec![[0.0, -1.4], [1.0, 0.0], [1.0, 2.0], [-1.0, 2.0], [-1.0, 0.0]], rim(5).chain([(1, 4)]))
}

/// A square round the Wagner graph, with each corner joined to two of its vertices that are three steps apart.
fn chvatal() -> Graph {
    let piece = [(1.0, 0.5), (0.5, 0.25), (0.5, 0.75)];
    let wagner = [(1, 2, 0), (2, 1, 1), (1, 1, 2), (2, 2, 2)];
    rosette(4, &piece, &[&wagner[..], &[(0, 0, 1), (0, 1, 1), (2, 0, 1)]].concat()).graph()
}

/// The Petersen graph, five vertices that are each joined to four of it, and a hub. This is the graph of degree five.
fn clebsch() -> Graph {
    let petersen = [(0, 0, 1), (1, 1, 2), (0, 1, 0)];
    let links = [&petersen[..], &[(2, 0, 1), (0, 2, 1), (2, 1, 2), (1, 2, 2)]].concat();
    rosette(5, &[(0.5, 0.0), (1.0, 0.0), (-0.6, 0.0)], &links).with_hub(10..15).graph()
}

/// Three rings of seven, with steps of one, two and three, and seven claws that each hold a vertex of every ring.
fn coxeter() -> Graph {
    let piece = [(1.0, 0.0), (0.62, -0.25), (0.5, 0.25), (0.78, 0.0)];
    rosette(7, &piece, &[(0, 0, 1), (1, 1, 2), (2, 2, 3), (3, 0, 0), (3, 1, 0), (3, 2, 0)]).graph()
}

/// Two tetrahedra on one triangle, with a vertex put into each of their six faces.
fn goldner_harary() -> Graph {
    let mut points = vec![[-1.0, 0.0], [1.0, 0.0], [0.0, -0.9], [0.0, -0.36], [0.0, -1.44]];
    let mut edges = rim(3).chain(iproduct!(0..3, 3..5)).collect_vec();
    for (apex, (a, b)) in iproduct!(3..5, [(0, 1), (1, 2), (2, 0)]) {
        let face = [apex, a, b];
        let middle =
            [0, 1].map(|axis| face.iter().map(|&corner| points[corner as usize][axis]).sum::<f64>() / 3.0);
        edges.extend(face.map(|corner| (corner, points.len() as Vertex)));
        // One face is the outside.
        points.push(if face == [4, 0, 1] { [0.0, -1.8] } else { middle });
    }
    drawn(points, edges)
}

/// Three vertices, of which each two share a neighbour in the west and one in the east; and a pole for each side.
fn herschel() -> Graph {
    let mut sketch = Sketch { points: vec![[0.0, -1.0], [0.0, 0.0], [0.0, 1.0]], edges: Vec::new() };
    for side in [-1.0, 1.0] {
        let first = sketch.points.len() as Vertex;
        sketch
            .points
            .extend([[0.35, -0.35], [0.35, 0.35], [1.3, 0.0], [0.7, 0.0]].map(|[x, y]| [side * x, y]));
        for (shared, (a, b)) in (first..).zip(rim(3)) {
            sketch.edges.extend([a, b, first + 3].map(|end| (shared, end)));
        }
    }
    sketch.graph()
}

/// Five pentagons and five pentagrams. Vertex `j` of pentagon `h` is joined to vertex `hi + j` of pentagram `i`.
fn hoffman_singleton() -> Graph {
    let within = iproduct!(0..10, 0..5).map(|(ring, j)| (5 * ring + j, 5 * ring + (j + 1 + ring / 5) % 5));
    let between = iproduct!(0..5, 0..5, 0..5).map(|(h, i, j)| (5 * h + j, 25 + 5 * i + (h * i + j) % 5));
    // Each of the ten is regular, and they take turns round one circle.
    let place = |(kind, ring, j): (u32, u32, u32)| polar(1.0, f64::from(10 * j + 2 * ring + kind) / 50.0);
    drawn(iproduct!(0..2, 0..5, 0..5).map(place).collect(), within.chain(between))
}

/// The four parts of the town, with Euler's letters for them and for the bridges. `A` is the island.
fn konigsberg() -> Graph {
    let mut names = NameTable::default();
    let [a, b, c, d] =
        [("A", [0.0, 0.0]), ("B", [0.0, 1.0]), ("C", [0.0, -1.0]), ("D", [1.5, 0.0])].map(|(name, point)| {
            let vertex = names.intern(name);
            names.place(vertex, point);
            vertex
        });
    let mut builder = GraphBuilder::default();
    for (letter, (tail, head)) in ('a'..).zip([(a, b), (a, b), (a, c), (a, c), (a, d), (b, d), (c, d)]) {
        let bridge = builder.add_edge(tail, head);
        builder.set_label(bridge, &letter.to_string());
    }
    builder.build(false, 4, Arc::new(names))
}

/// Two rhombi of unit triangles hang from one point, with their far ends a unit apart. Every unit distance is an edge.
fn moser_spindle() -> Graph {
    let long = 3f64.sqrt();
    let lean = (0.5 / long).asin() / std::f64::consts::TAU;
    let rhombus =
        |axis: f64| [polar(1.0, axis - 1.0 / 12.0), polar(1.0, axis + 1.0 / 12.0), polar(long, axis)];
    let points = [&[[0.0, 0.0]][..], &rhombus(0.5 - lean), &rhombus(0.5 + lean)].concat();
    let edges = pairs_where(&points, |a, b| ((a[0] - b[0]).hypot(a[1] - b[1]) - 1.0).abs() < 1e-6);
    drawn(points, edges)
}

/// The 27 lines on a cubic surface, joined if they do not meet. They are the pairs of eight elements but that of the
/// last two. Two pairs meet if they share nothing, except that this is the other way round between a pair that has one
/// of the last two elements and a pair that has neither.
fn schlafli() -> Graph {
    let lines = (0..256u32).filter(|&pair| pair.count_ones() == 2 && pair >> 6 != 3).collect_vec();
    let meet = |a: u32, b: u32| (a & b == 0) != ((a >> 6 == 0) != (b >> 6 == 0));
    Graph::undirected(lines.len(), pairs_where(&lines, |&a, &b| !meet(a, b)))
}

/// Two rings of eight. It is also the 4×4 torus with a diagonal in each square.
fn shrikhande() -> Graph {
    let links = [(0, 0, 1), (0, 0, 2), (1, 1, 2), (1, 1, 3), (0, 1, 1), (1, 0, 1)];
    rosette(8, &[(1.0, 0.0), (0.45, 0.0)], &links).graph()
}

/// The Petersen graph with a triangle in place of one vertex.
fn tietze() -> Graph {
    let piece = [(0.3, 0.0), (1.0, 0.0), (1.0, 1.0 / 3.0), (1.0, 2.0 / 3.0)];
    rosette(3, &piece, &[(0, 0, 1), (0, 1, 0), (1, 2, 0), (2, 3, 0), (3, 1, 1), (2, 3, 1)]).graph()
}

/// Three of Tutte's fragments, which a tour can pass only by way of their tips, with the tips joined in the centre.
fn tutte() -> Graph {
    // A fragment is a ring of nine from its tip, 0, round a ring of five, with one more vertex between them.
    let outer = [(0.19, 0.0), (0.4, -0.3), (0.7, -0.35), (1.0, -0.38), (1.0, 0.0), (1.0, 0.38)];
    let outer = [&outer[..], &[(0.8, 0.36), (0.6, 0.33), (0.4, 0.3)]].concat();
    let inner = [(0.82, 0.0), (0.68, -0.16), (0.55, -0.05), (0.59, 0.13), (0.77, 0.16)];
    let rings = rim(9).chain(rim(5).map(|(a, b)| (9 + a, 9 + b)));
    let spokes = (9..).zip([4, 2, 14, 7, 6]).chain([(14, 1), (14, 8)]);
    let links = rings.chain(spokes).map(|(a, b)| (a, b, 0)).chain([(5, 3, 1)]).collect_vec();
    rosette(3, &[&outer[..], &inner, &[(0.37, 0.0)]].concat(), &links).with_hub(0..3).graph()
}
