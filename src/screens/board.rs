//! The Hangman board, running and finished.

use super::markup::{bold, code_block, count, literal, printable, relative};
use super::{Accent, Button, Control, Message, Part, Spot, Tone, picture};
use crate::engine::Board;
use crate::rules::{Act, Afterwards, Day, Effect, Guess, HintView, Kind, Letter, MAX_MISSES, Mode, Seat, Status, Turn};
use crate::words::builtin::DICTIONARY;

const MAX_EARNERS_SHOWN: usize = 10;

pub fn board(board: &Board) -> Message {
    let view = &board.view;
    let above = [format!("### {}", title(board)), format!("-# {}", facts(board)), code_block(&picture::board(view))];
    let mut parts = vec![Part::lines(above), Part::lines(progress(board))];
    parts.extend(Part::rows(if view.status == Status::Running { keys(board) } else { afterwards(board) }));
    let accent = match view.status {
        Status::Running => Accent::Running,
        Status::Won => Accent::Won,
        Status::Lost | Status::Stopped => Accent::Lost,
    };
    let spot = if board.kind.traits().owner.is_some() { Spot::Private } else { Spot::Public };
    let replaced = board.replaces.iter().map(|word| format!("The last round went quiet. Its word was {}.", bold(word)));
    Message::new(spot, replaced.map(Part::Text).chain([Part::Card(accent, parts)]).collect())
}

fn title(board: &Board) -> &'static str {
    match (board.view.status, board.kind, board.mode) {
        (Status::Won, ..) => "🎉 You got it!",
        (Status::Lost, ..) => "Out of guesses",
        (Status::Stopped, ..) => "Round stopped",
        (Status::Running, _, Mode::Evil) => "😈 Evil Hangman",
        (Status::Running, Kind::Daily(..), _) => "📅 Daily Hangman",
        (Status::Running, Kind::Challenge, _) => "Hangman challenge",
        (Status::Running, ..) => "Hangman",
    }
}

fn facts(board: &Board) -> String {
    let lengths = board.view.word_lengths().iter().map(usize::to_string).collect::<Vec<_>>().join(" + ");
    let mut facts = vec![format!("{lengths} letters")];
    facts.push(match (&board.pack, board.kind) {
        (_, Kind::Challenge) => format!("set by {}", literal(name(board, Seat::STARTER))),
        (Some(pack), _) => literal(pack),
        (None, _) => "house list".into(),
    });
    facts.extend(board.difficulty.map(|difficulty| <&str>::from(difficulty).into()));
    facts.extend((board.mode == Mode::Evil).then(|| "evil".into()));
    facts.extend(board.kind.traits().day.map(|day| day.date().to_string()));
    facts.join(" · ")
}

fn progress(board: &Board) -> Vec<String> {
    let view = &board.view;
    let mut lines = Vec::new();
    match &view.hint {
        HintView::Shown(hint) => lines.push(format!("💡 {}", literal(hint))),
        HintView::ForSale => lines.push("💡 The hint costs one miss.".into()),
        HintView::Absent | HintView::Withheld => {}
    }
    if view.status == Status::Running && board.mode == Mode::Evil {
        lines.push("I have fixed no word: I dodge every guess that I can. Corner me.".into());
    }
    if view.status == Status::Running && view.keys.is_empty() {
        lines.push("Type your letters with `/guess` or **Solve**.".into());
    }
    // In alphabetical order, so that nobody can spell with them.
    let mut wrong: Vec<_> = view.wrong_guesses().map(printable).collect();
    wrong.sort_by_key(|guess| (guess.chars().count() > 1, guess.clone()));
    let wrong = if wrong.is_empty() { String::new() } else { format!(" · {}", wrong.join(", ")) };
    lines.push(format!("Misses **{}/{MAX_MISSES}**{wrong}", view.misses));
    lines.push(last_move(board));
    lines.extend(rewards(board));
    lines
}

fn last_move(board: &Board) -> String {
    let Some(turn @ Turn { made, .. }) = board.view.turns.last() else {
        return format!("{} started the round.", bold(name(board, Seat::STARTER)));
    };
    let what = match (&made.act, turn.effect()) {
        (Act::Guess(guess), Effect::Revealed(1)) => format!("found **{guess}**."),
        (Act::Guess(guess), Effect::Revealed(places)) => format!("found **{guess}** in {places} places."),
        (Act::Guess(_), Effect::Solved(_)) => "solved it!".into(),
        (Act::Guess(Guess::Letter(letter)), _) => format!("tried **{letter}**: not there."),
        (Act::Guess(word), _) => format!("tried **{}**: not it.", printable(word)),
        (Act::Hint, _) => "took the hint.".into(),
        (Act::Stop, _) => "stopped the round.".into(),
    };
    let pause = board.view.pause.map(|until| format!(" They sit out, and are back {}.", relative(until)));
    format!("{} {what}{}", bold(name(board, made.seat)), pause.unwrap_or_default())
}

fn rewards(board: &Board) -> Vec<String> {
    let earners = board.earnings.iter().take(MAX_EARNERS_SHOWN);
    let mut lines: Vec<_> =
        earners.map(|&(seat, points)| format!("⭐ {} +{}", bold(name(board, seat)), count(points, "point"))).collect();
    if let Some(others @ 1..) = board.earnings.len().checked_sub(MAX_EARNERS_SHOWN) {
        lines.push(format!("⭐ and {others} more"));
    }
    lines.extend(board.streak.map(streak));
    lines
}

fn streak(days: usize) -> String {
    format!("{} Streak: **{}**", if days > 0 { "🔥" } else { "🌱" }, count(days, "day"))
}

fn name(board: &Board, seat: Seat) -> &str {
    board.names.get(seat.0).and_then(Option::as_deref).unwrap_or("Someone")
}

fn keys(Board { game, view, .. }: &Board) -> Vec<Button> {
    let key = |&letter: &Letter| {
        let tone = view.key(letter).map(|effect| if effect == Effect::Miss { Tone::Bad } else { Tone::Good });
        Button::new(letter, tone.unwrap_or(Tone::Plain), Control::Key(*game, letter.as_char()))
            .disabled_if(tone.is_some())
    };
    let mut buttons: Vec<_> = view.keys.iter().map(key).collect();
    buttons.push(Button::new("Solve", Tone::Main, Control::Solve(*game)));
    buttons.extend((view.hint == HintView::ForSale).then(|| Button::new("Hint", Tone::Plain, Control::Hint(*game))));
    buttons
}

fn afterwards(board: &Board) -> Vec<Button> {
    let next = match board.kind.traits().afterwards {
        Afterwards::Share => Button::new("Share", Tone::Main, Control::Share(board.game)),
        _ => Button::new("Play again", Tone::Main, Control::PlayAgain(board.game)),
    };
    let word = board.view.answer.as_ref().filter(|_| board.pack.as_deref() == Some(DICTIONARY.name));
    let look_up = word.map(|word| Button::link("Wiktionary", format!("https://en.wiktionary.org/wiki/{word}")));
    [next, Button::new("Review", Tone::Plain, Control::Review(board.game))].into_iter().chain(look_up).collect()
}

/// A daily's result with no letter, length or pack in it.
pub fn shared_daily(board: &Board, day: Day) -> Message {
    let square = |turn: &Turn| match (&turn.made.act, turn.effect()) {
        (Act::Hint, _) => '💡',
        (_, Effect::Revealed(_) | Effect::Solved(_)) => '🟩',
        (_, Effect::Miss) => '🟥',
        (_, Effect::Stopped) => '⬛',
    };
    let (accent, verdict) = match board.view.status {
        Status::Won => (Accent::Won, format!("won with {}", count(board.view.misses, "miss"))),
        _ => (Accent::Lost, "didn't get it".into()),
    };
    let lines = [
        format!("📅 **Daily Hangman** · {}", day.date()),
        format!("{} {verdict}.", bold(name(board, Seat::STARTER))),
        board.view.turns.iter().map(square).collect(),
        streak(board.streak.unwrap_or(0)),
        "-# Your turn: `/hangman daily`".into(),
    ];
    Message::card(Spot::Public, accent, vec![Part::lines(lines)])
}
