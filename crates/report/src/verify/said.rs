//! An answer of a stored report, and what the witnesses make of it.

use alcuin_graph::Graph;
use alcuin_witness::{Claim, Fact};
use serde_json::Value;

use super::claims::{Proved, agrees};
use super::finding::Standing;
use crate::sections::MOST_IN_ORBITS;
use crate::{Key, Section};

/// These say how a walk was computed, and are no answers.
const NOTES: [&str; 2] = ["walk.method", "walk.error"];

/// Why a listing of solutions or tours that ends before its count and the limit is unchecked.
pub const CUT_SHORT: &str = "it lists fewer than it has room for, as when a budget runs out";

/// One answer of a stored report.
pub(crate) struct Said<'a> {
    pub(super) section: &'static Section,
    pub(super) key: &'static Key,
    /// Such as `paths.length`.
    pub(super) path: String,
    pub(super) value: &'a Value,
    page: &'a Value,
}

/// What the witnesses make of an answer.
pub(crate) enum Witnessed {
    Settled(Standing),
    /// Nothing speaks against it so far.
    Open,
    /// It is undecided or skipped.
    NoAnswer,
}

pub(crate) fn answers_on<'a>(section: &'static Section, page: &'a Value) -> impl Iterator<Item = Said<'a>> {
    let said = move |key: &'static Key| {
        let value = key.name.split('.').try_fold(page, |object, part| object.get(part))?;
        Some(Said { section, key, path: format!("{}.{}", section.name, key.name), value, page })
    };
    section.keys.iter().filter_map(said).filter(|said| !NOTES.contains(&said.path.as_str()))
}

pub(crate) fn claims_about<'f>(path: &str, facts: &'f [Fact]) -> Vec<&'f Claim> {
    facts.iter().filter(|(about, _)| *about == path).map(|(_, claim)| claim).collect()
}

impl Said<'_> {
    pub(super) fn by_witnesses(
        &self,
        graph: &Graph,
        facts: &[Fact],
        limit: usize,
        is_damaged: bool,
    ) -> Witnessed {
        let evidence = &self.page["evidence"][self.key.name];
        let claims = claims_about(&self.path, facts);
        // A pair is never cut.
        let limit = if self.key.name == "diameter_ends" { usize::MAX } else { limit };
        let is_undecided =
            evidence["basis"] == "undecided" && (self.value.is_null() || self.is_unfinished_listing());
        for claim in claims.iter().filter(|claim| !is_undecided || matches!(claim, Claim::Includes(_))) {
            if let Err(proved) = agrees(graph, claim, self.value, limit) {
                return Witnessed::Settled(self.contradicted(format!("the witnesses prove {proved}")));
            }
        }
        if let Some(standing) = self.by_length(graph, limit) {
            return Witnessed::Settled(standing);
        }
        let bounds = ["lower", "upper"].map(|side| &evidence[side]);
        if !is_undecided && bounds.iter().any(|bound| !bound.is_null() && bound["value"] != *self.value) {
            return Witnessed::Settled(self.contradicted("its own bounds differ from that".into()));
        }
        let proved = Proved::by(&claims);
        let [lower, upper] =
            bounds.map(|bound| bound["value"].as_u64().filter(|_| bound["basis"] == "witness"));
        let is_unproved = (evidence["basis"] == "witness" && !proved.settles)
            || lower.is_some_and(|lower| (proved.lower as u64) < lower)
            || upper.is_some_and(|upper| proved.upper as u64 > upper);
        if proved.settles && !is_undecided {
            Witnessed::Settled(Standing::Confirmed)
        } else if is_unproved && is_damaged {
            Witnessed::Settled(Standing::Unchecked("its witness fails".into()))
        } else if is_unproved && !self.lacks_witnesses() {
            let reason = "the report claims a witness for it, but has none that proves it";
            Witnessed::Settled(Standing::Fault(reason.into()))
        } else if is_undecided {
            Witnessed::NoAnswer
        } else {
            Witnessed::Open
        }
    }

    /// What stands against a listing that has fewer items than its count and the limit call for.
    fn by_length(&self, graph: &Graph, limit: usize) -> Option<Standing> {
        let count = &self.value["count"];
        let count = count.as_u64().or_else(|| Some(count.as_str()?.parse().unwrap_or(u64::MAX)))?;
        let due = count.min(limit as u64);
        if self.value["items"].as_array()?.len() as u64 >= due {
            return None;
        }
        match self.path.as_str() {
            "symmetry.orbits" if graph.vertex_count() > MOST_IN_ORBITS => None,
            "paths.all" if self.page["count"] == self.value["count"] || self.page["count"].is_null() => {
                Some(Standing::Unchecked(CUT_SHORT.into()))
            }
            _ => Some(self.contradicted(format!("it should then list {due}"))),
        }
    }

    fn is_unfinished_listing(&self) -> bool {
        self.value.get("at_least").is_some() && self.value["count"].is_null()
    }

    pub(super) fn lacks_witnesses(&self) -> bool {
        self.page["witnesses_left_out"] == true
    }

    pub(super) fn contradicted(&self, by: String) -> Standing {
        Standing::Fault(format!("the report says {:.80}, but {by}", self.value.to_string()))
    }
}
