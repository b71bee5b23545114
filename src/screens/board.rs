//! The Hangman board, running and finished.

use url::Url;

use super::markup::{bold, code_block, count, listed, literal, printable, relative};
use super::{Accent, Button, Control, Message, Part, Spot, Tone, daily, picture, race};
use crate::engine::{Board, Remark};
use crate::rules::{
    Act, Afterwards, Edition, Effect, Guess, HintRule, HintView, Kind, Letter, MAX_MISSES, Mode, Seat, Stakes, Status,
    View,
};
use crate::words::builtin;

const MAX_EARNERS_SHOWN: usize = 10;

pub fn board(board: &Board) -> Message {
    let view = &board.view;
    let above = [format!("### {}", title(board)), format!("-# {}", facts(board)), code_block(&picture::board(view))];
    let below = clues(view).into_iter().chain(progress(board)).chain(rewards(board));
    let mut parts = vec![Part::lines(above), Part::lines(below)];
    parts.extend(Part::rows(if view.status == Status::Running { keys(board) } else { afterwards(board) }));
    let accent = match view.status {
        Status::Running => Accent::Running,
        Status::Won => Accent::Won,
        Status::Lost | Status::Stopped => Accent::Lost,
    };
    let remark = board.remark.iter().map(|remark| match remark {
        Remark::Replaces(word) => format!("The last round went quiet. Its word was {}.", bold(word)),
        Remark::MadeSolo => "This is a solo round: you lack **Use External Apps** or **Send Messages** here, so only you see my replies.".into(),
        Remark::IgnoredOptions => "This round was already running, so I ignored your options.".into(),
    });
    let spot = if board.kind.traits().owner.is_some() { Spot::Private } else { Spot::Public };
    Message::new(spot, remark.map(Part::Text).chain([Part::Card(accent, parts)]).collect())
}

fn title(board: &Board) -> &'static str {
    match (board.view.status, board.kind, board.view.terms.mode) {
        (Status::Won, ..) => "🎉 Solved!",
        (Status::Lost, ..) => "Out of guesses",
        (Status::Stopped, ..) => "Round stopped",
        (Status::Running, _, Mode::Evil) => "😈 Evil Hangman",
        (Status::Running, Kind::Daily(..), _) => "📅 Daily Hangman",
        (Status::Running, Kind::Race(..), _) => "🏁 Hangman race",
        (Status::Running, Kind::Challenge, _) => "Hangman challenge",
        (Status::Running, Kind::Shared | Kind::Solo(_), _) => "Hangman",
    }
}

fn facts(board: &Board) -> String {
    let kind = match board.kind {
        Kind::Shared => "Shared round".into(),
        Kind::Solo(_) => "Solo round".into(),
        Kind::Challenge => format!("Challenge set by {}", literal(board.name(Seat::STARTER))),
        Kind::Daily(_, day) => format!("Daily word for {}", day.date()),
        Kind::Race(_, leg) => format!("Race word {} of {}", leg.number + 1, board.race.map_or(0, |race| race.words)),
    };
    let lengths = board.view.word_lengths().iter().map(usize::to_string).collect::<Vec<_>>().join(" + ");
    let mut facts = vec![kind, format!("{lengths} letters")];
    facts.extend(board.pack.as_deref().map(literal));
    facts.extend(board.difficulty.map(|difficulty| <&str>::from(difficulty).into()));
    facts.extend((board.view.terms.mode == Mode::Evil).then(|| "evil".into()));
    facts.join(" · ")
}

fn clues(view: &View) -> Vec<String> {
    let mut lines = Vec::from_iter(view.answer.as_deref().map(|word| format!("The word was {}.", bold(word))));
    lines.extend(view.teaser.as_deref().map(|teaser| format!("🧩 Clue: {}", bold(teaser))));
    let costs_the_double = view.terms.stakes == Stakes::Double && view.terms.edition > Edition::First;
    lines.extend(match &view.hint {
        HintView::Shown(hint) => Some(format!("💡 Hint: {}", literal(hint))),
        HintView::ForSale if view.terms.hint == HintRule::Earned => {
            Some("-# The third miss brings a hint. Getting it now costs one miss.".into())
        }
        HintView::ForSale if costs_the_double => Some("-# The hint costs one miss and the double points.".into()),
        HintView::ForSale => Some("-# The hint costs one miss.".into()),
        HintView::Coming => Some("-# The next miss brings a hint.".into()),
        HintView::Absent | HintView::Withheld => None,
    });
    if view.status == Status::Running && view.terms.mode == Mode::Evil {
        lines.push("I have no fixed word. I keep changing it to avoid your guesses, until only one word fits.".into());
    }
    if view.status == Status::Running && view.keys.is_empty() {
        lines.push("Type your letters with `/guess` or **Solve**.".into());
    }
    lines
}

fn progress(board: &Board) -> [String; 2] {
    let view = &board.view;
    // In alphabetical order, so that nobody can spell with them.
    let mut wrong: Vec<_> = view.wrong_guesses().filter_map(|guess| printable(guess, view)).collect();
    wrong.sort_by_key(|guess| (guess.chars().count() > 1, guess.clone()));
    match view.wrong_guesses().count() - wrong.len() {
        0 => {}
        unshown => wrong.push(count(unshown, "wrong word")),
    }
    let wrong = if wrong.is_empty() { String::new() } else { format!(" · {}", wrong.join(", ")) };
    [format!("Misses **{}/{MAX_MISSES}**{wrong}", view.misses), last_move(board)]
}

fn last_move(board: &Board) -> String {
    let Some(turn) = board.view.turns.last() else {
        return format!("{} started the round.", bold(board.name(Seat::STARTER)));
    };
    let what = match (&turn.made.act, turn.effect()) {
        (Act::Guess(letter), Effect::Revealed(places)) => {
            let numbers: Vec<_> = turn.revealed.iter().map(|position| (position + 1).to_string()).collect();
            format!("found **{letter}**: {} {}.", if places == 1 { "place" } else { "places" }, listed(&numbers))
        }
        (Act::Guess(_), Effect::Solved(_)) => "solved it!".into(),
        (Act::Guess(Guess::Letter(letter)), _) => format!("tried **{letter}**: not there."),
        (Act::Guess(word), _) => match printable(word, &board.view) {
            Some(word) => format!("tried **{word}**: not the word."),
            None => "tried a wrong word.".into(),
        },
        (Act::Hint, _) => "took the hint.".into(),
        (Act::Stop, _) if board.race.is_some_and(|race| race.is_over) => "did not finish this word.".into(),
        (Act::Stop, _) => "stopped the round.".into(),
    };
    let pause = board.view.pause.map(|until| format!(" They wait one minute, until <t:{}:T>.", until.seconds()));
    format!("{} {what}{}", bold(board.name(turn.made.seat)), pause.unwrap_or_default())
}

fn rewards(board: &Board) -> Vec<String> {
    let earners = board.earnings.iter().take(MAX_EARNERS_SHOWN);
    let mut lines: Vec<_> =
        earners.map(|&(seat, points)| format!("⭐ {} +{}", bold(board.name(seat)), count(points, "point"))).collect();
    if let Some(others @ 1..) = board.earnings.len().checked_sub(MAX_EARNERS_SHOWN) {
        lines.push(format!("⭐ and {others} more"));
    }
    match (board.daily, board.race, board.capped_until) {
        (Some(result), _, late) => lines.extend(daily::result(result, late.is_some())),
        (_, Some(progress), _) => lines.extend(race::progress(progress)),
        (.., Some(until)) if board.kind.traits().pays_points() => lines.push(format!(
            "-# Playing alone no longer pays: the daily limit is reached. Playing with others does. New limit: {}",
            relative(until)
        )),
        _ => {}
    }
    lines
}

fn keys(Board { game, view, .. }: &Board) -> Vec<Button> {
    let key = |&letter: &Letter| {
        let tone = view.key(letter).map(|effect| if effect == Effect::Miss { Tone::Bad } else { Tone::Good });
        let control = Control::Key(*game, letter.as_char(), Some(view.misses));
        Button::new(letter, tone.unwrap_or(Tone::Plain), control).disabled_if(tone.is_some())
    };
    let mut buttons: Vec<_> = view.keys.iter().map(key).collect();
    buttons.push(Button::new("Solve", Tone::Main, Control::Solve(*game)));
    if view.hint == HintView::ForSale {
        buttons.push(Button::new("Hint", Tone::Plain, Control::Hint(*game, Some(view.misses))));
    }
    buttons
}

fn afterwards(board: &Board) -> Vec<Button> {
    let next = match (board.kind.traits().afterwards, board.kind, board.race) {
        (Afterwards::StartAgain | Afterwards::ChallengeAgain, ..) => {
            Some(("Play again", Control::PlayAgain(board.game)))
        }
        (Afterwards::Share, ..) => Some(("Share", Control::Share(board.game))),
        (Afterwards::NextWord, Kind::Race(_, leg), Some(race)) if !race.is_over && leg.number + 1 < race.words => {
            Some(("Next word", Control::NextWord(leg.race)))
        }
        (Afterwards::NextWord, ..) => None,
    };
    let next = next.map(|(label, control)| Button::new(label, Tone::Main, control));
    let review = Button::new("Review", Tone::Plain, Control::Review(board.game));
    next.into_iter().chain([review]).chain(look_up(board)).collect()
}

fn look_up(board: &Board) -> Option<Button> {
    let word =
        board.view.answer.as_ref().filter(|_| builtin::packs().any(|pack| Some(pack.name) == board.pack.as_deref()))?;
    let mut url = Url::parse("https://en.wiktionary.org/wiki").ok()?;
    url.path_segments_mut().ok()?.push(&word.replace(' ', "_"));
    Some(Button::link("Wiktionary", url.into()))
}
