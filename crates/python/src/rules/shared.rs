//! What the caller's thread writes and the engines read.

use std::sync::{Mutex, OnceLock};

use alcuin_puzzle::Outline;

use super::chart::{Chart, PLACES};

pub struct Shared {
    outline: Outline,
    /// The outline once some move has had a cost.
    priced: OnceLock<Outline>,
    /// Never locked while Python runs.
    pub chart: Mutex<Chart>,
}

impl Shared {
    pub fn new(outline: Outline) -> Self {
        Self { outline, priced: OnceLock::new(), chart: Mutex::default() }
    }

    pub fn outline(&self) -> &Outline {
        self.priced.get().unwrap_or(&self.outline)
    }

    /// From now on, the outline says that moves have costs.
    pub fn admit_costs(&self) {
        self.priced.get_or_init(|| Outline { cost_places: Some(PLACES), ..self.outline.clone() });
    }
}
