//! The command line: parses the arguments and runs the chosen command.

mod choices;
mod data;
mod doctor;
mod first_start;
mod forget;
mod healthcheck;
mod logging;
mod play;
mod progress;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::bot::{Bot, BotConfig};
use crate::discord::Transport;
use crate::settings::Settings;

/// Hangman and number duels for Discord. With no command, it runs the bot on Discord's gateway.
#[derive(Parser)]
#[command(version, after_help = SETTINGS_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

const SETTINGS_HELP: &str = "\
Settings, from the environment or .env:
  DISCORD_TOKEN    The bot's token; the only one required
  DATABASE_URL     sqlite://hangman.db (the default) or postgres://…
  BACKUPS          How many daily copies of a SQLite database to keep; 7 by default
  WORDS_FILE       Your own word list
  WORDS_LANGUAGE   Its language, if that is not to be detected
  HTTP_LISTEN      Address for /healthz and /metrics, and for `serve`
  SHARDS           This process's share, such as 0-3/16
  DISCORD_API_URL  Another address for Discord's API
  RUST_LOG         Log level";

#[derive(Subcommand)]
enum CliCommand {
    /// Play in the terminal, with no token and no database
    Play(play::Play),
    /// Print or check word lists
    #[command(subcommand)]
    Words(words::Words),
    /// Run the bot as Discord's HTTP interactions endpoint
    Serve,
    /// Check the settings, the token, the application and the database
    Doctor(doctor::Doctor),
    /// Ask the running bot whether it is healthy, and exit with 0 or 1
    Healthcheck,
    /// Write a consistent copy of a live SQLite database
    Backup { file: PathBuf },
    /// Put a backup in place of the SQLite database, while the bot is stopped
    Restore { file: PathBuf },
    /// Print each place's id, kind, players, rounds and last day played, the longest idle first
    Places,
    /// Delete what is stored about one user, one server, or all idle places
    Forget(forget::Forget),
    /// Copy the SQLite database into an empty Postgres one
    CopyTo { url: String },
}

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        None => block_on(run_bot(Transport::Gateway)),
        Some(CliCommand::Serve) => block_on(run_bot(Transport::Endpoint)),
        Some(CliCommand::Play(play)) => block_on(play.run()),
        Some(CliCommand::Words(words)) => words.run(),
        Some(CliCommand::Backup { file }) => block_on(data::backup(&file)),
        Some(CliCommand::Doctor(doctor)) => block_on(doctor.run()),
        Some(CliCommand::Healthcheck) => block_on(healthcheck::run()),
        Some(CliCommand::Restore { file }) => block_on(data::restore(&file)),
        Some(CliCommand::Places) => block_on(forget::list_places()),
        Some(CliCommand::Forget(forget)) => block_on(forget.run()),
        Some(CliCommand::CopyTo { url }) => block_on(data::copy_to(&url)),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader closed the pipe early, as in `words list | head`, which is not a failure.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "hangman-bot: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Runs `work` on one thread. An interaction needs so little work that passing it between threads
/// would cost more than doing it. Each shard and each SQLite connection has a thread of its own.
fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        // SQLite's answers come through the global queue. Taking them early keeps the database at
        // work while this thread draws and sends boards.
        .global_queue_interval(2)
        .enable_all()
        .build()?;
    let result = runtime.block_on(async {
        // By default, exceeding a file size limit kills the process. With SIGXFSZ handled, the
        // write fails instead, as it does on a full disk.
        #[cfg(unix)]
        let _ = tokio::signal::unix::signal(libc::SIGXFSZ.into())?;
        work.await
    });
    runtime.shutdown_background();
    result
}

async fn run_bot(transport: Transport) -> Result<()> {
    let mut settings = Settings::load()?;
    logging::init(settings.log_filter()?);
    if !settings.has_token() && first_start::can_ask() {
        first_start::ask_for_token(&mut settings).await?;
    }
    // An upgrade of the database can take minutes.
    let bot = progress::show(
        "Starting",
        Bot::start(&settings, transport, BotConfig::default()),
    )
    .await?;
    let stop = stop_signal()?;
    // The bot keeps running even if standard output is closed.
    let _ = writeln!(io::stdout(), "{}", bot.introduction());
    bot.run(async {
        stop.await;
        tracing::info!("finishing the moves under way, then stopping");
    })
    .await
}

/// Returns a future that completes on SIGINT or SIGTERM.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
