//! Classic graphs, each with the coordinates in which it is usually drawn.

use std::f64::consts::TAU;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use crate::{Graph, GraphBuilder, NameTable, Naming, Numbered, Point, Rows, Vertex};

/// An undirected graph whose vertices lie at these points, and are named by their numbers.
pub fn drawn(positions: Vec<Point>, edges: impl IntoIterator<Item = (Vertex, Vertex)>) -> Graph {
    let count = positions.len();
    let mut builder = GraphBuilder::default();
    for (tail, head) in edges {
        builder.add_edge(tail, head);
    }
    builder.build(false, count, Arc::new(Numbered { first: 0, count: count as u32, positions }))
}

/// Points on a circle, clockwise from the top.
pub fn ring(count: u32, radius: f64) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| {
        let (sine, cosine) = (TAU * f64::from(index) / f64::from(count)).sin_cos();
        [radius * sine, -radius * cosine]
    })
}

/// The edges of a cycle.
pub fn rim(count: u32) -> impl Iterator<Item = (Vertex, Vertex)> {
    (0..count).map(move |vertex| (vertex, (vertex + 1) % count))
}

/// A path of `order` vertices.
pub fn path(order: u32) -> Graph {
    drawn((0..order).map(|vertex| [f64::from(vertex), 0.0]).collect(), (0..order).tuple_windows())
}

/// A cycle of at least three vertices.
pub fn cycle(order: u32) -> Graph {
    drawn(ring(order, 1.0).collect(), rim(order))
}

/// A cycle of `spokes` vertices, each joined to a hub.
pub fn wheel(spokes: u32) -> Graph {
    drawn(
        ring(spokes, 1.0).chain([[0.0, 0.0]]).collect(),
        rim(spokes).chain((0..spokes).map(|end| (end, spokes))),
    )
}

/// The complete graph.
pub fn complete(order: u32) -> Graph {
    drawn(ring(order, 1.0).collect(), (0..order).tuple_combinations())
}

/// The complete bipartite graph.
pub fn complete_bipartite(top: u32, bottom: u32) -> Graph {
    let row = |count: u32, y: f64| (0..count).map(move |x| [f64::from(x) - f64::from(count - 1) / 2.0, y]);
    let gap = (f64::from(top.max(bottom)) / 2.0).max(1.0);
    drawn(row(top, 0.0).chain(row(bottom, gap)).collect(), iproduct!(0..top, top..top + bottom))
}

/// The generalised Petersen graph: an outer cycle, spokes, and an inner star that joins every `step`-th point.
pub fn petersen(points: u32, step: u32) -> Graph {
    let inner = (0..points)
        .flat_map(|point| [(point, points + point), (points + point, points + (point + step) % points)]);
    drawn(ring(points, 1.0).chain(ring(points, 0.55)).collect(), rim(points).chain(inner))
}

/// The dodecahedron of Hamilton's Icosian game, drawn flat.
pub fn dodecahedron() -> Graph {
    let middle =
        ring(10, 1.0).zip([0.68, 0.56].into_iter().cycle()).map(|(point, radius)| point.map(|x| x * radius));
    let inner = ring(10, 0.3).skip(1).step_by(2);
    let edges = (0..5).flat_map(|i| {
        let (even, odd) = (5 + 2 * i, 6 + 2 * i);
        [(i, even), (even, odd), (odd, 5 + (2 * i + 2) % 10), (odd, 15 + i), (15 + i, 15 + (i + 1) % 5)]
    });
    drawn(ring(5, 1.0).chain(middle).chain(inner).collect(), rim(5).chain(edges))
}

/// The octahedron, drawn flat.
pub fn octahedron() -> Graph {
    let inner = ring(3, -0.22);
    drawn(ring(3, 1.0).chain(inner).collect(), (0..6).tuple_combinations().filter(|(a, b)| a + 3 != *b))
}

/// The icosahedron, drawn flat.
pub fn icosahedron() -> Graph {
    let middle =
        ring(6, 1.0).zip([0.45, 0.3].into_iter().cycle()).map(|(point, radius)| point.map(|x| x * radius));
    let inner = ring(6, 0.12).skip(1).step_by(2);
    let edges = (0..3).flat_map(|i| {
        let at = |offset: u32| 3 + (2 * i + offset) % 6;
        let hub = 9 + i;
        [(i, at(5)), (i, at(0)), (i, at(1)), (at(0), at(1)), (at(1), at(2))].into_iter().chain([
            (hub, at(0)),
            (hub, at(1)),
            (hub, at(2)),
            (hub, 9 + (i + 1) % 3),
        ])
    });
    drawn(ring(3, 1.0).chain(middle).chain(inner).collect(), rim(3).chain(edges))
}

/// The Heawood graph: the points and lines of the Fano plane.
pub fn heawood() -> Graph {
    drawn(ring(14, 1.0).collect(), rim(14).chain((0..14).step_by(2).map(|point| (point, (point + 5) % 14))))
}

/// The projective plane of order three, on which M13 is played: each of its points is joined to its four lines.
pub fn projective_plane() -> Graph {
    let line = |first: u32| [0, 1, 3, 9].map(|offset| (first + offset) % 13);
    let (mut builder, mut names) = (GraphBuilder::default(), NameTable::default());
    (0..13).for_each(|point| _ = names.intern(&point.to_string()));
    for first in 0..13 {
        let vertex = names.intern(&line(first).iter().join(" "));
        line(first).into_iter().for_each(|point| _ = builder.add_edge(point, vertex));
    }
    (0..)
        .zip(ring(13, 0.55).chain(ring(26, 1.0).skip(1).step_by(2)))
        .for_each(|(vertex, point)| names.place(vertex, point));
    builder.build(false, 26, Arc::new(names))
}

/// The hypercube. Vertices are joined when their numbers differ in one bit.
pub fn hypercube(dimensions: u32) -> Graph {
    let axes: Vec<Point> = ring(2 * dimensions, 1.0).collect();
    let place = |vertex: u32| {
        let set = (0..dimensions).filter(move |bit| vertex >> bit & 1 == 1).map(|bit| axes[bit as usize]);
        // Equal axes show the symmetry, but put two vertices on one point unless their number is a power of two.
        let stretch = |axis: Point| {
            if dimensions.is_power_of_two() { 1.0 } else { 1.0 + 0.3 * axis[0] + 0.1 * axis[1] }
        };
        set.fold([0.0, 0.0], |sum, axis| [0, 1].map(|i| sum[i] + axis[i] * stretch(axis)))
    };
    let edges =
        iproduct!(0..1u32 << dimensions, 0..dimensions).map(|(vertex, bit)| (vertex, vertex | 1 << bit));
    drawn((0..1 << dimensions).map(place).collect(), edges.filter(|(low, high)| low != high))
}

/// The odd entries in the first `rows` rows of Pascal's triangle, joined where they touch.
/// An entry is named `row,place`, both from zero.
pub fn pascal(rows: u32) -> Graph {
    let mut names = NameTable::default();
    let mut builder = GraphBuilder::default();
    let mut above: Vec<(u32, Vertex)> = Vec::new();
    for row in 0..rows {
        // By Lucas's theorem an entry is odd when the bits of its place are among those of its row.
        let places = std::iter::successors(Some(0), |&place: &u32| {
            (place != row).then(|| place.wrapping_sub(row) & row)
        });
        let mut entries: Vec<(u32, Vertex)> = Vec::new();
        for place in places {
            let vertex = names.intern(&format!("{row},{place}"));
            names.place(vertex, [f64::from(place) - f64::from(row) / 2.0, f64::from(row) * 0.75f64.sqrt()]);
            let before = place.wrapping_sub(1);
            for (list, wanted) in [(&above, before), (&above, place), (&entries, before)] {
                if let Ok(index) = list.binary_search_by_key(&wanted, |entry| entry.0) {
                    builder.add_edge(list[index].1, vertex);
                }
            }
            entries.push((place, vertex));
        }
        above = entries;
    }
    builder.build(false, names.len(), Arc::new(names))
}

/// The grid. A vertex is named `column,row`, from zero at the top left.
pub fn grid(rows: u32, columns: u32) -> Graph {
    let count = rows as usize * columns as usize;
    let mut arcs = Rows::with_capacity(count, 4 * count);
    for (vertex, (row, column)) in (0..).zip(iproduct!(0..rows, 0..columns)) {
        let steps = [
            (column + 1 < columns, vertex + 1),
            (row + 1 < rows, vertex + columns),
            (column > 0, u32::wrapping_sub(vertex, 1)),
            (row > 0, u32::wrapping_sub(vertex, columns)),
        ];
        arcs.push_row(steps.into_iter().filter_map(|(inside, head)| inside.then_some(head)));
    }
    Graph::new(false, arcs, None, Arc::new(GridNames { rows, columns }))
}

struct GridNames {
    rows: u32,
    columns: u32,
}

impl Naming for GridNames {
    fn write_name(&self, vertex: Vertex, out: &mut String) {
        let mut digits = itoa::Buffer::new();
        out.push_str(digits.format(vertex % self.columns));
        out.push(',');
        out.push_str(digits.format(vertex / self.columns));
    }

    fn find(&self, name: &str) -> Result<Option<Vertex>, String> {
        let numbers = name.split(',').map(|part| part.trim().parse::<u32>().ok()).collect_tuple();
        match numbers {
            Some((Some(column), Some(row))) if column < self.columns && row < self.rows => {
                Ok(Some(row * self.columns + column))
            }
            _ => {
                Err(format!("vertices are `column,row`, from 0,0 to {},{}", self.columns - 1, self.rows - 1))
            }
        }
    }

    fn position(&self, vertex: Vertex) -> Option<Point> {
        Some([f64::from(vertex % self.columns), f64::from(vertex / self.columns)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regular_graphs_have_their_orders_and_degrees() {
        for (graph, order, degree) in [
            (cycle(7), 7, 2),
            (complete(5), 5, 4),
            (complete_bipartite(3, 3), 6, 3),
            (petersen(5, 2), 10, 3),
            (dodecahedron(), 20, 3),
            (octahedron(), 6, 4),
            (icosahedron(), 12, 5),
            (heawood(), 14, 3),
            (hypercube(4), 16, 4),
        ] {
            assert_eq!(graph.vertex_count(), order);
            assert!(graph.underlying().iter().all(|row| row.len() == degree), "{graph:?}");
            assert_eq!(graph.edge_count(), order * degree / 2);
        }
    }

    #[test]
    fn the_others_have_their_sizes() {
        for (graph, size) in
            [(path(4), (4, 3)), (wheel(5), (6, 10)), (grid(3, 4), (12, 17)), (pascal(8), (27, 39))]
        {
            assert_eq!((graph.vertex_count(), graph.edge_count()), size);
        }
    }
}
