//! A table of a name, x and y on each row.

use alcuin_graph::Point;

use super::records::{Field, Record, Table};
use crate::ReadError;
use crate::error::{Fault, Result, quoted};

/// Each name with its place. In the table `y` grows upwards, and in the result downwards. A header may name the
/// columns `x` and `y`; without one they are the second and third.
pub fn read_positions(text: &str) -> std::result::Result<Vec<(String, Point)>, ReadError> {
    let body = text.trim_start().strip_prefix("sep=").and_then(|rest| rest.split_once('\n'));
    let body = body.map_or(text, |(_, body)| body);
    let tables = [b'\t', b';', b' ', b','].map(|separator| Table { text, body, separator });
    let full_rows = |table: &Table| {
        let sample = table.sample();
        let has_numbers = |record: &&Record| {
            record.fields.len() > 2 && record.fields.iter().filter_map(number).count() >= 2
        };
        sample.iter().filter(|record| has_numbers(record) || header(record).is_some()).count()
    };
    // Of equals the first is taken, since a comma may be a decimal one.
    let table = tables.into_iter().rev().max_by_key(full_rows).unwrap_or(tables[0]);
    rows(&table).map_err(|fault| fault.locate(text, 1))
}

fn rows(table: &Table) -> Result<Vec<(String, Point)>> {
    let mut records = table.records();
    let mut record = Record::default();
    let mut columns = [0, 1, 2];
    let mut places = Vec::new();
    let mut awaits_header = table.sample().iter().any(|record| header(record).is_some());
    while records.read(&mut record)? {
        if let Some(named) = header(&record).filter(|_| places.is_empty()) {
            columns = named;
            awaits_header = false;
            continue;
        }
        match place(&record, columns) {
            Ok(place) => places.push(place),
            Err(_) if record.fields.is_empty() || record.is_marked() => {}
            // A title above the header.
            Err(_) if awaits_header && places.is_empty() => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(places)
}

/// The columns of the name, x and y, if this row is a header.
fn header(record: &Record) -> Option<[usize; 3]> {
    let named = |name: &str| record.fields.iter().position(|field| field.value.eq_ignore_ascii_case(name));
    let [x, y] = [named("x")?, named("y")?];
    let other = (0..record.fields.len()).find(|column| ![x, y].contains(column));
    Some([named("name").or(other)?, x, y])
}

fn place(record: &Record, columns: [usize; 3]) -> Result<(String, Point)> {
    let [Some(name), Some(x), Some(y)] = columns.map(|column| record.fields.get(column)) else {
        return Err(Fault::at(record.line, "a row needs a name, x and y"));
    };
    let coordinate = |field: &Field| {
        number(field)
            .ok_or_else(|| Fault::at(field.at, format!("{} is not a coordinate", quoted(&field.value))))
    };
    Ok((name.value.to_string(), [coordinate(x)?, -coordinate(y)?]))
}

fn number(field: &Field) -> Option<f64> {
    if field.value.ends_with(',') {
        return None;
    }
    let number: f64 = field.value.replace(',', ".").replace('−', "-").parse().ok()?;
    (number.abs() < 1e100).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ordinary_table_gives_the_same_places() {
        let expected = vec![("Old Mill".to_owned(), [0.5, -2.0]), ("b".to_owned(), [-1.0, -0.25])];
        for text in [
            "name,x,y\nOld Mill,0.5,2\nb,-1,0.25\n",
            "My places,,\n,,\nname,x,y\nOld Mill,0.5,2\nb,-1,0.25\n",
            "x,y,name\n0.5,2,Old Mill\n-1,0.25,b\n",
            "Old Mill, 0.5, 2\n\nb, -1, .25",
            "sep=;\nName;X;Y\nOld Mill;0,5;2\nb;−1;0,25\n",
            "# places\n\"Old Mill\" 0.5 2\nb -1 0.25\n",
            "\tname\ty\tx\n0\tOld Mill\t2\t0.5\n1\tb\t0.25\t-1\n",
        ] {
            assert_eq!(read_positions(text).unwrap(), expected, "{text}");
        }
        assert_eq!(read_positions("a,0,0\nb,1,NaN\n").unwrap_err().place, Some([2, 5]));
    }
}
