//! How the players of a puzzle speak of its moves.

/// What a text should know of a puzzle's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// What one move is called, such as "push".
    pub move_noun: &'static str,
    /// Whether the name of a move says only which way the player goes.
    pub names_are_directions: bool,
}

impl Default for Wording {
    fn default() -> Self {
        Self { move_noun: "move", names_are_directions: false }
    }
}

impl Wording {
    /// A number of moves, such as "4 pushes".
    pub fn moves(self, count: impl std::fmt::Display) -> String {
        crate::words::counted(count, self.move_noun)
    }

    /// A fixed phrase, with the puzzle's own words in place of "move" and "moves".
    pub fn reword(self, phrase: &str) -> String {
        phrase.replace("moves", &crate::words::plural(self.move_noun)).replace("move", self.move_noun)
    }
}
