//! Finding a pack by name, and managing a server's own.

use super::{Attempt, NO_DEFAULT_PACK, Refusal, Reply, Visit};
use crate::rules::letters;
use crate::words::reader::{Reading, Reason};
use crate::words::{self, WordList, builtin};

pub const MAX_PACKS: usize = 25;
pub const MAX_PACK_NAME_CHARS: usize = 32;

pub(super) enum Pack {
    BuiltIn(&'static str),
    Own(String, WordList),
}

impl Pack {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(name) => name,
            Self::Own(name, _) => name,
        }
    }
}

fn normal_name(typed: &str) -> String {
    letters::plain(typed).to_lowercase()
}

impl Visit<'_> {
    /// The server's own packs come first, so that one added to a later release can't hide them.
    pub(super) async fn find_pack(&mut self, typed: &str) -> Attempt<Pack> {
        let name = normal_name(typed);
        if let Some(list) = self.tx.pack(self.scope, &name).await? {
            return Ok(Pack::Own(name, list));
        }
        match builtin::names().find(|known| *known == name) {
            Some(known) => Ok(Pack::BuiltIn(known)),
            None => Err(unknown(name, &self.pack_names().await?).into()),
        }
    }

    pub(super) async fn own_pack_names(&mut self) -> Attempt<Vec<String>> {
        Ok(self.tx.packs(self.scope).await?.into_iter().map(|pack| pack.name).collect())
    }

    pub(super) async fn pack_names(&mut self) -> Attempt<Vec<String>> {
        Ok(self.own_pack_names().await?.into_iter().chain(builtin::names().map(Into::into)).collect())
    }

    /// The name that a new pack would be saved under, and whether it would replace one.
    pub(super) async fn room_for_pack(&mut self, typed: &str) -> Attempt<(String, bool)> {
        let (name, own) = (normal_name(typed), self.own_pack_names().await?);
        if own.contains(&name) {
            Ok((name, true))
        } else if !name.contains(char::is_alphanumeric) || name.chars().count() > MAX_PACK_NAME_CHARS {
            Err(Refusal::BadPackName.into())
        } else if builtin::names().chain([NO_DEFAULT_PACK]).any(|known| known == name) {
            Err(Refusal::BuiltInPack(name).into())
        } else if own.len() >= MAX_PACKS {
            Err(Refusal::TooManyPacks.into())
        } else {
            Ok((name, false))
        }
    }

    pub(super) async fn add_pack(&mut self, typed: &str, Reading { list, skipped }: &Reading) -> Attempt {
        let (name, replaced) = self.room_for_pack(typed).await?;
        if let Some(long) = skipped.iter().find(|skipped| skipped.reason == Reason::LongHint) {
            return Err(Refusal::HintTooLong { line: long.line }.into());
        }
        if list.is_empty() {
            return Err(Refusal::NoEntries(skipped.clone()).into());
        }
        self.tx.save_pack(self.scope, &name, list).await?;
        Ok(Reply::PackAdded { name, taken: list.len(), replaced, skipped: skipped.clone() })
    }

    pub(super) async fn list_packs(&mut self) -> Attempt {
        Ok(Reply::Packs(self.tx.packs(self.scope).await?))
    }

    pub(super) async fn export_pack(&mut self, typed: &str) -> Attempt {
        let name = normal_name(typed);
        let Some(list) = self.tx.pack(self.scope, &name).await? else { return self.not_own(name).await };
        Ok(Reply::PackExport { name, entries: list.len(), csv: list.to_csv() })
    }

    pub(super) async fn remove_pack(&mut self, typed: &str) -> Attempt {
        let name = normal_name(typed);
        let removed = self.tx.remove_pack(self.scope, &name).await?;
        if removed { Ok(Reply::PackRemoved(name)) } else { self.not_own(name).await }
    }

    async fn not_own(&mut self, name: String) -> Attempt {
        if builtin::names().any(|known| known == name) {
            return Err(Refusal::BuiltInPack(name).into());
        }
        Err(unknown(name, &self.own_pack_names().await?).into())
    }
}

fn unknown(asked: String, known: &[String]) -> Refusal {
    Refusal::UnknownPack { near: words::near_matches(&asked, known.iter().map(String::as_str)), asked }
}
