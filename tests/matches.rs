//! Matches in a real room. The turns and the scores themselves are tested in `src/rules/tests`.

use futures_util::future::join_all;
use hangman_bot::internals::rules::Language;
use serde_json::json;

use crate::support::*;

on_each_database![
    a_match_goes_from_the_lobby_to_the_leaderboard,
    the_lobby_passes_to_the_next_player,
    a_match_can_be_ended_early,
    a_forgotten_or_quiet_player_jams_nothing,
    a_guess_reaches_the_board_that_was_played_last,
    a_person_may_have_three_matches_open,
];
on_each_transport![
    teammates_who_press_at_once_use_one_turn,
    a_match_outlasts_its_tokens_in_every_kind_of_place
];

const TWO_WORDS: &str = "otter\tIt floats\nheron\tIt wades";

async fn a_match_goes_from_the_lobby_to_the_leaderboard(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let lobby = bot.slash(ANN, "hangman match").await;
    lobby.assert_says("1 word").assert_lacks("elephant");
    bot.press(ANN, &lobby, "Start")
        .await
        .assert_note("needs 2 players");
    bot.press(BOB, &lobby, "Join")
        .await
        .assert_says("annika, boris");
    bot.press(BOB, &lobby, "Start")
        .await
        .assert_note("Only the player");
    let board = bot.press(ANN, &lobby, "Start").await;
    board
        .assert_says("\nTurn: **annika** · ends <t:")
        .assert_lacks("elephant");
    assert!(!board.labels().contains(&"Hint"));

    for who in [BOB, CARL] {
        bot.press(who, &board, "E")
            .await
            .assert_note("Now playing: **annika**");
        bot.guess(who, "e")
            .await
            .assert_note("Now playing: **annika**");
    }
    let board = bot.press(ANN, &board, "E").await;
    bot.press(ANN, &board, "Solve")
        .await
        .assert_note("once every player");
    let board = bot.press(BOB, &board, "Z").await;
    board
        .assert_board("E_E_____", 1)
        .assert_says("**annika** (2) · **boris** (0)");
    let result = bot
        .submit(BOB, &bot.press(BOB, &board, "Solve").await, &["elephant"])
        .await;
    result
        .assert_says("**boris** wins")
        .assert_says("**boris** · 8 points")
        .assert_says("**annika** · 2 points");
    assert_eq!(result.message["id"], lobby.message["id"]);
    bot.guess(ANN, "elephant")
        .await
        .assert_note("match is over");

    bot.slash_with(ANN, "leaderboard", json!({"game": "match"}))
        .await
        .assert_says("**boris** · 1 win");
    bot.slash(BOB, "hangman stats")
        .await
        .assert_says("Matches: 1 win")
        .assert_lacks("points");
    bot.press(CARL, &result, "Rematch")
        .await
        .assert_says("Players (1): carl");
    bot.press(BOB, &result, "Rematch")
        .await
        .assert_note("already open");

    bot.press(
        MOD,
        &bot.slash(MOD, "hangman reset").await,
        "Yes, reset scores",
    )
    .await;
    bot.slash_with(ANN, "leaderboard", json!({"game": "match"}))
        .await
        .assert_lacks("boris");
}

async fn the_lobby_passes_to_the_next_player(setup: Setup) {
    let bot = setup.with_words(TWO_WORDS).await;
    let lobby = bot.slash(ANN, "hangman match").await;
    for who in [BOB, CARL] {
        bot.press(who, &lobby, "Join").await;
    }
    bot.press(BOB, &lobby, "Join")
        .await
        .assert_note("already joined");
    bot.press(ANN, &lobby, "Leave")
        .await
        .assert_says("boris, press **Start**");
    bot.press(BOB, &lobby, "Start")
        .await
        .assert_says("Turn: **boris**");
    bot.press(ANN, &lobby, "Join")
        .await
        .assert_note("A word is being played");
}

async fn a_match_can_be_ended_early(setup: Setup) {
    let bot = setup.with_words(TWO_WORDS).await;
    bot.start_match(&[ANN, BOB], json!({})).await;
    bot.guess(ANN, "e").await;
    bot.guess(BOB, "r").await;
    let between = bot.guess(BOB, &bot.match_secret().await).await;
    bot.press(CARL, &between, "Next word")
        .await
        .assert_note("not in this match");
    bot.press(BOB, &between, "Finish")
        .await
        .assert_note("Only the player");
    bot.press(ANN, &between, "Finish")
        .await
        .assert_says("ended early")
        .assert_says("**boris** · 7 points");

    bot.start_match(&[ANN, BOB], json!({})).await;
    bot.start_round(MOD).await;
    bot.slash(MOD, "hangman stop")
        .await
        .assert_says("Round stopped");
    bot.slash(MOD, "hangman stop")
        .await
        .assert_says("ended early");
    bot.slash_with(ANN, "leaderboard", json!({"game": "match"}))
        .await
        .assert_says("Nobody is here yet");
}

async fn a_forgotten_or_quiet_player_jams_nothing(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let board = bot.start_match(&[ANN, BOB, CARL], json!({})).await;
    bot.press(
        ANN,
        &bot.slash(ANN, "hangman forget").await,
        "Yes, forget me",
    )
    .await;
    let board = bot.press(BOB, &board, "E").await;
    board.assert_lacks("annika").assert_says("Turn: **carl**");
    for letter in ["L", "P"] {
        bot.press(BOB, &board, letter)
            .await
            .assert_note("not your turn");
        bot.advance_clock(20).await;
        bot.press(BOB, &board, letter).await;
        if letter == "L" {
            bot.press(BOB, &board, "Z")
                .await
                .assert_says("Turn: **carl**");
        }
    }
    bot.press(BOB, &board, "H")
        .await
        .assert_says("**carl** did not play for two turns")
        .assert_says("Turn: **boris**");
    bot.guess(BOB, "elephant")
        .await
        .assert_says("Nobody gets a win");
}

async fn a_guess_reaches_the_board_that_was_played_last(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    bot.start_round(CARL).await;
    let first = bot.start_match(&[ANN, BOB], json!({})).await;
    bot.guess(ANN, "e").await.assert_says("Turn: **boris**");
    bot.wait_until_shrunk(&first).await;
    bot.guess(CARL, "t")
        .await
        .assert_says("Shared round")
        .assert_board("_______T", 0);

    bot.slash(CARL, "hangman stop").await;
    bot.start_round(CARL).await;
    let question = bot.guess(BOB, "l").await;
    bot.press(BOB, &question, "Word match")
        .await
        .assert_board("ELE_____", 0);
}

async fn a_person_may_have_three_matches_open(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    bot.slash(ANN.in_bot_dm(), "hangman match")
        .await
        .assert_note("needs other players");
    for _ in 0..3 {
        bot.slash(ANN, "hangman match").await;
    }
    bot.slash(ANN, "hangman match")
        .await
        .assert_note("3 matches open");
    bot.advance_clock(24 * 60 * 60).await;
    bot.slash(ANN, "hangman match")
        .await
        .assert_says("Players (1)");
}

async fn teammates_who_press_at_once_use_one_turn(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let players: Vec<_> = (0..8).map(Person::numbered).collect();
    let board = bot.start_match(&players, json!({})).await;
    bot.state().jitter = std::time::Duration::from_millis(30);
    let presses = players
        .iter()
        .step_by(2)
        .zip(["L", "P", "H", "T"])
        .map(|(&who, key)| bot.press(who, &board, key));
    let answers = join_all(presses).await;
    assert_eq!(
        answers.iter().filter(|answer| answer.is_private()).count(),
        3
    );
    bot.wait_until_idle().await;
    let board = bot.current(&board);
    assert_eq!(board.word().matches('_').count(), 7);
    board.assert_says("Turn: 🟦 **Team 2** (player01, player03, player05, player07)");
}

async fn a_match_outlasts_its_tokens_in_every_kind_of_place(setup: Setup) {
    let bot = setup.with_words(ELEPHANT).await;
    let places: [fn(Person) -> Person; 3] = [
        |who| who,
        Person::in_group_dm,
        |who| who.in_server(50).via_user_install(),
    ];
    for place in places {
        let [ann, bob] = [ANN, BOB].map(place);
        let board = bot
            .press(ann, &bot.start_match(&[ann, bob], json!({})).await, "E")
            .await;
        bot.advance_clock(20 * 60).await;
        let board = bot.press(bob, &board, "L").await;
        bot.advance_clock(20 * 60).await;
        let form = bot.press(ann, &board, "Solve").await;
        bot.submit(ann, &form, &["elephant"]).await;
        bot.wait_until_idle().await;
        bot.current(&board).assert_says("**annika** wins");
    }
}

#[tokio::test]
async fn a_key_press_is_one_call_and_writes_three_rows_for_any_number_of_players() {
    let bot = SQLITE_GATEWAY.with_words(ELEPHANT).await;

    for count in [2, 40] {
        let players: Vec<_> = (0..count)
            .map(|number| Person::numbered(number).in_channel(count))
            .collect();
        let board = bot.start_match(&players, json!({})).await;
        bot.wait_until_idle().await;
        let calls_before = bot.state().calls.len();
        let rows_before = bot.database.dump().await;
        bot.press(players[0], &board, "E").await;
        bot.wait_until_idle().await;
        assert_eq!(bot.state().calls.len() - calls_before, 1);
        let rows = bot.database.dump().await;
        let written = rows.lines().filter(|row| !rows_before.contains(row));
        let tables: Vec<_> = written
            .filter_map(|row| Some(row.split_once(':')?.0))
            .collect();
        assert_eq!(tables, ["focus", "matches", "seen_requests"]);
    }
}

/// The fake Discord fails the test if any screen is past a limit.
#[tokio::test]
async fn a_hundred_long_names_fit_in_every_language() {
    let bot = SQLITE_GATEWAY.with_built_in_words().await;
    let play = async |(language, server): (Language, u64)| {
        let locale = language.info().locales[0];
        // Each of these characters counts twice: it needs an escape, or two UTF-16 code units.
        let player = |number: u64| Person {
            name: format!("{}{number:02}", "_😀".repeat(15)).leak(),
            server_locale: locale,
            ..Person::numbered(number).in_server(server).speaking(locale)
        };
        let players: Vec<_> = (0..100).map(player).collect();
        let lobby = bot
            .slash_with(players[0], "hangman match", json!({"teams": 4, "words": 3}))
            .await;
        let [join, _, start] = lobby.labels()[..] else {
            panic!("not a lobby: {lobby}")
        };
        join_all(players[1..].iter().map(|&who| bot.press(who, &lobby, join))).await;
        bot.press(player(100), &lobby, join)
            .await
            .assert_note("100");
        (players.clone(), bot.press(players[0], &lobby, start).await)
    };
    for place in Language::all().zip(20..) {
        let (players, board) = play(place).await;
        assert!(board.labels().len() > 26);
        // Once the first turn is lost, the other sides need theirs before anybody may solve.
        for key in &board.labels()[..4] {
            bot.advance_clock(20).await;
            bot.press(players[0], &board, key).await;
        }
        for &who in &players[..30] {
            assert!(
                !bot.guess(who, &format!("wrong {}", who.id))
                    .await
                    .is_private()
            );
        }
        let between = bot.guess(players[99], &bot.match_secret().await).await;
        let result = bot.press(players[0], &between, between.labels()[3]).await;
        assert_eq!(result.labels().len(), 1, "{result}");
    }
}

#[tokio::test]
async fn a_match_goes_on_from_its_buttons_after_a_kill() {
    let (discord, database) = (Discord::start().await, Database::new(Backend::Sqlite).await);
    std::fs::write(database.path("words.txt"), ELEPHANT).unwrap();
    let start =
        async || Process::on_gateway(&discord, &mut Process::command(&discord, &database)).await;
    let mut process = start().await;
    let mut screen = discord
        .slash_with(ANN, "hangman match", json!({"seconds": 600}))
        .await;
    for (who, label) in [
        (BOB, "Join"),
        (ANN, "Start"),
        (ANN, "E"),
        (BOB, "Z"),
        (ANN, "T"),
    ] {
        process.kill().await;
        process = start().await;
        screen = discord.press(who, &screen, label).await;
    }
    screen
        .assert_board("E_E____T", 1)
        .assert_says("**annika** (3) · **boris** (0)");
}
