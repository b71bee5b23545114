//! The bot as a whole: starting it, running it and shutting it down.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result};
use secrecy::ExposeSecret;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::backups::Backups;
use crate::discord::gateway::Gateway;
use crate::discord::{Application, CallError, Responder, Rest, Transport, endpoint};
use crate::engine::{Engine, EngineConfig};
use crate::health::Health;
use crate::list_file;
use crate::settings::Settings;
use crate::store::files::UseLock;
use crate::store::{AttemptKey, Location, OpenMode, Store};
use crate::web::{self, Server};

pub const DEFAULT_ENDPOINT_ADDRESS: &str = "127.0.0.1:8080";
/// The application is checked, and old rows are pruned, once in this many poll intervals.
const POLLS_PER_UPKEEP: u32 = 10;
/// Start-up waits this long for the slash commands to be registered, and then goes on without.
const FIRST_REGISTRATION_TIME: Duration = Duration::from_secs(3);
const FIRST_RETRY_DELAY: Duration = Duration::from_secs(1);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(5 * 60);
/// How long a shutdown waits for the moves under way. Docker kills after 10 seconds.
const SHUTDOWN_TIME: Duration = Duration::from_secs(8);

pub const ENDPOINT_URL_IS_SET: &str = "this application has an Interactions Endpoint URL, so \
    Discord sends this bot nothing. Clear that field in the Developer Portal, under General \
    Information, or run `hangman-bot serve`";

/// The bot's clock and timings. Tests pass their own.
pub struct BotConfig {
    pub engine: EngineConfig,
    /// How often to look for daily posts that another process has scheduled.
    pub poll_interval: Duration,
    /// How long a shard may stay disconnected before its client is replaced.
    pub connect_timeout: Duration,
}

impl Default for BotConfig {
    fn default() -> Self {
        Self {
            engine: EngineConfig::default(),
            poll_interval: Duration::from_secs(30),
            connect_timeout: Duration::from_secs(20),
        }
    }
}

pub struct Bot {
    responder: Arc<Responder>,
    health: Arc<Health>,
    application: Application,
    /// If the slash commands are not registered yet, this is when to try again.
    register_after: Option<Duration>,
    database: Location,
    /// It keeps `restore` away from a SQLite database while the bot runs.
    _use_lock: Option<UseLock>,
    backups: Option<Backups>,
    gateway: Option<Gateway>,
    server: Option<Server>,
    poll_interval: Duration,
}

impl Bot {
    /// Does all that can fail because of the host's set-up. Each error names what to fix.
    pub async fn start(
        settings: &Settings,
        transport: Transport,
        config: BotConfig,
    ) -> Result<Self> {
        let token = settings.token()?;
        let mut rest = Rest::new(&token, settings.api_url()?)?;
        let database = settings.database()?;
        let shards = settings.shards()?;
        let listen_address = settings
            .http_listen()?
            .or((transport == Transport::Endpoint).then_some(DEFAULT_ENDPOINT_ADDRESS));
        let host_words = list_file::read_host_words(settings)?;
        for option in database.unknown_options() {
            tracing::warn!("DATABASE_URL has the unknown option {option:?}, which is ignored");
        }

        let backups = Backups::new(&database, settings.backups()?);
        let use_lock = match &database {
            Location::Sqlite(path) => {
                Some(UseLock::for_bot(path).with_context(|| cannot_use(&database))?)
            }
            Location::Postgres(_) => None,
        };
        let upgrade_lock = match &backups {
            Some(backups) => backups.copy_before_upgrade((config.engine.clock)()).await?,
            None => None,
        };
        let store = open_store(&database, OpenMode::CreateOrUpgrade).await?;
        drop(upgrade_lock);
        let application = rest.sign_in().await?;
        let register_after = timeout(
            FIRST_REGISTRATION_TIME,
            register_commands(&rest, FIRST_RETRY_DELAY),
        )
        .await
        .unwrap_or(Some(FIRST_RETRY_DELAY));
        rest.share_rate_limit(store.clone());
        let engine = Engine::new(
            store,
            host_words,
            AttemptKey::new(token.expose_secret()),
            config.engine,
        );
        let responder = Responder::new(rest, engine, application.links(), transport);
        let health = Arc::new(Health::new(Arc::clone(&responder)));

        let mut server = None;
        if let Some(address) = listen_address {
            let mut routes = web::monitoring_routes(Arc::clone(&health), responder.tasks.clone());
            if transport == Transport::Endpoint {
                routes = routes.merge(endpoint::routes(
                    Arc::clone(&responder),
                    &application.verify_key,
                )?);
            }
            server = Some(
                Server::bind(address, routes)
                    .await
                    .with_context(|| format!("can't listen on {address} (HTTP_LISTEN)"))?,
            );
        }
        let mut gateway = None;
        if transport == Transport::Gateway {
            gateway = Some(
                Gateway::new(
                    Arc::clone(&responder),
                    shards,
                    Arc::clone(&health.down_shards),
                    config.connect_timeout,
                )
                .await?,
            );
        }
        let bot = Self {
            responder,
            health,
            application,
            register_after,
            database,
            _use_lock: use_lock,
            backups,
            gateway,
            server,
            poll_interval: config.poll_interval,
        };
        bot.check_endpoint_url(&bot.application);
        Ok(bot)
    }

    /// The address of the HTTP server, if there is one.
    pub fn address(&self) -> Option<SocketAddr> {
        self.server.as_ref().map(|server| server.address)
    }

    /// The work that is under way. A running HTTP server counts as one task.
    #[cfg(feature = "internals")]
    pub fn tasks(&self) -> tokio_util::task::TaskTracker {
        self.responder.tasks.clone()
    }

    /// What a host needs to know once the bot has started.
    pub fn introduction(&self) -> String {
        let application = &self.application;
        let mut lines = vec![format!(
            "Signed in as {}. Install it, then type /hangman start.",
            application.name
        )];
        if application.installs().guild {
            lines.push("To add it to a server:".into());
            lines.push(format!("  {}", application.links().invite));
        }
        if application.installs().user {
            lines.push("To add it to your account, and play in group chats and any server:".into());
            lines.push(format!("  {}", application.user_install_link()));
        } else {
            lines.push(
                "To play in group chats too, tick User Install in the Developer Portal, under \
                 Installation, and restart."
                    .into(),
            );
        }
        lines.push(format!("Database: {}", self.database));
        lines.extend(
            self.backups
                .as_ref()
                .map(|backups| format!("Backups: {}", backups.folder().display())),
        );
        lines.extend(
            self.address()
                .map(|address| format!("Listening on http://{address}")),
        );
        if self.gateway.is_none() && !application.has_endpoint_url() {
            lines.push(
                "Next, in the Developer Portal under General Information, set the Interactions \
                 Endpoint URL to the public https address of /interactions."
                    .into(),
            );
        }
        lines.join("\n")
    }

    /// Plays until `stop` completes or the gateway fails for good. Then it finishes the moves that
    /// are under way.
    pub async fn run(mut self, stop: impl Future<Output = ()>) -> Result<()> {
        let closing = CancellationToken::new();
        if let Some(server) = self.server.take() {
            self.responder.tasks.spawn(server.run(closing.clone()));
        }
        let responder = &self.responder;
        let connection = async {
            match &self.gateway {
                Some(gateway) => gateway.run().await,
                None => std::future::pending().await,
            }
        };
        let background = async {
            tokio::join!(
                self.retry_registration(),
                self.upkeep(),
                self.back_up(),
                responder
                    .daily_posts
                    .run(&responder.tasks, self.poll_interval)
            )
        };
        let result = tokio::select! {
            result = connection => result,
            _ = background => Ok(()),
            () = stop => Ok(()),
        };

        closing.cancel();
        responder.tasks.close();
        let finished = async {
            responder.tasks.wait().await;
            responder.engine.store.close().await;
        };
        if timeout(SHUTDOWN_TIME, finished).await.is_err() {
            tracing::warn!("stopping with {} tasks unfinished", responder.tasks.len());
        }
        result
    }

    async fn retry_registration(&self) {
        let mut next_try = self.register_after;
        while let Some(delay) = next_try {
            sleep(delay).await;
            next_try =
                register_commands(&self.responder.rest, MAX_RETRY_DELAY.min(delay * 2)).await;
        }
    }

    async fn back_up(&self) {
        if let Some(backups) = &self.backups {
            backups
                .run(
                    &self.responder.engine,
                    self.poll_interval * POLLS_PER_UPKEEP,
                )
                .await;
        }
    }

    /// Prunes old rows, and looks for changes to the application that stop the bot from working.
    async fn upkeep(&self) {
        let Responder {
            engine, rest, sync, ..
        } = &*self.responder;
        let mut has_reported_token = false;
        loop {
            if let Err(error) = engine.store.prune(engine.now()).await {
                tracing::warn!("old rows could not be pruned this time: {error}");
            }
            sync.remove_expired();
            sleep(self.poll_interval * POLLS_PER_UPKEEP).await;
            match rest.application().await {
                Ok(application) => self.check_endpoint_url(&application),
                Err(CallError::TokenRejected)
                    if !std::mem::replace(&mut has_reported_token, true) =>
                {
                    tracing::error!(
                        "Discord has rejected DISCORD_TOKEN. Restart the bot with a new one"
                    );
                }
                Err(error) => tracing::debug!("the application could not be checked: {error}"),
            }
        }
    }

    fn check_endpoint_url(&self, application: &Application) {
        let is_bypassed = self.gateway.is_some() && application.has_endpoint_url();
        let was_bypassed = self.health.is_gateway_bypassed.swap(is_bypassed, Relaxed);
        if is_bypassed && !was_bypassed {
            tracing::warn!("{ENDPOINT_URL_IS_SET}");
        }
    }
}

/// Registers the slash commands. If it may help to try again, this returns after how long.
async fn register_commands(rest: &Rest, retry_delay: Duration) -> Option<Duration> {
    let error = rest.register_commands().await.err()?;
    let Some(delay) = error.retry_delay(retry_delay) else {
        tracing::error!("can't register the slash commands, so they stay as they were: {error}");
        return None;
    };
    let delay = delay.max(retry_delay);
    tracing::warn!(
        "can't register the slash commands yet ({error}); trying again in {} s",
        delay.as_secs()
    );
    Some(delay)
}

pub(crate) async fn open_store(location: &Location, mode: OpenMode) -> Result<Store> {
    Store::open(location, mode)
        .await
        .with_context(|| cannot_use(location))
}

fn cannot_use(location: &Location) -> String {
    format!("can't use the database {location} (DATABASE_URL)")
}
