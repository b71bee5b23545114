//! Moves in a round, whether typed, pressed or sent in a form.

use super::{Attempt, Failure, Refusal, Reply, Visit};
use crate::rules::{Act, Evil, Foul, Guess, Mode, Move, Seat, score};
use crate::store::{Game, GameId, GameResult, Kind, StoredRound};
use crate::words::builtin::DICTIONARY_LEXICON;

impl Visit<'_> {
    pub(super) async fn guess(&mut self, typed: &str) -> Attempt {
        if let Some(reply) = self.guess_in_duel(typed).await? {
            return Ok(reply);
        }
        let guess = Guess::parse(typed).map_err(Refusal::BadGuess)?;
        let mut stored = self.addressed_round().await?.ok_or(Refusal::NoRound)?;
        self.play(&mut stored, Act::Guess(guess)).await?;
        self.show_anew(&stored).await
    }

    pub(super) async fn press(&mut self, game: GameId, act: Act) -> Attempt {
        let mut stored = self.load(game).await?;
        match self.play(&mut stored, act).await {
            // The presser was looking at an older board, so they are shown it as it now stands.
            Ok(()) | Err(Failure::Refused(Refusal::Foul(Foul::Over | Foul::Repeated(_) | Foul::NoHintToBuy))) => {
                self.redraw(&stored).await
            }
            Err(failure) => Err(failure),
        }
    }

    pub(super) async fn solve_form(&mut self, game: GameId) -> Attempt {
        let stored = self.load(game).await?;
        self.check_may_guess(&stored)?;
        if stored.is_running() { Ok(Reply::SolveForm(game)) } else { self.redraw(&stored).await }
    }

    pub(super) async fn solve(&mut self, game: GameId, typed: &str) -> Attempt {
        let guess = Guess::parse(typed).map_err(Refusal::BadGuess)?;
        let mut stored = self.load(game).await?;
        self.play(&mut stored, Act::Guess(guess)).await?;
        self.redraw(&stored).await
    }

    pub(super) async fn stop(&mut self) -> Attempt {
        let caller = self.context.player.id;
        let running = self.tx.running_rounds(self.context.channel, caller).await?;
        // Stopping a daily spends the day's one try, so that is meant only when nothing else can be.
        let rank = |stored: &StoredRound| match (stored.kind, stored.is_idle(self.now)) {
            (Kind::Solo(_), false) => Some(0),
            (Kind::Shared | Kind::Challenge, _) => Some(1),
            (Kind::Daily(..), false) => Some(2),
            (Kind::Solo(_), true) => Some(3),
            (Kind::Daily(..), true) => None,
        };
        let mut stored =
            running.into_iter().filter(|it| rank(it).is_some()).min_by_key(rank).ok_or(Refusal::NoRound)?;
        let is_starter = stored.seat_of(caller) == Some(Seat::STARTER);
        if !is_starter && !self.context.manages_messages && !stored.is_idle(self.now) {
            return Err(Refusal::MayNotStop { until: stored.idle_from() }.into());
        }
        self.play(&mut stored, Act::Stop).await?;
        self.show_anew(&stored).await
    }

    /// Where `/guess` goes: to a private round that the caller has just been playing here, else to the channel's.
    async fn addressed_round(&mut self) -> Attempt<Option<StoredRound>> {
        let running = self.tx.running_rounds(self.context.channel, self.context.player.id).await?;
        let (private, shared): (Vec<_>, Vec<_>) = running.into_iter().partition(|stored| stored.kind.owner().is_some());
        Ok(private.into_iter().filter(|stored| !stored.is_idle(self.now)).chain(shared).next())
    }

    fn check_may_guess(&self, stored: &StoredRound) -> Result<(), Refusal> {
        if stored.is_running() && stored.was_set_by(self.context.player.id) {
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
        let played = match stored.options.mode {
            Mode::Classic => stored.round.play(made),
            Mode::Evil => {
                let reserved = &self.daily_words().await?;
                Evil { lexicon: &DICTIONARY_LEXICON, reserved }.play(&mut stored.round, made, &mut self.rng)
            }
        };
        played.map_err(Refusal::Foul)?;

        stored.players.resize(stored.players.len().max(seat.0 + 1), None);
        if stored.players[seat.0].as_ref() != Some(player) {
            stored.players[seat.0] = Some(player.clone());
            self.tx.take_seat(stored.scope, stored.id, player).await?;
        }
        (stored.channel, stored.active_at) = (self.context.channel, self.now);
        self.tx.update_round(stored).await?;
        if stored.is_running() { Ok(()) } else { self.record(stored).await }
    }

    async fn record(&mut self, stored: &StoredRound) -> Attempt<()> {
        let (game, day) = match stored.kind {
            // A friend could set the easiest of words, so challenges stay out of the record.
            Kind::Challenge => return Ok(()),
            Kind::Daily(_, day) => (Game::Daily, day),
            Kind::Shared | Kind::Solo(_) => (Game::Hangman, self.today().await?),
        };
        for (seat, tally) in score::tallies(&stored.round, stored.stakes()) {
            if let Some(Some(player)) = stored.players.get(seat.0) {
                self.tx.record(stored.scope, stored.id, player.id, GameResult { game, day, tally }, self.now).await?;
            }
        }
        Ok(())
    }
}
