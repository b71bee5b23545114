//! Telling a header, and any title above it, from entries that happen to read "word" or "question".

use super::cells::Cell;
use super::rows::Row;
use crate::rules::letters;

const MAX_TITLE_ROWS: usize = 5;

/// Headings that are hardly ever entries.
const PLAIN_WORD: &str = "word vocabulary vocab";
const PLAIN_HINT: &str = "hint clue definition meaning";

const WORD: &str = "word vocabulary vocab term answer phrase entry name front wort mot palabra";
const HINT: &str = "hint clue definition meaning description translation question back hinweis indice pista";
const OTHER: &str =
    "no nr number id index category pack topic level difficulty note example sentence speech week unit type";
const FILLERS: &str =
    "the of or to for s my new optional spelling key secret target english guess student list text part";

pub struct Header {
    /// Its place among the rows.
    pub at: usize,
    pub word: usize,
    pub hint: Option<usize>,
}

pub fn find(rows: &[Row<'_>], table: &[Vec<Cell<'_>>]) -> Option<Header> {
    table.iter().enumerate().take(MAX_TITLE_ROWS + 1).find_map(|(at, row)| {
        let word = row.iter().position(|cell| names_the_word(&cell.text))?;
        let hint = row.iter().position(|cell| is_heading(cell.text.trim_end_matches(char::is_numeric), HINT));
        let others: Vec<_> = row.iter().filter(|cell| cell.has_letter() && !names_the_word(&cell.text)).collect();
        let is_plain = is_heading(&row[word].text, PLAIN_WORD);
        let below = table.get(at + 1);

        let is_lone = |above: &usize| table[*above].iter().filter(|cell| cell.has_letter()).count() <= 1;
        let like_entries = (0..at).filter(|above| !is_lone(above)).count();
        let is_header = match hint {
            // A title may have a comma or a colon in it, but two such rows are a list.
            Some(hint) if is_plain || is_heading(&row[hint].text, PLAIN_HINT) => {
                like_entries <= 1 + usize::from(row.len() != table[0].len()) && (below.is_some() || others.len() == 1)
            }
            Some(_) => like_entries == 0 && below.is_some(),
            None if others.is_empty() => {
                let is_title =
                    |above: usize| rows[above].text.trim().contains(' ') || rows[above + 1].line > rows[above].line + 1;
                let is_capital = |cell: &Cell| cell.text.starts_with(char::is_uppercase);
                let stands_out = is_capital(&row[word]) && below.is_some_and(|below| !below.iter().any(is_capital));
                is_plain && below.is_some() && like_entries == 0 && (stands_out || (0..at).all(is_title))
            }
            None => like_entries == 0 && below.is_some() && others.iter().all(|cell| is_heading(&cell.text, OTHER)),
        };
        is_header.then(|| Header { at, word, hint: hint.or(others.is_empty().then_some(word + 1)) })
    })
}

pub fn names_the_word(cell: &str) -> bool {
    is_heading(cell, WORD)
}

fn is_heading(cell: &str, headings: &str) -> bool {
    let among =
        |list: &str, word: &str| list.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known));
    let text = letters::plain(cell).to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !among(FILLERS, word));
    let mut words = words.peekable();
    words.peek().is_some() && words.all(|word| among(headings, word))
}
