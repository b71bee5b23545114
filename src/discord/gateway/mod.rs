//! Interactions over Discord's gateway: keeping each shard connected, and answering by REST.

mod session;
mod shards;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use serenity::all::{BotGateway, Event};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use self::session::{Session, Signal};
pub use self::shards::{Outages, Shards};
use super::Responder;
use super::encode::Callback;
use super::responder::unparsed;
use super::rest::TOKEN_REJECTED;
use crate::store::Posted;

const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
const TIME_TO_CONNECT: Duration = Duration::from_secs(20);
/// Discord allows one identify in 5 seconds.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
/// The 1,000th identify in a day resets the token, so the last few are left unused.
const IDENTIFIES_IN_RESERVE: u64 = 10;
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(120);
/// A session that lasts this long has shown that the trouble is over.
const STEADY_AFTER: Duration = Duration::from_secs(15 * 60);
/// serenity resumes at once and without limit, so a session that keeps dropping is given up.
const MAX_RESUMES_A_MINUTE: usize = 5;

pub struct Gateway {
    responder: Arc<Responder>,
    shards: Shards,
    outages: Arc<Outages>,
    next_identify: Mutex<Instant>,
}

impl Gateway {
    /// With no `shards`, it runs all of them, as many as Discord advises.
    pub async fn new(responder: Arc<Responder>, shards: Option<Shards>, outages: Arc<Outages>) -> anyhow::Result<Self> {
        let shards = match shards {
            Some(share) => share,
            None => {
                let total = responder.rest.gateway().await.context("can't find Discord's gateway")?.shards.max(1);
                Shards { ids: 0..=total - 1, total }
            }
        };
        shards.ids.clone().for_each(|shard| outages.set(shard, true));
        Ok(Self { responder, shards, outages, next_identify: Mutex::new(Instant::now()) })
    }

    /// Returns only with an error that no reconnect can mend. Dropping the future disconnects.
    pub async fn run(&self) -> anyhow::Result<()> {
        futures_util::future::try_join_all(self.shards.ids.clone().map(|shard| self.keep_connected(shard))).await?;
        Ok(())
    }

    async fn keep_connected(&self, shard: u32) -> anyhow::Result<()> {
        let mut backoff = FIRST_BACKOFF;
        loop {
            let began = Instant::now();
            let why = match self.turn_to_identify().await {
                Ok(gateway) => self.watch(shard, gateway.url).await?,
                Err(error) if error.is_token_rejected() => bail!(TOKEN_REJECTED),
                Err(error) => error.to_string(),
            };
            self.outages.set(shard, true);
            backoff = if began.elapsed() > STEADY_AFTER { FIRST_BACKOFF } else { backoff };
            tracing::warn!(shard, "disconnected ({why}); connecting again in {} s", backoff.as_secs());
            // The jitter parts processes that were cut off together.
            sleep(backoff.mul_f64(rand::random_range(1.0..1.25))).await;
            backoff = MAX_BACKOFF.min(backoff * 2);
        }
    }

    /// Waits for both of Discord's limits. It keeps the daily count, so this holds through a crash loop too.
    async fn turn_to_identify(&self) -> Result<BotGateway, super::rest::CallError> {
        let mut next_identify = self.next_identify.lock().await;
        sleep_until(*next_identify).await;
        let gateway = self.responder.rest.gateway().await?;
        let limit = &gateway.session_start_limit;
        if limit.remaining <= IDENTIFIES_IN_RESERVE {
            let wait = Duration::from_millis(limit.reset_after);
            tracing::warn!("today's connections to Discord are nearly used up; waiting {} s for more", wait.as_secs());
            sleep(wait).await;
        }
        *next_identify = Instant::now() + BETWEEN_IDENTIFIES;
        Ok(gateway)
    }

    /// Follows one session to its end, and says why it ended.
    async fn watch(&self, shard: u32, url: String) -> anyhow::Result<String> {
        let (responder, runtime) = (Arc::clone(&self.responder), tokio::runtime::Handle::current());
        let on_event = move |event| {
            responder.tasks.spawn_on(receive(Arc::clone(&responder), event, Instant::now()), &runtime);
        };
        let mut session =
            Session::open(Arc::clone(&self.responder.rest.http), url, shard, self.shards.total, on_event)?;
        let mut connect_by = Some(Instant::now() + TIME_TO_CONNECT);
        let mut resumes: Vec<Instant> = Vec::new();
        loop {
            let signal = match connect_by {
                Some(deadline) => timeout_at(deadline, session.next()).await,
                None => Ok(session.next().await),
            };
            match signal.unwrap_or(Signal::Ended("no answer in time")) {
                Signal::Connected => {
                    tracing::info!(shard, "connected to Discord");
                    self.outages.set(shard, false);
                    connect_by = None;
                }
                Signal::Resuming => {
                    self.outages.set(shard, true);
                    connect_by.get_or_insert(Instant::now() + TIME_TO_CONNECT);
                    resumes.retain(|earlier| earlier.elapsed().as_secs() < 60);
                    resumes.push(Instant::now());
                    if resumes.len() > MAX_RESUMES_A_MINUTE {
                        return Ok("the connection keeps dropping".into());
                    }
                }
                Signal::Ended(why) => return Ok(why.into()),
                Signal::Barred(code) => bail!("{} (gateway close code {code})", explain(code)),
            }
        }
    }
}

fn explain(close_code: u16) -> &'static str {
    match close_code {
        4004 => TOKEN_REJECTED,
        4010 => "Discord refused this shard. Check SHARDS",
        4011 => "Discord requires more shards. Raise the total in SHARDS, or leave it unset",
        4012 => "Discord no longer speaks this version of its API. Upgrade hangman-bot",
        _ => "Discord refused the bot's intents, though it asks for none. Upgrade hangman-bot",
    }
}

async fn receive(responder: Arc<Responder>, event: Event, arrived: Instant) {
    let send = async |to: &Posted, callback: &Callback| {
        let sent = responder.rest.answer(to, callback, arrived + TIME_TO_ANSWER).await;
        sent.inspect_err(|error| tracing::warn!(interaction = %to.id, "an answer was not delivered: {error}")).is_ok()
    };
    match event {
        Event::InteractionCreate(event) => {
            if let Some(response) = responder.respond(&event.interaction, arrived).await
                && send(&response.to, &response.callback).await
            {
                response.sequel.follow().await;
            }
        }
        // serenity reports a known event that it can't parse as an unknown one, and says nothing.
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            if let Some((to, callback)) = unparsed(&event.value) {
                send(&to, &callback).await;
            }
        }
        Event::Unknown(event) if event.kind == "READY" => tracing::error!("Discord's READY could not be parsed"),
        _ => {}
    }
}
