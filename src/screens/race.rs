//! A race's public message, from the standings to the result, and its CSV.

use super::markup::{bold, count, literal, placed};
use super::{Accent, Button, Control, Message, Part, Spot, Tone};
use crate::engine::{RaceCard, RaceProgress};
use crate::rules::race::{Racer, Try};
use crate::words::export::{Cell, to_csv};

const SHOWN: usize = 10;

pub fn race(card: &RaceCard) -> Message {
    let mut facts = vec![count(card.length, "word")];
    facts.extend(card.pack.as_deref().map(literal));
    facts.extend(card.difficulty.map(|difficulty| <&str>::from(difficulty).into()));
    facts.extend(card.starter.as_deref().map(|name| format!("started by {}", literal(name))));
    let title = if card.words.is_some() { "The race is over" } else { "Hangman race" };
    let mut lines = vec![format!("### 🏁 {title}"), format!("-# {}", facts.join(" · "))];
    let button = |label, tone, control: fn(_) -> Control| Button::new(label, tone, control(card.game));
    let (accent, buttons) = match &card.words {
        None => {
            lines.push("Everyone gets the same words, in private, at their own pace. Press **Play** to join.".into());
            lines.extend(standings(card));
            lines.push("-# Most words solved wins, then fewest misses, then least time.".into());
            (
                Accent::Running,
                [button("Play", Tone::Main, Control::JoinRace), button("Finish", Tone::Plain, Control::FinishRace)],
            )
        }
        Some(words) => {
            lines.extend(standings(card));
            lines.extend(result(card, words));
            (
                Accent::Gold,
                [button("Rematch", Tone::Main, Control::RaceAgain), button("Download", Tone::Plain, Control::Download)],
            )
        }
    };
    Message::card(Spot::Public, accent, vec![Part::lines(lines), Part::Row(buttons.into())])
}

fn standings(card: &RaceCard) -> Vec<String> {
    let row = |(rank, racer): &(usize, Racer)| {
        let state = match racer.words_done() {
            _ if card.words.is_some() => clock(racer.millis()),
            done if done == card.length => "done".into(),
            done => format!("word {}", done + 1),
        };
        let (name, misses) = (bold(&racer.player.name), count(racer.misses(), "miss"));
        format!("{} {name} · {} solved · {misses} · {state}", placed(*rank, racer.solved() > 0), racer.solved())
    };
    let all = &card.ranking.0;
    let others = all.len().checked_sub(SHOWN + 1).map(|_| format!("-# and {} more", all.len() - SHOWN));
    all.iter().take(SHOWN).map(row).chain(others).collect()
}

fn result(card: &RaceCard, words: &[String]) -> Vec<String> {
    let players = card.ranking.0.len();
    let mut lines =
        vec![if players == 0 { "Nobody played. The words were:" } else { "\n**The words, hardest first**" }.to_owned()];
    lines.extend(card.ranking.hardest_first(words.len()).into_iter().map(|word| match players {
        0 => format!("- {}", bold(&words[word])),
        _ => format!("- {} · {} of {players} solved", bold(&words[word]), card.ranking.solvers_of(word)),
    }));
    if players > 0 && card.ranking.winners(words.len()).next().is_none() {
        lines.push("-# No win goes on the leaderboard: that takes a solved word, and two players who finish.".into());
    }
    lines
}

/// `1:05`.
fn clock(millis: i64) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// What a race adds to the board of one of its words.
pub(super) fn progress(RaceProgress { rank, is_over, .. }: RaceProgress) -> Option<String> {
    match (rank, is_over) {
        (Some(rank), false) => {
            Some(format!("🏁 That was your last word. Your place so far: **#{}** of {}", rank.place, rank.of))
        }
        (_, true) => Some("🏁 The race is over. Its message has the result.".into()),
        (None, false) => None,
    }
}

pub fn export(card: &RaceCard) -> Message {
    let words = card.words.iter().flatten().map(String::as_str);
    let heading = ["player", "rank", "solved", "misses", "seconds"].into_iter().chain(words).map(Cell::text).collect();
    let on_word = |tried: Option<&Try>| match tried {
        Some(Try { is_solved: true, misses, .. }) => Cell::Number(*misses),
        Some(Try { misses, .. }) => Cell::Text(format!("{misses} (unsolved)").into()),
        None => Cell::text(""),
    };
    let row = |(rank, racer): &(usize, Racer)| {
        let totals = [*rank, racer.solved(), racer.misses(), racer.millis() as usize / 1000].map(Cell::Number);
        let words = (0..card.length).map(|word| on_word(racer.tries.get(word)));
        [Cell::Text(racer.player.name.clone().into())].into_iter().chain(totals).chain(words).collect()
    };
    let content = to_csv([heading].into_iter().chain(card.ranking.0.iter().map(row)));
    let text = format!(
        "{}, with their misses on each word. An empty cell is a word not reached.",
        count(card.ranking.0.len(), "player")
    );
    Message::new(Spot::Private, vec![Part::Text(text), Part::File { name: "race.csv".into(), content }])
}
