//! Rebuilds `words/dictionary.tsv` and `words/tiers.tsv`, byte for byte, from Debian's `scowl` and `wordnet-base`,
//! and prints the win rates that docs/words.md quotes.
//!
//! `cargo run --release --example generate-words [SCOWL_DIR WORDNET_DIR]`

#[cfg(test)]
mod checks;
mod clue;
mod dictionary;
mod difficulty;
mod rates;
mod scowl;
mod vetting;
mod wordnet;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use hangman_bot::internals::words::{Entry, builtin};

fn main() -> anyhow::Result<()> {
    let mut given = std::env::args_os().skip(1).map(PathBuf::from);
    let [scowl, wordnet] =
        ["/usr/share/dict/scowl", "/usr/share/wordnet"].map(|usual| given.next().unwrap_or_else(|| usual.into()));
    let levels = scowl::levels(&scowl).context("can't read SCOWL; install Debian's scowl")?;
    let wordnet = wordnet::WordNet::read(&wordnet).context("can't read WordNet; install Debian's wordnet-base")?;

    let clues = dictionary::entries(&levels, &wordnet, |text| vetting::UNWANTED.catches(text), vetting::gives_away);
    let dictionary: Vec<_> = clues.iter().map(|(word, hint)| Entry { word, hint }).collect();
    let categories: Vec<_> = builtin::CATEGORIES.iter().flat_map(|pack| pack.list().iter()).collect();
    let tiers = difficulty::tiers(dictionary.iter().chain(&categories).copied(), &levels);

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("words");
    let lines = clues.iter().map(|(word, clue)| format!("{word}\t{clue}\n"));
    fs::write(folder.join("en/dictionary.tsv"), lines.collect::<String>())?;
    let lines = tiers.iter().map(|(word, &tier)| format!("{word}\t{}\n", <&str>::from(tier)));
    fs::write(folder.join("tiers.tsv"), lines.collect::<String>())?;

    rates::print(&[("categories", &categories), ("dictionary", &dictionary)], &tiers, &levels);
    Ok(())
}
