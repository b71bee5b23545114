//! The games as plain values: no async, no clock, no I/O, and the RNG passed in.

mod alphabet;
mod answer;
mod clues;
mod crowd;
pub mod duel;
mod evil;
mod guess;
mod ids;
mod kind;
mod language;
pub mod letters;
mod lexicon;
mod options;
mod place;
pub mod race;
mod record;
pub mod review;
mod round;
pub mod schedule;
pub mod score;
mod script;
pub mod solver;
mod spelling;
mod terms;
mod time;
mod turn;
mod view;
mod zone;

pub use alphabet::{Alphabet, Letter};
pub use answer::{Answer, BadAnswer};
pub use clues::{Clues, HintRule};
pub use evil::Evil;
pub use guess::{BadGuess, Guess};
pub use ids::{ChannelId, GameId, InteractionId, MessageId, Player, Scope, UserId};
pub use kind::{Afterwards, Holder, Kind};
pub use language::{Language, PerLanguage};
pub use lexicon::{Lexicon, Word};
pub use options::{Difficulty, Mode, Options};
pub use place::Place;
pub use record::Record;
pub use round::{Foul, MAX_MISSES, Round, Status};
pub use terms::{Edition, Stakes, Terms};
pub use time::{Day, Moment};
pub use turn::{Act, Effect, Move, Positions, Seat, Turn};
pub use view::{HintView, Slot, View};
pub use zone::Zone;

#[cfg(test)]
pub(crate) mod tests;
