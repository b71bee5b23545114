//! Evil mode: an ordinary round whose answer is swapped, before each guess, for one that fits all the earlier ones.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::solver::{Lexicon, Word};
use super::{Act, Foul, Guess, Move, Round};

/// Even the solver loses at six letters, and wins from seven. The mix keeps a round in doubt.
pub const LENGTHS: RangeInclusive<usize> = 6..=9;

/// A round on a stand-in answer. `None` if the lexicon has no word of the length drawn.
pub fn begin(lexicon: &Lexicon, rng: &mut impl Rng) -> Option<Round> {
    let length = rng.random_range(LENGTHS);
    Some(Round::new(lexicon.of_length(length).choose(rng)?.to_answer(), None))
}

pub fn play(round: &mut Round, made: Move, lexicon: &Lexicon, rng: &mut impl Rng) -> Result<(), Foul> {
    round.check(&made)?;
    if let (Act::Guess(guess), Some(current)) = (&made.act, Word::of(round.answer()))
        && let Some(dodge) = dodges(round, guess, &current, lexicon).choose(rng)
    {
        *round = Round::replay(dodge.to_answer(), None, round.turns().iter().map(|turn| turn.made.clone()));
    }
    round.play(made)
}

/// The words that make the most of `guess`. Equally large families all stay in the draw, unless one is a miss.
fn dodges<'a>(round: &Round, guess: &Guess, current: &'a Word, lexicon: &'a Lexicon) -> Vec<&'a Word> {
    let candidates = lexicon.fitting(round, current);
    let Guess::Letter(letter) = *guess else {
        let named: Vec<_> = candidates.hit_by(guess).collect();
        return candidates.words().iter().copied().filter(|word| !named.contains(word)).collect();
    };
    let families = candidates.families(letter);
    let rank = |words: &[&Word]| (words.len(), !words[0].has(letter));
    let best = families.iter().map(|family| rank(family.words())).max();
    families.iter().map(|family| family.words()).filter(|words| Some(rank(words)) == best).flatten().copied().collect()
}
