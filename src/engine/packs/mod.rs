//! Where words come from, and a server's own lists.

pub mod choosing;
pub mod deal;
pub mod own;
pub mod suggestions;
