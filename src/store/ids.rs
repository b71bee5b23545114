//! Discord's ids, each with a type of its own.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(i64);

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
    /// The id of the interaction that started the game, so it is never reused, even after a restore.
    GameId,
    /// What scores, packs and settings belong to: a server, or one user's direct messages.
    Scope,
}

impl UserId {
    /// The owner of a round that belongs to its whole channel.
    pub const NOBODY: Self = Self(0);

    pub(super) const FIRST: Self = Self(i64::MIN);
    pub(super) const LAST: Self = Self(i64::MAX);
}

impl Scope {
    /// For writes that belong to no one server.
    pub const NONE: Self = Self(0);

    pub(super) fn lock_key(self) -> i64 {
        self.0
    }
}

impl InteractionId {
    pub fn get(self) -> u64 {
        self.0.cast_unsigned()
    }
}

impl From<InteractionId> for GameId {
    fn from(id: InteractionId) -> Self {
        Self(id.0)
    }
}

impl From<UserId> for Scope {
    fn from(id: UserId) -> Self {
        Self(id.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    pub name: String,
}
