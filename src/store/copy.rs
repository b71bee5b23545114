//! Moving a host from SQLite to Postgres. The tables and columns are read from the source, so none can be left out.

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::backend::{POSTGRES_MIGRATIONS, connect_postgres};
use super::{IfMissing, Location, OpenError, Store};

const ROWS_AT_A_TIME: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("it copies from a SQLite DATABASE_URL to a postgres:// URL")]
    WrongWay,
    #[error("the source: {0}")]
    Source(OpenError),
    #[error("the target: {0}")]
    Target(OpenError),
    #[error("the target is not empty: its table {0} holds data")]
    NotEmpty(String),
    #[error("{0}; nothing was copied")]
    Failed(super::Error),
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.into())
    }
}

pub struct Progress<'a> {
    pub table: &'a str,
    pub copied: usize,
    pub total: usize,
}

/// Copies one snapshot of `source` in one transaction, schema and all, so a failure leaves `target` as it was.
pub async fn copy(source: &Location, target: &Location, mut report: impl FnMut(Progress)) -> Result<(), CopyError> {
    let (Location::Sqlite(_), Location::Postgres(url)) = (source, target) else { return Err(CopyError::WrongWay) };
    let store = Store::open(source, IfMissing::Fail).await.map_err(CopyError::Source)?;
    let mut from = store.read().await.map_err(CopyError::Failed)?;
    let mut connection = connect_postgres(url).await.map_err(CopyError::Target)?;
    let mut to = connection.begin().await?;
    refuse_data(&mut to).await?;
    POSTGRES_MIGRATIONS.run(&mut *to).await.map_err(|error| CopyError::Target(error.into()))?;
    let tables = sqlx::query_scalar::<_, String>(
        "SELECT name FROM sqlite_master
         WHERE type = 'table' AND name <> '_sqlx_migrations' AND name NOT GLOB 'sqlite_*' ORDER BY name",
    );
    for table in tables.fetch_all(from.db()).await? {
        copy_table(from.db(), &mut to, &table, &mut report).await?;
    }
    to.commit().await?;
    drop(from);
    store.close().await;
    Ok(())
}

/// Also locks each table, so that a bot started early can't slip rows in.
async fn refuse_data(target: &mut AnyConnection) -> Result<(), CopyError> {
    let tables = sqlx::query_scalar::<_, String>(
        "SELECT quote_ident(tablename) FROM pg_tables
         WHERE schemaname = current_schema() AND tablename <> '_sqlx_migrations' ORDER BY 1",
    );
    for table in tables.fetch_all(&mut *target).await? {
        let first_row = AssertSqlSafe(format!("LOCK TABLE {table} IN EXCLUSIVE MODE; SELECT 1 FROM {table} LIMIT 1"));
        if !sqlx::raw_sql(first_row).fetch_all(&mut *target).await?.is_empty() {
            return Err(CopyError::NotEmpty(table));
        }
    }
    Ok(())
}

async fn copy_table(
    from: &mut AnyConnection,
    to: &mut AnyConnection,
    table: &str,
    report: &mut impl FnMut(Progress),
) -> sqlx::Result<()> {
    let columns = sqlx::query_as::<_, (String, String)>("SELECT name, type FROM pragma_table_info($1) ORDER BY cid");
    let (names, types): (Vec<_>, Vec<_>) = columns.bind(table).fetch_all(&mut *from).await?.into_iter().unzip();
    let names = names.join(", ");
    let count = sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
    let total = count.fetch_one(&mut *from).await? as usize;
    let rows = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}"))).fetch(from);
    let mut batches = rows.try_chunks(ROWS_AT_A_TIME).map_err(|failed| failed.1);
    let mut copied = 0;
    report(Progress { table, copied, total });
    while let Some(batch) = batches.try_next().await? {
        insert(to, &format!("{table} ({names})"), &types, &batch).await?;
        copied += batch.len();
        report(Progress { table, copied, total });
    }
    Ok(())
}

async fn insert(to: &mut AnyConnection, into: &str, types: &[String], rows: &[AnyRow]) -> sqlx::Result<()> {
    let places: Vec<_> = (1..=rows.len() * types.len()).map(|number| format!("${number}")).collect();
    let values: Vec<_> = places.chunks(types.len()).map(|row| format!("({})", row.join(", "))).collect();
    let mut query = sqlx::query(AssertSqlSafe(format!("INSERT INTO {into} VALUES {}", values.join(", "))));
    for row in rows {
        for (column, declared) in types.iter().enumerate() {
            query = match declared.as_str() {
                "TEXT" => query.bind(row.try_get::<Option<String>, _>(column)?),
                _ => query.bind(row.try_get::<Option<i64>, _>(column)?),
            };
        }
    }
    query.execute(to).await.map(drop)
}
