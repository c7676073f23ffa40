//! Plays the moves of a stored replay again, and holds what it says of them to its searches.

use alcuin_report::{Budget, Finding, Standing, cost_number};
use alcuin_source::{Error, Subject};

use super::Turning;
use super::game::Game;
use super::json::{Json, Search};
use super::request::Request;
use crate::findings::{findings_of, held_to, resting_on};
use crate::json::Decimal;
use crate::solve::check_moves;

pub(crate) fn verify(
    said: &Json,
    request: &Request,
    subject: &Subject,
    budget: Budget,
) -> Result<Vec<Finding>, Error> {
    let task = subject.task()?;
    let game = Game::play(subject, &task, &request.moves)?;
    let names: Vec<_> = game.steps[1..].iter().map(|step| step.name.clone()).collect();
    let states =
        check_moves(&task, &said.moves, &said.states).map_or_else(Standing::Fault, |()| Standing::Confirmed);

    let held = |search: &Option<Search>, is_solvable: bool| match search {
        None => Ok(None),
        Some(Search { after, found })
            if *after > game.length() || found.facts().solvable != Some(is_solvable) =>
        {
            Ok(Some(Standing::Fault("it is not the search that its key says".into())))
        }
        Some(Search { after, found }) => found.standing(subject, game.task_after(*after, &task), budget),
    };
    let best = said.best.standing(subject, task.clone(), budget)?;
    let last_winnable = held(&said.last_winnable, true)?;
    let first_lost = held(&said.first_lost, false)?;

    let after = |search: &Option<Search>| search.as_ref().map(|search| (search.after, ()));
    let turning =
        Turning { winnable: after(&said.last_winnable), lost: after(&said.first_lost), remedy: None };
    let facts = said.best.facts();
    let searches = if game.is_solved() { vec![] } else { vec![&best, &last_winnable, &first_lost] };
    let illegal_move = game.illegal.as_ref().map(|_| game.length() + 1);
    let shortest = facts.best.map(|best| Decimal::of(best.length));
    Ok(findings_of([
        ("legal", Some(held_to(&said.legal, &illegal_move.is_none()))),
        ("solved", Some(held_to(&said.solved, &game.is_solved()))),
        ("length", Some(held_to(&said.length, &Decimal::of(game.length())))),
        ("cost", Some(held_to(&said.cost, &cost_number(game.cost())))),
        ("illegal_move", Some(held_to(&said.illegal_move, &illegal_move))),
        ("moves", Some(held_to(&said.moves, &names))),
        ("states", Some(states)),
        ("shortest", Some(resting_on(&said.shortest, &shortest, [&best]))),
        (
            "winnable",
            Some(resting_on(&said.winnable, &turning.is_winnable(&game, facts.solvable), searches.clone())),
        ),
        ("losing_move", Some(resting_on(&said.losing_move, &turning.losing_move(facts.solvable), searches))),
        ("best", best.clone()),
        ("last_winnable", last_winnable.clone()),
        ("first_lost", first_lost.clone()),
    ]))
}
