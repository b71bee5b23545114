//! Bookkeeping: rows that matter for a short while, and their pruning.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::boards::TOKEN_LIFE;
use super::{InteractionId, Period, Result, Scope, Store, Tx};
use crate::rules::{Day, Moment};

/// Until then, the buttons of a duel that lapsed or was declined still say so.
const KEEP_UNDECIDED_DUELS: Duration = Duration::from_secs(24 * 60 * 60);
/// A change of time zone can bring back a date up to two days behind UTC's.
const KEEP_DAILY_WORDS_DAYS: i64 = 3;
const KEEP_PERIODS_DAYS: i64 = 40;

impl Tx {
    /// False if this interaction has been seen before.
    pub async fn is_first_delivery(&mut self, id: InteractionId, now: Moment) -> Result<bool> {
        let query = sqlx::query("INSERT INTO interactions (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(id).bind(now.0).execute(self.db()).await?.rows_affected() == 1)
    }
}

impl Store {
    /// Deletes what can no longer matter, a table at a time so that moves get their turn in between.
    pub async fn prune(&self, now: Moment) -> Result<()> {
        let today = Day::at(now, &TimeZone::UTC);
        for (statement, before) in [
            ("DELETE FROM interactions WHERE seen_at < $1", (now - TOKEN_LIFE).0),
            ("DELETE FROM boards WHERE posted_at < $1", (now - TOKEN_LIFE).0),
            ("DELETE FROM duels WHERE target IS NULL AND active_at < $1", (now - KEEP_UNDECIDED_DUELS).0),
            ("DELETE FROM dailies WHERE day < $1", today.minus(KEEP_DAILY_WORDS_DAYS).0),
            (
                "DELETE FROM standings WHERE period > 0 AND period < $1",
                Period::Week.key(today.minus(KEEP_PERIODS_DAYS)),
            ),
        ] {
            let mut tx = self.write(self.lane(Scope::NONE)).await?;
            sqlx::query(statement).bind(before).execute(tx.db()).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}
