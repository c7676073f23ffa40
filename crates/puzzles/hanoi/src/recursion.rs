//! Solutions by recursion, as plans whose moves are made only when they are asked for.

use std::sync::Arc;

use alcuin_family::solve::UBig;

/// A part of a plan: the discs from `first` on, `count` of them, go from one peg to another.
#[derive(Clone, Copy)]
pub(crate) struct Tower {
    pub(crate) first: usize,
    pub(crate) count: usize,
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// The other pegs that it may use, as bits.
    pub(crate) spare: u64,
}

/// For each number of pegs and discs, Frame and Stewart's choice: how many discs to park first.
pub(crate) struct Splits {
    parked: Vec<Vec<usize>>,
    /// The moves for each number of discs, with all the pegs.
    pub(crate) lengths: Vec<UBig>,
}

impl Splits {
    pub(crate) fn new(discs: usize, pegs: u8) -> Arc<Self> {
        let mut lengths: Vec<_> = (0..=discs).map(|count| (UBig::ONE << count) - 1u8).collect();
        let mut parked = vec![(0..=discs).map(|count| count.saturating_sub(1)).collect::<Vec<_>>()];
        for _ in 3..pegs {
            let (fewer, mut row) = (std::mem::replace(&mut lengths, vec![UBig::ZERO]), vec![0]);
            for count in 1..=discs {
                // The lengths are convex, so one more disc is either parked too or not.
                let choices = [row[count - 1], (row[count - 1] + 1).min(count - 1)];
                let [one, other] =
                    choices.map(|parked| (&lengths[parked] * 2u8 + &fewer[count - parked], parked));
                let (length, best) = one.min(other);
                lengths.push(length);
                row.push(best);
            }
            parked.push(row);
        }
        Arc::new(Self { parked, lengths })
    }

    /// Each move of a plan, as its disc and the peg to which that goes.
    pub(crate) fn moves(self: Arc<Self>, mut plan: Vec<Tower>) -> impl Iterator<Item = (usize, u8)> {
        plan.reverse();
        std::iter::from_fn(move || {
            loop {
                let tower @ Tower { first, count, from, to, spare } = plan.pop()?;
                match count {
                    0 => continue,
                    1 => return Some((first, to)),
                    _ => {}
                }
                let (parked, via) =
                    (self.parked[spare.count_ones() as usize - 1][count], spare.trailing_zeros() as u8);
                let rest = spare ^ 1 << via;
                plan.extend([
                    Tower { count: parked, from: via, spare: rest | 1 << from, ..tower },
                    Tower { first: first + parked, count: count - parked, spare: rest, ..tower },
                    Tower { count: parked, to: via, spare: rest | 1 << to, ..tower },
                ]);
            }
        })
    }
}

/// On three pegs, the ways between two positions that can be shortest: the largest disc that must move does so
/// once, or twice.
pub(crate) fn on_three_pegs(start: &[u8], goal: &[u8]) -> Vec<Vec<Tower>> {
    let Some(disc) = (0..start.len()).rfind(|&disc| start[disc] != goal[disc]) else {
        return vec![Vec::new()];
    };
    let (from, to) = (start[disc], goal[disc]);
    let third = 3 - from - to;
    let scatter = |peg| {
        gather(&goal[..disc], peg).into_iter().rev().map(|tower| Tower {
            from: tower.to,
            to: tower.from,
            ..tower
        })
    };
    let once =
        gather(&start[..disc], third).into_iter().chain([tower(disc, 1, from, to)]).chain(scatter(third));
    let detour = [tower(disc, 1, from, third), tower(0, disc, to, from), tower(disc, 1, third, to)];
    vec![once.collect(), gather(&start[..disc], to).into_iter().chain(detour).chain(scatter(from)).collect()]
}

fn tower(first: usize, count: usize, from: u8, to: u8) -> Tower {
    Tower { first, count, from, to, spare: 1 << (3 - from - to) }
}

/// Brings discs from wherever they are onto one peg.
fn gather(position: &[u8], mut peg: u8) -> Vec<Tower> {
    let mut plan = Vec::new();
    for (disc, &own) in position.iter().enumerate().rev() {
        if own != peg {
            let third = 3 - own - peg;
            plan.extend([tower(0, disc, third, peg), tower(disc, 1, own, peg)]);
            peg = third;
        }
    }
    plan.reverse();
    plan
}
