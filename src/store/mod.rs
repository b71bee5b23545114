//! All SQL. Each query is written once, for SQLite and Postgres alike; `backend` holds what differs.

mod boards;
mod bookings;
mod dailies;
mod database;
mod deals;
mod deleting;
mod duels;
mod focus;
mod kept_word;
mod packs;
mod players;
mod preferences;
mod races;
mod rounds;
mod schedules;
mod standings;
mod turns;
mod upgrade;

use sqlx::AnyPool;

pub use self::boards::{Boards, Draw, Look, Posting, Token};
pub use self::bookings::Queue;
pub use self::database::backend::{Lane, READERS};
pub use self::database::copy;
pub use self::database::location::Location;
pub use self::database::open::{Opener, backup};
pub use self::database::tx::Tx;
pub use self::deals::{Deck, Lap};
pub use self::deleting::marks::Spent;
pub use self::duels::StoredDuel;
pub use self::kept_word::KeptWord;
pub use self::packs::{FormerPack, PackSummary};
pub use self::preferences::Preferences;
pub use self::races::{StoredRace, StoredRacer};
pub use self::rounds::StoredRound;
pub use self::standings::{Period, Span, Standing, Table};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    // Not a `source`: sqlx's own message already repeats its cause.
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("a stored {0} is not valid")]
    Invalid(&'static str),
    #[error("a round that is over was to be played again")]
    RoundIsOver,
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

pub type Result<T> = std::result::Result<T, Error>;

pub struct Store {
    location: Location,
    writers: AnyPool,
    readers: AnyPool,
}

impl Store {
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Reads back an enum that is stored by name.
fn named<T: std::str::FromStr>(name: &str, what: &'static str) -> Result<T> {
    name.parse().map_err(|_| Error::Invalid(what))
}

/// serde's own error is left out, since it may quote a word in play.
fn from_json<T: serde::de::DeserializeOwned>(json: &str, what: &'static str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| Error::Invalid(what))
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has no map with keys other than text")
}

fn optional<T: std::str::FromStr>(name: Option<String>, what: &'static str) -> Result<Option<T>> {
    name.map(|name| named(&name, what)).transpose()
}
