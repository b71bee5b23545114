//! How a list is laid out, judged from its first rows: its separator, its header, and which column holds what.

use super::cells::{self, Cell, Separator};
use crate::rules::letters;

const SAMPLE_ROWS: usize = 200;
const MAX_TITLE_ROWS: usize = 5;
const MAX_LINES_IN_A_CELL: usize = 10;

const WORD_HEADINGS: &str = "word term answer phrase vocabulary vocab entry front wort mot palabra";
const HINT_HEADINGS: &str = "hint clue definition meaning description translation question back hinweis indice pista";
const OTHER_HEADINGS: &str = "no nr number id index category pack topic level difficulty note example week unit type";
const FILLERS: &str = "or the optional spelling key list text s";

pub struct Row<'a> {
    pub line: usize,
    text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// The word's column, and the hint's.
    Columns(usize, Option<usize>),
    /// A single line of words.
    OneLine,
}

pub struct Layout {
    separator: Separator,
    shape: Shape,
    /// The header's line, and its text in case it comes again.
    header: Option<(usize, String)>,
    /// The number of cells in every row, if that is known.
    width: Option<usize>,
    /// Whether rows are counted off as `1 cat` or `a) cat`, which only a run of them can show.
    counted: bool,
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let mut layout = Self {
            separator: Separator::Tab,
            shape: Shape::Columns(0, Some(1)),
            header: None,
            width: None,
            counted: false,
        };
        let lines = layout.rows(text).take(SAMPLE_ROWS);
        let votes: Vec<_> = lines.filter_map(|row| Separator::of(cells::without_marker(row.text))).collect();
        let count = |separator: &Separator| votes.iter().filter(|vote| *vote == separator).count();
        layout.separator = Separator::ALL.into_iter().rev().max_by_key(count).unwrap_or(Separator::Tab);

        let sample: Vec<_> = layout.rows(text).take(SAMPLE_ROWS).collect();
        let table: Vec<_> = sample.iter().map(|row| layout.cells(row).1).collect();
        if let Some((at, shape)) = find_header(&sample, &table) {
            layout.shape = shape;
            layout.header = Some((sample[at].line, sample[at].text.to_owned()));
            layout.width = Some(table[at].len());
        } else if let [only] = table.as_slice()
            && matches!(layout.separator, Separator::Comma | Separator::Semicolon)
            && only.iter().filter(|cell| has_letter(cell)).count() >= 3
        {
            layout.shape = Shape::OneLine;
        } else {
            let word = first_column_of_words(&table);
            layout.shape = Shape::Columns(word, Some(word + 1));
            let regular = table.len() >= 3 && table.iter().all(|row| row.len() == table[0].len());
            layout.width = regular.then(|| table[0].len());
        }
        let openings: Vec<_> = layout.rows(text).take(2).filter_map(|row| Some(count_off(row.text)?.0)).collect();
        layout.counted = openings == ["1", "2"] || openings == ["a", "b"];
        layout
    }

    /// The rows below the header, without blanks and comments. A quoted cell may carry a row over several lines.
    pub fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row<'a>> {
        let (mut rest, mut line) = (text, 1);
        let rows = std::iter::from_fn(move || {
            let row = (!rest.is_empty()).then(|| Row { line, text: self.first_row(rest) })?;
            line += row.text.matches('\n').count() + 1;
            rest = rest.get(row.text.len() + 1..).unwrap_or_default();
            Some(Row { text: row.text.trim_start_matches('\u{FEFF}'), ..row })
        });
        let is_data =
            |row: &Row| self.header.as_ref().is_none_or(|(line, text)| row.line > *line && !is_again(row, text));
        rows.filter(move |row| !is_filler(row.text) && is_data(row))
    }

    fn first_row<'a>(&self, text: &'a str) -> &'a str {
        let mut spans = text.match_indices('\n').map(|(at, _)| &text[..at]).chain([text]);
        let line = spans.next().unwrap_or(text);
        if !cells::has_open_quote(line, self.separator) || line.matches('"').count().is_multiple_of(2) {
            return line;
        }
        let closed = spans.take(MAX_LINES_IN_A_CELL).find(|span| span.matches('"').count().is_multiple_of(2));
        closed.filter(|span| !cells::has_open_quote(span, self.separator)).unwrap_or(line)
    }

    fn cells<'a>(&self, row: &Row<'a>) -> (Separator, Vec<Cell<'a>>) {
        let past_count = count_off(row.text).filter(|_| self.counted).map(|(_, rest)| rest);
        let line = past_count.unwrap_or_else(|| cells::without_marker(row.text));
        let usual = self.separator.is_tight_in(line.trim_start());
        let separator = if usual { self.separator } else { Separator::of(line).unwrap_or(self.separator) };
        (separator, cells::split(line, separator))
    }

    /// Calls `found` with the word and the hint of each entry in `row`.
    pub fn entries(&self, row: &Row<'_>, mut found: impl FnMut(&str, &str)) {
        let (separator, mut cells) = self.cells(row);
        let Shape::Columns(word, hint) = self.shape else {
            return cells.iter().filter(|cell| !cell.text.is_empty()).for_each(|cell| found(&cell.text, ""));
        };
        let indent = cells.iter().take_while(|cell| cell.text.is_empty()).count();
        let filled = cells.iter().filter(|cell| !cell.text.is_empty()).count();
        if word == 0
            && separator == Separator::Tab
            && (filled > 1 || self.width.is_none_or(|width| width != cells.len()))
        {
            cells.drain(..indent);
        }
        let Some(word_cell) = cells.get(word) else { return found("", "") };
        match hint.filter(|&hint| hint < cells.len()) {
            Some(hint) => found(&word_cell.text, self.hint(separator, &cells, hint)),
            // As in "1<TAB>cat - a pet", from a word processor's numbered list.
            None if word > 0 && self.header.is_none() => {
                let (word, hint) = word_and_hint(word_cell);
                found(&word, &hint);
            }
            None => found(&word_cell.text, ""),
        }
    }

    /// The hint's cell, run on over any commas that are its own punctuation and not the start of another column.
    fn hint<'a>(&self, separator: Separator, cells: &'a [Cell<'a>], column: usize) -> &'a str {
        let (first, later) = (&cells[column], &cells[column + 1..]);
        let spaced = |cell: &Cell| cell.onward.starts_with(' ');
        let all_columns = self.width == Some(cells.len()) && (self.header.is_some() || spaced(first));
        let runs_on = match separator {
            _ if first.quoted || !separator.is_punctuation() => 0,
            Separator::Dash | Separator::Colon => later.len(),
            _ if all_columns => 0,
            _ if self.header.is_some() && self.width == Some(column + 1) => {
                later.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
            }
            _ => later.iter().take_while(|cell| spaced(cell) && !cell.quoted && !cell.text.is_empty()).count(),
        };
        match (runs_on, later.get(runs_on)) {
            (0, _) => &first.text,
            (_, Some(next)) => &first.onward[..first.onward.len() - next.onward.len() - 1],
            (_, None) => first.onward,
        }
    }
}

/// Splits a cell such as `cat: a pet`.
pub fn word_and_hint(cell: &Cell<'_>) -> (String, String) {
    let parts = Separator::of(&cell.text).filter(|_| !cell.quoted).map(|found| cells::split(&cell.text, found));
    match parts.as_deref() {
        Some([word, hint]) => (word.text.to_string(), hint.text.to_string()),
        Some([word, hint, ..]) => (word.text.to_string(), hint.onward.to_owned()),
        _ => (cell.text.to_string(), String::new()),
    }
}

fn is_filler(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    let is_blank = line.chars().all(|c| c.is_whitespace() || ",;|\"-=\u{1A}".contains(c));
    is_blank || line.starts_with('#') || line.starts_with("//") || line.starts_with("sep=") && line.len() <= 6
}

/// Two files pasted together repeat the header. In a single column, "word" may well be meant.
fn is_again(row: &Row<'_>, header: &str) -> bool {
    row.text == header && !header.contains('"') && Separator::of(header).is_some()
}

/// The `1` or `a` that opens a line, and the rest.
fn count_off(line: &str) -> Option<(&str, &str)> {
    let (mark, rest) = line.trim_start().split_once(' ')?;
    let lettered = mark.strip_suffix(['.', ')']).filter(|letter| letter.len() == 1 && *letter >= "a");
    let numbered = mark.parse::<u32>().is_ok() && rest.starts_with(char::is_alphabetic);
    Some((lettered.or(numbered.then_some(mark))?, rest))
}

fn has_letter(cell: &Cell<'_>) -> bool {
    cell.text.contains(char::is_alphabetic)
}

/// Skips leading columns of row numbers, bullets or nothing.
fn first_column_of_words(table: &[Vec<Cell<'_>>]) -> usize {
    let is_lead_in = |column: usize| {
        let ahead = || table.iter().filter(|row| row.len() > column + 1).map(|row| &row[column]);
        let is_counter =
            |cell: &&Cell| !cell.text.is_empty() && !has_letter(cell) && (table.len() > 1 || cell.text.len() <= 3);
        ahead().filter(is_counter).count() * 2 > table.len()
            || ahead().filter(|cell| cell.text.is_empty()).count() == table.len().max(1)
    };
    (0..).find(|&column| !is_lead_in(column)).unwrap_or(0)
}

fn find_header(rows: &[Row<'_>], table: &[Vec<Cell<'_>>]) -> Option<(usize, Shape)> {
    table.iter().enumerate().take(MAX_TITLE_ROWS + 1).find_map(|(at, row)| {
        let column = |headings| row.iter().position(|cell| is_heading(cell, headings));
        let (word, hint) = (column(WORD_HEADINGS)?, column(HINT_HEADINGS));
        if hint.is_some() {
            return Some((at, Shape::Columns(word, hint)));
        }
        // With no hint column it could be the entry "word", so everything around it has to agree.
        let others: Vec<_> = row.iter().filter(|cell| has_letter(cell) && !is_heading(cell, WORD_HEADINGS)).collect();
        let is_title = |above: usize| {
            let lone = table[above].iter().filter(|cell| has_letter(cell)).count() == 1;
            rows[above + 1].line > rows[above].line + 1 || lone && rows[above].text.trim().contains(' ')
        };
        let certain = match others.as_slice() {
            [] => is_heading(&row[word], "word vocabulary vocab"),
            others => others.iter().all(|cell| is_heading(cell, OTHER_HEADINGS)),
        };
        let hint = others.is_empty().then_some(word + 1);
        (certain && at + 1 < table.len() && (0..at).all(is_title)).then_some((at, Shape::Columns(word, hint)))
    })
}

fn is_heading(cell: &Cell<'_>, headings: &str) -> bool {
    let among =
        |list: &str, word: &str| list.split(' ').any(|known| [word, word.trim_end_matches('s')].contains(&known));
    let text = letters::plain(&cell.text).to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !among(FILLERS, word));
    let mut words = words.peekable();
    words.peek().is_some() && words.all(|word| among(headings, word))
}
