//! A round of Hangman, from its terms to what its players may see.

pub mod answer;
pub mod clues;
pub mod crowd;
pub mod guess;
pub mod kind;
pub mod options;
pub mod round;
pub mod terms;
pub mod turn;
pub mod view;
