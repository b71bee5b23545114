//! Everything that knows Discord: commands, button ids, decoding, encoding, and the two ways interactions arrive.

mod clock;
mod commands;
mod controls;
mod decode;
mod encode;
pub mod endpoint;
pub mod gateway;
mod keeper;
mod payload;
mod poster;
mod responder;
mod rest;
mod uploads;
mod wire;

pub use self::responder::Responder;
pub use self::rest::{Application, Registration, Rest};
