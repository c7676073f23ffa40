//! Opens up a plane drawing without ever letting a vertex reach an edge, so that it stays plane.
//!
//! Springs hold the drawing together, and a barrier that grows as an inverse power of each gap holds its parts
//! apart. The forces are like those of Bertault's *A Force-Directed Algorithm that Preserves Edge-Crossing
//! Properties*. Their energy is minimised as in Nocedal's *Updating Quasi-Newton Matrices with Limited Storage*.

use alcuin_graph::{Budget, Point, Rows, Spent};

use crate::contacts::{Contacts, EDGE_ROOM, Region};
use crate::geometry::{dot, from_segment, minus, plus, scale, square, times};
use crate::symmetry::Symmetry;
use crate::traversal::{depths_from, edge_list};

/// The steps between one listing of the contacts and the next.
const STEPS: usize = 25;
/// The steps from which the curvature of the energy is estimated.
const MEMORY: usize = 5;

const SHRINKING: f64 = 0.8;
const MOST_SHRINKINGS: usize = 50;

/// Relaxes a plane drawing of a connected graph, with the shortest edges that leave room. Its regions are its
/// faces.
pub(super) fn tighten(
    edges: &Rows,
    regions: &[Region],
    symmetry: &Symmetry,
    points: &mut Vec<Point>,
    work: u64,
) {
    let springs: Vec<_> =
        edge_list(edges).into_iter().map(|ends| Spring { ends, length: 0.0, stiffness: 1.0 }).collect();

    for (barrier, work) in [(Barrier::Soft, work / 3), (Barrier::Hard, 2 * work / 3)] {
        _ = Relaxation { regions, barrier, springs: &springs, symmetry }
            .run(points, &mut Budget::steps(work));
    }
}

/// Relaxes a drawing of a small connected graph towards its distances, with `edge_length` units for each step.
pub(super) fn follow_distances(
    edges: &Rows,
    edge_length: f64,
    symmetry: &Symmetry,
    points: &mut Vec<Point>,
    work: u64,
) {
    let mut springs = Vec::new();
    for a in edges.vertices() {
        for (b, &depth) in depths_from(edges, a)[..a as usize].iter().enumerate() {
            let depth = f64::from(depth);
            springs.push(Spring {
                ends: [a as usize, b],
                length: edge_length * depth,
                stiffness: 1.0 / (depth * depth),
            });
        }
    }
    let relaxation =
        Relaxation { regions: &[Region::whole(edges)], barrier: Barrier::Hard, springs: &springs, symmetry };
    _ = relaxation.run(points, &mut Budget::steps(work));
}

struct Spring {
    ends: [usize; 2],
    length: f64,
    stiffness: f64,
}

/// How the energy of a gap grows as it closes.
#[derive(Clone, Copy)]
enum Barrier {
    /// As the inverse of its square root. Gaps of every size count, so a drawing that is crowded on many scales
    /// opens.
    Soft,
    /// As the inverse of its sixth power. The least gaps count most.
    Hard,
}

/// What is asked of a drawing.
struct Relaxation<'a> {
    regions: &'a [Region],
    barrier: Barrier,
    springs: &'a [Spring],
    symmetry: &'a Symmetry,
}

/// A drawing, with its energy and the derivatives of that for each vertex.
struct State {
    points: Vec<Point>,
    energy: f64,
    gradient: Vec<Point>,
    stiffness: Vec<Stiffness>,
}

/// A symmetric matrix: how the gradient at a vertex changes as that vertex alone moves.
#[derive(Clone, Copy, Default)]
struct Stiffness {
    xx: f64,
    xy: f64,
    yy: f64,
}

/// A step that was taken, and what it did to the gradient.
struct Secant {
    motion: Vec<Point>,
    change: Vec<Point>,
    curvature: f64,
}

impl Relaxation<'_> {
    /// Relaxes a drawing until it is at rest or the budget is spent. Every change leaves it with a clearance of
    /// one.
    fn run(&self, drawing: &mut Vec<Point>, budget: &mut Budget) -> Result<(), Spent> {
        let mut contacts = Contacts::new(self.regions, drawing, budget)?;
        let factor = 1.0 / contacts.clearance(drawing);
        scale(drawing, factor);
        contacts.scale(factor);
        let mut points = drawing.clone();
        loop {
            let start = self.shrink(&mut contacts, points);
            let before = start.energy;
            let (end, steps) = self.descend(&contacts, start);
            points = end.points;
            let step_cost = 2 * contacts.len() + self.springs.len() + 2 * MEMORY * points.len();
            contacts = Contacts::new(self.regions, &points, budget)?;
            drawing.clone_from(&points);
            scale(drawing, 1.0 / contacts.clearance(&points));
            if end.energy > (1.0 - 1e-5) * before {
                return Ok(());
            }
            budget.spend((steps + 1) * step_cost)?;
        }
    }

    /// Scales the whole down while that lowers the energy, which would take many small steps.
    fn shrink(&self, contacts: &mut Contacts, points: Vec<Point>) -> State {
        let mut state = self.state(contacts, points);
        for _ in 0..MOST_SHRINKINGS {
            let smaller =
                self.state(contacts, state.points.iter().map(|&point| times(point, SHRINKING)).collect());
            if smaller.energy >= state.energy {
                break;
            }
            state = smaller;
            contacts.scale(SHRINKING);
        }
        state
    }

    /// Goes downhill for as long as the contacts hold good, and counts the steps that were tried.
    fn descend(&self, contacts: &Contacts, mut state: State) -> (State, usize) {
        let anchors = state.points.clone();
        let mut secants: Vec<Secant> = Vec::new();
        for count in 1..=STEPS {
            let mut motion = direction(&state, &secants);
            self.symmetry.impose(&mut motion);
            let on_leash = contacts.step_on_leash(&anchors, &state.points, &motion);
            let step = contacts.safe_step(&state.points, &motion).min(on_leash);
            let Some(next) = self.lower(contacts, &state, &motion, step) else { return (state, count) };
            let motion = difference(&next.points, &state.points);
            let change = difference(&next.gradient, &state.gradient);
            let curvature = inner(&motion, &change);
            if curvature > 1e-12 {
                secants.push(Secant { motion, change, curvature });
            }
            if secants.len() > MEMORY {
                secants.remove(0);
            }
            state = next;
            if step == on_leash {
                return (state, count);
            }
        }
        (state, STEPS)
    }

    /// A state of less energy, at most `step` along `motion`.
    fn lower(&self, contacts: &Contacts, state: &State, motion: &[Point], mut step: f64) -> Option<State> {
        for _ in 0..8 {
            let mut points = state.points.clone();
            add(&mut points, motion, step);
            let next = self.state(contacts, points);
            if next.energy < state.energy {
                return Some(next);
            }
            step *= 0.3;
        }
        None
    }

    fn state(&self, contacts: &Contacts, points: Vec<Point>) -> State {
        let count = points.len();
        let mut state = State {
            points,
            energy: 0.0,
            gradient: vec![[0.0; 2]; count],
            stiffness: vec![Stiffness::default(); count],
        };
        for &Spring { ends: [a, b], length, stiffness } in self.springs {
            let span = minus(state.points[a], state.points[b]);
            let actual = square(span).sqrt();
            state.energy += stiffness * (actual - length) * (actual - length) / 2.0;
            let gradient = times(span, stiffness * (1.0 - length / actual));
            let stiffness = Stiffness { xx: stiffness, xy: 0.0, yy: stiffness };
            state.bear(a, 1.0, gradient, stiffness);
            state.bear(b, -1.0, gradient, stiffness);
        }
        for &[a, b] in &contacts.vertex_pairs {
            let (energy, gradient, stiffness) = self.barrier.at(minus(state.points[a], state.points[b]), 1.0);
            state.energy += energy;
            state.bear(a, 1.0, gradient, stiffness);
            state.bear(b, -1.0, gradient, stiffness);
        }
        for &[vertex, a, b] in &contacts.vertex_and_edge {
            let (share, gap) = from_segment(state.points[vertex], state.points[a], state.points[b]);
            let (energy, gradient, stiffness) = self.barrier.at(gap, EDGE_ROOM);
            state.energy += energy;
            state.bear(vertex, 1.0, gradient, stiffness);
            state.bear(a, share - 1.0, gradient, stiffness);
            state.bear(b, -share, gradient, stiffness);
        }
        self.symmetry.impose(&mut state.gradient);
        state
    }
}

impl State {
    /// Gives a vertex its share of a force.
    fn bear(&mut self, vertex: usize, share: f64, gradient: Point, stiffness: Stiffness) {
        self.gradient[vertex] = plus(self.gradient[vertex], times(gradient, share));
        let sum = &mut self.stiffness[vertex];
        sum.xx += share * share * stiffness.xx;
        sum.xy += share * share * stiffness.xy;
        sum.yy += share * share * stiffness.yy;
    }
}

impl Barrier {
    /// The energy of a gap, with its gradient and its stiffness along the gap.
    fn at(self, gap: Point, room: f64) -> (f64, Point, Stiffness) {
        let inverse = 1.0 / square(gap);
        let ratio = room * room * inverse;
        // The derivatives by the length of the gap, times that length and its square.
        let (energy, first, second) = match self {
            Self::Soft => {
                let energy = 2.0 * ratio.sqrt().sqrt();
                (energy, -0.5 * energy, 0.75 * energy)
            }
            Self::Hard => {
                let energy = ratio * ratio * ratio;
                (energy, -6.0 * energy, 42.0 * energy)
            }
        };
        let [x, y] = times(gap, inverse);
        let stiffness = Stiffness { xx: second * x * x, xy: second * x * y, yy: second * y * y };
        (energy, [first * x, first * y], stiffness)
    }
}

impl Stiffness {
    /// How far a force would move the vertex.
    fn yielding(self, [x, y]: Point) -> Point {
        // A little more on the diagonal keeps rounding from making the matrix singular.
        let extra = 1e-9 * (self.xx + self.yy);
        let xx = self.xx + extra;
        let yy = self.yy + extra;
        times([yy * x - self.xy * y, xx * y - self.xy * x], 1.0 / (xx * yy - self.xy * self.xy))
    }
}

/// The way to the least energy, by Nocedal's two loops. Each vertex's own stiffness is the first estimate of the
/// curvature, since crowded and empty parts differ by many orders of magnitude.
fn direction(state: &State, secants: &[Secant]) -> Vec<Point> {
    let mut direction = state.gradient.clone();
    scale(&mut direction, -1.0);
    let mut weights = [0.0; MEMORY];
    for (secant, weight) in secants.iter().zip(&mut weights).rev() {
        *weight = inner(&secant.motion, &direction) / secant.curvature;
        add(&mut direction, &secant.change, -*weight);
    }
    let gain = secants.last().map_or(1.0, |last| {
        let expected = last
            .change
            .iter()
            .zip(&state.stiffness)
            .map(|(&change, stiffness)| dot(change, stiffness.yielding(change)));
        last.curvature / expected.sum::<f64>()
    });
    for (vector, stiffness) in direction.iter_mut().zip(&state.stiffness) {
        *vector = times(stiffness.yielding(*vector), gain);
    }
    for (secant, weight) in secants.iter().zip(weights) {
        let correction = weight - inner(&secant.change, &direction) / secant.curvature;
        add(&mut direction, &secant.motion, correction);
    }
    direction
}

fn inner(first: &[Point], second: &[Point]) -> f64 {
    first.iter().zip(second).map(|(&a, &b)| dot(a, b)).sum()
}

fn difference(first: &[Point], second: &[Point]) -> Vec<Point> {
    first.iter().zip(second).map(|(&a, &b)| minus(a, b)).collect()
}

fn add(sum: &mut [Point], vectors: &[Point], factor: f64) {
    for (sum, &vector) in sum.iter_mut().zip(vectors) {
        *sum = plus(*sum, times(vector, factor));
    }
}
