//! The newest Discord message of each game. Only `discord::sync` uses this table.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::database::columns::{TableRow, as_integer};
use super::tables::{GAME_MESSAGES, Table};
use super::{Result, Tx};
use crate::rules::{GameId, Language, PlaceId, Timestamp};

/// What a process needs to edit a message that another process, or an earlier one, has posted. In
/// memory, message sync replaces it with that of each later press on the message. It has no `Debug`,
/// because of the token.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameMessage {
    pub game_id: GameId,
    pub place_id: PlaceId,
    pub message_id: u64,
    /// The version of the game that the response with `token` showed.
    pub version: u32,
    /// The interaction token that can edit the message for 15 minutes from `posted_at`.
    pub token: Option<String>,
    pub posted_at: Timestamp,
    /// Whether the message is also edited with the bot's own token.
    #[serde(with = "as_integer")]
    pub bot_may_edit: bool,
    /// The language of the player, in which a private message is written.
    pub locale: Option<Language>,
    /// When the row is pruned.
    pub expires_at: Timestamp,
}

impl GameMessage {
    /// Discord allows 15 minutes. The rest is a margin for an edit to arrive.
    pub const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60 - 5);

    pub fn live_token(&self, now: Timestamp) -> Option<&str> {
        let is_live = now.is_within(Self::TOKEN_LIFETIME, self.posted_at);
        self.token.as_deref().filter(|_| is_live)
    }

    pub fn can_edit(&self, now: Timestamp) -> bool {
        self.bot_may_edit || self.live_token(now).is_some()
    }
}

impl TableRow for GameMessage {
    const TABLE: Table = GAME_MESSAGES;
}

impl Tx {
    pub async fn game_message(&mut self, game: GameId) -> Result<Option<GameMessage>> {
        self.find(game).await
    }

    pub fn save_game_message(&mut self, message: &GameMessage) {
        self.save(message);
    }

    /// Stores `message` unless its game has a newer one, and returns the one that it had.
    pub async fn replace_game_message(
        &mut self,
        message: &GameMessage,
    ) -> Result<Option<GameMessage>> {
        let stored = self.game_message(message.game_id).await?;
        if stored
            .as_ref()
            .is_none_or(|stored| stored.message_id <= message.message_id)
        {
            self.save(message);
        }
        Ok(stored)
    }

    pub(super) fn remove_game_message(&mut self, game: GameId) {
        self.remove::<GameMessage>(game);
    }
}
