//! Which characters are the same letter, and which letters have keys. Each round has an alphabet of its own.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Answer, letters};

/// What one key reveals, written as its capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Letter(char);

impl Letter {
    pub fn a_to_z() -> impl Iterator<Item = Self> {
        ('A'..='Z').map(Self)
    }

    /// Its place from A (0) to Z (25). Other letters have none.
    pub fn index(self) -> Option<usize> {
        self.0.is_ascii_uppercase().then(|| self.0 as usize - 'A' as usize)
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

/// Stored by name, so one that has been released never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Alphabet {
    /// The keys A to Z. In every script a letter is the same as its bare form, so N reveals Ñ and И reveals Й.
    Bare,
}

/// One place on the board: a character with the marks that sit on it.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub letter: Option<Letter>,
}

impl Alphabet {
    /// The letter that reveals `c`, if `c` is one.
    pub fn letter(self, c: char) -> Option<Letter> {
        match self {
            Self::Bare => letters::bare(c).map(Letter),
        }
    }

    pub fn letters(self, text: &str) -> impl Iterator<Item = Letter> {
        text.chars().filter_map(move |c| self.letter(c))
    }

    pub fn cells(self, text: &str) -> impl Iterator<Item = Cell<'_>> {
        letters::cells(text).map(move |text| Cell { text, letter: self.letters(text).next() })
    }

    /// The letters that have keys, in their order on the board.
    pub fn keyboard(self) -> impl Iterator<Item = Letter> {
        match self {
            Self::Bare => Letter::a_to_z(),
        }
    }

    pub fn has_key(self, letter: Letter) -> bool {
        self.keyboard().any(|key| key == letter)
    }

    /// Two words are the same guess if this is the same for both.
    pub(super) fn spelling(self, word: &str) -> String {
        match self {
            Self::Bare => letters::spelling(word),
        }
    }

    pub fn spells(self, word: &str, answer: &Answer) -> bool {
        self.spelling(word) == self.spelling(answer.expose()) || self.letters(word).eq(self.letters(answer.expose()))
    }
}
