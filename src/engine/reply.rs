//! What happened, as facts. `screens` puts them into words.

use super::{Chore, Commit, Drawing, Edit, Prompt, Stats, Subject};
use crate::rules::review::Review;
use crate::rules::score::Game;
use crate::rules::{self, BadAnswer, BadGuess, Day, Difficulty, GameId, Kind, Mode, Moment, Seat, UserId, View, duel};
use crate::store::{Draw, PackSummary, Period, Preferences, Standing, StoredDuel};
use crate::words::reader::{Skipped, Unreadable};

pub struct Outcome {
    pub reply: Reply,
    pub follow_ups: Vec<FollowUp>,
    /// Set if the commit had begun but not ended by the deadline. Only then may the reply still turn out untrue.
    pub pending: Option<Commit>,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, follow_ups: Vec::new(), pending: None }
    }
}

/// What is to be done once a reply has reached Discord, or has failed to.
pub enum FollowUp {
    /// The reply is this drawing. Tidy its game, with how it fared.
    Report(Drawing),
    /// Another game has changed too.
    Tidy(Subject),
    IfLost(Chore),
}

pub enum Reply {
    Board(Box<Board>, Delivery),
    Duel(Box<DuelCard>, Delivery),
    /// Stands in for a game that has moved to a newer message.
    Pointer,
    Edits(Vec<Edit>),
    SolveForm(GameId),
    ChallengeForm,
    Review {
        review: Review,
        mode: Mode,
        vocabulary: Vocabulary,
    },
    Shared {
        board: Box<Board>,
        day: Day,
    },
    Leaderboard(Leaderboard),
    Stats(Box<Stats>),
    Preferences {
        chosen: Preferences,
        host_has_list: bool,
    },
    PackAdded {
        name: String,
        taken: usize,
        replaced: bool,
        skipped: Vec<Skipped>,
    },
    Packs(Vec<PackSummary>),
    PackExport {
        name: String,
        entries: usize,
        csv: Vec<u8>,
    },
    PackRemoved(String),
    Suggestions(Vec<String>),
    Prompt(Prompt),
    ScoresReset {
        everyone: bool,
    },
    Forgotten,
    Refused(Refusal),
    /// The check that was asked for has passed.
    Proceed,
    /// This interaction was delivered before. Discord takes one answer only.
    AlreadyAnswered,
}

#[derive(Clone, Copy)]
pub enum Delivery {
    /// Over the message whose button was pressed.
    InPlace(Draw),
    New(Draw),
}

#[derive(Clone)]
pub struct Board {
    pub game: GameId,
    pub kind: Kind,
    pub mode: Mode,
    pub pack: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub view: View,
    /// By seat. `None` is someone who has been forgotten.
    pub names: Vec<Option<String>>,
    /// Highest first.
    pub earnings: Vec<(Seat, i64)>,
    /// Days won in a row, on a finished daily.
    pub streak: Option<usize>,
    /// The word of the idle round that this one replaces.
    pub replaces: Option<String>,
}

#[derive(Clone)]
pub struct DuelCard {
    pub stored: StoredDuel,
    pub lapsed: bool,
    pub notify: Vec<UserId>,
}

/// The words that a review's counts are drawn from.
#[derive(Clone, Copy)]
pub enum Vocabulary {
    Dictionary,
    AllBuiltIn,
}

pub struct Leaderboard {
    pub game: Game,
    pub period: Period,
    pub page: u32,
    pub pages: u32,
    pub turned: bool,
    pub rows: Vec<Standing>,
    pub viewer_standing: Option<Standing>,
}

/// An ordinary "no". Nothing was changed.
pub enum Refusal {
    Busy,
    ServersOnly,
    ManagersOnly,
    /// A command or button that this version doesn't know.
    Unknown,
    GameGone,
    NoRound,
    NotYours,
    BadGuess(BadGuess),
    Foul(rules::Foul),
    MayNotStop {
        until: Moment,
    },
    EvilTakesNoOptions,
    StillRunning,
    NoReview,
    AlreadyShared,
    ChallengesOff,
    OwnChallenge,
    UnplayableWord(BadAnswer),
    LongHint,
    Slur,
    /// With what was typed in the form, if anything, so that it isn't lost.
    ChannelBusy(Option<(String, String)>),
    SelfDuel,
    BotDuel,
    TooManyDuels,
    Onlooker,
    DuelFoul(duel::Foul),
    UnknownPack {
        asked: String,
        near: Vec<String>,
    },
    UnknownZone {
        asked: String,
        near: Vec<String>,
    },
    BadPackName,
    BuiltInPack(String),
    TooManyPacks,
    NeedsOneSource,
    Unreadable {
        file: String,
        why: Unreadable,
    },
    DownloadFailed,
    HintTooLong {
        line: usize,
    },
    NoEntries(Vec<Skipped>),
}
