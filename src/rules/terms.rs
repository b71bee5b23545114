//! The rules that one round is played by. It keeps them for ever.
//!
//! They are stored by name, so a variant that has been released never changes its meaning: add another.

use serde::{Deserialize, Serialize};

use super::{Alphabet, Difficulty, Kind, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub alphabet: Alphabet,
    pub mode: Mode,
    pub hint: HintRule,
    pub scoring: Scoring,
    pub stakes: Stakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HintRule {
    /// On the board from the start.
    Open,
    /// Behind the Hint button, for a miss.
    Sold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// The word pays half of what was still hidden, and a lost round is a loss for all who guessed.
    Halves,
}

/// What a point is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stakes {
    Nothing = 0,
    Single = 1,
    Double = 2,
}

impl Terms {
    /// The terms of a round that begins now.
    pub fn new(kind: Kind, mode: Mode, difficulty: Option<Difficulty>) -> Self {
        Self::of_format_1(kind, mode, difficulty)
    }

    /// The terms that rounds of format 1 were played by, which stored none.
    pub fn of_format_1(kind: Kind, mode: Mode, difficulty: Option<Difficulty>) -> Self {
        let is_hard = difficulty == Some(Difficulty::Hard);
        Self {
            alphabet: Alphabet::Bare,
            mode,
            hint: if is_hard || matches!(kind, Kind::Daily(..)) { HintRule::Sold } else { HintRule::Open },
            scoring: Scoring::Halves,
            stakes: match (kind.traits().pays_points(), is_hard || mode == Mode::Evil) {
                (false, _) => Stakes::Nothing,
                (true, false) => Stakes::Single,
                (true, true) => Stakes::Double,
            },
        }
    }
}
