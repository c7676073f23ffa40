//! What a section leaves behind, and the time that it may take.

use std::time::Instant;

use alcuin_witness::Witness;

use crate::refusal::Refusal;
use crate::{Answer, Section};

/// A section's results.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub(crate) section: &'static Section,
    pub(crate) answers: Vec<Answer>,
    pub(crate) witnesses: Vec<Witness>,
    /// Whether a witness was left out for its size.
    pub(crate) abridged: bool,
    /// What the first lines of the report should say of this section.
    pub(crate) headlines: Vec<String>,
    pub(crate) remarks: Vec<String>,
    /// Each key for which a budget was drawn, with all the keys that it served.
    pub(crate) costly: Vec<(&'static str, Vec<&'static str>)>,
    pub(crate) refusal: Option<Refusal>,
    /// That a proof could not be written.
    pub(crate) failure: Option<Refusal>,
}

/// Under a time limit, the keys that a small budget could not settle share what time is left.
#[derive(Clone, Default)]
pub(crate) struct Clock {
    pub(crate) deadline: Option<Instant>,
    pub(crate) hard_keys: Vec<&'static str>,
    /// How many hard keys are still to come, in this section and later ones.
    pub(crate) shares: u32,
}
