//! The minimal sets of move labels with which a goal can still be reached.

use alcuin_graph::{NONE, NameTable, Rows, Vertex};
use itertools::Itertools;

use crate::play::Play;
use crate::{Budget, Spent};

/// Making a move's name takes about as long as this many steps.
const NAMING_STEPS: usize = 60;

/// Hands each minimal set to `visit`, smallest first. A move without a label is always allowed.
///
/// Each state keeps the minimal sets with which the start reaches it. Sets are taken in order of size, so one
/// that no kept set is part of is minimal, even if the budget then runs out.
pub fn minimal_sets(
    play: &Play,
    memory: u64,
    budget: &mut Budget,
    mut visit: impl FnMut(Vec<String>),
) -> Result<(), Spent> {
    let graph = play.graph();
    let moves_on = |vertex: Vertex| play.met.reached(vertex) && play.can_win(vertex) && !play.is_goal(vertex);
    budget.spend(
        graph
            .vertices()
            .filter(|&vertex| moves_on(vertex))
            .map(|vertex| NAMING_STEPS * graph.arcs().degree(vertex))
            .sum(),
    )?;
    let mut names = NameTable::default();
    let mut labels = Rows::default();
    for vertex in graph.vertices() {
        let own = if moves_on(vertex) { graph.labels_from(vertex) } else { Vec::new() };
        labels.push_row(own.iter().map(|label| label.as_ref().map_or(NONE, |label| names.intern(label))));
    }

    // A set is `width` words. The goals share one list, since it does not matter which is reached.
    let width = names.len().div_ceil(64).max(1);
    let (mut kept, mut solutions) = (vec![Vec::<u64>::new(); graph.vertex_count()], Vec::new());
    let covers = |list: &[u64], set: &[u64]| {
        list.chunks(width).any(|part| part.iter().zip(set).all(|(part, set)| part & !set == 0))
    };
    let mut same_size = Vec::from_iter(play.can_win(play.start()).then(|| (play.start(), vec![0u64; width])));
    let (mut one_larger, mut stored) = (Vec::new(), 0);
    while let Some((vertex, set)) = same_size.pop().or_else(|| {
        same_size.append(&mut one_larger);
        same_size.pop()
    }) {
        budget.spend(20 + (kept[vertex as usize].len() + solutions.len()) / 2)?;
        if covers(&kept[vertex as usize], &set) || covers(&solutions, &set) {
            continue;
        }
        if play.is_goal(vertex) {
            let members = (0..names.len()).filter(|label| set[label / 64] >> (label % 64) & 1 == 1);
            visit(members.map(|label| names.name(label as u32).to_owned()).collect_vec());
            solutions.extend(set);
            continue;
        }
        for (&head, &label) in
            graph.arcs()[vertex].iter().zip(&labels[vertex]).filter(|(head, _)| play.can_win(**head))
        {
            let mut next = set.clone();
            if label != NONE {
                next[label as usize / 64] |= 1 << (label % 64);
            }
            if next == set { &mut same_size } else { &mut one_larger }.push((head, next));
        }
        stored += 1;
        kept[vertex as usize].extend(set);
        if ((stored + same_size.len() + one_larger.len()) * (64 + 8 * width)) as u64 > memory {
            return Err(Spent);
        }
    }
    Ok(())
}
