//! Turns the bytes of any text file into one clean form: UTF-8, composed accents, and `\n` between lines.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::ReadError;

/// The text of a file.
#[derive(Clone, Debug)]
pub struct Text {
    /// The text, with each line where it was.
    pub content: String,
    /// Says so if the encoding had to be guessed.
    pub warning: Option<String>,
}

/// How much of a file is looked at to tell its encoding.
const SAMPLE: usize = 1 << 20;

/// A domain that makes Latin-1 the guess wherever a few letters could be of several encodings.
const WESTERN: &[u8] = b"fr";

impl Text {
    /// Decodes a file, in the encoding that chardetng finds or that its byte-order mark gives.
    pub fn decode(bytes: Vec<u8>) -> Result<Self, ReadError> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
        let (text, encoding, is_damaged) = detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(&bytes);
        if let Some(offset) = text.find('\0') {
            let advice = "unpack an archive, save a workbook as CSV, and save text as UTF-8";
            return Err(ReadError::at(
                &text,
                offset,
                format!("a NUL byte, so this is not a text file: {advice}"),
            ));
        }
        if is_damaged {
            let offset = text.find('\u{fffd}').unwrap_or(0);
            return Err(ReadError::at(
                &text,
                offset,
                format!("this is not valid {}; save the file as UTF-8", encoding.name()),
            ));
        }
        let is_unicode = encoding.can_encode_everything();
        let warning =
            (!is_unicode).then(|| format!("the file is not UTF-8, so it was read as {}", encoding.name()));
        let mut content = match text {
            // The bytes are the text, and may be too many to copy.
            Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).expect("it was decoded in place")
            }
            text => text.into_owned(),
        };
        content = with_line_feeds(content);
        if let Cow::Owned(composed) = normalised(&content) {
            content = composed;
        }
        Ok(Self { content: unfenced(content), warning })
    }
}

/// Moves that were pasted or taken from a file, in the form that the text of a file has.
pub fn pasted(text: &str) -> String {
    with_line_feeds(normalised(text.trim_start_matches('\u{feff}')).into())
}

fn with_line_feeds(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// A name with its accents composed, as names from files are.
pub fn normalised(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        text.into()
    } else {
        text.nfc().collect()
    }
}

/// Blanks the Markdown fence round a text that was copied from a chat or a README.
fn unfenced(content: String) -> String {
    let fenced = content.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("\n```"));
    match fenced.and_then(|rest| Some(&rest[rest.find('\n')?..])) {
        Some(body) => format!("{}{body}\n", &content[..content.len() - content.trim_start().len()]),
        None => content,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ordinary_encoding_gives_the_same_text() {
        let text = "Hall,Salle à manger\nb,c\n";
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('à', "a\u{300}").into_bytes(),
            text.chars().map(|symbol| symbol as u8).collect(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ] {
            assert_eq!(Text::decode(bytes).unwrap().content, text);
        }
        assert_eq!(
            Text::decode(format!("```csv\n{text}```\n").into_bytes()).unwrap().content,
            format!("\n{text}")
        );
    }

    #[test]
    fn a_few_letters_are_taken_for_latin_1() {
        for text in ["Málaga,Coruña\n", "Øst,Tromsø\n"] {
            assert_eq!(
                Text::decode(text.chars().map(|symbol| symbol as u8).collect()).unwrap().content,
                text
            );
        }
    }

    #[test]
    fn other_files_are_refused_with_advice() {
        assert!(
            Text::decode(b"PK\x03\x04\x14\0".to_vec())
                .unwrap_err()
                .message
                .contains("save a workbook as CSV")
        );
        assert_eq!(Text::decode(b"a b\nc d e f\0".to_vec()).unwrap_err().place, Some([2, 8]));
    }
}
