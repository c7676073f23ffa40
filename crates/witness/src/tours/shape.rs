//! What a tour looks like on a flat board.

use std::collections::{BTreeMap, HashMap, HashSet};

use alcuin_graph::{Graph, Vertex};
use itertools::{Itertools, iproduct};

use super::Tour;

type Cell = [i64; 2];

/// The figure that a tour draws, and the square of numbers that it leaves.
pub struct TourShape {
    cells: Vec<Cell>,
    lines: Vec<[Cell; 2]>,
    /// The greatest column and row of the board, whose least are zero.
    far: Cell,
}

/// Where the vertices of a graph lie.
pub(crate) struct Places {
    pub(crate) cells: Vec<Cell>,
    far: Cell,
}

/// Gives the image of a cell, on a board with this farthest cell.
type Turn = fn(Cell, Cell) -> Cell;

/// Each turn or reflection with its name, and whether it needs a square board.
const TURNS: [(&str, bool, Turn); 6] = [
    ("half-turn", false, |[x, y], [right, bottom]| [right - x, bottom - y]),
    ("quarter-turn", true, |[x, y], [right, _]| [right - y, x]),
    ("mirror", false, |[x, y], [right, _]| [right - x, y]),
    ("mirror", false, |[x, y], [_, bottom]| [x, bottom - y]),
    ("mirror", true, |[x, y], _| [y, x]),
    ("mirror", true, |[x, y], [right, _]| [right - y, right - x]),
];

fn turns(far: Cell) -> impl Iterator<Item = (&'static str, impl Fn(Cell) -> Cell)> {
    let possible = TURNS.into_iter().filter(move |&(_, needs_square, _)| !needs_square || far[0] == far[1]);
    possible.map(move |(name, _, turn)| (name, move |cell| turn(cell, far)))
}

impl Places {
    /// Nothing, unless every vertex has a place of its own with whole coordinates.
    pub(crate) fn of(graph: &Graph) -> Option<Self> {
        let whole = |x: f64| (x.fract() == 0.0 && x.abs() < 1e9).then_some(x as i64);
        let places: Vec<Cell> = graph
            .vertices()
            .map(|vertex| graph.position(vertex).and_then(|[x, y]| Some([whole(x)?, whole(y)?])))
            .collect::<Option<_>>()?;
        let span = |axis: usize| places.iter().map(|place| place[axis]).minmax().into_option();
        let ((left, right), (top, bottom)) = span(0).zip(span(1)).filter(|_| places.iter().all_unique())?;
        let cells = places.iter().map(|[x, y]| [x - left, y - top]).collect();
        Some(Self { cells, far: [right - left, bottom - top] })
    }

    /// For each turn or reflection of this name, the vertex on which it puts each vertex.
    pub(crate) fn images(&self, name: &str) -> Vec<Vec<Option<Vertex>>> {
        let vertex_at: HashMap<Cell, Vertex> = self.cells.iter().copied().zip(0..).collect();
        let named = turns(self.far).filter(|(own, _)| *own == name);
        named
            .map(|(_, turn)| self.cells.iter().map(|&cell| vertex_at.get(&turn(cell)).copied()).collect())
            .collect()
    }
}

impl TourShape {
    /// The shape of a tour, if every vertex of the graph has a place of its own with whole coordinates.
    pub fn of(graph: &Graph, tour: &Tour) -> Option<Self> {
        let Places { cells, far } = Places::of(graph)?;
        let cell = |vertex: Vertex| cells[vertex as usize];
        Some(Self {
            cells: tour.vertices.iter().copied().map(cell).collect(),
            lines: tour.steps().map(|step| step.map(cell)).collect(),
            far,
        })
    }

    /// The names of the turns and reflections of the board that leave the figure as it is.
    pub fn symmetries(&self) -> Vec<&'static str> {
        let figure = |image: &dyn Fn(Cell) -> Cell| -> HashSet<[Cell; 2]> {
            self.lines.iter().map(|&[a, b]| [image(a).min(image(b)), image(a).max(image(b))]).collect()
        };
        let own = figure(&|cell| cell);
        turns(self.far).filter(|(_, turn)| figure(turn) == own).map(|(name, _)| name).dedup().collect()
    }

    /// Whether no two steps meet, except where one follows the other.
    pub fn is_uncrossed(&self) -> bool {
        // Steps that meet start at most two squares apart, on a grid whose squares hold the longest step.
        let reach = self.lines.iter().flat_map(|[a, b]| [a[0] - b[0], a[1] - b[1]]).map(i64::abs).max();
        let side = reach.unwrap_or(1);
        let mut earlier: HashMap<Cell, Vec<[Cell; 2]>> = HashMap::new();
        self.lines.iter().all(|&line| {
            let [x, y] = line[0].map(|coordinate| coordinate / side);
            let mut near =
                iproduct!(x - 2..=x + 2, y - 2..=y + 2).filter_map(|(x, y)| earlier.get(&[x, y])).flatten();
            let is_clear = near.all(|&other| !meet(line, other));
            earlier.entry([x, y]).or_default().push(line);
            is_clear
        })
    }

    /// Whether the numbers of the visits have one sum in every row, and one in every column.
    pub fn is_semimagic(&self) -> bool {
        [0, 1].into_iter().all(|axis| self.sums(|cell| cell[axis]).values().all_equal())
    }

    /// Whether the board is square, and both diagonals have that sum too.
    pub fn is_magic(&self) -> bool {
        let row = self.sums(|[_, y]| y).into_values().next();
        let falling = self.sums(|[x, y]| x - y).get(&0).copied();
        let rising = self.sums(|[x, y]| x + y).get(&self.far[0]).copied();
        self.is_semimagic() && self.far[0] == self.far[1] && falling == row && rising == row
    }

    fn sums(&self, line_of: impl Fn(Cell) -> i64) -> BTreeMap<i64, u64> {
        let mut sums = BTreeMap::new();
        (1..).zip(&self.cells).for_each(|(number, &cell)| *sums.entry(line_of(cell)).or_default() += number);
        sums
    }
}

/// Whether two steps have a point in common that is not an end of both.
pub(crate) fn meet(one: [Cell; 2], other: [Cell; 2]) -> bool {
    let side = |[a, b]: [Cell; 2], c: Cell| {
        ((b[0] - a[0]) * (c[1] - a[1])).cmp(&((b[1] - a[1]) * (c[0] - a[0]))) as i8
    };
    let lies_within = |line @ [a, b]: [Cell; 2], c: Cell| side(line, c) == 0 && a.min(b) < c && c < a.max(b);
    let straddles = |line, [a, b]: [Cell; 2]| side(line, a) * side(line, b) < 0;
    (straddles(one, other) && straddles(other, one))
        || one.iter().any(|&end| lies_within(other, end))
        || other.iter().any(|&end| lies_within(one, end))
}
