//! What a finished round means for each of its players.

use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr};

use super::{Act, Effect, Round, Seat, Status};

const FINISHING_BONUS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

/// What a point is worth in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Nothing = 0,
    Single = 1,
    Double = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub outcome: Outcome,
    pub points: i64,
    pub guesses: i64,
    pub hits: i64,
    /// The round's misses, whoever made them.
    pub misses: i64,
}

impl Tally {
    pub fn of(outcome: Outcome) -> Self {
        Self { outcome, points: 0, guesses: 0, hits: 0, misses: 0 }
    }
}

/// A tally for everyone the round counts for: all who guessed or, if it was stopped, only whoever stopped it.
pub fn tallies(round: &Round, stakes: Stakes) -> BTreeMap<Seat, Tally> {
    let mut tallies = BTreeMap::new();
    let (status, Some(last)) = (round.status(), round.turns().last()) else { return tallies };
    let (outcome, rate) = match status {
        Status::Running => return tallies,
        Status::Won => (Outcome::Won, stakes as usize),
        Status::Lost | Status::Stopped => (Outcome::Lost, 0),
    };
    let blank = Tally { misses: round.misses() as i64, ..Tally::of(outcome) };
    let counts = |seat: Seat| status != Status::Stopped || seat == last.made.seat;
    for turn in round.turns().iter().filter(|turn| matches!(turn.made.act, Act::Guess(_)) && counts(turn.made.seat)) {
        let earned = match turn.effect {
            Effect::Revealed(places) => places,
            Effect::Solved(hidden) => hidden.div_ceil(2),
            Effect::Miss | Effect::Stopped => 0,
        };
        let bonus = if turn == last { FINISHING_BONUS } else { 0 };
        let tally = tallies.entry(turn.made.seat).or_insert(blank);
        tally.points += ((earned + bonus) * rate) as i64;
        tally.guesses += 1;
        tally.hits += i64::from(turn.effect != Effect::Miss);
    }
    tallies
}
