//! Hangman for one player.

use std::io::{self, BufRead, Write};

use rand::Rng;
use rand::seq::SliceRandom;

use super::Console;
use crate::rules::solver::Word;
use crate::rules::{
    Act, Answer, BadGuess, Difficulty, Evil, Foul, Guess, HintRule, HintView, Kind, MAX_MISSES, Moment, Move, Round,
    Seat, Status, View,
};
use crate::screens::picture;
use crate::words::Pool;
use crate::words::builtin::DICTIONARY_LEXICON;

pub enum Words<'a> {
    Drawn { pool: Pool<'a>, difficulty: Option<Difficulty> },
    Evil,
}

pub fn play_hangman(
    console: &mut Console<impl BufRead, impl Write>,
    words: &Words,
    rng: &mut impl Rng,
) -> io::Result<()> {
    console.say("Hangman: type a letter or the whole word. The sixth miss loses.")?;
    if let Words::Evil = words {
        console.say("Evil mode: I have no fixed word. I keep changing it to avoid your guesses.")?;
    }
    // In evil mode, the last round's word is kept out of the next.
    let (mut deck, mut reserved) = (Vec::new(), Vec::new());
    while let Some((round, pack)) = next_round(words, &mut deck, &reserved, rng) {
        if let Some(pack) = pack {
            console.say(format_args!("\nPack: {pack}"))?;
        }
        let view = play_round(console, round, words, &reserved, rng)?;
        let answer = view.answer.unwrap_or_default();
        reserved = Vec::from_iter(Word::of(&Answer::accepted(&answer)));
        match view.status {
            Status::Won => console.say(format_args!("You win! The word was {answer}."))?,
            Status::Lost => console.say(format_args!("You lose. The word was {answer}."))?,
            Status::Running | Status::Stopped => return console.say(format_args!("The word was {answer}.")),
        }
        if !console.play_again()? {
            break;
        }
    }
    Ok(())
}

/// `deck` holds the places in the pool that have not come up yet.
fn next_round<'a>(
    words: &Words<'a>,
    deck: &mut Vec<usize>,
    reserved: &[Word],
    rng: &mut impl Rng,
) -> Option<(Round, Option<&'a str>)> {
    let Words::Drawn { pool, difficulty } = words else {
        return Some((Evil { lexicon: &DICTIONARY_LEXICON, reserved }.begin(Kind::Shared, rng)?, None));
    };
    if deck.is_empty() {
        deck.extend(0..pool.size());
        deck.shuffle(rng);
    }
    let (entry, pack) = pool.get(deck.pop()?);
    Some((entry.round(Kind::Shared, *difficulty), pack))
}

/// Plays until the round or the input ends, and gives the final view.
fn play_round(
    console: &mut Console<impl BufRead, impl Write>,
    mut round: Round,
    words: &Words,
    reserved: &[Word],
    rng: &mut impl Rng,
) -> io::Result<View> {
    show(console, &round.view())?;
    while round.status() == Status::Running {
        let act = match console.ask("Your guess:")?.as_deref() {
            None => Ok(Act::Stop),
            Some("?") if round.view().hint == HintView::ForSale => Ok(Act::Hint),
            Some(typed) => Guess::parse(typed, round.terms().alphabet).map(Act::Guess),
        };
        let played = act.map(|act| Move { seat: Seat::STARTER, at: Moment::default(), act }).map(|made| match words {
            Words::Drawn { .. } => round.play(made),
            Words::Evil => Evil { lexicon: &DICTIONARY_LEXICON, reserved }.play(&mut round, made, rng),
        });
        match played {
            Ok(Ok(())) if round.status() == Status::Stopped => {}
            Ok(Ok(())) => show(console, &round.view())?,
            Ok(Err(Foul::Repeated(guess))) => console.say(format_args!("You have already tried {guess}."))?,
            Ok(Err(Foul::ForeignLetter(letter))) => {
                console.say(format_args!("{letter} is from another alphabet. Try again."))?
            }
            Err(BadGuess::TooLong) => console.say("That is too long. Type a letter or the word.")?,
            Ok(Err(_)) | Err(BadGuess::NoLetter) => console.say("That is not a letter. Type a letter or the word.")?,
        }
    }
    Ok(round.view())
}

fn show(console: &mut Console<impl BufRead, impl Write>, view: &View) -> io::Result<()> {
    console.say(format_args!("\n{}\n", picture::board(view)))?;
    if let Some(teaser) = &view.teaser {
        console.say(format_args!("Clue: {teaser}"))?;
    }
    match &view.hint {
        HintView::Shown(hint) => console.say(format_args!("Hint: {hint}"))?,
        HintView::ForSale if view.terms.hint == HintRule::Earned => {
            console.say("The third miss brings a hint. Type ? to get it now, for one miss.")?;
        }
        HintView::Coming => console.say("The next miss brings a hint.")?,
        HintView::ForSale => console.say("Type ? for the hint. It costs one miss.")?,
        HintView::Absent | HintView::Withheld => {}
    }
    let wrong: String = view.wrong_guesses().map(|guess| format!("  {guess}")).collect();
    console.say(format_args!("Misses {}/{MAX_MISSES}{wrong}", view.misses))
}
