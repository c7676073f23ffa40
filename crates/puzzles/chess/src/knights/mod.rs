//! Ways to build a knight's tour of a whole rectangle.

mod divide;
mod rectangle;
mod vandermonde;

use alcuin_family::Construction;

use self::rectangle::rectangle;

pub(crate) const CONSTRUCTIONS: &[Construction] = &[
    Construction { name: "divide", title: "dividing the board", build: divide::build },
    Construction { name: "vandermonde", title: "Vandermonde's construction", build: vandermonde::build },
];
