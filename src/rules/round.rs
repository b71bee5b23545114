//! One round of Hangman: an answer and the moves made on it. All else is derived from those.

use std::time::Duration;

use super::{Answer, Guess, Letter, Moment};

pub const MAX_MISSES: usize = 6;
const MISSES_BEFORE_SITTING_OUT: usize = 3;
const SIT_OUT: Duration = Duration::from_secs(60);

/// A player, numbered in order of joining the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

impl Seat {
    pub const STARTER: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Guess(Guess),
    Hint,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub seat: Seat,
    pub at: Moment,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A right letter, in this many places.
    Revealed(usize),
    /// The right word, with this many places still hidden.
    Solved(usize),
    Miss,
    Stopped,
}

/// A move that was accepted, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub made: Move,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Won,
    Lost,
    Stopped,
}

/// Why a move was not accepted. A foul costs nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Foul {
    Over,
    Repeated(Guess),
    SittingOut { until: Moment },
    NoHintToBuy,
    HintWouldLose,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub text: String,
    /// Whether it waits behind the Hint button.
    pub costs_a_miss: bool,
}

#[derive(Clone, Debug)]
pub struct Round {
    answer: Answer,
    hint: Option<Hint>,
    turns: Vec<Turn>,
    /// The letter of every place that is not yet shown.
    hidden: Vec<Letter>,
}

impl Round {
    pub fn new(answer: Answer, hint: Option<Hint>) -> Self {
        let hidden = answer.cells().filter_map(|cell| cell.letter).collect();
        Self { answer, hint, turns: Vec::new(), hidden }
    }

    /// The round after `moves`, each of which [`Round::play`] once accepted.
    pub fn replay(answer: Answer, hint: Option<Hint>, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut round = Self::new(answer, hint);
        moves.into_iter().for_each(|made| round.apply(made));
        round
    }

    pub fn play(&mut self, made: Move) -> Result<(), Foul> {
        self.check(&made)?;
        self.apply(made);
        Ok(())
    }

    pub(super) fn check(&self, made: &Move) -> Result<(), Foul> {
        if self.status() != Status::Running {
            return Err(Foul::Over);
        }
        match &made.act {
            Act::Stop => return Ok(()),
            Act::Guess(guess) if self.has_seen(&made.act) => return Err(Foul::Repeated(guess.clone())),
            Act::Guess(_) => {}
            Act::Hint => self.check_hint()?,
        }
        match self.sits_out_until(made.seat) {
            Some(until) if made.at < until => Err(Foul::SittingOut { until }),
            _ => Ok(()),
        }
    }

    pub(super) fn check_hint(&self) -> Result<(), Foul> {
        if !self.hint.as_ref().is_some_and(|hint| hint.costs_a_miss) || self.has_seen(&Act::Hint) {
            Err(Foul::NoHintToBuy)
        } else if self.misses() + 1 >= MAX_MISSES {
            Err(Foul::HintWouldLose)
        } else {
            Ok(())
        }
    }

    fn apply(&mut self, made: Move) {
        let before = self.hidden.len();
        let effect = match &made.act {
            Act::Guess(Guess::Letter(letter)) if self.hidden.contains(letter) => {
                self.hidden.retain(|hidden| hidden != letter);
                Effect::Revealed(before - self.hidden.len())
            }
            Act::Guess(Guess::Word(word)) if self.answer.is_spelled(word) => {
                self.hidden.clear();
                Effect::Solved(before)
            }
            Act::Guess(_) | Act::Hint => Effect::Miss,
            Act::Stop => Effect::Stopped,
        };
        self.turns.push(Turn { made, effect });
    }

    /// When the pause after this player's latest miss ends, if that miss earned one.
    pub(super) fn sits_out_until(&self, seat: Seat) -> Option<Moment> {
        let is_own_miss = |turn: &Turn| turn.made.seat == seat && turn.effect == Effect::Miss;
        let latest = self.turns.iter().rposition(is_own_miss)?;
        let so_far = &self.turns[..=latest];
        let has_company = so_far.iter().any(|turn| turn.made.seat != Seat::STARTER);
        let misses = so_far.iter().filter(|turn| is_own_miss(turn)).count();
        (has_company && misses >= MISSES_BEFORE_SITTING_OUT).then(|| self.turns[latest].made.at + SIT_OUT)
    }

    fn has_seen(&self, act: &Act) -> bool {
        self.turns.iter().any(|turn| turn.made.act == *act)
    }

    pub(super) fn is_hidden(&self, letter: Letter) -> bool {
        self.hidden.contains(&letter)
    }

    pub fn status(&self) -> Status {
        if self.hidden.is_empty() {
            Status::Won
        } else if self.misses() >= MAX_MISSES {
            Status::Lost
        } else if self.has_seen(&Act::Stop) {
            Status::Stopped
        } else {
            Status::Running
        }
    }

    pub fn misses(&self) -> usize {
        self.turns.iter().filter(|turn| turn.effect == Effect::Miss).count()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }
}
