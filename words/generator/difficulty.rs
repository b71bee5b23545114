//! How hard each word is, measured by playing it.

use std::collections::BTreeMap;

use hangman_bot::internals::rules::solver::{Candidates, Lexicon, Word};
use hangman_bot::internals::rules::{Alphabet, Difficulty, Letter};
use hangman_bot::internals::words::Entry;

const BY_FREQUENCY: &str = "ETAOINSHRDLCUMWFGYPBVKJXQZ";

/// In quarters of a miss.
const EASY_BELOW: usize = 6 * 4;
const HARD_FROM: usize = 9 * 4;

/// By [`Entry::identity`].
pub type Tiers = BTreeMap<String, Difficulty>;

pub fn tiers<'a>(entries: impl Iterator<Item = Entry<'a>> + Clone, levels: &BTreeMap<String, u8>) -> Tiers {
    let misses =
        solver_misses(&entries.clone().map(Entry::answer).collect(), entries.clone(), |left| left.best_letter());
    let tier = |entry: Entry| {
        let word = word(entry);
        match 4 * (misses[&word] + unfamiliarity(&entry.identity(), levels)) + frequency_misses(&word) {
            ..EASY_BELOW => Difficulty::Easy,
            HARD_FROM.. => Difficulty::Hard,
            _ => Difficulty::Normal,
        }
    };
    entries.map(|entry| (entry.identity(), tier(entry))).collect()
}

pub fn word(entry: Entry<'_>) -> Word {
    Word::of(&entry.answer()).expect("built-in words are in Latin letters")
}

/// The misses that `strategy` makes on each entry, played to the end. Words share a game until a letter parts them.
pub fn solver_misses<'a>(
    lexicon: &Lexicon,
    entries: impl Iterator<Item = Entry<'a>>,
    strategy: fn(&Candidates<'_>) -> Option<Letter>,
) -> BTreeMap<Word, usize> {
    let mut found = BTreeMap::new();
    for opener in entries.map(word) {
        let mut games = if found.contains_key(&opener) { Vec::new() } else { vec![lexicon.candidates(&opener)] };
        while let Some(left) = games.pop() {
            match strategy(&left) {
                Some(letter) => games.extend(left.families(letter)),
                None => found.extend(left.words().iter().map(|&word| (word.clone(), left.misses()))),
            }
        }
    }
    found
}

/// The misses of a player who goes down the letters in their English order of frequency.
pub fn frequency_misses(word: &Word) -> usize {
    let hits: Vec<_> =
        BY_FREQUENCY.chars().filter_map(|c| Alphabet::Bare.letter(c)).map(|letter| word.has(letter)).collect();
    hits.iter().rev().skip_while(|&&hit| !hit).filter(|&&hit| !hit).count()
}

/// In misses, by the SCOWL level of the rarest word. Names are not in its lists, and count as middling.
fn unfamiliarity(text: &str, levels: &BTreeMap<String, u8>) -> usize {
    let of_word = |word| match levels.get(word) {
        Some(..=20) => 0,
        Some(21..=35) | None => 2,
        Some(_) => 4,
    };
    text.split([' ', '-']).map(of_word).max().unwrap_or(0)
}
