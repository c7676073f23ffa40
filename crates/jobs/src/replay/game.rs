//! Plays a line of moves as a person wrote it, as far as it is legal.

use std::cell::LazyCell;

use alcuin_family::Typed;
use alcuin_family::solve::{Step, Task, Walker};
use alcuin_graph::Cost;
use alcuin_graph::words::{did_you_mean, grouped, nearest};
use alcuin_source::{Error, ErrorKind, Subject};
use itertools::Itertools;

use crate::solve::Size;

/// What always ends a move, unless it is a part of the move's name.
const SEPARATORS: [char; 3] = [',', ';', '\n'];

/// The most legal moves that a message lists.
const MOST_LISTED: usize = 12;

/// Some moves, played.
#[derive(Clone, Debug)]
pub(super) struct Game {
    /// The start, and each legal move.
    pub(super) steps: Vec<Step>,
    /// The move after those, if there is one.
    pub(super) illegal: Option<Illegal>,
    /// After how many moves it first stood at a goal.
    pub(super) first_goal: Option<usize>,
    ends_at_goal: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Illegal {
    pub(super) text: String,
    pub(super) reason: String,
}

impl Game {
    pub(super) fn play(subject: &Subject, task: &Task, line: &str) -> Result<Self, Error> {
        let mut player = Player { task, walker: task.walker().map_err(Error::of_rules)? };
        let mut game =
            Self { steps: vec![task.first_step()], illegal: None, first_goal: None, ends_at_goal: false };
        let expert = subject.instance().map_or(subject.expert(), |instance| instance.expert());
        let typed = expert.read_moves(&task.name(&game.steps[0]), line).transpose();
        let mut typed = typed
            .map_err(|reason| Error::invalid(format!("the moves cannot be read: {reason}")))?
            .map(Vec::into_iter);
        let spaced = line.lines().map(|line| line.split_whitespace().join(" ")).join("\n");
        let mut rest = spaced.as_str();
        loop {
            let last = &game.steps[game.length()];
            game.ends_at_goal = player.walker.visit(&last.state).map_err(Error::of_rules)?;
            game.first_goal = game.first_goal.or(game.ends_at_goal.then_some(game.length()));
            let next = match &mut typed {
                Some(typed) => typed.next(),
                None => take_move(&mut rest, &player.legal_moves(last, None), task),
            };
            match next.map(|next| player.choose(next, last)) {
                None => return Ok(game),
                Some(Err(illegal)) => return Ok(Self { illegal: Some(illegal), ..game }),
                Some(Ok(_)) if game.length() == Typed::MOST => {
                    let message =
                        format!("a replay can have {} moves, and this has more", grouped(Typed::MOST));
                    return Err(Error::new(ErrorKind::TooLarge, message));
                }
                Some(Ok(step)) => game.steps.push(step),
            }
        }
    }

    /// The number of legal moves.
    pub(super) fn length(&self) -> usize {
        self.steps.len() - 1
    }

    pub(super) fn cost(&self) -> Cost {
        self.steps.iter().map(|step| step.cost).sum()
    }

    pub(super) fn size(&self) -> Size {
        Size { length: self.length().into(), cost: Some(self.cost()) }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.ends_at_goal
    }

    /// The task that is left after so many moves.
    pub(super) fn task_after(&self, moves: usize, task: &Task) -> Task {
        let mut task = task.clone().opening_with(self.steps[moves].written.clone());
        task.start.clone_from(&self.steps[moves].state);
        task
    }
}

struct Player<'a> {
    task: &'a Task,
    walker: Walker<'a>,
}

impl Player<'_> {
    /// The moves from the state that the walker is at, cheapest first: all, or those that lead to one state.
    fn legal_moves(&self, last: &Step, end: Option<&[u64]>) -> Vec<Step> {
        let rules = &self.task.rules;
        let names = LazyCell::new(|| rules.name_moves(&last.state));
        let step = |(place, (next, cost)): (usize, (&[u64], Cost))| {
            let (told, written) =
                last.written.as_ref().and_then(|written| rules.write_step(written, next)).unzip();
            Some(Step {
                name: told.or_else(|| names.get(place).cloned())?,
                state: next.to_vec(),
                written,
                cost,
            })
        };
        let moves =
            self.walker.moves().enumerate().filter(|(_, (next, _))| end.is_none_or(|end| end == *next));
        moves.filter_map(step).sorted_by_key(|step| step.cost).collect()
    }

    fn choose(&self, typed: Typed, last: &Step) -> Result<Step, Illegal> {
        match typed {
            Typed::Impossible { text, reason } => Err(Illegal { text, reason }),
            Typed::To { text, state } => {
                let state = self.task.rules.parse_state(&state).ok();
                let step = state.and_then(|state| self.legal_moves(last, Some(&state)).into_iter().next());
                step.ok_or_else(|| Illegal { text, reason: "the rules have no such move here".into() })
            }
            Typed::Named(text) => {
                let legal = self.legal_moves(last, None);
                let exact = legal.iter().filter(|step| step.name == text).collect_vec();
                let alike = || legal.iter().filter(|step| is_alike(&step.name, &text)).collect_vec();
                let named = if exact.is_empty() { alike() } else { exact };
                let reason = match named.first() {
                    Some(&step) if named.iter().map(|step| &step.state).all_equal() => {
                        return Ok(step.clone());
                    }
                    Some(_) => "it is the name of several moves here, which lead to different states".into(),
                    None => choices(&text, &legal),
                };
                Err(Illegal { text, reason })
            }
        }
    }
}

/// Whether two names differ at most in their case and their spaces.
fn is_alike(name: &str, text: &str) -> bool {
    let plain = |name: &str| name.split_whitespace().join(" ").to_lowercase();
    plain(name) == plain(text)
}

/// Takes the next move from a line: by its name, or else by the name of the state that it leads to.
fn take_move(line: &mut &str, legal: &[Step], task: &Task) -> Option<Typed> {
    let rest = line.trim_start_matches(|symbol| symbol == ' ' || SEPARATORS.contains(&symbol));
    let first = rest.chars().next()?;
    let names = legal.iter().map(|step| step.name.clone()).collect_vec();
    let mut take = |end: usize| {
        *line = &rest[end..];
        rest[..end].trim_end().to_owned()
    };
    if let Some(end) = end_of_name(rest, &names) {
        return Some(Typed::Named(take(end)));
    }
    let states = legal.iter().map(|step| task.name(step)).collect_vec();
    if let Some(end) = end_of_name(rest, &states) {
        let text = take(end);
        return Some(Typed::To { state: text.clone(), text });
    }
    let are_letters = !names.is_empty()
        && names.iter().all(|name| name.chars().exactly_one().is_ok_and(char::is_alphabetic));
    let end = if are_letters { first.len_utf8() } else { ends(rest, &names).next()? };
    Some(Typed::Named(take(end)))
}

/// Where a line can be cut after its first move. Spaces part moves only where no name has one.
fn ends(line: &str, names: &[String]) -> impl Iterator<Item = usize> {
    let spaces_part = !names.is_empty() && names.iter().all(|name| !name.contains(' '));
    let parts = move |symbol: char| SEPARATORS.contains(&symbol) || (spaces_part && symbol == ' ');
    line.match_indices(parts).map(|(end, _)| end).chain([line.len()])
}

/// The end of the longest of these names with which a line begins. A name may itself hold a comma.
fn end_of_name(line: &str, names: &[String]) -> Option<usize> {
    let longest = names.iter().map(String::len).max()?;
    let is_name = |&end: &usize| names.iter().any(|name| is_alike(name, &line[..end]));
    ends(line, names).take_while(|&end| end <= 2 * longest + 1).filter(is_name).last()
}

fn choices(text: &str, legal: &[Step]) -> String {
    let names = legal.iter().map(|step| step.name.as_str()).unique().collect_vec();
    match names.len() {
        0 => "no move can be made here".into(),
        1 => format!("the only move here is `{}`", names[0]),
        2..=MOST_LISTED => format!("the moves here are `{}`", names.join("`, `")),
        count => {
            format!("it is none of the {} moves here{}", grouped(count), did_you_mean(nearest(text, names)))
        }
    }
}
