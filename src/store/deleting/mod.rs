//! Forgetting and pruning.

pub mod forget;
pub mod marks;
pub mod tables;
pub mod upkeep;
