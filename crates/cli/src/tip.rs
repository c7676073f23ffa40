//! A better tip than the parser's, for a family's key that was typed as a flag or as a word of its own.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

/// Says where the key belongs, if one of the `words` of the command is a recipe that has it.
pub fn with_tip(mut mistake: Error, words: impl Iterator<Item = String>) -> Error {
    let (ErrorKind::UnknownArgument, Some(ContextValue::String(unknown))) =
        (mistake.kind(), mistake.get(ContextKind::InvalidArg))
    else {
        return mistake;
    };
    let key = before('=', unknown.trim_start_matches('-'));
    let mut families = words.filter_map(|word| alcuin::family(before(':', &word)).ok());
    if let Some(family) = families.find(|family| family.keys().any(|(own, _)| own == key)) {
        let tip = format!("`{key}` belongs in the recipe, without spaces: {}:{key}=VALUE", family.name());
        mistake.remove(ContextKind::SuggestedArg);
        mistake.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    mistake
}

fn before(symbol: char, text: &str) -> &str {
    text.split_once(symbol).map_or(text, |(head, _)| head)
}
