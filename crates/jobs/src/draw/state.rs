//! A picture of one state, for which no graph is built.

use alcuin_render::scene::Scene;
use alcuin_render::{Board, Drawing};
use alcuin_source::{Description, Error, Source, Subject};

use super::motif::Motif;
use super::{DrawOptions, Picture, scenes};

struct State {
    about: Description,
    scene: Scene,
}

/// A picture of a state of a puzzle, or with the name `start`, of that.
pub fn state_picture(source: &Source, state: &str, options: &DrawOptions) -> Result<Picture, Error> {
    source.require_no_transform("its board")?;
    let subject = source.open()?.single()?.subject()?;
    let about = subject.about().clone();
    let scene = scenes::as_posed(scene(&subject, state).map_err(|error| error.about(&about.label))?, &about);
    Ok(Picture::of(State { about, scene }, options))
}

fn scene(subject: &Subject, state: &str) -> Result<Scene, Error> {
    let no_board = || Error::invalid("its states have no board but their names");
    let instance = subject.instance().ok_or_else(no_board)?;
    let rules = instance.rules().ok_or_else(no_board)?;
    let name = match state {
        "start" => subject.exploration().map(|task| task.name(&task.first_step()))?,
        _ => state.into(),
    };
    let step =
        instance.pose(Some(&name), &[], subject.about().memory).map_err(Error::invalid)?.task.first_step();
    rules.scene(&step.state, step.written.as_deref()).ok_or_else(no_board)
}

impl Motif for State {
    fn still(&self, options: &DrawOptions) -> Result<Drawing, Error> {
        options.require_no_graph("one state")?;
        let board = Board { scene: self.scene.clone(), before: None };
        Ok(board.drawing(&options.chosen_title(&self.about, "", ""), options.chosen_theme()?))
    }
}
