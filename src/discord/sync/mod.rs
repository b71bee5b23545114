//! Message sync: making a game's messages show the truth, however their updates cross.
//!
//! Discord can apply two responses in the wrong order, and `/guess` leaves an older board behind.
//! One rule repairs both. When the last response of a game that is in flight completes, read the
//! game, and edit each message that shows something else. Repeat until none does. Whoever finishes
//! last checks afterwards, so this holds across processes too.
//!
//! What each message shows is kept in memory (see `state`). A new message is also written to the
//! database, so that another process, or this one after a restart, can find it.

mod state;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use serenity::all::MessageId;
use tokio::sync::Semaphore;
use tokio::time::sleep;

use self::state::{Content, Edit, GameMessages};
use super::interaction::{Pressed, Token};
use super::json::MessageBody;
use super::{Rest, Transport};
use crate::engine::{self, Engine, GameRef, GameView, Job, TxContext, catch_panic};
use crate::rules::Language;
use crate::screens::{self, Locales};
use crate::store::{GameMessage, READER_CONNECTIONS};

/// Discord allows five edits of a message in five seconds, and a race's standings change all the time.
const RACE_EDIT_INTERVAL: Duration = Duration::from_millis(1100);
const RETRY_DELAY: Duration = Duration::from_secs(1);
/// After this many failed checks in a row, the messages are left as they are until the next move.
const MAX_FAILURES: u32 = 10;

pub struct MessageSync {
    engine: Arc<Engine>,
    rest: Arc<Rest>,
    /// On the gateway no other process updates this one's games, so memory can be trusted.
    is_only_process: bool,
    games: Mutex<HashMap<GameRef, GameMessages>>,
    /// Checks wait here for their turn to read, so that they don't fill the pool's queue.
    readers: Semaphore,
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

    /// Gives access to a game's state, which is dropped once the game is over and in sync.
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
        let has_token = |(row, _): &(GameMessage, _)| row.live_token(self.engine.now()).is_some();
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        games.retain(|_, state| !state.is_idle() || state.messages.values().any(has_token));
    }

    /// Runs `send`, and then brings the game's messages up to date. `send` shows `view` on the
    /// `pressed` message or on a new one, and yields that message's row if it was delivered.
    pub(super) async fn track(
        &self,
        view: &GameView,
        pressed: Option<Pressed>,
        send: impl Future<Output = Option<GameMessage>>,
    ) {
        self.with_game(view.game, |state| state.begin_response(view, pressed));
        let delivered = send.await;
        let now = self.engine.now();
        match (delivered, pressed) {
            (Some(row), Some(_)) => self.with_game(view.game, |state| state.add(row, now)),
            (Some(row), None) => Box::pin(self.save_message(view.game, row)).await,
            (None, _) => {}
        }
        self.with_game(view.game, |state| {
            state.responses_in_flight -= 1;
            let is_fine = self.is_only_process && state.is_known_to_be_in_sync(now);
            state.needs_check |= state.responses_in_flight == 0 && !is_fine;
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
        let can_edit = |state: &mut GameMessages| {
            let known = state.messages.get(&id.get());
            known.is_some_and(|(row, _)| row.can_edit(self.engine.now()))
        };
        self.with_game(game, can_edit)
            || self.load_message(game).await.is_ok() && self.with_game(game, can_edit)
    }

    /// Stores a game's message, and tracks both it and the one that was stored before.
    pub(super) async fn save_message(&self, game: GameRef, row: GameMessage) {
        let now = self.engine.now();
        self.with_game(game, |state| state.add_stored(row.clone(), now));
        let is_first = row.version == 1 && self.is_only_process;
        let saving = self.engine.run_job(row.place_id, Save { row, is_first });
        match saving.await {
            Ok(Some(previous)) => self.with_game(game, |state| state.add_stored(previous, now)),
            Ok(None) => {}
            Err(error) => tracing::warn!("a game's new message could not be stored: {error:#}"),
        }
    }

    /// Tracks the game's stored message, which another process or an earlier one may have posted.
    async fn load_message(&self, game: GameRef) -> anyhow::Result<()> {
        if self.is_only_process && self.with_game(game, |state| state.posted_version.is_some()) {
            return Ok(());
        }
        let mut tx = self.engine.store.read().await?;
        if let Some(row) = tx.game_message(game.id()).await? {
            self.with_game(game, |state| state.add_stored(row, self.engine.now()));
        }
        Ok(tx.commit().await?)
    }

    /// Checks the game's messages until they are right, unless a response in flight will do so.
    async fn check_if_last(&self, game: GameRef) {
        let mut failures = 0;
        while self.with_game(game, GameMessages::begin_check) {
            let checked = catch_panic(Box::pin(self.check(game))).await.flatten();
            failures = if checked.is_ok() { 0 } else { failures + 1 };
            if let Err(error) = checked {
                tracing::warn!("a game's messages may be out of date: {error:#}");
                sleep(RETRY_DELAY).await;
            }
            self.with_game(game, |state| {
                state.needs_check |= (1..MAX_FAILURES).contains(&failures);
                state.is_checking = false;
            });
        }
    }

    /// Reads the game, and edits each message that shows something else.
    async fn check(&self, game: GameRef) -> anyhow::Result<()> {
        let turn = self.readers.acquire().await?;
        self.load_message(game).await?;
        let Some((view, place)) = self.engine.view(game).await? else {
            return Ok(());
        };
        drop(turn);
        let edits = self.with_game(game, |state| state.begin_edits(&view, self.engine.now()));
        let edits = edits.into_iter().map(|edit| self.edit(&view, place, edit));
        join_all(edits).await.into_iter().collect()
    }

    /// Edits a message with its token, or else with the bot's own. An error means that a retry may help.
    async fn edit(&self, view: &GameView, place: Language, edit: Edit) -> anyhow::Result<()> {
        let (row, content) = edit;
        let player = row.locale;
        let locales = Locales { place, player };
        let body = match content {
            Content::Pointer => MessageBody::edit(screens::pointer(locales.private()), None),
            _ => MessageBody::edit(screens::game(view, locales), Some(view.version)),
        };
        let id = MessageId::new(row.message_id.max(1));
        let token = row.live_token(self.engine.now()).map(Token::from);
        let result = match &token {
            Some(token) => self.rest.edit_original(token, body).await.map(drop),
            None => self.rest.edit_own_message(view.channel, id, body).await,
        };
        if let Err(error) = &result {
            if let Some(delay) = error.retry_delay(RETRY_DELAY) {
                sleep(delay).await;
                anyhow::bail!("an edit failed: {error}");
            }
            error.log("an edit failed");
        }
        self.with_game(view.game, |state| {
            // Another process may have updated the game while this edit was on its way.
            state.needs_check |= result.is_err() || !self.is_only_process;
            // If a press has changed the content in the meantime, another check is due anyway.
            match state.messages.get_mut(&row.message_id) {
                Some((_, shown @ Content::Unknown)) if result.is_ok() => *shown = content,
                // A token that has failed for good leaves the bot's own, if the message allows that.
                Some((known, Content::Unknown)) => {
                    known.token = None;
                    known.bot_may_edit &= token.is_some();
                }
                _ => {}
            }
        });
        if matches!(view.game, GameRef::Race(_)) && !view.is_over {
            sleep(RACE_EDIT_INTERVAL).await;
        }
        Ok(())
    }
}

/// Stores `row` as its game's message unless a newer one is stored. Returns the one found there.
struct Save {
    row: GameMessage,
    /// Whether to skip looking for an earlier message, because the game has had no move yet.
    is_first: bool,
}

impl Job for Save {
    type Output = Option<GameMessage>;

    async fn run(&self, cx: &mut TxContext<'_>) -> engine::Result<Self::Output> {
        if self.is_first {
            cx.tx.save_game_message(&self.row);
            return Ok(None);
        }
        Ok(cx.tx.replace_game_message(&self.row).await?)
    }
}
