//! Reading one of serenity's interactions: who sent it, from where, and what they want.

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelId,
    ChannelType, CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, GuildId,
    Interaction, InteractionContext, InteractionId, Member, MessageId, ModalInteraction,
    PartialChannel, Permissions, User,
};

use super::commands::{self, ComponentInput, Intent};
use super::custom_id::{self, CustomId};
use crate::engine::{self, Actor};
use crate::rules::{Language, Place, Player, letters};

const MAX_NAME_CHARS: usize = 32;

/// The secret that answers one interaction, and edits that answer for 15 minutes. It has no
/// `Display` or `Debug`, so that it can't slip into a log.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Token {
    fn from(secret: &str) -> Self {
        Self(secret.to_owned())
    }
}

impl From<String> for Token {
    fn from(secret: String) -> Self {
        Self(secret)
    }
}

/// The names are the `kind` labels of a metric.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum InteractionKind {
    Command,
    Button,
    Autocomplete,
    Form,
    Unparsed,
}

/// An interaction that is waiting for its response.
pub struct Incoming {
    pub id: InteractionId,
    pub token: Token,
    pub kind: InteractionKind,
    /// It is `None` if the interaction could not be parsed.
    pub request: Option<Request>,
}

pub struct Request {
    pub actor: Actor,
    /// The slash command or the feature, for the log. It holds nothing that anyone typed.
    pub name: &'static str,
    pub intent: Intent,
    pub pressed: Option<Pressed>,
}

/// The message whose button was pressed, or whose button opened the form.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub message: MessageId,
    /// The version of the game that the player saw on it.
    pub version: Option<u32>,
}

impl Incoming {
    /// Returns `None` for a ping, which is not a player's.
    pub fn new(interaction: Interaction) -> Option<Self> {
        let (kind, request) = match &interaction {
            Interaction::Command(command) => (
                InteractionKind::Command,
                command_request(command, commands::parse_slash_command),
            ),
            Interaction::Autocomplete(command) => (
                InteractionKind::Autocomplete,
                command_request(command, commands::parse_autocomplete),
            ),
            Interaction::Component(component) => {
                (InteractionKind::Button, component_request(component))
            }
            Interaction::Modal(modal) => (InteractionKind::Form, modal_request(modal)),
            _ => return None,
        };
        Some(Self {
            id: interaction.id(),
            token: interaction.token().to_owned().into(),
            kind,
            request: Some(request),
        })
    }
}

/// The fields that serenity's three kinds of interaction have in common.
struct Origin<'a> {
    id: InteractionId,
    user: &'a User,
    member: Option<&'a Member>,
    guild_id: Option<GuildId>,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    locale: &'a str,
    guild_locale: Option<&'a str>,
    /// Whether the bot is here only because somebody has added it to their own account.
    is_user_install: bool,
}

/// Borrows an [`Origin`] from an interaction of any kind.
macro_rules! origin {
    ($interaction:ident, $member:expr, $is_user_install:expr) => {
        Origin {
            id: $interaction.id,
            user: &$interaction.user,
            member: $member,
            guild_id: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            locale: &$interaction.locale,
            guild_locale: $interaction.guild_locale.as_deref(),
            is_user_install: $is_user_install,
        }
    };
}

fn command_request(
    command: &CommandInteraction,
    parse: fn(&CommandInteraction, &Actor) -> (&'static str, Intent),
) -> Request {
    let is_user_install = is_user_install(
        command.guild_id,
        command.context,
        &command.authorizing_integration_owners,
    );
    let actor = origin!(command, command.member.as_deref(), is_user_install).actor();
    let (name, intent) = parse(command, &actor);
    Request {
        actor,
        name,
        intent,
        pressed: None,
    }
}

fn component_request(component: &ComponentInteraction) -> Request {
    let is_user_install = is_user_install(
        component.guild_id,
        component.context,
        &component.authorizing_integration_owners,
    );
    let actor = origin!(component, component.member.as_ref(), is_user_install).actor();
    let input = match &component.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            ComponentInput::Select(values.first().map_or("", String::as_str))
        }
        _ => ComponentInput::Button,
    };
    pressed_request(
        actor,
        custom_id::parse(&component.data.custom_id),
        input,
        Some(component.message.id),
    )
}

fn modal_request(modal: &ModalInteraction) -> Request {
    let id = custom_id::parse(&modal.data.custom_id);
    let is_user_install = id.as_ref().is_some_and(|id| id.is_user_install);
    let actor = origin!(modal, modal.member.as_ref(), is_user_install).actor();
    let inputs = modal.data.components.iter().flat_map(|row| &row.components);
    let values: Vec<_> = inputs
        .filter_map(|input| match input {
            ActionRowComponent::InputText(text) => Some(text.value.as_deref().unwrap_or_default()),
            _ => None,
        })
        .collect();
    pressed_request(
        actor,
        id,
        ComponentInput::Modal(&values),
        modal.message.as_ref().map(|message| message.id),
    )
}

fn pressed_request(
    actor: Actor,
    id: Option<CustomId>,
    input: ComponentInput,
    message: Option<MessageId>,
) -> Request {
    let (version, fields) = id.map(|id| (id.version, id.fields)).unwrap_or_default();
    let (name, intent) = commands::parse_component(&fields, input);
    Request {
        actor,
        name,
        intent,
        pressed: message.map(|message| Pressed { message, version }),
    }
}

fn is_user_install(
    guild_id: Option<GuildId>,
    context: Option<InteractionContext>,
    owners: &AuthorizingIntegrationOwners,
) -> bool {
    if guild_id.is_none() {
        return context == Some(InteractionContext::PrivateChannel);
    }
    let is_user = |owner: &AuthorizingIntegrationOwner| {
        matches!(owner, AuthorizingIntegrationOwner::UserInstall(_))
    };
    !owners.0.is_empty() && owners.0.iter().all(is_user)
}

impl Origin<'_> {
    fn actor(&self) -> Actor {
        let player = player(
            self.user,
            self.member.and_then(|member| member.nick.as_deref()),
        );
        let channel = self
            .channel
            .map_or(self.channel_id, |channel| channel.id)
            .get()
            .into();
        let place = match (self.guild_id, self.is_user_install) {
            (Some(guild), false) => Place::Guild(guild.get().into()),
            (Some(_), true) => Place::UserInstall(channel),
            (None, true) => Place::GroupDm(channel),
            (None, false) => Place::BotDm(player.id),
        };
        Actor {
            request: self.id.get().into(),
            player,
            place,
            channel,
            locale: Language::of_locale(self.locale),
            guild_locale: self.guild_locale.and_then(Language::of_locale),
            permissions: self.permissions(place),
        }
    }

    fn permissions(&self, place: Place) -> engine::Permissions {
        let granted = self
            .member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let has = |wanted| granted.intersects(wanted | Permissions::ADMINISTRATOR);
        let is_thread = self.channel.is_some_and(|channel| {
            matches!(
                channel.kind,
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
            )
        });
        let send_messages = if is_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        engine::Permissions {
            manage_guild: has(Permissions::MANAGE_GUILD),
            manage_messages: has(Permissions::MANAGE_MESSAGES),
            // Without these two, Discord makes every reply through a user install private.
            post_publicly: !matches!(place, Place::UserInstall(_))
                || has(Permissions::USE_EXTERNAL_APPS) && has(send_messages),
            // serenity drops the channel's `nsfw` flag, so the responder fetches it when it matters.
            post_obscenities: false,
        }
    }
}

/// A user under their nickname, else their display name, else their username.
pub fn player(user: &User, nick: Option<&str>) -> Player {
    let names = [nick, user.global_name.as_deref(), Some(&user.name)]
        .into_iter()
        .flatten();
    let mut names =
        names.map(|name| letters::tidy(&name.chars().take(MAX_NAME_CHARS).collect::<String>()));
    Player {
        id: user.id.get().into(),
        name: names
            .find(|name| !name.is_empty())
            .unwrap_or_else(|| "?".into()),
    }
}
