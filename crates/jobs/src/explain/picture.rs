//! An explanation as a picture of the board, with each element coloured by what it does.

use alcuin_render::scene::{Kind, Scene, column_letters};
use alcuin_render::{Drawing, Ink, Tint, tinted};
use alcuin_source::Error;
use itertools::Itertools;

use super::{Effect, Element, Explanation};
use crate::draw::{Motif, scenes};
use crate::{DrawOptions, Picture};

impl Explanation {
    /// A picture of the board. Each element has the colour of its effect, and says by how much the best solution
    /// changes without it.
    pub fn picture(&self, options: &DrawOptions) -> Picture {
        Picture::of(self.clone(), options)
    }

    fn scene(&self) -> Option<Scene> {
        let size = self
            .drawing
            .symbols()
            .fold([0, 0], |size, (spot, _)| [0, 1].map(|axis| size[axis].max(spot[axis] + 1)));
        let from_one = |line: u32| (line + 1).to_string();
        if !self.request.replace.is_empty() {
            let mut scene = Scene::of_symbols(&self.drawing.text())?;
            // Colours are kept for what the elements do.
            for piece in &mut scene.pieces {
                piece.kind = Kind::Counter;
            }
            scene.name_lines(size, -0.95, from_one, from_one);
            return Some(scene);
        }
        let task = self.subject.task().ok()?;
        let start = task.name(&task.first_step());
        let rules = self.subject.instance()?.rules()?;
        let mut scene = rules.scene(&rules.parse_state(&start).ok()?, Some(&start))?;
        if scene.captions.is_empty() {
            scene.name_lines(size, -0.95, column_letters, from_one);
        }
        Some(scenes::as_posed(scene, self.subject.about()))
    }

    fn tint(&self, element: &Element, scene: &Scene) -> Tint {
        let class = match (element.effect, self.solution.solvable()) {
            (Effect::Hinders, Some(false)) => (Ink::Fill(1), "solvable without it"),
            (Effect::Hinders, _) => (Ink::Fill(1), "shorter without it"),
            (Effect::Helps, _) => (Ink::Fill(3), "longer or unsolvable (×) without it"),
            (Effect::Nothing, _) => (Ink::Shade(0), "makes no difference"),
            (Effect::Undecided, _) => (Ink::Grey, "undecided"),
        };
        let outline = &element.drawn.outline;
        let own_label =
            scene.pieces.iter().find(|piece| piece.outline == *outline).map(|piece| piece.label.clone());
        let change = self.change(element).or((element.effect == Effect::Helps).then(|| "×".into()));
        let label = own_label.into_iter().chain(change).filter(|part| !part.is_empty()).join(" ");
        let border = (element.must_move == Some(true)).then_some("every solution moves it");
        Tint { outline: outline.clone(), class, label, border }
    }
}

impl Motif for Explanation {
    fn still(&self, options: &DrawOptions) -> Result<Drawing, Error> {
        options.require_no_graph("an explanation")?;
        let scene = self.scene().ok_or_else(|| Error::invalid("its board is too large to draw"))?;
        let tints = self.elements.iter().map(|element| self.tint(element, &scene)).collect_vec();
        let title = options.chosen_title(self.subject.about(), "", &self.summary());
        Ok(tinted(&scene, &tints, &title, options.chosen_theme()?))
    }
}
