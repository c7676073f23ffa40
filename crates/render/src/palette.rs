//! Colours. Those that carry a meaning are Okabe and Ito's, which colour-blind readers can tell apart, or differ
//! in lightness.

/// A colour, and its name for a legend in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub &'static str, pub &'static str);

/// For what is picked out.
pub const VERMILION: Colour = Colour("#d55e00", "vermilion");
/// For its counterpart.
pub const BLUE: Colour = Colour("#0072b2", "blue");
/// For what is ruled out.
pub const GREY: Colour = Colour("#9aa5b1", "grey");
/// For classes, in the order in which they are best told apart.
pub const CLASSES: [Colour; 7] = [
    Colour("#56b4e9", "sky blue"),
    Colour("#e69f00", "orange"),
    Colour("#009e73", "green"),
    Colour("#f0e442", "yellow"),
    BLUE,
    VERMILION,
    Colour("#cc79a7", "pink"),
];
/// For amounts, from the least.
pub const SCALE: [Colour; 6] = [
    Colour("#fff7bc", "cream"),
    Colour("#c7e9b4", "pale green"),
    Colour("#7fcdbb", "turquoise"),
    Colour("#41a6c4", "light blue"),
    Colour("#225ea8", "blue"),
    Colour("#0c2c64", "navy"),
];

pub(crate) const INK: &str = "#1f2933";
pub(crate) const EDGE: &str = "#616e7c";
pub(crate) const FAINT: &str = "#c3cbd4";
pub(crate) const PAPER: &str = "#ffffff";
pub(crate) const START: Colour = CLASSES[0];
pub(crate) const GOAL: Colour = CLASSES[1];
pub(crate) const LIGHT_SQUARE: &str = "#f5efe0";
pub(crate) const DARK_SQUARE: &str = "#dfd0b0";
pub(crate) const WALL: &str = "#3e4c59";

/// The colour in which text can be read on a fill.
pub(crate) fn ink_on(fill: &str) -> &'static str {
    let channel = |at: usize| u32::from_str_radix(&fill[at..at + 2], 16).unwrap_or(255);
    if 3 * channel(1) + 6 * channel(3) + channel(5) < 1250 { PAPER } else { INK }
}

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
