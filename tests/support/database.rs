//! A fresh database for one test, and a way to look inside it.

use std::path::PathBuf;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

pub struct Database {
    pub url: String,
    /// Holds the SQLite file, and whatever else the test writes.
    pub folder: TempDir,
    backend: Backend,
}

impl Database {
    pub async fn new(backend: Backend) -> Self {
        sqlx::any::install_default_drivers();
        let folder = tempfile::tempdir().unwrap();
        let mut url = format!("sqlite://{}", folder.path().join("hangman.db").display());
        if backend == Backend::Postgres {
            let server = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL, naming a throwaway server");
            let name = format!("hangman_test_{}", rand::random::<u64>());
            let mut admin = AnyConnection::connect(&server).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
            let mut own: url::Url = server.parse().unwrap();
            own.set_path(&name);
            url = own.into();
        }
        Self { url, folder, backend }
    }

    /// Fills it with what the first release wrote.
    pub async fn restore_release(&self) {
        match self.backend {
            Backend::Sqlite => {
                std::fs::write(self.path("hangman.db"), include_bytes!("../released/1/hangman.sqlite")).unwrap();
            }
            Backend::Postgres => self.execute(include_str!("../released/1/postgres.sql")).await,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs `sql` on a connection of its own, and keeps that open: any lock lasts until it is dropped.
    pub async fn hold(&self, sql: &str) -> AnyConnection {
        let mut connection = AnyConnection::connect(&self.url).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection
    }

    pub async fn execute(&self, sql: &str) {
        self.hold(sql).await.close().await.unwrap();
    }

    /// Every cell as text.
    pub async fn rows(&self, sql: &str) -> Vec<Vec<String>> {
        let mut connection = AnyConnection::connect(&self.url).await.unwrap();
        let rows = sqlx::query(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        let cell = |row: &sqlx::any::AnyRow, at| match row.try_get::<i64, _>(at) {
            Ok(number) => number.to_string(),
            Err(_) => row.try_get(at).unwrap_or_else(|_| "NULL".into()),
        };
        rows.iter().map(|row| (0..row.len()).map(|at| cell(row, at)).collect()).collect()
    }

    pub async fn value(&self, sql: &str) -> String {
        self.rows(sql).await.concat().remove(0)
    }

    /// Each table's name, then its column names.
    pub async fn columns(&self) -> Vec<Vec<String>> {
        let listing = match self.backend {
            Backend::Sqlite => {
                "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
            }
            Backend::Postgres => {
                "SELECT table_name::text, column_name::text FROM information_schema.columns
                 WHERE table_schema = 'public'"
            }
        };
        let mut columns = self.rows(listing).await;
        columns.retain(|column| column[0] != "_sqlx_migrations");
        columns.sort();
        columns
    }

    /// Every row of every table, a line each, sorted.
    pub async fn dump(&self) -> String {
        let mut lines = Vec::new();
        for columns in self.columns().await.chunk_by(|a, b| a[0] == b[0]) {
            let (table, names) = (&columns[0][0], columns.iter().map(|column| &*column[1]).collect::<Vec<_>>());
            let rows = self.rows(&format!("SELECT {} FROM {table}", names.join(", "))).await;
            lines.extend(rows.iter().map(|row| format!("{table}: {}", row.join(" | "))));
        }
        lines.sort();
        lines.join("\n")
    }
}
