//! Wording shared by every message: the nearest right word, plurals, large numbers and sizes.

use std::fmt::Display;

use itertools::Itertools;

/// The candidate most like `word`, if any is like it at all.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    // Comparing takes time in the product of the lengths, and a very long word is no slip of the hand.
    let fold = |text: &str| text.chars().take(100).collect::<String>().to_lowercase();
    let word = fold(word);
    let (distance, best) = candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate.as_ref())), candidate))
        .min_by_key(|(distance, _)| *distance)?;
    let length = word.chars().count().max(best.as_ref().chars().count());
    (distance <= length.div_ceil(2)).then_some(best)
}

/// The tail of a message that offers a correction, or nothing.
pub fn did_you_mean(nearest: Option<&str>) -> String {
    nearest.map(|word| format!("; did you mean `{word}`?")).unwrap_or_default()
}

/// Says that `word` is no `kind`, offers the nearest choice and lists them all.
pub fn unknown(kind: &str, word: &str, choices: &[&str]) -> String {
    let guess = nearest(word, choices).map_or(".".to_owned(), |guess| did_you_mean(Some(guess)));
    format!("unknown {kind} `{word}`{guess} Choose from: {}", choices.iter().join(", "))
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// A count in full while a float holds it exactly, and beyond that roughly.
pub fn magnitude(count: f64) -> String {
    match count {
        f64::INFINITY => "more than 10^308".to_owned(),
        9e15.. => format!("about {count:.1e}"),
        exact => grouped(exact as u64),
    }
}

/// `1 vertex`, `2 vertices`, `1,000 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    if number == "1" { format!("1 {noun}") } else { format!("{number} {}", plural(noun)) }
}

/// A noun in the plural.
pub fn plural(noun: &str) -> String {
    match noun.strip_suffix("vertex") {
        Some(stem) => format!("{stem}vertices"),
        None if noun.ends_with('s') || noun.ends_with("sh") => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// A number of bytes in binary units.
pub fn bytes(count: f64) -> String {
    let units = ["B", "kB", "MB", "GB", "TB", "PB"];
    let power = (1..units.len()).take_while(|&power| count >= 1024f64.powi(power as i32)).count();
    let value = count / 1024f64.powi(power as i32);
    match value {
        1e4.. => format!("{value:.1e} {}", units[power]),
        10.0.. => format!("{value:.0} {}", units[power]),
        _ => format!("{value:.1} {}", units[power]),
    }
}

/// Reads a size such as `500M`, `1.5 GiB` or `1e9`.
pub fn parse_bytes(text: &str) -> Option<u64> {
    let lower = text.trim().to_lowercase();
    let size = lower.trim_end_matches('b').trim_end_matches('i');
    let power =
        ['k', 'm', 'g', 't'].iter().position(|&unit| size.ends_with(unit)).map_or(0, |index| index + 1);
    let count: f64 = size[..size.len() - power.min(1)].trim().replace(['_', ','], "").parse().ok()?;
    (count.is_finite() && count >= 0.0).then(|| (count * 1024f64.powi(power as i32)) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offers_only_similar_words() {
        assert_eq!(nearest("hanio", ["river", "hanoi"]), Some("hanoi"));
        assert_eq!(nearest("b12", ["B1", "B12"]), Some("B12"));
        assert_eq!(nearest("xylophone", ["river", "hanoi"]), None);
    }

    #[test]
    fn spells_quantities() {
        assert_eq!(counted(1, "cut vertex"), "1 cut vertex");
        assert_eq!(counted(1594323, "cut vertex"), "1,594,323 cut vertices");
        assert_eq!(counted(0, "class"), "0 classes");
        assert_eq!(bytes(1.5 * 1024.0 * 1024.0), "1.5 MB");
    }
}
