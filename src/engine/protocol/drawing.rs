//! One showing of a game in a message, and how it fared on its way.

use crate::rules::{ChannelId, GameId, MessageId};
use crate::store::{Draw, Look, Token};

/// A game that has messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Round(GameId),
    Duel(GameId),
    Race(GameId),
}

impl Subject {
    pub fn game(self) -> GameId {
        match self {
            Self::Round(game) | Self::Duel(game) | Self::Race(game) => game,
        }
    }
}

/// One answer or edit that shows a game.
#[derive(Clone)]
pub struct Drawing {
    pub subject: Subject,
    pub occasion: Occasion,
    pub via: Via,
    /// The first draw of its message.
    pub posting: Draw,
    pub draw: Draw,
    pub shows: Look,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Via {
    Token(Token),
    /// An edit that the bot makes as itself.
    Bot(ChannelId, MessageId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    NewMessage,
    /// A press on the only message that shows the game.
    LonePress,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// With the message's id, if Discord told it.
    Arrived(Option<MessageId>),
    Lost,
    /// An edit that failed for a reason that will pass.
    Delayed,
}
