//! Lists as CSV that a spreadsheet opens as text and the reader takes back unchanged.

use std::borrow::Cow;

use super::WordList;

pub fn to_csv(list: &WordList) -> csv::Result<Vec<u8>> {
    // Without the byte-order mark, Excel reads UTF-8 as the local code page.
    let mut file = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::from("\u{FEFF}"));
    file.write_record(["word", "hint"])?;
    for entry in list.iter() {
        file.write_record([guard(entry.word).as_bytes(), guard(entry.hint).as_bytes()])?;
    }
    file.into_inner().map_err(|failed| failed.into_error().into())
}

fn guard(cell: &str) -> Cow<'_, str> {
    if needs_guard(cell) { format!("'{cell}").into() } else { cell.into() }
}

pub(super) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

/// Whether a spreadsheet would take the cell for a formula, a number or a truth value, or the reader for a comment.
fn needs_guard(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    cell.starts_with(['=', '+', '-', '@', '#', '/'])
        || cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
        || ["true", "false"].iter().any(|value| cell.eq_ignore_ascii_case(value))
}
