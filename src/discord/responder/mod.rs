//! Handling one interaction, from its arrival to its reply. Both transports share this.
//!
//! This file runs the interaction's command. `deliver` turns the outcome into a message, and
//! `exchange` sends that to Discord.

mod deliver;
mod exchange;

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::runtime::Handle;
use tokio::time::{Instant, timeout_at};
use tokio_util::task::TaskTracker;
use tracing::Instrument;

pub use self::exchange::ResponseChannel;
use self::exchange::{Exchange, RESPONSE_TIME, Target};
use super::clock::created_at;
use super::commands::{Intent, Placement};
use super::daily_posts::DailyPostScheduler;
use super::interaction::{Incoming, Request};
use super::sync::MessageSync;
use super::uploads::Upload;
use super::{Rest, Transport};
use crate::engine::{
    Actor, Command, Engine, Outcome, Refusal, Reply, catch_panic, challenge, packs, schedule,
};
use crate::rules::{Language, Timestamp};
use crate::screens::{self, Links, Visibility};

/// The engine gets this much of Discord's 3 seconds. The rest is for sending the response.
const COMMAND_TIME: Duration = Duration::from_millis(2500);
/// An interaction that is not known to be too old always gets this much time.
const MIN_COMMAND_TIME: Duration = Duration::from_millis(300);
/// A deferred response can be edited for 15 minutes.
const DEFERRED_COMMAND_TIME: Duration = Duration::from_secs(14 * 60);

pub struct Responder {
    pub rest: Arc<Rest>,
    pub engine: Arc<Engine>,
    pub daily_posts: Arc<DailyPostScheduler>,
    pub sync: MessageSync,
    /// Every interaction that is under way, so that a shutdown can wait for them.
    pub tasks: TaskTracker,
    links: Links,
    /// The runtime that interactions are handled on. A shard's own may be dropped at any time.
    runtime: Handle,
}

impl Responder {
    pub fn new(rest: Rest, engine: Arc<Engine>, links: Links, transport: Transport) -> Arc<Self> {
        let rest = Arc::new(rest);
        Arc::new(Self {
            daily_posts: DailyPostScheduler::new(Arc::clone(&engine), Arc::clone(&rest)),
            sync: MessageSync::new(Arc::clone(&engine), Arc::clone(&rest), transport),
            rest,
            engine,
            tasks: TaskTracker::new(),
            links,
            runtime: Handle::current(),
        })
    }

    /// Handles an interaction in a task of its own, so that a dropped connection can't cut it short.
    pub(super) fn receive(self: &Arc<Self>, incoming: Incoming, channel: ResponseChannel) {
        self.rest.clock.observe(created_at(incoming.id));
        let name = incoming
            .request
            .as_ref()
            .map_or("unparsed", |request| request.name);
        // The span has this level so that it shows beside whatever is logged.
        let span = tracing::error_span!("interaction", id = %incoming.id, command = name);
        let responder = Arc::clone(self);
        let arrived = Instant::now();
        let work = async move { responder.handle(incoming, channel, arrived).await };
        // The future is large, and tokio would copy it several times if it were not boxed.
        self.tasks
            .spawn_on(Box::pin(work).instrument(span), &self.runtime);
    }

    async fn handle(&self, incoming: Incoming, channel: ResponseChannel, arrived: Instant) {
        let Incoming {
            id,
            token,
            kind,
            request,
        } = incoming;
        let age = self.proven_age(created_at(id)).await;
        let deadline =
            (arrived + COMMAND_TIME.saturating_sub(age)).max(Instant::now() + MIN_COMMAND_TIME);
        let is_banned =
            matches!(channel, ResponseChannel::Callback) && deadline <= self.rest.banned_until();
        // A move that can't be answered must not be made.
        let outcome = if age >= RESPONSE_TIME || is_banned {
            "unanswerable"
        } else {
            let mut exchange = Exchange::new(&self.rest, id, token, kind, channel, arrived);
            let locale = request.as_ref().and_then(|request| request.actor.locale);
            match catch_panic(self.respond(&mut exchange, request, deadline))
                .await
                .flatten()
            {
                Ok(outcome) => outcome,
                Err(error) => {
                    tracing::error!("a player was asked to try again: {error:#}");
                    exchange
                        .send_note(screens::apology(locale.unwrap_or_default()))
                        .await;
                    "fault"
                }
            }
        };
        let kind = <&str>::from(kind);
        tracing::debug!(kind, outcome, "handled");
        metrics::counter!("hangman_interactions_total", "kind" => kind, "outcome" => outcome)
            .increment(1);
    }

    /// How old an interaction certainly is. If it seems too old, Discord is asked for the time.
    async fn proven_age(&self, created_at: Timestamp) -> Duration {
        let clock = &self.rest.clock;
        if clock.proven_age(created_at) < RESPONSE_TIME
            && clock.estimate().since(created_at) >= RESPONSE_TIME
        {
            Box::pin(self.rest.refresh_clock()).await;
        }
        clock.proven_age(created_at)
    }

    /// Carries out a request and replies. Returns the `outcome` label of the metric.
    ///
    /// An error means that nothing was changed, and that the player has not been told so yet.
    async fn respond(
        &self,
        exchange: &mut Exchange<'_>,
        request: Option<Request>,
        deadline: Instant,
    ) -> anyhow::Result<&'static str> {
        let Request {
            actor,
            intent,
            pressed,
            ..
        } = request.ok_or_else(|| anyhow!("an interaction could not be parsed"))?;
        let (outcome, placement) = match intent {
            Intent::Execute { command, placement } => {
                (self.execute(&actor, command, deadline).await?, placement)
            }
            Intent::Defer { command, placement } => {
                let target = if placement == Placement::NewMessage {
                    Target::NewMessage
                } else {
                    Target::PressedMessage
                };
                if !exchange.defer(target, Visibility::Private).await {
                    return Ok("unanswerable");
                }
                (
                    Box::pin(self.execute_deferred(&actor, command)).await?,
                    placement,
                )
            }
            Intent::Upload(upload) => (
                Box::pin(self.add_upload(exchange, &actor, upload, deadline)).await?,
                Placement::NewMessage,
            ),
            Intent::Refuse(refusal) => (refusal.into(), Placement::NewMessage),
            Intent::Show { screen, placement } => {
                let screen = screen(self.private_language(&actor, deadline).await, &self.links);
                Box::pin(self.show(exchange, &actor, screen, placement, pressed)).await;
                return Ok("ok");
            }
        };
        let label = match outcome.reply {
            Reply::Refused(Refusal::Busy) => "busy",
            Reply::Refused(_) => "refused",
            Reply::Duplicate => "duplicate",
            _ => "ok",
        };
        let place_language = match outcome.language {
            Some(language) => language,
            None if label == "busy" => Language::ENGLISH,
            None => self.private_language(&actor, deadline).await,
        };
        Box::pin(self.deliver(
            exchange,
            &actor,
            outcome,
            place_language,
            placement,
            pressed,
        ))
        .await?;
        Ok(label)
    }

    async fn execute(
        &self,
        actor: &Actor,
        command: Command,
        deadline: Instant,
    ) -> anyhow::Result<Outcome> {
        let command = Arc::new(command);
        let outcome = self
            .engine
            .execute(actor, Arc::clone(&command), deadline)
            .await?;
        // Whether a channel is age-restricted costs a call, so it is only asked when it matters.
        let lookup_deadline = deadline - MIN_COMMAND_TIME;
        if challenge::is_refused_as_obscene(&outcome.reply)
            && actor.place.is_guild()
            && Box::pin(self.rest.is_age_restricted(actor.channel, lookup_deadline)).await
        {
            let mut actor = actor.clone();
            actor.permissions.post_obscenities = true;
            return Box::pin(self.engine.execute(&actor, command, deadline)).await;
        }
        Ok(outcome)
    }

    async fn execute_deferred(&self, actor: &Actor, command: Command) -> anyhow::Result<Outcome> {
        let mut outcome = self
            .engine
            .execute(actor, command, Instant::now() + DEFERRED_COMMAND_TIME)
            .await?;
        if let Reply::Schedule(schedule::Reply::SendFirstPost(post)) = &outcome.reply
            && let Some(reply) = self.daily_posts.send(post).await?
        {
            outcome.reply = reply;
        }
        Ok(outcome)
    }

    /// Checks the pack's name and the file's size first, so that a refusal waits for no download.
    async fn add_upload(
        &self,
        exchange: &mut Exchange<'_>,
        actor: &Actor,
        upload: Upload,
        deadline: Instant,
    ) -> anyhow::Result<Outcome> {
        let check = Command::from(packs::Command::CheckName(upload.pack.clone()));
        let checked = self.engine.execute(actor, check, deadline).await?;
        if matches!(checked.reply, Reply::Refused(_)) {
            return Ok(checked);
        }
        let refused = |refusal: packs::Refusal| Outcome {
            reply: Reply::Refused(refusal.into()),
            ..checked
        };
        if let Err(refusal) = upload.check_size(upload.declared_size) {
            return Ok(refused(refusal));
        }
        if !exchange
            .defer(Target::NewMessage, Visibility::Private)
            .await
        {
            return Ok(refused(packs::Refusal::DownloadFailed));
        }
        match upload.read(&self.rest).await? {
            Ok(parsed) => {
                self.execute_deferred(
                    actor,
                    packs::Command::Add {
                        name: upload.pack,
                        parsed: parsed.into(),
                    }
                    .into(),
                )
                .await
            }
            Err(refusal) => Ok(refused(refusal)),
        }
    }

    /// The actor's own language, else their place's. It is English if the database is too slow.
    async fn private_language(&self, actor: &Actor, deadline: Instant) -> Language {
        if let Some(language) = actor.locale {
            return language;
        }
        let language = timeout_at(deadline, Box::pin(self.engine.place_language(actor))).await;
        language.ok().and_then(Result::ok).unwrap_or_default()
    }
}
