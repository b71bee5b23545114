//! Statements that read or write any number of rows at once.
//!
//! The rows are sent as one parameter, `$1`: a JSON array with an object for each row. A statement
//! is therefore the same text for one row as for a thousand, and is prepared only once.

use std::collections::HashMap;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::backend::Backend;
use super::columns::Columns;
use crate::store::tables::Table;

/// How many rows an upgrade or a copy handles with one statement.
pub const BULK_ROWS: usize = 500;

/// What a write does to the row that has its key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteMode {
    /// Inserts the row, or replaces the stored one.
    Replace,
    /// Inserts the row, or updates only these columns. SQLite rewrites the index of every column
    /// that is named in an update, even if its value stays the same.
    Update(&'static [&'static str]),
    /// Inserts the row, or adds its numbers to those of the stored one.
    Increment,
    Delete,
}

/// The names of each table's columns, by the table's name. It is empty for Postgres.
pub type Schema = HashMap<String, Vec<String>>;

pub async fn read_sqlite_schema(connection: &mut AnyConnection) -> sqlx::Result<Schema> {
    let sql = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'";
    let mut schema = Schema::new();
    for (table, column) in sqlx::query_as(sql).fetch_all(connection).await? {
        schema.entry(table).or_default().push(column);
    }
    Ok(schema)
}

/// Joins statements that [`write()`] made for Postgres into one, which takes their parameters in
/// order. That saves a round trip for each. They must write different rows, since Postgres runs them
/// in no set order.
pub fn combine(writes: &[String]) -> String {
    let parts: Vec<_> = (1..)
        .zip(writes)
        .map(|(number, write)| {
            let write = write.replace("$1", &format!("${number}"));
            format!("write_{number} AS ({write})")
        })
        .collect();
    format!("WITH {} SELECT 1", parts.join(", "))
}

/// A `SELECT` that turns `$1` into rows with these columns of `table`.
fn rows_from_json(backend: Backend, table: &str, columns: &[&str]) -> String {
    match backend {
        Backend::Sqlite => {
            let columns = join(columns, ", ", |column| {
                format!("value ->> '{column}' AS {column}")
            });
            format!("SELECT {columns} FROM jsonb_each($1)")
        }
        Backend::Postgres => {
            let columns = columns.join(", ");
            format!("SELECT {columns} FROM jsonb_populate_recordset(NULL::{table}, $1::jsonb)")
        }
    }
}

fn join(columns: &[impl AsRef<str>], separator: &str, each: impl Fn(&str) -> String) -> String {
    columns
        .iter()
        .map(|column| each(column.as_ref()))
        .collect::<Vec<_>>()
        .join(separator)
}

/// The query for the rows of `table` whose keys are in `$1`. It returns them as one JSON object,
/// since sqlx's cost for each row and column is greater than the database's. In that object each row
/// is under the index of its key in `$1`. Only SQLite needs to be told the table's `columns`.
pub fn select_by_keys(backend: Backend, Table { name, key }: Table, columns: &[String]) -> String {
    match backend {
        Backend::Sqlite => {
            let pairs = join(columns, ", ", |column| {
                format!("'{column}', {name}.{column}")
            });
            let matches = join(key, " AND ", |column| {
                format!("{name}.{column} = jsonb_each.value ->> '{column}'")
            });
            // SQLite never reorders a CROSS JOIN, so it looks each key up and scans no table.
            format!(
                "SELECT json_group_object(CAST(jsonb_each.key AS TEXT), json_object({pairs}))
                 FROM jsonb_each($1) CROSS JOIN {name} WHERE {matches}"
            )
        }
        Backend::Postgres => format!(
            "SELECT COALESCE(json_object_agg(wanted.ordinality - 1, {name}), '{{}}')::text
             FROM jsonb_populate_recordset(NULL::{name}, $1::jsonb) WITH ORDINALITY AS wanted
             JOIN {name} USING ({})",
            key.join(", ")
        ),
    }
}

/// The statement that writes the rows in `$1`, which have these `columns`.
pub fn write(backend: Backend, table: Table, mode: WriteMode, columns: &[&str]) -> String {
    let name = table.name;
    let key = table.key.join(", ");
    let values: Vec<_> = columns
        .iter()
        .copied()
        .filter(|column| !table.key.contains(column))
        .collect();
    let set = |column: &str| format!("{column} = excluded.{column}");
    let add = |column: &str| format!("{column} = {name}.{column} + excluded.{column}");
    let on_conflict = match mode {
        WriteMode::Delete => {
            let keys = rows_from_json(backend, name, table.key);
            return format!("DELETE FROM {name} WHERE ({key}) IN ({keys})");
        }
        _ if values.is_empty() => "DO NOTHING".to_owned(),
        WriteMode::Replace => format!("DO UPDATE SET {}", join(&values, ", ", set)),
        WriteMode::Update(updated) => format!("DO UPDATE SET {}", join(updated, ", ", set)),
        WriteMode::Increment => format!("DO UPDATE SET {}", join(&values, ", ", add)),
    };
    // Without a WHERE clause, SQLite would read ON as the start of a join condition.
    format!(
        "{} WHERE true ON CONFLICT ({key}) {on_conflict}",
        insert(backend, name, columns)
    )
}

fn insert(backend: Backend, table: &str, columns: &[&str]) -> String {
    let rows = rows_from_json(backend, table, columns);
    format!("INSERT INTO {table} ({}) {rows}", columns.join(", "))
}

/// Inserts rows that all have the same columns. It is for upgrades and copies, which have no `Tx`.
pub async fn insert_all(
    connection: &mut AnyConnection,
    table: &str,
    rows: &[Columns],
) -> sqlx::Result<()> {
    let Some(first) = rows.first() else {
        return Ok(());
    };
    let columns: Vec<_> = first.keys().map(String::as_str).collect();
    let sql = insert(Backend::of(connection), table, &columns);
    let json = super::columns::to_json(&rows);
    sqlx::query(AssertSqlSafe(sql))
        .bind(json)
        .execute(connection)
        .await?;
    Ok(())
}
