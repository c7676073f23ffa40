//! Holds each search of a stored explanation to its changed level, and the lists to those searches.

use alcuin_family::design::{Edits, Element, Motion};
use alcuin_report::{Budget, Finding, Standing};
use alcuin_source::{Editor, Error, Subject};
use itertools::Itertools;
use rayon::prelude::*;

use super::Effect;
use super::elements::{elements, must_move};
use super::json::Json;
use super::request::Request;
use crate::findings::{fault, finding, resting_on, weakest};
use crate::solve::Brief;

/// What the searches say of one element, and how they stand.
struct Checked<'a> {
    name: &'a String,
    effect: Effect,
    must_move: Option<bool>,
    without: Option<Standing>,
    held: Option<Standing>,
}

pub(crate) fn verify(
    said: &Json,
    request: &Request,
    (subject, editor): &(Subject, Editor),
    budget: Budget,
) -> Result<Vec<Finding>, Error> {
    let mut findings = said.level.findings(subject, subject.task()?, budget)?;
    let elements = elements(editor, request, said.level.states())?;
    if !elements.iter().map(|element| &element.name).sorted().eq(said.without.keys()) {
        findings.push(fault("without", "it does not list the elements of this level".into()));
        return Ok(findings);
    }
    let is_movable = |name: &&String| {
        elements.iter().any(|element| element.name == **name && matches!(element.motion, Motion::Possible(_)))
    };
    if let Some(name) = said.held.keys().find(|name| !is_movable(name)) {
        findings.push(fault("held", format!("`{name}` is no element that can be held still")));
    }
    let level = weakest(findings.iter().map(|finding| finding.standing.clone()));
    let checked: Vec<_> = elements.par_iter().map(|element| check(said, element, editor, budget)).collect();

    let names = |is_meant: &dyn Fn(&Checked) -> bool| {
        checked.iter().filter(|element| is_meant(element)).map(|element| element.name.clone()).collect_vec()
    };
    let removals = || checked.iter().map(|element| &element.without).chain([&level]);
    let holds = || checked.iter().map(|element| &element.held).chain([&level]);
    for (key, list, effect) in [
        ("unneeded", &said.unneeded, Effect::Nothing),
        ("hindering", &said.hindering, Effect::Hinders),
        ("helping", &said.helping, Effect::Helps),
    ] {
        findings
            .push(finding(key, resting_on(list, &names(&|element| element.effect == effect), removals())));
    }
    let moved = names(&|element| element.must_move == Some(true));
    findings.push(finding("must_move", resting_on(&said.must_move, &moved, holds())));
    let undecided = names(&|element| element.effect == Effect::Undecided || element.must_move.is_none());
    findings.push(finding("undecided", resting_on(&said.undecided, &undecided, [])));
    for Checked { name, without, held, .. } in checked {
        findings.extend(without.map(|standing| finding(&format!("without.{name}"), standing)));
        findings.extend(held.map(|standing| finding(&format!("held.{name}"), standing)));
    }
    Ok(findings)
}

fn check<'a>(said: &Json, element: &'a Element, editor: &Editor, budget: Budget) -> Checked<'a> {
    let standing = |brief: &Brief, edits: &Edits| {
        let changed = editor.subject(&editor.drawing.edited(edits));
        match changed.and_then(|changed| brief.standing(&changed, changed.task()?, budget)) {
            Ok(standing) => standing,
            Err(error) => {
                brief.facts().solvable.map(|_| Standing::Fault(format!("the changed level fails: {error}")))
            }
        }
    };
    let level = said.level.facts();
    let without = &said.without[&element.name];
    let held = said.held.get(&element.name);
    Checked {
        name: &element.name,
        effect: Effect::between(&level, &without.facts()),
        must_move: must_move(element, &level, held.map(Brief::facts).as_ref()),
        without: standing(without, &element.removal),
        held: match &element.motion {
            Motion::Possible(edits) => held.and_then(|held| standing(held, edits)),
            _ => None,
        },
    }
}
