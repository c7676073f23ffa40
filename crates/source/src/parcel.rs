//! A share of a stream for one thread.

use std::sync::Arc;

use alcuin_formats::{Code, Run};

use crate::item::{Common, Item};
use crate::{Pending, SourceOptions, Transform};

/// Some items that follow each other in a stream.
pub struct Parcel(pub(crate) Contents);

pub(crate) enum Contents {
    One(Box<Pending>),
    Lines(Arc<Common>, Run),
}

/// An item, which costs nothing until it is made [pending](Entry::into_pending).
#[derive(Clone)]
pub struct Entry<'a>(Held<'a>);

#[derive(Clone)]
enum Held<'a> {
    Pending(Box<Pending>),
    Line { common: &'a Arc<Common>, code: Code<'a>, is_plain: bool },
}

impl Parcel {
    /// Hands over each item, until one fails.
    #[inline]
    pub fn try_for_each<E>(self, mut visit: impl FnMut(Entry) -> Result<(), E>) -> Result<(), E> {
        match self.0 {
            Contents::One(pending) => visit(Entry(Held::Pending(pending))),
            Contents::Lines(common, run) => {
                let is_plain = leave_simple_graphs(&common.source.options);
                run.codes().try_for_each(|code| visit(Entry(Held::Line { common: &common, code, is_plain })))
            }
        }
    }

    pub(crate) fn into_items(self) -> Vec<Pending> {
        match self.0 {
            Contents::One(pending) => vec![*pending],
            Contents::Lines(common, run) => run.codes().map(|code| on_line(&common, code)).collect(),
        }
    }
}

/// Whether the options leave a simple undirected graph as it is or complement it, and cannot fail on it.
fn leave_simple_graphs(options: &SourceOptions) -> bool {
    let SourceOptions { simple, ignore_costs, format, mut transforms, .. } = options.clone();
    transforms.retain(|&transform| transform == Transform::Complement);
    *options == SourceOptions { simple, ignore_costs, format, transforms, ..SourceOptions::default() }
}

fn on_line(common: &Arc<Common>, code: Code) -> Pending {
    Pending { common: common.clone(), index: Some(code.index()), item: Item::Line(code.to_line()) }
}

impl Entry<'_> {
    /// Writes a word of neighbours for each vertex and returns their number, if that takes no graph to be built.
    #[inline]
    pub fn read_rows(&self, rows: &mut [u64; 64]) -> Option<usize> {
        match &self.0 {
            Held::Line { code, is_plain: true, .. } => code.read_rows(rows),
            _ => None,
        }
    }

    /// Whether it is the complement of what [`Entry::read_rows`] gives.
    #[inline]
    pub fn is_complement(&self) -> bool {
        matches!(&self.0, Held::Line { common, .. } if common.source.options.transforms.len() % 2 == 1)
    }

    /// Its number from 1, in a source of several.
    pub fn index(&self) -> Option<usize> {
        match &self.0 {
            Held::Pending(pending) => pending.index,
            Held::Line { code, .. } => Some(code.index()),
        }
    }

    /// The recipe or path of its source.
    pub fn source_name(&self) -> &str {
        match &self.0 {
            Held::Pending(pending) => &pending.common.record.name,
            Held::Line { common, .. } => &common.record.name,
        }
    }

    /// The item, ready to be built.
    pub fn into_pending(self) -> Pending {
        match self.0 {
            Held::Pending(pending) => *pending,
            Held::Line { common, code, .. } => on_line(common, code),
        }
    }
}
