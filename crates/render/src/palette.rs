//! Colours. The start, the goal and a tour take three of Okabe and Ito's, which colour-blind readers can tell apart.

pub(crate) const INK: &str = "#1f2933";
pub(crate) const EDGE: &str = "#616e7c";
pub(crate) const PAPER: &str = "#ffffff";
pub(crate) const START: &str = "#56b4e9";
pub(crate) const GOAL: &str = "#e69f00";
pub(crate) const TOUR: &str = "#d55e00";
pub(crate) const LIGHT_SQUARE: &str = "#f5efe0";
pub(crate) const DARK_SQUARE: &str = "#dfd0b0";
pub(crate) const WALL: &str = "#3e4c59";

/// The colour that a label names, as the doors of the KO Labyrinth do.
pub(crate) fn named(label: &str) -> Option<&'static str> {
    Some(match label {
        "red" => "#d1342f",
        "orange" => "#f08a00",
        "yellow" => "#d9bd00",
        "green" => "#009e73",
        "blue" => "#0072b2",
        "purple" => "#7b3fa8",
        "pink" => "#ee8fc0",
        "brown" => "#8c5a2b",
        "grey" | "gray" => "#9aa5b1",
        "black" => INK,
        _ => return None,
    })
}
