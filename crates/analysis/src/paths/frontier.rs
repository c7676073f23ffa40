//! Counts the loop-free paths of an undirected graph without following them.
//!
//! Edges are decided one at a time. All that the future needs to know is how the *frontier*, the vertices with
//! both decided and undecided edges, is paired off by the pieces of path so far; partial paths that agree on
//! that are counted together. This is the method of Knuth's Simpath.

use alcuin_graph::{Graph, NONE, Vertex};
use dashu_int::UBig;
use foldhash::HashMap;

use crate::breadth_first::BreadthFirst;
use crate::{Budget, Spent};

const WIDEST: usize = 32;

/// For each slot of the frontier: the slot at the far end of its piece, which is its own if it has no edge yet,
/// or one of the values below.
type Mates = [u8; WIDEST];
const FULL: u8 = 255;
const TO_START: u8 = 254;
const TO_END: u8 = 253;

/// The edges in order, as the slots of their ends, each with whether it is that vertex's last.
pub(super) struct Plan(Vec<[(usize, bool); 2]>);

impl Plan {
    /// The plan, if the graph is undirected and its frontier stays narrow. An extra vertex joins the goals.
    pub(super) fn new(graph: &Graph) -> Option<Self> {
        let (start, end) = (graph.start().filter(|_| !graph.is_directed())?, graph.vertex_count() as Vertex);
        let search = BreadthFirst::from(graph.arcs(), &[start]);
        let (is_goal, mut done) = (graph.goal_flags(), vec![false; graph.vertex_count()]);
        let mut edges = Vec::new();
        for &vertex in &search.order {
            edges.extend(
                graph.arcs()[vertex]
                    .iter()
                    .filter(|&&other| done[other as usize])
                    .map(|&other| [other, vertex]),
            );
            edges.extend(is_goal[vertex as usize].then_some([vertex, end]));
            done[vertex as usize] = true;
        }
        let mut remaining = vec![0; end as usize + 1];
        edges.iter().flatten().for_each(|&vertex| remaining[vertex as usize] += 1);
        let (mut slot_of, mut free) =
            (vec![NONE as usize; remaining.len()], Vec::from_iter((2..WIDEST).rev()));
        (slot_of[start as usize], slot_of[end as usize]) = (0, 1);
        let mut steps = Vec::new();
        for edge in edges {
            for vertex in edge.map(|vertex| vertex as usize) {
                if slot_of[vertex] >= WIDEST {
                    slot_of[vertex] = free.pop()?;
                }
                remaining[vertex] -= 1;
            }
            let step = edge.map(|vertex| (slot_of[vertex as usize], remaining[vertex as usize] == 0));
            free.extend(step.iter().filter(|(_, is_last)| *is_last).map(|(slot, _)| slot));
            steps.push(step);
        }
        Some(Self(steps))
    }

    pub(super) fn count(&self, memory: u64, budget: &mut Budget) -> Result<UBig, Spent> {
        let mut first: Mates = std::array::from_fn(|slot| slot as u8);
        first[..2].copy_from_slice(&[TO_START, TO_END]);
        let (mut ways, mut total) = (HashMap::from_iter([(first, UBig::ONE)]), UBig::ZERO);
        for step @ &[(a, _), (b, _)] in &self.0 {
            if 400 * ways.len() as u64 > memory {
                return Err(Spent);
            }
            let mut next: HashMap<Mates, UBig> = HashMap::default();
            for (mates, count) in ways {
                budget.spend(40 + count.as_words().len())?;
                let joined = join(mates, a, b);
                if matches!((mates[a], mates[b]), (TO_START, TO_END) | (TO_END, TO_START)) {
                    let is_whole =
                        joined.iter().flatten().zip(0..).all(|(&mate, slot)| mate == FULL || mate == slot);
                    if is_whole {
                        total += &count;
                    }
                } else if let Some(joined) = joined.and_then(|joined| retire(joined, step)) {
                    *next.entry(joined).or_default() += &count;
                }
                if let Some(unchanged) = retire(mates, step) {
                    *next.entry(unchanged).or_default() += count;
                }
            }
            ways = next;
        }
        Ok(total)
    }
}

/// Adds the edge between two slots, unless that gives one a third edge or closes a cycle.
fn join(mut mates: Mates, a: usize, b: usize) -> Option<Mates> {
    let (far_a, far_b) = (mates[a], mates[b]);
    if far_a == FULL || far_b == FULL || usize::from(far_a) == b {
        return None;
    }
    (mates[a], mates[b]) = (FULL, FULL);
    for (end, other) in [(far_a, far_b), (far_b, far_a)] {
        mates.get_mut(usize::from(end)).into_iter().for_each(|mate| *mate = other);
    }
    Some(mates)
}

/// Frees the slots of vertices that have had their last edge, unless one would be left as a loose end.
fn retire(mut mates: Mates, step: &[(usize, bool); 2]) -> Option<Mates> {
    for &(slot, _) in step.iter().filter(|(_, is_last)| *is_last) {
        [FULL, slot as u8].contains(&mates[slot]).then(|| mates[slot] = slot as u8)?;
    }
    Some(mates)
}
