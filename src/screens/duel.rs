//! A duel, from the challenge to the result.

use super::markup::{bold, code_block, relative};
use super::{Accent, Button, Control, Message, Part, Spot, Tone, picture};
use crate::engine::{DUEL_LIFE, DuelCard};
use crate::rules::Player;
use crate::rules::duel::{Decision, Duel, Number, Pick, Side};
use crate::store::StoredDuel;

pub fn duel(card: &DuelCard) -> Message {
    let stored = &card.stored;
    let ended = |why: String| (Accent::Quiet, vec![Part::Text(format!("### Duel called off\n{why} No score."))]);
    let (accent, parts) = match stored.duel {
        Duel::Decided(decision) => result(stored, decision),
        Duel::Declined(side) if stored.sender == Some(stored.player(side).id) => {
            ended(format!("{} withdrew the challenge.", name(stored, side)))
        }
        Duel::Declined(side) => ended(format!("{} declined.", name(stored, side))),
        _ if card.lapsed => ended("Nobody picked for 15 minutes.".into()),
        Duel::Open => (Accent::Running, open(card, None)),
        Duel::Picked(pick) => (Accent::Running, open(card, Some(pick))),
    };
    Message { notify: card.notify.clone(), ..Message::card(Spot::Public, accent, parts) }
}

fn name(stored: &StoredDuel, side: Side) -> String {
    bold(&stored.player(side).name)
}

fn open(DuelCard { stored, notify, .. }: &DuelCard, first: Option<Pick>) -> Vec<Part> {
    // A mention that notifies nobody may show as a bare id.
    let call =
        |player: &Player| if notify.contains(&player.id) { format!("<@{}>", player.id) } else { bold(&player.name) };
    let [challenger, opponent] = stored.players.each_ref().map(call);
    let mut lines = vec![
        format!("### 🎲 {}", if stored.rematch { "Rematch" } else { "Number duel" }),
        format!("{challenger} against {opponent}"),
    ];
    if !stored.rematch {
        lines.push("Each pick a different number from 1 to 10. Then I draw one, and the closer pick wins.".into());
    }
    lines.push(match first {
        Some(pick) => {
            let (picker, waiting) = (name(stored, pick.side), name(stored, pick.side.other()));
            format!("{picker} picked **{}**. Your turn, {waiting}.", pick.number)
        }
        None => "Either of you may go first.".into(),
    });
    lines.push(format!("-# Time limit: {}", relative(stored.active_at + DUEL_LIFE)));
    let key = |number| {
        let taken = first.is_some_and(|pick| pick.number == number);
        Button::new(number, if taken { Tone::Main } else { Tone::Plain }, Control::Pick(stored.id, number))
            .disabled_if(taken)
    };
    let buttons = Number::all().map(key).chain([Button::new("Decline", Tone::Bad, Control::Decline(stored.id))]);
    [Part::lines(lines)].into_iter().chain(Part::rows(buttons)).collect()
}

fn result(stored: &StoredDuel, decision: Decision) -> (Accent, Vec<Part>) {
    let (accent, verdict) = match decision.winner() {
        Some(side) => (Accent::Won, format!("🏆 {} wins!", name(stored, side))),
        None => (Accent::Gold, "🤝 It's a draw.".into()),
    };
    let pick = |(index, pick): (usize, Pick)| {
        let off = match decision.distance(pick) {
            0 => "spot on".into(),
            distance => format!("{distance} away"),
        };
        format!("P{} {} picked {}: {off}", index + 1, name(stored, pick.side), pick.number)
    };
    let lines = [
        format!("🎲 The number was **{}**", decision.target),
        format!("### {verdict}"),
        code_block(&picture::number_line(decision)),
    ];
    let text = Part::lines(lines.into_iter().chain(decision.picks.into_iter().enumerate().map(pick)));
    (accent, vec![text, Part::Row(vec![Button::new("Rematch", Tone::Main, Control::Rematch(stored.id))])])
}
