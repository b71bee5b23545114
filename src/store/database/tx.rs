//! Transactions, which cache the rows that they read and put off their writes.
//!
//! A statement costs far more than the work that it does, so the engine runs a batch of commands in
//! one transaction and shares statements between them:
//!
//! - [`Tx::find`] reads a row by its key, from the cache if it is there. [`Tx::prefetch`] loads the
//!   rows of a whole batch with one statement.
//! - [`Tx::save`] and its like only note a write. The commit sends one statement for each table on
//!   SQLite, and one in all on Postgres.
//! - [`Tx::query`] and [`Tx::execute`] run any other SQL. They send the pending writes first, so
//!   they always see them.
//!
//! No row that can change is cached from one transaction to the next, so several processes can
//! share a database.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use sqlx::any::AnyArguments;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, AssertSqlSafe, Row, SqlStr};

use super::backend::Backend;
use super::batch_sql::{self, Schema, WriteMode};
use super::columns::{self, TableRow, to_json};
use super::json_row::{JsonRow, RowId};
use super::pending::{self, PendingWrite, WriteGroup};
use crate::store::tables::Table;
use crate::store::{Error, ListCache, Result, Store, WriteLock};

pub type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

impl Store {
    /// Begins a transaction that holds `locks`. Callers that take several must agree on an order.
    pub async fn write(&self, locks: &[WriteLock]) -> Result<Tx> {
        Tx::begin(self, &self.writers, self.backend.begin_write(locks)).await
    }

    /// Begins a read-only transaction, which sees one snapshot and holds up no write.
    pub async fn read(&self) -> Result<Tx> {
        Tx::begin(self, &self.readers, self.backend.begin_read()).await
    }
}

/// An open transaction.
///
/// Dropping it without a commit closes its connection. That rolls it back even if a full disk or a
/// cancelled statement has left the connection in an unknown state.
pub struct Tx {
    backend: Backend,
    schema: Arc<Schema>,
    connection: PoolConnection<Any>,
    is_committed: bool,
    pub(in crate::store) lists: ListCache,
    /// Rows as this transaction sees them, pending writes included. `None` means no such row.
    cache: HashMap<RowId, Option<JsonRow>>,
    pending: Vec<PendingWrite>,
    savepoint: Option<Savepoint>,
}

/// The point that [`Tx::rollback_to_savepoint`] goes back to.
#[derive(Clone, Copy)]
enum Savepoint {
    /// Nothing after the point has been sent, so no SQL savepoint is needed. The number is how
    /// many of the pending writes come before the point.
    InMemory(usize),
    InDatabase,
}

impl Tx {
    async fn begin(store: &Store, pool: &AnyPool, statement: SqlStr) -> Result<Self> {
        let mut tx = Self {
            backend: store.backend,
            lists: store.lists.clone(),
            schema: Arc::clone(&store.schema),
            connection: pool.acquire().await?,
            is_committed: false,
            cache: HashMap::new(),
            pending: Vec::new(),
            savepoint: None,
        };
        sqlx::raw_sql(statement)
            .execute(&mut *tx.connection)
            .await?;
        Ok(tx)
    }

    /// Loads the rows with these keys into the cache, with at most one statement.
    pub(in crate::store) async fn prefetch<R: TableRow>(
        &mut self,
        keys: impl IntoIterator<Item: Serialize>,
    ) -> Result<()> {
        let table = R::TABLE;
        let mut missing_ids = Vec::new();
        let mut missing_keys = Vec::new();
        for key in keys {
            if let Entry::Vacant(entry) = self.cache.entry(RowId::of_key(table, &key)) {
                missing_ids.push(entry.key().clone());
                missing_keys.push(JsonRow::of_key(table, &key));
                // The row counts as absent unless the query returns it.
                entry.insert(None);
            }
        }
        if missing_keys.is_empty() {
            return Ok(());
        }
        let columns = self.schema.get(table.name).map_or(&[][..], Vec::as_slice);
        let sql = batch_sql::select_by_keys(self.backend, table, columns);
        let json: String = sqlx::query_scalar(AssertSqlSafe(sql))
            .bind(to_json(&missing_keys))
            .fetch_one(&mut *self.connection)
            .await?;
        let mut rows: BTreeMap<usize, JsonRow> =
            serde_json::from_str(&json).map_err(|_| Error::Invalid(table.name))?;
        for (index, id) in missing_ids.into_iter().enumerate() {
            self.cache.insert(id, rows.remove(&index));
        }
        Ok(())
    }

    /// The row with this key, which is one value or a tuple in the order of [`Table::key`].
    pub(in crate::store) async fn find<R: TableRow>(
        &mut self,
        key: impl Serialize,
    ) -> Result<Option<R>> {
        let id = RowId::of_key(R::TABLE, &key);
        if !self.cache.contains_key(&id) {
            self.prefetch::<R>([key]).await?;
        }
        self.cache
            .entry(id)
            .or_default()
            .as_ref()
            .map(JsonRow::decode)
            .transpose()
    }

    /// Inserts the row, or replaces the one with its key.
    pub(in crate::store) fn save<R: TableRow>(&mut self, row: &R) {
        self.defer(R::TABLE, WriteMode::Replace, JsonRow::of(row));
    }

    /// Like [`Tx::save`], for a row in which only `changed` can differ from what the database has.
    /// It takes the row's key, so that a long row need not be parsed for that.
    pub(in crate::store) fn save_columns<R: TableRow>(
        &mut self,
        key: impl Serialize,
        row: &R,
        changed: &'static [&'static str],
    ) {
        let id = RowId::of_key(R::TABLE, &key);
        self.defer_with_id(id, R::TABLE, WriteMode::Update(changed), JsonRow::of(row));
    }

    /// Adds the row's numbers to those of the one with its key. Read such rows with [`Tx::query`].
    pub(in crate::store) fn increment<R: TableRow>(&mut self, row: &R) {
        self.defer(R::TABLE, WriteMode::Increment, JsonRow::of(row));
    }

    pub(in crate::store) fn remove<R: TableRow>(&mut self, key: impl Serialize) {
        self.defer(R::TABLE, WriteMode::Delete, JsonRow::of_key(R::TABLE, &key));
    }

    fn defer(&mut self, table: Table, mode: WriteMode, row: JsonRow) {
        self.defer_with_id(row.id(table), table, mode, row);
    }

    fn defer_with_id(&mut self, id: RowId, table: Table, mode: WriteMode, row: JsonRow) {
        if mode != WriteMode::Increment {
            self.cache
                .insert(id.clone(), (mode != WriteMode::Delete).then(|| row.clone()));
        }
        self.pending.push(PendingWrite {
            id,
            table,
            mode,
            row,
        });
    }

    /// Runs a `SELECT`, and decodes each row by its column names.
    pub(in crate::store) async fn query<T: DeserializeOwned>(
        &mut self,
        query: Query<'_>,
    ) -> Result<Vec<T>> {
        self.flush().await?;
        query
            .fetch_all(&mut *self.connection)
            .await?
            .iter()
            .map(columns::decode)
            .collect()
    }

    /// Runs a `SELECT` that returns one number.
    pub(in crate::store) async fn query_number(&mut self, query: Query<'_>) -> Result<i64> {
        self.flush().await?;
        Ok(query.fetch_one(&mut *self.connection).await?.try_get(0)?)
    }

    /// Like [`Tx::query_number`], but it leaves the pending writes for later and does not see them.
    /// The caller allows for them with [`Tx::pending_rows`].
    pub(in crate::store) async fn query_number_of_sent_rows(
        &mut self,
        query: Query<'_>,
    ) -> Result<i64> {
        Ok(query.fetch_one(&mut *self.connection).await?.try_get(0)?)
    }

    /// The rows of the pending writes to a table. The row of a removal has only its key.
    pub(in crate::store) fn pending_rows<T: DeserializeOwned>(
        &self,
        table: Table,
    ) -> Result<Vec<T>> {
        let writes = self
            .pending
            .iter()
            .filter(|write| write.table.name == table.name);
        writes.map(|write| write.row.decode()).collect()
    }

    /// Runs a statement that writes, and returns how many rows it changed.
    pub(in crate::store) async fn execute(&mut self, query: Query<'_>) -> Result<u64> {
        self.send_savepoint().await?;
        self.flush().await?;
        self.cache.clear();
        Ok(query.execute(&mut *self.connection).await?.rows_affected())
    }

    /// Sends every pending write.
    async fn flush(&mut self) -> Result<()> {
        if let Some(Savepoint::InMemory(before)) = self.savepoint {
            if self.pending.len() > before {
                self.send_savepoint().await?;
            } else {
                self.savepoint = Some(Savepoint::InMemory(0));
            }
        }
        self.send_first(self.pending.len()).await
    }

    async fn send_savepoint(&mut self) -> Result<()> {
        if let Some(Savepoint::InMemory(before)) = self.savepoint {
            self.send_first(before).await?;
            self.run("SAVEPOINT command").await?;
            self.savepoint = Some(Savepoint::InDatabase);
        }
        Ok(())
    }

    /// Sends the first `count` pending writes.
    async fn send_first(&mut self, count: usize) -> Result<()> {
        let mut groups = pending::merge(self.pending.drain(..count).collect())?;
        // A fixed order lets more transactions use the same prepared statement.
        groups.sort_by_key(|group| group.table.name);
        let backend = self.backend;
        let write = |group: &WriteGroup| {
            batch_sql::write(
                backend,
                group.table,
                group.mode,
                &group.rows[0].column_names(),
            )
        };
        let groups_per_statement = match backend {
            Backend::Sqlite => 1,
            Backend::Postgres => usize::MAX,
        };
        for groups in groups.chunks(groups_per_statement) {
            let sql = match groups {
                [only] => write(only),
                _ => batch_sql::combine(&groups.iter().map(write).collect::<Vec<_>>()),
            };
            let mut query = sqlx::query(AssertSqlSafe(sql));
            for group in groups {
                query = query.bind(to_json(&group.rows));
            }
            query.execute(&mut *self.connection).await?;
        }
        Ok(())
    }

    /// Marks the point that [`Tx::rollback_to_savepoint`] goes back to. It runs no statement.
    pub fn savepoint(&mut self) {
        self.savepoint = Some(Savepoint::InMemory(self.pending.len()));
    }

    /// Undoes every write since [`Tx::savepoint`]. If there was none, it runs no statement.
    pub async fn rollback_to_savepoint(&mut self) -> Result<()> {
        match self.savepoint.take() {
            Some(Savepoint::InMemory(before)) if self.pending.len() > before => {
                self.pending.truncate(before)
            }
            Some(Savepoint::InDatabase) => {
                self.pending.clear();
                self.run("ROLLBACK TO command").await?;
            }
            Some(Savepoint::InMemory(_)) | None => return Ok(()),
        }
        // The cache has seen the undone writes. Rows are read again once the others are sent.
        self.cache.clear();
        self.flush().await
    }

    /// Sends the pending writes of a transaction that is about to commit, so that a caller can tell
    /// a write that failed from a commit that failed.
    pub async fn finish_writes(&mut self) -> Result<()> {
        self.savepoint = None;
        self.flush().await
    }

    pub async fn commit(mut self) -> Result<()> {
        self.finish_writes().await?;
        self.run("COMMIT").await?;
        self.is_committed = true;
        Ok(())
    }

    async fn run(&mut self, statement: &'static str) -> Result<()> {
        sqlx::query(statement)
            .execute(&mut *self.connection)
            .await?;
        Ok(())
    }
}

impl Drop for Tx {
    fn drop(&mut self) {
        if !self.is_committed {
            self.connection.close_on_drop();
        }
    }
}
