//! The picture as one web page to play in. It needs no server and no network.
//!
//! The page is its scripts and one JSON value, whose fields `puzzle.js` describes.

mod boards;
mod guide;
mod legend;
mod menu;
mod moves;
mod numbers;
mod table;

use std::collections::HashMap;

use alcuin_graph::escape;
use itertools::Itertools;
use kurbo::Rect;
use serde_json::{Value, json};

use self::numbers::{corner_and_size, number};
use crate::item::{Item, union};
use crate::write::svg::fragment;
use crate::{Figure, Theme};

pub use self::guide::{Guide, Move, Pose, Scenes};

/// The parts share one scope, and the last sets the page going.
const SCRIPT: &str = concat!(
    include_str!("puzzle.js"),
    include_str!("position.js"),
    include_str!("address.js"),
    include_str!("elements.js"),
    include_str!("wording.js"),
    include_str!("board.js"),
    include_str!("painter.js"),
    include_str!("view.js"),
    include_str!("gestures.js"),
    include_str!("panel.js"),
);

/// The board whose cells are the vertices, as it lies under the graph.
struct Ground {
    fixtures: String,
    /// These are apart, since the board beside the graph has the same fixtures but needs larger text.
    captions: String,
    bounds: Rect,
}

impl Figure<'_> {
    /// The page.
    pub fn html(self, guide: &Guide) -> String {
        // With no `<` in it, no name can end the script that holds the data.
        let data = self.page_data(guide).to_string().replace('<', "\\u003c");
        let title = escape::xml(&guide.title);
        let colours = css_colours(self.style.theme);
        let parts = HashMap::from([
            ("title", &*title),
            ("colours", &colours),
            ("style", include_str!("page.css")),
            ("script", SCRIPT),
            ("data", &data),
        ]);
        include_str!("page.html")
            .split("@@")
            .enumerate()
            .map(|(index, part)| if index % 2 == 0 { part } else { parts[part] })
            .collect()
    }

    fn page_data(&self, guide: &Guide) -> Value {
        let graph = self.graph;
        let palette = self.style.theme.palette();
        let ground = self.page_ground();
        let centres = self.drawing.nodes.iter().map(|node| node.centre);
        let places = centres.clone().map(|centre| Rect::from_points(centre, centre));
        let bounds = union(places.chain(ground.as_ref().map(|ground| ground.bounds)));
        let names = graph.vertices().map(|vertex| graph.name(vertex)).chain(guide.beyond.iter().cloned());
        let mut data = json!({
            "isDirected": graph.is_directed(),
            "stateCount": graph.vertex_count(),
            "start": graph.start(),
            "goals": graph.goals().unwrap_or_default(),
            "names": names.collect_vec(),
            "remaining": guide.remaining.iter().map(|left| left.map(number)).collect_vec(),
            "isByCost": guide.is_by_cost,
            "bounds": corner_and_size(bounds),
            "points": centres.flat_map(|centre| [centre.x, centre.y].map(number)).collect_vec(),
            "cellSize": self.ground.map(|brush| brush.unit),
            "colours": {
                "paper": palette.paper.to_string(),
                "text": palette.text.to_string(),
                "edge": palette.edge.to_string(),
                "faint": palette.faint.to_string(),
                "start": palette.start.to_string(),
                "goal": palette.goal.to_string(),
            },
            "legend": legend::of_graph(self, guide),
            "report": guide.report,
        });
        // `json!` would copy these, and they are most of the page.
        data["moves"] = moves::describe(self, guide);
        data["menu"] = menu::describe(self, guide);
        data["boards"] = boards::describe(self, guide);
        data["ground"] =
            ground.map(|ground| json!({ "fixtures": ground.fixtures, "captions": ground.captions })).into();
        data
    }

    fn page_ground(&self) -> Option<Ground> {
        let (scene, brush) = self.style.ground.as_ref().zip(self.ground)?;
        let fixtures = brush.fixtures(scene);
        let captions = brush.captions(scene);
        let bounds = union(fixtures.iter().chain(&captions).map(Item::bounds));
        Some(Ground { fixtures: fragment(&fixtures), captions: fragment(&captions), bounds })
    }
}

fn css_colours(theme: Theme) -> String {
    let palette = theme.palette();
    let scheme = if theme == Theme::Dark { "dark" } else { "light" };
    format!(
        "color-scheme: {scheme}; --paper: {}; --text: {}; --edge: {}; --faint: {};",
        palette.paper, palette.text, palette.edge, palette.faint
    )
}
