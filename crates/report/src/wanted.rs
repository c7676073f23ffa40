//! Which keys a list such as `size,cuts.bridges` names, and which of them the options want.

use std::str::FromStr;

use alcuin_graph::Setting;
use alcuin_graph::words::{did_you_mean, nearest, unknown};
use itertools::Itertools;

use crate::section::Asked;
use crate::selection::Selection;
use crate::{Key, Options, Section, all_sections};

/// Whether `path` is `prefix`, or goes on from it after a dot.
fn extends(path: &str, prefix: &str) -> bool {
    path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// A key is named by itself, by a group that holds it, and by the parts of a listing.
pub(crate) fn names(path: &str, key: &Key) -> bool {
    extends(key.name, path)
        || path.strip_prefix(key.name).is_some_and(|part| [".count", ".items"].contains(&part))
}

impl FromStr for Selection {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |item: &str| {
            let item = item
                .trim()
                .to_lowercase()
                .replace('-', "_")
                .replace("color", "colour")
                .replace("center", "centre");
            let (name, path) =
                item.split_once('.').map_or((item.as_str(), None), |(name, path)| (name, Some(path)));
            let Some(section) = all_sections().find(|section| section.name == name) else {
                return Err(
                    match all_sections().find(|section| section.keys.iter().any(|key| key.name == name)) {
                        Some(section) => {
                            format!("unknown section `{name}`; did you mean `{}.{name}`?", section.name)
                        }
                        None => unknown(
                            "section",
                            name,
                            &all_sections().map(|section| section.name).collect_vec(),
                        ),
                    },
                );
            };
            match path.filter(|path| !section.keys.iter().any(|key| names(path, key))) {
                Some(path) => Err(no_such_key(section, path)),
                None => Ok((section.name, path.map(String::from))),
            }
        };
        text.split(',').map(read).collect::<Result<_, _>>().map(Self)
    }
}

fn no_such_key(section: &Section, path: &str) -> String {
    let keys = section.keys.iter().map(|key| key.name).collect_vec();
    let guess =
        nearest(path, &keys).map_or(".".into(), |key| did_you_mean(Some(&format!("{}.{key}", section.name))));
    format!("unknown key of {} `{path}`{guess} Choose from: {}", section.name, keys.join(", "))
}

impl Options {
    pub(crate) fn wants(&self, section: &Section, key: &Key) -> bool {
        let unasked = match key.asked {
            Asked::Always if section.must_be_named => self.only.is_some(),
            Asked::Always => section.name != "group" || self.group.is_some() || self.only.is_some(),
            Asked::ByCount => self.count,
            Asked::ByTrials => self.trials.is_some(),
            Asked::ByName => false,
        };
        self.only.as_ref().map_or(unasked, |Selection(items)| {
            items.iter().any(|(name, path)| {
                *name == section.name && path.as_deref().map_or(unasked, |path| names(path, key))
            })
        })
    }

    /// The keys that a report would hold, in its order.
    pub fn keys(&self) -> impl Iterator<Item = (&'static Section, &'static Key)> {
        let all = all_sections().flat_map(|section| section.keys.iter().map(move |key| (section, key)));
        all.filter(|(section, key)| self.wants(section, key))
    }

    /// Whether a key is asked for by its own name, and not only by its section's.
    pub(crate) fn names(&self, section: &Section, key: &Key) -> bool {
        let mut items = self.only.iter().flat_map(|Selection(items)| items);
        items
            .any(|(name, path)| *name == section.name && path.as_deref().is_some_and(|path| names(path, key)))
    }

    /// The budget for the group, unless nothing of it is wanted.
    pub fn group_budget(&self) -> Option<alcuin_analysis::Budget> {
        match &self.only {
            None if self.budget == crate::Budget::Usual => {
                Some(alcuin_analysis::Budget::steps(crate::budget::SMALL_BUDGET))
            }
            Some(Selection(items)) if items.iter().all(|item| item.0 != "group") => None,
            _ => Some(crate::meter(self.budget)),
        }
    }

    /// Whether it is asked if there is a tour.
    pub fn wants_tours(&self) -> bool {
        self.only
            .as_ref()
            .is_none_or(|Selection(items)| items.iter().any(|(section, _)| *section == "hamilton"))
    }

    /// Whether anything is wanted that takes the graph itself.
    pub fn needs_graph(&self) -> bool {
        self.only.as_ref().is_none_or(|Selection(items)| items.iter().any(|item| item.0 != "group"))
    }

    /// Whether a key is wanted whose listing can be far longer than the graph is large.
    pub fn wants_a_long_listing(&self) -> bool {
        self.keys().any(|(_, key)| matches!(key.value, crate::value_type::Type::LongListing(_)))
    }

    /// An option that none of the chosen keys would heed.
    pub fn idle_setting(&self) -> Option<Setting> {
        let heeded = |asked| {
            all_sections()
                .any(|section| section.keys.iter().any(|key| key.asked == asked && self.wants(section, key)))
        };
        if self.count && !heeded(Asked::ByCount) {
            return Some(Setting::Count);
        }
        (self.trials.is_some() && !heeded(Asked::ByTrials)).then_some(Setting::Trials)
    }
}
