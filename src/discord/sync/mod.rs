//! Message sync: making a game's messages show the truth, however their updates cross.
//!
//! Discord can apply two responses in the wrong order, and `/guess` leaves an older board behind.
//! One rule repairs both. When the last response of a game that is in flight completes, read the
//! game, and edit each message that shows something else. Repeat until none does. Whoever finishes
//! last checks afterwards, so this holds across processes too.
//!
//! What each message shows is kept in memory (see `state`). Only a new message is written to the
//! database, so that another process, or this one after a restart, can find it.

mod state;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use serenity::all::MessageId;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until};

use self::state::{Content, GameMessages, TOKEN_LIFETIME};
use super::interaction::{Pressed, Token};
use super::json::MessageBody;
use super::{Rest, Transport};
use crate::engine::{self, Actor, Engine, GameRef, GameView, Job, TxContext, catch_panic};
use crate::rules::{Language, Timestamp};
use crate::screens::{self, Locales};
use crate::store::{GameMessage, READER_CONNECTIONS};

/// Discord allows five edits of a message in five seconds, and a race's standings change all the time.
const RACE_EDIT_INTERVAL: Duration = Duration::from_millis(1100);
const EDIT_INTERVAL: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(5);
const READ_RETRY_DELAY: Duration = Duration::from_secs(1);
/// After this many failed edits or reads in a row, a message is left as it is.
const MAX_FAILURES: u32 = 10;
/// How long a race's message is remembered.
const RACE_MESSAGE_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct MessageSync {
    engine: Arc<Engine>,
    rest: Arc<Rest>,
    /// On the gateway no other process updates this one's games, so memory can be trusted.
    is_only_process: bool,
    games: Mutex<HashMap<GameRef, GameMessages>>,
    /// Checks wait here for their turn to read, so that they don't fill the pool's queue.
    readers: Semaphore,
}

/// An interaction's response that shows a game.
pub struct GameResponse<'a> {
    pub view: &'a GameView,
    pub actor: &'a Actor,
    pub token: Token,
    /// The player's language, if the message is private.
    pub locale: Option<Language>,
}

impl GameResponse<'_> {
    /// Whether this response answers the command that began the game.
    fn is_first(&self) -> bool {
        self.view.game.id() == self.actor.request.into()
    }

    /// The row by which `message` can be edited with this response's token.
    fn to_row(&self, message: MessageId, now: Timestamp) -> GameMessage {
        // A race outlasts its token, so in a server its message is edited with the bot's own.
        let (bot_may_edit, lifetime) = match self.view.game {
            GameRef::Race(_) if self.actor.place.is_guild() => (true, RACE_MESSAGE_LIFETIME),
            _ => (false, TOKEN_LIFETIME),
        };
        GameMessage {
            game_id: self.view.game.id(),
            place_id: self.view.place,
            message_id: message.get(),
            version: self.view.version,
            token: Some(self.token.expose().into()),
            posted_at: now,
            bot_may_edit,
            locale: self.locale,
            expires_at: now + lifetime,
        }
    }
}

impl MessageSync {
    pub fn new(engine: Arc<Engine>, rest: Arc<Rest>, transport: Transport) -> Self {
        Self {
            engine,
            rest,
            is_only_process: transport == Transport::Gateway,
            games: Mutex::default(),
            readers: Semaphore::new(READER_CONNECTIONS as usize - 1),
        }
    }

    fn with_game<T>(&self, game: GameRef, change: impl FnOnce(&mut GameMessages) -> T) -> T {
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        let state = games.entry(game).or_default();
        let result = change(state);
        if state.is_over && state.is_idle() {
            games.remove(&game);
        }
        result
    }

    /// Drops the state of games whose tokens have all expired.
    pub fn remove_expired(&self) {
        let now = self.engine.now();
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        games.retain(|_, state| {
            let mut messages = state.messages.values();
            !state.is_idle() || messages.any(|message| message.live_token(now).is_some())
        });
    }

    /// Runs `send`, which shows a game in the `pressed` message or in a new one, and returns that
    /// message's id if it was delivered. The game's messages are then brought up to date.
    pub(super) async fn track(
        &self,
        response: GameResponse<'_>,
        pressed: Option<Pressed>,
        send: impl Future<Output = Option<MessageId>>,
    ) {
        let view = response.view;
        self.with_game(view.game, |state| {
            // A game that began before a restart may have a newer message in the database.
            state.needs_check |= state.latest_version == 0 && !response.is_first();
            state.responses_in_flight += 1;
            state.latest_version = state.latest_version.max(view.version);
            state.is_over |= view.is_over;
            state.locale = response.locale;
            if let Some(pressed) = pressed {
                let message = state.message(pressed.message);
                message.begin_update(Content::Version(view.version), pressed.version);
            }
        });
        let delivered = send.await;
        let now = self.engine.now();
        if let (None, Some(id)) = (pressed, delivered) {
            let is_first = response.is_first() && self.is_only_process;
            Box::pin(self.save_message(view.game, response.to_row(id, now), is_first)).await;
        }
        self.with_game(view.game, |state| {
            if let Some(pressed) = pressed {
                let message = state.message(pressed.message);
                message.finish_update(delivered.is_some());
                if delivered.is_some() {
                    message.token = Some(response.token);
                    message.token_issued_at = now;
                }
            }
            state.responses_in_flight -= 1;
            state.needs_check |= !self.is_only_process || !state.is_known_to_be_in_sync(now);
        });
        self.check_if_last(view.game).await;
    }

    /// Notes that a game has changed although no reply shows it.
    pub(super) async fn game_changed(&self, game: GameRef) {
        self.with_game(game, |state| state.needs_check = true);
        self.check_if_last(game).await;
    }

    /// Whether the bot has any way to edit this message of a game.
    pub(super) async fn can_edit(&self, game: GameRef, id: MessageId) -> bool {
        let now = self.engine.now();
        let can_edit = || self.with_game(game, |state| state.message(id).can_edit(now));
        can_edit() || self.load_message(game).await.is_ok() && can_edit()
    }

    /// Gives a message of `game` that could no longer be edited the token of a press on it.
    /// `response` is that of the press, and shows another game.
    pub(super) async fn adopt_token(
        &self,
        game: GameRef,
        id: MessageId,
        response: GameResponse<'_>,
    ) {
        let row = GameMessage {
            game_id: game.id(),
            version: 0,
            bot_may_edit: false,
            locale: None,
            ..response.to_row(id, self.engine.now())
        };
        self.save_message(game, row, false).await;
        self.game_changed(game).await;
    }

    /// Stores a game's new message, and tracks both it and the one that was stored before.
    async fn save_message(&self, game: GameRef, row: GameMessage, is_first: bool) {
        let job = SaveMessage {
            row: row.clone(),
            is_first,
        };
        let previous = self.engine.run_job(row.place_id, job).await;
        let previous = previous.unwrap_or_else(|error| {
            tracing::warn!("a game's new message could not be stored: {error:#}");
            None
        });
        let rows = previous.into_iter().chain([row]);
        self.with_game(game, |state| rows.for_each(|row| state.add_stored(row)));
    }

    async fn load_message(&self, game: GameRef) -> anyhow::Result<()> {
        let mut tx = self.engine.store.read().await?;
        if let Some(row) = tx.game_message(game.id()).await? {
            self.with_game(game, |state| state.add_stored(row));
        }
        Ok(tx.commit().await?)
    }

    /// Checks the game's messages until they are right, unless a response in flight will do so.
    async fn check_if_last(&self, game: GameRef) {
        let mut failures = 0;
        while let Some(not_before) = self.with_game(game, GameMessages::begin_check) {
            sleep_until(not_before).await;
            let checked = catch_panic(Box::pin(self.check(game))).await.flatten();
            failures = if checked.is_ok() { 0 } else { failures + 1 };
            match checked {
                Err(error) if failures >= MAX_FAILURES => {
                    tracing::warn!("a game's messages may be out of date: {error:#}");
                }
                Err(_) => {
                    sleep(READ_RETRY_DELAY).await;
                    self.with_game(game, |state| state.needs_check = true);
                }
                Ok(()) => {}
            }
            self.with_game(game, |state| state.is_checking = false);
        }
    }

    async fn check(&self, game: GameRef) -> anyhow::Result<()> {
        let turn = self.readers.acquire().await?;
        let knows_stored_message = self.with_game(game, |state| {
            state.needs_check = false;
            state.knows_stored_message()
        });
        if !self.is_only_process || !knows_stored_message {
            self.load_message(game).await?;
        }
        let Some((view, place)) = self.engine.view(game).await? else {
            return Ok(());
        };
        drop(turn);
        let now = self.engine.now();
        let (edits, player) =
            self.with_game(game, |state| (state.begin_edits(&view, now), state.locale));
        let send = |(id, content)| self.edit(&view, Locales { place, player }, id, content);
        join_all(edits.into_iter().map(send)).await;
        Ok(())
    }

    /// Edits a message with its token, or else with the bot's own.
    async fn edit(&self, view: &GameView, locales: Locales, id: MessageId, content: Content) {
        let body = match content {
            Content::Pointer => MessageBody::edit(screens::pointer(locales.private()), None),
            _ => MessageBody::edit(screens::game(view, locales), Some(view.version)),
        };
        let now = self.engine.now();
        let token = self.with_game(view.game, |state| {
            state.message(id).live_token(now).cloned()
        });
        let result = match &token {
            Some(token) => self.rest.edit_original(token, body).await.map(drop),
            None => self.rest.edit_own_message(view.channel, id, body).await,
        };
        let error = result
            .inspect_err(|error| error.log("an edit failed"))
            .err();
        let retry_delay = error
            .as_ref()
            .and_then(|error| error.retry_delay(RETRY_DELAY));
        sleep(retry_delay.unwrap_or_default()).await;
        let interval = match view.game {
            GameRef::Race(_) => RACE_EDIT_INTERVAL,
            _ => EDIT_INTERVAL,
        };
        self.with_game(view.game, |state| {
            state.next_edit = Some(Instant::now() + interval);
            // Another process may have updated the game while this edit was on its way.
            state.needs_check |= error.is_some() || !self.is_only_process;
            let message = state.message(id);
            message.finish_update(error.is_none());
            message.failed_edits = error.as_ref().map_or(0, |_| message.failed_edits + 1);
            // A token that has failed for good leaves the bot's own, if the message allows that.
            if error.is_some() && retry_delay.is_none() || message.failed_edits >= MAX_FAILURES {
                message.token = None;
                message.bot_may_edit &= token.is_some();
            }
        });
    }
}

/// Stores `row` as its game's message unless a newer one is stored. Returns the one found there.
struct SaveMessage {
    row: GameMessage,
    /// Whether the game can have no other message, which saves looking for one.
    is_first: bool,
}

impl Job for SaveMessage {
    type Output = Option<GameMessage>;

    async fn run(&self, cx: &mut TxContext<'_>) -> engine::Result<Self::Output> {
        if self.is_first {
            cx.tx.save_game_message(&self.row);
            return Ok(None);
        }
        Ok(cx.tx.replace_game_message(&self.row).await?)
    }
}
