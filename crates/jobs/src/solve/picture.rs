//! A solution as a picture: a line on its board, or else its boards one after another.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use alcuin_family::solve::Step;
use alcuin_graph::words::grouped;
use alcuin_graph::{Graph, Vertex};
use alcuin_render::scene::Scene;
use alcuin_render::{Drawing, Film, Highlight, Ink, Layout, MOST_LABELS, Stage, Style, short_cost, strip};
use alcuin_source::{Error, ErrorKind, Subject};
use itertools::Itertools;

use super::Solution;
use crate::draw::highlights::steps;
use crate::draw::{Composition, Motif, scenes};
use crate::{DrawOptions, Picture};

/// The most moves in a row of boards, and in a line on one board.
const MOST_BOARDS: usize = 149;
const MOST_IN_LINE: usize = 99_999;

impl Solution {
    /// A picture of the solution: its boards step by step, for up to 149 moves, or the way through a maze or across
    /// a chessboard. It can be [animated](DrawOptions::animate), for up to 1,000.
    pub fn picture(&self, options: &DrawOptions) -> Picture {
        Picture::of(self.clone(), options)
    }

    /// Saves its [picture](Self::picture), with the usual options.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.picture(&DrawOptions::new()).save(path)
    }

    /// The start, and each step.
    fn walk(&self, most: usize, kind: &str) -> Result<Vec<Step>, Error> {
        let route = &self.solved().ok_or_else(|| Error::invalid("there is no solution to draw"))?.route;
        if route.length > most.into() {
            let message =
                format!("{kind} can show {} moves, and this solution has {}", grouped(most), route.length);
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        std::iter::once(Ok(self.task.first_step())).chain(self.replay(route)).collect()
    }

    fn title(&self, options: &DrawOptions, walk: &[Step]) -> String {
        let cost = self.cost().map_or(String::new(), |cost| format!(" at a cost of {}", short_cost(cost)));
        let remark = format!("a solution in {}{cost}", self.subject.about().wording.moves(walk.len() - 1));
        options.chosen_title(self.subject.about(), "", &remark)
    }

    /// A step's state as the puzzle has it, although the search may have been of its graph.
    fn state(&self, step: &Step) -> Option<Vec<u64>> {
        match &self.subject {
            Subject::Puzzle(_) => Some(step.state.clone()),
            Subject::Graph(built) => {
                built.instance.as_ref()?.rules()?.parse_state(&self.task.name(step)).ok()
            }
        }
    }

    fn stages(&self, walk: &[Step]) -> Result<Vec<Stage>, Error> {
        let scene = |step: &Step| {
            self.subject.instance()?.rules()?.scene(&self.state(step)?, step.written.as_deref())
        };
        let stage = |step: &Step| {
            let scene = scene(step).unwrap_or_else(|| scenes::name_plate(&self.task.name(step)));
            scenes::require_room(&scene, walk.len())?;
            Ok(Stage { name: step.name.clone(), scene: scenes::as_posed(scene, self.subject.about()) })
        };
        walk.iter().map(stage).collect()
    }

    fn ground(&self) -> Option<Scene> {
        match &self.subject {
            Subject::Puzzle(puzzle) => puzzle.instance.rules()?.ground(),
            Subject::Graph(built) => scenes::ground(built),
        }
    }

    /// The cells of the walk on their board, and the walk among them.
    fn on_ground(
        &self,
        ground: Scene,
        walk: &[Step],
        options: &DrawOptions,
    ) -> Result<(Composition, Vec<Vertex>), Error> {
        let place = |step: &Step| self.subject.instance()?.rules()?.position(&self.state(step)?);
        let mut numbers = HashMap::new();
        let mut places = Vec::new();
        let mut vertices = Vec::new();
        for step in walk {
            let vertex = *numbers.entry(&step.state).or_insert(places.len() as Vertex);
            if vertex as usize == places.len() {
                places.push(
                    place(step)
                        .ok_or_else(|| Error::invalid("a state of the solution is not on the board"))?,
                );
            }
            vertices.push(vertex);
        }
        let edges = steps(&vertices).map(|[a, b]| (a.min(b), a.max(b))).unique();
        let mut graph = Graph::undirected(places.len(), edges);
        graph.set_start(0);
        graph.set_goals(vec![vertices[vertices.len() - 1]]);
        let highlight = Highlight::default().line(Ink::ROUTE, "the way", steps(&vertices));
        let (title, theme) = (self.title(options, walk), options.chosen_theme()?);
        let style = Style {
            is_thumbnail: false,
            title,
            theme,
            layout: Layout::Given(places),
            highlight,
            boards: None,
            ground: Some(ground),
        };
        Ok((
            Composition { drawn: Arc::new(graph), kept: None, heading: style.title.clone(), style },
            vertices,
        ))
    }
}

impl Motif for Solution {
    fn still(&self, options: &DrawOptions) -> Result<Drawing, Error> {
        options.require_no_graph("a solution")?;
        if let Some(ground) = self.ground() {
            let (mut composition, vertices) =
                self.on_ground(ground, &self.walk(MOST_IN_LINE, "a picture")?, options)?;
            if !vertices.iter().all_unique() {
                composition.style.highlight = Highlight::default().trail(Ink::ROUTE, "the way", &vertices);
                composition.style.highlight.hides_edges = true;
            }
            return Ok(composition.figure()?.finish());
        }
        let walk = self.walk(MOST_BOARDS, "a picture")?;
        let drawing = strip(&self.stages(&walk)?, &self.title(options, &walk), options.chosen_theme()?);
        drawing.map_err(|error| Error::new(ErrorKind::TooLarge, error))
    }

    fn film(&self, options: &DrawOptions) -> Result<Film, Error> {
        options.require_no_graph("a solution")?;
        let walk = self.walk(Film::MOST_MOVES, "an animation")?;
        if let Some(ground) = self.ground() {
            let (composition, vertices) = self.on_ground(ground, &walk, options)?;
            return Ok(Film::of_walk(composition.figure()?, &vertices));
        }
        match &self.subject {
            // With no boards to show, a small graph shows the way through itself.
            Subject::Graph(built)
                if self.task.board(&walk[0]).is_none() && built.graph.vertex_count() <= MOST_LABELS =>
            {
                let vertices = walk.iter().map(|step| step.state[0] as Vertex).collect_vec();
                let way = Highlight::default().line(Ink::ROUTE, "the way", steps(&vertices));
                let options = options.clone().title(self.title(options, &walk));
                let composition = Composition::new(&crate::Graph(built.clone()), &options, way)?;
                Ok(Film::of_walk(composition.figure()?, &vertices))
            }
            _ => Ok(Film::of_boards(
                &self.stages(&walk)?,
                &self.title(options, &walk),
                options.chosen_theme()?,
            )),
        }
    }
}
