//! Turns the bytes of any text file into one clean form: UTF-8, composed accents, and `\n` between lines.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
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

/// The first bytes of files that are often mistaken for text, and what to do with them.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"\x1f\x8b", "it is compressed with gzip; unpack it, or pipe it from zcat and give `-` as the source"),
    (b"PK\x03\x04", "it is a zip archive or a workbook; unpack it, or save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "it is an Excel workbook; save the sheet as CSV"),
    (b"\xff\xfe\0\0", "it is in UTF-32; save it as UTF-8"),
    (b"\0\0\xfe\xff", "it is in UTF-32; save it as UTF-8"),
    (b"\x89PNG", "it is a picture"),
];

impl Text {
    /// Decodes UTF-8, UTF-16 or the encoding that an XML file declares, and failing those Latin-1.
    pub fn decode(bytes: Vec<u8>) -> Result<Self, ReadError> {
        if let Some((_, advice)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
            return Err(ReadError::malformed(format!("this is not a text file: {advice}")));
        }
        let mut warning = None;
        let mut content = match marked_encoding(&bytes) {
            Some(encoding) => match encoding.decode_with_bom_removal(&bytes) {
                (text, false) => text.into_owned(),
                (text, true) => {
                    let offset = text.find('\u{fffd}').unwrap_or(0);
                    return Err(ReadError::at(
                        &text,
                        offset,
                        format!("this is not valid {}", encoding.name()),
                    ));
                }
            },
            None => String::from_utf8(bytes).unwrap_or_else(|error| {
                let declared = declared_encoding(error.as_bytes());
                warning = declared
                    .is_none()
                    .then(|| "the file is not UTF-8, so it was read as Latin-1 (Windows-1252)".into());
                declared.unwrap_or(WINDOWS_1252).decode_without_bom_handling(error.as_bytes()).0.into_owned()
            }),
        };
        if content.contains('\r') {
            content = content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        if let Some(offset) = content.find('\0') {
            return Err(ReadError::at(
                &content,
                offset,
                "a NUL byte: this is not a text file, or it is damaged",
            ));
        }
        if let Cow::Owned(composed) = normalised(&content) {
            content = composed;
        }
        Ok(Self { content: unfenced(content), warning })
    }
}

/// A name with its accents composed, as names from files are.
pub fn normalised(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        text.into()
    } else {
        text.nfc().collect()
    }
}

/// A byte-order mark, or the NUL in every other byte that gives UTF-16 away.
fn marked_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let unmarked = [(UTF_16LE, 1), (UTF_16BE, 0)]
        .into_iter()
        .find(|&(_, high)| 8 * zeros(high) > head.len() && zeros(high) > 8 * zeros(1 - high));
    Encoding::for_bom(bytes).or(unmarked).map(|(encoding, _)| encoding)
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?);
    let label = head.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
        .filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible())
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
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ] {
            assert_eq!(Text::decode(bytes).unwrap().content, text);
        }
        assert_eq!(
            Text::decode(format!("```csv\n{text}```\n").into_bytes()).unwrap().content,
            format!("\n{text}")
        );
    }

    #[test]
    fn other_files_are_named_for_what_they_are() {
        assert!(
            Text::decode(b"PK\x03\x04...".to_vec()).unwrap_err().message.contains("save the sheet as CSV")
        );
        assert_eq!(Text::decode(b"a b\nc d e f\0".to_vec()).unwrap_err().place, Some([2, 8]));
    }
}
