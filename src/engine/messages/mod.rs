//! Keeping what a channel sees true.

pub mod boards;
pub mod tidying;
