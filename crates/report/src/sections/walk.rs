//! What a player who moves at random can expect.

use alcuin_analysis::Budget;
use alcuin_analysis::play::Play;
use alcuin_analysis::walk::{
    Failure, Simulation, Walk, approximately, exactly, guided_mean, simulate, without_return,
};
use alcuin_graph::Setting::{Json, Only};
use alcuin_graph::words::{counted, grouped};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::Basis::{self, Exhaustive};
use crate::phrases::rounded;
use crate::section::{Asked, Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("win_probability", Type::Number, "chance of winning"),
    Key::new("mean", Type::Number, "mean moves to win"),
    Key::new("mean_exact", Type::Fraction, "  exactly").extra(),
    Key::new("variance", Type::Number, "variance"),
    Key::new("method", Type::Text, "method").choice(),
    Key::new("error", Type::Number, "relative error").choice(),
    Key::new("no_return.win_probability", Type::Number, "never back: chance").extra(),
    Key::new("no_return.mean", Type::Number, "never back: mean").extra(),
    Key::new("no_return.simulated_mean", Type::Number, "never back: simulated")
        .asked(Asked::ByTrials)
        .choice(),
    Key::new("difficulty", Type::Number, "difficulty").asked(Asked::ByName),
    Key::new("simulated.wins", Type::Count, "simulated wins").asked(Asked::ByTrials).choice(),
    Key::new("simulated.mean", Type::Number, "simulated mean").asked(Asked::ByTrials).choice(),
    Key::new("simulated.interval", Type::List(&Type::Number), "  with 95% confidence")
        .asked(Asked::ByTrials)
        .choice(),
    Key::new("simulated.variance", Type::Number, "simulated variance").asked(Asked::ByTrials).choice(),
    Key::new("simulated.histogram", Type::List(&Type::Table(&Type::Count)), "moves taken")
        .asked(Asked::ByTrials)
        .choice(),
];

pub(super) const SECTION: Section = Section::new("walk", "Random walk", KEYS).about_solving();

const COMPUTED: [&str; 5] = ["win_probability", "mean", "variance", "method", "error"];
const NO_RETURN: [&str; 2] = ["no_return.win_probability", "no_return.mean"];
const SIMULATED: [&str; 5] =
    ["simulated.wins", "simulated.mean", "simulated.interval", "simulated.variance", "simulated.histogram"];

/// Vega's number, for when a simulated key is named without `--trials`.
const USUAL_TRIALS: u64 = 10_000;

pub(super) fn fill(sheet: &mut Sheet) {
    let Some(play) = sheet.play(&sheet.keys()) else { return };
    if sheet.wants_any(&COMPUTED) || sheet.wants("mean_exact") {
        computed(sheet, play);
    }
    if sheet.wants_any(&NO_RETURN) {
        let (memory, mut budget) = (sheet.options.memory, sheet.budget_for(&NO_RETURN));
        match never_back(play, memory, &mut budget, |play, budget| approximately(play, false, budget)) {
            Ok(walk) => {
                let is_implied = sheet.wants("no_return.mean") && play.first_loss().is_none();
                let text = if is_implied { String::new() } else { rounded(walk.win_probability) };
                sheet.answer("no_return.win_probability", walk.win_probability, Exhaustive, text);
                number(sheet, "no_return.mean", walk.mean, Exhaustive);
            }
            Err(failure) => fail(sheet, &NO_RETURN, failure),
        }
    }
    if sheet.wants("difficulty") {
        difficulty(sheet, play);
    }
    let (trials, seed) = (sheet.options.trials.unwrap_or(USUAL_TRIALS), sheet.options.seed);
    if sheet.wants_any(&SIMULATED) {
        match simulate(play, trials, seed, &mut sheet.budget_for(&SIMULATED)) {
            Ok(simulation) => simulated(sheet, &simulation, trials),
            Err(spent) => fail(sheet, &SIMULATED, spent.into()),
        }
    }
    if sheet.wants("no_return.simulated_mean") {
        let (memory, mut budget) = (sheet.options.memory, sheet.budget("no_return.simulated_mean"));
        match never_back(play, memory, &mut budget, |play, budget| Ok(simulate(play, trials, seed, budget)?))
        {
            Ok(simulation) => number(sheet, "no_return.simulated_mean", simulation.mean(), Exhaustive),
            Err(failure) => fail(sheet, &["no_return.simulated_mean"], failure),
        }
    }
}

fn difficulty(sheet: &mut Sheet, play: &Play) {
    match guided_mean(play, &mut sheet.budget("difficulty")) {
        Ok(mean) => number(sheet, "difficulty", mean, Exhaustive),
        Err(Failure::Spent) => _ = sheet.spent("difficulty", ""),
        Err(Failure::Precision) => {
            sheet.undecided("difficulty", "", "the walk is too long for floats".into());
        }
    }
}

fn never_back<T>(
    play: &Play,
    memory: u64,
    budget: &mut Budget,
    work: impl Fn(&Play, &mut Budget) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let graph = without_return(play, memory, budget)?;
    work(&Play::new(&graph, graph.start().unwrap_or(0), graph.goals().unwrap_or_default()), budget)
}

fn computed(sheet: &mut Sheet, play: &Play) {
    let exact = exactly(play, &mut sheet.budget("mean_exact")).map_err(|_| sheet.spent("mean_exact", ""));
    let walk = match exact.ok() {
        Some(walk) => Ok(walk),
        None if sheet.wants_any(&COMPUTED) => {
            approximately(play, sheet.wants("variance"), &mut sheet.budget_for(&COMPUTED))
        }
        None => return,
    };
    let Walk { win_probability, mean, variance, method, error, exact } = match walk {
        Ok(walk) => walk,
        Err(failure) => return fail(sheet, &COMPUTED, failure),
    };
    let basis = Basis::witness_if(exact.is_some());
    number(sheet, "win_probability", Some(win_probability), basis);
    number(sheet, "mean", mean, basis);
    let text = variance.map(|variance| {
        format!("{}, a standard deviation of {}", rounded(variance), rounded(variance.sqrt()))
    });
    sheet.answer("variance", variance, basis, text.unwrap_or_default());
    sheet.answer("method", method, Exhaustive, method);
    sheet.answer(
        "error",
        error,
        Exhaustive,
        if error == 0.0 { String::new() } else { format!("at most {:.1e}", error * 1.05) },
    );
    if let Some((fraction, values)) = exact {
        let text = fraction.as_ref().map(|text| {
            if text.len() > 76 {
                format!("a fraction of {}; see {Json}", counted(text.len() - 1, "digit"))
            } else {
                text.clone()
            }
        });
        sheet.answer("mean_exact", fraction, basis, text.unwrap_or_default());
        sheet.attach(values);
    }
}

fn number(sheet: &mut Sheet, key: &str, value: Option<f64>, basis: Basis) {
    sheet.answer(key, value, basis, value.map_or("none: no walk wins".into(), rounded));
}

fn fail(sheet: &mut Sheet, keys: &[&str], failure: Failure) {
    for key in keys {
        match failure {
            Failure::Spent => sheet.spent_as(key, keys[0].split_once('.').map_or("", |(group, _)| group), ""),
            Failure::Precision => sheet.undecided(
                key,
                "",
                format!("floats are too coarse for this walk; try {}", Only.with("walk.mean_exact")),
            ),
        };
    }
}

fn simulated(sheet: &mut Sheet, simulation: &Simulation, trials: u64) {
    sheet.answer(
        "simulated.wins",
        simulation.wins(),
        Exhaustive,
        format!("{} of {}", grouped(simulation.wins()), counted(trials, "walk")),
    );
    number(sheet, "simulated.mean", simulation.mean(), Exhaustive);
    let interval = simulation.interval();
    let text = interval.map(|[low, high]| format!("between {} and {}", rounded(low), rounded(high)));
    sheet.answer("simulated.interval", interval.map(Vec::from), Exhaustive, text.unwrap_or_default());
    sheet.answer(
        "simulated.variance",
        simulation.variance(),
        Exhaustive,
        simulation.variance().map(rounded).unwrap_or_default(),
    );

    let bins = simulation.histogram();
    let tallest = bins.iter().map(|bin| bin[2]).max().unwrap_or(1);
    let range = |&[least, most, _]: &[u64; 3]| {
        if least == most { least.to_string() } else { format!("{least}–{most}") }
    };
    let width = bins.iter().map(|bin| range(bin).chars().count()).max().unwrap_or(0);
    let bar = |bin: &[u64; 3]| {
        format!(
            "{:>width$} {} {}",
            range(bin),
            "█".repeat((30 * bin[2]).div_ceil(tallest) as usize),
            grouped(bin[2])
        )
    };
    let value: Value = bins
        .iter()
        .map(|&[least, most, count]| json!({ "least": least, "most": most, "count": count }))
        .collect();
    sheet.answer("simulated.histogram", value, Exhaustive, bins.iter().map(bar).join("\n"));
}
