//! Benjamin's backtracking controller, which knows nothing of a problem but five hooks.

/// What a problem tells the controller. It keeps its own trail of choices.
pub trait Hooks {
    /// Goes to the start.
    fn init(&mut self);

    /// Whether the problem is solved.
    fn is_terminal(&mut self) -> bool;

    /// Makes the first choice from here, and says whether there was one.
    fn progress(&mut self) -> bool;

    /// Replaces the latest choice by the next in its place, and says whether there was one.
    fn alternative(&mut self) -> bool;

    /// Takes the latest choice back, and says whether there was one.
    fn back(&mut self) -> bool;
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Whether the hooks were left at a solution.
    pub solved: bool,
    /// The calls of `progress`, `alternative` and `back` together.
    pub calls: u64,
}

/// Searches depth-first until the problem is solved or every choice is used up.
pub fn search<H: Hooks>(hooks: &mut H) -> Ending {
    let mut calls = 0;
    hooks.init();
    while !hooks.is_terminal() {
        let mut call = |hook: fn(&mut H) -> bool| {
            calls += 1;
            hook(hooks)
        };
        if !call(H::progress) {
            while !call(H::alternative) {
                if !call(H::back) {
                    return Ending { solved: false, calls };
                }
            }
        }
    }
    Ending { solved: true, calls }
}
