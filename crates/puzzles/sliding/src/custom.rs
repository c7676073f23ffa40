//! Reads a mechanism from a list of its cells and moves.

use alcuin_family::words::unknown;
use alcuin_family::{Keys, RecipeError};
use itertools::Itertools;

use crate::colours::Colours;
use crate::mechanism::{Mechanism, Move};

pub(crate) fn read(keys: &Keys) -> Result<Mechanism, RecipeError> {
    let needed =
        |key: &str| RecipeError(format!("`{key}` is needed, as in tiles:cells=a b c,hole=c,moves=a<>b+b<>c"));
    let text = keys.text("cells").ok_or_else(|| needed("cells"))?;
    let rows = text.split(['/', '\n']).map(words).filter(|row| !row.is_empty()).collect_vec();
    let cells = Cells(rows.concat());
    if let Some(name) = cells.0.iter().duplicates().next() {
        return Err(keys.refuse("cells", format!("`{name}` is there twice")));
    } else if !(2..=256).contains(&cells.0.len()) {
        return Err(keys.refuse("cells", "there must be 2 to 256"));
    }
    let hole = keys
        .text("hole")
        .map(|name| cells.find(name))
        .transpose()
        .map_err(|reason| keys.refuse("hole", reason))?;
    let mut moves = vec![Vec::<Move>::new(); if hole.is_some() { cells.0.len() } else { 1 }];
    let lines = keys
        .text("moves")
        .ok_or_else(|| needed("moves"))?
        .split(['+', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty());
    for line in lines {
        let refuse = |reason: String| RecipeError(format!("the move `{line}`: {reason}"));
        for (from, played) in cells.moves(line, hole.is_some()).map_err(refuse)? {
            if moves[from].iter().any(|other| other.name == played.name) {
                return Err(refuse(format!(
                    "another move from the same position is called `{}` too",
                    played.name
                )));
            }
            moves[from].push(played);
        }
    }
    let tile = |cell: usize| {
        hole.map_or(cell, |hole| if cell == hole { 0 } else { cell + usize::from(cell < hole) }) as u8
    };
    let (colours, solved) = colours(keys, cells.0.len(), hole)?.unzip();
    Ok(Mechanism {
        solved: solved.unwrap_or_else(|| (0..cells.0.len()).map(tile).collect()),
        colours,
        rows: rows.iter().map(Vec::len).collect(),
        has_hole: hole.is_some(),
        is_rectangle: false,
        is_plain: false,
        is_plane: false,
        moves,
        reachable: None,
    })
}

/// The colours, if they are given, and the tile on each cell.
fn colours(
    keys: &Keys,
    cells: usize,
    hole: Option<usize>,
) -> Result<Option<(Colours, Vec<u8>)>, RecipeError> {
    let Some(text) = keys.text("colours") else { return Ok(None) };
    let given = text.split(['/', '\n']).flat_map(words).collect_vec();
    if given.len() != cells {
        return Err(keys.refuse("colours", format!("it fills {} cells, and there are {cells}", given.len())));
    }
    Colours::new(&given, hole).map(Some).map_err(|reason| keys.refuse("colours", reason))
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', '\t', '\r', ',', '+']).filter(|word| !word.is_empty()).collect()
}

struct Cells<'a>(Vec<&'a str>);

impl Cells<'_> {
    fn find(&self, name: &str) -> Result<usize, String> {
        self.0
            .iter()
            .position(|&cell| cell == name.trim())
            .ok_or_else(|| unknown("cell", name.trim(), &self.0))
    }

    /// The moves that a line gives, each with the cell of the hole from which it can be made.
    fn moves(&self, line: &str, has_hole: bool) -> Result<Vec<(usize, Move)>, String> {
        let (name, body) =
            line.split_once(':').map_or((None, line), |(name, body)| (Some(name.trim()), body));
        let (slide, rest) = body.split_at(body.find('(').unwrap_or(body.len()));
        let inside = |part: &'_ str| {
            let names = part
                .trim()
                .strip_prefix('(')
                .and_then(|part| part.strip_suffix(')'))
                .ok_or("a cycle is written `(a b c)`")?;
            words(names).into_iter().map(|name| self.find(name)).collect()
        };
        let mut cycles: Vec<Vec<usize>> =
            rest.trim().split_inclusive(')').map(inside).collect::<Result<_, String>>()?;
        let (both_ways, slide) = (slide.contains("<>"), slide.replace("<>", ">"));
        let ends = match (slide.split_once('>'), slide.trim()) {
            (_, "" | ">") => None,
            (Some(_), _) if !has_hole => {
                return Err("it moves a hole, so say with `hole` where that is".into());
            }
            (Some((from, to)), _) => Some([self.find(from)?, self.find(to)?]),
            (None, _) => return Err("the hole's step is written `a>b`, or `a<>b` for both ways".into()),
        };
        cycles.extend(ends.map(Vec::from));
        if let Some(&cell) = cycles.iter().flatten().duplicates().next() {
            return Err(format!("it moves `{}` twice", self.0[cell]));
        }
        let carries = cycles
            .iter()
            .flat_map(|cycle| cycle.iter().copied().circular_tuple_windows())
            .filter(|(from, to)| from != to)
            .collect_vec();
        if carries.is_empty() {
            return Err("it moves nothing".into());
        }
        let own = ends.map_or(rest.trim(), |[_, to]| self.0[to]);
        let forth = Move { name: name.unwrap_or(own).into(), carries };
        let back = forth.undone(
            ends.filter(|_| name.is_none())
                .map_or(format!("{}'", forth.name), |[from, _]| self.0[from].into()),
        );
        // A move that names no step of the hole can be made wherever that is.
        let holes = |side: usize| {
            ends.map_or(0..if has_hole { self.0.len() } else { 1 }, |ends| ends[side]..ends[side] + 1)
        };
        let ways = [forth, back].into_iter().enumerate().take(1 + usize::from(both_ways));
        Ok(ways.flat_map(|(side, played)| holes(side).map(move |hole| (hole, played.clone()))).collect())
    }
}
