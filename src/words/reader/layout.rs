//! How a list is laid out, judged from its first rows, and so where the word and the hint are in each row.

use super::cells::{self, Cell, Separator};
use super::header;
use super::rows::{Row, rows};

const SAMPLE_ROWS: usize = 200;

#[derive(Default)]
pub struct Layout<'a> {
    separator: Separator,
    /// Whether most of the rows that have a separator have that one.
    is_uniform: bool,
    header: Option<Row<'a>>,
    word: usize,
    hint: Option<usize>,
    /// Whether it is a single line of words.
    is_one_line: bool,
    /// The number of cells in the header or, with none, the most that any row has filled.
    width: usize,
    /// Whether rows are counted off as `1 cat` or `a) cat`, which only a run of them can show.
    is_counted: bool,
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Self {
        let votes =
            rows(text, Separator::Tab).take(SAMPLE_ROWS).map(|row| Separator::of(cells::without_marker(row.text)));
        let votes: Vec<_> = votes.flatten().collect();
        let count = |separator: &Separator| votes.iter().filter(|vote| *vote == separator).count();
        let separator = Separator::ALL.into_iter().rev().max_by_key(count).unwrap_or_default();
        let mut layout = Self { separator, is_uniform: count(&separator) * 2 > votes.len(), ..Self::default() };

        let mut sample: Vec<_> = rows(text, separator).take(SAMPLE_ROWS).collect();
        let table: Vec<_> = sample.iter().map(|row| layout.cells(row).1).collect();
        let filled = |row: &[Cell]| row.iter().filter(|cell| !cell.text.is_empty()).count();
        if let Some(header) = header::find(&sample, &table) {
            (layout.word, layout.hint, layout.width) = (header.word, header.hint, table[header.at].len());
            layout.header = Some(sample.swap_remove(header.at));
        } else {
            layout.word = first_column_of_words(&table);
            layout.hint = Some(layout.word + 1);
            layout.width = table.iter().map(|row| filled(row)).max().unwrap_or(0);
            layout.is_one_line = matches!(separator, Separator::Comma | Separator::Semicolon)
                && matches!(&table[..], [only] if only.iter().filter(|cell| cell.has_letter()).count() >= 3);
        }
        let openings: Vec<_> = layout.rows(text).take(2).filter_map(|row| Some(count_off(row.text)?.0)).collect();
        layout.is_counted = matches!(openings[..], ["1", "2"] | ["a", "b"] | ["A", "B"]);
        layout
    }

    /// The rows below the header, which two files pasted together have twice.
    pub fn rows(&self, text: &'a str) -> impl Iterator<Item = Row<'a>> {
        let is_header = |row: &Row, header: &Row| {
            // Alone or in quotes, as an export writes it, "word" may well be meant.
            row.line <= header.line || row.text == header.text && self.width > 1 && !header.text.contains('"')
        };
        rows(text, self.separator).filter(move |row| !self.header.as_ref().is_some_and(|header| is_header(row, header)))
    }

    fn cells(&self, row: &Row<'a>) -> (Separator, Vec<Cell<'a>>) {
        let past_count = count_off(row.text).filter(|_| self.is_counted).map(|(_, rest)| rest);
        let line = past_count.unwrap_or_else(|| cells::without_marker(row.text));
        let separator = match Separator::of(line) {
            _ if self.separator.is_tight_in(line.trim_start()) => self.separator,
            // In a table, "Washington, D.C." is one word with no hint.
            Some(own) if self.separator == Separator::Tab && self.is_uniform && !own.is_tight_in(line) => {
                Separator::Tab
            }
            own => own.unwrap_or(self.separator),
        };
        (separator, cells::split(line, separator))
    }

    /// Calls `found` with the word and the hint of each entry in `row`.
    pub fn entries(&self, row: &Row<'a>, mut found: impl FnMut(&str, &str)) {
        let (separator, mut cells) = self.cells(row);
        if self.is_one_line {
            return cells.iter().filter(|cell| !cell.text.is_empty()).for_each(|cell| found(cell.unmarked(), ""));
        }
        let is_regular = self.header.is_some() && cells.len() == self.width;
        if separator == Separator::Tab && self.word == 0 && !is_regular {
            // Tabs that only indent a row or, between two columns, line them up.
            let indent = cells.iter().take_while(|cell| cell.text.is_empty()).count();
            cells.drain(..indent);
            cells.retain(|cell| self.width > 2 || !cell.text.is_empty());
        }
        let Some(word) = cells.get(self.word) else { return found("", "") };
        match self.hint.filter(|&hint| hint < cells.len()) {
            Some(hint) if is_regular => found(&word.text, &cells[hint].text),
            Some(hint) => found(&word.text, run_on(separator, &cells[hint..])),
            // "cat - a pet" in one cell, after a word processor's number or in a spreadsheet's quotes.
            None if self.header.is_none() && (self.word > 0 || separator.is_prose()) => {
                let (word, hint) = cells::word_and_hint(&word.text);
                found(&word, &hint);
            }
            None => found(&word.text, ""),
        }
    }
}

/// The first of `cells`, run on over separators that are its own punctuation and not the start of another column.
fn run_on<'c>(separator: Separator, cells: &'c [Cell<'_>]) -> &'c str {
    let [first, later @ ..] = cells else { return "" };
    // Programs put no space after a separator, and people do.
    let goes_on =
        |cell: &&Cell| separator.is_prose() || cell.onward.starts_with(' ') && !cell.quoted && !cell.text.is_empty();
    let joined = if first.quoted || !separator.is_punctuation() { 0 } else { later.iter().take_while(goes_on).count() };
    match (joined, later.get(joined)) {
        (0, _) => &first.text,
        (_, Some(next)) => &first.onward[..first.onward.len() - next.onward.len() - 1],
        (_, None) => first.onward,
    }
}

/// The `1` or `a` that opens a line, and the rest.
fn count_off(line: &str) -> Option<(&str, &str)> {
    let (mark, rest) = line.trim_start().split_once(' ')?;
    let lettered = mark.strip_suffix(['.', ')']).filter(|letter| letter.len() == 1 && *letter >= "A");
    let numbered = mark.parse::<u32>().is_ok() && rest.starts_with(char::is_alphabetic);
    Some((lettered.or(numbered.then_some(mark))?, rest))
}

/// Skips leading columns of row numbers, bullets or nothing.
fn first_column_of_words(table: &[Vec<Cell<'_>>]) -> usize {
    let is_counter = |text: &&str| match text.chars().filter(|c| c.is_alphabetic()).count() {
        0 => !text.is_empty() && (table.len() > 1 || text.len() <= 3),
        letters => letters == 1 && table.len() > 1 && text.is_ascii(),
    };
    let is_lead_in = |column: usize| {
        let ahead = || table.iter().filter(|row| row.len() > column + 1).map(|row| &*row[column].text);
        ahead().filter(is_counter).count() * 2 > table.len()
            || ahead().filter(|text| text.is_empty()).count() == table.len().max(1)
    };
    (0..).find(|&column| !is_lead_in(column)).unwrap_or(0)
}
