//! From text to the rows that hold something. A quoted cell may carry a row over several lines.

use super::cells::{self, Separator};
use super::header;

const MAX_LINES_IN_A_CELL: usize = 10;

pub struct Row<'a> {
    /// Where it starts, from 1.
    pub line: usize,
    pub text: &'a str,
}

pub fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Row<'_>> {
    let (mut rest, mut next_line) = (text, 1);
    let all = std::iter::from_fn(move || {
        let (line, text) = (next_line, first_row(Some(rest).filter(|rest| !rest.is_empty())?, separator));
        next_line += text.matches('\n').count() + 1;
        rest = rest.get(text.len() + 1..).unwrap_or_default();
        // Files that were joined together keep their byte-order marks.
        Some(Row { line, text: text.trim_start_matches('\u{FEFF}') })
    });
    all.filter(|row| !is_blank(row.text) && !is_comment(row.text.trim()))
}

fn first_row(text: &str, separator: Separator) -> &str {
    let is_balanced = |span: &&str| span.matches('"').count().is_multiple_of(2);
    let mut spans = text.match_indices('\n').map(|(at, _)| &text[..at]).chain([text]);
    let line = spans.next().unwrap_or(text);
    if is_balanced(&line) || !cells::has_open_quote(line, separator) {
        return line;
    }
    let closed = spans.take(MAX_LINES_IN_A_CELL).find(is_balanced);
    closed.filter(|span| !cells::has_open_quote(span, separator)).unwrap_or(line)
}

/// Spreadsheets write an empty row as its separators, and people rule lines with dashes.
fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\"-=\u{1A}".contains(c))
}

fn is_comment(line: &str) -> bool {
    match line.strip_prefix('#') {
        // Unless the # heads a column of row numbers.
        Some(rest) => !(rest.starts_with([',', ';', '\t']) && rest.split([',', ';', '\t']).any(header::names_the_word)),
        None => {
            ["//", "\"# ", "```"].iter().any(|mark| line.starts_with(mark))
                || line.starts_with("sep=") && line.len() == 5
        }
    }
}
