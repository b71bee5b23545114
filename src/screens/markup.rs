//! Discord's Markdown, and keeping what people typed out of it.

use crate::rules::{Guess, Moment};
use crate::words::blocked::UNPRINTABLE;
use crate::words::grouped;

const MAX_GUESS_SHOWN: usize = 16;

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

/// A guess as everyone may see it.
pub fn printable(guess: &Guess) -> String {
    let Guess::Word(word) = guess else { return guess.to_string() };
    let short = clipped(word, MAX_GUESS_SHOWN);
    if UNPRINTABLE.catches(word) || UNPRINTABLE.catches(&short) { "▒▒▒▒".into() } else { short }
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
