//! Tells a format by the content of a file, and holds an extension to it.

use alcuin_graph::Setting;
use foldhash::HashSet;

use crate::first_lines::{begins_with, filled_lines};
use crate::loading::ReadOptions;
use crate::{Format, ReadError, dimacs, dot, gml, matrix_market, metis, nauty, pajek, table, tsplib, xml};

/// How much of a text is looked at.
const HEAD: usize = 1 << 16;

/// The format to read a text in. `named` is the one that the options or the extension give.
pub(crate) fn choose(text: &str, named: Option<Format>, options: &ReadOptions) -> Result<Format, ReadError> {
    if let Some(title) = unsupported(head(text)).filter(|_| !options.is_format_stated) {
        let setting = Setting::Format.with("edges");
        return Err(ReadError::malformed(format!(
            "this looks like {title}, which cannot be read; save it as GraphML, or if it is an edge list say {setting}"
        )));
    }
    let Some(named) = named else { return Ok(by_content(text, options)) };
    if options.is_format_stated {
        return Ok(named);
    }
    match (named, by_signature(text)) {
        // `.net` and `.graph` are used for all sorts of files.
        (Format::Pajek | Format::Metis, Some(found)) => Ok(found),
        (Format::Pajek, None) if !text.trim_start().starts_with('*') => Ok(by_content(text, options)),
        (Format::Metis, None) if !metis::has_header(text) && !text.trim_start().starts_with('%') => {
            Ok(by_content(text, options))
        }
        (Format::Metis, None) if !metis::has_header(text) && table::has_even_rows(text) => {
            Ok(by_content(text, options))
        }
        // These readers make something of any text, so they would not fail.
        (_, Some(found)) if (named.is_table() || named.is_list_of_names()) && found != named => {
            Err(mislabelled(named, found))
        }
        _ => Ok(named),
    }
}

/// The formats of other programs that would otherwise pass for edge lists.
fn unsupported(head: &str) -> Option<&'static str> {
    let signatures = [
        ("LEDA.GRAPH", "LEDA's format"),
        ("nodedef>", "GUESS's GDF"),
        ("(tlp ", "Tulip's format"),
        ("dl n=", "UCINET's DL"),
        ("dl n =", "UCINET's DL"),
        ("dl\nn=", "UCINET's DL"),
        ("*node data", "NetDraw's VNA"),
    ];
    let signed = signatures.into_iter().find(|(signature, _)| begins_with(head, signature));
    signed.map(|(_, title)| title).or(is_lgl(head).then_some("igraph's LGL"))
}

/// There `# a` heads the neighbours of `a`, each on a line with perhaps a weight.
fn is_lgl(head: &str) -> bool {
    if !head.starts_with("# ") {
        return false;
    }
    let rows: Vec<Vec<&str>> = filled_lines(head).map(|line| line.split_whitespace().collect()).collect();
    let (headings, others): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row[0] == "#");
    let neighbours: HashSet<&str> = others.iter().map(|row| row[0]).collect();
    let is_neighbour =
        |row: &&Vec<&str>| row.len() < 3 && row[1..].iter().all(|weight| weight.parse::<f64>().is_ok());
    // The last line may have been cut.
    let whole = &headings[..headings.len() - usize::from(head.len() + 8 > HEAD)];
    whole.iter().all(|row| row.len() == 2)
        && whole.iter().any(|row| neighbours.contains(row[1]))
        && headings.len() > 1
        && others.iter().all(is_neighbour)
}

/// If a text has the signature of another format than the one that it could not be read in, says so.
pub(crate) fn explain(text: &str, format: Format) -> Option<ReadError> {
    let is_nauty = || nauty::begins(head(text).as_bytes()).then_some(Format::Graph6);
    let found = by_signature(text).or_else(is_nauty)?;
    (found.reader() != format.reader()).then(|| mislabelled(format, found))
}

fn mislabelled(named: Format, found: Format) -> ReadError {
    let setting = Setting::Format.with(found.name());
    ReadError::malformed(format!(
        "it was to be read as {named}, but its content is {found}; rename it, or say {setting}"
    ))
}

/// What is nothing else is a table.
fn by_content(text: &str, options: &ReadOptions) -> Format {
    by_signature(text).unwrap_or_else(|| {
        if nauty::begins(head(text).as_bytes()) {
            Format::Graph6
        } else if options.table_setting().is_none() && metis::fits(text, options) {
            Format::Metis
        } else {
            Format::Table
        }
    })
}

/// The format that a text names, or as good as names, in its first lines.
fn by_signature(text: &str) -> Option<Format> {
    let head = head(text);
    let is_json = head.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
    Some(if matrix_market::banner(head).is_some() {
        Format::MatrixMarket
    } else if let Some(format) = xml_format(head) {
        format
    } else if is_json {
        Format::Json
    } else if gml::begins(head) {
        Format::Gml
    } else if dot::begins(head) {
        Format::Dot
    } else if pajek::begins(head) {
        Format::Pajek
    } else if dimacs::begins(head) {
        Format::Dimacs
    } else if tsplib::begins(head) {
        Format::Tsp
    } else if table::adjacency::begins(head) {
        Format::AdjacencyList
    } else {
        return None;
    })
}

fn xml_format(head: &str) -> Option<Format> {
    let is_xml = ["<?xml", "<!", "<graphml", "<gexf"].iter().any(|word| begins_with(head, word));
    is_xml.then(|| {
        if xml::root(head).is_some_and(|root| root == "gexf") { Format::Gexf } else { Format::GraphMl }
    })
}

fn head(text: &str) -> &str {
    text[..text.floor_char_boundary(HEAD)].trim_start()
}
