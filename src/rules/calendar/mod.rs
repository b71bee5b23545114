//! Moments, days and time zones, and when a daily post is due.

pub mod day;
pub mod moment;
pub mod schedule;
pub mod zone;
