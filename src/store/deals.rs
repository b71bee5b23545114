//! Which words a server has been dealt, and its daily words.

use std::collections::HashMap;

use super::{Result, Scope, Tx};
use crate::rules::{Day, Moment};
use crate::words::Entry;

#[derive(sqlx::FromRow)]
pub struct Daily {
    day: i64,
    word: String,
    hint: String,
    pub pack: Option<String>,
}

impl Daily {
    pub fn new(day: Day, entry: Entry<'_>, pack: Option<&str>) -> Self {
        Self { day: day.0, word: entry.word.into(), hint: entry.hint.into(), pack: pack.map(Into::into) }
    }

    pub fn day(&self) -> Day {
        Day(self.day)
    }

    pub fn entry(&self) -> Entry<'_> {
        Entry { word: &self.word, hint: &self.hint }
    }
}

impl Tx {
    /// The daily words of the last few days, and of any that a change of time zone has put ahead.
    pub async fn dailies(&mut self, scope: Scope) -> Result<Vec<Daily>> {
        let query = sqlx::query_as("SELECT day, word, hint, pack FROM dailies WHERE scope = $1");
        Ok(query.bind(scope).fetch_all(self.db()).await?)
    }

    pub async fn save_daily(&mut self, scope: Scope, daily: &Daily) -> Result<()> {
        let query = sqlx::query("INSERT INTO dailies (scope, day, word, hint, pack) VALUES ($1, $2, $3, $4, $5)");
        let query = query.bind(scope).bind(daily.day).bind(&daily.word).bind(&daily.hint).bind(daily.pack.as_deref());
        query.execute(self.db()).await?;
        Ok(())
    }

    /// When this server began its current pass through `pool`.
    pub async fn lap(&mut self, scope: Scope, pool: &str) -> Result<Moment> {
        let query = sqlx::query_scalar("SELECT began_at FROM laps WHERE scope = $1 AND pool = $2");
        Ok(query.bind(scope).bind(pool).fetch_all(self.db()).await?.pop().map(Moment).unwrap_or_default())
    }

    pub async fn begin_lap(&mut self, scope: Scope, pool: &str, at: Moment) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO laps (scope, pool, began_at) VALUES ($1, $2, $3)
             ON CONFLICT (scope, pool) DO UPDATE SET began_at = $3",
        );
        query.bind(scope).bind(pool).bind(at.0).execute(self.db()).await?;
        Ok(())
    }

    /// Marks `word` as dealt, unless it already was in the lap that began at `lap`. True if it was fresh.
    pub async fn deal_if_fresh(&mut self, scope: Scope, word: &str, lap: Moment, now: Moment) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO dealt (scope, word, dealt_at) VALUES ($1, $2, $3)
             ON CONFLICT (scope, word) DO UPDATE SET dealt_at = $3 WHERE dealt.dealt_at < $4",
        );
        let done = query.bind(scope).bind(word).bind(now.max(lap).0).bind(lap.0).execute(self.db()).await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn dealt_since(&mut self, scope: Scope, lap: Moment) -> Result<HashMap<String, Moment>> {
        let query = sqlx::query_as("SELECT word, dealt_at FROM dealt WHERE scope = $1 AND dealt_at >= $2");
        let rows: Vec<(String, i64)> = query.bind(scope).bind(lap.0).fetch_all(self.db()).await?;
        Ok(rows.into_iter().map(|(word, at)| (word, Moment(at))).collect())
    }
}
