//! What happened, as facts. `screens` puts them into words.

use super::{Chore, Commit, Drawing, PackCard, Post, Prompt, Refusal, ScheduleCard, Stats, Subject, Tidying};
use crate::rules::race::Ranking;
use crate::rules::review::Review;
use crate::rules::score::Game;
use crate::rules::{Day, Difficulty, GameId, InteractionId, Kind, Language, Moment, Scope, Seat, UserId, View};
use crate::store::{Draw, PackSummary, Period, Preferences, Standing, StoredDuel};

pub struct Outcome {
    pub reply: Reply,
    /// That of the place, unless the reply came without a look at the database.
    pub language: Option<Language>,
    /// Each with the place of its game.
    pub follow_ups: Vec<(Scope, FollowUp)>,
    /// Set if the commit had begun but not ended by the deadline. Only then may the reply still turn out untrue.
    pub pending: Option<Commit>,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, language: None, follow_ups: Vec::new(), pending: None }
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
    Race(Box<RaceCard>, Delivery),
    /// For a race's message that nothing but this press can edit, with the private board that was asked for.
    RaceCaughtUp(Box<RaceCard>, Delivery, Box<Board>),
    RaceExport(Box<RaceCard>),
    ConfirmGiveUp(GameId, Kind),
    Tidying(Tidying),
    SolveForm(GameId),
    ChallengeForm(Option<Language>),
    Review {
        review: Review,
        view: Box<View>,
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
        now: Moment,
    },
    Schedule(ScheduleCard),
    /// To be sent as the bot's own message, and then reported as [`Chore::Posted`].
    Post(Box<Post>),
    Pack(Box<PackCard>),
    Packs(Vec<PackSummary>),
    PackExport {
        name: String,
        entries: usize,
        csv: Vec<u8>,
    },
    PackRemoved(String, InteractionId),
    /// With how many more there are.
    Suggestions(Vec<Suggestion>, usize),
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

/// Whom a reply is for.
#[derive(Clone, Copy)]
pub struct Audience {
    pub place: Language,
    pub caller: Option<Language>,
}

impl Audience {
    /// The language of what only the caller sees.
    pub fn private(self) -> Language {
        self.caller.unwrap_or(self.place)
    }
}

pub struct Suggestion {
    pub value: String,
    pub shown: String,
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
    pub pack: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub view: View,
    /// By seat. `None` is someone who has been forgotten.
    pub names: Vec<Option<String>>,
    /// Highest first.
    pub earnings: Vec<(Seat, i64)>,
    /// Set if it is past a limit, and so earns no points or rank: when play counts again.
    pub capped_until: Option<Moment>,
    pub daily: Option<DailyResult>,
    pub race: Option<RaceProgress>,
    pub remarks: Vec<Remark>,
}

/// Of a finished daily.
#[derive(Clone, Copy)]
pub struct DailyResult {
    /// Days won in a row.
    pub streak: usize,
    pub rank: Option<Rank>,
    /// `None` if it is open already.
    pub next_opens: Option<Moment>,
}

/// Of a race's word.
#[derive(Clone, Copy)]
pub struct RaceProgress {
    pub words: usize,
    pub is_over: bool,
    /// Once the player's last word is finished.
    pub rank: Option<Rank>,
}

#[derive(Clone, Copy)]
pub struct Rank {
    pub place: usize,
    pub of: usize,
}

/// What there is to say above a board.
#[derive(Clone)]
pub enum Remark {
    /// The word of the idle round that this one replaces.
    Replaces(String),
    IgnoredOptions,
    /// It was to be shared, but nobody else would have seen it.
    MadeSolo,
    /// It is the first in its place, which has this language.
    Welcome(Language),
}

#[derive(Clone)]
pub struct RaceCard {
    pub game: GameId,
    pub starter: Option<String>,
    /// If all its words are from one.
    pub pack: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// `None` where its words have no keys.
    pub language: Option<Language>,
    pub length: usize,
    pub ranking: Ranking,
    /// Only once it is over.
    pub words: Option<Vec<String>>,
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
