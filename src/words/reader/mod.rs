//! The one reader for every word list. docs/words.md describes the forms that it takes.

mod cells;
mod header;
mod layout;
mod rows;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use self::cells::Separator;
use self::layout::Layout;
use super::export::unguard;
use super::text::{self, NotText};
use super::{Entry, MAX_HINT_CHARS, WordList};
use crate::rules::{Answer, BadAnswer, letters};

/// How much a list may hold.
#[derive(Clone, Copy)]
pub struct Limits {
    pub mebibytes: u64,
    pub entries: usize,
}

impl Limits {
    pub const SERVER_PACK: Self = Self { mebibytes: 1, entries: 20_000 };
    pub const HOST_FILE: Self = Self { mebibytes: 256, entries: 1_000_000 };

    pub fn check_size(self, bytes: u64) -> Result<(), Unreadable> {
        if bytes > self.mebibytes << 20 { Err(Unreadable::TooLarge(self.mebibytes)) } else { Ok(()) }
    }
}

#[derive(Default)]
pub struct Reading {
    pub list: WordList,
    pub skipped: Vec<Skipped>,
}

impl Reading {
    pub fn playable(self) -> Result<Self, Unreadable> {
        if self.list.is_empty() { Err(Unreadable::NoWords) } else { Ok(self) }
    }
}

/// A line that gave no entry. It holds none of the line's text, so it is safe to log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct Skipped {
    pub line: usize,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error(transparent)]
    Unplayable(#[from] BadAnswer),
    #[error("its hint is longer than {MAX_HINT_CHARS} characters")]
    LongHint,
    #[error("it is a duplicate of an earlier word")]
    Duplicate,
    #[error("a character in it was damaged when the file was saved")]
    Damaged,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{0}. Save it as CSV and try again")]
    NotText(NotText),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it has more than the limit of {} entries", super::grouped(*.0))]
    TooManyEntries(usize),
    #[error("it has no playable word; put one on each line")]
    NoWords,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn read_file(path: &Path) -> Result<Reading, Unreadable> {
    let mut bytes = Vec::new();
    File::open(path)?.take((Limits::HOST_FILE.mebibytes << 20) + 1).read_to_end(&mut bytes)?;
    read(&bytes, Limits::HOST_FILE)
}

pub fn read(bytes: &[u8], limits: Limits) -> Result<Reading, Unreadable> {
    limits.check_size(bytes.len() as u64)?;
    let reading = read_text(&text::decode(bytes).map_err(Unreadable::NotText)?);
    if reading.list.len() > limits.entries { Err(Unreadable::TooManyEntries(limits.entries)) } else { Ok(reading) }
}

pub(super) fn read_text(text: &str) -> Reading {
    let layout = Layout::of(text);
    let mut entries = Entries::default();
    for row in layout.rows(text) {
        layout.entries(&row, |word, hint| entries.add(row.line, word, hint));
    }
    entries.reading
}

/// Reads words typed on one line between commas, each perhaps as `word: hint`. Their places count as line numbers.
pub fn read_typed(typed: &str) -> Reading {
    let mut entries = Entries::default();
    let between = if typed.contains(',') { Separator::Comma } else { Separator::Semicolon };
    for (index, item) in cells::split(typed, between).iter().enumerate().filter(|(_, item)| !item.text.is_empty()) {
        let (word, hint) =
            if item.quoted { (item.text.to_string(), String::new()) } else { cells::word_and_hint(item.unmarked()) };
        entries.add(index + 1, &word, &hint);
    }
    entries.reading
}

#[derive(Default)]
struct Entries {
    reading: Reading,
    seen: HashSet<String>,
}

impl Entries {
    fn add(&mut self, line: usize, word: &str, hint: &str) {
        if let Err(reason) = self.try_add(unguard(word), unguard(hint)) {
            self.reading.skipped.push(Skipped { line, reason });
        }
    }

    fn try_add(&mut self, word: &str, hint: &str) -> Result<(), Reason> {
        let (answer, hint) = (Answer::new(word)?, letters::tidy(hint));
        let entry = Entry::new(answer.expose(), &hint);
        if word.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Reason::Damaged);
        }
        if hint.chars().count() > MAX_HINT_CHARS {
            return Err(Reason::LongHint);
        }
        if !self.seen.insert(entry.identity()) {
            return Err(Reason::Duplicate);
        }
        self.reading.list.push(entry);
        Ok(())
    }
}
