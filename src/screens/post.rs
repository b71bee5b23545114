//! The daily post, and what a manager sees of its schedule.

use super::markup::{bold, count, placed, relative};
use super::{Accent, Button, Control, Message, Part, Spot, Tone, daily, leaderboard};
use crate::engine::{Post, ScheduleCard, Yesterday};
use crate::rules::ChannelId;
use crate::rules::schedule::{IDLE_DAYS, Obstacle, Slot, Switch};
use crate::rules::score::Game;

pub fn post(post: &Post) -> Message {
    let mut lines = vec![
        format!("### 📅 Daily Hangman · {}", post.day.date()),
        "One word for everyone, one private try each.".into(),
    ];
    lines.extend((post.streak > 0).then(|| format!("🔥 This server's streak: **{}**", count(post.streak, "day"))));
    lines.extend(post.yesterday.iter().flat_map(yesterday));
    for (game, best) in post.last_week.iter().filter(|(_, best)| !best.is_empty()) {
        lines.push(format!(
            "\n**{}**",
            if *game == Game::Daily { "Last week's dailies" } else { "Last week's top players" }
        ));
        lines.extend(best.iter().map(|row| leaderboard::line(*game, row)));
    }
    Message::card(Spot::Public, Accent::Running, vec![Part::lines(lines), daily::play()])
}

fn yesterday(Yesterday { word, solvers, players, best }: &Yesterday) -> Vec<String> {
    let word = word.as_deref().map_or("is still in play".into(), |word| format!("was {}", bold(word)));
    let best = best
        .iter()
        .map(|row| format!("{} {} · {}", placed(row.rank as usize, true), bold(&row.name), count(row.misses, "miss")));
    [format!("\nYesterday's word {word}. {solvers} of {players} solved it.")].into_iter().chain(best).collect()
}

pub fn schedule(card: &ScheduleCard) -> Message {
    let mut lines = vec!["### 📅 The daily post".to_owned()];
    let mut buttons = Vec::new();
    match card.schedule.map(|it| (it.switch, it.slot)) {
        None | Some((Switch::Off, _)) => {
            lines.push(
                "It is off. `/hangman schedule` with a `channel` posts the daily's invitation there every day.".into(),
            );
        }
        Some((Switch::Blocked(why), Slot { channel, .. })) => {
            lines.push(format!("Posting has stopped. {}", obstacle(channel, why)));
        }
        Some((Switch::On, Slot { channel, hour })) => {
            lines
                .push(format!("It goes to <#{channel}> every day at **{hour}:00**, {} time.", bold(&card.zone.name())));
            lines.push(match card.next_post {
                Some(next) if card.has_posted_today => format!("Today's is out. Next: {}", relative(next)),
                Some(next) => format!("Next: {}", relative(next)),
                None => format!(
                    "It is paused, since nobody has played for {IDLE_DAYS} days. It goes on once somebody does."
                ),
            });
            lines.push("-# `/hangman settings` sets the `timezone` and the `daily_pack`.".into());
            buttons.push(Button::new("Stop posting", Tone::Bad, Control::StopPosting));
        }
    }
    let parts = [Part::lines(lines)].into_iter().chain(Part::rows(buttons)).collect();
    Message::card(if card.is_in_place { Spot::Over } else { Spot::Private }, Accent::Quiet, parts)
}

/// What is in the way, and how to get it out of the way.
pub(super) fn obstacle(channel: ChannelId, why: Obstacle) -> String {
    let cure = match why {
        Obstacle::Gone => "That channel is gone. Choose another".into(),
        Obstacle::Hidden => format!("I can't see <#{channel}>. Give me **View Channel** and **Send Messages** there"),
        Obstacle::Muted => format!("I may not post in <#{channel}>. Give me **Send Messages** there"),
        Obstacle::Unfit => format!("<#{channel}> takes no messages. Choose a text channel"),
    };
    format!("{cure}, then use `/hangman schedule` with a `channel`.")
}
