//! The one function from an interaction to its response and whatever is to follow. Both transports call it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::Interaction;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::Rest;
use super::decode::{self, Intent, Origin};
use super::encode::{Body, Callback};
use super::uploads::Upload;
use crate::engine::{Action, Change, Context, Engine, Query, Refusal, Reply, Request, catch_panic};
use crate::screens::{self, Screen};
use crate::store::{InteractionId, Posted};

/// Of Discord's 3 seconds. The rest is for the answer's way back.
const TIME_TO_THINK: Duration = Duration::from_millis(2500);
const TIME_WHEN_DEFERRED: Duration = Duration::from_secs(120);

pub struct Responder {
    pub rest: Rest,
    pub engine: Arc<Engine>,
    /// Every interaction under way, so that a shutdown can wait for them.
    pub tasks: TaskTracker,
    /// Interactions whose response has not reached Discord, each with a signal for when it has.
    unanswered: Mutex<HashMap<InteractionId, CancellationToken>>,
}

pub(super) struct Response<'a> {
    pub to: Posted,
    pub callback: Callback,
    pub sequel: Sequel<'a>,
}

/// What is to follow once the response has arrived. Dropping it says that the response never will.
pub(super) struct Sequel<'a> {
    pending: Pending<'a>,
    step: Option<Step>,
}

enum Step {
    Shrink(Posted),
    Finish(Context, Action),
    Import(Context, Upload),
}

struct Pending<'a>(&'a Responder, InteractionId);

impl Drop for Pending<'_> {
    fn drop(&mut self) {
        if let Some(answered) = self.0.unanswered().remove(&self.1) {
            answered.cancel();
        }
    }
}

impl Responder {
    pub fn new(rest: Rest, engine: Arc<Engine>) -> Arc<Self> {
        Arc::new(Self { rest, engine, tasks: TaskTracker::new(), unanswered: Mutex::default() })
    }

    fn unanswered(&self) -> MutexGuard<'_, HashMap<InteractionId, CancellationToken>> {
        self.unanswered.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` for an interaction that has been delivered before, since Discord takes only one response.
    pub(super) async fn respond(&self, interaction: &Interaction, arrived: Instant) -> Option<Response<'_>> {
        let (origin, context) = decode::context(interaction)?;
        let to = context.posted.clone();
        match self.unanswered().entry(to.id) {
            Entry::Occupied(_) => return None,
            Entry::Vacant(entry) => entry.insert(CancellationToken::new()),
        };
        let pending = Pending(self, to.id);
        let (mut step, deadline) = (None, arrived + TIME_TO_THINK);
        let work = async {
            match decode::intent(interaction) {
                Intent::Quick(action) => self.engine.handle(Request { context, action }, deadline).await,
                Intent::Refused(refusal) => Ok(Reply::Refused(refusal)),
                Intent::Slow(action) => {
                    step = Some(Step::Finish(context, action));
                    Ok(Reply::Proceed)
                }
                Intent::Upload(upload) => {
                    let reply = self.check_upload(&context, &upload, deadline).await?;
                    step = matches!(reply, Reply::Proceed).then_some(Step::Import(context, upload));
                    Ok(reply)
                }
            }
        };
        let callback = match (screen_for(to.id, origin.into(), work).await, origin) {
            (Screen::Nothing, _) if step.is_none() => return None,
            (Screen::Nothing, Origin::Button) => Callback::DEFER_UPDATE,
            (Screen::Nothing, _) => Callback::DEFER_PRIVATELY,
            (Screen::Choices(names), _) => Callback::choices(names),
            (_, Origin::Autocomplete) => Callback::choices(Vec::new()),
            (Screen::Form(form), _) => Callback::form(form),
            (Screen::Message(mut message), _) => {
                step = message.supersedes.take().map(Step::Shrink);
                Callback::message(message)
            }
        };
        metrics::histogram!("hangman_response_seconds").record(arrived.elapsed());
        Some(Response { to, callback, sequel: Sequel { pending, step } })
    }

    async fn check_upload(&self, context: &Context, upload: &Upload, deadline: Instant) -> anyhow::Result<Reply> {
        let action = Action::Read(Query::RoomForPack(upload.pack.clone()));
        let reply = self.engine.handle(Request { context: context.clone(), action }, deadline).await?;
        Ok(match (reply, upload.check_size(upload.size)) {
            (Reply::Proceed, Err(refusal)) => Reply::Refused(refusal),
            (reply, _) => reply,
        })
    }

    async fn shrink(&self, old: &Posted) {
        // Two guesses can cross, and a message can't be edited before it is there.
        let on_its_way = self.unanswered().get(&old.id).cloned();
        if let Some(answered) = on_its_way {
            answered.cancelled().await;
        }
        self.edit(old, screens::superseded()).await;
    }

    /// Does the work of a deferred interaction, and edits the outcome in.
    async fn finish(&self, context: Context, action: impl Future<Output = Result<Action, Reply>>) {
        let posted = context.posted.clone();
        let work = async {
            match action.await {
                Ok(action) => {
                    self.engine.handle(Request { context, action }, Instant::now() + TIME_WHEN_DEFERRED).await
                }
                Err(reply) => Ok(reply),
            }
        };
        if let Screen::Message(message) = screen_for(posted.id, "deferred", work).await {
            self.edit(&posted, message).await;
        }
    }

    async fn edit(&self, posted: &Posted, message: screens::Message) {
        match self.rest.edit(posted, &Body::of(message)).await {
            Ok(()) => {}
            Err(error) if error.is_message_gone() => {
                tracing::debug!(interaction = %posted.id, "nothing to edit: {error}")
            }
            Err(error) => tracing::warn!(interaction = %posted.id, "an edit failed: {error}"),
        }
    }
}

impl Sequel<'_> {
    pub async fn follow(self) {
        let Self { pending, step } = self;
        let responder = pending.0;
        drop(pending);
        // Boxed, so that the task of a plain key press stays small.
        match step {
            None => {}
            Some(Step::Shrink(old)) => responder.shrink(&old).boxed().await,
            Some(Step::Finish(context, action)) => responder.finish(context, async { Ok(action) }).boxed().await,
            Some(Step::Import(context, upload)) => {
                let action = async {
                    let reading = upload.read(&responder.rest).await.map_err(Reply::Refused)?;
                    Ok(Action::Write(Change::AddPack(upload.pack.clone(), reading)))
                };
                responder.finish(context, action).boxed().await;
            }
        }
    }
}

/// The edge at which a fault, or a panic, is logged once and becomes an apology.
async fn screen_for(
    id: InteractionId,
    kind: &'static str,
    work: impl Future<Output = anyhow::Result<Reply>>,
) -> Screen {
    let shown = catch_panic(async {
        let reply = work.await?;
        let outcome = match reply {
            Reply::Refused(Refusal::Busy) => "busy",
            Reply::Refused(_) => "refused",
            Reply::AlreadyAnswered => "duplicate",
            _ => "ok",
        };
        Ok((outcome, screens::screen(reply)))
    });
    let (outcome, screen) = shown.await.flatten().unwrap_or_else(|error| {
        tracing::error!(interaction = %id, kind, "a player was asked to try again: {error}");
        ("fault", Screen::Message(screens::apology()))
    });
    tracing::debug!(interaction = %id, kind, outcome, "handled");
    metrics::counter!("hangman_interactions_total", "kind" => kind, "outcome" => outcome).increment(1);
    screen
}

/// Logs an interaction that serenity could not parse and, if it has an id and a token, gives it a response.
pub(super) fn unparsed(interaction: &serde_json::Value) -> Option<(Posted, Callback)> {
    let id = interaction["id"].as_str().and_then(|id| id.parse::<InteractionId>().ok());
    let kind = interaction["type"].as_u64();
    // Nothing else of it: the rest may hold a token or a secret word.
    tracing::warn!(interaction = id.map(InteractionId::get), kind, "an interaction could not be parsed");
    metrics::counter!("hangman_interactions_total", "kind" => "unparsed", "outcome" => "fault").increment(1);
    let callback = match kind? {
        2 | 3 | 5 => Callback::message(screens::apology()),
        4 => Callback::choices(Vec::new()),
        _ => return None,
    };
    Some((Posted { id: id?, token: interaction["token"].as_str()?.into() }, callback))
}
