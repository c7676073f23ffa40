//! Reads a line of LURD, with any run lengths and line breaks. The board tells a push from a step, not the case.

use alcuin_family::Typed;
use alcuin_family::design::{Drawing, Spot};
use itertools::Itertools;

use crate::warehouse::DIRECTIONS;
use crate::xsb;

/// The most steps that run lengths may stand for.
const MOST_STEPS: usize = 1_000_000;

/// Where only pushes count, a move is a push with the walk before it.
pub(crate) fn read(start: &str, line: &str, counts_pushes: bool) -> Result<Vec<Typed>, String> {
    let line: String =
        line.chars().filter(|&symbol| !symbol.is_whitespace() && !",;".contains(symbol)).collect();
    let letters = xsb::expand_up_to(&line, MOST_STEPS, "steps")?;
    let mut board = Drawing::new(start, '/');
    let mut player = board.symbols().find(|&(_, symbol)| "@+".contains(symbol)).ok_or("it has no player")?.0;
    let mut typed = Vec::new();
    let mut text = String::new();
    for letter in letters.chars() {
        let direction = DIRECTIONS.iter().find(|direction| direction.0 == letter.to_ascii_lowercase());
        let &(_, down, right) =
            direction.ok_or_else(|| format!("`{letter}` is none of the letters l, u, r and d"))?;
        let onward = |[column, row]: Spot| {
            [column.wrapping_add_signed(right as i32), row.wrapping_add_signed(down as i32)]
        };
        text.push(letter);
        let is_push = holds_crate(&board, onward(player));
        match stepped(&board, player, onward(player), onward(onward(player))) {
            Ok(after) => board = after,
            Err(reason) => {
                typed.push(Typed::Impossible { text, reason: reason.into() });
                break;
            }
        }
        player = onward(player);
        if is_push || !counts_pushes {
            typed.push(Typed::To { text: std::mem::take(&mut text), state: board.rows().join("/") });
            if typed.len() > Typed::MOST {
                break;
            }
        }
    }
    Ok(typed)
}

fn holds_crate(board: &Drawing, spot: Spot) -> bool {
    matches!(board.at(spot), Some('$' | '*'))
}

fn stepped(board: &Drawing, from: Spot, to: Spot, beyond: Spot) -> Result<Drawing, &'static str> {
    let is_wall = |spot| board.at(spot).is_none_or(|symbol| symbol == '#');
    let drawn = |spot, [on_floor, on_goal]: [char; 2]| {
        (spot, if matches!(board.at(spot), Some('.' | '*' | '+')) { on_goal } else { on_floor })
    };
    let mut edits = vec![drawn(from, ['-', '.']), drawn(to, ['@', '+'])];
    if is_wall(to) {
        return Err("a wall is in the way");
    } else if holds_crate(board, to) {
        if is_wall(beyond) {
            return Err("the crate is against a wall");
        } else if holds_crate(board, beyond) {
            return Err("the crate is against another");
        }
        edits.push(drawn(beyond, ['$', '*']));
    }
    Ok(board.edited(&edits))
}
