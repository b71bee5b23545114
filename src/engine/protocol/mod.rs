//! What the engine is asked, and what it answers.

mod cards;
mod commit;
mod drawing;
mod refusal;
mod reply;
mod request;

pub use self::cards::*;
pub use self::commit::*;
pub use self::drawing::*;
pub use self::refusal::*;
pub use self::reply::*;
pub use self::request::*;
