//! Patterns for the names of moves, in which `*` stands for any text.

/// Whether a pattern matches the whole of a name.
pub fn matches(pattern: &str, name: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = tail.rsplit_once('*').unwrap_or(("", tail));
    let Some(between) = name.strip_prefix(head).and_then(|rest| rest.strip_suffix(end)) else { return false };
    middle.split('*').try_fold(between, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn only_the_star_is_special() {
        for (pattern, name) in
            [("*", ""), ("* into 3", "8 into 3"), ("a*b*b", "abb"), ("[?]*", "[?] up"), ("**é", "é")]
        {
            assert!(matches(pattern, name), "{pattern} {name}");
        }
        for (pattern, name) in [("up", "up 2"), ("a*a", "a"), ("a*b*b", "ab"), ("?", "a"), ("u", "U")] {
            assert!(!matches(pattern, name), "{pattern} {name}");
        }
    }
}
