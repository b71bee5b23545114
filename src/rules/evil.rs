//! Evil mode: an ordinary round whose answer is swapped, before each guess, for one that fits all the earlier ones.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::solver::{Candidates, Lexicon, Word};
use super::{Act, Foul, Guess, Move, Round, Terms};

/// Even the solver loses at six letters, and wins from seven. The mix keeps a round in doubt.
const LENGTHS: RangeInclusive<usize> = 6..=9;

/// The words that evil mode may end on.
#[derive(Clone, Copy)]
pub struct Evil<'a> {
    pub lexicon: &'a Lexicon,
    /// Kept for something else, such as the daily.
    pub reserved: &'a [Word],
}

impl<'a> Evil<'a> {
    pub fn on(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, reserved: &[] }
    }

    /// A round on a stand-in answer. `None` if there is no word of the length drawn.
    pub fn begin(self, terms: Terms, rng: &mut impl Rng) -> Option<Round> {
        let words = self.lexicon.of_length(rng.random_range(LENGTHS));
        let free: Vec<_> = words.iter().filter(|word| !self.reserved.contains(word)).collect();
        Some(Round::new(terms, free.choose(rng)?.to_answer(), None))
    }

    pub fn play(self, round: &mut Round, made: Move, rng: &mut impl Rng) -> Result<(), Foul> {
        round.check(&made)?;
        if let (Act::Guess(guess), Some(current)) = (&made.act, Word::of(round.answer()))
            && let Some(dodge) =
                dodges(&self.lexicon.fitting(round, &current).without(self.reserved), guess).choose(rng)
        {
            round.answer = dodge.to_answer();
        }
        round.play(made)
    }
}

/// The words that make the most of `guess`. Equally large families all stay in the draw, unless one is a miss.
fn dodges<'a>(candidates: &Candidates<'a>, guess: &Guess) -> Vec<&'a Word> {
    let Guess::Letter(letter) = *guess else {
        let named: Vec<_> = candidates.hit_by(guess).collect();
        return candidates.words().iter().copied().filter(|word| !named.contains(word)).collect();
    };
    let families = candidates.families(letter);
    let rank = |words: &[&Word]| (words.len(), !words[0].has(letter));
    let best = families.iter().map(|family| rank(family.words())).max();
    families.iter().map(|family| family.words()).filter(|words| Some(rank(words)) == best).flatten().copied().collect()
}
