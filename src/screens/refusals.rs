//! Every "no", with what to do next.

use super::manage::skipped_lines;
use super::markup::{bold, clipped, literal, printable, relative};
use crate::engine::{MAX_OPEN_DUELS, MAX_PACK_NAME_CHARS, MAX_PACKS, Refusal};
use crate::rules::{BadGuess, Foul, Guess, duel};
use crate::words::MAX_HINT_CHARS;

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Busy => "I'm too busy just now. Please try again in a few seconds.".into(),
        Refusal::ServersOnly => "That only works in a server. Here you can play `/hangman start`.".into(),
        Refusal::ManagersOnly => "That needs the **Manage Server** permission. Ask someone who has it.".into(),
        Refusal::Unknown => "I don't know that command or button; it may be outdated. See `/hangman help`.".into(),
        Refusal::GameGone => "That game is no longer stored. Begin a new one with `/hangman start` or `/duel`.".into(),
        Refusal::NoRound => "No round is running here. Begin one with `/hangman start`.".into(),
        Refusal::NotYours => "That is someone else's private round. `/hangman start` gives you one.".into(),
        Refusal::BadGuess(BadGuess::NoLetter) => {
            "That has no letter in it, so it's free. Try a letter or a word.".into()
        }
        Refusal::BadGuess(BadGuess::TooLong) => {
            format!("That is over {} characters, so it's free. Try a letter or a word.", Guess::MAX_CHARS)
        }
        Refusal::Foul(foul) => round_foul(foul),
        Refusal::MayNotStop { until } => {
            format!(
                "Only the starter or a moderator can stop this round. If it stays quiet, you can {}.",
                relative(*until)
            )
        }
        Refusal::EvilTakesNoOptions => "Evil mode picks its own words. Leave out `pack` and `difficulty`.".into(),
        Refusal::StillRunning => "That round is still running. Finish it first.".into(),
        Refusal::NoReview => "The solver only knows the letters A to Z, so it can't review this word.".into(),
        Refusal::AlreadyShared => "You have already shared this one. Tomorrow brings a new word.".into(),
        Refusal::ChallengesOff => "Challenges are off in this server. `/hangman start` still works.".into(),
        Refusal::OwnChallenge => "You set this word, so the guessing is for the others.".into(),
        Refusal::UnplayableWord(why) => format!("That word can't be played: {why}. Try `/hangman challenge` again."),
        Refusal::LongHint => format!("A hint may have {MAX_HINT_CHARS} characters. Try `/hangman challenge` again."),
        Refusal::Slur => "That can't be played: the word or its hint has a slur in it. Choose another.".into(),
        Refusal::ChannelBusy(typed) => channel_busy(typed.as_ref()),
        Refusal::SelfDuel => "A duel takes two different people. Pick someone else.".into(),
        Refusal::BotDuel => "Bots don't duel. Pick a person.".into(),
        Refusal::TooManyDuels => {
            format!("You have {MAX_OPEN_DUELS} challenges open. Wait until one is played, declined or lapses.")
        }
        Refusal::Onlooker => "This duel is between two other people. Begin your own with `/duel`.".into(),
        Refusal::DuelFoul(foul) => duel_foul(*foul),
        Refusal::UnknownPack { asked, near } => unknown("pack", asked, near),
        Refusal::UnknownZone { asked, near } => unknown("time zone", asked, near),
        Refusal::BadPackName => {
            format!("A pack's name takes 1 to {MAX_PACK_NAME_CHARS} characters, with a letter or digit.")
        }
        Refusal::BuiltInPack(name) => format!("{} is a built-in name. Use the name of a pack of your own.", bold(name)),
        Refusal::TooManyPacks => format!("A server may have {MAX_PACKS} packs. Make room with `/wordpack remove`."),
        Refusal::NeedsOneSource => "Give either a `file`, or `words` with commas between them.".into(),
        Refusal::Unreadable { file, why } => format!("I can't use {}: {why}. Nothing was changed.", quoted(file)),
        Refusal::DownloadFailed => "I couldn't download that file, and nothing was changed. Please try again.".into(),
        Refusal::HintTooLong { line } => {
            format!("The hint on line {line} is over the limit of {MAX_HINT_CHARS} characters. Nothing was changed.")
        }
        Refusal::NoEntries(skipped) => {
            let advice = "I found no playable word, so nothing was changed. Put one word on each line.".to_owned();
            [vec![advice], skipped_lines(skipped)].concat().join("\n")
        }
    }
}

fn round_foul(foul: &Foul) -> String {
    match foul {
        Foul::Over => "That round is over. Begin another with `/hangman start`.".into(),
        Foul::Repeated(guess) => format!("**{}** has already been tried, so it's free. Try another.", printable(guess)),
        Foul::SittingOut { until } => format!("Let the others have a go: you can guess again {}.", relative(*until)),
        Foul::NoHintToBuy => "There is no hint to take.".into(),
        Foul::HintWouldLose => "The hint would cost your last miss. You're on your own now!".into(),
    }
}

fn duel_foul(foul: duel::Foul) -> String {
    match foul {
        duel::Foul::Over => "That duel is over. Begin another with `/duel`.".into(),
        duel::Foul::OutOfRange => "Pick a whole number from 1 to 10.".into(),
        duel::Foul::AlreadyPicked(number) => format!("You have picked **{number}**, and a pick is final."),
        duel::Foul::Taken(number) => format!("**{number}** is taken. Pick another number."),
    }
}

fn channel_busy(typed: Option<&(String, String)>) -> String {
    let note = "A round is already running here. Set your challenge once it is over, or in another channel.";
    match typed {
        Some((word, hint)) if hint.is_empty() => format!("{note}\nYour word: {}", literal(word)),
        Some((word, hint)) => format!("{note}\nYour word: {}\nYour hint: {}", literal(word), literal(hint)),
        None => note.into(),
    }
}

fn unknown(what: &str, asked: &str, near: &[String]) -> String {
    let advice = match near.iter().map(|name| bold(name)).collect::<Vec<_>>().as_slice() {
        [] => "Pick one from the list that appears as you type.".into(),
        names => format!("Did you mean {}?", names.join(" or ")),
    };
    format!("There is no {what} called {}. {advice}", quoted(asked))
}

fn quoted(typed: &str) -> String {
    format!("“{}”", literal(&clipped(typed, 60)))
}
