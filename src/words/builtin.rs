//! The packs compiled into the binary. Each is read when first asked for, so that start-up pays for none.

use std::sync::{LazyLock, OnceLock};

use super::{Entry, Pool, WordList};
use crate::rules::Difficulty;
use crate::rules::solver::Lexicon;

/// The name for all the categories together.
pub const ALL: &str = "all";

macro_rules! packs {
    ($($name:literal)*) => {
        [$(Pack::new($name, include_str!(concat!("../../words/en/packs/", $name, ".tsv")))),*]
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

pub struct Pack {
    pub name: &'static str,
    source: &'static str,
    list: OnceLock<WordList>,
    tiers: [OnceLock<WordList>; 3],
}

impl Pack {
    const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source, list: OnceLock::new(), tiers: [const { OnceLock::new() }; 3] }
    }

    pub fn list(&self) -> &WordList {
        self.list.get_or_init(|| WordList::from_lines(self.source))
    }

    pub fn tier(&self, difficulty: Difficulty) -> &WordList {
        self.tiers[difficulty as usize].get_or_init(|| self.list().tier(difficulty))
    }
}

pub fn packs() -> impl Iterator<Item = &'static Pack> {
    CATEGORIES.iter().chain([&DICTIONARY])
}

/// Every name that [`pool`] knows.
pub fn names() -> impl Iterator<Item = &'static str> {
    packs().map(|pack| pack.name).chain([ALL])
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
