//! A board with its hurdles, and where a piece can go on it.

use alcuin_board::{Board, Coordinates, Drawing, Origin};
use alcuin_family::{Keys, RecipeError};
use itertools::Itertools;

use crate::line::{Gait, Line};
use crate::piece;

pub(crate) struct Field {
    pub(crate) title: String,
    /// The cells on which a piece can stand.
    pub(crate) board: Board,
    /// The cells that hurdles take, in the same box.
    pub(crate) hurdles: Option<Board>,
    /// The name of the piece, in lower case.
    pub(crate) piece: String,
    lines: Vec<Line>,
    /// Whether two lines can reach the same cell, which is still one move.
    may_repeat: bool,
}

impl Field {
    pub(crate) fn read(keys: &Keys) -> Result<Self, RecipeError> {
        let refuse = |reason: String| keys.refuse("board", reason);
        let legend = "give a size such as 8x8, or draw `.` for a cell, `#` for none and `o` for a hurdle";
        let (whole, drawing) = match (keys.lengths("board")?, keys.drawing("board")) {
            (None, Some(text)) => {
                let drawing = Drawing::read(&text, ".#o", legend).map_err(refuse)?;
                (drawing.board(".o", Origin::BottomLeft), Some(drawing))
            }
            (lengths, _) => (Board::full(&lengths.unwrap_or(vec![8, 8]), Origin::BottomLeft), None),
        };
        let whole = whole.map_err(refuse)?.wrapped(keys.flag("wrap")?);
        let named = keys
            .list("hurdles")
            .unwrap_or_default()
            .into_iter()
            .map(|name| Ok(whole.coordinates(whole.parse(name)?)));
        let named: Vec<_> = named.try_collect().map_err(|reason: String| keys.refuse("hurdles", reason))?;
        let is_hurdle = |at: &Coordinates| {
            named.contains(at) || drawing.as_ref().is_some_and(|drawing| drawing.at(at) == 'o')
        };
        let hurdles = (drawing.is_some() || !named.is_empty()).then(|| whole.clone().keeping(is_hurdle));
        let board = if hurdles.is_some() { whole.keeping(|at| !is_hurdle(at)) } else { whole };
        if board.cell_count() == 0 {
            return Err(refuse("the board has no free cell".into()));
        }

        let piece = keys.text("piece").unwrap_or("knight").trim();
        let lines =
            piece::lines(piece, board.lengths().len()).map_err(|reason| keys.refuse("piece", reason))?;
        let parallel = lines.iter().map(|line| direction(&line.step)).duplicates().next().is_some();
        let shape = if board.wraps() { "torus" } else { "board" };
        let title = format!("Moves of the {piece}, {} {shape}", board.lengths().iter().join("×"));
        Ok(Self {
            title,
            piece: piece.to_lowercase(),
            may_repeat: board.wraps() || parallel,
            board,
            hurdles,
            lines,
        })
    }

    pub(crate) fn hops(&self) -> bool {
        self.lines.iter().any(|line| line.gait != Gait::Ride)
    }

    pub(crate) fn only_leaps(&self) -> bool {
        self.lines.iter().all(|line| line.range == 1 && line.gait == Gait::Ride)
    }

    pub(crate) fn has_hurdles(&self) -> bool {
        self.hurdles.as_ref().is_some_and(|hurdles| hurdles.cell_count() > 0)
    }

    /// A grasshopper's move is not undone by a hop back.
    pub(crate) fn is_reversible(&self) -> bool {
        let opposite = |line: &Line| Line { step: line.step.map(|part| -part), ..*line };
        self.lines
            .iter()
            .all(|line| line.gait != Gait::Hop && self.lines.binary_search(&opposite(line)).is_ok())
    }

    /// About how many moves the piece has from a cell.
    pub(crate) fn mobility(&self) -> f64 {
        let room = |line: &Line| {
            let along = self.board.lengths().iter().zip(line.step).filter(|(_, part)| *part != 0);
            along
                .map(|(&length, part)| f64::from(length) / f64::from(part.abs()) / 2.0)
                .fold(f64::from(line.range), f64::min)
        };
        self.lines.iter().map(room).sum()
    }

    /// The cells to which the piece can go. Those that are `taken`, by other pieces, act as hurdles.
    #[inline]
    pub(crate) fn targets(&self, from: u32, taken: impl Fn(u32) -> bool, mut visit: impl FnMut(u32)) {
        if !self.may_repeat {
            return self.follow_lines(from, taken, visit);
        }
        let mut targets = Vec::new();
        self.follow_lines(from, taken, |target| targets.push(target));
        targets.into_iter().sorted_unstable().dedup().for_each(&mut visit);
    }

    #[inline]
    fn follow_lines(&self, from: u32, taken: impl Fn(u32) -> bool, mut visit: impl FnMut(u32)) {
        let at = self.board.coordinates(from);
        for line in &self.lines {
            let mut may_stop = line.gait == Gait::Ride;
            for times in 1..=line.range {
                match self.board.step(&at, &line.step, times) {
                    Some(cell) if cell == from => break,
                    Some(cell) if !taken(cell) => {
                        if may_stop {
                            visit(cell);
                            if line.gait == Gait::Hop {
                                break;
                            }
                        }
                    }
                    _ if may_stop => break,
                    Some(_) => may_stop = true,
                    None if self
                        .hurdles
                        .as_ref()
                        .is_some_and(|hurdles| hurdles.step(&at, &line.step, times).is_some()) =>
                    {
                        may_stop = true
                    }
                    None => break,
                }
            }
        }
    }
}

/// A step divided by the greatest common divisor of its parts.
fn direction(step: &Coordinates) -> Coordinates {
    let gcd = |mut a: i32, mut b: i32| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    let divisor = step.iter().fold(0, |divisor, part| gcd(divisor, part.abs()));
    step.map(|part| part / divisor)
}
