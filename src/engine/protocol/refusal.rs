//! Every ordinary "no".

use std::sync::Arc;

use crate::rules::schedule::Obstacle;
use crate::rules::{self, BadAnswer, BadGuess, ChannelId, Language, Moment, duel};
use crate::words::reader::{Reading, Unreadable};

/// Nothing was changed.
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum Refusal {
    Busy,
    ServersOnly,
    NeedsCompany,
    ManagersOnly,
    /// Nobody else would see the answer.
    Muted,
    /// The first daily post did not go out.
    NotPosted(ChannelId, Option<Obstacle>),
    /// A command or button that this version doesn't know.
    Unknown,
    GameGone,
    NoRound,
    NotYours,
    BadGuess(BadGuess),
    Foul(rules::Foul),
    /// The word of a round that has only just ended here, and who solved it, if anyone did.
    JustEnded(Option<String>),
    /// Play again, while the next round is already running.
    AlreadyRunning,
    MayNotStop {
        until: Moment,
    },
    EvilTakesNoOptions,
    EvilIsEnglish,
    StillRunning,
    NoReview,
    AlreadyShared,
    ChallengesOff,
    OwnChallenge,
    /// With the word and the hint as they were typed, so that they aren't lost.
    Unfit(Unfit, (String, String)),
    /// With what was typed in the form, if anything, so that it isn't lost.
    ChannelBusy(Option<(String, String)>),
    SelfDuel,
    BotDuel,
    TooManyDuels,
    Onlooker,
    DuelFoul(duel::Foul),
    TooManyRaces,
    RaceIsFull,
    AlreadyRaced,
    RaceIsOver,
    RematchIsOpen,
    MayNotFinish {
        until: Moment,
    },
    NotYourRace,
    UnknownPack {
        asked: String,
        near: Vec<String>,
    },
    UnknownZone {
        asked: String,
        near: Vec<String>,
    },
    NotInLanguage(&'static str, Language),
    BadPackName,
    BuiltInPack(String),
    TooManyPacks,
    NeedsOneSource,
    Unreadable {
        file: String,
        why: Unreadable,
    },
    DownloadFailed,
    NoEntries(Arc<Reading>),
    WouldEmptyPack,
    CannotUndo,
}

/// Why a challenge's word or hint can't be played.
#[derive(Clone, Copy)]
pub enum Unfit {
    Word(BadAnswer),
    LongHint,
    Link,
    Slur,
    Incitement,
    Obscene,
}
