//! The packs compiled into the binary. Each is read when first asked for, so that start-up pays for none.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::reader::read_text;
use super::{Entry, Pool, WordList};
use crate::rules::Difficulty;
use crate::rules::solver::Lexicon;

/// The name for all the categories together.
pub const ALL: &str = "all";

macro_rules! packs {
    ($($name:literal)*) => {
        [$(Pack::new($name, include_str!(concat!("../../words/packs/", $name, ".tsv")))),*]
    };
}

pub static CATEGORIES: [Pack; 24] = packs![
    "animals" "body" "buildings" "cities" "clothing" "computing" "countries" "fantasy" "food" "games" "history"
    "home" "jobs" "kitchen" "movies" "music" "nature" "ocean" "plants" "school" "science" "space" "sports" "travel"
];

pub static DICTIONARY: Pack = Pack::new("dictionary", include_str!("../../words/en/dictionary.tsv"));

/// The solver's words in evil mode and for dictionary rounds.
pub static DICTIONARY_LEXICON: LazyLock<Lexicon> =
    LazyLock::new(|| DICTIONARY.list().iter().map(Entry::answer).collect());

/// The solver's words for every other round.
pub static FULL_LEXICON: LazyLock<Lexicon> =
    LazyLock::new(|| packs().flat_map(|pack| pack.list().iter()).map(Entry::answer).collect());

static TIERS: LazyLock<HashMap<&str, Difficulty>> = LazyLock::new(|| {
    let rows = include_str!("../../words/tiers.tsv").lines().filter_map(|line| line.split_once('\t'));
    rows.filter_map(|(word, tier)| Some((word, tier.parse().ok()?))).collect()
});

pub struct Pack {
    pub name: &'static str,
    source: &'static str,
    list: OnceLock<WordList>,
    tiers: OnceLock<[WordList; 3]>,
}

impl Pack {
    const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source, list: OnceLock::new(), tiers: OnceLock::new() }
    }

    pub fn list(&self) -> &WordList {
        self.list.get_or_init(|| read_text(self.source).list)
    }

    pub fn tier(&self, difficulty: Difficulty) -> &WordList {
        let tiers = self.tiers.get_or_init(|| {
            let mut tiers = <[WordList; 3]>::default();
            for entry in self.list().iter() {
                if let Some(&tier) = TIERS.get(entry.identity().as_str()) {
                    tiers[tier as usize].push(entry);
                }
            }
            tiers
        });
        &tiers[difficulty as usize]
    }
}

pub fn packs() -> impl Iterator<Item = &'static Pack> {
    CATEGORIES.iter().chain([&DICTIONARY])
}

/// Every name that [`pool`] knows.
pub fn names() -> impl Iterator<Item = &'static str> {
    [ALL, DICTIONARY.name].into_iter().chain(CATEGORIES.iter().map(|pack| pack.name))
}

/// The words of the pack `name` in one tier, or in all tiers if none is asked for or that one is empty.
pub fn pool(name: &str, difficulty: Option<Difficulty>) -> Option<Pool<'static>> {
    let chosen: Vec<_> = match name {
        ALL => CATEGORIES.iter().collect(),
        _ => vec![packs().find(|pack| pack.name == name)?],
    };
    let tier = difficulty.map(|tier| Pool(chosen.iter().map(|pack| (Some(pack.name), pack.tier(tier))).collect()));
    let whole = || Pool(chosen.iter().map(|pack| (Some(pack.name), pack.list())).collect());
    Some(tier.filter(|pool| pool.size() > 0).unwrap_or_else(whole))
}
