//! An explanation for people.

use std::cmp::Ordering;
use std::fmt::{self, Formatter};

use alcuin_graph::escape::terminal;
use alcuin_report::write_wrapped;
use itertools::Itertools;

use super::{Effect, Element, Explanation, facts};
use crate::solve::Size;
use crate::text::{sentence, write_table};

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.subject.about().heading())?;
        let say = |out: &mut Formatter, sentence: &str| write_wrapped(out, "", &terminal(sentence));
        if let Some(remedy) = self.solution.remedy_for_best() {
            return say(
                out,
                &format!("The best solution is undecided, so no element was tried. {}", sentence(&remedy)),
            );
        }
        say(out, &sentence(&self.summary()))?;
        writeln!(
            out,
            "\n  {}\n",
            self.drawing.rows().map(|row| terminal(row.trim_end()).into_owned()).join("\n  ").trim_end()
        )?;

        let telling = self.elements.iter().filter(|element| element.effect != Effect::Nothing);
        let rows = telling.sorted_by(|a, b| by_effect(a, b)).map(|element| self.row(element)).collect_vec();
        if !rows.is_empty() {
            write_table(out, &["without", "the best solution", ""], &rows)?;
            writeln!(out)?;
        }
        let unneeded = self.names(|element| element.effect == Effect::Nothing);
        match unneeded.len() {
            0 if self.is_decided() => say(out, "Every element makes a difference.")?,
            0 => {}
            1 => say(out, &format!("This makes no difference: {}.", unneeded[0]))?,
            _ => say(
                out,
                &format!("Each of these, taken away alone, makes no difference: {}.", unneeded.join(", ")),
            )?,
        }
        let moved = self.names(|element| element.must_move == Some(true));
        if !moved.is_empty() {
            say(out, &format!("Every solution moves {}.", moved.join(", ")))?;
        }
        let open = self.elements.iter().filter_map(|element| Some((element.remedy()?, element.name())));
        for (remedy, names) in open.into_group_map().into_iter().sorted() {
            say(out, &format!("Undecided for {}: {remedy}.", names.join(", ")))?;
        }
        Ok(())
    }
}

/// What hinders most comes first.
fn by_effect(first: &Element, second: &Element) -> Ordering {
    let sizes = facts(&first.without).best.zip(facts(&second.without).best);
    let is_lost = |element: &Element| facts(&element.without).best.is_none();
    let by_size = sizes.map_or(Ordering::Equal, |(first, second)| first.compare(&second));
    first.effect.cmp(&second.effect).then(is_lost(first).cmp(&is_lost(second))).then(by_size)
}

impl Explanation {
    /// Such as "the best solution takes 8 moves".
    pub(super) fn summary(&self) -> String {
        match self.solution.facts().best {
            Some(best) => format!("the best solution {}", self.extent(&best)),
            None if self.solution.solvable() == Some(false) => "it cannot be solved".into(),
            None => "the best solution is undecided".into(),
        }
    }

    fn extent(&self, size: &Size) -> String {
        size.cost.map_or_else(
            || format!("takes {}", self.subject.about().wording.moves(&size.length)),
            |cost| format!("costs {cost}"),
        )
    }

    /// By how much the best solution changes without an element, with a sign.
    pub(super) fn change(&self, element: &Element) -> Option<String> {
        let (with, without) = self.solution.facts().best.zip(facts(&element.without).best)?;
        let (sign, more, less) = match with.compare(&without) {
            Ordering::Greater => ('−', with, without),
            Ordering::Less => ('+', without, with),
            Ordering::Equal => return None,
        };
        Some(match more.cost.zip(less.cost) {
            Some((more, less)) => format!("{sign}{}", more - less),
            None => format!("{sign}{}", more.length - less.length),
        })
    }

    fn row(&self, element: &Element) -> Vec<String> {
        let without = facts(&element.without);
        let result = match (&without.best, without.solvable) {
            (Some(best), _) => self.extent(best),
            (None, Some(false)) => "does not exist".into(),
            (None, _) => "is undecided".into(),
        };
        vec![element.name().into(), result, self.change(element).unwrap_or_default()]
    }
}
