//! The word or phrase that the players have to find.

use std::fmt;

use crate::rules::{Alphabet, Letter, letters};

/// A playable word or phrase.
///
/// It has no `Display`, and its `Debug` is blank, so that it can't slip into a log or a message.
#[derive(Clone, PartialEq, Eq)]
pub struct Answer(String);

/// Why a text can't be an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAnswer {
    TooFewLetters,
    TooLong,
}

impl Answer {
    pub const MAX_CHARS: usize = 40;

    /// Normalizes `text`, and checks that it has at least two letters and is not too long.
    pub fn new(text: &str) -> Result<Self, BadAnswer> {
        let text = letters::plain(text);
        if text.chars().count() > Self::MAX_CHARS {
            Err(BadAnswer::TooLong)
        } else if text.chars().filter(|&c| letters::is_letter(c)).count() < 2 {
            Err(BadAnswer::TooFewLetters)
        } else {
            Ok(Self(text))
        }
    }

    /// Wraps text that [`Answer::new`] has accepted before, such as a stored answer.
    pub fn unchecked(text: &str) -> Self {
        Self(text.to_owned())
    }

    /// This answer with Œ and Æ written as two letters, so that the E key finds the E in *cœur*.
    pub fn with_ligatures_split(self) -> Self {
        let split = letters::split_ligatures(&self.0);
        if split.chars().count() <= Self::MAX_CHARS {
            Self(split)
        } else {
            self
        }
    }

    /// The secret text. Use it only to store the answer, or to show a finished round.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Returns `hint` with `…` wherever it spells out this answer, as people's own hints can.
    pub fn blanked_in(&self, hint: &str) -> String {
        let cells: Vec<_> = letters::cells(hint).collect();
        let spelling = letters::spelling(&self.0);
        let mut blanked = String::new();
        let mut position = 0;
        while let Some(cell) = cells.get(position) {
            let (text, length) = match self.length_to_blank(&spelling, &cells, position) {
                Some(length) => ("…", length),
                None => (*cell, 1),
            };
            blanked.push_str(text);
            position += length;
        }
        blanked
    }

    /// If this answer's `spelling` is in `cells` from `start` on, returns how many cells it takes.
    fn length_to_blank(&self, spelling: &str, cells: &[&str], start: usize) -> Option<usize> {
        let letter_in = |cell: &str| Alphabet::ENGLISH.letters(cell).next().map(Letter::as_char);
        let letter_at = |position: usize| cells.get(position).copied().and_then(letter_in);
        letter_at(start)?;
        let mut unmatched = spelling;
        let mut end = start;
        while !unmatched.is_empty() {
            unmatched = unmatched.strip_prefix(&letters::spelling(cells.get(end)?))?;
            end += 1;
        }
        let starts_word = start == 0 || letter_at(start - 1).is_none();
        let is_plural = letter_at(end) == Some('S') && letter_at(end + 1).is_none();
        let ends_word = letter_at(end).is_none() || is_plural;
        // Part of a longer word is blanked only if the match is unlikely to be chance. Blanking
        // "cat" in "catalog", or "there" in "the red", would give away more than it hides.
        let own_gaps = letters::cells(&self.0)
            .filter(|cell| letter_in(cell).is_none())
            .count();
        let gaps = (start..end)
            .filter(|&position| letter_at(position).is_none())
            .count();
        let is_distinctive = spelling.chars().count() > 3 && gaps <= own_gaps;
        let is_blanked = if is_distinctive {
            starts_word || ends_word
        } else {
            starts_word && ends_word
        };
        is_blanked.then_some((end - start).max(1))
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Answer(..)")
    }
}
