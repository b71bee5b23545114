//! Starting rounds, and showing them.

use std::time::Duration;

use super::{Attempt, Board, Failure, FollowUp, Refusal, Reply, Subject, Visit};
use crate::rules::{Act, Afterwards, Evil, GameId, Kind, Mode, Moment, Options, Round, Terms};
use crate::store::{Look, StoredRound};
use crate::words::builtin::{DICTIONARY, DICTIONARY_LEXICON};

pub(super) const IDLE_AFTER: Duration = Duration::from_secs(15 * 60);

impl StoredRound {
    pub(super) fn idle_from(&self) -> Moment {
        self.active_at + IDLE_AFTER
    }

    pub(super) fn is_idle(&self, now: Moment) -> bool {
        now >= self.idle_from()
    }

    pub(super) fn look(&self) -> Look {
        if self.round.is_running() { Look::Stage(self.round.turns().len()) } else { Look::Result }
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
            Some(running) if !self.may_replace(&running) => return self.show_anew(&running).await,
            idle => idle,
        };
        let fresh = match options.mode {
            Mode::Evil => {
                let (terms, reserved) = (Terms::new(kind, Mode::Evil, None), &self.daily_words().await?);
                let round = Evil { lexicon: &DICTIONARY_LEXICON, reserved }.begin(terms, &mut self.rng());
                let round = round.ok_or_else(|| Failure::Fault(anyhow::anyhow!("the dictionary is empty")))?;
                self.new_round(kind, round, Some(DICTIONARY.name.into()))
            }
            Mode::Classic => {
                let defaults = self.tx.preferences(self.scope).await?;
                let difficulty = options.difficulty.or(defaults.difficulty);
                let source = match (asked, &defaults.pack) {
                    (None, Some(name)) => Some(self.find_pack(name).await?),
                    (asked, _) => asked,
                };
                let (entry, pack) = self.deal(None, source.as_ref(), difficulty).await?;
                let round = entry.round(Terms::new(kind, Mode::Classic, difficulty));
                StoredRound { difficulty, ..self.new_round(kind, round, pack.map(Into::into)) }
            }
        };
        self.open(StoredRound { options: options.clone(), ..fresh }, idle).await
    }

    pub(super) async fn play_again(&mut self, game: GameId) -> Attempt {
        let old = self.load(game).await?;
        match old.kind.traits().afterwards {
            Afterwards::StartAgain => self.start(&old.options).await,
            Afterwards::ChallengeAgain => self.challenge_form().await,
            Afterwards::Share => Err(Refusal::Unknown.into()),
        }
    }

    pub(super) async fn load(&mut self, game: GameId) -> Attempt<StoredRound> {
        let stored = self.tx.round(self.scope, game).await?.ok_or(Refusal::GameGone)?;
        match stored.kind.traits().owner {
            Some(owner) if owner != self.context.player.id => Err(Refusal::NotYours.into()),
            _ => Ok(stored),
        }
    }

    /// The round that is running where one of this kind would go.
    pub(super) async fn occupant(&mut self, kind: Kind) -> Attempt<Option<StoredRound>> {
        let Some(holder) = kind.traits().holder else { return Ok(None) };
        Ok(self.tx.held_round(self.context.channel, holder).await?)
    }

    pub(super) fn may_replace(&self, running: &StoredRound) -> bool {
        running.is_idle(self.now) && running.seat_of(self.context.player.id).is_none()
    }

    pub(super) fn new_round(&self, kind: Kind, round: Round, pack: Option<String>) -> StoredRound {
        StoredRound {
            id: self.context.id.into(),
            scope: self.scope,
            channel: self.context.channel,
            kind,
            options: Options::default(),
            pack,
            difficulty: None,
            players: vec![Some(self.context.player.clone())],
            round,
            pay: Vec::new(),
            announced: false,
            active_at: self.now,
        }
    }

    /// Saves and shows a new round, having first ended the idle one that it replaces.
    pub(super) async fn open(&mut self, fresh: StoredRound, idle: Option<StoredRound>) -> Attempt {
        let mut board = self.board(&fresh).await?;
        if let Some(mut idle) = idle {
            self.play(&mut idle, Act::Stop).await?;
            board.replaces = idle.round.view().answer;
            self.follow_ups.push(FollowUp::Tidy(Subject::Round(idle.id)));
        }
        self.tx.insert_round(&fresh).await?;
        self.tx.take_seat(fresh.scope, fresh.id, &self.context.player).await?;
        self.turn_to(&fresh).await?;
        Ok(Reply::Board(board, self.post(Subject::Round(fresh.id), fresh.look()).await?))
    }

    pub(super) async fn show_anew(&mut self, stored: &StoredRound) -> Attempt {
        self.turn_to(stored).await?;
        Ok(Reply::Board(self.board(stored).await?, self.post(Subject::Round(stored.id), stored.look()).await?))
    }

    pub(super) async fn show_in_place(&mut self, stored: &StoredRound) -> Attempt {
        self.turn_to(stored).await?;
        Ok(Reply::Board(self.board(stored).await?, self.redraw(Subject::Round(stored.id), stored.look()).await?))
    }

    /// Opening or playing a private round here makes it the one that the caller's `/guess` goes to.
    async fn turn_to(&mut self, stored: &StoredRound) -> Attempt<()> {
        if let Some(owner) = stored.kind.traits().owner.filter(|_| stored.round.is_running()) {
            self.tx.set_focus(self.scope, owner, self.context.channel, stored.id, self.now).await?;
        }
        Ok(())
    }
}

impl<By> Visit<'_, By> {
    pub(super) async fn board(&mut self, stored: &StoredRound) -> Attempt<Box<Board>> {
        let streak = match stored.kind {
            Kind::Daily(owner, day) if !stored.round.is_running() => {
                Some(self.tx.record(stored.scope, owner).await?.days_won_up_to(day))
            }
            _ => None,
        };
        Ok(Box::new(Board {
            game: stored.id,
            kind: stored.kind,
            mode: stored.round.terms().mode,
            pack: stored.pack.clone(),
            difficulty: stored.difficulty,
            view: stored.round.view(),
            names: stored.players.iter().map(|seat| seat.as_ref().map(|player| player.name.clone())).collect(),
            earnings: stored.pay.clone(),
            streak,
            replaces: None,
        }))
    }
}
