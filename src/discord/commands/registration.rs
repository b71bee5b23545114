//! Building the definitions of the slash commands, with their translations, for Discord to store.

use std::collections::HashMap;

use i18n_embed::LanguageLoader;
use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::SLASH_COMMANDS;
use super::options::{OptionKind, OptionSpec};
use crate::rules::Language;
use crate::wording;

/// The kinds of install that an application allows. A command may name no other.
#[derive(Clone, Copy, Default)]
pub struct AllowedInstalls {
    pub guild: bool,
    pub user: bool,
}

/// Where Discord offers a top-level command.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Availability {
    Everywhere,
    /// Everywhere but in direct messages with the bot.
    WithOtherPlayers,
    /// To members with Manage Server, in servers that have added the bot.
    GuildManagers,
}

const TOP_LEVEL_COMMANDS: [(&str, Availability); 5] = [
    ("hangman", Availability::Everywhere),
    ("guess", Availability::Everywhere),
    ("duel", Availability::WithOtherPlayers),
    ("leaderboard", Availability::WithOtherPlayers),
    ("wordpack", Availability::GuildManagers),
];

pub fn definitions(installs: AllowedInstalls) -> Vec<CreateCommand> {
    let translations = Translations::load();
    let commands = TOP_LEVEL_COMMANDS.into_iter();
    commands
        .filter_map(|(name, availability)| {
            make_available(
                top_level_command(name, &translations),
                availability,
                installs,
            )
        })
        .collect()
}

/// Returns `None` if no install that the application allows could use the command.
fn make_available(
    mut command: CreateCommand,
    availability: Availability,
    installs: AllowedInstalls,
) -> Option<CreateCommand> {
    let is_for_users = installs.user && availability != Availability::GuildManagers;
    command = command.add_context(InteractionContext::Guild);
    match availability {
        Availability::Everywhere => command = command.add_context(InteractionContext::BotDm),
        Availability::GuildManagers => {
            command = command.default_member_permissions(Permissions::MANAGE_GUILD)
        }
        Availability::WithOtherPlayers => {}
    }
    if installs.guild {
        command = command.add_integration_type(InstallationContext::Guild);
    }
    if is_for_users {
        command = command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel);
    }
    (installs.guild || is_for_users).then_some(command)
}

fn top_level_command(name: &str, translations: &Translations) -> CreateCommand {
    let key = description_key(name);
    let mut command = CreateCommand::new(name).description(&translations.english[&key]);
    for (locale, text) in translations.others(&key) {
        command = command.description_localized(locale, text);
    }
    for declared in SLASH_COMMANDS.iter() {
        let options = declared
            .options
            .iter()
            .map(|spec| option(declared.path, spec, translations));
        match declared.path.split_once(' ') {
            None if declared.path == name => command = command.set_options(options.collect()),
            Some((parent, subcommand)) if parent == name => {
                command = command.add_option(
                    described(
                        CommandOptionType::SubCommand,
                        parent,
                        subcommand,
                        translations,
                    )
                    .set_sub_options(options),
                );
            }
            _ => {}
        }
    }
    command
}

fn option(path: &str, spec: &OptionSpec, translations: &Translations) -> CreateCommandOption {
    let of_type = |kind| described(kind, path, spec.name, translations).required(spec.is_required);
    let text = || of_type(CommandOptionType::String);
    match &spec.kind {
        OptionKind::Plain(CommandOptionType::Channel) => of_type(CommandOptionType::Channel)
            .channel_types(vec![ChannelType::Text, ChannelType::News]),
        OptionKind::Plain(kind) => of_type(*kind),
        OptionKind::Autocomplete(_) => text().set_autocomplete(true),
        OptionKind::Integer(range) => of_type(CommandOptionType::Integer)
            .min_int_value(*range.start())
            .max_int_value(*range.end()),
        OptionKind::Choices(values) => values.iter().fold(text(), |option, &value| {
            option.add_string_choice_localized(
                value,
                value,
                translations.others(&format!("choice-{value}")),
            )
        }),
        OptionKind::Language => Language::all().fold(text(), |option, language| {
            option.add_string_choice(language.info().name, language.code())
        }),
    }
}

/// An option or a subcommand of `path`, with its description in every language.
fn described(
    kind: CommandOptionType,
    path: &str,
    name: &str,
    translations: &Translations,
) -> CreateCommandOption {
    let key = description_key(&format!("{path} {name}"));
    let option = CreateCommandOption::new(kind, name, &translations.english[&key]);
    translations
        .others(&key)
        .into_iter()
        .fold(option, |option, (locale, text)| {
            option.description_localized(locale, text)
        })
}

fn description_key(path: &str) -> String {
    format!("command-{}", path.replace(' ', "-"))
}

/// The texts of commands and choices in every language, by the id of their message.
struct Translations {
    english: HashMap<String, String>,
    others: Vec<(Language, HashMap<String, String>)>,
}

/// Keeps only the texts that the definitions need, so that a language's other messages take no
/// memory until somebody plays in it.
fn command_texts(language: Language) -> HashMap<String, String> {
    let messages = wording::load(language);
    let ids: Vec<String> = messages.with_message_iter(messages.fallback_language(), |all| {
        all.map(|message| message.id.name.to_owned()).collect()
    });
    ids.into_iter()
        .filter(|id| id.starts_with("command-") || id.starts_with("choice-"))
        .map(|id| (id.clone(), messages.get(&id)))
        .collect()
}

impl Translations {
    fn load() -> Self {
        let others = Language::all().filter(|&language| language != Language::ENGLISH);
        Self {
            english: command_texts(Language::ENGLISH),
            others: others
                .map(|language| (language, command_texts(language)))
                .collect(),
        }
    }

    /// A message under each of Discord's locales that is not English.
    fn others(&self, key: &str) -> Vec<(&'static str, String)> {
        let mut texts = Vec::new();
        for (language, messages) in &self.others {
            texts.extend(
                language
                    .info()
                    .locales
                    .iter()
                    .map(|&locale| (locale, messages[key].clone())),
            );
        }
        texts
    }
}
