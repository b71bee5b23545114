//! What the bot won't set or repeat. Only whole words match, which spares "class" and "button".

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::rules::letters;

macro_rules! list {
    ($($name:literal),*) => {
        LazyLock::new(|| BlockList::new(&[$(include_str!(concat!("../../words/en/blocked/", $name, ".txt"))),*]))
    };
}

pub static SLURS: LazyLock<BlockList> = list!("slurs");
pub static INCITEMENT: LazyLock<BlockList> = list!("harm");
pub static OBSCENE: LazyLock<BlockList> = list!("obscene");
/// Not spelled out among wrong guesses, and kept out of the built-in words and clues.
pub static UNWANTED: LazyLock<BlockList> = list!("slurs", "harm", "obscene", "unsuitable");
static INNOCENT: LazyLock<BlockList> = list!("innocent");

const LONGEST_PHRASE: usize = 7;
/// Those that make `name.ending` a link to Discord or to a reader. Others are more often `St.Louis` or `node.js`.
const LINK_ENDINGS: &str =
    "app biz cc cn co com dev gg gift info io link ly me net online org ru shop site store tk top tv uk xyz";

pub struct BlockList {
    all: HashSet<String>,
    /// The entries that have a space. Only these match across the words of a sentence.
    phrases: HashSet<String>,
}

impl BlockList {
    /// From files of one entry a line, with `#` comments.
    fn new(files: &[&str]) -> Self {
        let entries =
            files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#') && !line.is_empty());
        let phrases = entries.clone().filter(|entry| entry.contains(' ')).map(letters::spelling).collect();
        Self { all: entries.map(letters::spelling).collect(), phrases }
    }

    /// Whether `text` has a listed word or phrase, or is one with its letters spaced apart.
    pub fn catches(&self, text: &str) -> bool {
        let text = letters::plain(text);
        // Each run of letters, with the number of the word between spaces that it is part of.
        let parts = text.split(' ').enumerate().flat_map(|(word, text)| {
            text.split(|c| !letters::is_letter(c))
                .filter(|part| !part.is_empty())
                .map(move |part| (word, letters::spelling(part)))
        });
        let mut parts: Vec<_> = parts.collect();
        for run in runs(parts.len()) {
            if has(&INNOCENT.all, &parts[run.clone()]) {
                parts[run].iter_mut().for_each(|part| part.1 = "-".into());
            }
        }
        let words = parts.chunks(1).chain(parts.chunk_by(|a, b| a.0 == b.0)).chain([&parts[..]]);
        words.into_iter().any(|word| has(&self.all, word))
            || runs(parts.len()).any(|run| has(&self.phrases, &parts[run]))
    }
}

fn runs(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    (0..length).flat_map(move |start| (start + 1..=length.min(start + LONGEST_PHRASE)).map(move |end| start..end))
}

/// Whether the parts, joined, are listed as they are or as a plural.
fn has(listed: &HashSet<String>, parts: &[(usize, String)]) -> bool {
    let word: String = parts.iter().map(|part| part.1.as_str()).collect();
    // Only where English adds -es: "spices" is no plural.
    let before_es = word.strip_suffix("ES").filter(|stem| stem.ends_with(['S', 'X', 'Z', 'H', 'O']));
    [Some(&*word), word.strip_suffix('S'), before_es].into_iter().flatten().any(|form| listed.contains(form))
}

/// Whether `text` has a web address in it, with or without its scheme.
pub fn has_link(text: &str) -> bool {
    let text = letters::plain(text).to_lowercase();
    let is_link_at = |(dot, _): (usize, &str)| {
        let (before, after) = (&text[..dot], &text[dot + 1..]);
        let (ending, rest) = after.split_at(after.find(|c: char| !c.is_alphanumeric()).unwrap_or(after.len()));
        let is_address = before.ends_with("www")
            || ending.len() > 1 && rest.starts_with('/')
            || LINK_ENDINGS.split(' ').any(|it| it == ending);
        before.ends_with(char::is_alphanumeric) && is_address
    };
    text.contains("://") || text.match_indices('.').any(is_link_at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_caught_inside_a_sentence_and_a_word_only_whole() {
        let list = BlockList::new(&["# a comment\nbad apple\nrotten\nwop"]);
        for caught in
            ["you bad apple, you", "two Bad-Apples here", "a badapple", "so rot-ten", "r o t t e n", "doo-wop wop"]
        {
            assert!(list.catches(caught), "{caught}");
        }
        for spared in ["a bad pineapple", "the carrot tends", "we rot ten times", "some doo-wop", ""] {
            assert!(!list.catches(spared), "{spared}");
        }
    }

    #[test]
    fn innocent_words_are_not_refused() {
        for text in ["en retard", "fagot", "doo-wop", "Lesbos", "classic spices"] {
            assert!(![&SLURS, &INCITEMENT, &OBSCENE].iter().any(|list| list.catches(text)), "{text}");
        }
    }

    #[test]
    fn links_are_told_from_full_stops() {
        for link in [
            "see https://a.b",
            "join discord.gg/x now",
            "WWW.example.de",
            "ｅｘａｍｐｌｅ．ｃｏｍ",
            "at bit.ly",
            "a.example/x",
        ] {
            assert!(has_link(link), "{link}");
        }
        for text in ["St.Louis", "node.js", "e.g. this", "It ends. Me too", "3.5/5", "U.S./Canada", "wait...me"] {
            assert!(!has_link(text), "{text}");
        }
    }
}
