//! Leaderboards, a player's stats, and clearing them.

use super::{Attempt, Context, Engine, Leaderboard, Page, Reply, Visit};
use crate::rules::MAX_MISSES;
use crate::rules::score::Outcome;
use crate::store::{self, Game, Period, Player, Standing, Table, UserId};

const PAGE_SIZE: u32 = 10;

#[derive(Default)]
pub struct Stats {
    pub name: String,
    pub in_server: bool,
    pub standing: Option<Standing>,
    pub won: usize,
    pub lost: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub guesses: i64,
    pub hits: i64,
    /// How many rounds were won with no miss, with one, and so on.
    pub wins_by_misses: [usize; MAX_MISSES],
    pub duels: Option<Standing>,
    pub daily_streak: usize,
}

impl Visit<'_> {
    pub(super) async fn leaderboard(&mut self, Page { game, period, turn_to }: Page) -> Attempt {
        let table = Table { scope: self.context.scope, game, period, today: self.today().await? };
        let viewer_standing = self.tx.standing(table, self.context.player.id).await?;
        let pages = (self.tx.ranked_players(table, viewer_standing.as_ref()).await? as u32).div_ceil(PAGE_SIZE).max(1);
        let page = turn_to.unwrap_or(0).min(pages - 1);
        Ok(Reply::Leaderboard(Leaderboard {
            game,
            period,
            page,
            pages,
            turned: turn_to.is_some(),
            rows: self.tx.standings(table, (page * PAGE_SIZE).into(), PAGE_SIZE.into()).await?,
            viewer_standing,
        }))
    }

    pub(super) async fn stats(&mut self, player: &Player) -> Attempt {
        let (scope, today) = (self.context.scope, self.today().await?);
        let all_time = |game| Table { scope, game, period: Period::All, today };
        let mut stats = Stats {
            name: player.name.clone(),
            in_server: self.context.in_server(),
            standing: self.tx.standing(all_time(Game::Hangman), player.id).await?,
            duels: self.tx.standing(all_time(Game::Duel), player.id).await?,
            daily_streak: self.streak_on(player.id, today).await?,
            ..Stats::default()
        };
        for tally in self.tx.results(scope, player.id, Game::Hangman).await?.iter().map(|result| result.tally) {
            stats.guesses += tally.guesses;
            stats.hits += tally.hits;
            if tally.outcome == Outcome::Won {
                stats.won += 1;
                stats.streak += 1;
                stats.best_streak = stats.best_streak.max(stats.streak);
                stats.wins_by_misses[(tally.misses as usize).min(MAX_MISSES - 1)] += 1;
            } else {
                stats.lost += 1;
                stats.streak = 0;
            }
        }
        Ok(Reply::Stats(Box::new(stats)))
    }
}

impl Engine {
    pub(super) async fn reset(&self, context: &Context, user: Option<UserId>) -> store::Result<Reply> {
        let mut tx = self.store.write(self.store.lane(context.scope)).await?;
        let is_repeat = tx.first_deliveries(&[context.posted.id], self.now()).await?.is_empty();
        tx.commit().await?;
        if is_repeat {
            return Ok(Reply::AlreadyAnswered);
        }
        self.store.reset_scores(context.scope, user).await?;
        Ok(Reply::ScoresReset { everyone: user.is_none() })
    }
}
