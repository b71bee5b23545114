//! `/hangman help`: the basics on one phone screen, and the rest a press away.

use strum::VariantArray;

use super::{Accent, Button, Control, Message, Part, Spot, Tone};
use crate::engine::Topic;

const BASICS: &str = "\
### How to play
Find the hidden word before the sixth miss. Press a letter, or type a letter or the whole word with `/guess`.

`/hangman start` play together
`/hangman daily` one word a day
`/hangman race` same words, who wins?
`/duel` a quick number game for two
`/leaderboard` see who leads";

const POINTS: &str = "\
### Points
When a round is won, you get:
- 1 for each place that you filled, with a letter or with the word
- 3 more if you finished it
- 1 less for each of your own misses

Evil mode pays double, and so does `hard` without the hint. When you play alone, only your first rounds of the day \
pay: 10, unless a manager has changed that.

`/hangman stats` shows your record, and `/hangman forget` deletes it.";

const MODES: &str = "\
### Ways to play
Options of `/hangman start`:
- `pack` chooses the topic
- `difficulty`: `easy` shows a plain hint, `normal` a tricky clue first, and `hard` no clue
- `solo` gives you a private board
- `mode:evil`: I change the word to avoid your guesses

`/hangman challenge` lets you set a word for the others.
`/duel`: you each pick a number from 1 to 10, and the one closer to mine wins.";

const CROWDS: &str = "\
### Playing together
- Anyone may guess, and all share the six misses.
- After your third miss, and each one after it, you wait a minute.
- If others have just missed twice, your key is not played. Look at the new board, then press again.
- Repeating a guess costs nothing.
- The starter can end a round with `/hangman stop`. After 15 quiet minutes, anyone can.";

const MANAGING: &str = "\
### For managers
`/hangman settings` default pack and difficulty, time zone, and limits
`/hangman schedule` posts the daily word every day
`/wordpack add` your own word list
`/hangman race` with your pack makes a lesson, with results to download
`/hangman reset` clears scores

To keep me to one channel, or to keep someone out, open Server Settings, then Integrations.";

fn page(topic: Topic) -> (&'static str, &'static str) {
    match topic {
        Topic::Basics => ("Basics", BASICS),
        Topic::Points => ("Points", POINTS),
        Topic::Modes => ("Modes", MODES),
        Topic::Crowds => ("Groups", CROWDS),
        Topic::Managing => ("Managers", MANAGING),
    }
}

pub fn help(topic: Topic) -> Message {
    let others = Topic::VARIANTS.iter().filter(|&&other| other != topic);
    let buttons = others.map(|&other| Button::new(page(other).0, Tone::Plain, Control::Help(other))).collect();
    Message::card(Spot::Private, Accent::Running, vec![Part::Text(page(topic).1.into()), Part::Row(buttons)])
}
