//! One page of a leaderboard.

use super::markup::{bold, count, placed};
use super::{Accent, Button, Control, Message, Part, Spot, Tone};
use crate::engine::{Leaderboard, Page};
use crate::rules::score::Game;
use crate::store::{Period, Standing};

pub fn leaderboard(table: &Leaderboard) -> Message {
    let (game, how_to_enter) = match table.game {
        Game::Hangman => ("Hangman", "Win a round of `/hangman start`"),
        Game::Duel => ("Duels", "Play a `/duel`"),
        Game::Daily => ("Daily", "Play `/hangman daily`"),
        Game::Race => ("Races", "Play a `/hangman race`"),
    };
    let period = match table.period {
        Period::Week => "this week",
        Period::Month => "this month",
        Period::LastWeek => "last week",
        Period::LastMonth => "last month",
        Period::All => "all time",
    };
    let mut lines = vec![format!("### 🏆 {game} · {period}")];
    lines.extend(table.rows.iter().map(|row| line(table.game, row)));
    let is_past = matches!(table.period, Period::LastWeek | Period::LastMonth);
    match &table.viewer_standing {
        _ if table.rows.is_empty() && is_past => lines.push("Nobody scored then.".into()),
        _ if table.rows.is_empty() => lines.push(format!("Nobody is here yet. {how_to_enter} to be the first.")),
        // The page already shows it.
        Some(own) if table.rows.iter().any(|row| row.user_id == own.user_id) => {}
        Some(own) => lines.extend(["⋯".into(), line(table.game, own)]),
        None if is_past => {}
        None => lines.push(format!("-# {how_to_enter} to get a rank.")),
    }
    let mut parts = Vec::new();
    if table.pages > 1 {
        lines.push(format!("-# Page {} of {}", table.page + 1, table.pages));
        let turn = |label, page| {
            let page = Page { game: table.game, period: table.period, turn_to: Some(page) };
            Button::new(label, Tone::Plain, Control::Turn(page))
        };
        parts.push(Part::Row(vec![
            turn("Previous", table.page.saturating_sub(1)).disabled_if(table.page == 0),
            turn("Next", table.page + 1).disabled_if(table.page + 1 == table.pages),
        ]));
    }
    parts.insert(0, Part::lines(lines));
    Message::card(if table.turned { Spot::Over } else { Spot::Public }, Accent::Gold, parts)
}

pub(super) fn line(game: Game, row: &Standing) -> String {
    let score = match game {
        Game::Hangman => count(row.score, "point"),
        Game::Duel => duel_record(row),
        Game::Race => race_record(row),
        Game::Daily => format!("{}, {}", count(row.score, "win"), count(row.misses, "miss")),
    };
    format!("{} {} · {score}", placed(row.rank as usize, row.score > 0), bold(&row.name))
}

pub(super) fn duel_record(row: &Standing) -> String {
    format!("{} won, {} lost, {} drawn", row.score, row.lost, row.drawn)
}

pub(super) fn race_record(row: &Standing) -> String {
    format!("{} in {}", count(row.score, "win"), count(row.score + row.lost, "race"))
}
