//! A beam search: layer by layer, keeping one of each symmetric family of positions, and only the most compact.
//!
//! If it fails, the beam is widened. Once nothing has to be dropped it is a complete search, in which no position
//! is looked at twice.

use alcuin_family::Budget;
use alcuin_family::solve::{Stop, Trace};
use alcuin_family::words::grouped;
use itertools::Itertools;
use rayon::prelude::*;

use crate::layout::Layout;
use crate::symmetry::Symmetries;

pub(crate) struct Beam {
    /// The cells that each jump changes, and those among them that must hold pegs.
    jumps: Vec<[u128; 2]>,
    symmetries: Symmetries<u128>,
    /// For each cell, its neighbours, and how far it is from where play should end.
    cells: Vec<(u128, u32)>,
    memory: u64,
}

/// How a search ended.
pub(crate) struct Ending {
    /// The jumps to a goal, or else to a position with the fewest pegs that was met.
    pub(crate) moves: Vec<u32>,
    pub(crate) is_goal: bool,
    /// Whether no position was dropped.
    pub(crate) is_complete: bool,
}

impl Beam {
    /// `targets` are the sets of cells on which play should end, if any. Only symmetries that keep them are used.
    pub(crate) fn new(layout: &Layout, targets: &[u128], memory: u64) -> Self {
        let (board, jumps, all) = (&layout.board, layout.jumps(), 0..layout.board.cell_count());
        let set = |cells: &[u32]| cells.iter().fold(0u128, |set, cell| set | 1 << cell);
        let place = |cell: u32| {
            let [row, column] = [0, 1].map(|axis| f64::from(board.coordinates(cell)[axis]));
            if layout.triangular { [0.866 * row, column - row / 2.0] } else { [row, column] }
        };
        let ends =
            all.clone().filter(|cell| targets.iter().any(|target| target >> cell & 1 == 1)).collect_vec();
        let mean = |cells: &[u32], axis: usize| {
            cells.iter().map(|&cell| place(cell)[axis]).sum::<f64>() / cells.len() as f64
        };
        let whole = all.clone().collect_vec();
        let centre = [0, 1].map(|axis| {
            (mean(&whole, axis) + mean(if ends.is_empty() { &whole } else { &ends }, axis)) / 2.0
        });
        let describe = |cell: u32| {
            let near = jumps
                .iter()
                .filter(|jump| jump[0] == cell || jump[2] == cell)
                .fold(0, |near, jump| near | 1 << jump[1]);
            let distance: f64 = (0..2).map(|axis| (place(cell)[axis] - centre[axis]).powi(2)).sum();
            (near, if board.wraps() { 0 } else { (4.0 * distance) as u32 })
        };
        Self {
            cells: all.map(describe).collect(),
            jumps: jumps.iter().map(|jump| [set(jump), set(&jump[..2])]).collect(),
            symmetries: Symmetries::new(layout, targets),
            memory,
        }
    }

    fn successors(&self, pegs: u128) -> impl Iterator<Item = u128> {
        self.jumps
            .iter()
            .filter(move |[changed, needed]| pegs & changed == *needed)
            .map(move |jump| pegs ^ jump[0])
    }

    /// Pegs that are far out or alone are hard to take.
    fn spread(&self, pegs: u128) -> u32 {
        let bits = std::iter::successors(Some(pegs), |&rest| Some(rest & rest.wrapping_sub(1)))
            .take_while(|&rest| rest != 0);
        let own = |(near, distance): (u128, u32)| distance + if pegs & near == 0 { 40 } else { 0 };
        bits.map(|rest| own(self.cells[rest.trailing_zeros() as usize])).sum()
    }

    /// Plays down to `fewest` pegs, or until a goal is met.
    pub(crate) fn search(
        &self,
        start: u128,
        is_goal: &(dyn Fn(u128) -> bool + Sync),
        fewest: u32,
        width: usize,
        trace: &mut Trace,
        budget: &mut Budget,
    ) -> Result<Ending, Stop> {
        let (mut layers, mut is_complete) = (vec![vec![self.symmetries.canonical(start)]], true);
        let end = loop {
            let layer = &layers[layers.len() - 1];
            let goal = layer.iter().copied().find(|&pegs| is_goal(pegs));
            if goal.is_some() || layer[0].count_ones() <= fewest {
                break goal.unwrap_or(layer[0]);
            }
            budget.spend(2 * layer.len() * self.jumps.len())?;
            if 16 * (30 * layer.len() + layers.iter().map(Vec::len).sum::<usize>()) as u64 > self.memory {
                return Err(Stop::Memory);
            }
            let images = |&pegs: &u128| self.successors(pegs).map(|next| self.symmetries.canonical(next));
            let mut next: Vec<_> = layer.par_iter().with_min_len(256).flat_map_iter(images).collect();
            next.par_sort_unstable();
            next.dedup();
            if next.len() > width {
                // Ties go by a hash, so that no corner of the board is always favoured.
                let rank = |&pegs: &u128| {
                    (self.spread(pegs), (pegs as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15), pegs)
                };
                let mut ranked: Vec<_> = next.par_iter().with_min_len(1024).map(rank).collect();
                (next, is_complete) = (
                    ranked
                        .select_nth_unstable(width)
                        .0
                        .iter()
                        .map(|entry| entry.2)
                        .sorted_unstable()
                        .collect(),
                    false,
                );
            }
            if next.is_empty() {
                break layer[0];
            }
            next.shrink_to_fit();
            layers.push(next);
        };
        let kept = if is_complete { "all".into() } else { grouped(width) };
        trace.add(|_| {
            [kept, grouped(layers.iter().map(Vec::len).sum::<usize>()), end.count_ones().to_string()]
        });
        Ok(Ending { moves: self.retrace(start, &layers, end), is_goal: is_goal(end), is_complete })
    }

    /// Goes back through the layers to the start, and then plays the same way on the real board.
    fn retrace(&self, mut pegs: u128, layers: &[Vec<u128>], end: u128) -> Vec<u32> {
        let mut forms = vec![end];
        for layer in layers.iter().rev().skip(1) {
            let later = forms[forms.len() - 1];
            let undone = self.jumps.iter().filter(|[changed, needed]| later & changed == changed ^ needed);
            forms.extend(
                undone
                    .map(|jump| self.symmetries.canonical(later ^ jump[0]))
                    .find(|form| layer.binary_search(form).is_ok()),
            );
        }
        let play = |form: u128| {
            let found =
                (0..).zip(self.successors(pegs)).find(|&(_, next)| self.symmetries.canonical(next) == form);
            let (index, next) = found.expect("a symmetry keeps the jumps");
            pegs = next;
            index
        };
        forms.into_iter().rev().skip(1).map(play).collect()
    }
}
