//! The `.tws` files of twsearch, which took their form from ksolve.
//!
//! ```text
//! Set CORNERS 4 3       a name, the pieces and their orientations
//! Solved                or `StartState`, which numbers pieces from 0
//! CORNERS
//! 1 2 3 3
//! 0 0 ? ?               optional; `?` does not matter
//! End
//! Move U                or `MoveTransformation`, which numbers slots from 0
//! CORNERS
//! 4 1 2 3
//! 1 2 0 0               under `Move` by the slot that a piece leaves, and else by the one that it enters
//! End
//! ```

use alcuin_family::words::unknown;
use itertools::Itertools;

use super::soundness::require_word;
use crate::definition::{Draft, DraftOrbit, Shift};
use crate::sequence::{is_rotation, require_few};

const COMMANDS: &[&str] =
    &["Name", "Set", "Solved", "StartState", "Move", "MoveTransformation", "MoveAlias", "MoveSequence"];

struct Reader<'a> {
    lines: std::str::Lines<'a>,
    /// That of the last line read, from 1.
    number: usize,
    draft: Draft,
    has_solved_state: bool,
}

/// What a row of numbers in a block gives.
#[derive(Clone, Copy)]
enum Row {
    Pieces,
    Orientations,
}

/// Takes a row of a block, given the orbit and its number.
type TakeRow<'a> = &'a mut dyn FnMut(&mut DraftOrbit, usize, Row, &[&str]) -> Result<(), String>;

pub(super) fn read(text: &str) -> Result<Draft, String> {
    let mut reader =
        Reader { lines: text.lines(), number: 0, draft: Draft::default(), has_solved_state: false };
    while let Some(words) = reader.next_line() {
        reader.obey(&words).map_err(|reason| format!("line {}: {reason}", reader.number))?;
    }
    if !reader.has_solved_state {
        return Err("a definition needs a `Set` and then a `Solved` block".into());
    }
    Ok(reader.draft)
}

impl<'a> Reader<'a> {
    fn next_line(&mut self) -> Option<Vec<&'a str>> {
        for line in self.lines.by_ref() {
            self.number += 1;
            let words = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect_vec();
            if !words.is_empty() {
                return Some(words);
            }
        }
        None
    }

    fn obey(&mut self, words: &[&str]) -> Result<(), String> {
        match words {
            ["Name", name @ ..] => self.draft.name = name.join(" "),
            [command @ ("Set" | "Solved" | "StartState"), ..] if self.has_solved_state => {
                return Err(format!("`{command}` cannot come after the solved state"));
            }
            ["Set", name, pieces, orientations] => {
                self.draft.add_orbit(name, number(pieces)?, number(orientations)?)?;
            }
            ["Set", ..] => {
                return Err("`Set` takes a name, the number of pieces and that of orientations".into());
            }
            ["Solved" | "StartState"] if self.draft.orbits.is_empty() => {
                return Err("a `Set` must come before the solved state".into());
            }
            ["Solved"] => self.read_solved(1)?,
            ["StartState"] => self.read_solved(0)?,
            ["Move" | "MoveTransformation" | "MoveAlias" | "MoveSequence", ..] if !self.has_solved_state => {
                return Err("the solved state must come before the moves".into());
            }
            ["Move", name] => self.read_turn(name, 1)?,
            ["MoveTransformation", name] => self.read_turn(name, 0)?,
            [command @ ("MoveAlias" | "MoveSequence"), name, sequence @ ..] if !sequence.is_empty() => {
                self.derive(name, sequence)?;
                if *command == "MoveSequence" && !is_rotation(name) {
                    self.draft.usual.push((*name).into());
                }
            }
            ["Illegal", ..] => {
                return Err(
                    "`Illegal` bandages the puzzle, and here every move must always be possible".into()
                );
            }
            [command, ..] if COMMANDS.contains(command) => {
                return Err(format!("`{command}` has the wrong number of words after it"));
            }
            _ => return Err(unknown("command", &format!("{:.40}", words[0]), COMMANDS)),
        }
        Ok(())
    }

    /// Pieces are numbered from `first`.
    fn read_solved(&mut self, first: usize) -> Result<(), String> {
        self.has_solved_state = true;
        for piece in self.draft.orbits.iter_mut().flat_map(|orbit| &mut orbit.pieces) {
            piece.number += first;
        }
        self.read_block(&mut |orbit, _, row, words| {
            for (slot, &word) in words.iter().enumerate() {
                match (row, word) {
                    (Row::Pieces, _) => orbit.pieces[slot].number = number(word)?,
                    (Row::Orientations, "?") => orbit.pieces[slot].modulus = 1,
                    (Row::Orientations, _) => {
                        orbit.pieces[slot].orientation = orbit.require_orientation(number(word)?)?;
                    }
                }
            }
            Ok(())
        })
    }

    /// Slots are numbered from `first`, which is 1 in the form that ksolve had.
    fn read_turn(&mut self, name: &str, first: usize) -> Result<(), String> {
        self.require_not_derived(name)?;
        let mut shifts = self.draft.begin_turn(name)?;
        self.read_block(&mut |orbit, place, row, words| {
            let numbers: Vec<_> = words.iter().copied().map(number).try_collect()?;
            let Shift { sources, twists } = &mut shifts[place];
            match row {
                Row::Pieces => *sources = orbit.sources(&numbers, first)?,
                Row::Orientations => {
                    for (slot, twist) in twists.iter_mut().enumerate() {
                        *twist = orbit
                            .require_orientation(numbers[if first == 1 { sources[slot] } else { slot }])?;
                    }
                }
            }
            Ok(())
        })?;
        self.draft.turns.push((name.into(), shifts));
        if !is_rotation(name) {
            self.draft.usual.push(name.into());
        }
        Ok(())
    }

    fn derive(&mut self, name: &str, sequence: &[&str]) -> Result<(), String> {
        require_word(name)?;
        self.require_not_derived(name)?;
        if self.draft.turns.iter().any(|(other, _)| other == name) {
            return Err(format!("the move `{name}` is defined twice"));
        }
        self.draft.derived.push((name.into(), sequence.join(" ")));
        require_few(self.draft.derived.len())
    }

    fn require_not_derived(&self, name: &str) -> Result<(), String> {
        if self.draft.derived.iter().any(|(other, _)| other == name) {
            return Err(format!("the move `{name}` is defined twice"));
        }
        Ok(())
    }

    /// Reads as far as `End`: names of orbits, each with one or two rows.
    fn read_block(&mut self, take: TakeRow) -> Result<(), String> {
        let mut named: Vec<usize> = Vec::new();
        let mut rows = 0;
        loop {
            let words = self.next_line().ok_or("the file stops before `End`")?;
            let is_row =
                words[0].starts_with(|symbol: char| symbol.is_ascii_digit() || "?-".contains(symbol));
            match (named.last(), &words[..]) {
                (Some(&place), _) if is_row && rows < 2 => {
                    let orbit = &mut self.draft.orbits[place];
                    let row = [Row::Pieces, Row::Orientations][rows];
                    let taken =
                        orbit.require_length(words.len()).and_then(|()| take(orbit, place, row, &words));
                    taken.map_err(|reason| format!("{}: {reason}", orbit.name))?;
                    rows += 1;
                }
                (Some(&place), _) if rows == 0 => {
                    return Err(format!("{} has no numbers", self.draft.orbits[place].name));
                }
                (_, ["End"]) => return Ok(()),
                (_, [name]) if !is_row => {
                    let place = self.draft.orbit_named(name)?;
                    if named.contains(&place) {
                        return Err(format!("{name} is in the block twice"));
                    }
                    named.push(place);
                    rows = 0;
                }
                _ => return Err("the name of a set, or `End`, belongs here".into()),
            }
        }
    }
}

fn number(word: &str) -> Result<usize, String> {
    word.parse().map_err(|_| format!("`{word:.40}` is not a whole number from 0"))
}
