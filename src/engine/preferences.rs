//! A place's defaults, and suggestions for the options that name packs and time zones.

use jiff::tz::TimeZone;

use super::{Attempt, Field, PreferencesEdit, Refusal, Reply, Visit};
use crate::rules::Day;
use crate::words;

/// As the `pack` of `/hangman settings`, this takes the server's choice back.
pub const NO_DEFAULT_PACK: &str = "default";

const MAX_SUGGESTIONS: usize = 25;

impl Visit<'_> {
    pub(super) async fn today(&mut self) -> Attempt<Day> {
        Ok(self.tx.preferences(self.scope).await?.today(self.now))
    }

    pub(super) async fn edit_preferences(&mut self, edit: &PreferencesEdit) -> Attempt {
        let mut chosen = self.tx.preferences(self.scope).await?;
        match edit.pack.as_deref() {
            Some(name) if name.eq_ignore_ascii_case(NO_DEFAULT_PACK) => chosen.pack = None,
            Some(name) => chosen.pack = Some(self.find_pack(name).await?.name().to_owned()),
            None => {}
        }
        if let Some(name) = &edit.timezone {
            chosen.timezone = find_zone(name)?;
        }
        chosen.difficulty = edit.difficulty.unwrap_or(chosen.difficulty);
        chosen.challenges = edit.challenges.unwrap_or(chosen.challenges);
        chosen.solo_limit = edit.solo_limit.unwrap_or(chosen.solo_limit);
        self.tx.save_preferences(self.scope, &chosen).await?;
        Ok(Reply::Preferences { chosen, host_has_list: self.host_words.is_some() })
    }

    pub(super) async fn suggest(&mut self, field: Field, typed: &str) -> Attempt {
        let mut names = match field {
            Field::Pack => self.pack_names().await?,
            Field::DefaultPack => [vec![NO_DEFAULT_PACK.to_owned()], self.pack_names().await?].concat(),
            Field::OwnPack => self.own_pack_names().await?,
            Field::Timezone => zone_names(),
        };
        let loosely = |name: &str| name.to_lowercase().replace('_', " ");
        let typed = loosely(typed);
        names.retain(|name| loosely(name).contains(&typed));
        names.sort_by_key(|name| !loosely(name).split('/').any(|part| part.starts_with(&typed)));
        let more = names.len().saturating_sub(MAX_SUGGESTIONS);
        names.truncate(MAX_SUGGESTIONS);
        Ok(Reply::Suggestions(names, more))
    }
}

fn zone_names() -> Vec<String> {
    let mut names: Vec<_> = jiff::tz::db().available().map(|name| name.as_str().to_owned()).collect();
    names.sort_by_key(|name| (name != "UTC", name.clone()));
    names
}

fn find_zone(typed: &str) -> Result<TimeZone, Refusal> {
    let name = typed.replace(' ', "_");
    TimeZone::get(&name).ok().filter(|zone| zone.iana_name().is_some()).ok_or_else(|| {
        let near = words::near_matches(&name, zone_names().iter().map(String::as_str));
        Refusal::UnknownZone { asked: typed.to_owned(), near }
    })
}
