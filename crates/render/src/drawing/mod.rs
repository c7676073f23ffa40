//! A finished picture. Its vertices and edges stay apart from the other shapes, so that DOT can hold them as such.

mod link;
mod node;

use itertools::Itertools;
use kurbo::{Rect, Size, Vec2};

use crate::item::{Colour, Item, union};

pub(crate) use self::link::{Link, TEXT_SIZE};
pub(crate) use self::node::{Authored, FONT_SIZE, Form, LINE_HEIGHT, Look, Node};

/// A picture, ready to be written in any format.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// What it is of.
    pub title: String,
    /// Its top left corner is the origin.
    pub(crate) size: Size,
    /// The colour behind it.
    pub(crate) paper: Colour,
    pub(crate) under: Vec<Item>,
    pub(crate) links: Vec<Link>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) over: Vec<Item>,
    pub(crate) is_directed: bool,
}

impl Drawing {
    pub(crate) fn on(paper: Colour) -> Self {
        Self {
            title: String::new(),
            size: Size::ZERO,
            paper,
            under: Vec::new(),
            links: Vec::new(),
            nodes: Vec::new(),
            over: Vec::new(),
            is_directed: false,
        }
    }

    /// All that is in it, from the bottom up.
    pub(crate) fn items(&self) -> impl Iterator<Item = Item> {
        self.named_items().map(|(item, _)| item)
    }

    /// The same, with the name of each vertex that is drawn without it.
    pub(crate) fn named_items(&self) -> impl Iterator<Item = (Item, Option<&str>)> {
        // What is picked out comes last, so that nothing covers it.
        let links = self.links.iter().filter(|link| link.pen.is_some()).sorted_by_key(|link| link.is_picked);
        let nodes = self.nodes.iter().sorted_by_key(|node| node.is_picked);
        let lines = links.clone().filter_map(Link::line);
        let heads = links.clone().flat_map(Link::heads);
        let texts = links.flat_map(|link| link.lettering(self.paper));
        let bodies = nodes
            .clone()
            .filter_map(|node| Some((node.body()?, node.lines.is_empty().then_some(&*node.name))));
        let below = self.under.iter().cloned().chain(lines).chain(heads).chain(texts);
        let above = nodes.flat_map(Node::lettering).chain(self.over.iter().cloned());
        below.map(|item| (item, None)).chain(bodies).chain(above.map(|item| (item, None)))
    }

    pub(crate) fn bounds(&self) -> Rect {
        let items = self.under.iter().chain(&self.over).map(Item::bounds);
        union(items.chain(self.nodes.iter().map(Node::bounds)).chain(self.links.iter().map(Link::bounds)))
    }

    pub(crate) fn shift(&mut self, by: Vec2) {
        for item in self.under.iter_mut().chain(&mut self.over) {
            item.shift(by);
        }
        for node in &mut self.nodes {
            node.centre += by;
        }
        for link in &mut self.links {
            link.shift(by);
        }
    }

    /// Adds another on the right. A name that is taken gets a prime, so that DOT keeps the two apart.
    pub(crate) fn append(&mut self, mut other: Self, gap: f64) {
        let (left, right) = (self.bounds(), other.bounds());
        other.shift(Vec2::new(left.x1 + gap - right.x0, left.center().y - right.center().y).round());
        let mut taken: std::collections::HashSet<_> =
            self.nodes.iter().map(|node| node.name.clone()).collect();
        for node in &mut other.nodes {
            while !taken.insert(node.name.clone()) {
                node.name.push('\'');
            }
        }
        self.absorb(other);
    }

    /// Adds another where it is.
    pub(crate) fn absorb(&mut self, mut other: Self) {
        for link in &mut other.links {
            link.ends = link.ends.map(|end| end + self.nodes.len());
        }
        self.under.extend(other.under);
        self.links.extend(other.links);
        self.nodes.extend(other.nodes);
        self.over.extend(other.over);
        self.is_directed |= other.is_directed;
    }
}
