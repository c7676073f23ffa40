//! One puzzle of a family. Making one is cheap: its graph is built only when it is asked for.

use std::sync::Arc;
use std::time::Duration;

use alcuin_graph::words::{did_you_mean, nearest};
use alcuin_graph::{Backdrop, Graph, UnknownVertex, Wording};
use alcuin_puzzle::{Dynamics, Goals, Rules, Size};
use alcuin_search::census::checksum;
use alcuin_search::solve::Task;
use alcuin_search::{BuildError, Request, build_all, build_reachable, nearby_names, require_room};

use crate::design::{Drawing, Element};
use crate::restricted::{Restricted, RestrictedExpert};
use crate::{Expert, NoExpert, Touring};

/// A puzzle or a generated graph.
pub struct Instance {
    title: String,
    space: Space,
    backdrop: Backdrop,
    time_limit: Option<Duration>,
    has_start: bool,
    goals_are_deepest: bool,
    /// Whether its moves are some of those of a reversible puzzle.
    was_reversible: bool,
    touring: Touring,
    wording: Wording,
    expert: Arc<dyn Expert>,
    design: Option<Arc<dyn Design>>,
    /// A checksum of the keys and files that it was made from.
    pub fingerprint: u64,
    /// The text that a program made it from.
    pub text: Option<String>,
    /// If an earlier version read those as another puzzle, what has changed.
    pub correction: Option<&'static str>,
}

enum Space {
    Reachable(Arc<dyn Rules>),
    All(Arc<dyn Rules>),
    Generated(Size, Box<dyn Fn() -> Graph + Send + Sync>),
}

/// A puzzle with its start and goals chosen.
pub struct Posed {
    /// What is to be solved.
    pub task: Task,
    /// Whether the task's start means anything.
    pub has_start: bool,
    /// Whether any state is meant as a goal.
    pub has_goals: bool,
}

/// Why an instance has no graph.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum InstanceError {
    /// A start or goal is no state of the puzzle.
    #[error("`{text}` is not a state: {reason}{}", did_you_mean(nearest.as_deref()))]
    State {
        /// The state as given.
        text: String,
        /// What is wrong with it.
        reason: String,
        /// The most similar state.
        nearest: Option<String>,
    },
    /// A start or goal is no vertex of the generated graph.
    #[error(transparent)]
    Vertex(#[from] UnknownVertex),
    /// The graph could not be built.
    #[error(transparent)]
    Build(#[from] BuildError),
}

impl Instance {
    fn new(title: String, space: Space) -> Self {
        Self {
            title,
            space,
            backdrop: Backdrop::Plain,
            time_limit: None,
            has_start: true,
            goals_are_deepest: false,
            was_reversible: false,
            touring: Touring::default(),
            wording: Wording::default(),
            expert: Arc::new(NoExpert),
            design: None,
            fingerprint: 0,
            text: None,
            correction: None,
        }
    }

    /// A puzzle whose graph is what its start can reach.
    pub fn reachable(title: String, rules: Arc<dyn Rules>) -> Self {
        Self::new(title, Space::Reachable(rules))
    }

    /// A ranked puzzle whose graph has every legal state.
    pub fn all(title: String, rules: Arc<dyn Rules>) -> Self {
        Self::new(title, Space::All(rules))
    }

    /// A ranked puzzle whose graph depends on the key `scope`.
    pub fn scoped(
        title: String,
        rules: Arc<dyn Rules>,
        keys: &crate::Keys,
    ) -> Result<Self, crate::RecipeError> {
        Ok(match keys.choice("scope", &["reachable", "all"])? {
            "all" => Self::all(format!("{title}, all states"), rules),
            _ => Self::reachable(title, rules),
        })
    }

    /// A graph that is made directly.
    pub fn generated(title: String, size: Size, make: impl Fn() -> Graph + Send + Sync + 'static) -> Self {
        Self::new(title, Space::Generated(size, Box::new(make)))
    }

    /// The same puzzle without the moves whose names match these patterns, unless it is a generated graph.
    pub fn without_moves(&self, patterns: &[String]) -> Option<Self> {
        let whole = self.rules_for(patterns)?;
        let was_reversible = whole.outline().dynamics == Dynamics::Reversible;
        let rules = Arc::new(Restricted::new(self.expert.clone(), whole, patterns));
        Some(Self {
            title: self.title.clone(),
            space: if self.has_every_state() { Space::All(rules) } else { Space::Reachable(rules) },
            was_reversible,
            expert: Arc::new(RestrictedExpert(self.expert.clone())),
            design: self.design.clone(),
            fingerprint: match self.fingerprint {
                0 => 0,
                own => checksum(format!("{own}{patterns:?}").as_bytes()),
            },
            text: self.text.clone(),
            ..*self
        })
    }

    /// The rules by whose names these patterns are matched.
    pub fn rules_for(&self, patterns: &[String]) -> Option<Arc<dyn Rules>> {
        self.expert.telling_apart(patterns).or_else(|| self.rules().cloned())
    }

    /// Whether its graph has every legal state, rather than those that the start can reach.
    pub fn has_every_state(&self) -> bool {
        matches!(self.space, Space::All(_))
    }

    /// Says what the puzzle's coordinates lie on.
    pub fn on(self, backdrop: Backdrop) -> Self {
        Self { backdrop, ..self }
    }

    /// Limits the time for building what the start can reach.
    pub fn within(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// Says whether the start of the rules means anything, which on an empty board it does not.
    pub fn with_start(self, has_start: bool) -> Self {
        Self { has_start, ..self }
    }

    /// Says whether the goals are the states farthest from the start, whichever those turn out to be.
    pub fn with_deepest_goals(self, goals_are_deepest: bool) -> Self {
        Self { goals_are_deepest, ..self }
    }

    /// Says what has changed, if an earlier version read its keys and files as another puzzle.
    pub fn with_correction(self, correction: Option<&'static str>) -> Self {
        Self { correction, ..self }
    }

    /// Says how players speak of its moves.
    pub fn with_wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    /// How players speak of its moves.
    pub fn wording(&self) -> Wording {
        self.wording
    }

    /// Says what the family knows about its tours.
    pub fn with_touring(self, touring: Touring) -> Self {
        Self { touring, ..self }
    }

    /// What the family knows about its tours.
    pub fn touring(&self) -> Touring {
        self.touring
    }

    /// Says what the family knows about solving it.
    pub fn with_expert(self, expert: impl Expert + 'static) -> Self {
        Self { expert: Arc::new(expert), ..self }
    }

    /// What the family knows about solving it.
    pub fn expert(&self) -> &dyn Expert {
        &*self.expert
    }

    /// Says how it is drawn.
    pub fn with_design(self, design: impl Design + 'static) -> Self {
        Self { design: Some(Arc::new(design)), ..self }
    }

    /// How it is drawn, if it is.
    pub fn design(&self) -> Option<Arc<dyn Design>> {
        self.design.clone()
    }

    /// Whether its own goals are the states farthest from the start.
    pub fn goals_are_deepest(&self) -> bool {
        self.goals_are_deepest
    }

    /// What is to be solved. A start or goals given by name replace the puzzle's own. It must have rules.
    pub fn pose(&self, start: Option<&str>, goals: &[String], memory: u64) -> Result<Posed, InstanceError> {
        let rules = self.rules().expect("a generated graph is solved as a graph");
        let Request { start, opening, goals, .. } = self.request(&**rules, start, goals, memory)?;
        let has_start = start.is_some() || self.has_start;
        let has_goals = goals.is_some() || rules.outline().goals != Goals::None;
        let start = start.unwrap_or_else(|| rules.outline().start.clone());
        let task = Task::new(rules.clone(), start, goals, memory).opening_with(opening);
        Ok(Posed { task, has_start, has_goals })
    }

    fn request(
        &self,
        rules: &dyn Rules,
        start: Option<&str>,
        goals: &[String],
        memory: u64,
    ) -> Result<Request, InstanceError> {
        let named: Vec<_> = goals.iter().map(|goal| parse_state(rules, goal)).collect::<Result<_, _>>()?;
        let opening = rules.opening(start);
        let start = start.map(|start| parse_state(rules, start)).transpose()?;
        let Self { backdrop, time_limit, .. } = *self;
        Ok(Request {
            start,
            opening,
            goals: (!named.is_empty()).then_some(named),
            memory,
            time_limit,
            backdrop,
        })
    }

    /// What it is, in a few words.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its rules, unless it is a generated graph.
    pub fn rules(&self) -> Option<&Arc<dyn Rules>> {
        match &self.space {
            Space::Reachable(rules) | Space::All(rules) => Some(rules),
            Space::Generated(..) => None,
        }
    }

    /// Builds the graph within `memory` bytes. A start or goals given by name replace the puzzle's own.
    pub fn graph(&self, start: Option<&str>, goals: &[String], memory: u64) -> Result<Graph, InstanceError> {
        let request = |rules: &dyn Rules| self.request(rules, start, goals, memory);
        let mut graph = match &self.space {
            Space::Reachable(rules) => build_reachable(rules, &request(&**rules)?)?,
            Space::All(rules) => build_all(rules, &request(&**rules)?)?,
            Space::Generated(size, make) => {
                require_room(*size, memory)?;
                let mut graph = make();
                graph.mark_ends(start, goals)?;
                graph
            }
        };
        if self.was_reversible {
            graph = graph.undirected_if_possible();
        }
        if !self.has_start && start.is_none() {
            graph.clear_start();
        }
        if self.goals_are_deepest && goals.is_empty() {
            graph.set_goals(last_layer(&graph));
        }
        Ok(graph)
    }
}

fn parse_state(rules: &dyn Rules, text: &str) -> Result<Vec<u64>, InstanceError> {
    let refused = |reason| InstanceError::State {
        text: text.into(),
        reason,
        nearest: nearest(text, nearby_names(rules)),
    };
    rules.parse_state(text).map_err(refused)
}

/// The last layer of a graded puzzle's graph.
fn last_layer(graph: &Graph) -> Vec<u32> {
    let next = |layer: &Vec<u32>| {
        let mut next: Vec<_> = layer.iter().flat_map(|&vertex| &graph.arcs()[vertex]).copied().collect();
        next.sort_unstable();
        next.dedup();
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(graph.start().map(|start| vec![start]), next).last().unwrap_or_default()
}

/// What a family knows of a level that is drawn in text.
pub trait Design: Send + Sync {
    /// The drawing, if it is the same whatever the state. Otherwise a state's name is its rows, parted by `/`.
    fn fixed_drawing(&self) -> Option<&str> {
        None
    }

    /// The level of another drawing, under the same rules.
    fn redrawn(&self, drawing: &Drawing) -> Result<Instance, String>;

    /// What can be taken away. `solution` has the start and the states of a solution, or nothing if none is known.
    fn elements(&self, _drawing: &Drawing, _solution: &[String]) -> Vec<Element> {
        Vec::new()
    }
}
