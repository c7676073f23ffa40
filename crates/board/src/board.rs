//! The cells of a board, and their coordinates.

use crate::scene;
use crate::scene::Scene;

/// The most dimensions that a board can have.
pub const MAX_DIMENSIONS: usize = 8;

/// A place on a board, or a step across it. Unused dimensions are zero.
pub type Coordinates = [i32; MAX_DIMENSIONS];

/// The coordinates of a row and column.
pub fn flat(row: i32, column: i32) -> Coordinates {
    std::array::from_fn(|axis| [row, column, 0][axis.min(2)])
}

/// A board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) lengths: Vec<u32>,
    wrap: bool,
    pub(crate) origin: Origin,
    shape: Option<Presence>,
}

/// Which places of the box are cells.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Presence {
    place_of_cell: Vec<u32>,
    cell_at_place: Vec<Option<u32>>,
}

impl Board {
    /// A whole box with these sides, of at most a billion cells.
    pub fn full(lengths: &[u32], origin: Origin) -> Result<Self, String> {
        if !(2..=MAX_DIMENSIONS).contains(&lengths.len()) {
            return Err(format!("a board has 2 to {MAX_DIMENSIONS} dimensions, as in 8x8"));
        }
        if lengths.iter().map(|&length| f64::from(length)).product::<f64>() > 1e9 {
            return Err("a board has at most a billion cells".into());
        }
        Ok(Self { lengths: lengths.to_vec(), wrap: false, origin, shape: None })
    }

    /// The same box with only those cells that `keep` accepts.
    pub fn keeping(self, keep: impl Fn(&Coordinates) -> bool) -> Self {
        let kept = (0..self.cell_count()).filter(|&cell| keep(&self.coordinates(cell)));
        let place_of_cell: Vec<_> = kept.map(|cell| self.place_of(cell)).collect();
        let mut cell_at_place = vec![None; self.lengths.iter().product::<u32>() as usize];
        (0..).zip(&place_of_cell).for_each(|(cell, &place)| cell_at_place[place as usize] = Some(cell));
        Self { shape: Some(Presence { place_of_cell, cell_at_place }), ..self }
    }

    /// The same board with opposite sides joined, or not.
    pub fn wrapped(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Whether opposite sides are joined.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// Whether no cell of the box is missing.
    pub fn is_full(&self) -> bool {
        self.cell_count() == self.lengths.iter().product::<u32>()
    }

    /// The sides of the box: rows, columns and so on.
    pub fn lengths(&self) -> &[u32] {
        &self.lengths
    }

    /// The number of cells.
    pub fn cell_count(&self) -> u32 {
        self.shape
            .as_ref()
            .map_or_else(|| self.lengths.iter().product(), |shape| shape.place_of_cell.len() as u32)
    }

    #[inline]
    fn place_of(&self, cell: u32) -> u32 {
        self.shape.as_ref().map_or(cell, |shape| shape.place_of_cell[cell as usize])
    }

    /// Where a cell is.
    #[inline]
    pub fn coordinates(&self, cell: u32) -> Coordinates {
        let mut place = self.place_of(cell);
        let mut coordinates = Coordinates::default();
        for (coordinate, &length) in coordinates.iter_mut().zip(&self.lengths).rev() {
            (*coordinate, place) = ((place % length) as i32, place / length);
        }
        coordinates
    }

    /// The cell at these coordinates, wrapped round if the board is.
    pub fn cell_at(&self, coordinates: &Coordinates) -> Option<u32> {
        self.step(coordinates, &Coordinates::default(), 0)
    }

    /// The cell that lies so many `times` a step away.
    #[inline]
    pub fn step(&self, from: &Coordinates, step: &Coordinates, times: u32) -> Option<u32> {
        let mut place = 0;
        for (axis, &length) in self.lengths.iter().enumerate() {
            let mut coordinate = i64::from(from[axis]) + i64::from(step[axis]) * i64::from(times);
            if !(0..i64::from(length)).contains(&coordinate) {
                coordinate = self.wrap.then(|| coordinate.rem_euclid(length.into()))?;
            }
            place = place * length + coordinate as u32;
        }
        self.shape.as_ref().map_or(Some(place), |shape| shape.cell_at_place[place as usize])
    }

    /// Where a cell is drawn. Further dimensions become flat boards side by side and one below another.
    pub fn position(&self, cell: u32) -> [f64; 2] {
        let coordinates = self.coordinates(cell);
        let (mut point, mut extent) = ([0.0; 2], [1.0; 2]);
        for (axis, &length) in self.lengths.iter().enumerate() {
            let along = usize::from(axis == 0 || (axis > 2 && axis % 2 == 1));
            let pitch = extent[along] + f64::from(axis >= 2);
            point[along] += pitch * f64::from(coordinates[axis]);
            extent[along] = pitch * f64::from(length);
        }
        point
    }

    /// The cells for which `keep` holds, where they are drawn.
    pub fn outline(&self, keep: impl Fn(u32) -> bool) -> scene::Outline {
        let kept = (0..self.cell_count()).filter(|&cell| keep(cell));
        let mut cells: Vec<_> = kept.map(|cell| self.position(cell).map(|x| x as u32)).collect();
        cells.sort_unstable_by_key(|&[column, row]| [row, column]);
        scene::Outline::Cells(cells)
    }

    /// Writes the names of a flat board's rows and columns on the sides that meet at `a1`.
    pub fn name_lines(&self, scene: &mut Scene) {
        let [rows, columns] = self.lengths[..] else { return };
        let beside = if self.origin == Origin::TopLeft { -0.95 } else { f64::from(rows) - 0.05 };
        let column_name = |column| self.column_name(column as i32);
        scene.name_lines([columns, rows], beside, column_name, |row| self.row_name(row as i32));
    }
}

/// Which corner of a flat board is `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// As in chess.
    BottomLeft,
    /// As in peg solitaire.
    TopLeft,
}
