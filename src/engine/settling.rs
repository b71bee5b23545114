//! What a round that has just ended means for its players. It is worked out here, once, and stored.

use std::time::Duration;

use super::{Attempt, Visit};
use crate::rules::score::{self, Game, GameResult, Outcome, Tally};
use crate::rules::{Act, Edition, MAX_MISSES, Moment, Seat, UserId};
use crate::store::StoredRound;

/// For a daily that was begun just before midnight.
const DAILY_GRACE: Duration = Duration::from_secs(60 * 60);

impl StoredRound {
    /// The only one who has started or played it. The forgotten are no company: they may be the same person.
    pub(super) fn lone_player(&self) -> Option<UserId> {
        let has_played =
            |seat| self.round.turns().iter().any(|turn| turn.made.seat == seat && turn.made.act != Act::Stop);
        let seats =
            self.players.iter().enumerate().filter(|&(seat, _)| Seat(seat) == Seat::STARTER || has_played(Seat(seat)));
        let mut present = seats.filter_map(|(_, player)| player.as_ref());
        present.next().filter(|_| present.next().is_none()).map(|player| player.id)
    }
}

/// What a day's players are ranked by: the misses of a win, and more than that for any loss.
pub(super) fn daily_misses(tally: &Tally) -> i64 {
    if tally.outcome == Outcome::Won { tally.misses } else { MAX_MISSES as i64 }
}

impl Visit<'_> {
    pub(super) async fn settle(&mut self, stored: &mut StoredRound) -> Attempt<()> {
        let (traits, mut tallies) = (stored.kind.traits(), score::tallies(&stored.round));
        let Some(game) = traits.counts_for else { return Ok(()) };
        let place = self.tx.preferences(self.scope).await?;
        let day = traits.day.unwrap_or_else(|| place.today(self.now));
        let has_limits = stored.round.terms().edition > Edition::First;
        stored.capped_until = None;
        match (game, stored.lone_player()) {
            (Game::Daily, _) if has_limits && self.now >= day.end(&place.timezone) + DAILY_GRACE => {
                stored.capped_until = Some(self.now);
                tallies.clear();
            }
            (Game::Hangman, Some(user)) if has_limits => {
                let mut record = self.tx.record(self.scope, user).await?;
                if record.rounds_alone(day) >= place.solo_limit {
                    stored.capped_until = Some(day.end(&place.timezone));
                    tallies.values_mut().for_each(|tally| tally.points = 0);
                }
                record.add_round_alone(day);
                self.tx.save_record(self.scope, user, &record).await?;
            }
            _ => {}
        }
        stored.pay = score::pay(&tallies);
        for (seat, tally) in tallies {
            if let Some(Some(player)) = stored.players.get(seat.0) {
                self.tx.count_result(self.scope, player.id, GameResult { game, day, tally }).await?;
            }
            if game == Game::Daily {
                self.tx.count_daily(self.scope, day, daily_misses(&tally)).await?;
            }
        }
        Ok(())
    }

    /// If `user` has used up the day's paid rounds alone, when that ends.
    pub(super) async fn solo_cap(&mut self, user: UserId) -> Attempt<Option<Moment>> {
        let place = self.tx.preferences(self.scope).await?;
        let (today, record) = (place.today(self.now), self.tx.record(self.scope, user).await?);
        Ok((record.rounds_alone(today) >= place.solo_limit).then(|| today.end(&place.timezone)))
    }
}
