//! Drawings of graphs and boards.
//!
//! A [`Layout`] gives each vertex a point. A [`Figure`] scales those until nothing overlaps, shapes each edge and
//! paints a [`Highlight`]. It ends as a [`Drawing`] of plain shapes and text, as a [`Board`] does. Every format is
//! written from that, so all show the same. Coordinates are rounded before anything depends on them, so the output
//! does not change with the last bit of a float.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod board;
mod caption;
mod drawing;
mod explorer;
mod figure;
mod film;
mod graphviz;
mod highlight;
mod item;
mod sheet;
mod strip;
mod theme;
mod write;

pub use alcuin_board::scene;
pub use alcuin_layout::Layout;
pub use board::{Board, Tint, tinted};
pub use drawing::Drawing;
pub use explorer::{Guide, Move, Pose, Scenes};
pub use figure::{Figure, MOST_LABELS, MOST_TEXTS, Style, TooLarge, short_cost};
pub use film::Film;
pub use graphviz::{ENGINES, GraphvizError, lay_out_by_graphviz, run_graphviz};
pub use highlight::{Highlight, Twin, twin_numbers};
pub use sheet::sheet;
pub use strip::{Stage, strip};
pub use theme::{Ink, Theme};
pub use write::TooIntricate;
