//! A fake Discord on loopback, and the real bot running against it.

mod api;
mod database;
mod fake;
mod gateway;
mod limits;
mod payloads;
pub mod plans;
mod players;
mod process;
mod shown;
mod test_bot;

pub use api::Fault;
pub use database::{Backend, Database};
pub use fake::{Exchange, TOKEN};
pub use payloads::{ANN, BOB, CARL, MOD, Person};
pub use players::Discord;
pub use process::{Process, program, run};
pub use shown::Shown;
pub use test_bot::{
    ELEPHANT, POSTGRES_ENDPOINT, POSTGRES_GATEWAY, SQLITE_ENDPOINT, SQLITE_GATEWAY, Setup, TestBot,
};

/// Makes tests of a game's behaviour. Each named function runs on SQLite, where its statements are
/// also checked for table scans, and with `--ignored` on Postgres.
macro_rules! on_each_database {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            $crate::support::database_tests!($name);
        }
    )*};
}

/// Like `on_each_database`, for behaviour that depends on how interactions arrive. Each named
/// function also runs under `serve`.
macro_rules! on_each_transport {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            $crate::support::database_tests!($name);

            #[tokio::test]
            async fn sqlite_endpoint() {
                super::$name($crate::support::SQLITE_ENDPOINT).await;
            }

            #[tokio::test]
            #[ignore = "needs TEST_POSTGRES_URL"]
            async fn postgres_endpoint() {
                super::$name($crate::support::POSTGRES_ENDPOINT).await;
            }
        }
    )*};
}

macro_rules! database_tests {
    ($name:ident) => {
        #[tokio::test]
        async fn sqlite() {
            $crate::support::plans::listen();
            super::$name($crate::support::SQLITE_GATEWAY).await;
            $crate::support::plans::check().await;
        }

        #[tokio::test]
        #[ignore = "needs TEST_POSTGRES_URL"]
        async fn postgres() {
            $crate::support::plans::listen();
            super::$name($crate::support::POSTGRES_GATEWAY).await;
        }
    };
}
pub(crate) use {database_tests, on_each_database, on_each_transport};

/// Polls something outside the fake, such as a table or a port, until it holds.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let poll = async {
        while !holds().await {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(fake::PATIENCE, poll)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"));
}
