//! How much can flow from the start to the goals.

use alcuin_analysis::flow::{GreatestFlow, NoFlow, greatest_flow};
use alcuin_graph::Setting::IgnoreCosts;
use alcuin_graph::{Cost, Vertex};
use alcuin_witness::Flow;

use crate::Basis::Witness;
use crate::phrases::{abridge, cost_number, tally};
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("value", Type::Number, "greatest flow"),
    Key::new("cut", Type::Listing(&Type::NAMES), "a cut that it fills").choice(),
];

pub(super) const SECTION: Section = Section::new("flow", "Flow", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names, keys) = (sheet.graph, sheet.names, sheet.keys());
    let Some((start, goals)) = sheet.ends(&keys) else { return };
    match greatest_flow(graph, start, goals, &mut sheet.budget_for(&keys)) {
        Ok(found) => record(sheet, found),
        Err(NoFlow::Unlimited) => {
            sheet.absent(&keys, Witness, "none: the start is itself a goal, so nothing limits the flow");
            sheet.attach(Flow::default());
        }
        Err(NoFlow::Spent(so_far)) => {
            sheet.spent("value", &format!("at least {so_far}"));
            sheet.example("cut", false, ().into(), String::new());
        }
        Err(NoFlow::Negative(edge)) => {
            let (tail, head, cost) = (names.one(edge.tail), names.one(edge.head), graph.cost(edge.arc));
            let need = "a flow needs capacities of 0 or more";
            sheet.refuse(
                &keys,
                format!("the edge from {tail} to {head} costs {cost}, and {need}; see {IgnoreCosts}"),
            );
        }
    }
}

fn record(sheet: &mut Sheet, GreatestFlow { value, cut, witness }: GreatestFlow) {
    let names = sheet.names;
    let carried = |(ends, amount): (&[Vertex; 2], &Cost)| format!("{amount} on {}", names.path(ends));
    let amounts = abridge(witness.edges.len(), witness.edges.iter().zip(&witness.amounts).map(carried), ", ");
    let answer = sheet.answer("value", cost_number(value), Witness, value.to_string());
    if !amounts.is_empty() {
        answer.add_line(amounts);
    }
    let text = tally(cut.len(), abridge(cut.len(), cut.iter().map(|ends| names.path(ends)), ", "));
    sheet.answer("cut", sheet.set_listing(cut.len(), &cut), Witness, text).add_line(match cut.is_empty() {
        true => "the start reaches no goal".into(),
        false => format!("every way to a goal leaves {} by one of these", names.set(&witness.side)),
    });
    sheet.headline(format!("a greatest flow of {value}"));
    sheet.remark(if sheet.graph.has_costs() {
        "The cost of an edge is taken as its capacity."
    } else {
        "Each edge can carry 1, so this is the most paths that share no edge."
    });
    sheet.attach(witness);
}
