//! What to ask about tours.

use std::path::{Path, PathBuf};

use alcuin_graph::Setting;
use alcuin_report::Budget;
use alcuin_source::{Error, decode, is_default, read_text};
use alcuin_witness::TourFigure;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::colouring::Colouring;
use crate::json::{budget_as_text, budget_from_text, seed_as_text};
use crate::text::USUAL_LIMIT;

/// Which tours are wanted, and how to look for them. A path's ends are fixed by the `start` and `goal` that were
/// named for its source; a puzzle's own do not count.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TourOptions(pub(super) Request);

crate::recorded::recorded!(TourOptions);

/// The options, as a report records them. Those that say which tours are wanted are read back to verify it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) closed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) count: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) all: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) longest: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) cheapest: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) uncrossed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) magic: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) trace: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) symmetry: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) method: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) ties: Option<String>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "seed_as_text", skip_deserializing)]
    pub(super) seed: Option<u64>,
    #[serde(rename = "colouring", skip_serializing_if = "Vec::is_empty")]
    pub(super) colourings: Vec<GivenColouring>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) limit: Option<usize>,
    #[serde(
        skip_serializing_if = "is_default",
        serialize_with = "budget_as_text",
        deserialize_with = "budget_from_text"
    )]
    pub(super) budget: Budget,
    #[serde(skip)]
    pub(super) proof: Option<PathBuf>,
}

/// A colouring or the fault in it, which is told when the question is put. A report records only its name.
#[derive(Clone, Debug)]
pub(super) struct GivenColouring {
    name: String,
    pub(super) colouring: Result<Colouring, Error>,
}

impl Serialize for GivenColouring {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

/// One that is read back is made again from its name, which gives its numbers or its file.
impl<'de> Deserialize<'de> for GivenColouring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let numbers: Option<Vec<i64>> = name.split(',').map(|part| part.parse().ok()).collect();
        let colouring = match numbers.as_deref() {
            Some(&[a, b, n @ 1..=0xffff_ffff]) => {
                Ok(Colouring::Linear { factors: [a, b], modulus: n as u32 })
            }
            _ if !Path::new(&name).is_file() => {
                Err(Error::invalid(format!("the colouring {name} is not at hand")))
            }
            _ => read_text(name.as_ref()).map(|text| Colouring::File { name: name.clone(), text }),
        };
        Ok(Self { name, colouring })
    }
}

impl TourOptions {
    /// Any path through every vertex.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a cycle is wanted.
    pub fn closed(self, closed: bool) -> Self {
        Self(Request { closed, ..self.0 })
    }

    /// Whether to count the tours. An undirected one counts once, whatever its start or direction.
    pub fn count(self, count: bool) -> Self {
        Self(Request { count, ..self.0 })
    }

    /// Whether to list the tours, up to the limit.
    pub fn all(self, all: bool) -> Self {
        Self(Request { all, ..self.0 })
    }

    /// Whether to leave out as few vertices as possible, if some must be.
    pub fn longest(self, longest: bool) -> Self {
        Self(Request { longest, ..self.0 })
    }

    /// Whether the cheapest tour is wanted.
    pub fn cheapest(self, cheapest: bool) -> Self {
        Self(Request { cheapest, ..self.0 })
    }

    /// Whether the tour must not cross itself on its board.
    pub fn uncrossed(self, uncrossed: bool) -> Self {
        Self(Request { uncrossed, ..self.0 })
    }

    /// Whether its numbers must have one sum in every row, and one in every column.
    pub fn magic(self, magic: bool) -> Self {
        Self(Request { magic, ..self.0 })
    }

    /// Whether to say what the method did.
    pub fn trace(self, trace: bool) -> Self {
        Self(Request { trace, ..self.0 })
    }

    /// A symmetry that it must have: `half-turn`, `quarter-turn` or `mirror`.
    pub fn symmetry(self, name: impl Into<String>) -> Self {
        Self(Request { symmetry: Some(name.into().to_lowercase()), ..self.0 })
    }

    /// The method: `auto`, `rotations`, `backtrack`, `sat`, `warnsdorff`, or for knights `divide` or `vandermonde`.
    pub fn method(self, name: impl Into<String>) -> Self {
        Self(Request { method: Some(name.into().to_lowercase()), ..self.0 })
    }

    /// How Warnsdorff's rule breaks ties: `first`, `random`, `sum` or `far`.
    pub fn ties(self, name: impl Into<String>) -> Self {
        Self(Request { ties: Some(name.into().to_lowercase()), ..self.0 })
    }

    /// The seed of random ties.
    pub fn seed(self, seed: u64) -> Self {
        Self(Request { seed: Some(seed), ..self.0 })
    }

    /// Argues from the colouring `ax + by mod n`, where `x` is the column and `y` the row, from 0 at the bottom
    /// left. Several colourings give their product.
    pub fn colouring(mut self, a: i64, b: i64, n: u32) -> Self {
        let colouring = match n {
            0 => Err(Error::invalid("a colouring's modulus must be at least 1")),
            modulus => Ok(Colouring::Linear { factors: [a, b], modulus }),
        };
        self.0.colourings.push(GivenColouring { name: format!("{a},{b},{n}"), colouring });
        self
    }

    /// Argues from the content of a file: a board of colours, or a vertex and its colour on each line.
    pub fn colouring_from_bytes(mut self, name: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        let name = name.into();
        let colouring = match decode(content.into()) {
            Ok(text) => Ok(Colouring::File { name: name.clone(), text }),
            Err(error) => Err(error.about(&name)),
        };
        self.0.colourings.push(GivenColouring { name, colouring });
        self
    }

    /// The most items to show of a listing or a sequence, 100 by default. Witnesses are never cut.
    pub fn limit(self, limit: usize) -> Self {
        Self(Request { limit: Some(limit), ..self.0 })
    }

    /// How hard to try.
    pub fn budget(self, budget: Budget) -> Self {
        Self(Request { budget, ..self.0 })
    }

    /// If only a complete search rules a tour out, has the SAT solver prove it, and keeps the proof in this folder. It
    /// needs the feature `sat`.
    pub fn proof(self, folder: impl Into<PathBuf>) -> Self {
        Self(Request { proof: Some(folder.into()), ..self.0 })
    }
}

/// Which tour is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Any through every vertex.
    Any,
    /// One that leaves out the fewest.
    Longest,
    /// The cheapest through every vertex.
    Cheapest,
}

impl Request {
    pub(super) fn aim(&self) -> Aim {
        if self.longest {
            Aim::Longest
        } else if self.cheapest {
            Aim::Cheapest
        } else {
            Aim::Any
        }
    }

    pub(super) fn method_name(&self) -> &str {
        self.method.as_deref().unwrap_or("auto")
    }

    /// The most items to show of a listing or a sequence.
    pub(super) fn shown(&self) -> usize {
        self.limit.unwrap_or(USUAL_LIMIT)
    }

    pub(super) fn figure(&self) -> TourFigure {
        TourFigure { symmetry: self.symmetry.clone(), is_uncrossed: self.uncrossed }
    }

    /// The first option that is set and that is about the tour's figure on a board.
    pub(super) fn figure_setting(&self) -> Option<Setting> {
        [Setting::Symmetry, Setting::Uncrossed, Setting::Magic].into_iter().find(|&setting| self.has(setting))
    }

    /// Whether one of the options that can clash with others is set.
    pub(super) fn has(&self, setting: Setting) -> bool {
        match setting {
            Setting::All => self.all,
            Setting::Cheapest => self.cheapest,
            Setting::Count => self.count,
            Setting::Longest => self.longest,
            Setting::Magic => self.magic,
            Setting::Seed => self.seed.is_some(),
            Setting::Symmetry => self.symmetry.is_some(),
            Setting::Ties => self.ties.is_some(),
            Setting::Uncrossed => self.uncrossed,
            _ => false,
        }
    }
}
