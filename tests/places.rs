//! What follows from where people play.

use serde_json::{Value, json};

use crate::support::{ANN, BOB, ELEPHANT, MOD, Setup, everywhere};

everywhere![a_chat_or_a_visited_channel_is_a_place_of_its_own];

async fn a_chat_or_a_visited_channel_is_a_place_of_its_own(setup: Setup) {
    let t = setup.with_words(ELEPHANT).await;
    let through_a_user = |mut interaction: Value, is_chat: bool| {
        interaction["authorizing_integration_owners"] = json!({"1": "1"});
        interaction["channel_id"] = if is_chat { "700" } else { "701" }.into();
        if is_chat {
            (interaction["context"], interaction["guild_id"]) = (2.into(), Value::Null);
        }
        interaction
    };
    for is_chat in [true, false] {
        let send = async |who, line, options| t.send(through_a_user(t.command(who, line, options), is_chat)).await;
        send(ANN, "leaderboard", json!({})).await.assert_says("Nobody is here yet");
        send(ANN, "hangman start", json!({})).await;
        send(BOB, "guess", json!({"text": "elephant"})).await.assert_says("**boris** +11");
        send(ANN, "leaderboard", json!({})).await.assert_says("boris");
        send(MOD, "wordpack list", json!({})).await.assert_note("a server that has added me");
        send(ANN, "hangman settings", json!({})).await.assert_note(if is_chat { "Time zone" } else { "Manage Server" });
    }
    t.slash(ANN, "leaderboard").await.assert_says("Nobody is here yet");
}
