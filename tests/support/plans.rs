//! Every statement that the bot runs in a conversation is checked for a plan that grows with the database.

use std::collections::BTreeSet;

use std::sync::{Mutex, Once};

use tracing::field::{Field, Visit};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::prelude::*;

use super::{Backend, Database};

/// Pruning reads the oldest requests in the order of their ids.
const MAY_SCAN: [&str; 1] = ["AND seen_at NOT BETWEEN"];
/// A place has only a few rows in these tables.
const SMALL: [&str; 3] = ["dailies", "packs", "pack_backups"];
/// These statements are for Postgres, or for the tables of an old format.
const UNCHECKED_IF_CONTAINS: [&str; 5] = [
    "clock_timestamp",
    "jsonb_populate_recordset",
    "_1 ",
    "INTO records",
    "turns",
];

/// Each statement is checked once, by the first test that ends after it was run.
static HEARD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
static UNCHECKED: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct Listener;

impl Visit for Listener {
    fn record_str(&mut self, field: &Field, text: &str) {
        let is_query = ["SELECT", "INSERT", "UPDATE", "DELETE"]
            .iter()
            .any(|verb| text.trim_start().starts_with(verb));
        if field.name() == "db.statement"
            && is_query
            && !UNCHECKED_IF_CONTAINS.iter().any(|it| text.contains(it))
            && HEARD.lock().unwrap().insert(text.trim().into())
        {
            UNCHECKED.lock().unwrap().push(text.trim().into());
        }
    }

    fn record_debug(&mut self, _: &Field, _: &dyn std::fmt::Debug) {}
}

impl<S: tracing::Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, S>) {
        event.record(&mut Listener);
    }
}

/// Starts to collect statements. It also prints the bot's warnings, which a test shows if it fails.
pub fn listen() {
    static LISTENING: Once = Once::new();
    let statements = Targets::new().with_target("sqlx::query", tracing::Level::DEBUG);
    let warnings = Targets::new().with_target("hangman_bot", tracing::Level::WARN);
    let printer = tracing_subscriber::fmt::layer().with_test_writer();
    LISTENING.call_once(|| {
        tracing_subscriber::registry()
            .with(Listener.with_filter(statements))
            .with(printer.with_filter(warnings))
            .init()
    });
}

/// Fails if a statement that has been run would scan a table, or all of a place's rows in one.
pub async fn check() {
    let statements = std::mem::take(&mut *UNCHECKED.lock().unwrap());
    if !statements.is_empty() {
        assert_eq!(scans(statements).await, [""; 0]);
    }
}

async fn scans(statements: impl IntoIterator<Item = String>) -> Vec<String> {
    let database = Database::new(Backend::Sqlite).await;
    std::fs::write(database.path("hangman.db"), "").unwrap();
    let mut migrations: Vec<_> = std::fs::read_dir("migrations/sqlite")
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    migrations.sort();
    let schema: String = migrations
        .iter()
        .map(|file| std::fs::read_to_string(file).unwrap())
        .collect();
    let mut connection = database
        .hold(&format!("PRAGMA synchronous = OFF; {schema}"))
        .await;
    let mut found = Vec::new();
    for sql in statements
        .into_iter()
        .filter(|sql| !MAY_SCAN.iter().any(|allowed| sql.contains(allowed)))
    {
        let explain = sqlx::AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}"));
        let steps: Vec<(i64, i64, i64, String)> = sqlx::query_as(explain)
            .fetch_all(&mut connection)
            .await
            .unwrap();
        for (.., step) in steps {
            let is_scan = step.starts_with("SCAN")
                && !["CONSTANT ROW", "VALUES", "page", "jsonb_each"]
                    .iter()
                    .any(|it| step.contains(it));
            let is_bounded = sql.contains("WHERE place_id = $1 LIMIT")
                || SMALL.iter().any(|table| step.contains(table));
            if is_scan || step.ends_with("(place_id=?)") && !is_bounded {
                found.push(format!("{step} in {sql}"));
            }
        }
    }
    found
}

#[tokio::test]
async fn a_scan_is_noticed() {
    let statements = [
        "SELECT id FROM rounds WHERE answer = $1",
        "SELECT 1 FROM game_players WHERE place_id = $1 AND game_id = $2",
    ];
    assert_eq!(scans(statements.map(String::from)).await.len(), 2);
}

#[tokio::test]
async fn the_bots_statements_are_heard() {
    listen();
    super::SQLITE_GATEWAY
        .with_built_in_words()
        .await
        .start_round(super::ANN)
        .await;
    assert!(!HEARD.lock().unwrap().is_empty());
}
