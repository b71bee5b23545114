//! `hangman-bot play`.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use strum::VariantArray;

use crate::rules::{Difficulty, Mode};
use crate::settings::Settings;
use crate::terminal::{self, Console, Words};
use crate::words::reader::{self, Reading};
use crate::words::{Pool, builtin, near_matches};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Play {
    #[command(subcommand)]
    game: Option<Game>,
    /// Your own word list [default: WORDS_FILE, if it is set]
    #[arg(long, value_name = "FILE", conflicts_with = "pack")]
    words: Option<PathBuf>,
    /// A built-in pack, such as animals or dictionary [default: all the categories]
    #[arg(long)]
    pack: Option<String>,
    /// Easy shows the hint from the start, and hard shows no clue
    #[arg(long, value_parser = one_of::<Difficulty>())]
    difficulty: Option<Difficulty>,
    /// In evil mode the program fixes no word, and dodges your guesses
    #[arg(long, value_parser = one_of::<Mode>(), default_value = "classic")]
    mode: Mode,
}

#[derive(Subcommand)]
enum Game {
    /// The number game Guess, for two people at one keyboard
    Duel,
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + std::str::FromStr<Err = strum::ParseError> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&choice| choice.into())).try_map(|name| name.parse::<T>())
}

impl Play {
    pub fn run(self) -> Result<()> {
        let Self { game, words, pack, difficulty, mode } = self;
        let (console, rng) =
            (&mut Console { input: io::stdin().lock(), output: io::stdout().lock() }, &mut rand::rng());
        if let Some(Game::Duel) = game {
            return Ok(terminal::play_duels(console, rng)?);
        }
        if mode == Mode::Evil {
            let has_options = words.is_some() || pack.is_some() || difficulty.is_some();
            ensure!(!has_options, "evil mode picks its own words; leave out --words, --pack and --difficulty");
            return Ok(terminal::play_hangman(console, &Words::Evil, rng)?);
        }
        let file = if words.is_some() || pack.is_some() { words } else { Settings::load()?.words_file() };
        let read = |path: PathBuf| {
            reader::read_file(&path)
                .and_then(Reading::playable)
                .with_context(|| format!("can't use {}", path.display()))
        };
        let own = file.map(read).transpose()?;
        let pool = match &own {
            Some(reading) => Pool::of(None, &reading.list),
            None => built_in(&pack.as_deref().unwrap_or(builtin::ALL).to_lowercase(), difficulty)?,
        };
        let words = Words::Drawn { pool, difficulty };
        Ok(terminal::play_hangman(console, &words, rng)?)
    }
}

fn built_in(pack: &str, difficulty: Option<Difficulty>) -> Result<Pool<'static>> {
    builtin::pool(pack, difficulty).ok_or_else(|| match near_matches(pack, builtin::names()).as_slice() {
        [] => anyhow!("there is no pack {pack:?}. The packs: {}", builtin::names().collect::<Vec<_>>().join(", ")),
        near => anyhow!("there is no pack {pack:?}. Did you mean {}?", near.join(" or ")),
    })
}
