//! What a player typed, as a letter or a word.

use std::fmt;

use super::letters::{self, Letter};

#[derive(Clone, Debug)]
pub enum Guess {
    Letter(Letter),
    /// Capitals and single spaces only, so it is safe to show.
    Word(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadGuess {
    NoLetter,
    TooLong,
}

impl Guess {
    pub const MAX_CHARS: usize = 80;

    pub fn parse(typed: &str) -> Result<Self, BadGuess> {
        if typed.chars().count() > Self::MAX_CHARS {
            return Err(BadGuess::TooLong);
        }
        Self::from_letters(typed).ok_or(BadGuess::NoLetter)
    }

    /// The guess that the letters in `text` make, however many. It reads back what `Display` writes.
    pub fn from_letters(text: &str) -> Option<Self> {
        let text = letters::plain(text);
        let mut found = text.chars().filter_map(Letter::of);
        let first = found.next()?;
        if found.next().is_none() {
            return Some(Self::Letter(first));
        }
        let spaced = letters::cells(&text).map(|cell| cell.letter.map_or(" ".into(), |_| cell.in_capitals()));
        Some(Self::Word(letters::tidy(&spaced.collect::<String>())))
    }
}

impl PartialEq for Guess {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Letter(a), Self::Letter(b)) => a == b,
            (Self::Word(a), Self::Word(b)) => letters::spelling(a) == letters::spelling(b),
            _ => false,
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}
