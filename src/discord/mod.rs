//! Everything that knows Discord: commands, button ids, decoding, encoding, and the two ways interactions arrive.

mod commands;
mod controls;
mod decode;
mod encode;
pub mod endpoint;
pub mod gateway;
mod responder;
mod rest;
mod uploads;

pub use self::responder::Responder;
pub use self::rest::{Application, Rest};
