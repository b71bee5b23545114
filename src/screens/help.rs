//! `/hangman help`.

use super::{Accent, Message, Part, Place};

const HELP: &str = "\
### Hangman
Find the word before the sixth miss. Press the keys, or `/guess` a letter or the whole word. Repeats are free. With \
company, each miss from your third on sits you out for a minute.
`/hangman start` a round. Options: `pack`, `difficulty`, `solo`, and `mode:evil`, where I dodge your guesses
`/hangman daily` today's word: one private try, and a streak
`/hangman challenge` set a word for the channel
`/hangman stop` end the round
**Points**, in a won round: 1 for each place you reveal, half of those left for the word, and 3 for finishing. Hard and \
evil pay double. **Review** shows how good each guess was.
### Duel
`/duel` a friend. You each pick from 1 to 10, and the closer to my number wins.
### More
`/leaderboard`, `/hangman stats`, and `/hangman forget` to delete your data
Managers: `/wordpack`, `/hangman settings`, `/hangman reset`";

pub fn help() -> Message {
    Message::card(Place::Private, Accent::Running, vec![Part::Text(HELP.into())])
}
