//! A place's defaults, and suggestions for the options that name packs and time zones.

use super::{Attempt, Field, PreferencesEdit, Refusal, Reply, Visit};
use crate::rules::{Day, Zone};
use crate::words;

/// As the `pack` or `daily_pack` of `/hangman settings`, this takes the server's choice back.
pub const NO_DEFAULT_PACK: &str = "default";

const MAX_SUGGESTIONS: usize = 25;

impl<By> Visit<'_, By> {
    pub(super) async fn zone(&mut self) -> Attempt<Zone> {
        Ok(self.tx.preferences(self.scope).await?.timezone)
    }

    pub(super) async fn today(&mut self) -> Attempt<Day> {
        Ok(Day::at(self.now, &self.zone().await?))
    }
}

impl Visit<'_> {
    pub(super) async fn edit_preferences(&mut self, edit: &PreferencesEdit) -> Attempt {
        let mut chosen = self.tx.preferences(self.scope).await?;
        for (setting, typed) in [(&mut chosen.pack, &edit.pack), (&mut chosen.daily_pack, &edit.daily_pack)] {
            match typed {
                Some(name) if name.eq_ignore_ascii_case(NO_DEFAULT_PACK) => *setting = None,
                Some(name) => *setting = Some(self.find_pack(name).await?.name().to_owned()),
                None => {}
            }
        }
        if let Some(typed) = &edit.timezone {
            chosen.timezone = Zone::typed(typed).ok_or_else(|| unknown_zone(typed))?;
            if let Some(schedule) = self.tx.schedule(self.scope).await? {
                self.save_schedule(&schedule, &chosen.timezone).await?;
            }
        }
        chosen.difficulty = edit.difficulty.unwrap_or(chosen.difficulty);
        chosen.challenges = edit.challenges.unwrap_or(chosen.challenges);
        chosen.solo_limit = edit.solo_limit.unwrap_or(chosen.solo_limit);
        self.tx.save_preferences(self.scope, &chosen).await?;
        Ok(Reply::Preferences { chosen, host_has_list: self.host_words.is_some(), now: self.now })
    }

    pub(super) async fn suggest(&mut self, field: Field, typed: &str) -> Attempt {
        let mut names = match field {
            Field::Pack => fitting(self.pack_names().await?, typed),
            Field::DefaultPack => fitting([vec![NO_DEFAULT_PACK.to_owned()], self.pack_names().await?].concat(), typed),
            Field::OwnPack => fitting(self.own_pack_names().await?, typed),
            Field::Timezone => Zone::suggestions(typed),
        };
        let more = names.len().saturating_sub(MAX_SUGGESTIONS);
        names.truncate(MAX_SUGGESTIONS);
        Ok(Reply::Suggestions(names, more))
    }
}

fn fitting(mut names: Vec<String>, typed: &str) -> Vec<String> {
    let typed = typed.to_lowercase();
    names.retain(|name| name.contains(&typed));
    names.sort_by_key(|name| !name.starts_with(&typed));
    names
}

fn unknown_zone(typed: &str) -> Refusal {
    let near = words::near_matches(&typed.replace(' ', "_"), Zone::suggestions("").iter().map(String::as_str));
    Refusal::UnknownZone { asked: typed.to_owned(), near }
}
