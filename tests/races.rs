//! The race: among three friends, and as a lesson.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::json;

use crate::support::*;

on_each_database![
    three_friends_settle_it,
    three_hundred_players_on_twenty_words_through_a_restart,
    finishing_leaves_the_open_words_unsolved,
    a_race_has_its_limits,
    a_result_names_only_words_that_somebody_finished,
    giving_up_a_word_gains_nothing_over_trying,
];

on_each_transport![the_standings_outlast_their_tokens];

/// Each can be told by its length.
const FIVE: [&str; 5] = ["ox", "cat", "wolf", "zebra", "iguana"];

async fn race(bot: &TestBot, who: Person, words: usize) -> Shown {
    bot.slash_with(who, "hangman race", json!({"words": words}))
        .await
}

fn word_on(board: &Shown) -> &'static str {
    FIVE[board.word().len() - 2]
}

/// Plays every word, with `misses` wrong keys on the first, and gives the last board and the words met.
async fn run(bot: &TestBot, who: Person, race: &Shown, misses: &str) -> (Shown, Vec<&'static str>) {
    let (mut board, mut met) = (bot.press(who, race, "Play").await, Vec::new());
    for key in misses.chars() {
        board = bot.press(who, &board, &key.to_string()).await;
    }
    loop {
        met.push(word_on(
            board.assert_says(&format!("{} of ", met.len() + 1)),
        ));
        if board.labels().contains(&"Solve") {
            board = bot.guess(who, word_on(&board)).await;
        }
        assert!(board.is_private());
        if !board.labels().contains(&"Next word") {
            return (board, met);
        }
        board = bot.press(who, &board, "Next word").await;
    }
}

async fn download(bot: &TestBot, who: Person, result: &Shown) -> Vec<Vec<String>> {
    assert!(bot.press(who, result, "Download").await.is_private());
    let file = bot
        .state()
        .files
        .drain()
        .find(|(name, _)| name.starts_with("race-"))
        .unwrap()
        .1;
    let mut rows = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(&file[..]);
    rows.deserialize().map(Result::unwrap).collect()
}

async fn three_friends_settle_it(setup: Setup) {
    let bot = setup.with_words(&FIVE.join("\n")).await;
    let prankster = Person {
        name: "=cmd|' /C calc'!A0",
        ..CARL
    };
    let race = bot.slash(ANN, "hangman race").await;
    assert!(!race.assert_says("5 words").is_private());
    let (last, words) = run(&bot, BOB, &race, "Q").await;
    last.assert_says("**#1** of 1");
    assert_eq!(run(&bot, prankster, &race, "QHJKMP").await.1, words);
    run(&bot, ANN, &race, "").await.0.assert_says("**#1** of 3");
    bot.press(BOB, &race, "Play")
        .await
        .assert_note("**#2** of 3");
    bot.start_round(ANN).await.button("Z");
    bot.wait_until_idle().await;
    let standings = bot.current(&race);
    standings
        .assert_says("`#1` **annika** · 5 solved · 0 misses · done")
        .assert_says("`#2` **boris** · 5 solved · 1 miss");
    assert!(
        FIVE[1..]
            .iter()
            .all(|word| !standings.message["components"].to_string().contains(word))
    );

    bot.press(BOB, &race, "Finish")
        .await
        .assert_note("Only the player who started");
    let result = bot.press(ANN, &race, "Finish").await;
    result.assert_says(&format!(
        "first**\n- **{}** · 2 of 3 solved\n- **{}** · 3 of 3",
        words[0], words[1]
    ));
    bot.press(MOD, &race, "Finish").await.button("Rematch");
    bot.press(BOB, &result, "Download")
        .await
        .assert_note("player who started");
    let rows = download(&bot, ANN, &result).await;
    assert_eq!(rows[0][5..], words);
    assert_eq!(
        rows[2],
        ["boris", "2", "5", "1", "0", "1", "0", "0", "0", "0"]
    );
    assert_eq!(
        (&*rows[3][0], &*rows[3][5]),
        ("'=cmd|' /C calc'!A0", "6 (unsolved)")
    );

    let ranking = bot
        .slash_with(
            MOD,
            "leaderboard",
            json!({"game": "race", "period": "week"}),
        )
        .await;
    ranking
        .assert_says("`#1` **annika** · 1 win in 1 race")
        .assert_says("`#2` **boris** · 0 wins in 1 race");
    bot.slash(ANN, "hangman stats")
        .await
        .assert_says("Races: 1 win in 1 race")
        .assert_lacks("point");
    bot.press(BOB, &result, "Rematch")
        .await
        .assert_says("5 words · started by boris");
    bot.press(ANN, &result, "Rematch")
        .await
        .assert_note("already open");
    assert!(bot.state().pings.is_empty());
}

/// Only a few play every word here. `RACERS=300 cargo test three_hundred` has them all do so.
async fn three_hundred_players_on_twenty_words_through_a_restart(setup: Setup) {
    let finishers: u64 = std::env::var("RACERS").map_or(3, |count| count.parse().unwrap());
    // As long as words and names can be, and twice that once they are escaped.
    let words: String = ('a'..='t')
        .map(|letter| format!("z{}{letter}\n", "*".repeat(38)))
        .collect();
    let mut bot = setup.with_words(&words.replace("z*", "zy")).await;
    let student = |number: u64| Person {
        name: format!("{number:_>32}").leak(),
        ..Person::numbered(number)
    };
    let race = race(&bot, MOD, 20).await;
    let stored: Vec<serde_json::Value> =
        serde_json::from_str(&bot.database.value("SELECT words FROM races").await).unwrap();
    let began = std::time::Instant::now();
    for (from, to) in [(0, 1), (1, 20)] {
        bot.restart().await;
        let play = async |number| {
            for word in &stored[from..if number < finishers { to } else { 1 }] {
                bot.press(student(number), &race, "Play").await;
                bot.guess(student(number), word["word"].as_str().unwrap())
                    .await
                    .assert_says("Solved");
            }
        };
        // With more at once, an unoptimized bot on a busy machine can miss its deadline.
        futures_util::stream::iter(0..300)
            .for_each_concurrent(5, play)
            .await;
    }
    bot.wait_until_idle().await;
    bot.current(&race)
        .assert_says("20 solved")
        .assert_says("and 290 more");
    let edits = bot
        .state()
        .edits
        .iter()
        .filter(|id| race.message["id"] == **id)
        .count();
    assert!(
        Duration::from_secs(edits as u64) <= began.elapsed() + Duration::from_secs(1),
        "{edits} edits"
    );

    let result = if finishers < 300 {
        bot.finish_early(MOD, &race).await
    } else {
        bot.press(MOD, &race, "Finish").await
    };
    result
        .assert_says(&format!("{finishers} of {finishers} solved"))
        .assert_says("300 of 300 solved");
    assert_eq!(download(&bot, MOD, &result).await.len(), 301);
    bot.slash_with(MOD, "leaderboard", json!({"game": "race"}))
        .await
        .assert_says("Page 1 of 30");
}

async fn the_standings_outlast_their_tokens(setup: Setup) {
    let bot = setup.with_words(&FIVE.join("\n")).await;
    let race = race(&bot, ANN, 1).await;
    bot.advance_clock(3600).await;
    run(&bot, BOB, &race, "").await;
    bot.wait_until_idle().await;
    bot.current(&race).assert_says("**boris** · 1 solved");

    bot.state().may_edit_own = false;
    run(&bot, CARL, &race, "").await;
    bot.wait_until_idle().await;
    let calls = bot.state().refused_edits;
    bot.current(&race).assert_lacks("carl");
    let board = bot.press(ANN, &race, "Play").await;
    bot.wait_until_idle().await;
    bot.current(&race).assert_says("**carl** · 1 solved");
    assert!(board.is_private());
    bot.guess(ANN, word_on(&board)).await;
    bot.wait_until_idle().await;
    bot.current(&race).assert_says("**annika** · 1 solved");
    assert_eq!((calls, bot.state().refused_edits), (1, 1));
}

async fn finishing_leaves_the_open_words_unsolved(setup: Setup) {
    let bot = setup.with_words(&FIVE.join("\n")).await;
    let race = race(&bot, ANN, 2).await;
    let slow = bot.press(CARL, &race, "Play").await;
    bot.advance_clock(30).await;
    let solved = bot.guess(CARL, word_on(&slow)).await;
    let first = bot.press(BOB, &race, "Play").await;
    let open = bot
        .press(BOB, &bot.guess(BOB, word_on(&first)).await, "Next word")
        .await;
    bot.press(ANN, &race, "Play").await;
    let given_up = bot
        .press(ANN, &bot.slash(ANN, "hangman stop").await, "Yes, give up")
        .await;
    bot.press(ANN, &bot.press(ANN, &given_up, "Next word").await, "Q")
        .await;

    bot.advance_clock(24 * 3600).await;
    bot.press(BOB, &race, "Finish")
        .await
        .assert_note("Only the player who started");
    bot.press(ANN, &race, "Finish")
        .await
        .assert_note("not done yet: **3**");
    let result = bot.finish_early(ANN, &race).await;
    result
        .assert_says("`#1` **boris** · 1 solved · 6 misses · 0:00")
        .assert_says("`#2` **carl** · 1 solved · 6 misses · 0:30");
    result
        .assert_says("`#3` **annika** · 0 solved · 12 misses")
        .assert_says("Nobody gets a win on the leaderboard");
    assert!(
        !bot.press(BOB, &open, "Z")
            .await
            .assert_says("did not finish")
            .labels()
            .contains(&"Z")
    );
    bot.press(CARL, &solved, "Next word")
        .await
        .assert_note("race is over");
    bot.press(MOD, &race, "Play").await.button("Rematch");
    bot.slash_with(MOD, "leaderboard", json!({"game": "race"}))
        .await
        .assert_says("**boris** · 0 wins in 1 race");
}

async fn a_race_has_its_limits(setup: Setup) {
    let bot = setup.with_words(&FIVE.join("\n")).await;
    bot.slash(ANN.in_bot_dm(), "hangman race")
        .await
        .assert_note("needs other players");
    bot.start_round(ANN).await;
    let first = race(&bot, ANN, 20).await;
    let mut met = run(&bot, BOB, first.assert_says("5 words"), "").await.1;
    met.sort_by_key(|word| word.len());
    assert_eq!(met, FIVE);
    race(&bot, ANN, 1).await;
    bot.slash_with(
        ANN,
        "hangman race",
        json!({"pack": "food", "difficulty": "hard"}),
    )
    .await
    .assert_says("food · hard");
    race(&bot, ANN, 1).await.assert_note("3 races open");
    bot.press(MOD, &first, "Finish").await;
    race(&bot, ANN, 1).await.button("Play");
}

#[tokio::test]
async fn an_edit_on_its_way_does_not_erase_the_result() {
    let bot = SQLITE_GATEWAY.with_words("ox").await;
    let race = race(&bot, ANN, 1).await;
    bot.advance_clock(3600).await;
    bot.state().edit_delay = Duration::from_millis(300);
    bot.state().faults.extend([Fault::None; 2]);
    bot.press(BOB, &race, "Play").await;
    bot.wait_for("the edit to set out", |state| {
        state.faults.is_empty().then_some(())
    })
    .await;
    bot.guess(BOB, "ox").await;
    bot.press(ANN, &race, "Finish").await;
    bot.wait_until_idle().await;
    bot.current(&race).button("Rematch");
}

async fn a_result_names_only_words_that_somebody_finished(setup: Setup) {
    let bot = setup.with_words(&FIVE.join("\n")).await;
    let untouched = race(&bot, ANN, 5).await;
    let result = bot.press(ANN, &untouched, "Finish").await;
    assert!(FIVE[1..].iter().all(|word| !result.text().contains(word)));
    assert_eq!(
        download(&bot, ANN, &result).await[0][5..7],
        ["word 1", "word 2"]
    );

    // Both solve the first word, one misses twice on the second, and nobody finishes the third.
    let race = race(&bot, ANN, 5).await;
    let first = word_on(&bot.press(CARL, &race, "Play").await);
    bot.guess(CARL, first).await;
    bot.press(BOB, &race, "Play").await;
    bot.guess(BOB, first).await;
    let second = word_on(&bot.press(BOB, &race, "Play").await);
    bot.guess_each(BOB, "qj").await;
    bot.guess(BOB, second).await;
    let third = word_on(&bot.press(BOB, &race, "Play").await);

    assert_eq!(download(&bot, ANN, &race).await[0][5], "word 1");
    assert_eq!(
        download(&bot, MOD, &race).await[0][5..8],
        [first, second, third]
    );
    let result = bot.finish_early(ANN, &race).await;
    assert!(
        result.text().contains(&format!(
            "first**\n- **{second}** · 1 of 1 solved\n- **{first}** · 2 of 2 solved\n-#"
        )),
        "{result}"
    );
}

async fn giving_up_a_word_gains_nothing_over_trying(setup: Setup) {
    let bot = setup.with_words(&FIVE.join("\n")).await;
    let race = bot
        .slash_with(ANN, "hangman race", json!({"words": 1, "pack": "animals"}))
        .await;
    bot.press(BOB, &race, "Play").await;
    bot.press(BOB, &bot.slash(BOB, "hangman stop").await, "Yes, give up")
        .await;
    bot.press(CARL, &race, "Play").await;
    for wrong in ["aa", "bb", "cc", "dd", "ee", "ff"] {
        bot.guess(CARL, wrong).await;
    }
    let result = bot.press(ANN, &race, "Finish").await;
    result
        .assert_says("`#1` **boris** · 0 solved · 6 misses")
        .assert_says("`#1` **carl** · 0 solved · 6 misses");
    bot.press(ANN, &result, "Download").await;
    assert!(
        bot.state()
            .files
            .contains_key("race-animals-2026-03-04.csv")
    );
}
