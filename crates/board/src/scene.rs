//! A state as plain shapes. A family says what each shape is, and only the renderer knows colours and formats.
//!
//! The unit is the side of a cell, and `y` grows downwards. The cell in column `x` and row `y` has its centre at
//! `[x, y]`, which is also the position of a state that is that cell.

pub use crate::names::{cell_name, column_letters};

/// A place in a scene.
pub type Point = [f64; 2];

/// The most cells that a board or a text can have and still be drawn.
pub const MOST_CELLS: usize = 1 << 22;

/// The most cells along a side that are given coordinates.
const MOST_CAPTIONS: u32 = 40;

/// A board, and what stands on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// What does not move, from the bottom up.
    pub fixtures: Vec<(Role, Outline)>,
    /// What does.
    pub pieces: Vec<Piece>,
    /// The names of rows, columns and pegs, by which moves are written. A small drawing leaves them out.
    pub captions: Vec<(Point, String)>,
    /// How a piece gets to its next place.
    pub travel: Travel,
    /// Whether a state forgets which of two like pieces is which, so that their labels hold only until the next move.
    pub is_relettered: bool,
}

/// What a fixed shape is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Where pieces can be.
    Floor,
    /// The other squares of a chequered board.
    DarkSquare,
    /// Where they cannot.
    Wall,
    /// A river.
    Water,
    /// Its bank.
    Bank,
    /// A peg, its base, or the lines between cells.
    Frame,
    /// A place for one piece.
    Hole,
    /// Where a piece must come.
    Goal,
    /// Joins places that belong together. Different numbers look different.
    Link(u32),
}

/// Something that moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// The same from move to move. Pieces that nobody can tell apart share one.
    pub identity: u32,
    /// Its shape and place.
    pub outline: Outline,
    /// What decides its colour.
    pub kind: Kind,
    /// What is written on it.
    pub label: String,
}

/// What decides the colour of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The player, or the piece that the puzzle is about.
    Hero,
    /// A peg or a chessman.
    Counter,
    /// A crate or a boat.
    Wooden,
    /// A crate that has reached a goal.
    Home,
    /// Different numbers look different, as far as there are colours.
    Numbered(u32),
    /// A sticker of a twisty puzzle. Its label names the face, for whoever cannot tell the paints apart.
    Sticker(Paint),
}

/// The colours that the faces of a twisty puzzle have by custom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Paint {
    White,
    Yellow,
    Green,
    Blue,
    Red,
    Orange,
}

/// A shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// A rectangle by its centre and its size.
    Slab(Point, [f64; 2]),
    /// A circle by its centre and its radius.
    Disc(Point, f64),
    /// Whole cells, by column and row, in reading order.
    Cells(Vec<[u32; 2]>),
    /// Separate straight lines.
    Lines(Vec<[Point; 2]>),
    /// A closed line through these corners.
    Polygon(Vec<Point>),
}

/// How a piece gets from one place to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Travel {
    /// Straight there, over anything between.
    #[default]
    Jump,
    /// Along the floor, by a way that the scene does not tell.
    Slide,
    /// Up to this height, across, and down.
    Lift(f64),
}

impl Outline {
    /// Every cell of a rectangle for which `keep` holds.
    pub fn cells(columns: u32, rows: u32, keep: impl Fn(u32, u32) -> bool) -> Self {
        let all = (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row]));
        Self::Cells(all.filter(|&[column, row]| keep(column, row)).collect())
    }

    /// The border of a rectangle of cells.
    pub fn border(columns: u32, rows: u32) -> Self {
        let [right, bottom] = [columns, rows].map(|count| f64::from(count) - 0.5);
        let corners = [[-0.5, -0.5], [right, -0.5], [right, bottom], [-0.5, bottom]];
        Self::Lines((0..4).map(|side| [corners[side], corners[(side + 1) % 4]]).collect())
    }
}

impl Piece {
    /// A piece with nothing written on it.
    pub fn new(identity: u32, kind: Kind, outline: Outline) -> Self {
        Self { identity, outline, kind, label: String::new() }
    }

    /// The same, with a label.
    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }
}

impl Scene {
    /// Names the columns along the height `beside`, and the rows on the left, unless they are too many.
    pub fn name_lines(
        &mut self,
        [columns, rows]: [u32; 2],
        beside: f64,
        column_name: impl Fn(u32) -> String,
        row_name: impl Fn(u32) -> String,
    ) {
        if columns.max(rows) <= MOST_CAPTIONS {
            self.captions.extend((0..columns).map(|column| ([column.into(), beside], column_name(column))));
            self.captions.extend((0..rows).map(|row| ([-0.95, row.into()], row_name(row))));
        }
    }

    /// About how much there is to draw.
    pub fn cell_count(&self) -> usize {
        let size = |outline: &Outline| match outline {
            Outline::Cells(cells) => cells.len(),
            Outline::Lines(lines) => lines.len(),
            _ => 1,
        };
        self.fixtures.iter().map(|(_, outline)| size(outline)).sum::<usize>() + self.pieces.len()
    }

    /// Leaves out the cells and lines that are more than a few cells from all these places' rows or columns.
    pub fn crop_to(&mut self, places: impl Iterator<Item = Point>) {
        let (mut low, mut high) = ([f64::INFINITY; 2], [f64::NEG_INFINITY; 2]);
        for place in places {
            low = [0, 1].map(|axis| low[axis].min(place[axis] - 3.5));
            high = [0, 1].map(|axis| high[axis].max(place[axis] + 3.5));
        }
        let is_near = |point: &Point| (0..2).all(|axis| (low[axis]..=high[axis]).contains(&point[axis]));
        self.captions.retain(|(point, _)| is_near(point));
        for (_, outline) in &mut self.fixtures {
            match outline {
                Outline::Cells(cells) => cells.retain(|cell| is_near(&cell.map(f64::from))),
                Outline::Lines(lines) => {
                    let cut = |end: Point| [0, 1].map(|axis| end[axis].max(low[axis]).min(high[axis]));
                    let meets = |[a, b]: &[Point; 2]| {
                        (0..2).all(|axis| {
                            a[axis].max(b[axis]) >= low[axis] && a[axis].min(b[axis]) <= high[axis]
                        })
                    };
                    *lines = lines.iter().filter(|line| meets(line)).map(|line| line.map(cut)).collect();
                }
                _ => {}
            }
        }
    }

    /// Lines of text as a grid. A cell is a word if the lines have equally many, and otherwise a character.
    /// `#` is a wall, `.` is floor, and anything else but a space is a piece whose colour goes with its text.
    pub fn of_text(text: &str) -> Option<Self> {
        Self::of_grid(&grid_of(text))
    }

    /// The same, with a cell for each character.
    pub fn of_symbols(text: &str) -> Option<Self> {
        Self::of_grid(&symbols_of(text))
    }

    fn of_grid(rows: &[Vec<&str>]) -> Option<Self> {
        let columns = rows.iter().map(Vec::len).max().filter(|&columns| columns > 0)?;
        if columns * rows.len() > MOST_CELLS {
            return None;
        }
        let at = |column: u32, row: u32| rows[row as usize].get(column as usize).copied().unwrap_or(" ");
        let cells = |keep: &dyn Fn(&str) -> bool| {
            Outline::cells(columns as u32, rows.len() as u32, |column, row| keep(at(column, row)))
        };
        let mut scene = Self {
            fixtures: vec![(Role::Floor, cells(&|_| true)), (Role::Wall, cells(&|cell| cell == "#"))],
            travel: Travel::Slide,
            ..Self::default()
        };
        for (row, line) in (0..).zip(rows) {
            for (column, &cell) in (0..).zip(line) {
                if cell.trim().is_empty() || cell == "#" || cell == "." {
                    continue;
                }
                let code =
                    cell.chars().fold(0u32, |code, symbol| code.wrapping_mul(31).wrapping_add(symbol.into()));
                let piece = Piece::new(code, Kind::Numbered(code), Outline::Cells(vec![[column, row]]));
                scene.pieces.push(piece.labelled(cell));
            }
        }
        Some(scene)
    }
}

fn grid_of(text: &str) -> Vec<Vec<&str>> {
    let words: Vec<Vec<_>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    let is_cell = |word: &&str| word.chars().count() == 1 || (word.len() <= 4 && word.parse::<i32>().is_ok());
    let is_row = |row: &Vec<&str>| row.len() > 1 && row.len() == words[0].len() && row.iter().all(is_cell);
    if words.iter().all(is_row) {
        return words;
    }
    symbols_of(text)
}

fn symbols_of(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split_inclusive(|_| true).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(text: &str) -> Vec<(String, Outline)> {
        Scene::of_text(text).unwrap().pieces.into_iter().map(|piece| (piece.label, piece.outline)).collect()
    }

    #[test]
    fn a_text_is_cut_into_words_only_if_its_rows_agree() {
        let cell = |label: &str, at| (label.to_owned(), Outline::Cells(vec![at]));
        assert_eq!(labels("10 .\n 2 #"), [cell("10", [0, 0]), cell("2", [0, 1])]);
        assert_eq!(labels("#é #\n#.k#"), [cell("é", [1, 0]), cell("k", [2, 1])]);
        assert_eq!(Scene::of_text("\n"), None);
    }
}
