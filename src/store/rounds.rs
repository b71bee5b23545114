//! Rounds of Hangman. A round is one row, so a move costs one read and one write.

use super::{ChannelId, Error, GameId, Player, Result, Scope, Tx, UserId, named};
use crate::rules::{Act, Answer, Day, Difficulty, Guess, Hint, Mode, Moment, Move, Round, Seat, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Shared,
    Challenge,
    Solo(UserId),
    Daily(UserId, Day),
}

impl Kind {
    /// The one player of a private round.
    pub fn owner(self) -> Option<UserId> {
        match self {
            Self::Shared | Self::Challenge => None,
            Self::Solo(owner) | Self::Daily(owner, _) => Some(owner),
        }
    }

    pub fn day(self) -> Option<Day> {
        if let Self::Daily(_, day) = self { Some(day) } else { None }
    }

    pub fn hides_hint(self, difficulty: Option<Difficulty>) -> bool {
        self.day().is_some() || difficulty == Some(Difficulty::Hard)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Shared => "shared",
            Self::Challenge => "challenge",
            Self::Solo(_) => "solo",
            Self::Daily(..) => "daily",
        }
    }
}

/// The options of `/hangman start`, as they were given.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub pack: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub mode: Mode,
    pub solo: bool,
}

pub struct StoredRound {
    pub id: GameId,
    pub scope: Scope,
    pub channel: ChannelId,
    pub kind: Kind,
    pub options: Options,
    /// The pack that the word came from, if it has a name.
    pub pack: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// By seat. `None` is someone who has asked to be forgotten.
    pub players: Vec<Option<Player>>,
    pub round: Round,
    /// Whether a daily's result has been shared.
    pub announced: bool,
    pub active_at: Moment,
}

impl StoredRound {
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.players.iter().position(|seat| seat.as_ref().is_some_and(|player| player.id == user)).map(Seat)
    }

    /// Whether `user` chose this round's word.
    pub fn was_set_by(&self, user: UserId) -> bool {
        self.kind == Kind::Challenge && self.seat_of(user) == Some(Seat::STARTER)
    }

    pub fn is_running(&self) -> bool {
        self.round.status() == Status::Running
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    id: GameId,
    scope: Scope,
    channel: ChannelId,
    owner: UserId,
    kind: String,
    day: Option<i64>,
    mode: String,
    asked_pack: Option<String>,
    asked_tier: Option<String>,
    pack: Option<String>,
    tier: Option<String>,
    answer: String,
    hint: Option<String>,
    players: String,
    moves: String,
    announced: i64,
    active_at: i64,
}

impl TryFrom<Row> for StoredRound {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        let kind = match (row.kind.as_str(), row.day) {
            ("shared", _) => Kind::Shared,
            ("challenge", _) => Kind::Challenge,
            ("solo", _) => Kind::Solo(row.owner),
            ("daily", Some(day)) => Kind::Daily(row.owner, Day(day)),
            _ => return Err(Error::Invalid("kind of round")),
        };
        let tier = |name: Option<String>| name.map(|name| named(&name, "difficulty")).transpose();
        let difficulty = tier(row.tier)?;
        let hint = row.hint.map(|text| Hint { text, costs_a_miss: kind.hides_hint(difficulty) });
        let moves = decode_moves(&row.moves).ok_or(Error::Invalid("list of moves"))?;
        Ok(Self {
            id: row.id,
            scope: row.scope,
            channel: row.channel,
            kind,
            options: Options {
                pack: row.asked_pack,
                difficulty: tier(row.asked_tier)?,
                mode: named(&row.mode, "mode")?,
                solo: matches!(kind, Kind::Solo(_)),
            },
            pack: row.pack,
            difficulty,
            players: decode_players(&row.players).ok_or(Error::Invalid("list of players"))?,
            round: Round::replay(Answer::accepted(&row.answer), hint, moves),
            announced: row.announced != 0,
            active_at: Moment(row.active_at),
        })
    }
}

fn encode_moves(round: &Round) -> String {
    let encode = |Move { seat, at, act }: &Move| match act {
        Act::Guess(guess) => (seat.0, at.0, guess.to_string()),
        Act::Hint => (seat.0, at.0, "?".to_owned()),
        Act::Stop => (seat.0, at.0, "!".to_owned()),
    };
    serde_json::json!(round.turns().iter().map(|turn| encode(&turn.made)).collect::<Vec<_>>()).to_string()
}

fn decode_moves(json: &str) -> Option<Vec<Move>> {
    let decode = |(seat, at, text): (usize, i64, String)| {
        let act = match text.as_str() {
            "?" => Act::Hint,
            "!" => Act::Stop,
            guess => Act::Guess(Guess::from_letters(guess)?),
        };
        Some(Move { seat: Seat(seat), at: Moment(at), act })
    };
    serde_json::from_str::<Vec<_>>(json).ok()?.into_iter().map(decode).collect()
}

fn encode_players(players: &[Option<Player>]) -> String {
    let pairs: Vec<_> = players.iter().map(|seat| seat.as_ref().map(|player| (player.id, &player.name))).collect();
    serde_json::json!(pairs).to_string()
}

fn decode_players(json: &str) -> Option<Vec<Option<Player>>> {
    let pairs: Vec<Option<(UserId, String)>> = serde_json::from_str(json).ok()?;
    Some(pairs.into_iter().map(|seat| seat.map(|(id, name)| Player { id, name })).collect())
}

// Named columns, not `*`: Postgres refuses a prepared `SELECT *` once a newer process has added a column.
macro_rules! rounds_where {
    ($condition:literal) => {
        sqlx::query_as::<_, Row>(concat!(
            "SELECT id, scope, channel, owner, kind, day, mode, asked_pack, asked_tier, pack, tier, answer, hint,
                players, moves, announced, active_at FROM rounds WHERE ",
            $condition
        ))
    };
}

impl Tx {
    pub async fn round(&mut self, scope: Scope, id: GameId) -> Result<Option<StoredRound>> {
        let query = rounds_where!("id = $1 AND scope = $2").bind(id).bind(scope);
        query.fetch_all(self.db()).await?.pop().map(TryInto::try_into).transpose()
    }

    /// The channel's own round and this user's private ones there, most recently played first.
    pub async fn running_rounds(&mut self, channel: ChannelId, user: UserId) -> Result<Vec<StoredRound>> {
        let query = rounds_where!("running = 1 AND channel = $1 AND owner IN (0, $2) ORDER BY active_at DESC, id DESC");
        query.bind(channel).bind(user).fetch_all(self.db()).await?.into_iter().map(TryInto::try_into).collect()
    }

    pub async fn daily_round(&mut self, scope: Scope, user: UserId, day: Day) -> Result<Option<StoredRound>> {
        let query = rounds_where!("scope = $1 AND owner = $2 AND day = $3").bind(scope).bind(user).bind(day.0);
        query.fetch_all(self.db()).await?.pop().map(TryInto::try_into).transpose()
    }

    pub async fn insert_round(&mut self, stored: &StoredRound) -> Result<()> {
        sqlx::query(
            "INSERT INTO rounds (id, scope, channel, owner, kind, day, mode, asked_pack, asked_tier, pack, tier, answer,
                hint, players, moves, running, announced, active_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, '[]', 1, 0, $15)",
        )
        .bind(stored.id)
        .bind(stored.scope)
        .bind(stored.channel)
        .bind(stored.kind.owner().unwrap_or(UserId::NOBODY))
        .bind(stored.kind.name())
        .bind(stored.kind.day().map(|day| day.0))
        .bind(<&str>::from(stored.options.mode))
        .bind(stored.options.pack.as_deref())
        .bind(stored.options.difficulty.map(<&str>::from))
        .bind(stored.pack.as_deref())
        .bind(stored.difficulty.map(<&str>::from))
        .bind(stored.round.answer().expose())
        .bind(stored.round.hint().map(|hint| hint.text.as_str()))
        .bind(encode_players(&stored.players))
        .bind(stored.active_at.0)
        .execute(self.db())
        .await?;
        Ok(())
    }

    pub async fn update_round(&mut self, stored: &StoredRound) -> Result<()> {
        sqlx::query(
            "UPDATE rounds SET channel = $2, answer = $3, players = $4, moves = $5, running = $6, announced = $7,
                active_at = $8 WHERE id = $1",
        )
        .bind(stored.id)
        .bind(stored.channel)
        .bind(stored.round.answer().expose())
        .bind(encode_players(&stored.players))
        .bind(encode_moves(&stored.round))
        .bind(i64::from(stored.is_running()))
        .bind(i64::from(stored.announced))
        .bind(stored.active_at.0)
        .execute(self.db())
        .await?;
        Ok(())
    }
}
