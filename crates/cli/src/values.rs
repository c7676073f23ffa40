//! Reads the values of flags.

use std::time::Duration;

use alcuin::Budget;

/// A positive number, in which `1e9`, `1_000` and `1,000` are allowed.
fn number(text: &str) -> Option<f64> {
    text.trim()
        .replace(['_', ','], "")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
}

pub fn count(text: &str) -> Result<u64, String> {
    number(text)
        .filter(|&count| count >= 1.0)
        .map(|count| count as u64)
        .ok_or("expected a number above 0, such as 5e6".into())
}

pub fn bytes(text: &str) -> Result<u64, String> {
    alcuin::__private::parse_bytes(text)
        .filter(|&bytes| bytes >= 1 << 20)
        .ok_or("expected a size of at least 1M, such as 500M or 16G".into())
}

pub fn budget(text: &str) -> Result<Budget, String> {
    match number(text) {
        _ if text.eq_ignore_ascii_case("none") => Ok(Budget::Unlimited),
        Some(steps) => Ok(Budget::Steps(steps as u64)),
        None => Err("expected a number of steps, such as 1e9, or `none`".into()),
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().trim_end_matches('s').parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds above 0 and below 10^19".into())
}

/// Two symbols with `=` between them.
pub fn replacement(text: &str) -> Result<(char, char), String> {
    match text.chars().collect::<Vec<_>>()[..] {
        [symbol, '=', replacement] => Ok((symbol, replacement)),
        _ => Err("expected a symbol, `=` and the symbol to write in its place, as in 'K=.' or 'K= '".into()),
    }
}

pub fn separator(text: &str) -> Result<u8, String> {
    match (text.to_lowercase().as_str(), text.as_bytes()) {
        ("space", _) => Ok(b' '),
        ("tab" | "\\t", _) => Ok(b'\t'),
        ("comma", _) => Ok(b','),
        ("semicolon", _) => Ok(b';'),
        (_, &[symbol]) if b" \t,;|:".contains(&symbol) => Ok(symbol),
        _ => Err("expected space, tab, comma, semicolon, | or :".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_any_usual_spelling() {
        for text in ["32M", "32m", "32MB", "32 MiB", "32768K", "33554432"] {
            assert_eq!(bytes(text), Ok(32 << 20), "{text}");
        }
        assert_eq!(bytes("1.5G"), Ok(3 << 29));
        assert!(["", "M", "-1G", "32", "lots", "é"].iter().all(|text| bytes(text).is_err()));
    }
}
