//! When Discord misbehaves, or sends what the bot doesn't know.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::support::*;

async fn test_bot() -> TestBot {
    SQLITE_GATEWAY.with_words(ELEPHANT).await
}

/// Starts a round through `faults`, and gives the calls that it took and whether the answer arrived.
async fn start_through(bot: &mut TestBot, faults: &[Fault]) -> (usize, bool) {
    let (start, before) = (
        bot.command(ANN, "hangman start", json!({})),
        bot.state().calls.len(),
    );
    bot.state().faults.extend(faults);
    bot.deliver(&start).await;
    bot.wait_for("the first try", |state| {
        (state.calls.len() > before).then_some(())
    })
    .await;
    bot.stop().await;
    let state = bot.state();
    (
        state.calls.len() - before,
        state.exchanges[start["token"].as_str().unwrap()]
            .shown
            .is_some(),
    )
}

#[tokio::test]
async fn an_answer_is_sent_again_while_that_may_help() {
    let (busy, limited) = (Fault::Status(502, 0), Fault::Limited(0.1));
    for (faults, expected) in [
        (&[busy, busy][..], (3, true)),
        (&[Fault::Hang], (2, true)),
        (&[Fault::Hang, Fault::Hang], (2, false)),
        (&[limited], (2, true)),
        (&[limited, limited], (2, false)),
        (&[Fault::Status(404, 10062)], (1, false)),
    ] {
        assert_eq!(start_through(&mut test_bot().await, faults).await, expected);
    }
}

#[tokio::test]
async fn already_acknowledged_on_a_retry_means_that_it_arrived() {
    let bot = test_bot().await;
    let first = bot.start_round(ANN).await;
    bot.state().faults.push_back(Fault::LostReply);
    bot.guess(ANN, "z").await.assert_board("________", 1);
    bot.wait_until_shrunk(&first).await;
    assert_eq!(
        std::mem::take(&mut bot.state().violations),
        ["answered twice"]
    );
}

#[tokio::test]
async fn a_start_whose_answer_failed_to_send_leaves_the_channel_usable() {
    let mut bot = test_bot().await;
    let (calls, arrived) = start_through(&mut bot, &[Fault::Status(500, 0); 20]).await;
    assert!(!arrived && calls <= 5, "{calls} tries");
    bot.state().faults.clear();
    bot.restart().await;
    bot.press(ANN, &bot.start_round(ANN).await, "E")
        .await
        .assert_board("E_E_____", 0);
}

#[tokio::test]
async fn a_deleted_board_or_an_expired_token_is_no_cause_for_a_warning() {
    for (gone, is_odd) in [
        (Fault::Status(404, 10008), false),
        (Fault::Status(401, 50027), false),
        (Fault::Invalid, true),
    ] {
        let (discord, database) = (Discord::start().await, Database::new(Backend::Sqlite).await);
        let process =
            Process::on_gateway(&discord, &mut Process::command(&discord, &database)).await;
        discord.start_round(ANN).await;
        let before = discord.state().calls.len();
        discord.state().faults.extend([Fault::None, gone]);
        discord.guess(ANN, "e").await;
        process.signal("TERM").await;
        let (_, log) = process.ended().await;
        assert_eq!(
            (discord.state().calls.len() - before, log.contains("WARN")),
            (2, is_odd),
            "{log}"
        );
    }
}

#[tokio::test]
async fn a_dropped_connection_resumes_and_misses_nothing() {
    let bot = test_bot().await;
    bot.start_round(ANN).await;
    bot.state().sessions[0].cut();
    bot.guess(ANN, "e").await.assert_board("E_E_____", 0);
    bot.state().sessions[0].close(Some(4000));
    bot.guess(ANN, "l").await.assert_board("ELE_____", 0);
    bot.state().sessions[0].send(json!({"op": 7}));
    bot.guess(ANN, "p").await.assert_board("ELEP____", 0);
    bot.state().sessions[0].close(Some(1001));
    bot.guess(ANN, "h").await.assert_board("ELEPH___", 0);
    assert_eq!(bot.state().identifies.len(), 1);
}

#[tokio::test]
async fn heartbeats_tell_the_last_event_and_find_a_dead_connection() {
    let mut bot = SQLITE_GATEWAY.unstarted().await;
    bot.state().heartbeat_ms = 100;
    bot.restart().await;
    bot.start_round(ANN).await;
    bot.wait_for("a heartbeat", |state| {
        state.heartbeats.contains(&json!(2)).then_some(())
    })
    .await;
    bot.state().ignores_heartbeats = true;
    bot.identified(2).await;
    bot.state().ignores_heartbeats = false;
    bot.slash(ANN, "hangman stop").await.button("Play again");
}

#[tokio::test]
async fn a_session_that_is_over_is_followed_by_a_new_one() {
    let ends: [fn(&TestBot); 4] = [
        |bot| bot.state().sessions[0].send(json!({"op": 9, "d": false})),
        |bot| bot.state().sessions[0].close(Some(4009)),
        |bot| {
            bot.state().close_on_resume = Some(4007);
            bot.state().sessions[0].close(Some(4007));
        },
        |bot| {
            bot.state().close_on_resume = Some(4000);
            bot.state().sessions[0].cut();
        },
    ];
    join_all(ends.map(async |end| {
        let mut bot = SQLITE_GATEWAY.unstarted().await;
        bot.state().heartbeat_ms = 1000;
        bot.use_words(ELEPHANT);
        bot.restart().await;
        bot.start_round(ANN).await;
        end(&bot);
        bot.identified(2).await;
        bot.guess(ANN, "e").await.assert_board("E_E_____", 0);
    }))
    .await;
}

#[tokio::test]
async fn a_dead_shard_shows_in_healthz() {
    let mut bot = SQLITE_GATEWAY.unstarted().await;
    bot.connect_timeout = Duration::from_secs(8);
    bot.restart().await;
    eventually("health", async || {
        bot.get("/healthz").await == (200, "ok\n".into())
    })
    .await;
    bot.state().close_on_identify = Some(4000);
    bot.state().sessions[0].close(Some(4009));
    eventually("the outage", async || {
        bot.get("/healthz").await == (503, "shard 0 is not connected\n".into())
    })
    .await;
    bot.state().close_on_identify = None;
    eventually("recovery", async || bot.get("/healthz").await.0 == 200).await;
}

#[tokio::test]
async fn the_last_identifies_of_the_day_are_spared() {
    let (discord, database) = (Discord::start().await, Database::new(Backend::Sqlite).await);
    let process = Process::on_gateway(&discord, &mut Process::command(&discord, &database)).await;
    process.printed("connected to Discord").await;
    discord.state().identifies_left = 3;
    discord.state().sessions[0].close(Some(4009));
    let (succeeded, output) = process.ended().await;
    assert!(
        !succeeded && output.contains("1,000 connections in a day"),
        "{output}"
    );

    // A supervisor that starts the bot again uses up none either.
    let process = Process::spawn(&mut Process::command(&discord, &database));
    process.printed("nearly used up; waiting 3600 s").await;
    assert_eq!(discord.state().identifies.len(), 2);
}

#[tokio::test]
async fn what_the_bot_does_not_know_gets_an_answer() {
    let bot = test_bot().await;
    let board = bot.start_round(ANN).await;
    let unknown = bot.interaction(ANN, 2, json!({"id": "1", "name": "poker", "type": 1}));
    bot.send(unknown).await.assert_note("don't know that");
    for id in ["", "0:k:1:E", "1:k:0:E", "1:k:x:E", "1:c"] {
        bot.send(bot.click(ANN, &board, &id.into()))
            .await
            .assert_note("don't know that");
    }
    bot.send(bot.click(ANN, &board, &"2:1:k:18446744073709551615:E:0".into()))
        .await
        .assert_note("no longer stored");
    bot.press(ANN.in_server(20), &board, "E")
        .await
        .assert_note("no longer stored");
    bot.guess(ANN, "t").await.assert_board("_______T", 0);
}

#[tokio::test]
async fn a_panic_costs_only_its_own_move() {
    let bot = test_bot().await;
    let board = bot.start_round(ANN).await;
    bot.wait_until_idle().await;
    // Each move reads the clock once.
    bot.panic_in.store(1, Relaxed);
    let answers = join_all(["Q", "R", "S", "U"].map(|key| bot.press(ANN, &board, key))).await;
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.text().contains("try again"))
            .count(),
        1
    );
    for line in ["leaderboard", "hangman start"] {
        bot.wait_until_idle().await;
        bot.panic_in.store(1, Relaxed);
        bot.slash(ANN, line).await.assert_note("try again");
    }
    bot.guess(ANN, "t").await.assert_board("_______T", 3);
}

#[tokio::test]
async fn an_answer_that_discord_refuses_is_replaced_by_a_plain_note() {
    let bot = test_bot().await;
    bot.start_round(ANN).await;
    bot.wait_until_idle().await;
    bot.state().faults.push_back(Fault::Status(400, 200_000));
    bot.guess(ANN, "e")
        .await
        .assert_note("it is saved")
        .assert_lacks("try again");

    bot.slash_with(MOD, "wordpack add", json!({"name": "mine", "words": "cat"}))
        .await;
    bot.wait_until_idle().await;
    bot.state()
        .faults
        .extend([Fault::None, Fault::Status(400, 400_001)]);
    bot.slash_with(MOD, "wordpack export", json!({"name": "mine"}))
        .await
        .assert_note("can't show you the result");
}

#[tokio::test]
async fn a_panic_after_the_commit_never_asks_for_the_move_again() {
    let bot = test_bot().await;
    let board = bot.start_round(ANN).await;
    bot.wait_until_idle().await;
    // The move reads the clock, then its response does, and after that message sync.
    bot.panic_in.store(3, Relaxed);
    let press = bot.press(ANN, &board, "Z").await;
    press.assert_board("________", 1);
    eventually("the panic", async || bot.panic_in.load(Relaxed) <= 0).await;
    bot.wait_until_idle().await;
    assert!(
        bot.state()
            .messages
            .values()
            .all(|message| !message.to_string().contains("try again"))
    );

    bot.guess(ANN, "e").await.assert_board("E_E_____", 1);
}

#[tokio::test]
async fn an_upload_whose_deferral_is_slow_is_saved_all_the_same() {
    let bot = test_bot().await;
    bot.state().faults.extend([Fault::Slow(1.7), Fault::Hang]);
    let file = bot.attachment("list.csv", "cat\ndog");
    bot.slash_with(MOD, "wordpack add", json!({"name": "mine", "file": file}))
        .await
        .assert_note("**2 entries**");
}

#[tokio::test]
async fn a_host_whose_clock_runs_fast_drops_no_press() {
    let bot = test_bot().await;
    let board = bot.start_round(ANN).await;
    // Discord's clock stands still for 4 seconds of the host's, as if that had gained them.
    tokio::time::sleep(Duration::from_secs(4)).await;
    bot.state().seconds_ahead = -4;
    bot.press(ANN, &board, "E")
        .await
        .assert_board("E_E_____", 0);
}
