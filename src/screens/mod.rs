//! From a [`Reply`] to what a player sees. All player-facing wording is here.

mod board;
mod daily;
mod duel;
mod forms;
mod help;
mod leaderboard;
mod manage;
mod markup;
mod parts;
pub mod picture;
mod post;
mod race;
mod refusals;
mod review;
mod stats;

pub use self::parts::*;
use crate::engine::{Prompt, Reply, Topic};

pub fn screen(reply: Reply) -> Screen {
    Screen::Message(match reply {
        Reply::Board(board, delivery) => board::board(&board).delivered(delivery),
        Reply::Duel(card, delivery) => duel::duel(&card).delivered(delivery),
        Reply::Race(card, delivery) => race::race(&card).delivered(delivery),
        Reply::RaceCaughtUp(card, delivery, board) => {
            Message { aside: Some(board::board(&board).into()), ..race::race(&card).delivered(delivery) }
        }
        Reply::RaceExport(card) => race::export(&card),
        Reply::ConfirmGiveUp(game, kind) => manage::confirm_give_up(game, kind),
        Reply::Pointer => Message::note("-# ↓ The game has moved on to a newer message.").in_place(),
        Reply::Shared { board, day } => daily::shared(&board, day),
        Reply::Review { review, view, vocabulary } => review::review(&review, &view, vocabulary),
        Reply::Leaderboard(table) => leaderboard::leaderboard(&table),
        Reply::Stats(stats) => stats::stats(&stats),
        Reply::Preferences { chosen, host_has_list, now } => manage::preferences(&chosen, host_has_list, now),
        Reply::Schedule(card) => post::schedule(&card),
        Reply::Post(post) => post::post(&post),
        Reply::PackAdded { name, taken, replaced, skipped } => manage::pack_added(&name, taken, replaced, &skipped),
        Reply::Packs(packs) => manage::packs(&packs),
        Reply::PackExport { name, entries, csv } => manage::pack_export(&name, entries, csv),
        Reply::PackRemoved(name) => manage::pack_removed(&name),
        Reply::Prompt(Prompt::Help(None)) => help::help(Topic::Basics),
        Reply::Prompt(Prompt::Help(Some(topic))) => help::help(topic).in_place(),
        Reply::Prompt(Prompt::ConfirmReset(player)) => manage::confirm_reset(player.as_ref()),
        Reply::Prompt(Prompt::ConfirmForget) => manage::confirm_forget(),
        Reply::Prompt(Prompt::Cancelled) => Message::note("Cancelled. Nothing was changed.").in_place(),
        Reply::ScoresReset { everyone: true } => Message::note("All scores are cleared. Everyone starts afresh."),
        Reply::ScoresReset { everyone: false } => Message::note("That player's scores are cleared."),
        Reply::Forgotten => Message::note("Done. Your id, name, scores and private rounds are deleted."),
        Reply::Refused(refusal) => Message::note(refusals::refusal(&refusal)),
        Reply::SolveForm(game) => return Screen::Form(forms::solve(game)),
        Reply::ChallengeForm => return Screen::Form(forms::challenge()),
        Reply::Suggestions(names, more) => return Screen::Choices(choices(names, more)),
        Reply::Proceed | Reply::AlreadyAnswered | Reply::Tidying(_) => return Screen::Nothing,
    })
}

/// Discord shows only 25, so the last says if there are more.
fn choices(names: Vec<String>, more: usize) -> Vec<(String, String)> {
    let mut choices: Vec<_> = names.into_iter().map(|name| (name.clone(), name)).collect();
    if let Some((shown, _)) = choices.last_mut().filter(|_| more > 0) {
        *shown = format!("{shown}   (type to find {more} more)");
    }
    choices
}

/// For a fault of ours, whatever it was.
pub fn apology() -> Message {
    Message::note("Sorry, that didn't go through. Please try again in a moment.")
}
