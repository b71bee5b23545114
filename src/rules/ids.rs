//! Discord's ids, each with a type of its own.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub(crate) i64);

        impl From<$name> for NonZeroU64 {
            /// Discord has no id 0.
            fn from(id: $name) -> Self {
                Self::new(id.0.cast_unsigned()).unwrap_or(Self::MAX)
            }
        }

        impl From<u64> for $name {
            fn from(id: u64) -> Self {
                Self(id.cast_signed())
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse::<NonZeroU64>().map(|id| id.get().into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.cast_unsigned().fmt(f)
            }
        }
    )*};
}

ids! {
    UserId,
    ChannelId,
    InteractionId,
    /// Among the messages of a channel, a later one has a greater id.
    MessageId,
    /// The id of the interaction that started the game, so it is never reused, even after a restore.
    GameId,
    /// The id under which a [`crate::rules::Place`] is stored and locked.
    Scope,
}

impl UserId {
    /// The owner of a round that belongs to its whole channel.
    pub const NOBODY: Self = Self(0);
}

impl Scope {
    /// For writes that belong to no one place.
    pub const NONE: Self = Self(0);
}

macro_rules! doubles_as {
    ($($from:ident => $to:ident,)*) => {$(
        impl From<$from> for $to {
            fn from(id: $from) -> Self {
                Self(id.0)
            }
        }
    )*};
}

doubles_as! {
    InteractionId => GameId,
    InteractionId => MessageId,
    UserId => Scope,
}

/// Negative, since the first channel of an old server has the server's own id.
impl From<ChannelId> for Scope {
    fn from(channel: ChannelId) -> Self {
        Self(channel.0.wrapping_neg())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    pub name: String,
}
