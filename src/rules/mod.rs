//! The games as plain values: no async, no clock, no I/O, and the RNG passed in.

mod calendar;
pub mod duel;
mod game;
mod hangman;
mod ids;
mod place;
pub mod race;
mod record;
pub mod score;
mod solving;
mod text;

pub use calendar::day::Day;
pub use calendar::moment::Moment;
pub use calendar::schedule;
pub use calendar::zone::Zone;
pub use game::Game;
pub use hangman::answer::{Answer, BadAnswer};
pub use hangman::clues::{Clues, HintRule};
pub use hangman::guess::{BadGuess, Guess};
pub use hangman::kind::{Afterwards, Holder, Kind, Leg};
pub use hangman::options::{Difficulty, Mode, Options};
pub use hangman::round::{Foul, MAX_MISSES, Round, Status};
pub use hangman::terms::{Edition, Stakes, Terms};
pub use hangman::turn::{Act, Effect, Move, Positions, Seat, Turn};
pub use hangman::view::{HintView, Slot, View};
pub use ids::{ChannelId, GameId, InteractionId, MessageId, Player, Scope, UserId};
pub use place::Place;
pub use record::Record;
pub use solving::evil::Evil;
pub use solving::lexicon::{Lexicon, Word};
pub use solving::review;
#[cfg(any(test, feature = "internals"))]
pub use solving::solver;
pub use text::alphabet::{Alphabet, Letter};
pub use text::language::{Language, PerLanguage};
pub use text::letters;

#[cfg(test)]
pub(crate) mod tests;
