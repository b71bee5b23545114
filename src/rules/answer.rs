//! The word or phrase to be found.

use std::fmt;

use super::letters::{self, Cell, Letter};

/// A playable word or phrase. It has no `Display` and a blank `Debug`, so that it can't slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Answer(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAnswer {
    #[error("it needs at least two letters")]
    TooFewLetters,
    #[error("it is longer than {} characters", Answer::MAX_CHARS)]
    TooLong,
}

impl Answer {
    pub const MAX_CHARS: usize = 40;

    pub fn new(text: &str) -> Result<Self, BadAnswer> {
        let text = letters::plain(text);
        if text.chars().count() > Self::MAX_CHARS {
            Err(BadAnswer::TooLong)
        } else if text.chars().filter_map(Letter::of).count() < 2 {
            Err(BadAnswer::TooFewLetters)
        } else {
            Ok(Self(text))
        }
    }

    /// For text that [`Answer::new`] has accepted before, in this release or an earlier one.
    pub fn accepted(text: &str) -> Self {
        Self(text.to_owned())
    }

    /// The secret itself, for the store and for finished rounds.
    pub fn expose(&self) -> &str {
        &self.0
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        letters::cells(&self.0)
    }

    pub fn is_spelled(&self, word: &str) -> bool {
        letters::spelling(word) == letters::spelling(&self.0) || letters::keys(word) == letters::keys(&self.0)
    }

    /// `hint` with a blank wherever it spells out this answer, as hints that people write sometimes do.
    pub fn blanked_in(&self, hint: &str) -> String {
        let mut secret: Vec<_> = self.cells().map(|cell| cell.letter).skip_while(Option::is_none).collect();
        secret.truncate(secret.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let cells: Vec<_> = letters::cells(hint).collect();
        let letter_at = |at: usize| cells.get(at).and_then(|cell| cell.letter).map(Letter::as_char);
        let is_secret = |start: usize| {
            let end = start + secret.len();
            let same = cells.get(start..end).is_some_and(|run| run.iter().map(|cell| &cell.letter).eq(&secret));
            let opens_word = start == 0 || letter_at(start - 1).is_none();
            let closes_word = letter_at(end).is_none() || letter_at(end) == Some('S') && letter_at(end + 1).is_none();
            // Blanking the "cat" in "catalog" would give away more than it hides.
            same && if secret.len() > 3 { opens_word || closes_word } else { opens_word && closes_word }
        };
        let (mut blanked, mut at) = (String::new(), 0);
        while let Some(cell) = cells.get(at) {
            let (text, length) = if is_secret(at) { ("…", secret.len().max(1)) } else { (cell.text, 1) };
            blanked.push_str(text);
            at += length;
        }
        blanked
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Answer(..)")
    }
}
