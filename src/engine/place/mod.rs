//! A place's settings, its language and its daily post.

pub mod languages;
pub mod posts;
pub mod preferences;
pub mod schedules;
