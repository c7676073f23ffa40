//! Holds a stored solution to the rules.

use alcuin_family::solve::Task;
use alcuin_graph::Cost;
use alcuin_report::{Finding, Standing, cost_value};
use serde_json::{Value, json};

use super::{expert, goes_farthest, task};
use crate::{Error, Graph};

pub(crate) fn verify(report: &Value, subject: &Graph) -> Result<Vec<Finding>, Error> {
    let (task, witness) = (task(subject, true)?, &report["witness"]);
    let proved = match witness["kind"].as_str() {
        Some("moves") => replay(&task, witness, goes_farthest(subject)),
        Some(kind) => {
            let rows =
                witness["rows"].as_array().into_iter().flatten().map(names).collect::<Result<Vec<_>, _>>();
            let none =
                json!({ "solvable": false, "length": null, "cost": null, "optimal": null, "count": "0" });
            rows.and_then(|rows| expert(subject).check(&task, kind, &rows)).map(|()| none)
        }
        None if report["basis"] == "witness" => Err("it is missing".into()),
        None => Ok(json!({})),
    };
    let proved = match proved {
        Ok(proved) => proved,
        Err(reason) => {
            return Ok(vec![Finding {
                key: "witness".into(),
                standing: Standing::Fault(format!("the witness fails: {reason}")),
            }]);
        }
    };
    let standing = |key: &str, said: &Value| match proved.get(key) {
        None if report["solvable"] == true && witness.is_null() => {
            Standing::Unchecked("the solution is too long for a witness (see --witnesses)".into())
        }
        None => {
            Standing::Unchecked("it is undecided, or comes from a complete search with no short proof".into())
        }
        // A sequence may have been cut by the limit.
        Some(Value::Array(whole)) if said.as_array().is_some_and(|part| whole.starts_with(part)) => {
            Standing::Confirmed
        }
        Some(proved) if proved == said => Standing::Confirmed,
        Some(proved) => Standing::Fault(format!(
            "the report says {:.80}, but the witness proves {:.80}",
            said.to_string(),
            proved.to_string()
        )),
    };
    let keys = ["solvable", "length", "cost", "moves", "states", "optimal", "count"];
    let said = keys
        .into_iter()
        .filter_map(|key| Some((key, report.get(key).filter(|said| key == "solvable" || !said.is_null())?)));
    Ok(said
        .filter(|&(key, said)| key != "optimal" || *said == true)
        .map(|(key, said)| Finding { key: key.into(), standing: standing(key, said) })
        .collect())
}

fn names(list: &Value) -> Result<Vec<String>, String> {
    let names =
        list.as_array().and_then(|list| list.iter().map(|name| name.as_str().map(String::from)).collect());
    names.ok_or_else(|| "a list of names is missing or has the wrong shape".into())
}

/// Plays the moves from the start, and returns what that proves.
fn replay(task: &Task, witness: &Value, may_end_anywhere: bool) -> Result<Value, String> {
    let (moves, states, rules) = (names(&witness["moves"])?, names(&witness["states"])?, &task.rules);
    if states.len() != moves.len() + 1 || rules.parse_state(&states[0])? != task.start {
        return Err("it does not begin at the start, with a state after each move".into());
    }
    let (mut walker, mut state, mut cost) =
        (task.walker().map_err(|error| error.message)?, task.start.clone(), Cost::ZERO);
    let mut told = task.opening.clone();
    for (number, (played, written)) in (1..).zip(moves.iter().zip(&states[1..])) {
        let next =
            rules.parse_state(written).map_err(|reason| format!("`{written}` is not a state: {reason}"))?;
        walker.visit(&state).map_err(|error| error.message)?;
        let (retold, after) = told.take().and_then(|told| rules.retell(&told, &next)).unzip();
        told = after;
        let is_told_so = told.as_ref().is_none_or(|told| told == written);
        let matching = rules.name_moves(&state).into_iter().zip(walker.moves()).filter(|(name, (to, _))| {
            retold.as_ref().unwrap_or(name) == played && **to == next && is_told_so
        });
        let illegal = || {
            format!("move {number}, `{played}`, does not lead from {} to {written}", rules.name_state(&state))
        };
        cost = cost + matching.map(|(_, (_, cost))| cost).min().ok_or_else(illegal)?;
        state = next;
    }
    if !walker.visit(&state).map_err(|error| error.message)? && !may_end_anywhere {
        return Err(format!("it ends at {}, which is no goal", rules.name_state(&state)));
    }
    Ok(
        json!({ "solvable": true, "length": moves.len().to_string(), "cost": cost_value(cost), "moves": moves, "states": states }),
    )
}
