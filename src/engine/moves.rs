//! Moves in a round, whether typed, pressed or sent in a form.

use super::rounds::IDLE_AFTER;
use super::{Attempt, Delivery, Failure, Refusal, Reply, Visit};
use crate::rules::score::{self, GameResult};
use crate::rules::{Act, Alphabet, Evil, Foul, GameId, Guess, Kind, Mode, Move, Seat};
use crate::store::{Draw, StoredRound};
use crate::words::builtin::DICTIONARY_LEXICON;

fn read(typed: &str, alphabet: Alphabet) -> Result<Act, Refusal> {
    Guess::parse(typed, alphabet).map(Act::Guess).map_err(Refusal::BadGuess)
}

impl Visit<'_> {
    pub(super) async fn guess(&mut self, typed: &str) -> Attempt {
        if let Some(reply) = self.guess_in_duel(typed).await? {
            return Ok(reply);
        }
        let addressed = match self.in_focus().await? {
            None => self.occupant(Kind::Shared).await?,
            private => private,
        };
        let act = read(typed, addressed.as_ref().map_or(Alphabet::Bare, |stored| stored.round.terms().alphabet))?;
        let mut stored = addressed.ok_or(Refusal::NoRound)?;
        self.play(&mut stored, act).await?;
        self.show_anew(&stored).await
    }

    /// A letter's key or, with no letter, Hint.
    pub(super) async fn press(&mut self, game: GameId, key: Option<char>) -> Attempt {
        let mut stored = self.load(game).await?;
        let act = key.map_or(Ok(Act::Hint), |key| read(&key.to_string(), stored.round.terms().alphabet))?;
        match self.play(&mut stored, act).await {
            // The presser was looking at an older board, so they are shown it as it now stands.
            Ok(()) | Err(Failure::Refused(Refusal::Foul(Foul::Over | Foul::Repeated(_) | Foul::NoHintToBuy))) => {
                self.show_in_place(&stored).await
            }
            Err(failure) => Err(failure),
        }
    }

    pub(super) async fn solve_form(&mut self, game: GameId) -> Attempt {
        let stored = self.load(game).await?;
        self.check_may_guess(&stored)?;
        // A result never changes, so drawing it needs no note.
        match stored.round.is_running() {
            true => Ok(Reply::SolveForm(game)),
            false => Ok(Reply::Board(self.board(&stored).await?, Delivery::InPlace(Draw::UNKNOWN))),
        }
    }

    pub(super) async fn solve(&mut self, game: GameId, typed: &str) -> Attempt {
        let mut stored = self.load(game).await?;
        let act = read(typed, stored.round.terms().alphabet)?;
        self.play(&mut stored, act).await?;
        self.show_in_place(&stored).await
    }

    pub(super) async fn stop(&mut self) -> Attempt {
        let caller = self.context.player.id;
        let (solo, focused) = (self.occupant(Kind::Solo(caller)).await?, self.in_focus().await?);
        // Stopping a daily spends the day's one try, so that is meant only when nothing else can be.
        let mut stored = match solo {
            Some(solo) if !solo.is_idle(self.now) || focused.as_ref().is_some_and(|it| it.id == solo.id) => solo,
            idle => self.occupant(Kind::Shared).await?.or(focused).or(idle).ok_or(Refusal::NoRound)?,
        };
        let is_starter = stored.seat_of(caller) == Some(Seat::STARTER);
        if !is_starter && !self.context.manages_messages && !stored.is_idle(self.now) {
            return Err(Refusal::MayNotStop { until: stored.idle_from() }.into());
        }
        self.play(&mut stored, Act::Stop).await?;
        self.show_anew(&stored).await
    }

    /// The private round that the caller has just been playing here, if it is still running.
    async fn in_focus(&mut self) -> Attempt<Option<StoredRound>> {
        let focus = self.tx.focus(self.scope, self.context.player.id, self.context.channel).await?;
        let Some((game, _)) = focus.filter(|&(_, since)| self.now < since + IDLE_AFTER) else { return Ok(None) };
        Ok(self.tx.round(self.scope, game).await?.filter(|stored| stored.round.is_running()))
    }

    fn check_may_guess(&self, stored: &StoredRound) -> Result<(), Refusal> {
        if stored.round.is_running() && stored.was_set_by(self.context.player.id) {
            Err(Refusal::OwnChallenge)
        } else {
            Ok(())
        }
    }

    /// Applies the caller's move and saves it, with the scores if it ends the round.
    pub(super) async fn play(&mut self, stored: &mut StoredRound, act: Act) -> Attempt<()> {
        if act != Act::Stop {
            self.check_may_guess(stored)?;
        }
        let player = &self.context.player;
        let seat = stored.seat_of(player.id).unwrap_or(Seat(stored.players.len()));
        let made = Move { seat, at: self.now, act };
        let played = match stored.round.terms().mode {
            Mode::Classic => stored.round.play(made),
            Mode::Evil => {
                let reserved = &self.daily_words().await?;
                Evil { lexicon: &DICTIONARY_LEXICON, reserved }.play(&mut stored.round, made, &mut self.rng())
            }
        };
        played.map_err(Refusal::Foul)?;

        stored.players.resize(stored.players.len().max(seat.0 + 1), None);
        if stored.players[seat.0].as_ref() != Some(player) {
            stored.players[seat.0] = Some(player.clone());
            self.tx.take_seat(stored.scope, stored.id, player).await?;
        }
        stored.active_at = self.now;
        if !stored.round.is_running() {
            self.settle(stored).await?;
        }
        Ok(self.tx.save_move(stored).await?)
    }

    /// Works out, once, what a round that has just ended means for its players.
    async fn settle(&mut self, stored: &mut StoredRound) -> Attempt<()> {
        let (traits, tallies) = (stored.kind.traits(), score::tallies(&stored.round));
        let Some(game) = traits.counts_for else { return Ok(()) };
        let day = if let Some(day) = traits.day { day } else { self.today().await? };
        stored.pay = score::pay(&tallies);
        for (seat, tally) in tallies {
            if let Some(Some(player)) = stored.players.get(seat.0) {
                self.tx.count_result(stored.scope, player.id, GameResult { game, day, tally }).await?;
            }
        }
        Ok(())
    }
}
