//! The review of a finished round.

use unicode_width::UnicodeWidthStr;

use super::markup::{clipped, code_block, count, percent, printable};
use super::{Accent, Message, Part, Spot};
use crate::engine::Vocabulary;
use crate::rules::review::{Review, Step};
use crate::rules::{MAX_MISSES, Mode, View};
use crate::words::grouped;

const GUESS_COLUMNS: usize = 7;
const LONGEST_GUESS: usize = 16;

pub fn review(review: &Review, view: &View, vocabulary: Vocabulary) -> Message {
    let mut lines = vec!["### 🔎 Review".to_owned()];
    if review.steps.is_empty() {
        lines.push("Nobody guessed in this round.".into());
    } else {
        let heading = format!("{:<9} {:>5} {:>6}  Best", "Guess", "Words", "Chance");
        lines.push(code_block(
            &[heading]
                .into_iter()
                .chain(review.steps.iter().map(|step| row(step, view)))
                .collect::<Vec<_>>()
                .join("\n"),
        ));
        lines.push(
            "-# `+` was right and `x` was a miss. **Words**: how many still fitted before the guess. **Chance**: how \
             likely it was to be right. **Best**: the likeliest letter then."
                .into(),
        );
    }
    let source = match vocabulary {
        Vocabulary::Dictionary => "the built-in dictionary",
        Vocabulary::AllBuiltIn => "all the built-in words",
    };
    let foreign = if review.answer_is_foreign { ", plus this answer, which is not among them" } else { "" };
    lines.push(format!("-# Counts are drawn from {source}{foreign}."));
    lines.push(solver(review, view.terms.mode));
    Message::card(Spot::Private, Accent::Quiet, vec![Part::lines(lines)])
}

fn row(step: &Step, view: &View) -> String {
    let mark = if step.hit { '+' } else { 'x' };
    let guess = printable(&step.guess, view);
    let guess = clipped(guess.as_deref().unwrap_or("a word"), LONGEST_GUESS);
    // A word too wide for its column gets a line of its own.
    let guess = match GUESS_COLUMNS.checked_sub(guess.width()) {
        Some(spare) => format!("{guess}{:spare$}", ""),
        None => format!("{guess}\n  {:GUESS_COLUMNS$}", ""),
    };
    let likeliest = step.likeliest.map(|(letter, words)| format!("  {letter} {:>4}", percent(words, step.fitting)));
    let chance = percent(step.would_hit, step.fitting);
    format!("{mark} {guess} {:>5} {chance:>6}{}", grouped(step.fitting), likeliest.unwrap_or_default())
}

fn solver(review: &Review, mode: Mode) -> String {
    let (mut letters, mut misses) = (Vec::new(), 0);
    for &(letter, hit) in &review.solver {
        letters.push(if hit { letter.to_string() } else { format!("~~{letter}~~") });
        misses += usize::from(!hit);
        if misses == MAX_MISSES {
            break;
        }
    }
    let verdict = if misses < MAX_MISSES { format!("won with {}", count(misses, "miss")) } else { "lost".into() };
    let given = if mode == Mode::Evil { "Had this word been fixed from the start, the" } else { "The" };
    format!("🤖 {given} solver would have **{verdict}**: {}", letters.join(" "))
}
