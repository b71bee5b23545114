//! One gateway session: serenity's shard runner, from an identify until it would need another.
//!
//! serenity's own restarts have no back-off, take no notice of three fatal close codes, and can spin without yielding
//! on a closed socket. So each session gets a thread and a runtime that end with it, and restarts are the caller's.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Context, Event, GatewayIntents, Http, OnlineStatus, RawEventHandler, Shard, ShardId, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use tracing::Level;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{self, Layer, SubscriberExt};

const CHECK_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Signal {
    Connected,
    Resuming,
    Ended(&'static str),
    /// Closed with a code that will come again on every try.
    Barred(u16),
}

/// serenity tells of these only in its log. Each has a test, which fails if an upgrade rewords it.
const LOG_SIGNALS: [(&str, Signal); 7] = [
    ("Attempting to resume", Signal::Resuming),
    ("Sent invalid authentication", Signal::Barred(4004)),
    ("Sent invalid shard data", Signal::Barred(4010)),
    ("Shard has too many guilds", Signal::Barred(4011)),
    ("Unknown unclean close 4012", Signal::Barred(4012)),
    ("Invalid gateway intents", Signal::Barred(4013)),
    ("Disallowed gateway intents", Signal::Barred(4014)),
];

pub struct Session {
    signals: UnboundedReceiver<Signal>,
    runtime: tokio::runtime::Handle,
    messenger: Arc<OnceLock<ShardMessenger>>,
    _stop: DropGuard,
}

impl Session {
    pub fn open(
        http: Arc<Http>,
        url: String,
        shard: u32,
        total: u32,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (sender, signals) = unbounded_channel();
        let (stop, messenger) = (CancellationToken::new(), Arc::new(OnceLock::new()));
        let session = Self {
            signals,
            runtime: runtime.handle().clone(),
            messenger: Arc::clone(&messenger),
            _stop: stop.clone().drop_guard(),
        };
        std::thread::Builder::new().name(format!("shard-{shard}")).spawn(move || {
            // This also keeps serenity's log, which holds tokens, out of the host's.
            let _listening = tracing::subscriber::set_default(log_listener(sender.clone()));
            let handler = Arc::new(Handler { on_event, signals: sender.clone() });
            let why = runtime.block_on(stop.run_until_cancelled(run(http, url, (shard, total), handler, &messenger)));
            let _ = sender.send(Signal::Ended(why.unwrap_or("stopped")));
            runtime.shutdown_background();
        })?;
        Ok(session)
    }

    pub async fn next(&mut self) -> Signal {
        loop {
            let echo = self.runtime.spawn(async {});
            match timeout(CHECK_EVERY, self.signals.recv()).await {
                Ok(signal) => return signal.unwrap_or(Signal::Ended("the shard's thread ended")),
                Err(_) if echo.is_finished() => {}
                Err(_) => self.end_spin(),
            }
        }
    }

    /// Gives the runner something to send. On a closed socket that fails and ends it; on a live one it is harmless.
    fn end_spin(&self) {
        if let Some(messenger) = self.messenger.get() {
            messenger.set_status(OnlineStatus::Online);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.end_spin();
    }
}

async fn run(
    http: Arc<Http>,
    url: String,
    (id, total): (u32, u32),
    handler: Arc<dyn RawEventHandler>,
    messenger: &OnceLock<ShardMessenger>,
) -> &'static str {
    let intents = GatewayIntents::empty();
    // `ShardInfo` has no public constructor.
    let Ok(info) = serde_json::from_value(serde_json::json!([id, total])) else { return "an invalid shard" };
    let Ok(shard) = Shard::new(Arc::new(url.into()), http.token(), info, intents, None).await else {
        return "the gateway can't be reached";
    };
    // A runner needs a manager. With no URL this one can start nothing, and it won't wait for the shard to stop.
    let (manager, _results) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: id,
        shard_init: 0,
        shard_total: total,
        ws_url: Arc::default(),
        http: Arc::clone(&http),
        intents,
        presence: None,
    });
    manager.shutdown_finished(ShardId(id));
    let (data, event_handlers, raw_event_handlers) = (Arc::default(), Vec::new(), vec![handler]);
    let mut runner =
        ShardRunner::new(ShardRunnerOptions { data, event_handlers, raw_event_handlers, manager, shard, http });
    messenger.get_or_init(|| ShardMessenger::new(&runner));
    // Its errors are close codes, which the log listener has already reported.
    let _ = runner.run().await;
    // Events that it dispatched last are still waiting for their turn.
    tokio::task::yield_now().await;
    "the session ended"
}

struct Handler<F> {
    on_event: F,
    signals: UnboundedSender<Signal>,
}

#[serenity::async_trait]
impl<F: Fn(Event) + Send + Sync> RawEventHandler for Handler<F> {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::Ready(_) | Event::Resumed(_) => drop(self.signals.send(Signal::Connected)),
            event => (self.on_event)(event),
        }
    }
}

struct LogListener(UnboundedSender<Signal>);

fn log_listener(signals: UnboundedSender<Signal>) -> impl tracing::Subscriber + Send + Sync {
    let from_the_shard = filter_fn(|about| {
        about.is_event() && *about.level() <= Level::DEBUG && about.target() == "serenity::gateway::shard"
    });
    tracing_subscriber::registry().with(LogListener(signals)).with(from_the_shard)
}

impl<S: tracing::Subscriber> Layer<S> for LogListener {
    fn on_event(&self, event: &tracing::Event<'_>, _: layer::Context<'_, S>) {
        event.record(&mut |_: &tracing::field::Field, value: &dyn std::fmt::Debug| {
            let line = format!("{value:?}");
            if let Some(&(_, signal)) = LOG_SIGNALS.iter().find(|(text, _)| line.contains(text)) {
                let _ = self.0.send(signal);
            }
        });
    }
}
