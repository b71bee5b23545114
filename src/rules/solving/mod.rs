//! The solver, and the two things that are built on it: Review and evil mode.

pub mod evil;
pub mod lexicon;
pub mod review;
pub mod solver;
