//! Naming the sides of a match, and listing their scores.

use crate::rules::Language;
use crate::rules::matches::{Match, Member, SideIndex};
use crate::screens::markup::{bold, escape, rank_badge};
use crate::wording::say;

/// The marks differ in shape as well as in colour.
const TEAM_MARKS: [&str; 4] = ["🔴", "🟦", "🔶", "💚"];
/// Four teams with lists this long still fit a message, beside its board.
const MAX_TEAM_LIST_LENGTH: usize = 400;

/// Lists as many names as fit in `max_length` UTF-16 code units, and counts the rest.
pub fn name_list<'a>(
    language: Language,
    members: impl Iterator<Item = &'a Member>,
    max_length: usize,
) -> String {
    let mut names: Vec<_> = members.map(|member| escape(&member.player.name)).collect();
    let mut length = 0;
    let shown = names
        .iter()
        .take_while(|name| {
            length += name.encode_utf16().count() + ", ".len();
            length <= max_length
        })
        .count();
    let more = names.split_off(shown).len();
    match more {
        0 => names.join(", "),
        _ => format!(
            "{} {}",
            names.join(", "),
            say!(language, "and-more", count = more)
        ),
    }
}

/// A team's name, or the name of a player who is on their own.
pub fn name(language: Language, state: &Match, side: SideIndex) -> String {
    match state.members_of(side).next() {
        Some(member) if !state.is_team(side) => bold(&member.player.name),
        None if !state.is_team(side) => bold(&say!(language, "someone")),
        _ => format!(
            "{} **{}**",
            TEAM_MARKS[side.0],
            say!(language, "match-team", number = (side.0 + 1).to_string())
        ),
    }
}

/// A side's name, followed by its players if it is a team.
pub fn name_with_players(language: Language, state: &Match, side: SideIndex) -> String {
    let name = name(language, state, side);
    if state.is_team(side) {
        format!(
            "{name} ({})",
            name_list(language, state.members_of(side), MAX_TEAM_LIST_LENGTH)
        )
    } else {
        name
    }
}

/// The scores on one line, in the order of turns.
pub fn score_line(language: Language, state: &Match) -> String {
    let score = |side| format!("{} ({})", name(language, state, side), state.points(side));
    state
        .sides_with_players()
        .map(score)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// A row for each side, best first. With `shows_gain`, each has its points from the last word too.
pub fn ranking(language: Language, state: &Match, shows_gain: bool) -> Vec<String> {
    let row = |(rank, side)| {
        let points = state.points(side);
        let row = format!(
            "{} {} · {}",
            rank_badge(rank, points > 0),
            name_with_players(language, state, side),
            say!(language, "points", count = points)
        );
        match state.word_points(side) {
            gain @ 1.. if shows_gain && gain < points => format!("{row} (+{gain})"),
            _ => row,
        }
    };
    state.ranking().into_iter().map(row).collect()
}
