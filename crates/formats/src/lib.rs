//! Reads and writes graph files.
//!
//! Bytes become [`Text`] in one place, whatever their encoding and line ends. Each format's reader then fills
//! a draft, which knows the attributes that mean something: names, costs, labels, positions, start and goals.
//! It keeps the others for the writers.
//! A reader reports a fault by pointing at the text, from which the line and column follow.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod dimacs;
mod dot;
mod draft;
mod error;
mod fields;
mod first_lines;
mod format;
mod gexf;
mod gml;
mod graphml;
mod hoard;
mod input;
mod json;
mod keeper;
mod lines;
mod loading;
mod losses;
mod matrix_market;
mod meanings;
mod metis;
mod mirrors;
mod names;
mod nauty;
mod numbered;
mod pajek;
mod recognise;
mod renaming;
mod sif;
mod table;
mod text;
mod tsplib;
mod writing;
mod xml;

pub use error::ReadError;
pub use format::Format;
pub use input::Input;
pub use lines::{Code, Line, Lines, Run};
pub use loading::{Loaded, ReadOptions};
pub use losses::{dense_size, losses};
pub use nauty::rows::write as write_graph6;
pub use table::{field as table_field, read_positions};
pub use text::{Text, normalised, pasted};
pub use writing::{StreamWriter, write};

/// Reads every graph in a text. Without a format, the content decides.
pub fn read(text: &Text, format: Option<Format>, options: &ReadOptions) -> Result<Vec<Loaded>, ReadError> {
    let content = text.content.as_str();
    if content.trim().is_empty() {
        return Err(ReadError::malformed("the file is empty"));
    }
    let format = recognise::choose(content, format, options)?;
    options.require_applicable(format)?;
    let failure =
        |error: ReadError| recognise::explain(content, format).filter(|_| !error.too_large).unwrap_or(error);
    let mut graphs = read_as(content, format, options).map_err(|fault| failure(fault.locate(content, 1)))?;
    let Some(first) = graphs.first_mut() else {
        return Err(failure(ReadError::malformed(format!("the file holds no graph in {format} form"))));
    };
    first.warnings.splice(0..0, text.warning.clone());
    Ok(graphs)
}

fn read_as(text: &str, format: Format, options: &ReadOptions) -> error::Result<Vec<Loaded>> {
    let only = match format {
        Format::Dot => return dot::read(text, options),
        Format::GraphMl => return graphml::read(text, options),
        Format::Gml => return gml::read(text, options),
        Format::Json => return json::read(text, options),
        Format::Pajek => return pajek::read(text, options),
        Format::Graph6 | Format::Sparse6 | Format::Digraph6 => return nauty::read(text, options),
        Format::Gexf => gexf::read(text, options),
        Format::Sif => sif::read(text, options),
        Format::Metis => metis::read(text, options),
        Format::AdjacencyList => table::adjacency::read(text, options),
        Format::Dimacs | Format::Pace => dimacs::read(text, options),
        Format::Hcp | Format::Tsp => tsplib::read(text, options),
        Format::MatrixMarket => matrix_market::read(text, options),
        Format::Table | Format::Edges | Format::Csv | Format::Tsv | Format::Matrix => {
            table::read(text, format, options)
        }
    };
    Ok(vec![only?])
}
