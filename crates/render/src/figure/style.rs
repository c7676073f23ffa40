//! How a figure is to look.

use alcuin_board::scene::Scene;
use alcuin_layout::Layout;

use crate::{Board, Highlight, Theme};

/// How to draw a graph.
#[derive(Clone, Debug, Default)]
pub struct Style {
    /// What stands above it.
    pub title: String,
    /// Its colours.
    pub theme: Theme,
    /// Where the vertices go.
    pub layout: Layout,
    /// What is picked out.
    pub highlight: Highlight,
    /// For each vertex, a board to show in place of its name.
    pub boards: Option<Vec<Board>>,
    /// The board whose cells the vertices are, to draw under them. Their own or given points are those cells.
    pub ground: Option<Scene>,
    /// Whether it is one of many on a sheet, and so is small and has no names.
    pub is_thumbnail: bool,
}
