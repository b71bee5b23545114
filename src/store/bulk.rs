//! Inserting many rows with one statement.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::backend::is_sqlite;

/// Times the widest table's columns, this stays under both databases' limits on parameters.
pub(super) const ROWS_AT_A_TIME: usize = 500;

pub(super) enum Cell {
    Number(Option<i64>),
    Text(Option<String>),
}

impl Cell {
    pub(super) fn text(text: Option<&str>) -> Self {
        Self::Text(text.map(Into::into))
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

/// `into` is a table's name with its columns in brackets.
pub(super) async fn insert(db: &mut AnyConnection, into: &str, rows: Vec<Vec<Cell>>) -> sqlx::Result<()> {
    let Some(width) = rows.first().map(Vec::len) else { return Ok(()) };
    // SQLite takes quadratic time over numbered parameters.
    let is_numbered = !is_sqlite(db);
    let place = |number| if is_numbered { format!("${number}") } else { "?".into() };
    let places: Vec<_> = (1..=rows.len() * width).map(place).collect();
    let values: Vec<_> = places.chunks(width).map(|row| format!("({})", row.join(", "))).collect();
    let statement = sqlx::query(AssertSqlSafe(format!("INSERT INTO {into} VALUES {}", values.join(", "))));
    let bound = rows.into_iter().flatten().fold(statement, |statement, cell| match cell {
        Cell::Number(number) => statement.bind(number),
        Cell::Text(text) => statement.bind(text),
    });
    bound.execute(db).await.map(drop)
}
