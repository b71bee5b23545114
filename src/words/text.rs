//! From the bytes of a file, however an editor saved them, to text with `\n` line ends.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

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
    Ok(text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // From a few accents the detector can't tell the Latin code pages apart, and makes "naīve" of "naïve".
    let beyond_ascii = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    if beyond_ascii < ENOUGH_TO_GUESS && beyond_ascii <= bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count()
    {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(None, false)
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
