//! One spelling for each JSON value, so that states are compared by content.
//!
//! Keys are sorted, white space and needless escapes go, and `1.0` is `1`. Whole numbers keep all their digits,
//! since a bitboard can be longer than any float.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

const DEEPEST: usize = 100;

/// Appends the canonical form of well-formed JSON.
pub(crate) fn write(json: &str, out: &mut Vec<u8>) -> Result<(), String> {
    let begin = out.len();
    if write_whole_numbers(json, out) || write_plain(json, out) {
        return Ok(());
    }
    out.truncate(begin);
    write_nested(json, DEEPEST, out)
}

/// Arrays of digits alone, without a branch for each byte: a space is written, and then overwritten.
fn write_whole_numbers(json: &str, out: &mut Vec<u8>) -> bool {
    let is_plain =
        |byte: u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ') | (byte == b'[') | (byte == b']');
    if !json.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return false;
    }
    let begin = out.len();
    out.extend_from_slice(json.as_bytes());
    let room = &mut out[begin..];
    let mut length = 0;
    for byte in json.bytes() {
        room[length] = byte;
        length += usize::from(byte != b' ');
    }
    out.truncate(begin + length);
    true
}

/// The usual case in one pass: nothing but white space has to change. Gives up at anything else.
fn write_plain(json: &str, out: &mut Vec<u8>) -> bool {
    let (mut is_in_string, mut previous) = (false, 0);
    for byte in json.bytes() {
        match (byte, is_in_string) {
            (b'\\', _) | (b'{' | b'.' | b'E', false) => return false,
            (b'e', false) if u8::is_ascii_digit(&previous) => return false,
            (b'0', false) if previous == b'-' => return false,
            (b' ' | b'\t' | b'\r' | b'\n', false) => continue,
            _ => is_in_string ^= byte == b'"',
        }
        out.push(byte);
        previous = byte;
    }
    true
}

fn write_nested(json: &str, room: usize, out: &mut Vec<u8>) -> Result<(), String> {
    let room = room.checked_sub(1).ok_or_else(|| format!("a state is nested more than {DEEPEST} deep"))?;
    let fault = |error: serde_json::Error| error.to_string();
    match json.as_bytes().first() {
        Some(b'[') => {
            out.push(b'[');
            for (index, item) in
                serde_json::from_str::<Vec<&RawValue>>(json).map_err(fault)?.into_iter().enumerate()
            {
                out.extend((index > 0).then_some(b','));
                write_nested(item.get(), room, out)?;
            }
            out.push(b']');
        }
        Some(b'{') => {
            out.push(b'{');
            for (index, (key, value)) in serde_json::from_str::<BTreeMap<String, &RawValue>>(json)
                .map_err(fault)?
                .into_iter()
                .enumerate()
            {
                out.extend((index > 0).then_some(b','));
                serde_json::to_writer(&mut *out, &key).map_err(fault)?;
                out.push(b':');
                write_nested(value.get(), room, out)?;
            }
            out.push(b'}');
        }
        Some(b'"') => serde_json::to_writer(out, &serde_json::from_str::<String>(json).map_err(fault)?)
            .map_err(fault)?,
        Some(b'-' | b'0'..=b'9') if json.contains(['.', 'e', 'E']) || json == "-0" => {
            let number: f64 = serde_json::from_str(json).map_err(fault)?;
            let is_whole = number.fract() == 0.0 && number.abs() < 9e15;
            out.extend(if is_whole { (number as i64).to_string() } else { format!("{number:?}") }.bytes());
        }
        _ => out.extend(json.bytes()),
    }
    Ok(())
}

/// JSON has no zero byte, so that can fill the last word.
pub(crate) fn pack(bytes: &[u8], words: &mut Vec<u64>) {
    let (whole, rest) = bytes.as_chunks();
    words.extend(whole.iter().map(|&chunk| u64::from_le_bytes(chunk)));
    words.extend(
        (!rest.is_empty()).then(|| rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))),
    );
}

pub(crate) fn packed(json: &str) -> Result<Vec<u64>, String> {
    let (mut bytes, mut words) = (Vec::new(), Vec::new());
    write(json, &mut bytes)?;
    pack(&bytes, &mut words);
    Ok(words)
}

pub(crate) fn unpack(words: &[u64], bytes: &mut Vec<u8>) {
    for word in words {
        bytes.extend_from_slice(&word.to_le_bytes());
    }
    let filling = words.last().map_or(0, |last| last.leading_zeros() / 8);
    bytes.truncate(bytes.len() - filling as usize);
}

pub(crate) fn unpacked(words: &[u64]) -> String {
    let mut bytes = Vec::new();
    unpack(words, &mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_values_have_one_spelling_and_unequal_ones_two() {
        let spelt = |json: &str| unpacked(&packed(json).unwrap());
        assert_eq!(
            spelt(r#"{"b": [1.0, -0, 2e1, true], "a": "\u00e9 x"}"#),
            r#"{"a":"é x","b":[1,0,20,true]}"#
        );
        assert_eq!(spelt(r#"[ "é x.", false, -10 ]"#), spelt(r#"["\u00e9 x.",false,-1e1]"#));
        assert_eq!(spelt("{\"n\": 36893488147419103233}"), "{\"n\":36893488147419103233}");
        assert_eq!(spelt("[[10, 0] , [ ], 7]"), spelt("[[1e1,-0],[],7]"));
        assert_ne!(spelt("0.1"), spelt("0.10000000000000002"));
        assert!(packed(&format!("{}1{}", "{\"a\":".repeat(5000), "}".repeat(5000))).is_err());
    }
}
