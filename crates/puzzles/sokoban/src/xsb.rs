//! Files of levels as they are published: boards among titles and comments, perhaps with run lengths.

use std::ops::Range;

use itertools::Itertools;

/// The most cells of a row, or rows of a level, that run lengths may ask for.
const MOST: usize = 1 << 16;

/// The cells that run lengths may ask for in a whole file: so many for each of its bytes, and so many more.
const MOST_FOR_A_BYTE: usize = 16;
const MOST_BESIDES: usize = 1 << 22;

/// One level of a file.
pub(crate) struct Drawn {
    /// The line of its first row, from 1.
    pub(crate) line: usize,
    pub(crate) title: Option<String>,
    pub(crate) rows: Result<Vec<String>, String>,
    /// Whether one is written with `-` or `_` alone.
    pub(crate) has_empty_row: bool,
}

pub(crate) fn recognises(text: &str) -> bool {
    let rows = || text.lines().take(500).filter(|line| is_row(line));
    rows().any(|row| row.contains(['@', '+'])) && rows().any(|row| row.contains(['$', '*']))
}

/// Whether a line has walls, and nothing that a row cannot have.
fn is_row(line: &str) -> bool {
    let line = line.trim_end();
    line.contains('#')
        && !is_numbered_title(line)
        && line.chars().all(|symbol| symbol.is_ascii_digit() || "#@+$*.-_ \u{a0}|()pPbB".contains(symbol))
}

/// Such as `#12`. In a row, something follows each number.
fn is_numbered_title(line: &str) -> bool {
    let number = line.trim().strip_prefix('#');
    number.is_some_and(|number| !number.contains('#') && number.ends_with(|last: char| last.is_ascii_digit()))
}

/// A blank line would end the level, so a row with nothing in it is written as floor.
fn is_empty_row(line: &str) -> bool {
    let line = line.trim();
    line.ends_with(['-', '_']) && line.chars().all(|symbol| symbol.is_ascii_digit() || "-_ ".contains(symbol))
}

/// A line that is meant as a row, though it has a symbol that none may have. Taking it for a comment would cut
/// its level in two.
fn is_spoilt_row(line: &str) -> bool {
    let line = line.trim();
    line.len() > 2 && line.starts_with('#') && line.ends_with('#')
}

/// Every level of a text.
pub(crate) fn read(text: &str) -> Vec<Drawn> {
    let (mut is_in_comment, lower) = (false, text.to_lowercase());
    let comments_end = lower.contains("comment-end") || lower.contains("comment_end");
    let lines = text.lines().map(|line| {
        let was_in_comment = is_in_comment;
        match line.trim().to_lowercase().as_str() {
            "comment:" => is_in_comment = comments_end,
            "comment-end:" | "comment_end:" | "comment-end" => is_in_comment = false,
            _ => {}
        }
        if was_in_comment { "comment:" } else { line }
    });
    let lines = lines.collect_vec();
    let boards = boards(&lines);
    let mut room = MOST_BESIDES + MOST_FOR_A_BYTE * text.len();
    let level = |(index, board): (usize, &Range<usize>)| {
        let before = &lines[index.checked_sub(1).map_or(0, |previous| boards[previous].end)..board.start];
        let after = &lines[board.end..boards.get(index + 1).map_or(lines.len(), |next| next.start)];
        let rows: Result<Vec<_>, _> =
            lines[board.clone()].iter().map(|line| expand_within(line.trim_end(), &mut room)).collect();
        let rows = rows.map(|rows| {
            rows.iter().flat_map(|row| row.trim_end_matches('|').split('|')).map(String::from).collect()
        });
        let has_empty_row = lines[board.clone()].iter().any(|line| is_empty_row(line));
        Drawn { line: board.start + 1, title: title(before, after, index == 0), rows, has_empty_row }
    };
    boards.iter().enumerate().map(level).collect()
}

/// The lines of each board.
fn boards(lines: &[&str]) -> Vec<Range<usize>> {
    let in_board = |&index: &usize| {
        is_row(lines[index]) || (is_spoilt_row(lines[index]) && index > 0 && is_row(lines[index - 1]))
    };
    let mut boards: Vec<Range<usize>> = Vec::new();
    let mut last_has_player = false;
    for (_, run) in (0..lines.len()).chunk_by(in_board).into_iter().filter(|&(is_board, _)| is_board) {
        let run = run.collect_vec();
        let part = run[0]..run[0] + run.len();
        let has_player = lines[part.clone()].iter().any(|row| row.contains(['@', '+', 'p', 'P']));
        // Between two parts that each have a player, a line of `-` is a rule.
        let goes_on = |last: &&mut Range<usize>| {
            !(has_player && last_has_player)
                && lines[last.end..part.start].iter().all(|line| is_empty_row(line))
        };
        if let Some(last) = boards.last_mut().filter(goes_on) {
            last.end = part.end;
            last_has_player |= has_player;
        } else {
            boards.push(part);
            last_has_player = has_player;
        }
    }
    // So is a lone row of walls.
    boards.retain(|board| board.len() > 1 || lines[board.start].contains(['|', '@', '$']));
    boards
}

/// `Title:` right after a board is its own. Else it is the last line before that could be a name.
fn title(before: &[&str], after: &[&str], is_first: bool) -> Option<String> {
    let is_filled = |line: &&&str| !line.trim().is_empty();
    let stated = |line: &&str| {
        let (key, value) = line.trim_start_matches([';', ' ']).split_once(':')?;
        key.trim().eq_ignore_ascii_case("title").then(|| value.trim().to_owned())
    };
    let tail = before.iter().take_while(is_filled).count();
    let before = if is_first || (tail == before.len() && !before.iter().any(|line| stated(line).is_some())) {
        before
    } else {
        &before[tail..]
    };
    let paragraph = || before.iter().rev().skip_while(|line| !is_filled(line)).take_while(is_filled);
    let plain = |line: &&str| {
        let name = line.trim_matches([';', ' ', '\t', '\'', '"', '#']);
        (!name.is_empty() && !name.contains(':')).then(|| name.to_owned())
    };
    let own = after.iter().take_while(is_filled).find_map(stated);
    own.or_else(|| paragraph().find_map(stated))
        .or_else(|| paragraph().find_map(plain))
        .filter(|title| !title.is_empty())
}

/// Writes out a line, and takes its cells from the room that the file has left.
fn expand_within(line: &str, room: &mut usize) -> Result<String, String> {
    if *room == 0 {
        return Err("the run lengths of the file ask for too many cells".into());
    }
    let row = expand(line)?;
    *room = room.saturating_sub(row.len());
    Ok(row)
}

/// Writes out run lengths, as in `3#` and `2(#-)`.
pub(crate) fn expand(line: &str) -> Result<String, String> {
    expand_up_to(line, MOST, "cells")
}

/// The same, for a line of at most so many things.
pub(crate) fn expand_up_to(line: &str, most: usize, things: &str) -> Result<String, String> {
    let (mut row, mut groups, mut count) = (String::new(), Vec::new(), None::<usize>);
    for symbol in line.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some((10 * count.unwrap_or(0) + digit as usize).min(most + 1));
            continue;
        }
        let (from, times) = match (symbol, count.take().unwrap_or(1)) {
            ('(', times) => {
                groups.push((row.len(), times));
                continue;
            }
            (')', _) => groups.pop().ok_or("a `)` closes nothing")?,
            (_, times) => {
                row.push(symbol);
                (row.len() - symbol.len_utf8(), times)
            }
        };
        let part = row.split_off(from);
        if row.len() + part.len() * times > most {
            return Err(format!("a line has more than {most} {things}"));
        }
        row += &part.repeat(times);
    }
    match (groups.is_empty(), count) {
        (false, _) => Err("a `(` is not closed".into()),
        (_, Some(count)) => Err(format!("nothing follows the run length {count}")),
        _ => Ok(row),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_are_found_wherever_collections_put_them() {
        let board = "#####\n#@$.#\n#####\n";
        let titles =
            |text: String| read(&text).into_iter().map(|level| level.title.unwrap_or_default()).join("|");
        assert_eq!(titles(format!("; My pack\n\n; 1\n\n{board}\n; 2\n'Hall'\n\n{board}")), "1|Hall");
        assert_eq!(
            titles(format!("Title: Pack\n\n{board}Title: A\nAuthor: X\n\n{board}Title: B\n\n{board}")),
            "A|B|"
        );
        assert_eq!(
            titles(format!("Level 1\n{board}Level 2\n{board}\n#######\n\nTitle: C\n{board}")),
            "Level 1|Level 2|C"
        );
        assert_eq!(titles(format!("#1\n{board}# 2\n{board}\n#3-1\n\n{board}")), "1|2|3-1");
        assert_eq!(titles(format!("{board}Title: A\nComment:\n{board}Comment-End:\n\n{board}")), "A|");
    }

    #[test]
    fn a_line_of_floor_is_an_empty_row_or_a_rule() {
        let board = "#####\n#@$.#\n#####\n";
        let heights =
            |text: String| read(&text).into_iter().map(|level| level.rows.unwrap().len()).collect_vec();
        assert_eq!(heights(format!("# #\n-\n___\n{board}5-\n# #\n")), [8]);
        assert_eq!(heights(format!("{board}-----\n{board}-----\n\n{board}")), [3, 3, 3]);
    }

    #[test]
    fn run_lengths_nest_and_are_bounded() {
        assert_eq!(expand("3#2(-2(.$))|#").unwrap(), "###-.$.$-.$.$|#");
        assert!(
            ["9(9(9(9(9(9#)))))", "99999999999999999999#", "2(#", "#)", "#3"]
                .iter()
                .all(|line| expand(line).is_err())
        );
    }
}
