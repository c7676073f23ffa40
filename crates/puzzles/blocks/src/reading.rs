//! Reads moves as players write them: `G down 2 left`, or for short `GD2`, and for a car `B+2`.

use alcuin_family::Typed;
use itertools::Itertools;

use crate::level::Level;
use crate::rules::Metric;
use crate::tray::{DIRECTIONS, Freedom, Sketch};

/// A block, and the directions of its legs with their lengths.
struct Way {
    letter: char,
    legs: Vec<(usize, u32)>,
}

impl Level {
    /// A way that is several moves in this metric is parted into them.
    pub(crate) fn play(&self, mut sketch: Sketch, line: &str) -> Vec<Typed> {
        let mut typed = Vec::new();
        for phrase in line.split([',', ';', '\n']) {
            let words = phrase.split_whitespace().collect_vec();
            let mut rest = &words[..];
            while !rest.is_empty() {
                let Some(way) = self.take_way(&mut rest) else {
                    let reason = "a move is a block and its way, as in `B left 2`, `BL2` or `B-2`".into();
                    typed.push(Typed::Impossible { text: rest.iter().take(3).join(" "), reason });
                    return typed;
                };
                for part in way.moves(self.metric) {
                    let text = part.text();
                    if let Err(reason) = self.slide(&mut sketch, &part) {
                        typed.push(Typed::Impossible { text, reason });
                        return typed;
                    }
                    typed.push(Typed::To { text, state: sketch.written() });
                }
            }
        }
        typed
    }

    fn take_way(&self, words: &mut &[&str]) -> Option<Way> {
        let mut symbols = words[0].chars();
        let letter = symbols.next()?;
        let mut rest = &words[1..];
        let mut legs = Vec::new();
        if let Some(sign) = symbols.next() {
            let lengthwise = if self.freedom(letter) == Freedom::Vertical { 0 } else { 2 };
            let direction = match sign {
                '-' | '−' | '+' if self.freedom(letter) != Freedom::Any => {
                    lengthwise + usize::from(sign == '+')
                }
                _ => DIRECTIONS.iter().position(|(name, ..)| name.starts_with(sign.to_ascii_lowercase()))?,
            };
            legs.push((direction, if symbols.as_str().is_empty() { 1 } else { length(symbols.as_str())? }));
        }
        let direction =
            |word: &&str| DIRECTIONS.iter().position(|(name, ..)| name.eq_ignore_ascii_case(word));
        while let Some(direction) = rest.first().and_then(direction) {
            let stated = rest.get(1).and_then(|word| length(word));
            legs.push((direction, stated.unwrap_or(1)));
            rest = &rest[1 + usize::from(stated.is_some())..];
        }
        if legs.is_empty() {
            return None;
        }
        *words = rest;
        Some(Way { letter, legs })
    }

    fn slide(&self, sketch: &mut Sketch, way: &Way) -> Result<(), String> {
        let letter = way.letter;
        let mut cells = sketch.cells_of(letter)?;
        for direction in way.steps() {
            let (_, down, right) = DIRECTIONS[direction];
            match self.freedom(letter) {
                Freedom::Horizontal if down != 0 => {
                    return Err(format!("{letter} moves only left and right"));
                }
                Freedom::Vertical if right != 0 => return Err(format!("{letter} moves only up and down")),
                _ => {}
            }
            cells = sketch
                .shifted(cells, down, right)
                .ok_or_else(|| format!("{letter} would leave the board"))?;
            if cells & sketch.walls != 0 {
                return Err("a wall is in the way".into());
            }
            if let Some((other, _)) =
                sketch.blocks.iter().find(|block| block.0 != letter && block.1 & cells != 0)
            {
                return Err(format!("{other} is in the way"));
            }
        }
        for block in sketch.blocks.iter_mut().filter(|block| block.0 == letter) {
            block.1 = cells;
        }
        Ok(())
    }
}

/// No tray is longer than a byte can count.
fn length(word: &str) -> Option<u32> {
    word.parse::<u8>().ok().filter(|&length| length > 0).map(u32::from)
}

impl Way {
    fn steps(&self) -> impl Iterator<Item = usize> {
        self.legs.iter().flat_map(|&(direction, length)| std::iter::repeat_n(direction, length as usize))
    }

    fn moves(self, metric: Metric) -> Vec<Self> {
        let of_leg = |leg| Self { letter: self.letter, legs: vec![leg] };
        match metric {
            Metric::Piece => vec![self],
            Metric::Slide => self.legs.iter().copied().map(of_leg).collect(),
            Metric::Step => self.steps().map(|direction| of_leg((direction, 1))).collect(),
        }
    }

    fn text(&self) -> String {
        name_way(self.letter, self.steps())
    }
}

/// Steps in these directions, as in `G down 2 left`.
pub(crate) fn name_way(letter: char, steps: impl Iterator<Item = usize>) -> String {
    let leg = |(count, direction): (usize, usize)| match count {
        1 => DIRECTIONS[direction].0.to_owned(),
        _ => format!("{} {count}", DIRECTIONS[direction].0),
    };
    format!("{letter} {}", steps.dedup_with_count().map(leg).join(" "))
}
