//! Bookkeeping: rows that matter for a short while, and their pruning.

use std::time::Duration;

use jiff::tz::TimeZone;
use sqlx::AssertSqlSafe;

use super::tables::{BOARDS, DAILIES, DAILY_COUNTS, DELIVERIES, DUELS, FOCUS, STANDINGS};
use super::tx::Stints;
use super::{Period, Result, Store, Token, Tx};
use crate::rules::{Day, InteractionId, Moment, Scope};

const KEEP_FOCUS: Duration = Duration::from_secs(15 * 60);
/// Until then, the buttons of a duel that lapsed or was declined still say so.
const KEEP_UNDECIDED_DUELS: Duration = Duration::from_secs(24 * 60 * 60);
/// A change of time zone can bring back a date up to two days behind UTC's.
const KEEP_DAILY_WORDS_DAYS: i64 = 3;
const KEEP_PERIODS_DAYS: i64 = 40;

impl Tx {
    /// Notes the interactions as seen, and gives those of them that were not seen before.
    pub async fn first_deliveries(&mut self, ids: &[InteractionId], now: Moment) -> Result<Vec<InteractionId>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let rows = (2..ids.len() + 2).map(|place| format!("(${place}, $1)")).collect::<Vec<_>>().join(", ");
        let sql = format!("INSERT INTO deliveries (id, seen_at) VALUES {rows} ON CONFLICT DO NOTHING RETURNING id");
        let query = ids.iter().fold(sqlx::query_scalar(AssertSqlSafe(sql)).bind(now), |query, &id| query.bind(id));
        Ok(query.fetch_all(self.db()).await?)
    }
}

impl Store {
    /// Fails unless a write can be committed just now.
    pub async fn ping(&self) -> Result<()> {
        let mut tx = self.write(self.lane(Scope::NONE)).await?;
        let in_and_out = "INSERT INTO deliveries (id, seen_at) VALUES (0, 0); DELETE FROM deliveries WHERE id = 0";
        sqlx::raw_sql(in_and_out).execute(tx.db()).await?;
        tx.commit().await
    }

    /// Books the next turn to identify in `bucket`, `gap` after the last that any process booked, and gives the wait.
    pub async fn book_identify(&self, bucket: u32, gap: Duration) -> Result<Duration> {
        let mut tx = self.write(self.lane(Scope::NONE)).await?;
        let now: Moment = sqlx::query_scalar(self.location.clock()).fetch_one(tx.db()).await?;
        let booked = sqlx::query_scalar("SELECT free_at FROM identifies WHERE bucket = $1").bind(i64::from(bucket));
        let turn = booked.fetch_optional(tx.db()).await?.unwrap_or(now).max(now);
        let book = sqlx::query(
            "INSERT INTO identifies (bucket, free_at) VALUES ($1, $2) ON CONFLICT (bucket) DO UPDATE SET free_at = $2",
        );
        book.bind(i64::from(bucket)).bind(turn + gap).execute(tx.db()).await?;
        tx.commit().await?;
        Ok(Duration::from_millis(turn.0.abs_diff(now.0)))
    }

    /// Deletes what can no longer matter.
    pub async fn prune(&self, now: Moment) -> Result<()> {
        let today = Day::at(now, &TimeZone::UTC);
        let mut stints = Stints::new(self, self.lane(Scope::NONE));
        for (table, condition, before) in [
            (
                DELIVERIES,
                "id IN (SELECT id FROM deliveries ORDER BY id LIMIT 400) AND seen_at < $1",
                (now - Token::LIFE).0,
            ),
            (BOARDS, "drawn_at < $1", (now - Token::LIFE).0),
            (FOCUS, "since < $1", (now - KEEP_FOCUS).0),
            (DUELS, "target IS NULL AND active_at < $1", (now - KEEP_UNDECIDED_DUELS).0),
            (DAILIES, "day < $1", today.minus(KEEP_DAILY_WORDS_DAYS).0),
            (DAILY_COUNTS, "day < $1", today.minus(KEEP_DAILY_WORDS_DAYS).0),
            (STANDINGS, "period > 0 AND period < $1", Period::Week.key(today.minus(KEEP_PERIODS_DAYS))),
        ] {
            stints.delete(table, condition, &[before]).await?;
        }
        stints.finish().await
    }
}
