//! Letters and alphabets: what counts as the same letter, and as the same word.

pub mod alphabet;
pub mod language;
pub mod letters;
pub mod script;
pub mod spelling;
