//! Words that the bot won't set or repeat. Only whole words match, which spares "class" and "button".

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::rules::letters;

/// Refused in challenges.
pub static SLURS: LazyLock<BlockList> = LazyLock::new(|| BlockList::new(&[SLUR_LINES]));

/// Masked among the wrong guesses.
pub static UNPRINTABLE: LazyLock<BlockList> = LazyLock::new(|| BlockList::new(&[SLUR_LINES, OBSCENE_LINES]));

const SLUR_LINES: &str = include_str!("../../words/en/blocked/slurs.txt");
const OBSCENE_LINES: &str = include_str!("../../words/en/blocked/obscene.txt");

pub struct BlockList(HashSet<String>);

impl BlockList {
    /// From files of one word a line, with `#` comments.
    pub fn new(files: &[&str]) -> Self {
        let words = files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
        Self(words.map(letters::spelling).filter(|word| !word.is_empty()).collect())
    }

    /// Whether `text` has a listed word, or is one with its letters spaced apart.
    pub fn catches(&self, text: &str) -> bool {
        let text = letters::plain(text);
        let words = text.split(|c| !letters::is_letter(c));
        words.chain(text.split(' ')).chain([text.as_str()]).any(|word| self.lists(&letters::spelling(word)))
    }

    fn lists(&self, word: &str) -> bool {
        // Only where English adds -es: "spices" is no plural.
        let before_es = word.strip_suffix("ES").filter(|stem| stem.ends_with(['S', 'X', 'Z', 'H', 'O']));
        [Some(word), word.strip_suffix('S'), before_es].into_iter().flatten().any(|form| self.0.contains(form))
    }
}
