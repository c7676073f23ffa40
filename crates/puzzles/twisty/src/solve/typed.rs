//! A player's sequence as the moves of a mechanism: `R2'` is `R2`, or in quarter turns `R R`.

use alcuin_family::Typed;
use alcuin_family::words::grouped;
use itertools::Itertools;

use crate::mechanism::Mechanism;
use crate::sequence::Repeated;

/// `None` if some move is itself a sequence, so that a line has to name the moves as they are.
pub(super) fn read(mechanism: &Mechanism, line: &str) -> Option<Result<Vec<Typed>, String>> {
    let are_single_turns = mechanism.moves.iter().all(|played| !played.name.starts_with('('));
    are_single_turns.then(|| {
        let too_many = || format!("they come to more than {}", grouped(Typed::MOST));
        let list = mechanism.definition.turns.read(line)?.list.ok_or_else(too_many)?;
        let mut typed = Vec::new();
        for turn in list {
            let Some(moves) = moves_of(mechanism, turn) else {
                let generators = mechanism.moves.iter().filter(|played| played.power == 1);
                let reason =
                    format!("the generators are {}", generators.map(|played| &played.name).join(", "));
                typed.push(Typed::Impossible { text: mechanism.definition.turns.write(turn), reason });
                break;
            };
            typed.extend(
                moves.iter().map(|&place| Typed::Named(mechanism.moves[place as usize].name.clone())),
            );
            if typed.len() > Typed::MOST {
                return Err(too_many());
            }
        }
        Ok(typed)
    })
}

/// The places of the moves that make a turn. One that changes nothing takes none.
fn moves_of(mechanism: &Mechanism, turn: Repeated) -> Option<Vec<u32>> {
    let turns = &mechanism.definition.turns;
    let effect = turns.effect(turn);
    if let Some(place) = mechanism.moves.iter().position(|played| played.effect == effect) {
        return Some(vec![place as u32]);
    } else if effect.order() == Some(1) {
        return Some(Vec::new());
    }
    let once = mechanism.moves.iter().find(|played| played.effect == turns.effects[turn.turn])?;
    Some(mechanism.spell_power(once.generator, once.power * turn.amount))
}
