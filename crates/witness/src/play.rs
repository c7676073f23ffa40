//! Which states win and which are lost, and the sets that stand between the start and the goals.

use alcuin_graph::{NONE, Rows, Vertex};

use crate::paths::fewest_moves;
use crate::{Checked, Claim, Judge};

/// Every state that play can meet, sorted into those that can still win and those that cannot.
#[derive(Clone, Debug)]
pub struct Fates {
    /// Each is a goal, or has a move to an earlier one.
    pub winning: Vec<Vertex>,
    /// None is a goal, and all their moves stay among them.
    pub lost: Vec<Vertex>,
}

impl Fates {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let ((start, _), arcs, is_goal) = (judge.ends()?, judge.graph.arcs(), judge.graph.goal_flags());
        let met = judge.reach(arcs, &[start], |tail, _| !is_goal[tail as usize]);
        require!(
            judge.members(self.winning.iter().chain(&self.lost))? == met,
            "these are not the states that play can meet"
        );
        let (place, is_lost) = (judge.places(&self.winning)?, judge.members(&self.lost)?);
        for &vertex in &self.winning {
            let wins = is_goal[vertex as usize]
                || arcs[vertex].iter().any(|&head| place[head as usize] < place[vertex as usize]);
            require!(wins, "no way to win from {} is shown", judge.name(vertex));
        }
        for &vertex in &self.lost {
            require!(
                !is_goal[vertex as usize] && arcs[vertex].iter().all(|&head| is_lost[head as usize]),
                "{} is not lost",
                judge.name(vertex)
            );
        }
        let dead_ends = self.lost.iter().filter(|&&vertex| arcs.degree(vertex) == 0).count();
        let counts =
            [self.winning.len(), self.lost.len(), dead_ends, self.lost.len() - dead_ends].map(Claim::Equals);
        let mut facts: Vec<_> =
            ["play.winning", "play.lost", "play.dead_ends", "play.traps"].into_iter().zip(counts).collect();
        if self.lost.is_empty() {
            facts.extend(
                ["play.first_loss.length", "play.first_loss.moves"].map(|key| (key, Claim::Undefined)),
            );
        }
        Ok(facts)
    }
}

/// A shortest way from the start to a state from which no goal can be reached.
#[derive(Clone, Debug)]
pub struct Loss {
    /// Its states in order. None is a goal.
    pub vertices: Vec<Vertex>,
}

impl Loss {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let ((start, goals), graph, is_goal) = (judge.ends()?, judge.graph, judge.graph.goal_flags());
        require!(self.vertices.first() == Some(&start), "the way does not begin at {}", judge.name(start));
        judge.follow_arcs(&self.vertices)?;
        require!(self.vertices.iter().all(|&vertex| !is_goal[vertex as usize]), "the way passes a goal");
        let (can_win, length) = (judge.reach(graph.reversed(), goals, |_, _| true), self.vertices.len() - 1);
        require!(!can_win[self.vertices[length] as usize], "its last state can still win");
        let played: Rows = graph
            .vertices()
            .map(|tail| graph.arcs()[tail].iter().copied().filter(|&head| !is_goal[head as usize]))
            .collect();
        let fewest = fewest_moves(&played, start)
            .into_iter()
            .zip(can_win)
            .filter(|&(_, wins)| !wins)
            .fold(NONE, |least, (moves, _)| least.min(moves));
        require!(fewest as usize == length, "there is a shorter way to lose");
        Ok(vec![
            ("play.first_loss.length", Claim::Equals(length)),
            ("play.first_loss.moves", Claim::Moves(self.vertices.clone())),
        ])
    }
}

/// Minimal sets of vertices without which the start reaches no goal.
#[derive(Clone, Debug)]
pub struct Separators {
    /// The sets.
    pub sets: Rows,
}

impl Separators {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let ((start, goals), graph) = (judge.ends()?, judge.graph);
        for set in self.sets.iter() {
            let removed = judge.members(set)?;
            let [near, far] = [(graph.arcs(), &[start][..]), (graph.reversed(), goals)]
                .map(|(rows, ends)| judge.reach(rows, ends, |_, other| !removed[other as usize]));
            require!(goals.iter().all(|&goal| !near[goal as usize]), "a set leaves a way to a goal");
            for &vertex in set {
                let touches = |rows: &Rows, side: &[bool]| {
                    !side[vertex as usize] && rows[vertex].iter().any(|&other| side[other as usize])
                };
                require!(
                    touches(graph.reversed(), &near) && touches(graph.arcs(), &far),
                    "a set could do without {}",
                    judge.name(vertex)
                );
            }
        }
        Ok(vec![("cuts.separators", Claim::Includes(self.sets.clone()))])
    }
}
