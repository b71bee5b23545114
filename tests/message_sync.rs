//! What a channel sees ends up true, however answers cross on their way to Discord.

use std::time::Duration;

use futures_util::future::join_all;
use hangman_bot::internals::Transport::{Endpoint, Gateway};
use serde_json::json;

use crate::support::*;

on_each_transport![
    a_result_survives_the_guess_that_it_crossed,
    thirty_players_at_once_leave_the_true_board,
    crossing_guesses_leave_one_keyboard_at_the_bottom,
    presses_keep_a_board_within_reach,
    a_board_stays_within_reach_when_the_clock_is_set_back,
    a_press_on_an_old_board_shows_on_the_newest,
    presses_in_turn_need_no_edit,
    a_repeated_key_keeps_its_notice,
    an_interaction_that_discord_has_given_up_on_changes_nothing,
];

async fn a_result_survives_the_guess_that_it_crossed(setup: Setup) {
    let bot = setup.with_words("ox").await;
    bot.state().edit_delay = Duration::from_millis(200);
    let (board, duel) = (bot.start_round(ANN).await, bot.duel(ANN, BOB).await);
    let newer = bot.guess(ANN, "o").await;
    bot.press(BOB, &board, "X").await;
    let newer_duel = bot.guess(ANN, "3").await;
    bot.press(BOB, &duel, "8").await;
    bot.wait_until_idle().await;
    for message in [board, newer] {
        bot.current(&message)
            .assert_board("OX", 0)
            .button("Play again");
    }
    for message in [duel, newer_duel] {
        bot.current(&message).assert_says("The number was");
    }
}

/// Thirty players press at once, in each of three channels, and the round is won among them.
async fn stampede(discord: &Discord) -> Vec<Shown> {
    discord.state().jitter = Duration::from_millis(200);
    join_all((0..3).map(async |channel| {
        let board = discord.start_round(ANN.in_channel(200 + channel)).await;
        let presses = (0..30)
            .zip("ELPHANT".chars().cycle())
            .map(async |(number, key)| {
                discord
                    .press(
                        Person::numbered(number).in_channel(200 + channel),
                        &board,
                        &key.to_string(),
                    )
                    .await
            });
        join_all(presses).await;
        board
    }))
    .await
}

async fn thirty_players_at_once_leave_the_true_board(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let boards = stampede(&bot).await;
    // With only one of each key, most of the answers that cross are out of date.
    let board = bot.start_round(ANN).await;
    join_all(["E", "L", "P", "H", "A", "N"].map(|key| bot.press(BOB, &board, key))).await;
    bot.wait_until_idle().await;
    bot.current(&board).assert_board("ELEPHAN_", 0);
    for board in boards {
        bot.current(&board).assert_board("ELEPHANT", 0);
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn two_processes_leave_the_true_board() {
    let (discord, database) = (
        Discord::start().await,
        Database::new(Backend::Postgres).await,
    );
    std::fs::write(database.path("words.txt"), ELEPHANT).unwrap();
    let serve = async || Process::serving(&mut Process::command(&discord, &database)).await;
    let processes = <[_; 2]>::from(tokio::join!(serve(), serve()));
    *discord.endpoints.lock().unwrap() = processes.iter().map(|(_, url)| url.clone()).collect();
    let boards = stampede(&discord).await;
    let board = discord.start_round(ANN).await;
    join_all(["E", "L", "P", "H", "A", "N"].map(|key| discord.press(BOB, &board, key))).await;
    for (process, _) in processes {
        process.signal("TERM").await;
        process.ended().await;
    }
    discord.current(&board).assert_board("ELEPHAN_", 0);
    for board in boards {
        discord.current(&board).assert_board("ELEPHANT", 0);
    }
}

async fn crossing_guesses_leave_one_keyboard_at_the_bottom(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    bot.start_round(ANN).await;
    bot.state().jitter = Duration::from_millis(200);
    join_all(["e", "l", "p", "h", "a", "n"].map(|letter| bot.guess(ANN, letter))).await;
    bot.wait_until_idle().await;
    let mut messages = bot.channel(ANN);
    messages.pop().unwrap().assert_board("ELEPHAN_", 0);
    assert!(messages.len() == 6 && messages.iter().all(|message| message.labels().is_empty()));
}

async fn presses_keep_a_board_within_reach(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let board = bot.start_round(ANN).await;
    bot.advance_clock(14 * 60).await;
    bot.press(BOB, &board, "E").await;
    bot.advance_clock(14 * 60).await;
    bot.guess(ANN, "l").await;
    bot.wait_until_idle().await;
    assert!(bot.current(&board).labels().is_empty());
}

async fn a_board_stays_within_reach_when_the_clock_is_set_back(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let board = bot.start_round(ANN).await;
    bot.wait_until_idle().await;
    bot.advance_clock(-3600).await;
    bot.press(BOB, &board, "E").await;
    bot.guess(ANN, "l").await;
    bot.wait_until_idle().await;
    assert!(bot.current(&board).labels().is_empty());
}

async fn presses_in_turn_need_no_edit(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let mut board = bot.start_round(ANN).await;
    for key in ["E", "Z", "L", "P", "H", "A", "N", "T"] {
        board = bot.press(BOB, &board, key).await;
    }
    bot.wait_until_idle().await;
    bot.current(&board).assert_board("ELEPHANT", 1);
    assert_eq!(bot.state().edits.len(), 0);
}

async fn a_repeated_key_keeps_its_notice(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let board = bot.start_round(ANN).await;
    bot.press(ANN, &board, "E").await;
    bot.press(BOB, &board, "E").await;
    bot.wait_until_idle().await;
    bot.current(&board).assert_says("already");
    assert_eq!(bot.state().edits.len(), 0);
}

async fn a_press_on_an_old_board_shows_on_the_newest(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let old = bot.start_round(ANN).await;
    bot.advance_clock(15 * 60).await;
    let newest = bot.guess(ANN, "e").await;
    bot.press(BOB, &old, "T").await;
    bot.wait_until_idle().await;
    bot.current(&newest).assert_board("E_E____T", 0);
    bot.current(&old).assert_says("moved on");
}

async fn an_interaction_that_discord_has_given_up_on_changes_nothing(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    bot.start_round(ANN).await;
    bot.deliver(&bot.aged(bot.command(BOB, "guess", json!({"text": "z"})), 4))
        .await;
    bot.guess(ANN, "e").await.assert_board("E_E_____", 0);
}

#[tokio::test]
async fn a_host_whose_clock_is_off_plays_normally_and_still_drops_stale_replays() {
    for (seconds_ahead, transport) in [-600, 600]
        .into_iter()
        .flat_map(|off| [(off, Gateway), (off, Endpoint)])
    {
        let (discord, database) = (Discord::start().await, Database::new(Backend::Sqlite).await);
        discord.state().seconds_ahead = seconds_ahead;
        std::fs::write(database.path("words.txt"), ELEPHANT).unwrap();
        let _bot = Process::start(
            transport,
            &discord,
            &mut Process::command(&discord, &database),
        )
        .await;
        if transport == Gateway {
            discord.state().sessions[0].cut();
            // The very first interaction that it sees, so there is no earlier one to go by.
            discord
                .deliver(&discord.aged(discord.command(BOB, "hangman start", json!({})), 20))
                .await;
        }
        discord.start_round(ANN).await.assert_says("annika");
        discord.guess(ANN, "e").await.assert_board("E_E_____", 0);
    }
}

#[tokio::test]
async fn an_answer_sent_again_after_a_429_does_not_hide_the_result() {
    let bot = SQLITE_GATEWAY.with_words("ox").await;
    let board = bot.start_round(ANN).await;
    bot.state().faults.push_back(Fault::Limited(0.5));
    bot.deliver(&bot.click(ANN, &board, &board.button("O")["custom_id"]))
        .await;
    bot.wait_for("the first try", |state| {
        state.faults.is_empty().then_some(())
    })
    .await;
    bot.press(BOB, &board, "X").await;
    bot.wait_until_idle().await;
    bot.current(&board).assert_board("OX", 0);
}

#[tokio::test]
async fn a_move_whose_answer_was_lost_shows_all_the_same() {
    let bot = SQLITE_GATEWAY.with_words(ELEPHANT).await;
    let board = bot.start_round(ANN).await;
    let lost = [
        bot.click(BOB, &board, &board.button("E")["custom_id"]),
        bot.command(BOB, "guess", json!({"text": "t"})),
    ];
    for (interaction, word) in lost.into_iter().zip(["E_E_____", "E_E____T"]) {
        bot.state().faults.push_back(Fault::Status(404, 10062));
        bot.deliver(&interaction).await;
        bot.wait_for("the answer", |state| state.faults.is_empty().then_some(()))
            .await;
        bot.wait_until_idle().await;
        bot.current(&board).assert_board(word, 0);
    }
}

#[tokio::test]
async fn a_board_is_repaired_once_the_database_can_be_read_again() {
    let mut bot = SQLITE_GATEWAY.with_words(ELEPHANT).await;
    let board = bot.start_round(ANN).await;
    // After a restart, the repair has to read the board's token from the database.
    bot.restart().await;
    bot.wait_until_idle().await;
    let hide = "ALTER TABLE game_messages RENAME TO hidden";
    bot.database.execute(hide).await;

    bot.state().faults.push_back(Fault::Status(404, 10062));
    bot.deliver(&bot.click(BOB, &board, &board.button("E")["custom_id"]))
        .await;
    bot.wait_for("the answer", |state| state.faults.is_empty().then_some(()))
        .await;
    tokio::time::sleep(Duration::from_millis(300)).await;
    bot.current(&board).assert_board("________", 0);

    let restore = "ALTER TABLE hidden RENAME TO game_messages";
    bot.database.execute(restore).await;
    bot.wait_until_idle().await;
    bot.current(&board).assert_board("E_E_____", 0);
}

#[tokio::test]
async fn a_share_that_discord_refused_can_be_tried_again() {
    let bot = SQLITE_GATEWAY.with_built_in_words().await;
    bot.slash(ANN, "hangman daily").await;
    let won = bot.guess(ANN, &bot.secret().await).await;
    bot.wait_until_idle().await;
    bot.state().faults.push_back(Fault::Status(400, 200_000));
    bot.deliver(&bot.click(ANN, &won, &won.button("Share")["custom_id"]))
        .await;
    bot.wait_for("the refusal", |state| state.faults.is_empty().then_some(()))
        .await;
    bot.wait_until_idle().await;
    assert!(!bot.press(ANN, &won, "Share").await.is_private());
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_commit_that_outlasts_the_deadline_is_waited_for() {
    for setup in [POSTGRES_GATEWAY, POSTGRES_ENDPOINT] {
        let bot = setup.with_words(ELEPHANT).await;
        let board = bot.start_round(ANN).await;
        let stall = |then| {
            format!(
                "CREATE OR REPLACE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
                 AS $$ BEGIN PERFORM pg_sleep(3); {then}; END $$"
            )
        };
        bot.database.execute(&stall("RETURN NULL")).await;
        let at_commit = "CREATE CONSTRAINT TRIGGER stall AFTER UPDATE ON rounds INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION stall()";
        bot.database.execute(at_commit).await;
        bot.press(ANN, &board, "E")
            .await
            .assert_board("E_E_____", 0);
        bot.database.execute(&stall("RAISE 'no'")).await;
        bot.press(ANN, &board, "Z").await.assert_note("try again");
        bot.current(&board).assert_board("E_E_____", 0);
    }
}
