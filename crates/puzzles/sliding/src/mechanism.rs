//! What each move does to the cells.

use itertools::Itertools;

/// The moves of a puzzle that permutes tiles.
#[derive(Clone, Debug)]
pub struct Mechanism {
    /// The tile on each cell when the puzzle is solved.
    pub(crate) solved: Vec<u8>,
    /// How many cells are written to a row.
    pub(crate) columns: usize,
    /// For each cell of the hole, the moves.
    pub(crate) moves: Vec<Vec<Move>>,
    /// At least how many arrangements can be reached, where theory tells.
    pub(crate) reachable: Option<f64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) name: String,
    /// Each `(from, to)` carries the tile on one cell to another, all at once. The hole is a tile too.
    pub(crate) carries: Vec<(usize, usize)>,
}

impl Move {
    fn swapping(name: String, pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self { name, carries: pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect() }
    }
}

impl Mechanism {
    /// With `swaps`, Definition 2.1 of Ariyanto and Kawagoe, *The 8 puzzle with Neighbors Swap Motion is
    /// solvable*: of the moved tile's other neighbours, two are swapped, and of three the opposite two.
    pub(crate) fn rectangle(rows: usize, columns: usize, swaps: bool) -> Self {
        let cells = rows * columns;
        let neighbours = |cell: usize| {
            let (row, column) = (cell / columns, cell % columns);
            [
                (row > 0).then(|| ("u", cell - columns)),
                (row + 1 < rows).then(|| ("d", cell + columns)),
                (column > 0).then(|| ("l", cell - 1)),
                (column + 1 < columns).then(|| ("r", cell + 1)),
            ]
            .into_iter()
            .flatten()
        };
        let slide = |hole: usize, (name, target): (&str, usize)| {
            let others = neighbours(target).map(|(_, cell)| cell).filter(|&cell| cell != hole).collect_vec();
            let swapped = others
                .iter()
                .copied()
                .tuple_combinations()
                .find(|(a, b)| others.len() == 2 || a + b == 2 * target);
            Move::swapping(name.into(), std::iter::once((hole, target)).chain(swapped.filter(|_| swaps)))
        };
        // Plain sliding reaches the even half. With swaps that holds as a lower bound wherever it has been computed.
        let half = (3..=cells).map(|factor| factor as f64).product();
        Self {
            solved: (1..=cells).map(|tile| (tile % cells) as u8).collect(),
            columns,
            moves: (0..cells).map(|hole| neighbours(hole).map(|step| slide(hole, step)).collect()).collect(),
            reachable: (rows.min(columns) > 1 && (!swaps || rows.min(columns) > 2)).then_some(half),
        }
    }

    /// The hole goes to any point, and the other two points of the line that joins them change places.
    pub(crate) fn m13() -> Self {
        let lines = (0..13).map(|first| [0, 1, 3, 9].map(|offset| (first + offset) % 13)).collect_vec();
        let slide = |hole: usize, target: usize| {
            let line = lines.iter().filter(|line| line.contains(&hole) && line.contains(&target)).flatten();
            let others = line.copied().filter(|&point| point != hole && point != target).collect_tuple();
            Move::swapping(target.to_string(), std::iter::once((hole, target)).chain(others))
        };
        let moves =
            |hole| (0..13).filter(|&target| target != hole).map(|target| slide(hole, target)).collect();
        Self { solved: (0..13).collect(), columns: 13, moves: (0..13).map(moves).collect(), reachable: None }
    }

    /// Whether each move is undone by one from where it leaves the hole.
    pub(crate) fn is_reversible(&self) -> bool {
        self.moves.iter().enumerate().all(|(hole, moves)| {
            moves.iter().all(|forth| {
                let after = forth.carries.iter().find(|carry| carry.0 == hole).map_or(hole, |carry| carry.1);
                let undone = forth.carries.iter().map(|&(from, to)| (to, from)).sorted().collect_vec();
                self.moves[after].iter().any(|back| back.carries.iter().sorted().eq(&undone))
            })
        })
    }
}
