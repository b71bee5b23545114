//! Settings, word packs, and the questions that come before what can't be undone.

use super::markup::{bold, count};
use super::{Accent, Button, Control, Message, Part, Spot, Tone};
use crate::engine::{MAX_PACKS, NO_DEFAULT_PACK};
use crate::rules::{GameId, Kind, Moment, Player};
use crate::store::{PackSummary, Preferences};
use crate::words::builtin;
use crate::words::reader::{Reason, Skipped};

const MAX_LINES_NAMED: usize = 30;

fn card(accent: Accent, lines: impl IntoIterator<Item = String>) -> Message {
    Message::card(Spot::Private, accent, vec![Part::lines(lines)])
}

pub fn preferences(chosen: &Preferences, host_has_list: bool, now: Moment) -> Message {
    let unset = if host_has_list { "this bot's own word list" } else { "all the categories" };
    let zone = &chosen.timezone;
    let clock = zone.clock_at(now).strftime("%H:%M");
    let lines = [
        "### ⚙️ Settings here".into(),
        format!("Pack: {}", bold(chosen.pack.as_deref().unwrap_or(unset))),
        format!("Difficulty: **{}**", chosen.difficulty.map_or("any", <&str>::from)),
        format!("Daily word from: {}", bold(chosen.daily_pack.as_deref().unwrap_or("all the categories"))),
        format!("Time zone: {}, where it is now {clock} ({})", bold(&zone.name()), zone.offset_at(now)),
        format!("Challenges: **{}**", if chosen.challenges { "on" } else { "off" }),
        format!("Rounds played alone that pay, for each player: **{}** a day", chosen.solo_limit),
        format!(
            "-# Change them with this command's options. `pack:{NO_DEFAULT_PACK}` and `difficulty:any` undo a choice."
        ),
    ];
    card(Accent::Quiet, lines)
}

pub fn pack_added(name: &str, taken: usize, replaced: bool, skipped: &[Skipped]) -> Message {
    let verb = if replaced { "Replaced" } else { "Added" };
    let mut lines = vec![format!("{verb} the pack {}, with **{}**.", bold(name), count(taken, "entry"))];
    lines.extend(skipped_lines(skipped));
    lines.push(format!("To play it, choose {} as the `pack` of `/hangman start`.", bold(name)));
    card(Accent::Won, lines)
}

/// Skipped lines, grouped by reason.
pub(super) fn skipped_lines(skipped: &[Skipped]) -> Vec<String> {
    let mut groups: Vec<(Reason, Vec<usize>)> = Vec::new();
    for skip in skipped {
        match groups.iter_mut().find(|(reason, _)| *reason == skip.reason) {
            Some((_, lines)) => lines.push(skip.line),
            None => groups.push((skip.reason, vec![skip.line])),
        }
    }
    let describe = |(reason, lines): &(Reason, Vec<usize>)| {
        let named: Vec<_> = lines.iter().take(MAX_LINES_NAMED).map(usize::to_string).collect();
        let more =
            if lines.len() > named.len() { format!(" and {} more", lines.len() - named.len()) } else { "".into() };
        format!("- Line{} {}{more}: {reason}", if lines.len() > 1 { "s" } else { "" }, named.join(", "))
    };
    let heading = (!skipped.is_empty()).then(|| format!("Skipped {}:", count(skipped.len(), "line")));
    heading.into_iter().chain(groups.iter().map(describe)).collect()
}

pub fn packs(packs: &[PackSummary]) -> Message {
    let mut lines = vec![format!("### This server's packs ({} of {MAX_PACKS})", packs.len())];
    lines.extend(packs.iter().map(|pack| format!("- {} · {}", bold(&pack.name), count(pack.size, "entry"))));
    if packs.is_empty() {
        lines.push("None yet. Make one with `/wordpack add`.".into());
    }
    lines.push(format!("-# Built in: {}", builtin::names().collect::<Vec<_>>().join(", ")));
    card(Accent::Quiet, lines)
}

pub fn pack_export(name: &str, entries: usize, content: Vec<u8>) -> Message {
    // Discord renames a file with any other character, and the message would then point at nothing.
    let words: Vec<_> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "pack".into() } else { words.join("-") };
    let text = format!("{}: {}. `/wordpack add` takes this file back as it is.", bold(name), count(entries, "entry"));
    Message::new(Spot::Private, vec![Part::Text(text), Part::File { name: format!("{stem}.csv"), content }])
}

pub fn pack_removed(name: &str) -> Message {
    Message::note(format!("Removed the pack {}. A round that is using it plays on.", bold(name)))
}

pub fn confirm_reset(player: Option<&Player>) -> Message {
    let whose = player.map_or("**everyone**".into(), |player| bold(&player.name));
    let question = format!("Clear the points, stats, wins and streaks of {whose} here?");
    confirm(&question, "Yes, reset scores", Control::Reset(player.map(|player| player.id)))
}

pub fn confirm_forget() -> Message {
    let question = "Delete everything stored about you, in every server and chat? That is your id, name, scores, streaks, \
        duels, races, private rounds and the words that you set.";
    confirm(question, "Yes, forget me", Control::Forget)
}

pub fn confirm_give_up(game: GameId, kind: Kind) -> Message {
    let question = match kind {
        Kind::Race(..) => "Give up this word of the race? It will count as unsolved.",
        _ => "Give up your daily word? You get no second try at it.",
    };
    confirm(question, "Yes, give up", Control::GiveUp(game))
}

fn confirm(question: &str, yes: &str, control: Control) -> Message {
    let buttons = vec![Button::new(yes, Tone::Bad, control), Button::new("Cancel", Tone::Plain, Control::Cancel)];
    let parts = vec![Part::Text(format!("{question} This can't be undone.")), Part::Row(buttons)];
    Message::card(Spot::Private, Accent::Lost, parts)
}
