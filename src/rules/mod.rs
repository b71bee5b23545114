//! The games as plain values: no async, no clock, no I/O, and the RNG passed in.

mod answer;
pub mod duel;
mod evil;
mod guess;
pub mod letters;
mod options;
pub mod review;
mod round;
pub mod score;
pub mod solver;
mod time;
mod view;

pub use answer::{Answer, BadAnswer};
pub use evil::Evil;
pub use guess::{BadGuess, Guess};
pub use letters::Letter;
pub use options::{Difficulty, Mode};
pub use round::{Act, Effect, Foul, Hint, MAX_MISSES, Move, Round, Seat, Status, Turn};
pub use time::{Day, Moment};
pub use view::{HintView, Slot, View};

#[cfg(test)]
pub(crate) mod tests;
