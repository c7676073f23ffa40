//! Helps to know a format by the lines that a file begins with.

/// Whether a line begins with a word, in any letter case.
pub(crate) fn begins_with(line: &str, word: &str) -> bool {
    line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// The lines that are not blank, without their margins.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}
