//! One round of Hangman as its players see it.

pub mod board;
pub mod daily;
pub mod keys;
pub mod picture;
pub mod review;
