//! `/hangman stats`.

use super::leaderboard::duel_record;
use super::markup::{code_block, count, literal, percent};
use super::{Accent, Message, Part, Spot};
use crate::engine::Stats;

const LONGEST_BAR: usize = 14;

pub fn stats(stats: &Stats) -> Message {
    let record = &stats.record;
    let mut lines = vec![format!("### 📊 {}", literal(&stats.name))];
    lines.push(match &stats.standing {
        Some(own) if stats.has_company => format!("**{}** · rank **#{}**", count(own.score, "point"), own.rank),
        own => format!("**{}**", count(own.as_ref().map_or(0, |own| own.score), "point")),
    });
    lines.push(format!("Rounds: **{}** won, **{}** lost", record.won(), record.lost));
    lines.push(format!("Win streak: **{}**, best **{}**", record.streak, record.best_streak));
    if record.guesses > 0 {
        let accuracy = percent(record.hits as usize, record.guesses as usize);
        lines.push(format!("Accuracy: **{accuracy}** of {}", count(record.guesses, "guess")));
    }
    if record.won() > 0 {
        lines.push(code_block(&chart(&record.wins_by_misses)));
    }
    if stats.has_company {
        lines.push(format!("Duels: {}", stats.duels.as_ref().map_or("none yet".into(), duel_record)));
    }
    lines.push(format!("Daily streak: **{}**", count(stats.daily_streak, "day")));
    Message::card(Spot::Public, Accent::Gold, vec![Part::lines(lines)])
}

fn chart(wins_by_misses: &[usize]) -> String {
    let most = wins_by_misses.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(misses, &wins): (usize, &usize)| {
        format!("\n{misses} |{} {wins}", "█".repeat((wins * LONGEST_BAR).div_ceil(most)))
    };
    format!("Misses in won rounds{}", wins_by_misses.iter().enumerate().map(bar).collect::<String>())
}
