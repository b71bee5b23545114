//! From a [`Reply`] to what a player sees. All player-facing wording is here.

mod board;
mod duel;
mod forms;
mod help;
mod leaderboard;
mod manage;
mod markup;
mod parts;
pub mod picture;
mod refusals;
mod review;
mod stats;

pub use self::parts::*;
use crate::engine::{Prompt, Reply};

pub fn screen(reply: Reply) -> Screen {
    Screen::Message(match reply {
        Reply::Board(board, delivery) => board::board(&board).delivered(delivery),
        Reply::Duel(card, delivery) => duel::duel(&card).delivered(delivery),
        Reply::Pointer => Message::note("-# ↓ The game has moved on to a newer message.").in_place(),
        Reply::Shared { board, day } => board::shared_daily(&board, day),
        Reply::Review { review, mode, vocabulary } => review::review(&review, mode, vocabulary),
        Reply::Leaderboard(table) => leaderboard::leaderboard(&table),
        Reply::Stats(stats) => stats::stats(&stats),
        Reply::Preferences { chosen, host_has_list } => manage::preferences(&chosen, host_has_list),
        Reply::PackAdded { name, taken, replaced, skipped } => manage::pack_added(&name, taken, replaced, &skipped),
        Reply::Packs(packs) => manage::packs(&packs),
        Reply::PackExport { name, entries, csv } => manage::pack_export(&name, entries, csv),
        Reply::PackRemoved(name) => manage::pack_removed(&name),
        Reply::Prompt(Prompt::Help) => help::help(),
        Reply::Prompt(Prompt::ConfirmReset(player)) => manage::confirm_reset(player.as_ref()),
        Reply::Prompt(Prompt::ConfirmForget) => manage::confirm_forget(),
        Reply::Prompt(Prompt::Cancelled) => Message::note("Cancelled. Nothing was changed.").in_place(),
        Reply::ScoresReset { everyone: true } => Message::note("All scores are cleared. Everyone starts afresh."),
        Reply::ScoresReset { everyone: false } => Message::note("That player's scores are cleared."),
        Reply::Forgotten => Message::note("Done. Your id, name, scores and private rounds are deleted."),
        Reply::Refused(refusal) => Message::note(refusals::refusal(&refusal)),
        Reply::SolveForm(game) => return Screen::Form(forms::solve(game)),
        Reply::ChallengeForm => return Screen::Form(forms::challenge()),
        Reply::Suggestions(names) => return Screen::Choices(names),
        Reply::Proceed | Reply::AlreadyAnswered | Reply::Edits(_) => return Screen::Nothing,
    })
}

/// For a fault of ours, whatever it was.
pub fn apology() -> Message {
    Message::note("Sorry, that didn't go through. Please try again in a moment.")
}
