//! Which rows are entries, and which of their cells are the word and the hint. The first rows decide it for all.

use super::columns::Columns;
use super::entries::Entries;
use super::headings::{self, Role};
use super::report::{Note, Told, Unreadable, Verdict};
use super::row::Row;

const MAX_TITLE_ROWS: usize = 5;

pub struct Plan {
    /// The line of the last title or header.
    skips_to: Option<usize>,
    header: Option<Row>,
    word: usize,
    hint: Option<usize>,
}

impl Plan {
    pub const PAIRS: Self = Self { skips_to: None, header: None, word: 0, hint: Some(1) };
    pub const SWAPPED: Self = Self { skips_to: None, header: None, word: 1, hint: Some(0) };

    pub fn of(sample: Vec<Row>, is_table: bool, told: Told, entries: &mut Entries) -> Result<Self, Unreadable> {
        let (comments, rows): (Vec<_>, Vec<_>) = sample.into_iter().partition(Row::is_comment);
        let header_at = match told.header {
            Some(false) => None,
            Some(true) => header(&rows).or((!rows.is_empty()).then(|| usize::from(has_title(&rows)))),
            None => header(&rows),
        };
        let skipped = header_at.map_or(usize::from(told.header.is_none() && has_title(&rows)), |at| at + 1);
        if let Some(first) = rows.first().filter(|_| skipped == 0 && told.header.is_none() && may_be_header(&rows)) {
            entries.remark(Verdict::MaybeHeader, first.line, &first.text());
        }
        let header = header_at.map(|at| rows[at].clone());
        let columns = Columns::of(rows[skipped..].iter().filter(|row| !is_section(row)).collect(), &comments);
        let asked = told.column.map(|column| column.saturating_sub(1));
        if let Some(asked) = asked.filter(|&asked| asked >= columns.width.max(1)) {
            return Err(Unreadable::NoSuchColumn(asked + 1));
        }
        let named = header.as_ref().and_then(|header| columns.named(header, asked));
        let (word, hint) = named.unwrap_or_else(|| columns.guessed(asked));

        let notes = &mut entries.reading.notes;
        if is_table || word > 0 || columns.width > 2 {
            notes.push(Note::Columns { word: word + 1, hint: hint.map(|hint| hint + 1) });
        }
        if named.is_none() && asked.is_none() {
            notes.extend(hint.filter(|&hint| hint < word).map(|_| Note::Categories));
            notes.extend(columns.has_words_after(word.max(hint.unwrap_or(0))).then_some(Note::UnusedColumns));
            notes.extend(hint.filter(|&hint| columns.look_swapped(word, hint)).map(|_| Note::Swapped));
        }
        Ok(Self { skips_to: rows[..skipped].last().and_then(|row| row.line), header, word, hint })
    }

    pub fn follow(&self, row: Row, entries: &mut Entries) -> Result<(), Unreadable> {
        // Files that were pasted together have their header twice.
        let is_header = |it: &Row| it.line == row.line || it.filled().nth(1).is_some() && it.cells == row.cells;
        let skipped = match row.verdict {
            Some(Verdict::Comment) => Verdict::Comment,
            _ if self.header.as_ref().is_some_and(is_header) => Verdict::Header,
            _ if row.line.is_some() && row.line <= self.skips_to || is_section(&row) => Verdict::Title,
            _ => return entries.add_row(&row, self.word, self.hint),
        };
        entries.skip(skipped, row.line, &row.text())
    }
}

/// As `[BIRDS]` or `Birds:`.
fn is_section(row: &Row) -> bool {
    let text = row.cell(0);
    (text.starts_with('[') && text.ends_with(']') || text.ends_with(':')) && row.filled().count() == 1
}

fn is_lone(row: &Row) -> bool {
    row.filled().count() <= 1
}

/// Whether it has a capital where the next row has none.
fn stands_out(rows: &[Row], at: usize) -> bool {
    let is_capital = |row: &Row| row.filled().next().is_some_and(|cell| cell.starts_with(char::is_uppercase));
    is_capital(&rows[at]) && rows.get(at + 1).is_some_and(|next| !is_capital(next))
}

/// The place of the row that names the columns. What is above it is a title.
fn header(rows: &[Row]) -> Option<usize> {
    (0..rows.len().saturating_sub(1).min(MAX_TITLE_ROWS + 1)).find(|&at| {
        let (row, like_entries) = (&rows[at], rows[..at].iter().filter(|above| !is_lone(above)).count());
        if is_lone(row) {
            let is_plain = row.filled().next().and_then(headings::role) == Some(Role::Word);
            return is_plain && like_entries == 0 && (at == 0 || stands_out(rows, at) || at == 1 && has_title(rows));
        }
        let is_language = |row: &Row| row.filled().all(|cell| headings::role(cell) == Some(Role::Language));
        // A title may have a comma in it, but two such rows are a list. So are two rows of languages.
        headings::is_header(row)
            && (like_entries == 0 || like_entries == 1 && stands_out(rows, at))
            && !(is_language(row) && is_language(&rows[at + 1]))
    })
}

/// Whether the first row is a title with no header below it.
fn has_title(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let Some(text) = first.filled().next().filter(|_| is_lone(first)) else { return false };
    let is_apart = first.line.map(|line| line + 1) < second.line;
    let is_unlike = rows.iter().filter(|row| !is_lone(row)).count() * 2 >= rows.len();
    match headings::is_like_a_title(text) {
        true => is_apart || is_unlike || text.contains(char::is_numeric),
        false => is_apart && is_unlike && (text.contains(' ') || stands_out(rows, 0)),
    }
}

fn may_be_header(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_odd_one = is_lone(first) && rest.len() > 1 && !rest.iter().any(is_lone);
    let is_all_capital = |row: &Row| row.filled().all(|cell| cell.starts_with(char::is_uppercase));
    let is_louder = is_all_capital(first) && rest.len() > 1 && !rest.iter().any(is_all_capital);
    let has_heading = first.filled().any(|cell| headings::role(cell).is_some() || headings::is_like_a_title(cell));
    !rest.is_empty() && !is_section(first) && (is_odd_one || is_louder || has_heading && stands_out(rows, 0))
}
