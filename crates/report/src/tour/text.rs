//! An answer about tours for people.

use std::fmt::{self, Write};

use alcuin_graph::words::{counted, grouped};
use alcuin_graph::{Backdrop, Graph};
use itertools::Itertools;

use super::{Aim, Answer, Approach, Tour, explain};
use crate::grid;
use crate::phrases::{Names, large};
use crate::text::write_wrapped;

impl Answer {
    /// Writes the answer about `graph` under a title.
    pub fn write_text(&self, graph: &Graph, title: &str, out: &mut impl Write) -> fmt::Result {
        writeln!(out, "{title}")?;
        self.sentences(graph).iter().try_for_each(|sentence| write_wrapped(out, "", sentence))?;
        let limit = self.request.limit;
        let shown = if self.request.all && (limit == 0 || !self.listed.is_empty()) {
            &self.listed[..]
        } else {
            self.tour.as_slice()
        };
        for tour in shown {
            writeln!(out)?;
            write_tour(graph, tour, limit, out)?;
        }
        let more = (self.trace.len() > limit)
            .then(|| format!("… ({} more; see --limit)", grouped(self.trace.len() - limit)));
        let trace = self.request.trace.then(|| self.trace.iter().take(limit).cloned().chain(more).collect());
        let heading = match self.request.approach {
            Approach::Warnsdorff(_) => "Steps, with the free neighbours and how many each has",
            _ => "Steps",
        };
        let image = self.coloured.as_ref().map(|coloured| coloured.lines(limit));
        for (heading, lines) in [("The image under the colouring", image), (heading, trace)] {
            let Some(lines) = lines else { continue };
            writeln!(out, "\n{heading}")?;
            lines.iter().try_for_each(|line| write_wrapped(out, "  ", line))?;
        }
        Ok(())
    }

    /// What is asked for, as in "closed uncrossed tour".
    fn subject(&self, graph: &Graph, noun: &str) -> String {
        let (request, names) = (&self.request, Names(graph));
        let (closed, ends) = (request.question.closed, &request.question.ends);
        let words = [
            (closed && noun.starts_with("tour")).then(|| "closed".into()),
            request.uncrossed.then(|| "uncrossed".into()),
            request.magic.then(|| "semimagic".into()),
            Some(noun.into()),
            request.symmetry.map(|symmetry| format!("with {} symmetry", symmetry.name())),
            ends.first.filter(|_| !closed).map(|first| format!("from {}", names.one(first))),
            ends.last.as_ref().map(|last| {
                format!("to {}{}", if last.len() > 1 { "one of " } else { "" }, names.list(last))
            }),
        ];
        words.into_iter().flatten().join(" ")
    }

    fn sentences(&self, graph: &Graph) -> Vec<String> {
        let (names, tour) = (Names(graph), self.subject(graph, "tour"));
        let all = if graph.vertex_count() == 1 {
            "of its one vertex".into()
        } else {
            counted(graph.vertex_count(), "vertex")
        };
        let mut sentences = vec![match (self.exists, &self.obstruction, &self.request.approach) {
            (Some(true), ..) => {
                let cost = self.tour.iter().find(|_| graph.has_costs() && self.request.aim != Aim::Cheapest);
                let cost = cost.map(|tour| format!(" It costs {}.", tour.cost(graph))).unwrap_or_default();
                let method = self.method.map(|method| format!(", found by {method}")).unwrap_or_default();
                format!(
                    "There is {} {tour} through all {all}{method}.{cost}",
                    if tour.starts_with('u') { "an" } else { "a" }
                )
            }
            (Some(false), Some(obstruction), _) => {
                format!("There is no {tour}: {}.", explain(names, obstruction, &self.request.question))
            }
            (Some(false), None, _) if self.method == Some(alcuin_analysis::tours::BY_PARITY) => format!(
                "There is no {tour}: the symmetry would have to reverse the tour or turn it, and by the cells that it leaves in place and the colours that it exchanges, it can do neither."
            ),
            (Some(false), None, _) => {
                format!("There is no {tour} through all {all}: a complete search found none.")
            }
            (None, _, Approach::Warnsdorff(_)) => {
                let end = names.one(self.vertices()[self.vertices().len() - 1]);
                match graph.vertex_count() - self.vertices().len() {
                    0 => format!(
                        "Warnsdorff's rule visits all {all} but ends at {end}, so it gives no {tour}."
                    ),
                    _ => format!(
                        "Warnsdorff's rule gets stuck at {end}, after {} of {all}.",
                        grouped(self.vertices().len())
                    ),
                }
            }
            (None, ..) => format!("It is undecided whether any {tour} passes through all {all}."),
        }];
        sentences.extend(self.optimum(graph));
        let such = if self.request.aim == Aim::Any { "tours" } else { "best tours" };
        sentences.extend(match (self.count(), self.listed.len()) {
            _ if self.count.is_none() || self.tour.is_none() => None,
            (Some(count), listed) => {
                let part = if self.request.all && listed.to_string() != count {
                    format!("; here are {}", grouped(listed))
                } else {
                    String::new()
                };
                Some(format!("The number of {such} is {}{part}.", large(&count)))
            }
            (None, _) if self.request.count => Some("Their number is undecided.".into()),
            (None, listed) => Some(format!(
                "Here are the first {}; --limit shows more, and --count counts them.",
                grouped(listed)
            )),
        });
        sentences.extend(
            (!self.is_decided())
                .then(|| format!("{}{}.", self.remedy()[..1].to_uppercase(), &self.remedy()[1..])),
        );
        sentences
    }

    fn optimum(&self, graph: &Graph) -> Option<String> {
        if let Some((least, tour)) = self.least_cost.zip(self.tour.as_ref()) {
            let cost = tour.cost(graph);
            let gap = 100.0 * (cost - least).to_float() / cost.to_float().abs();
            return Some(match self.is_optimal {
                true => format!("The cheapest costs {cost}."),
                false => format!(
                    "The cheapest found costs {cost}, and none costs less than {least}: a gap of {gap:.2}%."
                ),
            });
        }
        let ((at_most, _), length) =
            (self.at_most.filter(|_| self.exists != Some(true))?, self.vertices().len());
        let subject = self.subject(graph, if self.request.question.closed { "cycle" } else { "path" });
        Some(match (self.is_optimal, length) {
            (true, 0) => format!("There is no {subject} at all."),
            (true, _) => format!(
                "The longest {subject} has {}, and leaves out {}.",
                counted(length, "vertex"),
                grouped(graph.vertex_count() - length)
            ),
            (false, _) => format!(
                "The longest {subject} has between {} and {}.",
                grouped(length),
                counted(at_most, "vertex")
            ),
        })
    }
}

/// The tour as a numbered board if it lies on one that fits, and else by name.
pub(super) fn write_tour(graph: &Graph, tour: &Tour, limit: usize, out: &mut impl Write) -> fmt::Result {
    let mut number = vec![0; graph.vertex_count()];
    (1..).zip(&tour.vertices).for_each(|(visit, &vertex)| number[vertex as usize] = visit);
    let word = |vertex| {
        Some(number[vertex as usize])
            .filter(|&visit| visit > 0)
            .map_or("·".into(), |visit: usize| visit.to_string())
    };
    if let Some(board) =
        (graph.backdrop() != Backdrop::Plain).then(|| grid::print(graph, 160, word)).flatten()
    {
        return board.lines().try_for_each(|line| writeln!(out, "{}", format!("  {line}").trim_end()));
    }
    let back = tour.vertices.first().filter(|_| tour.closed && tour.vertices.len() <= limit);
    let names = tour.vertices.iter().take(limit).chain(back).map(|&vertex| Names(graph).one(vertex));
    let more = (tour.vertices.len() > limit)
        .then(|| format!("… ({} more; see --limit)", grouped(tour.vertices.len() - limit)));
    write_wrapped(out, "  ", &names.chain(more).join(" → "))
}
