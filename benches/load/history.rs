//! What a long history in one server costs a guess and a leaderboard.

use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::driver::{Run, percentile};
use crate::payloads::{self, ANN, Person};
use crate::subject::{Subject, sqlite};
use crate::{CHANNELS, REPEATS};

const SERVER: u64 = 10;
/// One second between a channel's presses makes 1,000 a second in all.
const STEADY: Duration = Duration::from_secs(1);

pub async fn compare() {
    let mut subjects = Vec::new();
    for rounds in [0, 100_000, 1_000_000] {
        let (folder, url) = sqlite();
        let small = Subject::gateway(folder.path(), &url).await;
        small.driver.server.get_or_init(|| SERVER);
        small.measure(1, 1, None).await;
        drop(small);
        multiply(&url, rounds).await;
        let began = Instant::now();
        let bot = Subject::gateway(folder.path(), &url).await;
        let size = folder.path().join("hangman.db").metadata().unwrap().len() / 1_000_000;
        println!("{rounds} rounds, {} players: {size} MB, connected in {:.2?}", rounds / 10, began.elapsed());
        bot.driver.server.get_or_init(|| SERVER);
        subjects.push((rounds, folder, bot, Vec::new()));
    }
    // In turns, so that a slow spell of the machine falls on all three.
    for _ in 0..REPEATS {
        for (_, _, bot, runs) in &mut subjects {
            runs.push(bot.measure(CHANNELS, 2, None).await);
        }
    }
    let mut empty = None;
    for (rounds, _folder, bot, runs) in subjects {
        let run = Run::median(runs);
        let cost = run.wall.div_duration_f64(*empty.get_or_insert(run.wall));
        println!("{rounds} rounds: {run}; {cost:.2} times the empty database's time");
        println!("  steady guesses alone:         {}", bot.measure(CHANNELS, 1, Some(STEADY)).await);
        let (guesses, pages) = tokio::join!(bot.measure(CHANNELS, 1, Some(STEADY)), turn_pages(&bot, rounds / 100));
        println!("  beside leaderboard pages:     {guesses}");
        println!("  a page: median {:.1?}, slowest {:.1?}", percentile(&pages, 50), percentile(&pages, 100));
    }
}

/// Five pages a second, from the first to the last, for a caller near the bottom: the costliest rank to find.
async fn turn_pages(bot: &Subject, pages: u64) -> Vec<Duration> {
    let (mut times, message) = (Vec::new(), payloads::message(1, &json!("1")).to_string());
    for (step, period) in (0..=60).zip(["all", "month", "week"].iter().cycle()) {
        tokio::time::sleep(Duration::from_millis(180)).await;
        let data = json!({"custom_id": format!("1:p:hangman:{period}:{}", pages * step / 60), "component_type": 2});
        let began = Instant::now();
        let (_, page) = bot.driver.ask(Person { id: 5000, ..ANN }, 3, data, Some(&message)).await;
        assert!(page.contains("points"), "not a leaderboard: {page}");
        times.push(began.elapsed());
    }
    times
}

/// Copies the one round that the bot has really played `rounds` times, over a tenth as many players.
async fn multiply(url: &str, rounds: u64) {
    let players = rounds / 10;
    let upto =
        |last| format!("WITH n(i) AS (SELECT 1 WHERE {last} > 0 UNION ALL SELECT i + 1 FROM n WHERE i < {last})");
    let (each_round, each_player) = (upto(rounds), upto(players));
    let sql = format!(
        "PRAGMA cache_size = -500000; BEGIN;
         {each_round} INSERT INTO rounds SELECT i, scope, channel, owner, kind, day, mode, asked_pack, asked_tier, pack,
            tier, answer, hint, json_array(json_array(1 + i % {players}, 'player')), moves, running, announced,
            active_at FROM n, (SELECT * FROM rounds WHERE running = 0 LIMIT 1);
         {each_round} INSERT INTO seats SELECT scope, 1 + i % {players}, i, game, outcome, points, guesses, hits,
            misses, day, ended_at FROM n, (SELECT * FROM seats WHERE game IS NOT NULL LIMIT 1);
         {each_player} INSERT INTO players SELECT i, {SERVER}, 'player' || i FROM n;
         {each_player} INSERT INTO standings SELECT period, {SERVER}, 'hangman', i, 2 + i % 5000, 0, 0, 0
            FROM n, (SELECT DISTINCT period FROM standings);
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    );
    let mut connection = SqliteConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}
