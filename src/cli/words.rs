//! `hangman-bot words`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Subcommand;

use crate::words::{builtin, reader};

#[derive(Subcommand)]
pub enum Words {
    /// Print every built-in entry as word, hint and pack, with tabs between
    List {
        /// Add the teaser and the tier
        #[arg(long)]
        full: bool,
    },
    /// Print a list's entries as the bot reads them, and the lines that it skips
    Check { file: PathBuf },
}

impl Words {
    pub fn run(self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        match self {
            Self::List { full } => {
                for pack in builtin::packs() {
                    for entry in pack.list().iter() {
                        let tier = entry.tier.map_or("", <&str>::from);
                        let cells = [entry.word, entry.hint, pack.name, entry.teaser, tier];
                        writeln!(out, "{}", cells[..if full { 5 } else { 3 }].join("\t"))?;
                    }
                }
            }
            Self::Check { file } => {
                let unusable = || format!("can't use {}", file.display());
                let reading = reader::read_file(&file).with_context(unusable)?;
                for skipped in &reading.skipped {
                    writeln!(io::stderr(), "skipped {skipped}")?;
                }
                out.write_all(reading.playable().with_context(unusable)?.list.as_lines().as_bytes())?;
            }
        }
        Ok(out.flush()?)
    }
}
