//! What a player asked for, with nothing of Discord left in it.

use super::Refusal;
use crate::rules::duel::Number;
use crate::rules::{Act, Difficulty};
use crate::store::{ChannelId, Game, GameId, Options, Period, Player, Posted, Scope, UserId};
use crate::words::reader::Reading;

pub struct Request {
    pub context: Context,
    pub action: Action,
}

/// Who is asking, and where.
#[derive(Clone)]
pub struct Context {
    pub posted: Posted,
    pub player: Player,
    pub scope: Scope,
    pub channel: ChannelId,
    pub manages_server: bool,
    pub manages_messages: bool,
}

impl Context {
    pub fn in_server(&self) -> bool {
        self.scope != self.player.id.into()
    }
}

pub enum Action {
    /// Needs no database.
    Answer(Prompt),
    Read(Query),
    Write(Change),
    /// This and the next may touch a long history, so they take many short transactions.
    Reset(Option<UserId>),
    Forget,
}

pub enum Prompt {
    Help,
    ConfirmReset(Option<Player>),
    ConfirmForget,
    Cancelled,
}

pub enum Query {
    SolveForm(GameId),
    ChallengeForm,
    Review(GameId),
    Leaderboard(Page),
    Stats(Option<Player>),
    Packs,
    /// Asked before a download, so that a refusal needn't wait for it.
    RoomForPack(String),
    ExportPack(String),
    Suggest(Field, String),
}

pub enum Change {
    Start(Options),
    PlayAgain(GameId),
    Stop,
    Guess(String),
    Press(GameId, Act),
    Solve(GameId, String),
    Daily,
    Share(GameId),
    Challenge { word: String, hint: String },
    Duel { challenger: Option<Invitee>, opponent: Invitee },
    Pick(GameId, Number),
    Decline(GameId),
    Rematch(GameId),
    Preferences(PreferencesEdit),
    AddPack(String, Reading),
    RemovePack(String),
}

pub struct Invitee {
    pub player: Player,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub game: Game,
    pub period: Period,
    /// `None` for a new message; a page button gives the page to turn to, from 0.
    pub turn_to: Option<u32>,
}

/// An option that is being typed.
#[derive(Clone, Copy)]
pub enum Field {
    Pack,
    DefaultPack,
    OwnPack,
    Timezone,
}

/// `None` leaves a setting as it is.
pub struct PreferencesEdit {
    pub pack: Option<String>,
    pub difficulty: Option<Option<Difficulty>>,
    pub timezone: Option<String>,
    pub challenges: Option<bool>,
}

impl Action {
    /// A server can override a command's default permissions, and subcommands have none, so they are checked here.
    pub(super) fn check_permitted(&self, context: &Context) -> Result<(), Refusal> {
        let for_managers = matches!(
            self,
            Self::Answer(Prompt::ConfirmReset(_))
                | Self::Reset(_)
                | Self::Read(Query::Packs | Query::RoomForPack(_) | Query::ExportPack(_))
                | Self::Write(Change::Preferences(_) | Change::AddPack(..) | Change::RemovePack(_))
        );
        let for_servers = matches!(
            self,
            Self::Read(Query::ChallengeForm | Query::Leaderboard(_))
                | Self::Write(Change::Challenge { .. } | Change::Duel { .. })
        );
        if (for_managers || for_servers) && !context.in_server() {
            Err(Refusal::ServersOnly)
        } else if for_managers && !context.manages_server {
            Err(Refusal::ManagersOnly)
        } else {
            Ok(())
        }
    }
}
