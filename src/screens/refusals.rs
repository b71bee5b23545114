//! Every "no", with what to do next.

use super::manage::skipped_lines;
use super::markup::{bold, clipped, count, literal, relative};
use super::post;
use crate::engine::{MAX_OPEN_DUELS, MAX_OPEN_RACES, MAX_PACK_NAME_CHARS, MAX_PACKS, MAX_RACERS, Refusal, Unfit};
use crate::rules::{BadGuess, Foul, Guess, duel};
use crate::words::MAX_HINT_CHARS;

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Busy => "I'm too busy just now. Please try again in a few seconds.".into(),
        Refusal::ServersOnly => "That only works in a server that has added me.".into(),
        Refusal::NeedsCompany => {
            "That needs other players, so try it in a server or a group chat. Here you can play `/hangman start`.".into()
        }
        Refusal::ManagersOnly => "That needs the **Manage Server** permission. Ask someone who has it.".into(),
        Refusal::Muted => "Nobody else would see that: you lack **Use External Apps** or **Send Messages** here. You can still press a board's keys, or play alone with `/hangman start`.".into(),
        Refusal::NotPosted(channel, Some(why)) => format!("Nothing was scheduled. {}", post::obstacle(*channel, *why)),
        Refusal::NotPosted(channel, None) => format!("Discord didn't take the post in <#{channel}>, so nothing was scheduled. Please try again in a minute."),
        Refusal::Unknown => "I don't know that command or button; it may be outdated. See `/hangman help`.".into(),
        Refusal::GameGone => "That game is no longer stored. Begin a new one with `/hangman start` or `/duel`.".into(),
        Refusal::NoRound => "No round is running here. Begin one with `/hangman start`.".into(),
        Refusal::NotYours => "That is someone else's private round. `/hangman start` gives you one.".into(),
        Refusal::BadGuess(BadGuess::NoLetter) => {
            "That has no letter in it. It did not count as a miss. Try a letter or a word.".into()
        }
        Refusal::BadGuess(BadGuess::TooLong) => {
            format!("That is over {} characters. It did not count as a miss. Try a letter or a word.", Guess::MAX_CHARS)
        }
        Refusal::Foul(foul) => round_foul(foul),
        Refusal::MayNotStop { until } => {
            format!(
                "Only the starter or a moderator can stop this round. If nobody guesses, anyone can stop it from <t:{}:t>.",
                until.seconds()
            )
        }
        Refusal::JustEnded(Some(name)) => {
            format!("Too late: {} has just solved that word. It did not count as a miss.", bold(name))
        }
        Refusal::JustEnded(None) => "Too late: that word's round has just ended. It did not count as a miss.".into(),
        Refusal::AlreadyRunning => {
            "The next round is already running, further down. `/hangman start` shows its board again.".into()
        }
        Refusal::EvilTakesNoOptions => "Evil mode picks its own words. Leave out `pack` and `difficulty`.".into(),
        Refusal::StillRunning => "That round is still running. Finish it first.".into(),
        Refusal::NoReview => "The solver only knows the letters A to Z, so it can't review this word.".into(),
        Refusal::AlreadyShared => "You have already shared this one. Tomorrow brings a new word.".into(),
        Refusal::ChallengesOff => "Challenges are off here. `/hangman start` still works.".into(),
        Refusal::OwnChallenge => "You set this word, so the guessing is for the others.".into(),
        Refusal::Unfit(why, typed) => unfit(*why, typed),
        Refusal::ChannelBusy(typed) => channel_busy(typed.as_ref()),
        Refusal::SelfDuel => "A duel takes two different people. Pick someone else.".into(),
        Refusal::BotDuel => "Bots don't duel. Pick a person.".into(),
        Refusal::TooManyDuels => {
            format!(
                "You have {MAX_OPEN_DUELS} challenges open. Wait until one is played or declined, or runs out of time."
            )
        }
        Refusal::Onlooker => "This duel is between two other people. Begin your own with `/duel`.".into(),
        Refusal::DuelFoul(foul) => duel_foul(*foul),
        Refusal::TooManyRaces => {
            format!("You have {MAX_OPEN_RACES} races open. Press **Finish** on one of them first.")
        }
        Refusal::RaceIsFull => {
            format!("This race is full, with {}. Begin another with `/hangman race`.", count(MAX_RACERS, "player"))
        }
        Refusal::AlreadyRaced => "You have already seen this race's words. Join the next, or begin one with `/hangman race`.".into(),
        Refusal::RaceIsOver => "That race is over. Its message has the result, and **Rematch**.".into(),
        Refusal::RematchIsOpen => "The rematch is already open, further down. Press **Play** there.".into(),
        Refusal::MayNotFinish { until } => {
            format!(
                "Only the starter or a moderator can finish this race. If nobody plays, anyone can finish it from <t:{}:f>.",
                until.seconds()
            )
        }
        Refusal::NotYourRace => "Only the race's starter can download its results. Ask them for the file.".into(),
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
        Foul::Repeated(guess) => {
            format!("**{guess}** has already been tried. It did not count as a miss. Try another.")
        }
        Foul::ForeignLetter(letter) => format!(
            "**{letter}** is from another alphabet than this word. It did not count as a miss. Check your keyboard's language."
        ),
        Foul::SittingOut { until } => format!("Let the others have a go. Your next guess: {}.", relative(*until)),
        Foul::HintComesFree => "The next miss brings the hint anyway, so make a guess.".into(),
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
    typed.map_or(note.into(), |typed| with_typed(note, typed))
}

fn unfit(why: Unfit, typed: &(String, String)) -> String {
    let reason = match why {
        Unfit::Word(why) => format!("That word can't be played: {why}."),
        Unfit::LongHint => format!("A hint may have {MAX_HINT_CHARS} characters."),
        Unfit::Link => "The word or its hint has a link in it, and challenges take none.".into(),
        Unfit::Obscene => "The word or its hint is too crude for a channel that is not age-restricted.".into(),
        Unfit::Slur => return "The word or its hint has a slur in it. Choose another.".into(),
        Unfit::Incitement => return "The word or its hint tells someone to harm themselves. Choose another.".into(),
    };
    with_typed(&format!("{reason} Try `/hangman challenge` again."), typed)
}

fn with_typed(note: &str, (word, hint): &(String, String)) -> String {
    let hint = if hint.is_empty() {
        String::new()
    } else {
        format!("\nYour hint: {}", literal(&clipped(hint, 2 * MAX_HINT_CHARS)))
    };
    format!("{note}\nYour word: {}{hint}", literal(&clipped(word, MAX_HINT_CHARS)))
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::EnumCount;

    use super::*;
    use crate::rules::duel::Number;
    use crate::rules::{Alphabet, BadAnswer, Moment};
    use crate::words::reader::{Limits, read_typed};

    #[test]
    fn every_refusal() {
        use Refusal::*;
        let (until, seven, name) = (Moment(60_000), Number::new(7).unwrap(), || "_x_".to_owned());
        let (letter, typed) = (Alphabet::English.letter('ж').unwrap(), || (name(), "a *hint*".to_owned()));
        let mut all = vec![
            Busy,
            ServersOnly,
            NeedsCompany,
            ManagersOnly,
            Unknown,
            Muted,
            GameGone,
            NoRound,
            NotYours,
            AlreadyRunning,
            EvilTakesNoOptions,
            StillRunning,
            NoReview,
            AlreadyShared,
            ChallengesOff,
            OwnChallenge,
            SelfDuel,
            BotDuel,
            TooManyDuels,
            Onlooker,
            TooManyRaces,
            RaceIsFull,
            AlreadyRaced,
            RaceIsOver,
            RematchIsOpen,
            NotYourRace,
            BadPackName,
            TooManyPacks,
            NeedsOneSource,
            DownloadFailed,
        ];
        all.extend([
            JustEnded(Some(name())),
            JustEnded(None),
            NotPosted(7.into(), None),
            NotPosted(7.into(), Some(crate::rules::schedule::Obstacle::Muted)),
            MayNotStop { until },
            MayNotFinish { until },
            ChannelBusy(Some(typed())),
            UnknownPack { asked: name(), near: vec!["food".into(), "home".into()] },
            UnknownZone { asked: name(), near: Vec::new() },
            BuiltInPack("food".into()),
            Unreadable { file: name(), why: Limits::SERVER_PACK.check_size(u64::MAX).unwrap_err() },
            HintTooLong { line: 3 },
            NoEntries(read_typed("x").skipped),
        ]);
        all.extend([super::BadGuess::NoLetter, super::BadGuess::TooLong].map(BadGuess));
        let (repeat, foreign) = (super::Foul::Repeated(Guess::Letter(letter)), super::Foul::ForeignLetter(letter));
        all.extend([super::Foul::Over, repeat, foreign, super::Foul::SittingOut { until }].map(Foul));
        all.extend([super::Foul::NoHintToBuy, super::Foul::HintComesFree, super::Foul::HintWouldLose].map(Foul));
        all.extend(
            [duel::Foul::Over, duel::Foul::OutOfRange, duel::Foul::AlreadyPicked(seven), duel::Foul::Taken(seven)]
                .map(DuelFoul),
        );
        let unfit = {
            use super::Unfit::*;
            [Word(BadAnswer::TooLong), LongHint, Link, Slur, Incitement, Obscene]
        };
        all.extend(unfit.map(|why| Unfit(why, typed())));
        assert_eq!(all.iter().map(std::mem::discriminant).collect::<HashSet<_>>().len(), Refusal::COUNT);
        insta::assert_snapshot!(all.iter().map(refusal).collect::<Vec<_>>().join("\n\n"));
    }
}
