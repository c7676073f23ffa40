//! The board, the start and the finish that the keys describe.

use alcuin_board::{Board, Coordinates, Drawing, Origin, flat};
use alcuin_family::words::unknown;
use alcuin_family::{Keys, RecipeError};
use alcuin_puzzle::Cells;

const PEGS: &str = "oOxX*1";
const HOLES: &str = "._0";

/// Sets of cells are bit sets.
#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) title: String,
    pub(crate) board: Board,
    pub(crate) triangular: bool,
    pub(crate) start: u128,
    pub(crate) finish: u128,
    /// At most how many pegs a goal has; none for as few as possible.
    pub(crate) leave: Option<u32>,
}

impl Layout {
    pub(crate) fn read(keys: &Keys) -> Result<Self, RecipeError> {
        let NamedBoard { name, board, triangular, drawn_holes } = named_board(keys)?;
        let board = board.wrapped(keys.flag("wrap")?);
        if board.wraps() && triangular && !board.is_full() {
            return Err(keys.refuse("wrap", "a triangle has no opposite sides to join"));
        }
        let cells = |key: &str| -> Result<Option<u128>, RecipeError> {
            let add = |set: u128, name: &&str| {
                Ok(set | 1 << board.parse(name).map_err(|reason| keys.refuse(key, reason))?)
            };
            keys.list(key).map(|names| names.iter().try_fold(0, add)).transpose()
        };
        let holes = match (cells("hole")?, drawn_holes) {
            (Some(holes), _) | (None, holes @ 1..) => holes | drawn_holes,
            (None, 0) if board.wraps() || triangular => 1,
            (None, 0) => {
                let [row, column] = [0, 1].map(|axis| (board.lengths()[axis] as i32 - 1) / 2);
                1 << board
                    .cell_at(&flat(row, column))
                    .ok_or_else(|| keys.refuse("hole", "the board has no centre, so name a cell"))?
            }
        };
        let finish = cells("finish")?.unwrap_or(0);
        let least = finish.count_ones().max(1);
        let leave = if keys.text("leave").is_some_and(|text| text.trim().eq_ignore_ascii_case("fewest")) {
            keys.forbid(&["finish"], "it cannot be combined with leave=fewest")?;
            None
        } else {
            Some(
                keys.number("leave", least, least..=128)
                    .map_err(|error| RecipeError(format!("{error}, or `fewest`")))?,
            )
        };
        let title = format!("Peg solitaire, {name}{}", if board.wraps() { ", wrapped" } else { "" });
        Ok(Self {
            title,
            start: u128::MAX >> (128 - board.cell_count()) & !holes,
            board,
            triangular,
            finish,
            leave,
        })
    }

    /// Each jump as the cell it leaves, the one it passes over and the one it reaches.
    pub(crate) fn jumps(&self) -> Vec<[u32; 3]> {
        let steps =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1)].map(|(down, right)| flat(down, right));
        let jump = |(from, step): (u32, &Coordinates)| {
            let at = self.board.coordinates(from);
            let [over, to] = [self.board.step(&at, step, 1)?, self.board.step(&at, step, 2)?];
            (to != from).then_some([from, over, to])
        };
        itertools::iproduct!(0..self.board.cell_count(), &steps[..if self.triangular { 6 } else { 4 }])
            .filter_map(jump)
            .collect()
    }
}

struct NamedBoard {
    name: String,
    board: Board,
    triangular: bool,
    drawn_holes: u128,
}

fn named_board(keys: &Keys) -> Result<NamedBoard, RecipeError> {
    let refuse = |reason: String| keys.refuse("board", reason);
    let small = |board: Board| match board.cell_count() {
        ..=128 => Ok(board),
        cells => Err(refuse(format!("it has {cells} cells, and the limit is 128"))),
    };
    let full = |rows: u32, columns: u32| Board::full(&[rows, columns], Origin::TopLeft).map_err(refuse);
    let triangular = keys.choice("grid", &["square", "triangular"])? == "triangular";
    let plain = |name: &str, board: Board, triangular| {
        Ok(NamedBoard { name: name.into(), board: small(board)?, triangular, drawn_holes: 0 })
    };
    let from_centre = |at: &Coordinates| [(at[0] - 3).abs(), (at[1] - 3).abs()];

    let text = keys.text("board").unwrap_or("english").trim().to_lowercase();
    let side = text
        .strip_prefix("triangle-")
        .and_then(|side| side.parse().ok())
        .filter(|side| (1..1000).contains(side));
    match (text.as_str(), keys.lengths("board")?.as_deref(), side.or((text == "triangle").then_some(5))) {
        ("english" | "american", ..) => plain(
            "English board",
            full(7, 7)?.keeping(|at| from_centre(at).iter().any(|&far| far <= 1)),
            triangular,
        ),
        ("european" | "french", ..) => plain(
            "European board",
            full(7, 7)?.keeping(|at| from_centre(at).iter().sum::<i32>() <= 4),
            triangular,
        ),
        (_, _, Some(side)) => {
            plain(&format!("triangle of side {side}"), full(side, side)?.keeping(|at| at[1] <= at[0]), true)
        }
        (_, Some(&[rows, columns]), _) => {
            plain(&format!("{rows}×{columns} board"), full(rows, columns)?, triangular)
        }
        (word, ..) if !word.contains(['\n', '/', '.']) => Err(RecipeError(unknown(
            "board",
            word,
            &["english", "european", "triangle", "triangle-6", "4x5"],
        ))),
        _ => {
            let legend = "use `o` for a peg, `.` for a hole, and a space or `#` for no cell";
            let drawing =
                Drawing::read(&keys.drawing("board").unwrap_or_default(), &format!("{PEGS}{HOLES}#"), legend)
                    .map_err(refuse)?;
            let drawing = if triangular { drawing.squeezed() } else { drawing };
            let board = small(drawing.board(&format!("{PEGS}{HOLES}"), Origin::TopLeft).map_err(refuse)?)?;
            let holes =
                (0..board.cell_count()).filter(|&cell| HOLES.contains(drawing.at(&board.coordinates(cell))));
            let drawn_holes = holes.map(|cell| 1 << cell).sum();
            Ok(NamedBoard { name: format!("{} cells", board.cell_count()), board, triangular, drawn_holes })
        }
    }
}

/// Whether a symbol of a written state is a peg, a hole, or neither.
pub(crate) fn is_peg(symbol: char) -> Option<bool> {
    [(PEGS, true), (HOLES, false)]
        .into_iter()
        .find(|(symbols, _)| symbols.contains(symbol))
        .map(|(_, is_peg)| is_peg)
}

pub(crate) fn set_of<Set: Cells>(cells: [u32; 3]) -> Set {
    Set::narrow(cells.iter().map(|cell| 1 << cell).sum())
}
