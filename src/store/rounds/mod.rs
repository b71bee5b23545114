//! Rounds of Hangman, and the index of those that are running in each channel.

mod row;

use serde::{Deserialize, Serialize};

use self::row::RoundRow;
pub(super) use self::row::StoredMove;
use super::database::columns::TableRow;
use super::tables::{RUNNING_ROUNDS, Table};
use super::{Result, Tx};
use crate::rules::{
    ChannelId, ChannelSlot, Day, Difficulty, GameId, PlaceId, Round, RoundKind, RoundOptions, Seat,
    Seats, Timestamp, UserId,
};

/// A round with its players and the place where it is played.
#[derive(Clone)]
pub struct StoredRound {
    pub id: GameId,
    pub place: PlaceId,
    pub channel: ChannelId,
    pub kind: RoundKind,
    /// The options as the starter gave them.
    pub options: RoundOptions,
    /// The pack that the word came from, if that has a name.
    pub pack: Option<String>,
    /// The difficulty that the round has, which may be the place's default.
    pub difficulty: Option<Difficulty>,
    pub seats: Seats,
    pub round: Round,
    /// The points that each seat earned when the round ended, highest first.
    pub points: Vec<(Seat, i64)>,
    /// Whether the player has pressed **Share** on this daily.
    pub is_result_shared: bool,
    /// If the round is past a limit and counts for nothing, this is when play counts again.
    pub unscored_until: Option<Timestamp>,
    /// The day whose solo limit the round was counted toward.
    pub solo_limit_day: Option<Day>,
    /// When the round began, or its last move was made.
    pub active_at: Timestamp,
}

impl StoredRound {
    /// Whether this is a challenge whose word `user` chose.
    pub fn was_set_by(&self, user: UserId) -> bool {
        self.kind == RoundKind::Challenge && self.seats.seat_of(user) == Some(Seat::STARTER)
    }
}

/// Identifies one slot for a running round.
#[derive(Clone, Copy)]
pub struct SlotKey {
    pub place: PlaceId,
    pub channel: ChannelId,
    pub slot: ChannelSlot,
}

impl SlotKey {
    fn columns(self) -> (PlaceId, UserId, ChannelId) {
        let user = match self.slot {
            ChannelSlot::Shared => UserId::NOBODY,
            ChannelSlot::Solo(user) => user,
        };
        (self.place, user, self.channel)
    }
}

#[derive(Serialize, Deserialize)]
struct RunningRoundRow {
    place_id: PlaceId,
    user_id: UserId,
    channel_id: ChannelId,
    round_id: GameId,
}

impl TableRow for RunningRoundRow {
    const TABLE: Table = RUNNING_ROUNDS;
}

/// The columns that a move changes while the round goes on. None of them is in an index.
const MOVE_COLUMNS: &[&str] = &["answer", "players", "moves", "active_at"];
/// Every column that can change after a round has begun.
const CHANGING_COLUMNS: &[&str] = &[
    "answer",
    "players",
    "moves",
    "active_at",
    "status",
    "points",
    "is_result_shared",
    "unscored_until",
    "ended_at",
];

impl Tx {
    /// Loads the rounds with these ids, and those that are running in these slots.
    pub async fn prefetch_rounds(
        &mut self,
        mut ids: Vec<GameId>,
        slots: Vec<SlotKey>,
    ) -> Result<()> {
        let keys: Vec<_> = slots.into_iter().map(SlotKey::columns).collect();
        self.prefetch::<RunningRoundRow>(&keys).await?;
        for key in keys {
            ids.extend(
                self.find::<RunningRoundRow>(key)
                    .await?
                    .map(|row| row.round_id),
            );
        }
        self.prefetch::<RoundRow>(ids).await
    }

    pub async fn round(&mut self, id: GameId) -> Result<Option<StoredRound>> {
        self.find::<RoundRow>(id)
            .await?
            .map(TryInto::try_into)
            .transpose()
    }

    pub async fn running_round(&mut self, slot: SlotKey) -> Result<Option<StoredRound>> {
        match self.find::<RunningRoundRow>(slot.columns()).await? {
            Some(row) => self.round(row.round_id).await,
            None => Ok(None),
        }
    }

    /// The last few public rounds that ended in a channel after `since`, latest first.
    pub async fn recently_ended_rounds(
        &mut self,
        channel: ChannelId,
        since: Timestamp,
    ) -> Result<Vec<StoredRound>> {
        let query = sqlx::query(
            "SELECT * FROM rounds WHERE channel_id = $1 AND ended_at > $2 AND owner_id = 0
             ORDER BY ended_at DESC LIMIT 20",
        );
        let rows: Vec<RoundRow> = self.query(query.bind(channel).bind(since)).await?;
        rows.into_iter().map(TryInto::try_into).collect()
    }

    /// The player's try at the daily word of `day`, if they have opened it.
    pub async fn daily_round(
        &mut self,
        place: PlaceId,
        user: UserId,
        day: Day,
    ) -> Result<Option<StoredRound>> {
        let query =
            sqlx::query("SELECT * FROM rounds WHERE place_id = $1 AND owner_id = $2 AND day = $3");
        let mut rows: Vec<RoundRow> = self.query(query.bind(place).bind(user).bind(day)).await?;
        rows.pop().map(TryInto::try_into).transpose()
    }

    /// Saves a round that has just begun, and puts it in its slot.
    pub fn insert_round(&mut self, stored: &StoredRound) {
        self.save_round(stored);
        if let Some(key) = slot_of(stored) {
            let (place_id, user_id, channel_id) = key.columns();
            self.save(&RunningRoundRow {
                place_id,
                user_id,
                channel_id,
                round_id: stored.id,
            });
        }
    }

    /// Saves a round that has just ended, and frees its slot.
    pub fn finish_round(&mut self, stored: &StoredRound) {
        self.save_round(stored);
        if let Some(key) = slot_of(stored) {
            self.remove::<RunningRoundRow>(key.columns());
        }
    }

    /// Saves a change that neither begins nor ends the round.
    pub fn save_round(&mut self, stored: &StoredRound) {
        let changed = if stored.round.is_running() {
            MOVE_COLUMNS
        } else {
            CHANGING_COLUMNS
        };
        self.save_columns(stored.id, &RoundRow::from(stored), changed);
    }

    /// Takes a forgotten player out of a round. A shared round goes on with an empty seat. A private
    /// round is deleted, and so is a challenge whose word the player chose.
    pub(super) fn remove_from_round(&mut self, mut stored: StoredRound, user: UserId) {
        if stored.kind.owner().is_some() || stored.was_set_by(user) {
            self.remove::<RoundRow>(stored.id);
            self.remove_game_message(stored.id);
        } else {
            stored.seats.remove(user);
            self.save_round(&stored);
        }
    }
}

fn slot_of(stored: &StoredRound) -> Option<SlotKey> {
    Some(SlotKey {
        place: stored.place,
        channel: stored.channel,
        slot: stored.kind.slot()?,
    })
}
