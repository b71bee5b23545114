//! The games that keep a score.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// Each has a leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Game {
    #[default]
    Hangman,
    Duel,
    Daily,
    Race,
}
