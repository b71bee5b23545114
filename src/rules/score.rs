//! What a finished round means for each of its players.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Day, Effect, Round, Scoring, Seat, Status};

const FINISHING_BONUS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

/// Each has a leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Game {
    #[default]
    Hangman,
    Duel,
    Daily,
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

/// What one game meant for one player, and where it counts.
#[derive(Clone, Copy)]
pub struct GameResult {
    pub game: Game,
    pub day: Day,
    pub tally: Tally,
}

/// A tally for everyone the round counts for: all who guessed or, if it was stopped, only whoever stopped it.
pub fn tallies(round: &Round) -> BTreeMap<Seat, Tally> {
    let mut tallies = BTreeMap::new();
    let (status, Some(last)) = (round.status(), round.turns().last()) else { return tallies };
    let (outcome, rate) = match status {
        Status::Running => return tallies,
        Status::Won => (Outcome::Won, round.terms().stakes as usize),
        Status::Lost | Status::Stopped => (Outcome::Lost, 0),
    };
    let blank = Tally { misses: round.misses() as i64, ..Tally::of(outcome) };
    let counts = |seat: Seat| status != Status::Stopped || seat == last.made.seat;
    for turn in round.turns().iter().filter(|turn| turn.guess().is_some() && counts(turn.made.seat)) {
        let earned = match (turn.effect(), round.terms().scoring) {
            (Effect::Revealed(places), _) => places,
            (Effect::Solved(hidden), Scoring::Halves) => hidden.div_ceil(2),
            (Effect::Miss | Effect::Stopped, _) => 0,
        };
        let bonus = if turn == last { FINISHING_BONUS } else { 0 };
        let tally = tallies.entry(turn.made.seat).or_insert(blank);
        tally.points += ((earned + bonus) * rate) as i64;
        tally.guesses += 1;
        tally.hits += i64::from(!turn.is_miss());
    }
    tallies
}

/// Who earned any points, and how many, highest first.
pub fn pay(tallies: &BTreeMap<Seat, Tally>) -> Vec<(Seat, i64)> {
    let mut pay: Vec<_> = tallies.iter().map(|(&seat, tally)| (seat, tally.points)).filter(|paid| paid.1 > 0).collect();
    pay.sort_by_key(|&(_, points)| Reverse(points));
    pay
}
