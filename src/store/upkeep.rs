//! Bookkeeping: rows that matter for a short while, and their pruning.

use std::time::Duration;

use jiff::tz::TimeZone;
use sqlx::AssertSqlSafe;

use super::boards::TOKEN_LIFE;
use super::{InteractionId, Period, Result, Scope, Store, Tx};
use crate::rules::{Day, Moment};

/// Until then, the buttons of a duel that lapsed or was declined still say so.
const KEEP_UNDECIDED_DUELS: Duration = Duration::from_secs(24 * 60 * 60);
/// A change of time zone can bring back a date up to two days behind UTC's.
const KEEP_DAILY_WORDS_DAYS: i64 = 3;
const KEEP_PERIODS_DAYS: i64 = 40;

impl Tx {
    /// Notes the interactions as seen, and gives those of them that were not seen before.
    pub async fn first_deliveries(&mut self, ids: &[InteractionId], now: Moment) -> Result<Vec<InteractionId>> {
        let rows = (2..ids.len() + 2).map(|place| format!("(${place}, $1)")).collect::<Vec<_>>().join(", ");
        let sql = format!("INSERT INTO interactions (id, seen_at) VALUES {rows} ON CONFLICT DO NOTHING RETURNING id");
        let query = ids.iter().fold(sqlx::query_scalar(AssertSqlSafe(sql)).bind(now.0), |query, &id| query.bind(id));
        Ok(query.fetch_all(self.db()).await?)
    }
}

impl Store {
    /// Deletes what can no longer matter, a little at a time so that moves get their turn in between.
    pub async fn prune(&self, now: Moment) -> Result<()> {
        let today = Day::at(now, &TimeZone::UTC);
        for (statement, before) in [
            (
                "DELETE FROM interactions
                 WHERE seen_at < $1 AND id IN (SELECT id FROM interactions ORDER BY id LIMIT 5000)",
                (now - TOKEN_LIFE).0,
            ),
            ("DELETE FROM boards WHERE posted_at < $1", (now - TOKEN_LIFE).0),
            ("DELETE FROM duels WHERE target IS NULL AND active_at < $1", (now - KEEP_UNDECIDED_DUELS).0),
            ("DELETE FROM dailies WHERE day < $1", today.minus(KEEP_DAILY_WORDS_DAYS).0),
            (
                "DELETE FROM standings WHERE (period, scope, game, user_id) IN
                 (SELECT period, scope, game, user_id FROM standings WHERE period > 0 AND period < $1 LIMIT 2000)",
                Period::Week.key(today.minus(KEEP_PERIODS_DAYS)),
            ),
        ] {
            let mut deleted = 1;
            while deleted > 0 {
                let mut tx = self.write(self.lane(Scope::NONE)).await?;
                deleted = sqlx::query(statement).bind(before).execute(tx.db()).await?.rows_affected();
                tx.commit().await?;
            }
        }
        Ok(())
    }
}
