//! All SQL. Each query is written once, for SQLite and Postgres alike; `backend` holds what differs.

mod backend;
mod boards;
pub mod copy;
mod deals;
mod duels;
mod forget;
mod ids;
mod location;
mod packs;
mod preferences;
mod rounds;
mod seats;
mod standings;
mod upkeep;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};

pub use self::backend::{IfMissing, OpenError, backup};
pub use self::boards::Posted;
pub use self::deals::Daily;
pub use self::duels::StoredDuel;
pub use self::ids::{ChannelId, GameId, InteractionId, Player, Scope, UserId};
pub use self::location::Location;
pub use self::packs::PackSummary;
pub use self::preferences::Preferences;
pub use self::rounds::{Kind, Options, StoredRound};
pub use self::seats::GameResult;
pub use self::standings::{Game, Period, Standing, Table};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    // Not a `source`: sqlx's own message already repeats its cause.
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("a stored {0} is not valid")]
    Invalid(&'static str),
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

/// Writes in one lane wait for each other; writes in different lanes don't.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane(Scope);

impl Store {
    /// A transaction that has `lane` to itself.
    pub async fn write(&self, lane: Lane) -> Result<Tx> {
        Tx::begin(&self.writers, self.location.begin_write(lane)).await
    }

    /// A consistent view of the database, which holds up no write.
    pub async fn read(&self) -> Result<Tx> {
        Tx::begin(&self.readers, self.location.begin_read()).await
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM preferences LIMIT 1").execute(&self.readers).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// An open transaction. Every query is a method of it.
///
/// Dropped without a commit, it closes its connection. That rolls back whatever state a full disk or a cancelled
/// statement has left it in, and the next connection starts clean.
pub struct Tx {
    connection: PoolConnection<Any>,
    committed: bool,
}

impl Tx {
    async fn begin(pool: &AnyPool, statement: sqlx::SqlStr) -> Result<Self> {
        let mut tx = Self { connection: pool.acquire().await?, committed: false };
        sqlx::raw_sql(statement).execute(tx.db()).await?;
        Ok(tx)
    }

    pub async fn commit(mut self) -> Result<()> {
        sqlx::raw_sql("COMMIT").execute(self.db()).await?;
        self.committed = true;
        Ok(())
    }

    fn db(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }
}

impl Drop for Tx {
    fn drop(&mut self) {
        if !self.committed {
            self.connection.close_on_drop();
        }
    }
}

/// Reads back an enum that is stored by name.
fn named<T: std::str::FromStr>(name: &str, what: &'static str) -> Result<T> {
    name.parse().map_err(|_| Error::Invalid(what))
}
