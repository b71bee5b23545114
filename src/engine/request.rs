//! What a player asked for, with nothing of Discord left in it.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Arrival, Drawing, Refusal, Subject};
use crate::rules::duel::Number;
use crate::rules::race::RaceOptions;
use crate::rules::score::Game;
use crate::rules::{ChannelId, Difficulty, GameId, InteractionId, MessageId, Options, Place, Player, Scope, UserId};
use crate::store::{Draw, Period, Token};
use crate::words::reader::Reading;

pub struct Request {
    pub context: Context,
    pub action: Action,
}

/// Who is asking, and where.
#[derive(Clone)]
pub struct Context {
    pub id: InteractionId,
    pub token: Token,
    pub player: Player,
    pub place: Place,
    pub channel: ChannelId,
    /// The message that a button or form belongs to, and which drawing of it the player had before them.
    pub pressed: Option<(MessageId, Draw)>,
    pub is_age_restricted: bool,
    pub manages_server: bool,
    pub manages_messages: bool,
}

impl Context {
    pub fn scope(&self) -> Scope {
        self.place.traits().scope
    }
}

/// What the engine does with no player.
pub enum Chore {
    /// With the drawings that have landed, and one that has been left alone for as long as was asked.
    Tidy(Subject, Vec<(Drawing, Arrival)>, Option<Draw>),
    Unshare(GameId),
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
    /// With the topic that a button has turned to.
    Help(Option<Topic>),
    ConfirmReset(Option<Player>),
    ConfirmForget,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Basics,
    Points,
    Modes,
    Crowds,
    Managing,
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
    ExportRace(GameId),
    Suggest(Field, String),
}

pub enum Change {
    Start(Options),
    PlayAgain(GameId),
    Stop,
    Guess(String),
    /// This and the next come with the misses that the pressed board showed, if its buttons say.
    Key(GameId, char, Option<usize>),
    Hint(GameId, Option<usize>),
    GiveUp(GameId),
    Solve(GameId, String),
    Daily,
    Share(GameId),
    Challenge {
        word: String,
        hint: String,
    },
    Duel {
        challenger: Option<Invitee>,
        opponent: Invitee,
    },
    Pick(GameId, Number),
    Decline(GameId),
    Rematch(GameId),
    Race(RaceOptions),
    JoinRace(GameId),
    NextWord(GameId),
    FinishRace(GameId),
    RaceAgain(GameId),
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
    pub solo_limit: Option<u32>,
}

impl Action {
    /// A server can override a command's default permissions, and subcommands have none, so they are checked here.
    pub(super) fn check_permitted(&self, context: &Context) -> Result<(), Refusal> {
        let place = context.place.traits();
        let is_about_packs = matches!(
            self,
            Self::Read(Query::Packs | Query::RoomForPack(_) | Query::ExportPack(_))
                | Self::Write(Change::AddPack(..) | Change::RemovePack(_))
        );
        let is_for_managers = is_about_packs
            || matches!(
                self,
                Self::Answer(Prompt::ConfirmReset(_)) | Self::Reset(_) | Self::Write(Change::Preferences(_))
            );
        let needs_company = matches!(
            self,
            Self::Read(Query::ChallengeForm | Query::Leaderboard(_))
                | Self::Write(Change::Challenge { .. } | Change::Duel { .. } | Change::Race(_))
        );
        if is_about_packs && !place.has_bot {
            Err(Refusal::ServersOnly)
        } else if needs_company && !place.has_company {
            Err(Refusal::NeedsCompany)
        } else if is_for_managers && !place.is_private && !context.manages_server {
            Err(Refusal::ManagersOnly)
        } else {
            Ok(())
        }
    }
}
