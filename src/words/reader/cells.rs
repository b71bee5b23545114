//! From a line to its cells.
//!
//! A CSV parser won't do here: typed lists change separator from line to line, and one stray quotation mark would
//! make it swallow the rest of the file.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    #[default]
    Tab,
    Semicolon,
    Comma,
    Bar,
    Dash,
    Colon,
}

impl Separator {
    pub const ALL: [Self; 6] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar, Self::Dash, Self::Colon];

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Tab => &["\t"],
            Self::Semicolon => &[";"],
            Self::Comma => &[","],
            Self::Bar => &["|"],
            Self::Dash => &[" - ", " – ", "—", " -- ", " = ", "- ", "– "],
            Self::Colon => &[":"],
        }
    }

    /// The text before and after its first occurrence.
    fn cut(self, text: &str) -> Option<(&str, &str)> {
        let found = self.spellings().iter().filter_map(|mark| Some((text.find(mark)?, mark.len())));
        found.min().map(|(at, length)| (&text[..at], &text[at + length..]))
    }

    /// Whether it is also punctuation that a hint may hold without quotes.
    pub fn is_punctuation(self) -> bool {
        !matches!(self, Self::Tab | Self::Bar)
    }

    /// Whether it only ever parts a word from its hint, and never makes further columns.
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Dash | Self::Colon)
    }

    /// Whether `line` has it the way a program writes it, with no space to follow.
    pub fn is_tight_in(self, line: &str) -> bool {
        self.cut(past_first_quote(line)).is_some_and(|(_, after)| !self.is_punctuation() || !after.starts_with(' '))
    }

    /// The separator that `line` seems to use, going by that line alone.
    pub fn of(line: &str) -> Option<Self> {
        let line = past_first_quote(line.trim());
        if line.contains('\t') {
            return Some(Self::Tab);
        }
        let found = Self::ALL.into_iter().filter_map(|separator| Some((separator.cut(line)?.0.len(), separator)));
        let (_, first) = found.min_by_key(|&(at, _)| at)?;
        // As in "Washington, D.C.;A capital".
        Some(if !first.is_tight_in(line) && Self::Semicolon.is_tight_in(line) { Self::Semicolon } else { first })
    }
}

#[derive(Clone, Debug)]
pub struct Cell<'a> {
    pub text: Cow<'a, str>,
    pub quoted: bool,
    /// The line from this cell on, as it was written.
    pub onward: &'a str,
}

impl Cell<'_> {
    pub fn has_letter(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }

    pub fn unmarked(&self) -> &str {
        if self.quoted { &self.text } else { without_marker(&self.text) }
    }
}

/// Splits text such as `cat: a pet`.
pub fn word_and_hint(text: &str) -> (String, String) {
    match Separator::of(text).map(|separator| split(text, separator)).as_deref() {
        Some([word, hint]) => (word.text.to_string(), hint.text.to_string()),
        Some([word, hint, ..]) => (word.text.to_string(), hint.onward.to_owned()),
        _ => (text.to_owned(), String::new()),
    }
}

pub fn split(line: &str, separator: Separator) -> Vec<Cell<'_>> {
    let mut cells = Vec::new();
    let mut next = Some(line);
    while let Some(onward) = next {
        let closed = quoted(onward).and_then(|(inside, after)| match separator.cut(after) {
            Some((gap, rest)) if gap.trim().is_empty() => Some((inside, Some(rest))),
            _ => after.trim().is_empty().then_some((inside, None)),
        });
        let (text, rest) = match (closed, separator.cut(onward)) {
            (Some((inside, rest)), _) => (inside.trim().replace("\"\"", "\"").into(), rest),
            (None, Some((text, rest))) => (text.trim().into(), Some(rest)),
            (None, None) => (onward.trim().into(), None),
        };
        cells.push(Cell { text, quoted: closed.is_some(), onward });
        next = rest;
    }
    cells
}

/// If `text` opens with a quotation: what is inside it, and what follows.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(' ');
    if let Some(curly) = text.strip_prefix('“') {
        return curly.split_once('”');
    }
    let body = text.strip_prefix('"')?;
    let mut from = 0;
    loop {
        let at = from + body[from..].find('"')?;
        if !body[at + 1..].starts_with('"') {
            return Some((&body[..at], &body[at + 1..]));
        }
        from = at + 2;
    }
}

fn past_first_quote(line: &str) -> &str {
    quoted(line).map_or(line, |(_, after)| after)
}

/// Whether `text` has a cell that opens a quotation and does not close it.
pub fn has_open_quote(text: &str, separator: Separator) -> bool {
    text.contains('"') && split(text, separator).iter().any(|cell| !cell.quoted && cell.text.starts_with('"'))
}

/// `line` without a leading bullet, number or tick box, such as `•`, `-`, `3.`, `(3)` or `- [ ]`.
pub fn without_marker(line: &str) -> &str {
    let start = line.trim_start_matches(' ');
    let digits = start.strip_prefix('(').unwrap_or(start);
    let past_digits = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = past_digits.strip_prefix(['.', ')']).filter(|_| past_digits.len() < digits.len());
    let ticked = ["- [ ]", "- [x]"].iter().find_map(|tick| start.strip_prefix(tick));
    let bulleted = start.strip_prefix(|c| "•◦▪‣·●○■☐\u{F0B7}*-–—".contains(c));
    // A marker before a tab is a column of its own, and "2.5 stars" has no marker.
    numbered
        .or(ticked)
        .or(bulleted)
        .filter(|rest| rest.starts_with(|c: char| c == ' ' || c.is_alphabetic()))
        .unwrap_or(line)
}
