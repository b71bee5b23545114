//! Checks on every built-in entry, as it is compiled into the bot.

use std::collections::HashMap;

use hangman_bot::internals::rules::{
    Act, Alphabet, Answer, Difficulty, Evil, Guess, Kind, Moment, Move, Seat, Status, letters,
};
use hangman_bot::internals::words::Entry;
use hangman_bot::internals::words::blocked::UNWANTED;
use hangman_bot::internals::words::builtin::{self, CATEGORIES, DICTIONARY, DICTIONARY_LEXICON};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::difficulty::solver_misses;
use crate::rates::{rate, solver_against_evil};
use crate::vetting::gives_away;

fn assert_none(fault: &str, is_faulty: impl Fn(Entry<'_>) -> bool) {
    let all = builtin::packs().flat_map(|pack| pack.list().iter());
    let faulty: Vec<_> = all
        .filter(|&entry| is_faulty(entry))
        .map(|entry| format!("{}\t{}\t{}", entry.word, entry.hint, entry.teaser))
        .collect();
    assert!(faulty.is_empty(), "{fault}:\n{}", faulty.join("\n"));
}

#[test]
fn no_clue_gives_its_word_away() {
    assert_none("given away", |entry| gives_away(entry.word, entry.hint) || gives_away(entry.word, entry.teaser));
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
    assert_none("blocked", |entry| [entry.word, entry.hint, entry.teaser].iter().any(|text| UNWANTED.catches(text)));
    assert!(UNWANTED.catches("a Noose") && !UNWANTED.catches("class button spices"));
}

#[test]
fn every_hint_is_there_and_short() {
    assert_none("missing or long", |entry| entry.hint.is_empty() || entry.hint.chars().count() >= 80);
}

#[test]
fn no_word_or_clue_is_in_the_categories_twice() {
    let mut seen = HashMap::new();
    for (pack, entry) in CATEGORIES.iter().flat_map(|pack| pack.list().iter().map(|entry| (pack.name, entry))) {
        assert!((2..=6).contains(&entry.teaser.split(' ').count()), "the teaser of {}", entry.word);
        for text in [entry.word, entry.hint, entry.teaser] {
            assert_eq!(seen.insert(letters::spelling(text), pack), None, "{text} is also in {pack}");
        }
    }
    assert!(CATEGORIES.len() >= 20 && seen.len() / 3 >= 3000);
    assert!(DICTIONARY.list().len() >= 25_000);
}

#[test]
fn every_file_is_built_in_and_every_word_is_playable() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("words/en");
    let files = folder.join("packs").read_dir().unwrap().map(|file| file.unwrap().path());
    for path in files.chain([folder.join("dictionary.tsv")]) {
        let pack = builtin::packs().find(|pack| path.file_stem().unwrap() == pack.name).expect("a pack of this name");
        assert_eq!(pack.list().len(), std::fs::read_to_string(&path).unwrap().lines().count(), "{}", pack.name);
    }
    assert_none("not as it would be accepted", |entry| Answer::new(entry.word) != Ok(entry.answer()));
    assert_none("without keys", |entry| !Alphabet::English.has_keys_for(&entry.answer()));
}

#[test]
fn every_word_has_a_tier_and_every_tier_words() {
    assert_none("no tier", |entry| entry.tier.is_none());
    for pack in builtin::packs() {
        let tiers = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        assert!(tiers.iter().all(|&tier| pack.tier(tier).len() >= 10), "{}", pack.name);
    }
}

#[test]
fn the_dictionary_is_fit_to_play() {
    let is_unfit = |word: &str| ["junkie", "hashish", "booze", "welsh", "firewater", "knacker"].contains(&word);
    let is_dull = |entry: Entry| entry.teaser.is_empty() && ["ly", "ness"].iter().any(|it| entry.word.ends_with(it));
    assert_none("unfit, or dull and easy", |it| is_unfit(it.word) || is_dull(it) && it.tier == Some(Difficulty::Easy));
}

#[test]
fn the_solver_wins_95_percent_of_the_dictionary() {
    let misses = solver_misses(&DICTIONARY_LEXICON, DICTIONARY.list().iter(), |left| left.best_letter());
    assert_eq!(misses.len(), DICTIONARY.list().len());
    assert!(rate(misses.into_values()) >= 95.0);
}

#[test]
fn evil_mode_is_about_as_hard_at_every_length() {
    let (rng, mut by_length) = (&mut StdRng::seed_from_u64(7), HashMap::<_, Vec<_>>::new());
    for round in (0..200).map(|_| solver_against_evil(&DICTIONARY_LEXICON, rng)) {
        by_length.entry(round.view().slots.len()).or_default().push(round.misses());
    }
    let won: Vec<_> = by_length.into_values().map(|misses| rate(misses.into_iter())).collect();
    assert!(won.iter().all(|rate| (35.0..=70.0).contains(rate)), "{won:?}");
}

#[test]
fn no_list_of_keys_is_a_recipe_for_evil_mode() {
    let (evil, rng) = (Evil::on(&DICTIONARY_LEXICON), &mut StdRng::seed_from_u64(7));
    for keys in ["ETAOINSHRDLCUMWFGYPBVKJXQZ", "EAIOURSTLNYCDMPHGBFKWVZXJQ", "ZQXJKVBPYGFWMUCLDRHSNIOATE"] {
        let (mut endings, mut wins) = (HashMap::<_, usize>::new(), 0);
        for _ in 0..200 {
            let mut round = evil.begin(Kind::Shared, rng).unwrap();
            for act in Alphabet::English.letters(keys).map(Guess::Letter).map(Act::Guess) {
                let _ = evil.play(&mut round, Move { seat: Seat::STARTER, at: Moment::default(), act }, rng);
            }
            *endings.entry(round.answer().expose().to_owned()).or_default() += 1;
            wins += usize::from(round.status() == Status::Won);
        }
        let most = endings.values().max().unwrap();
        println!("{keys}: {} words, none over {most} times, {wins} wins", endings.len());
        assert!(endings.len() >= 80 && *most <= 10 && wins <= 10);
    }
}
