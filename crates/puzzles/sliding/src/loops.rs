//! The group of a mechanism: what the sequences of moves that bring the hole back to one cell do to the tiles.
//!
//! Fix a shortest way from that *home* to each cell, and one back. Going out, making any one move and coming back
//! is a *loop*, and those loops generate the group.

use std::collections::{HashMap, VecDeque};

use alcuin_family::solve::UBig;
use alcuin_family::{Budget, Spent};
use alcuin_group::{Chain, Permutation, Words};
use itertools::Itertools;

use crate::mechanism::Mechanism;

/// Moves in order, each by its place in the list for wherever the hole then is.
type Path = Vec<u32>;

pub(crate) struct Loops<'a> {
    mechanism: &'a Mechanism,
    /// For each cell that the hole can reach, the way home.
    back: Vec<Option<Path>>,
    generators: Vec<(Permutation, Path)>,
    /// The cells, farthest from home first, so that the last ones can be solved by short loops alone.
    pub(crate) base: Vec<u16>,
    pub(crate) chain: Chain,
}

impl<'a> Loops<'a> {
    /// `None` if the hole can go where it cannot come back from, since the moves then make no group.
    pub(crate) fn new(
        mechanism: &'a Mechanism,
        home: usize,
        budget: &mut Budget,
    ) -> Option<Result<Self, Spent>> {
        let steps = mechanism.moves.iter().enumerate().flat_map(|(hole, list)| {
            (0..).zip(list).map(move |(index, played)| (hole, index, mechanism.hole_after(hole, played)))
        });
        let (steps, holes) = (steps.collect_vec(), mechanism.moves.len());
        let out = paths(holes, home, &steps);
        let mut back =
            paths(holes, home, &steps.iter().map(|&(from, index, to)| (to, index, from)).collect_vec());
        for (back, out) in back.iter_mut().zip(&out) {
            *back = if out.is_some() { Some(back.take()?.into_iter().rev().collect()) } else { None };
        }
        let cells = mechanism.solved.len();
        let loops = steps.iter().filter_map(|&(from, index, to)| {
            Some([&out[from].as_ref()?[..], &[index], back[to].as_ref()?].concat())
        });
        let in_order = (0..=u8::MAX).take(cells).collect_vec();
        let effect =
            |path: Path| Some((Permutation::of_bytes(&play(mechanism, &in_order, home, &path))?, path));
        let generators =
            loops.sorted_by_key(Vec::len).filter_map(effect).unique_by(|generator| generator.0.clone());
        let generators =
            generators.filter(|generator| generator.0 != Permutation::identity(cells)).collect_vec();
        let distance = |cell: usize| out.get(cell).and_then(Option::as_ref).map_or(usize::MAX, Vec::len);
        let base = (0..cells).sorted_by_key(|&cell| !distance(cell)).map(|cell| cell as u16).collect_vec();
        let chain = Chain::new(
            &base,
            &generators.iter().map(|generator| generator.0.clone()).collect_vec(),
            &mut |steps| budget.spend(steps),
        );
        Some(chain.map(|chain| Self { mechanism, back, generators, base, chain }))
    }

    /// Whether the hole can come home from a cell that it cannot reach, so that more can be solved than reached.
    pub(crate) fn has_way_in(&self) -> bool {
        let mechanism = self.mechanism;
        let leads_in = |hole: usize| {
            mechanism.moves[hole].iter().any(|played| self.back[mechanism.hole_after(hole, played)].is_some())
        };
        self.back.iter().positions(Option::is_none).any(leads_in)
    }

    /// The number of arrangements that can be reached from tiles whose hole is at home.
    pub(crate) fn states(&self, at_home: &[u8], budget: &mut Budget) -> Result<UBig, Spent> {
        let at_home = self.chain.colourings(&widened(at_home), &mut |steps| budget.spend(steps))?;
        Ok(at_home * self.back.iter().flatten().count())
    }

    /// If moves lead between tiles whose hole is at home and others: the way home for the hole of `other`, and a member
    /// of the group that arranges those `at_home` as its tiles then lie.
    pub(crate) fn link(
        &self,
        at_home: &[u8],
        other: &[u8],
        budget: &mut Budget,
    ) -> Result<Option<(&Path, Permutation)>, Spent> {
        let hole = self.mechanism.hole(other);
        let Some(path) = &self.back[hole] else { return Ok(None) };
        let tiles = widened(&play(self.mechanism, other, hole, path));
        let carrier = self.chain.carrier(&widened(at_home), &tiles, &mut |steps| budget.spend(steps))?;
        Ok(carrier.map(|carrier| (path, carrier)))
    }

    /// Moves from a start to a goal whose hole is at home, if there are any. They are far from the fewest.
    pub(crate) fn solve(
        &self,
        start: &[u8],
        goal: &[u8],
        budget: &mut Budget,
    ) -> Result<Option<Path>, Spent> {
        let Some((opening, rest)) = self.link(goal, start, budget)? else {
            return Ok(None);
        };
        let weighed =
            self.generators.iter().map(|(effect, path)| (effect.clone(), path.len() as u64)).collect_vec();
        let letters = Words::new(&self.chain, &weighed, &mut |steps| budget.spend(steps))?
            .undo(&rest)
            .expect("it is a member");
        // Wherever the tiles come back to an earlier arrangement, the moves between are dropped.
        let (mut path, mut trail, mut places) =
            (Vec::new(), vec![start.to_vec()], HashMap::from([(start.to_vec(), 0)]));
        for &index in opening.iter().chain(letters.into_iter().flat_map(|letter| &self.generators[letter].1))
        {
            budget.spend(20 + start.len())?;
            let tiles = &trail[path.len()];
            let next = self.mechanism.moves[self.mechanism.hole(tiles)][index as usize].applied(tiles);
            let place = *places.entry(next.clone()).or_insert(trail.len());
            if place == trail.len() {
                path.push(index);
                trail.push(next);
            }
            path.truncate(place);
            trail.drain(place + 1..).for_each(|dropped| _ = places.remove(&dropped));
        }
        Ok(Some(path))
    }
}

fn widened(tiles: &[u8]) -> Vec<u16> {
    tiles.iter().map(|&tile| tile.into()).collect()
}

fn play(mechanism: &Mechanism, tiles: &[u8], mut hole: usize, path: &[u32]) -> Vec<u8> {
    path.iter().fold(tiles.to_vec(), |tiles, &index| {
        let played = &mechanism.moves[hole][index as usize];
        hole = mechanism.hole_after(hole, played);
        played.applied(&tiles)
    })
}

/// A shortest path from one cell to each other, along steps given as from, move and to.
fn paths(cells: usize, root: usize, steps: &[(usize, u32, usize)]) -> Vec<Option<Path>> {
    let (mut paths, mut pending) = (vec![None; cells], VecDeque::from([(root, Path::new())]));
    while let Some((cell, path)) = pending.pop_front() {
        if paths[cell].is_none() {
            pending.extend(
                steps
                    .iter()
                    .filter(|step| step.0 == cell)
                    .map(|&(_, index, to)| (to, [&path[..], &[index]].concat())),
            );
            paths[cell] = Some(path);
        }
    }
    paths
}
