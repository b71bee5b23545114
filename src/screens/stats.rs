//! `/hangman stats`.

use super::leaderboard::{duel_record, race_record};
use super::markup::{code_block, count, literal, percent};
use super::{Accent, Message, Part, Spot};
use crate::engine::Stats;

const LONGEST_BAR: usize = 14;

pub fn stats(stats: &Stats) -> Message {
    let record = &stats.record;
    let mut lines = vec![format!("### 📊 {}", literal(&stats.name))];
    lines.extend(stats.standing.as_ref().map(|own| match stats.has_company {
        true => format!("**{}** · rank **#{}**", count(own.score, "point"), own.rank),
        false => format!("**{}**", count(own.score, "point")),
    }));
    if record.won() + record.lost > 0 {
        lines.push(format!("Rounds: **{}** won, **{}** lost", record.won(), record.lost));
    }
    if record.won() > 0 {
        lines.push(format!("Win streak: **{}**, best **{}**", record.streak, record.best_streak));
    }
    if record.guesses > 0 {
        let accuracy = percent(record.hits as usize, record.guesses as usize);
        lines.push(format!("Accuracy: **{accuracy}** of {}", count(record.guesses, "guess")));
    }
    if record.won() > 0 {
        lines.push(code_block(&chart(&record.wins_by_misses)));
    }
    lines.extend(stats.duels.as_ref().map(|own| format!("Duels: {}", duel_record(own))));
    lines.extend(stats.races.as_ref().map(|own| format!("Races: {}", race_record(own))));
    if let best @ 1.. = record.best_daily_streak() {
        lines.push(format!("Daily streak: **{}**, best **{best}**", count(stats.daily_streak, "day")));
    }
    if stats.has_company && stats.weeks_topped > 0 {
        lines.push(format!("👑 Weeks topped: **{}**", stats.weeks_topped));
    }
    if lines.len() == 1 {
        lines.push("Nothing to show here yet. Try `/hangman start`.".into());
    }
    Message::card(Spot::Public, Accent::Gold, vec![Part::lines(lines)])
}

fn chart(wins_by_misses: &[usize]) -> String {
    let most = wins_by_misses.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(misses, &wins): (usize, &usize)| {
        format!("\n{misses} |{} {wins}", "█".repeat((wins * LONGEST_BAR).div_ceil(most)))
    };
    format!(
        "Wins, by number of misses{}",
        wins_by_misses.iter().enumerate().filter(|row| *row.1 > 0).map(bar).collect::<String>()
    )
}
