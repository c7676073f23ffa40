//! An explanation as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Element, Explanation, Trial};
use crate::json::{Provenance, write_line};
use crate::solve::Brief;

/// What each element of a level does.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json {
    /// The elements without which the best solution is as long as before.
    pub(super) unneeded: Vec<String>,
    /// Those without which it is shorter, or there is one where there was none.
    pub(super) hindering: Vec<String>,
    /// Those without which it is longer, or there is none.
    pub(super) helping: Vec<String>,
    /// Those that every solution moves.
    pub(super) must_move: Vec<String>,
    /// Those of which something is not known.
    pub(super) undecided: Vec<String>,
    #[serde(flatten)]
    pub(super) level: Brief,
    /// For each element, the best solution without it.
    pub(super) without: BTreeMap<String, Brief>,
    /// For each element that might stay where it is, any solution with it held still.
    pub(super) held: BTreeMap<String, Brief>,
}

impl Explanation {
    /// Writes it, with its evidence, as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        write_line(
            out,
            &Provenance { record: &self.subject.about().record, request: &self.request },
            &self.json(),
        )
    }

    fn json(&self) -> Json {
        let briefs = |trial: fn(&Element) -> Option<&Trial>| {
            let brief = |trial: &Trial| match trial {
                Ok(solution) => solution.brief(),
                Err(reason) => Brief::undecided(reason.clone()),
            };
            self.elements
                .iter()
                .filter_map(|element| Some((element.name().into(), brief(trial(element)?))))
                .collect()
        };
        Json {
            unneeded: self.names(|element| element.effect == Effect::Nothing),
            hindering: self.names(|element| element.effect == Effect::Hinders),
            helping: self.names(|element| element.effect == Effect::Helps),
            must_move: self.names(|element| element.must_move == Some(true)),
            undecided: self.names(|element| !element.is_decided()),
            level: self.solution.brief(),
            without: briefs(|element| Some(&element.without)),
            held: briefs(|element| element.held.as_ref()),
        }
    }
}
