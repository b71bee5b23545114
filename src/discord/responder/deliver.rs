//! Showing a command's outcome: the reply first, then every other message that it has outdated.

use std::time::Duration;

use futures_util::future::join_all;
use serenity::all::MessageId;

use super::Responder;
use super::exchange::{Delivery, Exchange, Target};
use crate::discord::commands::Placement;
use crate::discord::custom_id;
use crate::discord::interaction::{Pressed, Token};
use crate::engine::{Actor, GameRef, GameView, Outcome, Reply, catch_panic, daily};
use crate::rules::{Language, Place, Timestamp};
use crate::screens::{self, Locales, Message, Screen, Visibility};
use crate::store::GameMessage;

/// How long a race's message is remembered.
const RACE_MESSAGE_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// An interaction's response that shows a game.
struct GameResponse<'a> {
    view: &'a GameView,
    place: Place,
    token: Token,
    sent_at: Timestamp,
    /// The player's language, if the message is private.
    locale: Option<Language>,
}

impl GameResponse<'_> {
    /// The row by which `message` can be edited with this response's token.
    fn to_row(&self, message: MessageId) -> GameMessage {
        // A race outlasts its token, so in a server its message is edited with the bot's own.
        let (bot_may_edit, lifetime) = match self.view.game {
            GameRef::Race(_) if self.place.is_guild() => (true, RACE_MESSAGE_LIFETIME),
            _ => (false, GameMessage::TOKEN_LIFETIME),
        };
        GameMessage {
            game_id: self.view.game.id(),
            place_id: self.view.place,
            message_id: message.get(),
            version: self.view.version,
            token: Some(self.token.expose().into()),
            posted_at: self.sent_at,
            bot_may_edit,
            locale: self.locale,
            expires_at: self.sent_at + lifetime,
        }
    }
}

impl Responder {
    /// Sends the reply to a command. An error means that the command's commit has failed.
    pub(super) async fn deliver(
        &self,
        exchange: &mut Exchange<'_>,
        actor: &Actor,
        outcome: Outcome,
        place_language: Language,
        placement: Placement,
        pressed: Option<Pressed>,
    ) -> anyhow::Result<()> {
        let Outcome {
            reply,
            mut changed,
            pending_commit,
            ..
        } = outcome;
        let locales = Locales {
            place: place_language,
            player: actor.locale,
        };
        exchange.language = locales.private();
        let placement = if matches!(reply, Reply::Refused(_)) || pressed.is_none() {
            Placement::NewMessage
        } else {
            placement
        };
        let undo_if_lost = match &reply {
            Reply::Daily(daily::Reply::Shared { board, .. }) => Some(daily::UndoShare(board.game)),
            _ => None,
        };

        // From here on the command has been carried out, so no fault may ask for it again.
        let mut view = None;
        let screen = catch_panic(async {
            match reply {
                Reply::Game(game) => screens::game(view.insert(game), locales).into(),
                reply => screens::render(reply, locales, &self.links),
            }
        })
        .await;
        let target = target(placement, view.as_ref().map(|view| view.game));
        if let Some(commit) = pending_commit {
            let visibility = match &screen {
                Ok(Screen::Message(message)) => message.visibility,
                _ => Visibility::Private,
            };
            exchange.defer(target, visibility).await;
            commit.wait().await?;
        }
        let sending = async {
            let delivery = match (screen?, view) {
                (Screen::Message(message), Some(view)) => {
                    let has_changed = changed.contains(&view.game);
                    changed.retain(|&game| game != view.game);
                    let is_private = message.visibility != Visibility::Public;
                    let response = GameResponse {
                        view: &view,
                        place: actor.place,
                        token: exchange.token.clone(),
                        sent_at: self.engine.now(),
                        locale: actor.locale.filter(|_| is_private),
                    };
                    self.show_game(exchange, message, response, has_changed, placement, pressed)
                        .await
                }
                (Screen::Message(message), None) => {
                    exchange
                        .send_message(message, target, None, undo_if_lost.is_some())
                        .await
                }
                (screen, _) => self.show(exchange, actor, screen, placement, pressed).await,
            };
            anyhow::Ok(delivery)
        };
        let delivery = match catch_panic(sending).await.flatten() {
            Ok(delivery) => delivery,
            Err(error) => {
                tracing::error!("a reply could not be shown: {error:#}");
                exchange
                    .send_note(screens::reply_not_shown(locales.private()))
                    .await;
                Delivery::Failed
            }
        };

        if let Some(undo) = undo_if_lost.filter(|_| delivery == Delivery::Failed)
            && let Err(error) = self.engine.run_job(actor.place.id(), undo).await
        {
            tracing::warn!("a share that was lost can't be tried again: {error:#}");
        }
        join_all(changed.into_iter().map(|game| self.sync.game_changed(game))).await;
        Ok(())
    }

    /// Sends a screen that shows no game.
    pub(super) async fn show(
        &self,
        exchange: &mut Exchange<'_>,
        actor: &Actor,
        screen: Screen,
        placement: Placement,
        pressed: Option<Pressed>,
    ) -> Delivery {
        match screen {
            Screen::Message(message) => {
                exchange
                    .send_message(message, target(placement, None), None, false)
                    .await
            }
            Screen::Modal(modal) => {
                let id = custom_id::for_modal(
                    &modal.action,
                    pressed.and_then(|pressed| pressed.version),
                    actor.place,
                );
                exchange.send_modal(modal, id).await
            }
            Screen::Autocomplete(choices) => exchange.send_choices(choices).await,
            Screen::Nothing => Delivery::Failed,
        }
    }

    /// Sends a message that shows a game, and has the game's other messages brought up to date.
    /// `has_changed` says whether the command has begun or changed the game.
    async fn show_game(
        &self,
        exchange: &mut Exchange<'_>,
        message: Message,
        response: GameResponse<'_>,
        has_changed: bool,
        placement: Placement,
        pressed: Option<Pressed>,
    ) -> Delivery {
        let view = response.view;
        let target = target(placement, Some(view.game));
        let version = Some(view.version);

        // The press was on another game's message, as on a race's standings. If nothing else can
        // edit that message any more, this interaction's token is used for it.
        if let (Placement::OnGame(pressed_game), Some(pressed), Target::NewMessage) =
            (placement, pressed, target)
            && !self.sync.can_edit(pressed_game, pressed.message).await
            && exchange
                .defer(Target::PressedMessage, message.visibility)
                .await
        {
            let delivery = exchange.send_message(message, target, version, false).await;
            let row = GameMessage {
                game_id: pressed_game.id(),
                version: pressed.version.unwrap_or_default(),
                bot_may_edit: false,
                locale: None,
                ..response.to_row(pressed.message)
            };
            self.sync.save_message(pressed_game, row).await;
            self.sync.game_changed(pressed_game).await;
            return delivery;
        }
        // Showing a finished game once more must leave its result, further up, as it is.
        if target == Target::NewMessage && view.is_over && !has_changed {
            return exchange.send_message(message, target, version, false).await;
        }

        let pressed = pressed.filter(|_| target == Target::PressedMessage);
        let mut delivery = Delivery::Failed;
        let send = async {
            delivery = exchange
                .send_message(message, target, version, target == Target::NewMessage)
                .await;
            if delivery != Delivery::Failed {
                exchange.wait_until_applied().await;
            }
            let Delivery::Delivered(id) = delivery else {
                return None;
            };
            let id = id.or(pressed.map(|pressed| pressed.message))?;
            Some(response.to_row(id))
        };
        self.sync.track(view, pressed, send).await;
        delivery
    }
}

/// Which message a reply goes to. `shown` is the game that the reply shows.
fn target(placement: Placement, shown: Option<GameRef>) -> Target {
    match placement {
        Placement::ReplaceMessage => Target::PressedMessage,
        Placement::OnGame(game) if shown == Some(game) => Target::PressedMessage,
        Placement::OnGame(_) | Placement::NewMessage => Target::NewMessage,
    }
}
