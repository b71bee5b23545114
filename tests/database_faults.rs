//! When the database is locked, full, read-only or away: a private "try again", and nothing half done.

use futures_util::future::join_all;

use crate::support::*;

/// The winning guess fails while `fault` holds and counts once it has cleared.
async fn ride_out(discord: &Discord, fault: impl AsyncFn(bool)) {
    let board = discord.start_round(ANN).await;
    fault(true).await;
    discord
        .guess(BOB, "elephant")
        .await
        .assert_note("try again");
    discord
        .press(BOB, &board, "Z")
        .await
        .assert_note("try again");
    fault(false).await;
    discord
        .slash(ANN, "leaderboard")
        .await
        .assert_says("Nobody is here yet");
    discord
        .guess(ANN, "elephant")
        .await
        .assert_board("ELEPHANT", 0);
    discord
        .slash(ANN, "leaderboard")
        .await
        .assert_says("**annika** · 11 points")
        .assert_lacks("boris");
}

async fn real_bot() -> (Discord, Database, Process) {
    let (discord, database) = (Discord::start().await, Database::new(Backend::Sqlite).await);
    std::fs::write(database.path("words.txt"), ELEPHANT).unwrap();
    let process = Process::on_gateway(&discord, &mut Process::command(&discord, &database)).await;
    (discord, database, process)
}

#[tokio::test]
async fn locked() {
    let bot = SQLITE_GATEWAY.with_words(ELEPHANT).await;
    let lock = tokio::sync::Mutex::new(None);
    ride_out(&bot, async |on| {
        *lock.lock().await = if on {
            Some(bot.database.hold("BEGIN IMMEDIATE").await)
        } else {
            None
        };
        eventually("/healthz to agree", async || {
            bot.get("/healthz").await.0 == if on { 503 } else { 200 }
        })
        .await;
    })
    .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn full() {
    let (discord, _database, process) = real_bot().await;
    ride_out(&discord, async |on| {
        let limit = if on {
            "--fsize=0:"
        } else {
            "--fsize=unlimited:"
        };
        assert!(
            std::process::Command::new("prlimit")
                .args(["--pid", &process.id(), limit])
                .status()
                .unwrap()
                .success()
        );
    })
    .await;
}

#[tokio::test]
async fn read_only() {
    use std::os::unix::fs::FileExt;
    let (discord, database, _bot) = real_bot().await;
    ride_out(&discord, async |on| {
        if on {
            // A write by the bot between the checkpoint and the mark would cache the unmarked page.
            eventually("the board's message to be stored", async || {
                database.value("SELECT COUNT(*) FROM game_messages").await == "1"
            })
            .await;
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
        }
        // Permissions don't reach a file that is already open, but SQLite's own read-only mark does.
        let file = std::fs::File::options()
            .write(true)
            .open(database.path("hangman.db"))
            .unwrap();
        file.write_all_at(&[if on { 3 } else { 2 }], 18).unwrap();
    })
    .await;
}

#[tokio::test]
async fn a_move_that_fails_halfway_takes_no_other_with_it() {
    let bot = SQLITE_GATEWAY.with_words(ELEPHANT).await;
    let elsewhere = ANN.in_channel(101);
    join_all([bot.start_round(ANN), bot.start_round(elsewhere)]).await;
    bot.database
        .execute(
            "CREATE TRIGGER fail BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'no'); END",
        )
        .await;
    let answers = join_all([
        bot.guess(elsewhere, "z"),
        bot.guess(ANN, "elephant"),
        bot.guess(elsewhere, "q"),
    ])
    .await;
    answers[1].assert_note("try again");
    bot.guess(elsewhere, "e").await.assert_board("E_E_____", 2);
    bot.guess(ANN, "e").await.assert_board("E_E_____", 0);
}

#[tokio::test]
async fn past_the_backlog_players_hear_that_the_bot_is_busy() {
    let bot = Setup {
        backlog: 4,
        ..SQLITE_GATEWAY
    }
    .with_words(ELEPHANT)
    .await;
    let lock = bot.database.hold("BEGIN IMMEDIATE").await;
    let answers =
        join_all((0..10).map(|channel| bot.start_round(ANN.in_channel(200 + channel)))).await;
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.assert_note("try again").text().contains("busy"))
            .count(),
        6
    );
    drop(lock);
    bot.start_round(ANN).await.assert_board("________", 0);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn postgres_goes_away_and_comes_back() {
    let bot = POSTGRES_GATEWAY.with_words(ELEPHANT).await;
    let name = bot.database.value("SELECT current_database()::text").await;
    let admin = Database::new(Backend::Postgres).await;
    ride_out(&bot, async |on| {
        admin.execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {}", !on)).await;
        admin
            .rows(&format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"))
            .await;
        eventually("/healthz to agree", async || bot.get("/healthz").await.0 == if on { 503 } else { 200 }).await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_one_locked_server_holds_up_no_other() {
    let bot = POSTGRES_GATEWAY.with_words(ELEPHANT).await;
    let _lock = bot
        .database
        .hold("BEGIN; SELECT pg_advisory_xact_lock(10)::text")
        .await;
    let stuck = join_all((0..30).map(|channel| bot.start_round(ANN.in_channel(1000 + channel))));
    let (stuck, free) = tokio::join!(stuck, bot.start_round(ANN.in_server(20)));
    assert!(
        stuck
            .iter()
            .all(|answer| answer.text().contains("try again"))
    );
    free.assert_board("________", 0);
}
