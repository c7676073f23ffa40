//! The random walk, in exact fractions.

use alcuin_graph::{NONE, Vertex};
use dashu_ratio::RBig;

use crate::{Checked, Claim, Fault, Judge};

/// For each state in which a walk is undecided, three expectations. With `T` its moves if it wins and else zero,
/// they are the chance of winning, `E[T]` and `E[T(T + 1) / 2]`.
///
/// Each must be the average over the state's moves, plus the one before it. Among states that can all reach a
/// goal those equations have only one solution.
#[derive(Clone, Debug)]
pub struct WalkValues {
    /// The states.
    pub vertices: Vec<Vertex>,
    /// The chance of winning from each.
    pub chances: Vec<String>,
    /// `E[T]` from each.
    pub firsts: Vec<String>,
    /// `E[T(T + 1) / 2]` from each.
    pub seconds: Vec<String>,
}

fn fraction(text: &str) -> Result<RBig, Fault> {
    let has_denominator = text
        .split_once('/')
        .is_none_or(|(_, below)| below.bytes().any(|digit| (b'1'..=b'9').contains(&digit)));
    has_denominator
        .then(|| text.parse().ok())
        .flatten()
        .ok_or_else(|| Fault(format!("`{text}` is not a fraction")))
}

impl WalkValues {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let ((start, goals), arcs, is_goal) = (judge.ends()?, judge.graph.arcs(), judge.graph.goal_flags());
        let (can_win, place) =
            (judge.reach(judge.graph.reversed(), goals, |_, _| true), judge.places(&self.vertices)?);
        for &vertex in
            self.vertices.iter().flat_map(|&vertex| &arcs[vertex]).chain(&self.vertices).chain([&start])
        {
            let is_undecided = can_win[vertex as usize] && !is_goal[vertex as usize];
            require!(
                is_undecided == (place[vertex as usize] != NONE),
                "{} is wrongly listed or left out",
                judge.name(vertex)
            );
        }
        let mut before = vec![RBig::ZERO; self.vertices.len()];
        let (mut at_start, zero) = (Vec::new(), RBig::ZERO);
        for (texts, at_goal) in
            [(&self.chances, RBig::ONE), (&self.firsts, RBig::ZERO), (&self.seconds, RBig::ZERO)]
        {
            let values: Vec<_> = texts.iter().map(|text| fraction(text)).collect::<Result<_, _>>()?;
            require!(values.len() == before.len(), "states and values differ in number");
            let of = |vertex: Vertex| {
                values.get(place[vertex as usize] as usize).unwrap_or(if is_goal[vertex as usize] {
                    &at_goal
                } else {
                    &zero
                })
            };
            for (&vertex, extra) in self.vertices.iter().zip(&before) {
                let average = arcs[vertex].iter().fold(RBig::ZERO, |sum, &head| sum + of(head))
                    / RBig::from(arcs.degree(vertex));
                require!(
                    *of(vertex) == average + extra,
                    "the values at {} do not balance",
                    judge.name(vertex)
                );
            }
            at_start.push(of(start).clone());
            before = values;
        }
        let [chance, first, second] = [0, 1, 2].map(|index| &at_start[index]);
        let float = |fraction: &RBig| Claim::Float(fraction.to_f64().value());
        let mean = (!chance.is_zero()).then(|| first / chance);
        let of_mean = |claim: &dyn Fn(&RBig) -> Claim| mean.as_ref().map_or(Claim::Undefined, claim);
        Ok(vec![
            ("walk.win_probability", float(chance)),
            ("walk.mean", of_mean(&float)),
            ("walk.mean_exact", of_mean(&|mean| Claim::Reads(mean.to_string()))),
            ("walk.variance", of_mean(&|mean| float(&((second + second - first) / chance - mean * mean)))),
        ])
    }
}
