//! The database as such: where it is, opening it, transactions and copying.

pub mod backend;
pub mod bulk;
pub mod copy;
pub mod ids;
pub mod location;
pub mod open;
pub mod open_error;
pub mod tx;
