//! Tables and seeded properties of the rules.

mod duel;
mod frozen;
mod points;
mod round;
mod solver;

use proptest::test_runner::{Config, RngSeed};

use super::{Act, Alphabet, Answer, Clues, Guess, Kind, Mode, Moment, Move, Round, Seat, Terms};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn guess(seat: usize, typed: &str) -> Move {
    Move { seat: Seat(seat), at: Moment::default(), act: Act::Guess(Guess::parse(typed, Alphabet::English).unwrap()) }
}

/// A round after the starter has tried each of `guesses`, fouls and all.
fn played(answer: &str, guesses: &[impl AsRef<str>]) -> Round {
    let mut round = Round::new(
        Terms::new(Kind::Shared, Mode::Classic, None, &Clues::default()),
        Answer::new(answer).unwrap(),
        Clues::default(),
    );
    guesses.iter().for_each(|typed| drop(round.play(guess(0, typed.as_ref()))));
    round
}
