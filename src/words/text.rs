//! From the bytes of a file, however an editor saved them, to text with `\n` line ends and ordinary spaces.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const ENOUGH_TO_GUESS: usize = 40;

/// What a file is instead of text, such as "a PDF".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is {0}, not plain text")]
pub struct NotText(&'static str);

pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, ..) = encoding(bytes).decode(bytes);
    // Magic numbers alone would take a list that starts with "BMW" for a bitmap.
    if text.contains(|c| matches!(c, '\0'..='\u{8}')) || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err(NotText(kind(bytes)));
    }
    Ok(text
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
        .replace(['\u{A0}', '\u{202F}'], " "))
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    let count = |wanted: fn(&u8) -> bool| bytes.iter().filter(|byte| wanted(byte)).count();
    let sound: usize = bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count()).sum();
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        // One line pasted in from elsewhere should cost that line, not every accent in the file.
        _ if broken <= sound => UTF_8,
        // From a few accents the detector can't tell the Latin code pages apart, and makes "naīve" of "naïve".
        _ if count(|&byte| byte >= 0xC0) < count(u8::is_ascii_alphabetic).min(ENOUGH_TO_GUESS) => WINDOWS_1252,
        _ => {
            let mut detector = EncodingDetector::new();
            detector.feed(bytes, true);
            detector.guess(None, false)
        }
    }
}

fn kind(bytes: &[u8]) -> &'static str {
    match infer::get(bytes).map(|kind| (kind.extension(), kind.matcher_type())) {
        Some(("xlsx" | "xls" | "ods", _)) => "a spreadsheet workbook",
        Some(("docx" | "odt" | "rtf", _)) => "a word-processor document",
        Some(("doc" | "msi", _)) => "an Office workbook or document",
        Some(("pdf", _)) => "a PDF",
        Some(("zip", _)) => "a workbook or another zip archive",
        Some((_, infer::MatcherType::Image)) => "an image",
        Some((_, infer::MatcherType::Archive)) => "an archive",
        _ => "a binary file",
    }
}
