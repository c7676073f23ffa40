//! The KPuzzle JSON of cubing.js.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::soundness::require_word;
use crate::definition::{Draft, DraftOrbit, Shift};

pub(super) fn read(text: &str) -> Result<Draft, String> {
    let root: Value =
        serde_json::from_str(text).map_err(|error| format!("this is not valid JSON: {error}"))?;
    let mut draft = Draft { name: root["name"].as_str().unwrap_or("").into(), ..Draft::default() };
    let orbits = root["orbits"].as_array().filter(|orbits| !orbits.is_empty());
    for orbit in orbits
        .ok_or("`orbits` must be a list, with `orbitName`, `numPieces` and `numOrientations` in each")?
    {
        let name = orbit["orbitName"].as_str().ok_or("an orbit has no `orbitName`")?;
        let count = |key: &str| {
            whole(&orbit[key]).ok_or_else(|| format!("`{key}` of {name:.100} must be a whole number"))
        };
        draft.add_orbit(name, count("numPieces")?, count("numOrientations")?)?;
    }

    let pattern = object(&root["defaultPattern"], "`defaultPattern`")?;
    for orbit in &mut draft.orbits {
        let pieces = pattern
            .get(&orbit.name)
            .ok_or_else(|| format!("`defaultPattern` has nothing for the orbit {}", orbit.name))?;
        read_pieces(orbit, pieces)
            .map_err(|reason| format!("{} in `defaultPattern`: {reason}", orbit.name))?;
    }

    for (name, effect) in object(&root["moves"], "`moves`")? {
        let mut shifts = draft.begin_turn(name)?;
        let effect = object(effect, &format!("the move `{name}`"))?;
        // People make a smaller puzzle by striking an orbit from the list alone. But where a move also lacks one of
        // the list, a name is more likely misspelt.
        let is_whole = draft.orbits.iter().all(|orbit| effect.contains_key(&orbit.name));
        for orbit_name in effect.keys().filter(|_| !is_whole) {
            draft.orbit_named(orbit_name).map_err(|reason| format!("in the move `{name}`: {reason}"))?;
        }
        for (orbit, shift) in draft.orbits.iter().zip(&mut shifts) {
            if let Some(data) = effect.get(&orbit.name) {
                *shift = read_shift(orbit, data)
                    .map_err(|reason| format!("{} in the move `{name}`: {reason}", orbit.name))?;
            }
        }
        draft.turns.push((name.clone(), shifts));
        draft.usual.push(name.clone());
    }

    if !root["derivedMoves"].is_null() {
        for (name, sequence) in object(&root["derivedMoves"], "`derivedMoves`")? {
            require_word(name)?;
            let sequence =
                sequence.as_str().ok_or_else(|| format!("the derived move `{name}` must be a string"))?;
            draft.derived.push((name.clone(), sequence.into()));
        }
    }
    Ok(draft)
}

fn read_pieces(orbit: &mut DraftOrbit, data: &Value) -> Result<(), String> {
    let numbers = list(orbit, data, "pieces")?.ok_or("`pieces` is missing")?;
    let orientations = orientations(orbit, data, "orientation")?;
    let moduli = list(orbit, data, "orientationMod")?;
    for (slot, piece) in orbit.pieces.iter_mut().enumerate() {
        piece.number = numbers[slot];
        piece.orientation = orientations[slot];
        // Zero stands for all of the orbit's orientations.
        if let Some(modulus @ 1..) = moduli.as_ref().map(|moduli| moduli[slot]) {
            if !orbit.orientations.is_multiple_of(modulus) {
                return Err(format!("`orientationMod`: {modulus} does not divide {}", orbit.orientations));
            }
            piece.modulus = modulus;
        }
    }
    Ok(())
}

fn read_shift(orbit: &DraftOrbit, data: &Value) -> Result<Shift, String> {
    if !data["orientation"].is_null() && data["orientationDelta"].is_null() {
        return Err("a move has `orientationDelta`, not `orientation`".into());
    }
    let numbers = list(orbit, data, "permutation")?.ok_or("`permutation` is missing")?;
    Ok(Shift {
        sources: orbit.sources(&numbers, 0).map_err(|reason| format!("`permutation`: {reason}"))?,
        twists: orientations(orbit, data, "orientationDelta")?,
    })
}

/// Zero for each piece, if the key is missing.
fn orientations(orbit: &DraftOrbit, data: &Value, key: &str) -> Result<Vec<usize>, String> {
    let numbers = list(orbit, data, key)?.unwrap_or_else(|| vec![0; orbit.pieces.len()]);
    let checked = numbers.into_iter().map(|number| orbit.require_orientation(number));
    checked.try_collect().map_err(|reason| format!("`{key}`: {reason}"))
}

/// A number for each piece, unless the key is missing.
fn list(orbit: &DraftOrbit, data: &Value, key: &str) -> Result<Option<Vec<usize>>, String> {
    if data[key].is_null() {
        return Ok(None);
    }
    let numbers: Option<Vec<_>> = data[key].as_array().and_then(|items| items.iter().map(whole).collect());
    let numbers = numbers.ok_or_else(|| format!("`{key}` must be a list of whole numbers from 0"))?;
    orbit.require_length(numbers.len()).map_err(|reason| format!("`{key}`: {reason}"))?;
    Ok(Some(numbers))
}

fn whole(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn object<'a>(value: &'a Value, what: &str) -> Result<&'a Map<String, Value>, String> {
    let fault = if value.is_null() { "is missing" } else { "must be an object" };
    value.as_object().ok_or_else(|| format!("{what} {fault}"))
}
