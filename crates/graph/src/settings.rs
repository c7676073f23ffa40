//! The options that messages name, as in "try more `memory`".
//!
//! A message says what would help, and that is called one thing in a Rust program and another on a command line. So
//! it names a [`Setting`], which is spelt as the library's call unless the program has chosen [another way](spell_by).
//! Like a locale, that choice holds for the whole process.

use std::fmt::{self, Display};
use std::sync::OnceLock;

/// How a program writes a setting, and perhaps a value for it.
pub type Spelling = fn(Setting, Option<&str>) -> String;

static SPELLING: OnceLock<Spelling> = OnceLock::new();

/// Has every later message spell its settings so. Only the first call counts.
pub fn spell_by(spelling: Spelling) {
    SPELLING.get_or_init(|| spelling);
}

macro_rules! settings {
    ($($variant:ident => $name:literal,)*) => {
        /// An option of a source or of a job.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Setting {
            /// Every setting.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What the library calls it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

settings! {
    All => "all",
    Animate => "animate",
    Any => "any",
    Boards => "boards",
    Cheapest => "cheapest",
    Closed => "closed",
    Count => "count",
    Csv => "write_csv",
    DecimalComma => "decimal_comma",
    Directed => "directed",
    EachStart => "solve_each_start",
    Expect => "expect",
    Filter => "filter",
    Format => "format",
    Fragment => "fragment",
    Goal => "goal",
    Graphviz => "graphviz",
    Header => "header",
    Hosts => "hosts",
    IgnoreCosts => "ignore_costs",
    Json => "write_json",
    Judge => "judge_tour",
    Layout => "layout",
    Level => "level",
    Limit => "limit",
    Longest => "longest",
    Magic => "magic",
    Mark => "mark",
    MaxDepth => "max_depth",
    MaxStates => "max_states",
    Memory => "memory",
    Method => "method",
    Only => "only",
    Over => "over",
    Positions => "positions",
    Process => "process",
    Proof => "proof",
    Replace => "replace",
    Rules => "rules",
    Scramble => "scramble",
    Seed => "seed",
    Separator => "separator",
    Shortest => "shortest",
    Show => "show",
    Simple => "simple",
    Snapshots => "snapshots",
    Solutions => "solutions",
    Source => "source",
    Start => "start",
    Store => "store",
    Symmetry => "symmetry",
    Ties => "ties",
    TimeBudget => "Budget::Time",
    TimeLimit => "time_limit",
    Trace => "trace",
    Transform => "transform",
    Trials => "simulate",
    Uncrossed => "uncrossed",
    UnlimitedBudget => "Budget::Unlimited",
    Update => "update",
    Within => "within",
    Without => "without",
    WithoutMove => "without_move",
    Witnesses => "witnesses",
}

impl Setting {
    /// The setting with a value, or with a word in capitals that stands for one.
    pub fn with(self, value: impl Display) -> String {
        self.spelt(Some(&value.to_string()))
    }

    fn spelt(self, value: Option<&str>) -> String {
        match SPELLING.get() {
            Some(spelling) => spelling(self, value),
            None => self.as_call(value),
        }
    }

    fn as_call(self, value: Option<&str>) -> String {
        let is_text = |value: &str| value.starts_with(char::is_lowercase) && value.parse::<bool>().is_err();
        match value {
            Some(value) if is_text(value) => format!("`{}({value:?})`", self.name()),
            Some(value) => format!("`{}({value})`", self.name()),
            None => format!("`{}`", self.name()),
        }
    }
}

impl Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.spelt(None))
    }
}
