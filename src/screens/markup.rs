//! Discord's Markdown, and keeping what people typed out of it.

use crate::engine::Board;
use crate::rules::{Guess, Moment, Seat, View};
use crate::words::blocked::UNWANTED;
use crate::words::grouped;

/// `text` so that it shows as typed: no formatting, mention or link. It must not open a line, where "1." is a list.
pub fn literal(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        // A colon can open a link or an emoji, and an invite needs no scheme.
        let starts_markup =
            c == ':' && !rest.is_empty() && !rest.starts_with(' ') || c == '.' && rest.starts_with("gg/");
        if starts_markup || "\\*_~|`[]<>#@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

pub fn bold(text: &str) -> String {
    format!("**{}**", literal(text))
}

pub fn clipped(text: &str, max_chars: usize) -> String {
    if text.chars().count() <= max_chars {
        text.into()
    } else {
        text.chars().take(max_chars - 1).chain(['…']).collect()
    }
}

/// A guess as everyone may see it. `None` for a word that is no honest try, or that has something blocked in it.
pub fn printable(guess: &Guess, view: &View) -> Option<String> {
    let Guess::Word(word) = guess else { return Some(guess.to_string()) };
    (view.has_room_for(word) && !UNWANTED.catches(word)).then(|| word.clone())
}

pub fn code_block(text: &str) -> String {
    format!("```\n{text}\n```")
}

/// Shown as "in a minute", in the reader's language.
pub fn relative(moment: Moment) -> String {
    format!("<t:{}:R>", moment.seconds())
}

/// `1 miss`, `2 misses`.
pub fn count(number: impl TryInto<usize>, noun: &str) -> String {
    match (number.try_into().unwrap_or(0), noun) {
        (1, _) => format!("1 {noun}"),
        (number, "entry") => format!("{} entries", grouped(number)),
        (number, _) if noun.ends_with('s') => format!("{} {noun}es", grouped(number)),
        (number, _) => format!("{} {noun}s", grouped(number)),
    }
}

/// Rounded, except that only none is 0% and only all is 100%.
pub fn percent(part: usize, whole: usize) -> String {
    match (part * 100 + whole / 2) / whole.max(1) {
        0 if part > 0 => "<1%".into(),
        100 if part < whole => ">99%".into(),
        rounded => format!("{rounded}%"),
    }
}

/// `1, 3 and 5`.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// A medal for those who have earned one, then the rank. Not "1.", which Discord would renumber as a list.
pub fn placed(rank: usize, has_scored: bool) -> String {
    format!("{} `#{rank}`", ["🥇", "🥈", "🥉"].get(rank - 1).filter(|_| has_scored).unwrap_or(&"▫️"))
}

impl Board {
    pub(super) fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.0).and_then(Option::as_deref).unwrap_or("Someone")
    }
}
