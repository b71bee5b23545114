//! Rounds of every kind, from their start to their pay.

pub mod challenges;
pub mod daily;
pub mod moves;
pub mod review;
pub mod rounds;
pub mod routing;
pub mod settling;
