//! One step of the sweep: a vertex chooses its remaining edges and leaves the frontier.

use alcuin_graph::Vertex;
use itertools::Itertools;

use crate::tours::circuit::Circuit;

/// The most vertices in the frontier.
pub(crate) const WIDEST: usize = 25;

/// Five bits for each slot of the frontier: zero if its vertex has no edge yet, [`FULL`] if it has both, and else
/// one more than the slot at the far end of its piece.
pub(super) type Mates = u128;
const FULL: u32 = 31;

/// The lowest bit of every slot.
const LOWEST: Mates = ((1 << (5 * WIDEST)) - 1) / 31;

const NO_SLOT: u32 = u32::MAX;

pub(super) struct Step {
    slot: u32,
    /// The edges to later vertices, with the slots of those.
    ways: Vec<(u32, u32)>,
    may_skip: bool,
    /// If a cycle may close here, the slots that must then be full.
    closing: Option<Mates>,
    needs: Vec<Need>,
    /// The slots whose number of edges this step leaves alone.
    untouched: Mates,
}

/// A vertex that may run out of neighbours: its slot if it has one, those of its neighbours, and how many of them
/// have none.
struct Need {
    own: Mates,
    around: Mates,
    beyond: usize,
}

/// What becomes of a state.
pub(super) enum Sequel {
    Open(Mates),
    Closed,
}

fn bit(slot: u32) -> Mates {
    if slot == NO_SLOT { 0 } else { 1 << (5 * slot) }
}

#[inline]
fn get(mates: Mates, slot: u32) -> u32 {
    (mates >> (5 * slot)) as u32 & 31
}

#[inline]
fn set(mates: Mates, slot: u32, value: u32) -> Mates {
    mates & !(31 << (5 * slot)) | Mates::from(value) << (5 * slot)
}

/// The slots with at least one edge, and those with two.
#[inline]
fn degrees(mates: Mates) -> (Mates, Mates) {
    let (any, all) = (mates | mates >> 1, mates & mates >> 1);
    ((any | any >> 2 | mates >> 4) & LOWEST, all & all >> 2 & mates >> 4 & LOWEST)
}

/// The steps for an order that is narrow enough. With `may_skip`, a cycle needs only the apex.
pub(super) fn plan(circuit: &Circuit, order: &[Vertex], may_skip: bool) -> Vec<Step> {
    let is_needed = |vertex: Vertex| !may_skip || vertex >= circuit.ring.order;
    let mut needed_unmet = circuit.neighbours.vertices().filter(|&vertex| is_needed(vertex)).count();
    let (mut slot_of, mut is_done) = (vec![NO_SLOT; circuit.len()], vec![false; circuit.len()]);
    let (mut free, mut needed_slots) = ((0..WIDEST as u32).rev().collect_vec(), 0);
    let step = |&vertex: &Vertex| {
        is_done[vertex as usize] = true;
        let later = |vertex| circuit.around(vertex).filter(|&(_, other)| !is_done[other as usize]);
        for met in later(vertex).map(|(_, other)| other).chain([vertex]) {
            if slot_of[met as usize] == NO_SLOT {
                slot_of[met as usize] = free.pop().expect("the order is narrow enough");
                needed_slots |= bit(slot_of[met as usize]) * Mates::from(is_needed(met));
                needed_unmet -= usize::from(is_needed(met));
            }
        }
        let slot = slot_of[vertex as usize];
        free.push(slot);
        needed_slots &= !bit(slot);
        let ways = later(vertex).map(|(edge, other)| (edge, slot_of[other as usize])).collect_vec();
        let is_small = |&other: &Vertex| circuit.neighbours.degree(other) <= 2 * WIDEST;
        let near = later(vertex).map(|way| way.1).filter(is_small);
        let near = near.flat_map(|other| later(other).map(|way| way.1).chain([other])).filter(is_small);
        let need = |other: Vertex| {
            let slots = || later(other).map(|way| slot_of[way.1 as usize]);
            let beyond = slots().filter(|&slot| slot == NO_SLOT).count();
            (beyond < 2 && !may_skip).then(|| Need {
                own: bit(slot_of[other as usize]),
                around: slots().map(bit).sum(),
                beyond,
            })
        };
        Step {
            slot,
            untouched: ways.iter().fold(!bit(slot), |rest, way| rest & !bit(way.1)),
            ways,
            may_skip: !is_needed(vertex),
            closing: (needed_unmet == 0).then_some(needed_slots),
            needs: near.sorted_unstable().dedup().filter_map(need).collect(),
        }
    };
    order.iter().map(step).collect()
}

impl Step {
    /// Something that two states share if they have a sequel in common.
    #[inline]
    pub(super) fn kinship(&self, mates: Mates) -> Mates {
        let (some, full) = degrees(mates);
        some & self.untouched | (full & self.untouched) << 1
    }

    /// Hands over each sequel of a state, with the edges that lead to it.
    #[inline]
    pub(super) fn expand(&self, mates: Mates, mut visit: impl FnMut(Sequel, &[u32])) {
        let (own, rest) = (get(mates, self.slot), set(mates, self.slot, 0));
        let is_open = |way: &&(u32, u32)| get(rest, way.1) != FULL;
        // The slot at the far end of the piece that a slot ends, which is itself if it has no edge.
        let far = |slot: u32| get(rest, slot).checked_sub(1).unwrap_or(slot);
        let mut join = |filled: Mates, ends: Option<[u32; 2]>, edges: &[u32]| match ends {
            Some([a, b]) => self.offer(set(set(filled, a, b + 1), b, a + 1), edges, &mut visit),
            None if self.may_close(filled) => visit(Sequel::Closed, edges),
            None => {}
        };
        match own {
            FULL => {}
            0 => {
                for (index, &(edge, a)) in self.ways.iter().enumerate().filter(|way| is_open(&way.1)) {
                    for &(other, b) in self.ways[index + 1..].iter().filter(is_open) {
                        let filled = set(set(rest, a, FULL), b, FULL);
                        join(filled, (far(a) != b).then(|| [far(a), far(b)]), &[edge, other]);
                    }
                }
            }
            _ => {
                for &(edge, slot) in self.ways.iter().filter(is_open) {
                    join(set(rest, slot, FULL), (slot != own - 1).then(|| [own - 1, far(slot)]), &[edge]);
                }
            }
        }
        if own == FULL || (own == 0 && self.may_skip) {
            self.offer(rest, &[], &mut visit);
        }
    }

    fn may_close(&self, mates: Mates) -> bool {
        let (some, full) = degrees(mates);
        self.closing.is_some_and(|needed| some == full && full & needed == needed)
    }

    #[inline]
    fn offer(&self, mates: Mates, edges: &[u32], visit: &mut impl FnMut(Sequel, &[u32])) {
        let (some, full) = degrees(mates);
        let is_met = |need: &Need| {
            let open = need.around & !full;
            let has = usize::from(some & need.own != 0) + usize::from(full & need.own != 0);
            has + need.beyond + usize::from(open != 0) + usize::from(open & open.wrapping_sub(1) != 0) >= 2
        };
        if self.needs.iter().all(is_met) {
            visit(Sequel::Open(mates), edges);
        }
    }
}
