//! From serenity's interactions to the engine's requests.

use std::str::FromStr;

use serenity::all::{
    ActionRow, ActionRowComponent, CommandData, CommandDataOption, CommandDataOptionValue, Interaction, Permissions,
    User,
};

use super::commands::ANY_DIFFICULTY;
use super::controls;
use super::uploads::Upload;
use crate::engine::{Action, Change, Context, Field, Invitee, Page, PreferencesEdit, Prompt, Query, Refusal};
use crate::rules::{Act, Guess, letters};
use crate::screens::Control;
use crate::store::{Options, Player, Posted};
use crate::words::reader;

const MAX_NAME_CHARS: usize = 32;

/// What kind of interaction it was, which decides the answers that Discord takes for it.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Command,
    Button,
    Form,
    Autocomplete,
}

pub enum Intent {
    Quick(Action),
    /// May outlast Discord's 3 seconds, or ends in a file, so it is deferred.
    Slow(Action),
    Upload(Upload),
    Refused(Refusal),
}

/// Who asked, and where. `None` for a ping.
pub fn context(interaction: &Interaction) -> Option<(Origin, Context)> {
    macro_rules! common {
        ($origin:expr, $it:expr) => {
            ($origin, &$it.user, $it.member.as_ref().map(|m| (&m.nick, m.permissions)), $it.guild_id, $it.channel_id)
        };
    }
    let (origin, user, member, server, channel) = match interaction {
        Interaction::Command(it) => common!(Origin::Command, it),
        Interaction::Autocomplete(it) => common!(Origin::Autocomplete, it),
        Interaction::Component(it) => common!(Origin::Button, it),
        Interaction::Modal(it) => common!(Origin::Form, it),
        _ => return None,
    };
    let player = player(user, member.and_then(|(nick, _)| nick.as_deref()));
    let permissions = member.and_then(|(_, permissions)| permissions).unwrap_or_default();
    let may = |wanted| permissions.intersects(wanted | Permissions::ADMINISTRATOR);
    let context = Context {
        posted: Posted { id: interaction.id().get().into(), token: interaction.token().into() },
        scope: server.map_or(player.id.into(), |server| server.get().into()),
        channel: channel.get().into(),
        player,
        manages_server: may(Permissions::MANAGE_GUILD),
        manages_messages: may(Permissions::MANAGE_MESSAGES),
    };
    Some((origin, context))
}

fn player(user: &User, nick: Option<&str>) -> Player {
    let names = [nick, user.global_name.as_deref(), Some(&user.name)].into_iter().flatten();
    let mut shown = names.map(|name| letters::tidy(&name.chars().take(MAX_NAME_CHARS).collect::<String>()));
    Player { id: user.id.get().into(), name: shown.find(|name| !name.is_empty()).unwrap_or_else(|| "?".into()) }
}

pub fn intent(interaction: &Interaction) -> Intent {
    let known = match interaction {
        Interaction::Command(it) => command(&Invocation::of(&it.data)),
        Interaction::Autocomplete(it) => suggestion(&Invocation::of(&it.data)),
        Interaction::Component(it) => controls::decode(&it.data.custom_id).and_then(button),
        Interaction::Modal(it) => controls::decode(&it.data.custom_id).and_then(|id| form(id, &it.data.components)),
        _ => None,
    };
    known.unwrap_or(Intent::Refused(Refusal::Unknown))
}

fn command(call: &Invocation<'_>) -> Option<Intent> {
    let player = |option| call.user(option).map(|invitee| invitee.player);
    Some(Intent::Quick(match (call.data.name.as_str(), call.subcommand) {
        ("guess", "") => Action::Write(Change::Guess(call.raw("text")?.into())),
        ("duel", "") => {
            Action::Write(Change::Duel { challenger: call.user("challenger"), opponent: call.user("opponent")? })
        }
        ("leaderboard", "") => Action::Read(Query::Leaderboard(Page {
            game: call.choice("game")?.unwrap_or_default(),
            period: call.choice("period")?.unwrap_or_default(),
            turn_to: None,
        })),
        ("hangman", "start") => Action::Write(Change::Start(Options {
            pack: call.text("pack"),
            difficulty: call.choice("difficulty")?,
            mode: call.choice("mode")?.unwrap_or_default(),
            solo: call.flag("solo").unwrap_or(false),
        })),
        ("hangman", "stop") => Action::Write(Change::Stop),
        ("hangman", "daily") => Action::Write(Change::Daily),
        ("hangman", "challenge") => Action::Read(Query::ChallengeForm),
        ("hangman", "stats") => Action::Read(Query::Stats(player("user"))),
        ("hangman", "help") => Action::Answer(Prompt::Help),
        ("hangman", "forget") => Action::Answer(Prompt::ConfirmForget),
        // A user who can't be read must not turn into "everyone".
        ("hangman", "reset") if call.value("user").is_some() => {
            Action::Answer(Prompt::ConfirmReset(Some(player("user")?)))
        }
        ("hangman", "reset") => Action::Answer(Prompt::ConfirmReset(None)),
        ("hangman", "settings") => Action::Write(Change::Preferences(PreferencesEdit {
            pack: call.text("pack"),
            difficulty: match call.raw("difficulty") {
                Some(ANY_DIFFICULTY) => Some(None),
                _ => call.choice("difficulty")?.map(Some),
            },
            timezone: call.text("timezone"),
            challenges: call.flag("challenges"),
        })),
        ("wordpack", "add") => return new_pack(call),
        ("wordpack", "list") => Action::Read(Query::Packs),
        ("wordpack", "export") => return Some(Intent::Slow(Action::Read(Query::ExportPack(call.text("name")?)))),
        ("wordpack", "remove") => Action::Write(Change::RemovePack(call.text("name")?)),
        _ => return None,
    }))
}

fn new_pack(call: &Invocation<'_>) -> Option<Intent> {
    let pack = call.text("name")?;
    Some(match (call.value("file"), call.text("words")) {
        (Some(file), None) => {
            let file = call.data.resolved.attachments.get(&file.as_attachment_id()?)?;
            Intent::Upload(Upload {
                pack,
                file: letters::tidy(&file.filename),
                size: file.size.into(),
                url: file.url.clone(),
            })
        }
        (None, Some(words)) => Intent::Quick(Action::Write(Change::AddPack(pack, reader::read_typed(&words)))),
        _ => Intent::Refused(Refusal::NeedsOneSource),
    })
}

fn suggestion(call: &Invocation<'_>) -> Option<Intent> {
    let focused = call.data.autocomplete()?;
    let field = match (call.subcommand, focused.name) {
        ("start", "pack") => Field::Pack,
        ("settings", "pack") => Field::DefaultPack,
        ("settings", "timezone") => Field::Timezone,
        ("export" | "remove", "name") => Field::OwnPack,
        _ => return None,
    };
    Some(Intent::Quick(Action::Read(Query::Suggest(field, letters::tidy(focused.value)))))
}

fn button(control: Control) -> Option<Intent> {
    Some(Intent::Quick(match control {
        Control::Key(game, letter) => Action::Write(Change::Press(game, Act::Guess(Guess::Letter(letter)))),
        Control::Hint(game) => Action::Write(Change::Press(game, Act::Hint)),
        Control::Solve(game) => Action::Read(Query::SolveForm(game)),
        Control::Review(game) => Action::Read(Query::Review(game)),
        Control::PlayAgain(game) => Action::Write(Change::PlayAgain(game)),
        Control::Share(game) => Action::Write(Change::Share(game)),
        Control::Pick(game, number) => Action::Write(Change::Pick(game, number)),
        Control::Decline(game) => Action::Write(Change::Decline(game)),
        Control::Rematch(game) => Action::Write(Change::Rematch(game)),
        Control::Turn(page) => Action::Read(Query::Leaderboard(page)),
        Control::Cancel => Action::Answer(Prompt::Cancelled),
        Control::Reset(user) => return Some(Intent::Slow(Action::Reset(user))),
        Control::Forget => return Some(Intent::Slow(Action::Forget)),
        Control::Challenge => return None,
    }))
}

fn form(control: Control, rows: &[ActionRow]) -> Option<Intent> {
    let mut values = rows.iter().flat_map(|row| &row.components).filter_map(|component| match component {
        ActionRowComponent::InputText(input) => Some(input.value.clone().unwrap_or_default()),
        _ => None,
    });
    Some(Intent::Quick(Action::Write(match control {
        Control::Solve(game) => Change::Solve(game, values.next()?),
        Control::Challenge => Change::Challenge { word: values.next()?, hint: values.next().unwrap_or_default() },
        _ => return None,
    })))
}

/// A command with its subcommand, if it has one, and the options of that.
struct Invocation<'a> {
    data: &'a CommandData,
    subcommand: &'a str,
    options: &'a [CommandDataOption],
}

impl<'a> Invocation<'a> {
    fn of(data: &'a CommandData) -> Self {
        match data.options.first().map(|option| (&option.name, &option.value)) {
            Some((subcommand, CommandDataOptionValue::SubCommand(options))) => Self { data, subcommand, options },
            _ => Self { data, subcommand: "", options: &data.options },
        }
    }

    fn value(&self, name: &str) -> Option<&'a CommandDataOptionValue> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn raw(&self, name: &str) -> Option<&'a str> {
        self.value(name)?.as_str()
    }

    fn text(&self, name: &str) -> Option<String> {
        self.raw(name).map(letters::tidy)
    }

    fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    /// `Some(None)` if it was left out, and `None` for a choice that this version doesn't have.
    fn choice<T: FromStr>(&self, name: &str) -> Option<Option<T>> {
        self.raw(name).map(str::parse).transpose().ok()
    }

    fn user(&self, name: &str) -> Option<Invitee> {
        let (id, resolved) = (self.value(name)?.as_user_id()?, &self.data.resolved);
        let (user, member) = (resolved.users.get(&id)?, resolved.members.get(&id));
        Some(Invitee { player: player(user, member.and_then(|member| member.nick.as_deref())), is_bot: user.bot })
    }
}
