//! Opens a level again with its drawing changed, and with the options of its source.

use std::sync::Arc;

use alcuin_family::Design;
use alcuin_family::design::Drawing;
use alcuin_graph::Setting::{Goal, Without};

use crate::item::{Common, Item};
use crate::{Error, Pending, Subject};

/// A level's drawing, and what makes a puzzle of another like it.
pub struct Editor {
    /// What its family knows of it.
    pub design: Arc<dyn Design>,
    /// The level as it starts.
    pub drawing: Drawing,
    common: Arc<Common>,
}

impl Pending {
    /// Its subject, and what changes its drawing.
    pub fn subject_and_editor(self) -> Result<(Subject, Editor), Error> {
        let common = self.common.clone();
        common.source.require_no_transform("its drawing")?;
        let subject = self.subject()?;
        let editor = Editor::new(&common, &subject).map_err(|error| error.about(&subject.about().label))?;
        Ok((subject, editor))
    }
}

impl Editor {
    fn new(common: &Common, subject: &Subject) -> Result<Self, Error> {
        let design = subject.instance().and_then(|instance| instance.design()).ok_or_else(|| {
            Error::invalid("it has no drawn board with elements to take away, as blocks, rush, sokoban, maze and a program's levels have")
        })?;
        let mut common = common.clone();
        common.is_variant = true;
        let options = &mut common.source.options;
        let drawing = match design.fixed_drawing() {
            Some(text) => Drawing::new(text, '\n'),
            None if !options.goals.is_empty() || !options.without.is_empty() => {
                return Err(Error::invalid(format!(
                    "{Goal} and {Without} name whole boards, which do not outlast the removal of an element"
                )));
            }
            None => {
                options.start = None;
                let task = subject.task()?;
                Drawing::new(task.name(&task.first_step()).trim_end_matches('/'), '/')
            }
        };
        Ok(Self { design, drawing, common: Arc::new(common) })
    }

    /// The level that another drawing shows.
    pub fn subject(&self, drawing: &Drawing) -> Result<Subject, Error> {
        let instance = self.design.redrawn(drawing).map_err(Error::invalid)?;
        let item = Item::from(alcuin_family::Level::from(instance));
        Pending { common: self.common.clone(), index: None, item }.subject()
    }
}
