//! Checks on every built-in entry, as it is compiled into the bot.

use std::collections::HashMap;

use hangman_bot::internals::rules::{Difficulty, letters};
use hangman_bot::internals::words::builtin::{self, CATEGORIES, DICTIONARY, DICTIONARY_LEXICON};
use hangman_bot::internals::words::{Entry, reader};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::difficulty::solver_misses;
use crate::rates::{rate, solver_against_evil};
use crate::vetting::{UNWANTED, gives_away};

fn assert_none(fault: &str, is_faulty: impl Fn(Entry<'_>) -> bool) {
    let all = builtin::packs().flat_map(|pack| pack.list().iter());
    let faulty: Vec<_> =
        all.filter(|&entry| is_faulty(entry)).map(|entry| format!("{}\t{}", entry.word, entry.hint)).collect();
    assert!(faulty.is_empty(), "{fault}:\n{}", faulty.join("\n"));
}

#[test]
fn no_hint_gives_its_word_away() {
    assert_none("given away", |entry| gives_away(entry.word, entry.hint));
}

#[test]
fn the_leak_check_knows_stems_and_pieces() {
    for (word, hint) in
        [("baker", "Bakes bread"), ("starfish", "Not a fish"), ("ice cream", "Ice in a cone"), ("runner", "Runs")]
    {
        assert!(gives_away(word, hint), "{word}");
    }
    assert!(!gives_away("elephant", "A large mammal with a trunk"));
}

#[test]
fn nothing_is_blocked() {
    assert_none("blocked", |entry| UNWANTED.catches(entry.word) || UNWANTED.catches(entry.hint));
    assert!(UNWANTED.catches("a Noose") && !UNWANTED.catches("class button spices"));
}

#[test]
fn every_hint_is_there_and_short() {
    assert_none("missing or long", |entry| entry.hint.is_empty() || entry.hint.chars().count() >= 80);
}

#[test]
fn no_word_or_hint_is_in_the_categories_twice() {
    let mut seen = HashMap::new();
    for (pack, entry) in CATEGORIES.iter().flat_map(|pack| pack.list().iter().map(|entry| (pack.name, entry))) {
        for text in [entry.word, entry.hint] {
            assert_eq!(seen.insert(letters::spelling(text), pack), None, "{text} is also in {pack}");
        }
    }
    assert!(CATEGORIES.len() >= 20 && seen.len() / 2 >= 3000);
    assert!(DICTIONARY.list().len() >= 25_000);
}

#[test]
fn every_file_is_built_in_line_for_line() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("words");
    let files = folder.join("packs").read_dir().unwrap().map(|file| file.unwrap().path());
    for path in files.chain([folder.join("en/dictionary.tsv")]) {
        let pack = builtin::packs().find(|pack| path.file_stem().unwrap() == pack.name).expect("a pack of this name");
        assert_eq!(reader::read_file(&path).unwrap().skipped, [], "{}", pack.name);
        assert!(pack.list().as_lines() == std::fs::read_to_string(&path).unwrap(), "{} was misread", pack.name);
    }
}

#[test]
fn every_word_has_a_tier() {
    for pack in builtin::packs() {
        let tiered = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|tier| pack.tier(tier).len());
        assert_eq!(tiered.iter().sum::<usize>(), pack.list().len(), "run the generator: {} has changed", pack.name);
    }
}

#[test]
fn the_solver_wins_95_percent_of_the_dictionary() {
    let misses = solver_misses(&DICTIONARY_LEXICON, DICTIONARY.list().iter(), |left| left.best_letter());
    assert_eq!(misses.len(), DICTIONARY.list().len());
    assert!(rate(misses.into_values()) >= 95.0);
}

#[test]
fn evil_mode_is_neither_hopeless_nor_easy() {
    let rng = &mut StdRng::seed_from_u64(7);
    let won = rate((0..60).map(|_| solver_against_evil(&DICTIONARY_LEXICON, rng).misses()));
    assert!((40.0..=90.0).contains(&won), "{won}");
}
