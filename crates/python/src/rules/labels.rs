//! Knows the names of moves again by their addresses, since most are a few constants.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::chart::Chart;

const MOST_KEPT: usize = 16;

/// The first names, with their numbers. Keeping one keeps its address from being used again.
#[derive(Default)]
pub struct Labels(Vec<(Py<PyString>, u32)>);

impl Labels {
    pub fn number(&mut self, name: &Bound<PyString>, chart: &mut Chart) -> u32 {
        if let Some(&(_, label)) = self.0.iter().find(|(known, _)| known.is(name)) {
            return label;
        }
        let label = chart.label(&name.to_string_lossy());
        if self.0.len() < MOST_KEPT {
            self.0.push((name.clone().unbind(), label));
        }
        label
    }
}
