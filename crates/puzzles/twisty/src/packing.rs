//! A state as words, and what each turn does to them.

use std::sync::Arc;

use crate::definition::Definition;
use crate::mechanism::Mechanism;
use crate::names::Names;

/// How the states of a mechanism lie in words, and move there.
pub(crate) struct Packing {
    pub(crate) mechanism: Arc<Mechanism>,
    pub(crate) names: Names,
    pub(crate) fields: Vec<Field>,
    pub(crate) width: usize,
    pub(crate) solved: Vec<u64>,
    /// For each move, the slots that it changes.
    pub(crate) changes: Vec<Vec<Change>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) word: usize,
    pub(crate) shift: u32,
    pub(crate) mask: u64,
    pub(crate) first_colour: u16,
}

pub(crate) struct Change {
    pub(crate) field: Field,
    /// The point whose colour comes to the slot's head.
    pub(crate) source: usize,
}

impl Field {
    #[inline(always)]
    pub(crate) fn read(self, state: &[u64]) -> u16 {
        self.first_colour + (state[self.word] >> self.shift & self.mask) as u16
    }

    #[inline(always)]
    pub(crate) fn write(self, state: &mut [u64], colour: u16) {
        let rest = state[self.word] & !(self.mask << self.shift);
        state[self.word] = rest | u64::from(colour - self.first_colour) << self.shift;
    }
}

impl Packing {
    pub(crate) fn new(mechanism: Arc<Mechanism>) -> Self {
        let definition = &mechanism.definition;
        let fields = fields(definition);
        let mut changes = Vec::new();
        for played in &mechanism.moves {
            let change = |(slot, &field): (usize, &Field)| {
                let source = usize::from(played.effect[definition.head(slot) as u16]);
                (source != definition.head(slot)).then_some(Change { field, source })
            };
            changes.push(fields.iter().enumerate().filter_map(change).collect());
        }
        let width = fields.last().map_or(1, |field| field.word + 1);
        let names = Names::new(definition);
        let mut packing =
            Self { mechanism: mechanism.clone(), names, fields, width, solved: Vec::new(), changes };
        packing.solved = packing.pack_colours(&definition.solved);
        packing
    }

    pub(crate) fn heads(&self, state: &[u64]) -> Vec<u16> {
        self.fields.iter().map(|field| field.read(state)).collect()
    }

    pub(crate) fn colours(&self, state: &[u64]) -> Vec<u16> {
        self.mechanism.definition.spread(&self.heads(state))
    }

    pub(crate) fn pack_heads(&self, heads: &[u16]) -> Vec<u64> {
        let mut state = vec![0; self.width];
        for (field, &colour) in self.fields.iter().zip(heads) {
            field.write(&mut state, colour);
        }
        state
    }

    pub(crate) fn pack_colours(&self, colours: &[u16]) -> Vec<u64> {
        self.pack_heads(&self.mechanism.definition.heads(colours))
    }

    /// The same as [`Packing::colours`], without allocating or dividing.
    #[inline(always)]
    pub(crate) fn unpack_into(&self, state: &[u64], colours: &mut [u16]) {
        let definition = &self.mechanism.definition;
        for (field, slot) in self.fields.iter().zip(&definition.slots) {
            let mut colour = field.read(state);
            let own = &definition.class(colour).colours;
            for point in &mut colours[slot.points.clone()] {
                *point = colour;
                colour = if colour + 1 == own.end { own.start } else { colour + 1 };
            }
        }
    }

    pub(crate) fn write_state(&self, state: &[u64], out: &mut String) {
        self.names.write(&self.mechanism.definition, &self.heads(state), out);
    }
}

fn fields(definition: &Definition) -> Vec<Field> {
    let mut fields = Vec::new();
    let mut used = 0;
    for slot in &definition.slots {
        let colours = &definition.orbits[slot.orbit].colours;
        let bits = colours.len().next_power_of_two().ilog2().max(1) as usize;
        if used % 64 + bits > 64 {
            used = used.next_multiple_of(64);
        }
        let shift = (used % 64) as u32;
        fields.push(Field { word: used / 64, shift, mask: (1 << bits) - 1, first_colour: colours.start });
        used += bits;
    }
    fields
}
