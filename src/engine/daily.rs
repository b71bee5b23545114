//! The daily word. A try belongs to a date, so no change of time zone can grant a second one.

use std::collections::HashSet;

use super::packs::Pack;
use super::{Attempt, Refusal, Reply, Visit};
use crate::rules::Day;
use crate::rules::score::Outcome;
use crate::rules::solver::Word;
use crate::store::{Daily, Game, GameId, Kind, UserId};
use crate::words::builtin;

impl Visit<'_> {
    pub(super) async fn daily(&mut self) -> Attempt {
        let (scope, player, today) = (self.context.scope, self.context.player.id, self.today().await?);
        if let Some(begun) = self.tx.daily_round(scope, player, today).await? {
            return self.show_again(begun).await;
        }
        let daily = match self.tx.dailies(scope).await?.into_iter().find(|daily| daily.day() == today) {
            Some(daily) => daily,
            None => {
                let categories = Pack::BuiltIn(builtin::ALL);
                let (entry, pack) = self.deal(Some(&categories), None).await?;
                let daily = Daily::new(today, entry, pack);
                self.tx.save_daily(scope, &daily).await?;
                daily
            }
        };
        let kind = Kind::Daily(player, today);
        let fresh = self.new_round(kind, daily.entry().round(kind.hides_hint(None)), daily.pack.clone());
        self.open(fresh, None).await
    }

    pub(super) async fn share(&mut self, game: GameId) -> Attempt {
        let mut stored = self.load(game).await?;
        let day = stored.kind.day().ok_or(Refusal::Unknown)?;
        if stored.is_running() {
            return Err(Refusal::StillRunning.into());
        }
        if stored.announced {
            return Err(Refusal::AlreadyShared.into());
        }
        stored.announced = true;
        self.tx.update_round(&stored).await?;
        Ok(Reply::Shared { board: self.board(&stored).await?, day })
    }

    /// The server's current daily words, as the solver sees them.
    pub(super) async fn daily_words(&mut self) -> Attempt<Vec<Word>> {
        Ok(self
            .tx
            .dailies(self.context.scope)
            .await?
            .iter()
            .filter_map(|daily| Word::of(&daily.entry().answer()))
            .collect())
    }

    /// The days won in a row up to `day`. Until that day is played, the run up to the day before still stands.
    pub(super) async fn streak_on(&mut self, user: UserId, day: Day) -> Attempt<usize> {
        let results = self.tx.results(self.context.scope, user, Game::Daily).await?;
        let last = if results.iter().any(|result| result.day == day) { day } else { day.minus(1) };
        let won = results.iter().filter(|result| result.tally.outcome == Outcome::Won);
        let won: HashSet<_> = won.map(|result| result.day.0).collect();
        Ok((0..).take_while(|&back| won.contains(&last.minus(back).0)).count())
    }
}
