//! What a place has chosen with `/hangman settings`.

use jiff::tz::TimeZone;

use super::{Result, Tx, named};
use crate::rules::{Day, Difficulty, Moment, Scope};

const DEFAULT_SOLO_LIMIT: u32 = 10;

#[derive(Clone)]
pub struct Preferences {
    pub pack: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub timezone: TimeZone,
    pub challenges: bool,
    /// How many rounds that a player plays alone pay in a day.
    pub solo_limit: u32,
}

impl Preferences {
    pub fn today(&self, now: Moment) -> Day {
        Day::at(now, &self.timezone)
    }
}

impl Tx {
    pub async fn preferences(&mut self, scope: Scope) -> Result<Preferences> {
        let query = sqlx::query_as(
            "SELECT pack, difficulty, timezone, challenges, solo_limit FROM preferences WHERE scope = $1",
        );
        let row = query.bind(scope).fetch_optional(self.db()).await?;
        let (pack, difficulty, timezone, challenges, solo_limit): (
            _,
            Option<String>,
            Option<String>,
            i64,
            Option<i64>,
        ) = row.unwrap_or((None, None, None, 1, None));
        Ok(Preferences {
            pack,
            difficulty: difficulty.map(|name| named(&name, "difficulty")).transpose()?,
            timezone: timezone.and_then(|name| TimeZone::get(&name).ok()).unwrap_or(TimeZone::UTC),
            challenges: challenges != 0,
            solo_limit: solo_limit.map_or(DEFAULT_SOLO_LIMIT, |limit| limit as u32),
        })
    }

    pub async fn save_preferences(&mut self, scope: Scope, chosen: &Preferences) -> Result<()> {
        sqlx::query(
            "INSERT INTO preferences (scope, pack, difficulty, timezone, challenges, solo_limit)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (scope) DO UPDATE SET pack = $2, difficulty = $3, timezone = $4, challenges = $5, solo_limit = $6",
        )
        .bind(scope)
        .bind(chosen.pack.as_deref())
        .bind(chosen.difficulty.map(<&str>::from))
        .bind(chosen.timezone.iana_name())
        .bind(i64::from(chosen.challenges))
        .bind(i64::from(chosen.solo_limit))
        .execute(self.db())
        .await?;
        Ok(())
    }
}
