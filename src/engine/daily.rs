//! The daily word. A try belongs to a date, so no change of time zone can grant a second one.

use super::packs::Pack;
use super::{Attempt, Chore, FollowUp, Refusal, Reply, Visit};
use crate::rules::solver::Word;
use crate::rules::{GameId, Kind, Mode, Terms};
use crate::store::Daily;
use crate::words::builtin;

impl Visit<'_> {
    pub(super) async fn daily(&mut self) -> Attempt {
        let (player, today) = (self.context.player.id, self.today().await?);
        if let Some(begun) = self.tx.daily_round(self.scope, player, today).await? {
            return self.show_anew(&begun).await;
        }
        let daily = match self.tx.dailies(self.scope).await?.into_iter().find(|daily| daily.day == today) {
            Some(daily) => daily,
            None => {
                let categories = Pack::BuiltIn(builtin::ALL);
                let (entry, pack) = self.deal(None, Some(&categories), None).await?;
                let daily = Daily::new(today, entry, pack);
                self.tx.save_daily(self.scope, &daily).await?;
                daily
            }
        };
        let kind = Kind::Daily(player, today);
        let round = daily.entry().round(Terms::new(kind, Mode::Classic, None));
        self.open(self.new_round(kind, round, daily.pack.clone()), None).await
    }

    pub(super) async fn share(&mut self, game: GameId) -> Attempt {
        let stored = self.load(game).await?;
        let day = stored.kind.traits().day.ok_or(Refusal::Unknown)?;
        if stored.round.is_running() {
            return Err(Refusal::StillRunning.into());
        }
        if stored.announced {
            return Err(Refusal::AlreadyShared.into());
        }
        self.tx.set_announced(game, true).await?;
        self.follow_ups.push(FollowUp::IfLost(Chore::Unshare(game)));
        Ok(Reply::Shared { board: self.board(&stored).await?, day })
    }

    /// The place's current daily words, as the solver sees them.
    pub(super) async fn daily_words(&mut self) -> Attempt<Vec<Word>> {
        let dailies = self.tx.dailies(self.scope).await?;
        Ok(dailies.iter().filter_map(|daily| Word::of(&daily.entry().answer())).collect())
    }
}
