//! The sheet on which a section writes its answers.

use std::path::Path;
use std::time::Instant;

use alcuin_analysis::Budget as Meter;
use alcuin_analysis::play::Play;
use alcuin_analysis::proofs::Unproved;
use alcuin_graph::Setting::{Goal, Memory, Only, Start};
use alcuin_graph::words::grouped;
use alcuin_graph::{Graph, Vertex};
use alcuin_witness::Witness;
use serde_json::{Value, json};

use crate::budget::SMALL_BUDGET;
use crate::context::Context;
use crate::options::{LARGE_WITNESS, SMALL_GRAPH};
use crate::page::{Clock, Page};
use crate::phrases::{Names, proof_files};
use crate::refusal::Refusal;
use crate::section::{Asked, KeyKind};
use crate::{Answer, Basis, Bound, Budget, Key, Options, Section};

pub(crate) struct Sheet<'a> {
    pub(crate) context: &'a Context<'a>,
    pub(crate) graph: &'a Graph,
    pub(crate) names: Names<'a>,
    pub(crate) options: &'a Options,
    clock: Clock,
    page: Page,
    /// Where an answer goes that nobody asked for.
    discarded: Option<Answer>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(
        section: &'static Section,
        context: &'a Context<'a>,
        options: &'a Options,
        clock: Clock,
    ) -> Self {
        let page = Page {
            section,
            answers: Vec::new(),
            witnesses: Vec::new(),
            abridged: false,
            headlines: Vec::new(),
            remarks: Vec::new(),
            costly: Vec::new(),
            refusal: None,
            failure: None,
        };
        Self {
            context,
            graph: context.graph,
            names: Names(context.graph),
            options,
            clock,
            page,
            discarded: None,
        }
    }

    /// The results, in the order of the section's keys.
    pub(crate) fn finish(mut self) -> Page {
        let keys = self.page.section.keys;
        self.page.answers.sort_by_key(|answer| keys.iter().position(|key| key.name == answer.key.name));
        self.page
    }

    pub(crate) fn wants(&self, key: &str) -> bool {
        self.options.wants(self.page.section, self.page.section.key(key))
    }

    pub(crate) fn wants_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.wants(key))
    }

    pub(crate) fn is_named(&self, key: &str) -> bool {
        self.options.names(self.page.section, self.page.section.key(key))
    }

    /// Whether a key has only the small budget, because nothing asked for it in particular.
    fn is_unasked(&self, key: &str) -> bool {
        match self.page.section.key(key) {
            Key { kind: KeyKind::Extra, .. } => !self.is_named(key),
            Key { asked, .. } => {
                *asked == Asked::Always && self.options.only.is_none() && self.options.budget == Budget::Usual
            }
        }
    }

    /// The budget for one costly answer.
    pub(crate) fn budget(&mut self, key: &'static str) -> Meter {
        self.draw_budget(key, &[key])
    }

    fn draw_budget(&mut self, key: &'static str, served: &[&'static str]) -> Meter {
        if self.is_unasked(key) {
            let steps = if let Budget::Steps(steps) = self.options.budget { steps } else { SMALL_BUDGET };
            return self
                .clock
                .deadline
                .map_or_else(Meter::unlimited, Meter::until)
                .part(steps.min(SMALL_BUDGET));
        }
        self.page.costly.push((key, served.to_vec()));
        match self.clock.deadline {
            None => crate::meter(self.options.budget),
            Some(deadline) if self.clock.hard_keys.contains(&key) => {
                let share = deadline.saturating_duration_since(Instant::now()) / self.clock.shares.max(1);
                self.clock.shares = self.clock.shares.saturating_sub(1);
                Meter::until(Instant::now() + share)
            }
            Some(deadline) => Meter::until(deadline).part(SMALL_BUDGET),
        }
    }

    /// One budget for several answers that come from one computation, of which at least one is wanted.
    pub(crate) fn budget_for(&mut self, keys: &[&'static str]) -> Meter {
        let wanted = keys.iter().filter(|key| self.wants(key)).min_by_key(|key| self.is_unasked(key));
        let leader = *wanted.unwrap_or(&keys[0]);
        self.draw_budget(leader, keys)
    }

    /// Records an answer, if it is wanted.
    pub(crate) fn answer(
        &mut self,
        key: &str,
        value: impl Into<Value>,
        basis: Basis,
        text: impl Into<String>,
    ) -> &mut Answer {
        let (wanted, is_named, key) = (self.wants(key), self.is_named(key), self.page.section.key(key));
        let in_snapshot = key.kind == KeyKind::Property || (key.kind == KeyKind::Extra && is_named);
        let answer = Answer {
            key,
            value: value.into(),
            basis,
            bounds: None,
            reason: None,
            inapplicable: false,
            in_snapshot,
            text: text.into(),
        };
        if wanted { self.page.answers.push_mut(answer) } else { self.discarded.insert(answer) }
    }

    /// Leaves an answer that has been recorded to the JSON alone.
    pub(crate) fn keep_out_of_text(&mut self, key: &str) {
        if let Some(answer) = self.page.answers.iter_mut().find(|answer| answer.key.name == key) {
            answer.text.clear();
        }
    }

    /// Records that these keys have no value, with one text for all.
    pub(crate) fn absent(&mut self, keys: &[&str], basis: Basis, mut text: &str) {
        for key in keys {
            self.answer(
                key,
                Value::Null,
                basis,
                if self.wants(key) { std::mem::take(&mut text) } else { "" },
            );
        }
    }

    /// Records something that attains an optimum. While the optimum is undecided, so is this.
    pub(crate) fn example(&mut self, key: &str, is_optimal: bool, value: Value, text: String) {
        if is_optimal {
            self.answer(key, value, Basis::Exhaustive, text);
        } else if self.is_named(key) {
            self.spent(key, "");
        } else {
            self.spent(key, "").text.clear();
        }
    }

    /// Records that a budget ran out, with what is `known` so far.
    pub(crate) fn spent(&mut self, key: &str, known: &str) -> &mut Answer {
        self.spent_as(key, key, known)
    }

    /// The same, where the key is best asked for as part of a group, or if that is empty, of its section.
    pub(crate) fn spent_as(&mut self, key: &str, group: &str, known: &str) -> &mut Answer {
        let section = self.page.section.name;
        let path = if group.is_empty() { section.into() } else { format!("{section}.{group}") };
        let reason = match self.options.budget {
            _ if self.is_unasked(key) => format!("try {}", Only.with(path)),
            Budget::Unlimited => format!("the graph is too large for the method, or for {Memory}"),
            budget => crate::shortfall(budget),
        };
        self.undecided(key, known, reason)
    }

    pub(crate) fn undecided(&mut self, key: &str, known: &str, reason: String) -> &mut Answer {
        let known = if known.is_empty() { String::new() } else { format!(", {known}") };
        let answer = self.answer(key, Value::Null, Basis::Undecided, format!("undecided{known}; {reason}"));
        answer.reason = Some(reason);
        answer
    }

    /// Records an optimum, which is decided if its bounds meet.
    pub(crate) fn optimum(&mut self, key: &str, bounds @ [lower, upper]: [Bound; 2]) -> &mut Answer {
        let answer = match lower.value == upper.value {
            true => self.answer(key, lower.value, lower.basis.max(upper.basis), grouped(lower.value)),
            false => {
                self.spent(key, &format!("between {} and {}", grouped(lower.value), grouped(upper.value)))
            }
        };
        answer.bounds = Some(bounds);
        answer
    }

    /// Records that these keys cannot be answered without something.
    pub(crate) fn inapplicable(&mut self, keys: &[&str], reason: &str) {
        for key in keys {
            let answer = self.undecided(key, "", reason.into());
            (answer.inapplicable, answer.text) = (true, format!("skipped: {reason}"));
        }
    }

    /// The start and goals. If the graph lacks either, these keys are skipped.
    pub(crate) fn ends(&mut self, keys: &[&str]) -> Option<(Vertex, &'a [Vertex])> {
        match (self.graph.start(), self.graph.goals()) {
            (Some(start), Some(goals)) => return Some((start, goals)),
            (Some(_), None) => self.inapplicable(keys, &format!("there is no goal; give {Goal}")),
            (None, Some(_)) => self.inapplicable(keys, &format!("there is no start; give {Start}")),
            (None, None) => {
                self.inapplicable(keys, &format!("there is no start or goal; give {Start} and {Goal}"))
            }
        }
        None
    }

    /// The fate of every state. If the graph lacks a start or goals, these keys are skipped.
    pub(crate) fn play(&mut self, keys: &[&str]) -> Option<&'a Play<'a>> {
        self.ends(keys).map(|(start, goals)| self.context.play(start, goals))
    }

    /// The names of all the section's keys.
    pub(crate) fn keys(&self) -> Vec<&'static str> {
        self.page.section.keys.iter().map(|key| key.name).collect()
    }

    /// Turns these keys down, which is an error if they were asked for by name.
    pub(crate) fn refuse(&mut self, keys: &[&str], reason: String) {
        self.inapplicable(keys, &reason);
        self.page.refusal = Some(Refusal(reason));
    }

    /// Keeps a witness of about this size, unless it is too large to be wanted. Only then is it made.
    pub(crate) fn prove<W: Into<Witness>>(&mut self, size: usize, witness: impl FnOnce() -> W) {
        if self.options.witnesses || size <= LARGE_WITNESS {
            self.page.witnesses.push(witness().into());
        } else {
            self.page.abridged = true;
        }
    }

    /// Keeps a witness that is already made, unless it is too large to be wanted.
    pub(crate) fn attach(&mut self, witness: impl Into<Witness>) {
        let witness = witness.into();
        self.prove(witness.size(), || witness);
    }

    /// Keeps a witness that takes a search of its own, if the graph is small or all witnesses are wanted. Says whether
    /// there is one.
    pub(crate) fn search_for<W: Into<Witness>>(&mut self, search: impl FnOnce() -> Option<W>) -> bool {
        let found = self.may_search().then(search).flatten();
        found.map(|witness| self.attach(witness)).is_some()
    }

    /// Whether a witness that takes a search of its own is to be made.
    pub(crate) fn may_search(&self) -> bool {
        self.options.witnesses || self.graph.vertex_count() + self.graph.arcs().items().len() <= SMALL_GRAPH
    }

    /// Keeps a proof about a key, if proofs are wanted. Says whether there is one.
    pub(crate) fn refute<W: Into<Witness>>(
        &mut self,
        key: &str,
        prove: impl FnOnce(&Path, &mut Meter) -> Result<W, Unproved>,
    ) -> bool {
        let Some(folder) = self.options.proofs.as_deref().filter(|_| self.wants(key)) else { return false };
        let mut budget = self.clock.deadline.map_or_else(|| crate::meter(self.options.budget), Meter::until);
        match prove(folder, &mut budget).map(Into::into) {
            Ok(witness) => {
                self.remark(format!("The proof for `{key}` is in {}.", proof_files(&witness)));
                self.page.witnesses.push(witness);
                return true;
            }
            Err(Unproved::Spent) => {
                self.remark(format!(
                    "There is no proof for `{key}`: {}.",
                    crate::shortfall(self.options.budget)
                ));
            }
            Err(Unproved::Io(error)) => {
                self.page.failure =
                    Some(Refusal(format!("cannot write a proof in {}: {error}", folder.display())));
            }
        }
        false
    }

    pub(crate) fn headline(&mut self, phrase: impl Into<String>) {
        self.page.headlines.push(phrase.into());
    }

    pub(crate) fn remark(&mut self, remark: impl Into<String>) {
        self.page.remarks.push(remark.into());
    }

    /// Says so if the section's answers, or some, forget the direction of arcs.
    pub(crate) fn remark_on_direction(&mut self, subject: &str) {
        if self.graph.is_directed() {
            self.remark(format!(
                "{subject} the underlying graph: directions are forgotten, and opposite arcs merged."
            ));
        }
    }

    /// A listing of so many items, cut at the limit.
    pub(crate) fn listing(&self, count: usize, items: impl Iterator<Item = Value>) -> Value {
        json!({ "count": count, "items": items.take(self.options.limit).collect::<Value>() })
    }

    pub(crate) fn vertex_listing(&self, vertices: &[Vertex]) -> Value {
        self.listing(vertices.len(), vertices.iter().map(|&vertex| self.graph.name(vertex).into()))
    }

    /// A listing of edges, or of other lists of vertices.
    pub(crate) fn set_listing<Set: AsRef<[Vertex]>>(
        &self,
        count: usize,
        sets: impl IntoIterator<Item = Set>,
    ) -> Value {
        self.listing(count, sets.into_iter().map(|set| self.names.json(set.as_ref())))
    }

    /// The names of the first vertices of a sequence, up to the limit.
    pub(crate) fn states(&self, walk: &[Vertex]) -> Value {
        self.names.json(&walk[..walk.len().min(self.options.limit)])
    }

    /// The names of the first moves along a sequence, up to the limit.
    pub(crate) fn moves(&self, walk: &[Vertex]) -> Value {
        self.names.moves(walk).take(self.options.limit).collect()
    }
}
