//! The newest message of each game, so that it can be shrunk when a newer one is posted.

use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};

use super::{GameId, InteractionId, Result, Scope, Tx};
use crate::rules::Moment;

/// Discord allows 15 minutes; the rest is a margin for the edit to arrive.
pub(super) const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60 - 5);

/// An interaction, with the token that answers it and can edit that answer.
#[derive(Clone)]
pub struct Posted {
    pub id: InteractionId,
    pub token: SecretString,
}

impl Tx {
    /// The game's newest message, if it can still be edited.
    pub async fn board(&mut self, game: GameId, now: Moment) -> Result<Option<Posted>> {
        let query = sqlx::query_as("SELECT interaction, token FROM boards WHERE game_id = $1 AND posted_at > $2");
        let row: Option<(_, String)> = query.bind(game).bind((now - TOKEN_LIFE).0).fetch_all(self.db()).await?.pop();
        Ok(row.map(|(id, token)| Posted { id, token: token.into() }))
    }

    pub async fn save_board(&mut self, scope: Scope, game: GameId, posted: &Posted, now: Moment) -> Result<()> {
        sqlx::query(
            "INSERT INTO boards (game_id, scope, interaction, token, posted_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (game_id) DO UPDATE SET interaction = $3, token = $4, posted_at = $5",
        )
        .bind(game)
        .bind(scope)
        .bind(posted.id)
        .bind(posted.token.expose_secret())
        .bind(now.0)
        .execute(self.db())
        .await?;
        Ok(())
    }
}
