//! What counts as a letter, and which letters are the same one.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// Invisible, but emoji and Persian are misspelled without them.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

/// A letter without case or accent: what one key reveals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(char);

impl Letter {
    /// The key that reveals `c`, if `c` is a letter.
    pub fn of(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| Self(c.to_ascii_uppercase()));
        }
        // Modifier letters, such as the ʻokina, read as apostrophes.
        if !c.is_alphabetic() || is_combining_mark(c) || ('\u{2B0}'..='\u{2FF}').contains(&c) {
            return None;
        }
        let bare = c.nfd().filter(|&part| !is_combining_mark(part)).nfc().next()?;
        let lower = bare.to_lowercase().next()?;
        if is_latin(lower) { in_ascii(lower).next().map(Self) } else { Some(Self(capital(lower))) }
    }

    /// The keys A to Z.
    pub fn keyboard() -> impl Iterator<Item = Self> {
        ('A'..='Z').map(Self)
    }

    /// Its place from A (0) to Z (25). Letters of other scripts have none.
    pub fn index(self) -> Option<usize> {
        self.0.is_ascii().then(|| self.0 as usize - 'A' as usize)
    }

    pub fn as_char(self) -> char {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One place on the board: a character with the marks that sit on it.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub letter: Option<Letter>,
}

impl Cell<'_> {
    pub fn in_capitals(self) -> String {
        self.text.chars().map(capital).collect()
    }
}

pub fn cells(mut text: &str) -> impl Iterator<Item = Cell<'_>> {
    std::iter::from_fn(move || {
        let mut chars = text.char_indices();
        let (_, base) = chars.next()?;
        let end = chars.find(|&(_, c)| c.is_ascii() || !is_combining_mark(c)).map_or(text.len(), |(at, _)| at);
        let (cell, rest) = text.split_at(end);
        text = rest;
        Some(Cell { text: cell, letter: Letter::of(base) })
    })
}

/// The key of each letter in `text`: `Straße` gives `STRASE`.
pub fn keys(text: &str) -> String {
    text.chars().filter_map(Letter::of).map(Letter::as_char).collect()
}

/// The letters of `text` as someone without special keys would type them: `Straße` gives `STRASSE`.
pub fn spelling(text: &str) -> String {
    let mut spelled = String::with_capacity(text.len());
    for c in text.chars() {
        match Letter::of(c) {
            Some(_) if !c.is_ascii() && is_latin(c) => spelled.extend(in_ascii(c)),
            Some(letter) => spelled.push(letter.0),
            None => {}
        }
    }
    spelled
}

/// `text` on one line, composed, with single spaces and nothing invisible.
pub fn tidy(text: &str) -> String {
    if text.is_ascii() {
        return single_spaced(text.chars().filter(|&c| is_visible(c)));
    }
    single_spaced(text.chars().filter(|&c| is_visible(c) || is_jamo(c) || JOINERS.contains(&c)).nfc())
}

/// Like [`tidy`], without joiners, and with ligatures, full-width and styled letters turned into ordinary ones.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        tidy(text)
    } else {
        tidy(&text.chars().filter(|c| !JOINERS.contains(c)).nfkc().collect::<String>())
    }
}

fn single_spaced(chars: impl Iterator<Item = char>) -> String {
    let mut line = String::new();
    for c in chars {
        if !c.is_whitespace() {
            line.push(c);
        } else if !line.is_empty() && !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line.truncate(line.trim_end().len());
    line
}

fn is_visible(c: char) -> bool {
    c.is_whitespace() || c.width().is_some_and(|columns| columns > 0 && c != '\u{115F}') || is_combining_mark(c)
}

/// The parts of a decomposed Korean syllable have no width until they are composed.
fn is_jamo(c: char) -> bool {
    ('\u{1161}'..='\u{11FF}').contains(&c)
}

fn is_latin(c: char) -> bool {
    matches!(c, 'A'..='\u{2AF}' | '\u{1D00}'..='\u{1EFF}' | '\u{2C60}'..='\u{2C7F}' | '\u{A720}'..='\u{A7FF}')
}

fn in_ascii(c: char) -> impl Iterator<Item = char> {
    any_ascii::any_ascii_char(c).chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_uppercase())
}

/// A letter whose capital is two letters, such as ß, stays as it is so that it fills one cell.
fn capital(c: char) -> char {
    let mut upper = c.to_uppercase();
    if upper.len() == 1 { upper.next().unwrap_or(c) } else { c }
}
