//! Which characters are the same letter, and which letters have keys. Each round has an alphabet of its own.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_script::{Script, UnicodeScript};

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
    /// Digits and `&` count for nothing, and any letter that is not in the answer is a miss.
    Bare,
    /// The keys A to Z, each of which also reveals its accented forms.
    English,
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
            Self::Bare | Self::English => letters::bare(c).map(Letter),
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
            Self::Bare | Self::English => Letter::a_to_z(),
        }
    }

    /// Whether its keys are enough to win `answer`.
    pub fn has_keys_for(self, answer: &Answer) -> bool {
        self.letters(answer.expose()).all(|letter| self.has_key(letter))
    }

    fn has_key(self, letter: Letter) -> bool {
        self.keyboard().any(|key| key == letter)
    }

    /// Whether `letter` can only be a slip: it has no key or, where there are none, is not in the answer's script.
    pub(super) fn is_foreign(self, letter: Letter, answer: &Answer) -> bool {
        match self {
            Self::Bare => false,
            Self::English if self.has_keys_for(answer) => !self.has_key(letter),
            Self::English => self.letters(answer.expose()).all(|own| script(own) != script(letter)),
        }
    }

    /// Whether a mark that is no letter still matters in a guessed word.
    pub(super) fn heeds(self, mark: &str) -> bool {
        self != Self::Bare && (mark == "&" || mark.starts_with(char::is_numeric))
    }

    /// Two words are the same guess if this is the same for both.
    pub(super) fn spelling(self, word: &str) -> String {
        match self {
            Self::Bare => letters::spelling(word),
            Self::English => letters::spelling(&word.replace('&', AND)) + &numbers(word).collect::<String>(),
        }
    }

    pub fn spells(self, word: &str, answer: &Answer) -> bool {
        let answer = answer.expose();
        let is_alike =
            |a: &str, b: &str| letters::spelling(a) == letters::spelling(b) || self.letters(a).eq(self.letters(b));
        if self == Self::Bare {
            return is_alike(word, answer);
        }
        // Any of the answer's numbers may be left out.
        let mut own = numbers(answer);
        let has_right_numbers = numbers(word).all(|typed| own.any(|it| it == typed))
            || numbers(word).collect::<String>() == numbers(answer).collect::<String>();
        has_right_numbers && (is_alike(word, answer) || is_alike(&word.replace('&', AND), &answer.replace('&', AND)))
    }
}

const AND: &str = "AND";

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_numeric()).filter(|number| !number.is_empty())
}

/// Japanese mixes three scripts and a mark of length in one word, so they count as one.
fn script(letter: Letter) -> Script {
    match letter.0.script() {
        Script::Hiragana | Script::Katakana => Script::Han,
        _ if letter.0 == 'ー' => Script::Han,
        other => other,
    }
}
