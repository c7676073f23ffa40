//! Finds a Hamiltonian cycle by dynamic programming over a tree decomposition.
//!
//! Vertices are eliminated one at a time. What has gone forms *parts*, and all that the rest needs to know of a
//! part is a table of the ways in which paths can cover it: which vertices of its border they use, and which they
//! join. A vertex goes by joining its edges and the tables of the parts beside it into one. Unlike a sweep, this
//! works on many parts at once, so gadgets within gadgets stay narrow.

mod order;
mod table;

use alcuin_graph::{Rows, Vertex};

use self::table::{History, Joined, Table};
use super::circuit::{Circuit, follow};
use super::frontier::Stop;
use crate::{Budget, Spent};

/// The most steps for one vertex, during which there is no pause.
const FOR_ONE_VERTEX: u64 = 1 << 25;

/// No step of a join takes more bytes than this.
const BYTES_A_STEP: u64 = 16;

/// Keeps the records of a [`History`] within 32 bits.
const MOST_BYTES: u64 = 1 << 29;

/// An elimination, which can pause and go on.
pub(super) struct Elimination<'a> {
    circuit: &'a Circuit<'a>,
    usable: &'a Rows,
    bags: Rows,
    /// How many vertices have gone.
    gone: u32,
    /// For each vertex, the parts on whose border it is the first to go, and the bytes that they all hold.
    waiting: Vec<Vec<Table>>,
    waiting_bytes: usize,
    history: History,
    memory: u64,
}

impl<'a> Elimination<'a> {
    /// An elimination among the `usable` edges of a plain circuit, if they are narrow enough.
    pub(super) fn new(
        circuit: &'a Circuit,
        usable: &'a Rows,
        memory: u64,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Spent> {
        Ok(order::bags(usable, budget)?.map(|bags| Self {
            circuit,
            usable,
            bags,
            gone: 0,
            waiting: usable.iter().map(|_| Vec::new()).collect(),
            waiting_bytes: 0,
            history: History::new(circuit.ends.len()),
            memory: memory.min(MOST_BYTES),
        }))
    }

    /// A cycle, or `None` if there is none.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Stop> {
        while (self.gone as usize) < self.bags.len() {
            budget.spend(0)?;
            let room = self.memory.saturating_sub((self.waiting_bytes + self.history.bytes()) as u64);
            let mut allowance = Budget::steps(FOR_ONE_VERTEX.min(room / BYTES_A_STEP));
            let joined = self.join_next(&mut allowance);
            _ = budget.spend(allowance.used() as usize);
            match joined.map_err(|Spent| Stop::TooWide)? {
                Joined::Closed(record) => {
                    let links = self.circuit.links(self.history.edges(record));
                    return Ok(Some(follow(&links, 0).collect()));
                }
                Joined::Open(table) => match self.bags[self.gone].get(1) {
                    Some(&next) if !table.is_impossible() => {
                        self.waiting_bytes += table.bytes();
                        self.waiting[next as usize].push(table);
                    }
                    _ => break,
                },
            }
            self.gone += 1;
        }
        Ok(None)
    }

    /// Joins all that is left at the next vertex to go.
    fn join_next(&mut self, budget: &mut Budget) -> Result<Joined, Spent> {
        let bag = &self.bags[self.gone];
        let vertex = bag[0];
        let mut parts = std::mem::take(&mut self.waiting[vertex as usize]);
        self.waiting_bytes -= parts.iter().map(Table::bytes).sum::<usize>();
        for &other in bag[1..].iter().filter(|other| self.usable[vertex].binary_search(other).is_ok()) {
            parts.extend(self.circuit.edge(vertex, other).map(|edge| Table::of_edge(edge, [vertex, other])));
        }
        let mut table = Table::empty(bag);
        for part in parts {
            match table.join(&part.moved_to(bag), self.usable, &mut self.history, budget)? {
                Joined::Open(joined) => table = joined,
                closed => return Ok(closed),
            }
        }
        Ok(Joined::Open(table))
    }
}
