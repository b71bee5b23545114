//! Calls to Discord's API, each with a timeout and a bounded number of tries.

use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{BotGateway, Http, HttpBuilder, HttpError};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout_at};
use url::Url;

use super::commands;
use super::encode::{Body, Callback};
use crate::store::Posted;

/// Each call holds a connection, and many systems allow a process only 1,024 open files.
const MAX_CALLS: usize = 256;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// With its rate limiter off, serenity drops `Retry-After`.
const PAUSE_AFTER_429: Duration = Duration::from_secs(1);
/// Short enough that an answer which hangs can be sent once more.
const ANSWER_TRY: Duration = Duration::from_millis(1500);
const OTHER_TRY: Duration = Duration::from_secs(5);
const OTHER_CALL: Duration = Duration::from_secs(6);

const UNKNOWN_MESSAGE: isize = 10008;
const UNKNOWN_WEBHOOK: isize = 10015;
const ALREADY_ACKNOWLEDGED: isize = 40060;
const EXPIRED_TOKEN: isize = 50027;

/// Why a call failed. Unlike serenity's errors, it holds no URL, and so no token.
#[derive(Debug, thiserror::Error)]
pub enum CallError {
    #[error("Discord answered {status} with code {code}")]
    Refused { status: u16, code: isize },
    #[error("{0}")]
    Network(String),
    #[error("no answer in time")]
    TimedOut,
    #[error("the answer could not be read")]
    Unreadable,
}

impl CallError {
    /// Whether the message to edit was deleted, never arrived, or is out of reach by now. None is a fault.
    pub fn is_message_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE | UNKNOWN_WEBHOOK | EXPIRED_TOKEN, .. })
    }

    pub fn is_token_rejected(&self) -> bool {
        matches!(self, Self::Refused { status: 401, .. })
    }
}

impl From<serenity::Error> for CallError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::Refused { status: response.status_code.as_u16(), code: response.error.code }
            }
            serenity::Error::Http(HttpError::Request(error)) if !error.is_decode() => {
                Self::Network(anyhow::Error::new(error.without_url()).root_cause().to_string())
            }
            _ => Self::Unreadable,
        }
    }
}

pub const TOKEN_REJECTED: &str = "Discord rejected DISCORD_TOKEN. In the Developer Portal, open your application's Bot \
    page, press Reset Token, and use the new one (not the client secret or the public key)";

pub struct Application {
    pub id: u64,
    pub name: String,
    pub public_key: String,
    pub has_endpoint_url: bool,
}

pub struct Rest {
    pub(super) http: Arc<Http>,
    pub(super) client: reqwest::Client,
    /// Set when it is not Discord's own.
    pub(super) api: Option<Url>,
    calls: Semaphore,
}

impl Rest {
    pub fn new(token: &SecretString, api: Option<Url>) -> anyhow::Result<Self> {
        let client = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        let client = if api.is_some() { client.no_proxy() } else { client }.build()?;
        // The limiter ignores `proxy`, leaks a bucket for each interaction, and waits past any deadline.
        let mut http = HttpBuilder::new(token.expose_secret()).client(client.clone()).ratelimiter_disabled(true);
        if let Some(api) = &api {
            http = http.proxy(api.origin().ascii_serialization());
        }
        Ok(Self { http: Arc::new(http.build()), client, api, calls: Semaphore::new(MAX_CALLS) })
    }

    /// Checks the token.
    pub async fn sign_in(&self) -> anyhow::Result<Application> {
        let place = self.api.as_ref().map_or("discord.com".into(), |api| api.origin().ascii_serialization());
        let info = match self.call(|| self.http.get_current_application_info()).await {
            Ok(info) => info,
            Err(error) if error.is_token_rejected() => bail!(TOKEN_REJECTED),
            Err(error) => bail!("can't reach Discord at {place}: {error}"),
        };
        self.http.set_application_id(info.id);
        Ok(Application {
            id: info.id.get(),
            name: info.name,
            public_key: info.verify_key,
            has_endpoint_url: info.interactions_endpoint_url.is_some_and(|url| !url.is_empty()),
        })
    }

    /// False if Discord says "not now", as it may when several processes start together.
    pub async fn register_commands(&self) -> Result<bool, CallError> {
        let commands = commands::all();
        match self.call(|| self.http.create_global_commands(&commands)).await {
            Err(CallError::Refused { status: 429, .. }) => Ok(false),
            result => result.map(|_| true),
        }
    }

    pub(super) async fn gateway(&self) -> Result<BotGateway, CallError> {
        self.call(|| self.http.get_bot_gateway()).await
    }

    pub(super) async fn answer(&self, to: &Posted, callback: &Callback, deadline: Instant) -> Result<(), CallError> {
        let (id, token) = (to.id.get().into(), to.token.expose_secret());
        let send = || self.http.create_interaction_response(id, token, callback, Vec::new());
        match self.retry(deadline, ANSWER_TRY, send).await {
            // An earlier try arrived after all.
            Err(CallError::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => Ok(()),
            result => result,
        }
    }

    pub(super) async fn edit(&self, answer: &Posted, body: &Body) -> Result<(), CallError> {
        let token = answer.token.expose_secret();
        self.call(|| self.http.edit_original_interaction_response(token, body, body.attachments.clone()))
            .await
            .map(drop)
    }

    async fn call<T, F: Future<Output = serenity::Result<T>>>(&self, send: impl Fn() -> F) -> Result<T, CallError> {
        self.retry(Instant::now() + OTHER_CALL, OTHER_TRY, send).await
    }

    async fn retry<T, F>(&self, deadline: Instant, each_try: Duration, send: impl Fn() -> F) -> Result<T, CallError>
    where
        F: Future<Output = serenity::Result<T>>,
    {
        let _turn = timeout_at(deadline, self.calls.acquire()).await.map_err(|_| CallError::TimedOut)?;
        let (mut next_pause, mut was_limited) = (FIRST_PAUSE, false);
        loop {
            let error = match timeout_at(deadline.min(Instant::now() + each_try), send()).await {
                Ok(Ok(value)) => return Ok(value),
                Ok(Err(error)) => error.into(),
                Err(_) => CallError::TimedOut,
            };
            metrics::counter!("hangman_discord_failures_total").increment(1);
            let pause = match error {
                // Once only: too many 429s get the host's address banned.
                CallError::Refused { status: 429, .. } if !std::mem::replace(&mut was_limited, true) => PAUSE_AFTER_429,
                CallError::Refused { status: 500.., .. } | CallError::Network(_) | CallError::TimedOut => next_pause,
                _ => return Err(error),
            };
            if Instant::now() + pause >= deadline {
                return Err(error);
            }
            sleep(pause).await;
            next_pause *= 2;
        }
    }
}
