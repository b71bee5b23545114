//! What a place has chosen with `/hangman settings`.

use super::rounds::decode_tier;
use super::{Result, Tx};
use crate::rules::{Day, Difficulty, Moment, Scope, Zone};

const DEFAULT_SOLO_LIMIT: u32 = 10;

#[derive(Clone)]
pub struct Preferences {
    pub pack: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub daily_pack: Option<String>,
    pub timezone: Zone,
    pub challenges: bool,
    /// How many rounds that a player plays alone pay in a day.
    pub solo_limit: u32,
}

impl Preferences {
    pub fn today(&self, now: Moment) -> Day {
        Day::at(now, &self.timezone)
    }
}

#[derive(Default, sqlx::FromRow)]
struct Row {
    pack: Option<String>,
    difficulty: Option<String>,
    daily_pack: Option<String>,
    timezone: Option<String>,
    challenges: Option<i64>,
    solo_limit: Option<i64>,
}

impl Tx {
    pub async fn preferences(&mut self, scope: Scope) -> Result<Preferences> {
        let query = sqlx::query_as(
            "SELECT pack, difficulty, daily_pack, timezone, challenges, solo_limit FROM preferences WHERE scope = $1",
        );
        let row: Row = query.bind(scope).fetch_optional(self.db()).await?.unwrap_or_default();
        Ok(Preferences {
            pack: row.pack,
            difficulty: decode_tier(row.difficulty)?,
            daily_pack: row.daily_pack,
            timezone: row.timezone.and_then(|name| Zone::named(&name)).unwrap_or(Zone::UTC),
            challenges: row.challenges != Some(0),
            solo_limit: row.solo_limit.map_or(DEFAULT_SOLO_LIMIT, |limit| limit as u32),
        })
    }

    pub async fn save_preferences(&mut self, scope: Scope, chosen: &Preferences) -> Result<()> {
        sqlx::query(
            "INSERT INTO preferences (scope, pack, difficulty, daily_pack, timezone, challenges, solo_limit)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (scope) DO UPDATE
             SET pack = $2, difficulty = $3, daily_pack = $4, timezone = $5, challenges = $6, solo_limit = $7",
        )
        .bind(scope)
        .bind(chosen.pack.as_deref())
        .bind(chosen.difficulty.map(<&str>::from))
        .bind(chosen.daily_pack.as_deref())
        .bind(chosen.timezone.name())
        .bind(i64::from(chosen.challenges))
        .bind(i64::from(chosen.solo_limit))
        .execute(self.db())
        .await?;
        Ok(())
    }
}
