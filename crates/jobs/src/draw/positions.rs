//! The places that an author gives the vertices.

use std::collections::HashMap;

use alcuin_graph::Setting::Positions;
use alcuin_graph::escape::terminal;
use alcuin_graph::{Graph, Point};
use alcuin_source::Error;

/// A point for each vertex of `drawn`, which is the whole graph or a part of it.
pub(super) fn read(table: &[u8], whole: &Graph, drawn: &Graph) -> Result<Vec<Point>, Error> {
    points(table, whole, drawn).map_err(|reason| Error::invalid(format!("{Positions}: {reason}")))
}

fn points(table: &[u8], whole: &Graph, drawn: &Graph) -> Result<Vec<Point>, String> {
    let text = alcuin_source::decode(table.into()).map_err(|error| error.to_string())?;
    let mut places = HashMap::new();
    for (name, point) in alcuin_formats::read_positions(&text).map_err(|error| error.to_string())? {
        let vertex = whole.find(&name).map_err(|error| terminal(&error.to_string()).into_owned())?;
        if places.insert(whole.name(vertex), point).is_some_and(|earlier| earlier != point) {
            return Err(format!("{} has two places", terminal(&name)));
        }
    }
    let mut holders = HashMap::new();
    let place = |vertex| {
        let name = drawn.name(vertex);
        let point = *places.get(&name).ok_or_else(|| format!("{} has no place", terminal(&name)))?;
        match holders.insert(point.map(|coordinate| (coordinate + 0.0).to_bits()), vertex) {
            Some(other) => {
                Err(format!("{} and {} have the same place", terminal(&drawn.name(other)), terminal(&name)))
            }
            None => Ok(point),
        }
    };
    drawn.vertices().map(place).collect()
}
