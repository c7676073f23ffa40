//! What the family knows about solving a level.

use std::sync::Arc;

use alcuin_family::Expert;

use crate::warehouse::Warehouse;

pub(crate) struct Keeper {
    pub(crate) warehouse: Arc<Warehouse>,
    pub(crate) counts_pushes: bool,
}

impl Expert for Keeper {
    fn spell(&self, moves: &mut dyn Iterator<Item = String>) -> Option<String> {
        Some(moves.collect())
    }
}
