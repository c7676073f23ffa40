//! Winning, losing and traps.

use alcuin_analysis::labels::minimal_sets;
use alcuin_analysis::paths::ShortestPaths;
use alcuin_analysis::play::Play;
use alcuin_graph::escape;
use alcuin_graph::words::{counted, grouped};
use alcuin_witness::Loss;
use itertools::Itertools;
use serde_json::Value;

use crate::Basis::{Exhaustive, Witness};
use crate::listing::Listing;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("winning", Type::Count, "can still win"),
    Key::new("lost", Type::Count, "lost"),
    Key::new("dead_ends", Type::Count, "  with no move"),
    Key::new("traps", Type::Count, "  with moves left"),
    Key::new("first_loss.length", Type::Count, "shortest way to lose"),
    Key::new("first_loss.moves", Type::TEXTS, "its moves").choice(),
    Key::new("farthest.length", Type::Count, "farthest from a goal"),
    Key::new("farthest.state", Type::Vertex, "such a state").choice(),
    Key::new("choices", Type::Count, "choices on a solution").choice(),
    Key::new("fatal_choices", Type::Count, "fatal among them").choice(),
    Key::new("needed_labels", Type::Listing(&Type::TEXTS), "moves that suffice"),
];

pub(super) const SECTION: Section = Section::new("play", "Play", KEYS).about_solving();

const DIRECTIONS: &str = "up down left right north south east west northeast northwest southeast southwest";

/// The states whose moves tell whether labels are only directions.
const SAMPLED_STATES: usize = 20_000;

pub(super) fn fill(sheet: &mut Sheet) {
    let Some(play) = sheet.play(&sheet.keys()) else { return };
    if sheet.wants_any(&["winning", "lost", "dead_ends", "traps", "first_loss.length", "first_loss.moves"]) {
        fates(sheet, play);
    }
    match play.farthest() {
        Some(state) => {
            let length = play.to_goal[state as usize];
            sheet.answer("farthest.length", length, Exhaustive, sheet.options.wording.moves(length));
            sheet.answer("farthest.state", sheet.graph.name(state), Exhaustive, sheet.names.one(state));
        }
        None => sheet.absent(&["farthest.length", "farthest.state"], Exhaustive, "none: no state can win"),
    }
    if sheet.wants_any(&["choices", "fatal_choices"]) {
        choices(sheet, play);
    }
    if !sheet.graph.has_labels() {
        sheet.inapplicable(&["needed_labels"], "the edges have no labels");
    } else if sheet.wants("needed_labels") {
        let mut listing = Listing::new(sheet.options.limit);
        let outcome = minimal_sets(play, sheet.options.memory, &mut sheet.budget("needed_labels"), |set| {
            listing.add(|| set)
        });
        let phrase = |set: &Vec<String>| format!("{{{}}}", escape::terminal(&set.join(", ")));
        sheet.answer_listing("needed_labels", &listing, outcome, phrase, |set| set.clone().into());
        // That a solution needs "up" and "left" tells a reader nothing. Programs still get the key.
        if !sheet.is_named("needed_labels") && labels_are_directions(sheet, play) {
            sheet.keep_out_of_text("needed_labels");
        }
    }
}

fn labels_are_directions(sheet: &Sheet, play: &Play) -> bool {
    let is_direction = |label: String| {
        let label = label.to_lowercase();
        label.split(['-', ' ', '_']).all(|word| DIRECTIONS.split(' ').any(|direction| direction == word))
    };
    let sampled = play.met.order.iter().take(SAMPLED_STATES);
    let mut labels = sampled.flat_map(|&state| sheet.graph.labels_from(state)).flatten();
    sheet.options.wording.names_are_directions || labels.all(is_direction)
}

fn fates(sheet: &mut Sheet, play: &Play) {
    let (winning, lost, dead_ends) = (play.winning().count(), play.lost().count(), play.dead_ends().count());
    sheet.answer("winning", winning, Witness, counted(winning, "state"));
    sheet.answer("lost", lost, Witness, counted(lost, "state"));
    for (key, count) in [("dead_ends", dead_ends), ("traps", lost - dead_ends)] {
        let is_implied = lost == 0 && sheet.wants("lost");
        sheet.answer(key, count, Witness, if is_implied { String::new() } else { grouped(count) });
    }
    sheet.prove(winning + lost, || play.fates());
    let Some(vertices) = play.first_loss() else {
        sheet.absent(
            &["first_loss.length", "first_loss.moves"],
            Witness,
            if sheet.wants("lost") { "" } else { "none" },
        );
        return sheet.headline(sheet.options.wording.reword("no move can lose"));
    };
    let (length, names) = (vertices.len() - 1, sheet.names);
    let text = format!("{}, to {}", sheet.options.wording.moves(length), names.one(vertices[length]));
    sheet.answer(
        "first_loss.length",
        length,
        Witness,
        if length == 0 { "the start is lost".into() } else { text },
    );
    sheet.answer(
        "first_loss.moves",
        sheet.moves(&vertices),
        Witness,
        if length == 0 { String::new() } else { names.play(&vertices) },
    );
    if length > 0 {
        sheet.headline(format!("can be lost in {}", sheet.options.wording.moves(length)));
    }
    sheet.attach(Loss { vertices });
}

/// Along the solution that the section on paths shows.
fn choices(sheet: &mut Sheet, play: &Play) {
    let keys = ["choices", "fatal_choices"];
    let Ok(paths) = ShortestPaths::new(sheet.graph, play.start(), sheet.graph.goals().unwrap_or_default())
    else {
        return sheet.inapplicable(&keys, "with a negative cost, no solution is the best");
    };
    let Some(route) = paths.route() else { return sheet.absent(&keys, Exhaustive, "") };
    for (key, count) in keys.into_iter().zip_eq(play.choices_along(&route.vertices)) {
        sheet.answer(key, Value::from(count), Exhaustive, grouped(count));
    }
}
