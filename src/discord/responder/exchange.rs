//! Sending Discord the answer to one interaction.
//!
//! An interaction takes one initial response. If that only defers, the reply follows as an edit or
//! as a follow-up message.

use std::time::Duration;

use serenity::all::{InteractionId, MessageId};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use crate::discord::interaction::{InteractionKind, Token};
use crate::discord::json::{InteractionResponse, MessageBody};
use crate::discord::{CallError, Rest};
use crate::rules::Language;
use crate::screens::{self, Choice, Message, Modal, Visibility};

/// Discord drops an interaction that has had no response for this long.
pub const RESPONSE_TIME: Duration = Duration::from_secs(3);
/// Nothing tells the bot when Discord has applied a response that went in an HTTP body. It is taken
/// to have done so after this long.
const HTTP_BODY_DELAY: Duration = Duration::from_millis(400);

/// How the initial response goes back to Discord.
pub enum ResponseChannel {
    /// As a call to the API, for an interaction that came over the gateway.
    Callback,
    /// As the body of the response to Discord's request.
    HttpBody(oneshot::Sender<InteractionResponse>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    NewMessage,
    PressedMessage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// It has the id of the message, if that was asked for and could be found out.
    Delivered(Option<MessageId>),
    /// The call failed in a way that leaves it open whether Discord carried it out.
    Unconfirmed,
    Failed,
}

enum ResponseState {
    Waiting(ResponseChannel),
    Deferred(Target),
    Answered,
}

pub struct Exchange<'a> {
    rest: &'a Rest,
    id: InteractionId,
    pub token: Token,
    kind: InteractionKind,
    state: ResponseState,
    arrived: Instant,
    /// When a response that went in an HTTP body has been applied.
    applied_at: Option<Instant>,
    /// The language of the note that stands in for a reply which Discord refuses.
    pub language: Language,
}

impl<'a> Exchange<'a> {
    pub fn new(
        rest: &'a Rest,
        id: InteractionId,
        token: Token,
        kind: InteractionKind,
        channel: ResponseChannel,
        arrived: Instant,
    ) -> Self {
        Self {
            rest,
            id,
            token,
            kind,
            state: ResponseState::Waiting(channel),
            arrived,
            applied_at: None,
            language: Language::ENGLISH,
        }
    }

    /// Responds that a reply will follow. Returns false if Discord has certainly not taken that.
    pub async fn defer(&mut self, target: Target, visibility: Visibility) -> bool {
        if let ResponseState::Deferred(_) = self.state {
            return true;
        }
        let response = match target {
            Target::NewMessage => InteractionResponse::defer_message(visibility),
            Target::PressedMessage => InteractionResponse::DEFER_UPDATE,
        };
        let is_deferred = delivery(self.respond(response, false).await) != Delivery::Failed;
        if is_deferred {
            self.state = ResponseState::Deferred(target);
        }
        is_deferred
    }

    /// Sends a message. `version` is that of the game which it shows. If Discord refuses the
    /// message, the player gets a plain note instead.
    pub async fn send_message(
        &mut self,
        message: Message,
        target: Target,
        version: Option<u32>,
        wants_id: bool,
    ) -> Delivery {
        let result = self.try_message(message, target, version, wants_id).await;
        let is_refused = result.as_ref().is_err_and(CallError::is_content_refused);
        let delivery = delivery(result);
        if is_refused {
            Box::pin(self.send_note(screens::reply_not_shown(self.language))).await;
        }
        delivery
    }

    /// Sends a private note, with no further fallback.
    pub async fn send_note(&mut self, note: Message) {
        delivery(
            self.try_message(note, Target::NewMessage, None, false)
                .await,
        );
    }

    pub async fn send_modal(&mut self, modal: Modal, custom_id: String) -> Delivery {
        delivery(
            self.respond(InteractionResponse::modal(modal, custom_id), false)
                .await,
        )
    }

    pub async fn send_choices(&mut self, choices: Vec<Choice>) -> Delivery {
        delivery(
            self.respond(InteractionResponse::autocomplete(choices), false)
                .await,
        )
    }

    /// Waits until Discord has applied the initial response.
    pub async fn wait_until_applied(&self) {
        if let Some(time) = self.applied_at {
            sleep_until(time).await;
        }
    }

    async fn try_message(
        &mut self,
        message: Message,
        target: Target,
        version: Option<u32>,
        wants_id: bool,
    ) -> Result<Option<MessageId>, CallError> {
        match self.state {
            // An autocomplete can't be answered with a message.
            _ if self.kind == InteractionKind::Autocomplete => {
                self.respond(InteractionResponse::autocomplete(Vec::new()), false)
                    .await
            }
            ResponseState::Deferred(deferred) => {
                self.wait_until_applied().await;
                if deferred == target {
                    Box::pin(
                        self.rest
                            .edit_original(&self.token, MessageBody::edit(message, version)),
                    )
                    .await
                    .map(Some)
                } else {
                    Box::pin(
                        self.rest
                            .create_followup(&self.token, MessageBody::create(message, version)),
                    )
                    .await
                    .map(|()| None)
                }
            }
            ResponseState::Waiting(_) | ResponseState::Answered => {
                let response = match target {
                    Target::NewMessage => {
                        InteractionResponse::new_message(MessageBody::create(message, version))
                    }
                    Target::PressedMessage => {
                        InteractionResponse::update_message(MessageBody::edit(message, version))
                    }
                };
                match self.respond(response, wants_id).await? {
                    None if wants_id => Box::pin(self.find_message()).await,
                    id => Ok(id),
                }
            }
        }
    }

    /// Sends the initial response. If a callback is refused, another may be tried.
    async fn respond(
        &mut self,
        response: InteractionResponse,
        wants_id: bool,
    ) -> Result<Option<MessageId>, CallError> {
        let ResponseState::Waiting(channel) =
            std::mem::replace(&mut self.state, ResponseState::Answered)
        else {
            return Err(CallError::NotSent(
                "the interaction has had its response".into(),
            ));
        };
        metrics::histogram!("hangman_response_seconds").record(self.arrived.elapsed());
        match channel {
            ResponseChannel::Callback => {
                let result = self
                    .rest
                    .create_response(
                        self.id,
                        &self.token,
                        &response,
                        wants_id,
                        self.arrived + RESPONSE_TIME,
                    )
                    .await;
                if result.as_ref().is_err_and(CallError::is_content_refused) {
                    self.state = ResponseState::Waiting(ResponseChannel::Callback);
                }
                result
            }
            ResponseChannel::HttpBody(body) => {
                body.send(response)
                    .map_err(|_| CallError::NotSent("Discord has closed its request".into()))?;
                self.applied_at = Some(Instant::now() + HTTP_BODY_DELAY);
                Ok(None)
            }
        }
    }

    /// Asks Discord for the message that the response made. It fails only if there is none.
    async fn find_message(&self) -> Result<Option<MessageId>, CallError> {
        self.wait_until_applied().await;
        match self.rest.original_message_id(&self.token).await {
            Ok(id) => Ok(Some(id)),
            Err(error @ CallError::Refused { status: 404, .. }) => Err(error),
            Err(_) => Ok(None),
        }
    }
}

/// Sums up the result of a call, and logs it if it is an error.
fn delivery(result: Result<Option<MessageId>, CallError>) -> Delivery {
    let error = match result {
        Ok(id) => return Delivery::Delivered(id),
        Err(error) => error,
    };
    error.log("a reply was not delivered");
    if error.may_have_arrived() {
        Delivery::Unconfirmed
    } else {
        Delivery::Failed
    }
}
