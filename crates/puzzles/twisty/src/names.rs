//! The names of states: the piece in each slot, with `/` between the orbits.

use alcuin_family::words::counted;
use itertools::Itertools;

use crate::definition::{Definition, Orbit};

/// The name of each colour.
pub(crate) struct Names(Vec<String>);

impl Names {
    pub(crate) fn new(definition: &Definition) -> Self {
        if let Some(net) = &definition.net {
            return Self(net.shown.iter().map(|faces| faces.iter().map(|face| face.0).collect()).collect());
        }
        let mut names = Vec::new();
        for orbit in &definition.orbits {
            let firsts = orbit.colours.clone().filter(|&colour| definition.orientation(colour) == 0);
            let classes = firsts.map(|colour| definition.class(colour)).collect_vec();
            for class in &classes {
                // Pieces of one number differ if not the same orientations matter.
                let is_shared = classes.iter().filter(|other| other.number == class.number).count() > 1;
                let modulus = if is_shared { format!("%{}", class.colours.len()) } else { String::new() };
                names.push(format!("{}{modulus}", class.number));
                names.extend(
                    (1..class.colours.len()).map(|twist| format!("{}+{twist}{modulus}", class.number)),
                );
            }
        }
        Self(names)
    }

    pub(crate) fn of(&self, colour: u16) -> &str {
        &self.0[usize::from(colour)]
    }

    pub(crate) fn write(&self, definition: &Definition, heads: &[u16], out: &mut String) {
        for orbit in &definition.orbits {
            for slot in orbit.slots.clone() {
                if slot > 0 {
                    out.push(if slot == orbit.slots.start { '/' } else { ' ' });
                }
                out.push_str(self.of(heads[slot]));
            }
        }
    }

    /// The colours on the heads.
    pub(crate) fn read(&self, definition: &Definition, text: &str) -> Result<Vec<u16>, String> {
        let rows = text.trim().split(['/', '\n']).collect_vec();
        if rows.len() != definition.orbits.len() {
            let mut solved = String::new();
            self.write(definition, &definition.heads(&definition.solved), &mut solved);
            let orbits = definition.orbits.iter().map(|orbit| &orbit.name).join("/");
            return Err(format!("a state gives the pieces of {orbits}, as in `{solved:.200}`"));
        }
        let read = |(orbit, row): (&Orbit, &str)| self.read_orbit(definition, orbit, row);
        definition.orbits.iter().zip(rows).map(read).flatten_ok().collect()
    }

    fn read_orbit(&self, definition: &Definition, orbit: &Orbit, row: &str) -> Result<Vec<u16>, String> {
        let words = row.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
        let words = words.filter(|word| !word.is_empty()).collect_vec();
        let colour = |word: &&str| {
            let name = word.strip_suffix("+0").unwrap_or(word);
            let found = orbit.colours.clone().find(|&colour| self.of(colour).eq_ignore_ascii_case(name));
            found.ok_or_else(|| format!("`{word}` is no piece of {}", orbit.name))
        };
        let heads: Vec<u16> = words.iter().take(orbit.slots.len()).map(colour).try_collect()?;
        if words.len() != orbit.slots.len() {
            return Err(format!(
                "{} has {}, not {}",
                orbit.name,
                counted(orbit.slots.len(), "piece"),
                words.len()
            ));
        }
        let unturned = |&colour: &u16| definition.class(colour).colours.start;
        let wanted = definition.heads(&definition.solved)[orbit.slots.clone()].iter().counts_by(unturned);
        let found = heads.iter().counts_by(unturned);
        match heads.iter().map(unturned).find(|colour| found[colour] > wanted[colour]) {
            Some(colour) => Err(format!(
                "it has the piece {} of {} {}, and the puzzle has {}",
                self.of(colour),
                orbit.name,
                counted(found[&colour], "time"),
                wanted[&colour]
            )),
            None => Ok(heads),
        }
    }
}
