//! Set cover: choose the fewest *guards* so that every *post* is watched by one.

use alcuin_graph::{NONE, Rows, Vertex};
use itertools::Itertools;

use crate::buckets::Buckets;
use crate::{Budget, Spent};

pub(super) struct Cover {
    posts_of: Rows,
    guards_of: Rows,
    /// The vertex of the graph that each guard stands for.
    names: Vec<Vertex>,
    /// For each post, how many chosen guards watch it; for each guard, how many unwatched posts it has.
    watchers: Vec<u32>,
    gain: Vec<u32>,
    is_barred: Vec<bool>,
}

impl Cover {
    pub(super) fn new(posts_of: Rows, posts: usize, names: Vec<Vertex>) -> Self {
        let guards_of = Rows::grouped(posts, || posts_of.pairs().map(|(guard, post)| (post, guard)));
        let gain = posts_of.iter().map(|posts| posts.len() as u32).collect();
        Self {
            watchers: vec![0; posts],
            gain,
            is_barred: vec![false; names.len()],
            posts_of,
            guards_of,
            names,
        }
    }

    fn unwatched(&self) -> impl Iterator<Item = u32> {
        self.guards_of.vertices().filter(|&post| self.watchers[post as usize] == 0)
    }

    fn open_posts(&self, guard: u32) -> impl Iterator<Item = u32> {
        self.posts_of[guard].iter().copied().filter(|&post| self.watchers[post as usize] == 0)
    }

    fn free_guards(&self, post: u32) -> impl Iterator<Item = u32> {
        self.guards_of[post].iter().copied().filter(|&guard| !self.is_barred[guard as usize])
    }

    /// Chooses a guard, or takes that back.
    fn set(&mut self, guard: u32, is_chosen: bool) {
        let change = if is_chosen { 1 } else { -1 };
        for &post in &self.posts_of[guard] {
            let watchers = &mut self.watchers[post as usize];
            *watchers = watchers.wrapping_add_signed(change);
            if *watchers == u32::from(is_chosen) {
                self.guards_of[post].iter().for_each(|&other| {
                    self.gain[other as usize] = self.gain[other as usize].wrapping_add_signed(-change)
                });
            }
        }
    }

    /// Bars each guard whose open posts another watches too, and chooses each that is a post's last. That
    /// solves a tree outright. Returns those chosen.
    pub(super) fn reduce(&mut self, budget: &mut Budget) -> Vec<Vertex> {
        let (mut chosen, mut pending) = (Vec::new(), self.posts_of.vertices().collect_vec());
        while let Some(guard) = pending.pop() {
            if self.is_barred[guard as usize] || !(1..=32).contains(&self.gain[guard as usize]) {
                continue;
            }
            let posts =
                self.open_posts(guard).sorted_by_key(|&post| self.guards_of.degree(post)).collect_vec();
            if budget
                .spend(self.posts_of.degree(guard) + 4 * posts.len() + self.guards_of.degree(posts[0]))
                .is_err()
            {
                break;
            }
            let watches_all = |other: u32| {
                other != guard
                    && posts[1..].iter().all(|&post| self.guards_of[post].binary_search(&other).is_ok())
            };
            let is_outdone = self.free_guards(posts[0]).any(watches_all);
            self.is_barred[guard as usize] = is_outdone;
            for post in posts {
                let last =
                    self.free_guards(post).exactly_one().ok().filter(|_| self.watchers[post as usize] == 0);
                if let Some(last) = last {
                    pending.extend(self.open_posts(last).flat_map(|post| self.free_guards(post)));
                    self.set(last, true);
                    chosen.push(self.names[last as usize]);
                }
            }
        }
        chosen
    }

    /// The problems into which the unwatched posts and the free guards fall.
    pub(super) fn parts(&self) -> Vec<Self> {
        let (mut place, mut is_taken) = (vec![NONE; self.watchers.len()], self.is_barred.clone());
        let mut parts = Vec::new();
        for first in self.unwatched() {
            if place[first as usize] != NONE {
                continue;
            }
            let (mut posts, mut names, mut posts_of, mut next) =
                (vec![first], Vec::new(), Rows::default(), 0);
            place[first as usize] = 0;
            while let Some(&post) = posts.get(next) {
                next += 1;
                for &guard in self.guards_of[post]
                    .iter()
                    .filter(|&&guard| !std::mem::replace(&mut is_taken[guard as usize], true))
                {
                    for post in self.open_posts(guard) {
                        if place[post as usize] == NONE {
                            place[post as usize] = posts.len() as u32;
                            posts.push(post);
                        }
                        posts_of.push_item(place[post as usize]);
                    }
                    posts_of.end_row();
                    names.push(self.names[guard as usize]);
                }
            }
            parts.push(Self::new(posts_of, posts.len(), names));
        }
        parts
    }

    /// Chooses the guard with the most open posts, again and again.
    pub(super) fn greedily(&self) -> Vec<Vertex> {
        let (mut is_watched, mut chosen) = (vec![false; self.watchers.len()], Vec::new());
        let (mut pending, most) = (Buckets::default(), self.gain.iter().copied().max().unwrap_or(0) as usize);
        self.posts_of
            .vertices()
            .rev()
            .for_each(|guard| pending.push(most - self.gain[guard as usize] as usize, guard));
        while let Some((key, guard)) = pending.pop() {
            let posts = &self.posts_of[guard];
            match posts.iter().filter(|&&post| !is_watched[post as usize]).count() {
                0 => {}
                fallen if fallen < most - key => pending.push(most - fallen, guard),
                _ => {
                    posts.iter().for_each(|&post| is_watched[post as usize] = true);
                    chosen.push(self.names[guard as usize]);
                }
            }
        }
        chosen
    }

    /// Posts no two of which share a guard.
    pub(super) fn packing(&self) -> Vec<u32> {
        let mut is_used = vec![false; self.names.len()];
        let mut is_alone = |&post: &u32| {
            let is_alone = self.guards_of[post].iter().all(|&guard| !is_used[guard as usize]);
            self.guards_of[post].iter().for_each(|&guard| is_used[guard as usize] |= is_alone);
            is_alone
        };
        self.unwatched().sorted_by_key(|&post| self.guards_of.degree(post)).filter(&mut is_alone).collect()
    }

    /// At least how many more guards are needed.
    pub(super) fn lower_bound(&self) -> usize {
        self.assess().0
    }

    /// A guard with `k` open posts costs `1/k` a post, so each post costs at least the share of its best guard.
    /// Returns the sum, and the post with the fewest free guards.
    fn assess(&self) -> (usize, Option<u32>) {
        let (mut sum, mut scarcest) = (0.0, (u32::MAX, None));
        for post in self.unwatched() {
            let (count, best) = self
                .free_guards(post)
                .fold((0, 0), |(count, best), guard| (count + 1, self.gain[guard as usize].max(best)));
            sum += 1.0 / f64::from(best);
            scarcest = scarcest.min((count, Some(post)));
        }
        // The margin is far above any rounding, so the bound is never too high.
        ((sum * (1.0 - 1e-7)).ceil() as usize, scarcest.1)
    }

    /// Visits covers of at most `most` guards. `visit` returns the largest size that is still of interest; if
    /// that is the least there is, every cover of that size is visited once.
    pub(super) fn search(
        &mut self,
        mut most: usize,
        budget: &mut Budget,
        mut visit: impl FnMut(Vec<Vertex>) -> usize,
    ) -> Result<(), Spent> {
        // For each level, the guards of its post and how many have been tried. Those tried stay barred below it.
        let mut levels: Vec<(Vec<u32>, usize)> = Vec::new();
        loop {
            budget.spend(20 + self.watchers.len() + self.guards_of.items().len() / 3)?;
            match self.assess() {
                (needed, _) if levels.len().saturating_add(needed) > most => {}
                (_, None) => {
                    most = visit(
                        levels.iter().map(|(guards, tried)| self.names[guards[tried - 1] as usize]).collect(),
                    )
                }
                (_, Some(post)) => levels.push((
                    self.free_guards(post).sorted_by_key(|&guard| !self.gain[guard as usize]).collect(),
                    0,
                )),
            }
            loop {
                let is_too_deep = levels.len() > most;
                let Some((guards, tried)) = levels.last_mut() else { return Ok(()) };
                if let Some(previous) = tried.checked_sub(1) {
                    self.set(guards[previous], false);
                }
                if let Some(&guard) = guards.get(*tried).filter(|_| !is_too_deep) {
                    *tried += 1;
                    self.is_barred[guard as usize] = true;
                    self.set(guard, true);
                    break;
                }
                guards.iter().for_each(|&guard| self.is_barred[guard as usize] = false);
                levels.pop();
            }
        }
    }
}
