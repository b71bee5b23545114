//! `/hangman help`.

use super::{Accent, Message, Part, Spot};

const HELP: &str = "\
### Hangman
Find the word before the sixth miss: press the keys, or `/guess` a letter or the word. Repeats are free.

`/hangman start` a round, with a `pack`, a `difficulty`, `solo`, or `mode:evil`, where I dodge your guesses
`/hangman daily` one private try a day
`/hangman challenge` set the word
`/hangman stop` end the round

A won round pays 1 for each place that you reveal, half of those left for the word, and 3 for finishing. Hard and evil \
pay double. **Review** rates each guess.
-# With company, each miss from your third on sits you out for a minute.
### Duel
`/duel` a friend. You each pick from 1 to 10, and the closer to my number wins.
### More
`/leaderboard` and `/hangman stats`
`/hangman forget` deletes your data
-# For managers: /wordpack, /hangman settings and /hangman reset";

pub fn help() -> Message {
    Message::card(Spot::Private, Accent::Running, vec![Part::Text(HELP.into())])
}
