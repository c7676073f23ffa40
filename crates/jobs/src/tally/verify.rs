//! Counts the graphs again. A tally keeps no witness, since that would be one for each graph.

use alcuin_report::{Budget, Finding, Method, Standing};
use alcuin_source::{Error, Source};

use super::{Json, Question, count_by};
use crate::Options;
use crate::findings::{finding, held_to_fresh, out_of_reach};

pub(crate) fn verify(
    said: &Json,
    question: &Question,
    sources: &[Source],
    budget: Budget,
) -> Result<Vec<Finding>, Error> {
    let options = Options { request: question.request.clone(), conditions: question.conditions.clone() };
    let tally = count_by(sources, &question.count_by.join(","), &options.budget(budget))?;
    let fresh = tally.to_json();
    let standing = |of_both: Standing| match () {
        () if said.left_out > 0 || !said.undecided.is_empty() => {
            Standing::Unchecked("the tally leaves some graphs undecided".into())
        }
        () if !tally.is_decided() => out_of_reach(budget),
        () => of_both,
    };
    Ok(vec![
        finding("read", held_to_fresh(&said.read, &fresh.read, Method::Same)),
        finding("graphs", standing(held_to_fresh(&said.graphs, &fresh.graphs, Method::Same))),
        finding("counts", standing(held_to_fresh(&said.counts, &fresh.counts, Method::Same))),
    ])
}
