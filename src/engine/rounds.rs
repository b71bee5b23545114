//! Starting rounds, and showing them.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Attempt, Board, Delivery, Failure, Refusal, Reply, Visit};
use crate::rules::score::{self, Stakes};
use crate::rules::{Act, Difficulty, Evil, Mode, Moment, Round, Status};
use crate::store::{GameId, Kind, Options, StoredRound};
use crate::words::builtin::{DICTIONARY, DICTIONARY_LEXICON};

const IDLE_AFTER: Duration = Duration::from_secs(15 * 60);

impl StoredRound {
    pub(super) fn idle_from(&self) -> Moment {
        self.active_at + IDLE_AFTER
    }

    pub(super) fn is_idle(&self, now: Moment) -> bool {
        now >= self.idle_from()
    }

    pub(super) fn stakes(&self) -> Stakes {
        match self.kind {
            Kind::Challenge | Kind::Daily(..) => Stakes::Nothing,
            _ if self.options.mode == Mode::Evil || self.difficulty == Some(Difficulty::Hard) => Stakes::Double,
            _ => Stakes::Single,
        }
    }
}

impl Visit<'_> {
    pub(super) async fn start(&mut self, options: &Options) -> Attempt {
        if options.mode == Mode::Evil && (options.pack.is_some() || options.difficulty.is_some()) {
            return Err(Refusal::EvilTakesNoOptions.into());
        }
        let asked = match &options.pack {
            Some(name) => Some(self.find_pack(name).await?),
            None => None,
        };
        let kind = if options.solo { Kind::Solo(self.context.player.id) } else { Kind::Shared };
        let idle = match self.occupant(kind).await? {
            Some(running) if !self.may_replace(&running) => return self.show_again(running).await,
            idle => idle,
        };
        let fresh = match options.mode {
            Mode::Evil => {
                let reserved = &self.daily_words().await?;
                let round = Evil { lexicon: &DICTIONARY_LEXICON, reserved }.begin(&mut self.rng);
                let round = round.ok_or_else(|| Failure::Fault(anyhow::anyhow!("the dictionary is empty")))?;
                self.new_round(kind, round, Some(DICTIONARY.name.into()))
            }
            Mode::Classic => {
                let defaults = self.tx.preferences(self.context.scope).await?;
                let difficulty = options.difficulty.or(defaults.difficulty);
                let source = match (asked, &defaults.pack) {
                    (None, Some(name)) => Some(self.find_pack(name).await?),
                    (asked, _) => asked,
                };
                let (entry, pack) = self.deal(source.as_ref(), difficulty).await?;
                let round = entry.round(kind.hides_hint(difficulty));
                StoredRound { difficulty, ..self.new_round(kind, round, pack.map(Into::into)) }
            }
        };
        self.open(StoredRound { options: options.clone(), ..fresh }, idle).await
    }

    pub(super) async fn play_again(&mut self, game: GameId) -> Attempt {
        let old = self.load(game).await?;
        match old.kind {
            Kind::Shared | Kind::Solo(_) => self.start(&old.options).await,
            Kind::Challenge => self.challenge_form().await,
            Kind::Daily(..) => Err(Refusal::Unknown.into()),
        }
    }

    pub(super) async fn load(&mut self, game: GameId) -> Attempt<StoredRound> {
        let stored = self.tx.round(self.context.scope, game).await?.ok_or(Refusal::GameGone)?;
        match stored.kind.owner() {
            Some(owner) if owner != self.context.player.id => Err(Refusal::NotYours.into()),
            _ => Ok(stored),
        }
    }

    /// The round that is running where one of this kind would go.
    pub(super) async fn occupant(&mut self, kind: Kind) -> Attempt<Option<StoredRound>> {
        let running = self.tx.running_rounds(self.context.channel, self.context.player.id).await?;
        Ok(running.into_iter().find(|stored| stored.kind.owner() == kind.owner() && stored.kind.day().is_none()))
    }

    pub(super) fn may_replace(&self, running: &StoredRound) -> bool {
        running.is_idle(self.now) && running.seat_of(self.context.player.id).is_none()
    }

    pub(super) fn new_round(&self, kind: Kind, round: Round, pack: Option<String>) -> StoredRound {
        StoredRound {
            id: self.context.posted.id.into(),
            scope: self.context.scope,
            channel: self.context.channel,
            kind,
            options: Options::default(),
            pack,
            difficulty: None,
            players: vec![Some(self.context.player.clone())],
            round,
            announced: false,
            active_at: self.now,
        }
    }

    /// Saves and shows a new round, having first ended the idle one that it replaces.
    pub(super) async fn open(&mut self, fresh: StoredRound, idle: Option<StoredRound>) -> Attempt {
        let mut board = self.board(&fresh).await?;
        let mut supersedes = None;
        if let Some(mut idle) = idle {
            self.play(&mut idle, Act::Stop).await?;
            board.replaces = idle.round.view().answer;
            supersedes = self.tx.board(idle.id, self.now).await?;
        }
        self.tx.insert_round(&fresh).await?;
        self.tx.take_seat(fresh.scope, fresh.id, &self.context.player).await?;
        self.tx.save_board(fresh.scope, fresh.id, &self.context.posted, self.now).await?;
        Ok(Reply::Board(board, Delivery::New { supersedes }))
    }

    /// Calling up a private round counts as playing it here, so `/guess` goes to it again.
    pub(super) async fn show_again(&mut self, mut stored: StoredRound) -> Attempt {
        if stored.kind.owner().is_some() && stored.is_running() {
            (stored.channel, stored.active_at) = (self.context.channel, self.now);
            self.tx.update_round(&stored).await?;
        }
        self.show_anew(&stored).await
    }

    pub(super) async fn show_anew(&mut self, stored: &StoredRound) -> Attempt {
        Ok(Reply::Board(self.board(stored).await?, self.post(stored.id).await?))
    }

    pub(super) async fn redraw(&mut self, stored: &StoredRound) -> Attempt {
        Ok(Reply::Board(self.board(stored).await?, Delivery::InPlace))
    }

    pub(super) async fn board(&mut self, stored: &StoredRound) -> Attempt<Box<Board>> {
        let tallies = score::tallies(&stored.round, stored.stakes()).into_iter();
        let mut earnings: Vec<_> =
            tallies.map(|(seat, tally)| (seat, tally.points)).filter(|paid| paid.1 > 0).collect();
        earnings.sort_by_key(|&(_, points)| Reverse(points));
        let streak = match stored.kind {
            Kind::Daily(owner, day) if stored.round.status() == Status::Won => Some(self.streak_on(owner, day).await?),
            Kind::Daily(..) if !stored.is_running() => Some(0),
            _ => None,
        };
        Ok(Box::new(Board {
            game: stored.id,
            kind: stored.kind,
            mode: stored.options.mode,
            pack: stored.pack.clone(),
            difficulty: stored.difficulty,
            view: stored.round.view(),
            names: stored.players.iter().map(|seat| seat.as_ref().map(|player| player.name.clone())).collect(),
            earnings,
            streak,
            replaces: None,
        }))
    }
}
