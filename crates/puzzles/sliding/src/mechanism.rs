//! What each move does to the cells.

use itertools::Itertools;

use crate::colours::Colours;

/// A line of the projective plane of order 3. The others are this with the same number added to each point.
pub(crate) const LINE: [usize; 4] = [0, 1, 3, 9];

/// The moves of a puzzle that permutes tiles.
#[derive(Clone, Debug)]
pub(crate) struct Mechanism {
    /// The tile on each cell when the puzzle is solved.
    pub(crate) solved: Vec<u8>,
    /// If some tiles are alike, what they are called.
    pub(crate) colours: Option<Colours>,
    /// How many cells are written to each row.
    pub(crate) rows: Vec<usize>,
    /// Whether tile zero is a hole. If not, tiles are written from one.
    pub(crate) has_hole: bool,
    /// Whether it is a rectangle whose moves look the same in a mirror.
    pub(crate) is_rectangle: bool,
    /// Whether it is a rectangle on which a move only swaps the hole with a neighbour.
    pub(crate) is_plain: bool,
    /// Whether its cells are the points of the projective plane.
    pub(crate) is_plane: bool,
    /// For each cell of the hole, the moves. Without a hole there is one list.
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
    /// The move that undoes it, under another name.
    pub(crate) fn undone(&self, name: String) -> Self {
        Self { name, carries: self.carries.iter().map(|&(from, to)| (to, from)).collect() }
    }

    /// The tiles after it.
    pub(crate) fn applied(&self, tiles: &[u8]) -> Vec<u8> {
        let mut next = tiles.to_vec();
        self.carries.iter().for_each(|&(from, to)| next[to] = tiles[from]);
        next
    }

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
            colours: None,
            rows: vec![columns; rows],
            has_hole: true,
            is_rectangle: true,
            is_plain: !swaps,
            is_plane: false,
            moves: (0..cells).map(|hole| neighbours(hole).map(|step| slide(hole, step)).collect()).collect(),
            reachable: (rows.min(columns) > 1 && (!swaps || rows.min(columns) > 2)).then_some(half),
        }
    }

    /// The hole goes to any point, and the other two points of the line that joins them change places.
    pub(crate) fn m13() -> Self {
        let lines = (0..13).map(|first| LINE.map(|offset| (first + offset) % 13)).collect_vec();
        let slide = |hole: usize, target: usize| {
            let line = lines.iter().filter(|line| line.contains(&hole) && line.contains(&target)).flatten();
            let others = line.copied().filter(|&point| point != hole && point != target).collect_tuple();
            Move::swapping(target.to_string(), std::iter::once((hole, target)).chain(others))
        };
        let moves =
            |hole| (0..13).filter(|&target| target != hole).map(|target| slide(hole, target)).collect();
        Self {
            solved: (0..13).collect(),
            colours: None,
            rows: vec![13],
            has_hole: true,
            is_rectangle: false,
            is_plain: false,
            is_plane: true,
            moves: (0..13).map(moves).collect(),
            reachable: None,
        }
    }

    /// What a tile is called.
    pub(crate) fn label(&self, tile: u8) -> String {
        match &self.colours {
            Some(colours) => colours.names[usize::from(tile)].clone(),
            None => (usize::from(tile) + usize::from(!self.has_hole)).to_string(),
        }
    }

    /// Which list of moves applies to these tiles.
    pub(crate) fn hole(&self, tiles: &[u8]) -> usize {
        tiles.iter().position(|&tile| tile == 0).filter(|_| self.has_hole).unwrap_or(0)
    }

    /// Which list applies after one of a list's moves.
    pub(crate) fn hole_after(&self, hole: usize, played: &Move) -> usize {
        played.carries.iter().find(|carry| self.has_hole && carry.0 == hole).map_or(hole, |carry| carry.1)
    }

    /// The same moves, taken backwards.
    pub(crate) fn backward(&self) -> Self {
        let mut moves = vec![Vec::new(); self.moves.len()];
        for (hole, list) in self.moves.iter().enumerate() {
            list.iter()
                .for_each(|forth| moves[self.hole_after(hole, forth)].push(forth.undone(forth.name.clone())));
        }
        Self { moves, ..self.clone() }
    }

    /// Whether each move is undone by one of its own.
    pub(crate) fn is_reversible(&self) -> bool {
        let effects = |list: &Vec<Move>| {
            list.iter()
                .map(|played| played.carries.iter().copied().sorted().collect_vec())
                .sorted()
                .collect_vec()
        };
        self.moves.iter().map(effects).eq(self.backward().moves.iter().map(effects))
    }
}
