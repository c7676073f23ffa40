//! Colours. A highlight asks for an [`Ink`], and only the theme says what that looks like.

use crate::item::{Colour, Dash, Pen};

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// On white.
    #[default]
    Light,
    /// On a dark slide.
    Dark,
    /// Greys and dashes.
    Print,
}

/// What something is picked out in. No ink is that of the start or of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// One of [`Ink::LINES`] strong colours.
    Line(usize),
    /// One of [`Ink::FILLS`] colours for classes, in the order in which they are best told apart.
    Fill(usize),
    /// One of [`Ink::SHADES`] colours for amounts, from the least.
    Shade(usize),
    /// For what is ruled out.
    Grey,
    /// For the author's own marks.
    Mark,
}

impl Ink {
    /// The number of colours for lines.
    pub const LINES: usize = 6;
    /// The number of colours for classes.
    pub const FILLS: usize = 8;
    /// The number of colours for amounts.
    pub const SHADES: usize = 6;
    /// For a solution, a tour or another witness.
    pub const ROUTE: Self = Self::Line(0);
    /// For a tree.
    pub const TREE: Self = Self::Line(1);
}

pub(crate) struct Palette {
    pub(crate) paper: Colour,
    pub(crate) text: Colour,
    pub(crate) edge: Colour,
    pub(crate) faint: Colour,
    pub(crate) start: Colour,
    pub(crate) goal: Colour,
    mark: Colour,
    grey: Colour,
    lines: [(u32, Dash); Ink::LINES],
    fills: [u32; Ink::FILLS],
    shades: [u32; Ink::SHADES],
    pub(crate) floor: Colour,
    pub(crate) dark_square: Colour,
    pub(crate) wall: Colour,
    pub(crate) water: Colour,
    pub(crate) bank: Colour,
    pub(crate) frame: Colour,
    pub(crate) hero: Colour,
    pub(crate) counter: Colour,
    pub(crate) wood: Colour,
    pub(crate) home: Colour,
    pieces: [u32; 11],
    /// In the order of `Paint`.
    pub(crate) stickers: [u32; 6],
}

const fn solid(colours: [u32; 6]) -> [(u32, Dash); 6] {
    let [a, b, c, d, e, f] = colours;
    [
        (a, Dash::Solid),
        (b, Dash::Solid),
        (c, Dash::Solid),
        (d, Dash::Solid),
        (e, Dash::Solid),
        (f, Dash::Solid),
    ]
}

const LIGHT: Palette = Palette {
    paper: Colour::of(0xffffff),
    text: Colour::of(0x202020),
    edge: Colour::of(0x616e7c),
    faint: Colour::of(0xbcc5cf),
    start: Colour::of(0x1a85d6),
    goal: Colour::of(0xe6a100),
    mark: Colour::of(0xe0119d),
    grey: Colour::of(0x9aa5b1),
    lines: solid([0xd6331f, 0x0b8f7a, 0x6a35a8, 0x7a5a1e, 0x1b2f7a, 0x7fa800]),
    fills: [0xb8e3c4, 0xa98bdb, 0xf7c6d0, 0x23867b, 0x4a2c7a, 0xc8a27a, 0xf3efb0, 0x8c3b4a],
    shades: [0xedf5a6, 0xc4e68f, 0x92d280, 0x5cb870, 0x23864a, 0x004f2d],
    floor: Colour::of(0xf5efe0),
    dark_square: Colour::of(0xdfd0b0),
    wall: Colour::of(0x3e4c59),
    water: Colour::of(0xaed8f0),
    bank: Colour::of(0xdcebc3),
    frame: Colour::of(0x8a7356),
    hero: Colour::of(0xdb4a38),
    counter: Colour::of(0x34495e),
    wood: Colour::of(0xd2a56b),
    home: Colour::of(0x58a865),
    pieces: [
        0x8ecae6, 0xa7d8a0, 0xf9d88a, 0xc7b3e8, 0xf5b3c3, 0x7fd1c7, 0xd8bf9f, 0x9db4f0, 0xd3e08a, 0xf7bd94,
        0xc3ccd5,
    ],
    stickers: [0xffffff, 0xffd92e, 0x2fae5b, 0x2563c9, 0xd62f2f, 0xff9426],
};

const DARK: Palette = Palette {
    paper: Colour::of(0x161b22),
    text: Colour::of(0xe6edf3),
    edge: Colour::of(0x93a1b0),
    faint: Colour::of(0x46515e),
    start: Colour::of(0x58b0f5),
    goal: Colour::of(0xf5bd2e),
    mark: Colour::of(0xff5cc8),
    grey: Colour::of(0x5d6875),
    lines: solid([0xff6b52, 0x3fd6b0, 0xb894f5, 0xd1b080, 0xd7e0ff, 0xb5dc3c]),
    floor: Colour::of(0x2b333d),
    dark_square: Colour::of(0x20262e),
    wall: Colour::of(0x8592a1),
    water: Colour::of(0x1f4e70),
    bank: Colour::of(0x2f4230),
    frame: Colour::of(0xa8916f),
    counter: Colour::of(0xd5dde5),
    ..LIGHT
};

const PRINT: Palette = Palette {
    paper: Colour::of(0xffffff),
    text: Colour::of(0x000000),
    edge: Colour::of(0x404040),
    faint: Colour::of(0xa8a8a8),
    start: Colour::of(0x000000),
    goal: Colour::of(0x000000),
    mark: Colour::of(0x6c6c6c),
    grey: Colour::of(0xb4b4b4),
    lines: [
        (0x000000, Dash::Solid),
        (0x000000, Dash::Dashed),
        (0x000000, Dash::Dotted),
        (0x787878, Dash::Dashed),
        (0x787878, Dash::Dotted),
        (0x404040, Dash::Solid),
    ],
    fills: [0xdadada, 0x949494, 0x585858, 0xbebebe, 0x222222, 0x747474, 0xeeeeee, 0x3e3e3e],
    shades: [0xf6f6f6, 0xd6d6d6, 0xb0b0b0, 0x8c8c8c, 0x5c5c5c, 0x2c2c2c],
    floor: Colour::of(0xf6f6f6),
    dark_square: Colour::of(0xd4d4d4),
    wall: Colour::of(0x303030),
    water: Colour::of(0xcccccc),
    bank: Colour::of(0xf2f2f2),
    frame: Colour::of(0x606060),
    hero: Colour::of(0x404040),
    counter: Colour::of(0x202020),
    wood: Colour::of(0xc8c8c8),
    home: Colour::of(0x808080),
    pieces: [
        0xffffff, 0xd8d8d8, 0xb4b4b4, 0xebebeb, 0xc6c6c6, 0xa2a2a2, 0xf5f5f5, 0xcfcfcf, 0xababab, 0xe2e2e2,
        0xbdbdbd,
    ],
    stickers: [0xffffff, 0xe4e4e4, 0xa2a2a2, 0x303030, 0x606060, 0xc4c4c4],
};

impl Theme {
    /// Each theme, by its name.
    pub const ALL: [(&str, Self); 3] = [("light", Self::Light), ("dark", Self::Dark), ("print", Self::Print)];

    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
            Self::Print => &PRINT,
        }
    }
}

impl Palette {
    pub(crate) fn colour(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Line(number) => Colour::of(self.lines[number % Ink::LINES].0),
            Ink::Fill(number) => Colour::of(self.fills[number % Ink::FILLS]),
            Ink::Shade(number) => Colour::of(self.shades[number % Ink::SHADES]),
            Ink::Grey => self.grey,
            Ink::Mark => self.mark,
        }
    }

    pub(crate) fn pen(&self, ink: Ink, width: f64) -> Pen {
        let pen = Pen::solid(self.colour(ink), width);
        match ink {
            Ink::Line(number) => Pen { dash: self.lines[number % Ink::LINES].1, ..pen },
            Ink::Grey => Pen::dashed(pen.colour, 0.6 * width),
            Ink::Mark => Pen::solid(pen.colour, 1.4 * width),
            _ => pen,
        }
    }

    pub(crate) fn piece(&self, number: u32) -> Colour {
        Colour::of(self.pieces[number as usize % self.pieces.len()])
    }

    /// The colour that a label names, as the doors of the KO Labyrinth do.
    pub(crate) fn named(&self, label: &str) -> Option<Colour> {
        Some(Colour::of(match label {
            "red" => 0xd1342f,
            "orange" => 0xf08a00,
            "yellow" => 0xd9bd00,
            "green" => 0x009e73,
            "blue" => 0x1c7cc4,
            "purple" => 0x8d4fc0,
            "pink" => 0xee8fc0,
            "brown" => 0x8c5a2b,
            "grey" | "gray" => 0x9aa5b1,
            "black" => return Some(self.text),
            _ => return None,
        }))
    }
}
