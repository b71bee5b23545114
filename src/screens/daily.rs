//! What a finished daily adds to its board, and its shared result.

use super::markup::{bold, count, relative};
use super::{Accent, Button, Control, Message, Part, Spot, Tone};
use crate::engine::{Board, DailyResult};
use crate::rules::{Act, Day, Effect, Seat, Status, Turn};

pub(super) fn result(DailyResult { streak: days, rank, next_opens }: DailyResult, is_late: bool) -> Vec<String> {
    let mut lines =
        Vec::from_iter(rank.map(|rank| format!("Your rank for the day: **#{}** of {}", rank.place, rank.of)));
    lines.push(if is_late {
        "It is not ranked, since it was played late or a second time.".into()
    } else {
        streak(days)
    });
    lines.push(match next_opens {
        Some(opens) => format!("-# Next word: {}", relative(opens)),
        None => "-# A new word is waiting: `/hangman daily`".into(),
    });
    lines
}

fn streak(days: usize) -> String {
    format!("{} Streak: **{}**", if days > 0 { "🔥" } else { "🌱" }, count(days, "day"))
}

/// With no letter, length or pack in it. The marks differ in shape, not only in colour.
pub fn shared(board: &Board, day: Day) -> Message {
    let mark = |turn: &Turn| match (&turn.made.act, turn.effect()) {
        (Act::Hint, _) => '💡',
        (_, Effect::Revealed(_) | Effect::Solved(_)) => '✅',
        (_, Effect::Miss) => '❌',
        (_, Effect::Stopped) => '✋',
    };
    let (accent, verdict) = match board.view.status {
        Status::Won => (Accent::Won, format!("won with {}", count(board.view.misses, "miss"))),
        _ => (Accent::Lost, "didn't get it".into()),
    };
    let lines = [
        format!("📅 **Daily Hangman** · {}", day.date()),
        format!("{} {verdict}.", bold(board.name(Seat::STARTER))),
        board.view.turns.iter().map(mark).collect(),
        if board.capped_until.is_some() { "Not ranked.".into() } else { streak(board.daily.map_or(0, |it| it.streak)) },
    ];
    Message::card(Spot::Public, accent, vec![Part::lines(lines), play()])
}

pub(super) fn play() -> Part {
    Part::Row(vec![Button::new("Play", Tone::Main, Control::Daily)])
}
