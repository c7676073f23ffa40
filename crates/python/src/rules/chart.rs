//! What the functions have said so far, with no Python object in it.

use std::ops::Range;

use alcuin_graph::{NONE, NameTable};
use alcuin_puzzle::Successors;

/// The decimal places of a move's cost, as for a program's rules.
pub const PLACES: u32 = 9;

/// The cost of a move that states none.
pub const ONE: u64 = 10u64.pow(PLACES);

/// The most states that are expanded before an engine has asked for them.
const MOST_AHEAD: usize = 4096;

#[derive(Default)]
pub struct Chart {
    rows: Vec<Option<Row>>,
    heads: Vec<u32>,
    labels: Vec<u32>,
    /// Empty until a move has a cost.
    costs: Vec<u64>,
    label_table: NameTable,
    names: NameTable,
    state_of_name: Vec<u32>,
    name_of_state: Vec<u32>,
    /// How many states have rows, and how many of those an engine has read.
    written: usize,
    read: usize,
}

/// The moves from a state.
#[derive(Clone, Copy)]
struct Row {
    first: usize,
    count: u32,
    is_goal: bool,
    is_read: bool,
}

impl Row {
    fn moves(self) -> Range<usize> {
        self.first..self.first + self.count as usize
    }
}

impl Chart {
    fn row(&self, state: u32) -> Option<Row> {
        *self.rows.get(state as usize)?
    }

    pub fn has(&self, state: u32) -> bool {
        self.row(state).is_some()
    }

    pub fn missing(&self, states: impl Iterator<Item = u32>) -> Vec<u32> {
        states.filter(|&state| !self.has(state)).collect()
    }

    /// The number of a move's name.
    pub fn label(&mut self, name: &str) -> u32 {
        self.label_table.intern(name)
    }

    pub fn add_move(&mut self, label: u32, head: u32, cost: Option<u64>) {
        if cost.is_some() || !self.costs.is_empty() {
            self.costs.resize(self.heads.len(), ONE);
            self.costs.push(cost.unwrap_or(ONE));
        }
        self.heads.push(head);
        self.labels.push(label);
    }

    /// Makes the last so many moves those of a state.
    pub fn add_row(&mut self, state: u32, count: usize, is_goal: bool) {
        if self.rows.len() <= state as usize {
            self.rows.resize(state as usize + 1, None);
        }
        let first = self.heads.len() - count;
        self.rows[state as usize] = Some(Row { first, count: count as u32, is_goal, is_read: false });
        self.written += 1;
    }

    pub fn has_costs(&self) -> bool {
        !self.costs.is_empty()
    }

    /// How many more states are worth expanding unasked. An errand costs more than most states do, but the work that
    /// may be wasted stays a small share of that which was wanted.
    pub fn room_ahead(&self) -> usize {
        (self.read / 8).min(MOST_AHEAD).saturating_sub(self.written - self.read)
    }

    /// Appends the moves from a state that has a row.
    pub fn hand_over(&mut self, state: u32, out: &mut Successors) {
        let row = self.rows[state as usize].as_mut().expect("it has been expanded");
        self.read += usize::from(!row.is_read);
        row.is_read = true;
        out.goals.extend(row.is_goal.then_some(out.counts.len() as u32));
        out.counts.push(row.count);
        for &head in &self.heads[row.moves()] {
            out.states.push(&[head.into()]);
        }
        if !self.costs.is_empty() {
            out.costs.extend_from_slice(&self.costs[row.moves()]);
        }
    }

    pub fn move_names(&self, state: u32) -> Vec<String> {
        let moves = self.row(state).map_or(0..0, Row::moves);
        self.labels[moves].iter().map(|&label| self.label_table.name(label).into()).collect()
    }

    pub fn name(&self, state: u32) -> Option<&str> {
        self.name_of_state
            .get(state as usize)
            .filter(|&&name| name != NONE)
            .map(|&name| self.names.name(name))
    }

    pub fn named(&self, name: &str) -> Option<u32> {
        self.names.get(name).map(|name| self.state_of_name[name as usize])
    }

    /// Gives a state this name, with a suffix if another has it.
    pub fn add_name(&mut self, state: u32, name: &str) {
        if self.name_of_state.len() <= state as usize {
            self.name_of_state.resize(state as usize + 1, NONE);
        }
        self.name_of_state[state as usize] = self.names.add_distinct(name);
        self.state_of_name.push(state);
    }
}
