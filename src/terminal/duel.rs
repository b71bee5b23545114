//! The duel for two people at one keyboard.

use std::io::{self, BufRead, Write};

use rand::Rng;

use super::Console;
use crate::rules::duel::{Decision, Duel, Foul, Number, Pick, Side};
use crate::screens::picture;

pub fn play_duels(console: &mut Console<impl BufRead, impl Write>, rng: &mut impl Rng) -> io::Result<()> {
    console.say("Welcome to Guess, a duel for two.")?;
    console.say("Each pick a different number from 1 to 10. Then I draw one, and the closer pick wins.")?;
    while let Some(decision) = play_duel(console, rng)? {
        console.say(format_args!("\nThe number was {}.\n{}", decision.target, picture::number_line(decision)))?;
        console.say(decision.winner().map_or("It's a draw.".into(), |side| format!("{} wins!", name(side))))?;
        if !console.play_again()? {
            break;
        }
    }
    Ok(())
}

/// `None` if the input ends first.
fn play_duel(console: &mut Console<impl BufRead, impl Write>, rng: &mut impl Rng) -> io::Result<Option<Decision>> {
    let mut duel = Duel::Open;
    console.say("")?;
    loop {
        let side = match duel {
            Duel::Decided(decision) => return Ok(Some(decision)),
            Duel::Picked(first) => first.side.other(),
            Duel::Open | Duel::Declined(_) => Side::Challenger,
        };
        let Some(typed) = console.ask(&format!("{}, your number:", name(side)))? else { return Ok(None) };
        match Number::parse(&typed).ok_or(Foul::OutOfRange).and_then(|number| duel.pick(Pick { side, number }, rng)) {
            Ok(next) => duel = next,
            Err(Foul::Taken(number)) => console.say(format_args!("{number} is taken. Pick another number."))?,
            Err(_) => console.say("Pick a whole number from 1 to 10.")?,
        }
    }
}

fn name(side: Side) -> &'static str {
    match side {
        Side::Challenger => "Player one",
        Side::Opponent => "Player two",
    }
}
