//! Who took part in which game, and with what result.

use super::{Game, GameId, Player, Result, Scope, Store, Tx, UserId, named};
use crate::rules::score::Tally;
use crate::rules::{Day, Moment};

#[derive(Clone, Copy)]
pub struct GameResult {
    pub game: Game,
    /// The day that it counts for: a daily's own, else the day it ended.
    pub day: Day,
    pub tally: Tally,
}

impl Tx {
    /// Notes that a game names this player, which is how [`super::Store::forget_user`] finds it.
    pub async fn take_seat(&mut self, scope: Scope, id: GameId, player: &Player) -> Result<()> {
        let seat =
            sqlx::query("INSERT INTO seats (scope, user_id, game_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        seat.bind(scope).bind(player.id).bind(id).execute(self.db()).await?;
        let name = sqlx::query(
            "INSERT INTO players (user_id, scope, name) VALUES ($1, $2, $3)
             ON CONFLICT (user_id, scope) DO UPDATE SET name = $3 WHERE players.name <> $3",
        );
        name.bind(player.id).bind(scope).bind(&player.name).execute(self.db()).await?;
        Ok(())
    }

    /// Fills in the result of a seat already taken, and adds it to the leaderboards.
    pub async fn record(
        &mut self,
        scope: Scope,
        id: GameId,
        user: UserId,
        result: GameResult,
        at: Moment,
    ) -> Result<()> {
        let GameResult { game, day, tally } = result;
        sqlx::query(
            "UPDATE seats SET game = $4, outcome = $5, points = $6, guesses = $7, hits = $8, misses = $9, day = $10,
                ended_at = $11 WHERE scope = $1 AND user_id = $2 AND game_id = $3",
        )
        .bind(scope)
        .bind(user)
        .bind(id)
        .bind(<&str>::from(game))
        .bind(<&str>::from(tally.outcome))
        .bind(tally.points)
        .bind(tally.guesses)
        .bind(tally.hits)
        .bind(tally.misses)
        .bind(day.0)
        .bind(at.0)
        .execute(self.db())
        .await?;
        self.add_to_standings(scope, user, result).await
    }

    /// One player's results in one game, oldest first.
    pub async fn results(&mut self, scope: Scope, user: UserId, game: Game) -> Result<Vec<GameResult>> {
        let query = sqlx::query_as(
            "SELECT day, outcome, points, guesses, hits, misses FROM seats
             WHERE scope = $1 AND user_id = $2 AND game = $3 ORDER BY ended_at, game_id",
        );
        let rows = query.bind(scope).bind(user).bind(<&str>::from(game)).fetch_all(self.db()).await?;
        let decode = |(day, outcome, points, guesses, hits, misses): (_, String, _, _, _, _)| {
            let tally = Tally { outcome: named(&outcome, "outcome")?, points, guesses, hits, misses };
            Ok(GameResult { game, day: Day(day), tally })
        };
        rows.into_iter().map(decode).collect()
    }
}

impl Store {
    /// Clears the scores of one player, or of all, a few players to a transaction so that play goes on meanwhile.
    /// The seats stay, since the games still name their players.
    pub async fn reset_scores(&self, scope: Scope, user: Option<UserId>) -> Result<()> {
        let (mut first, last) = user.map_or((UserId::FIRST, UserId::LAST), |user| (user, user));
        loop {
            let mut tx = self.write(self.lane(scope)).await?;
            let ahead = sqlx::query_scalar(
                "SELECT user_id FROM seats WHERE scope = $1 AND user_id > $2 ORDER BY user_id LIMIT 1 OFFSET 10000",
            );
            let upto = ahead.bind(scope).bind(first).fetch_all(tx.db()).await?.pop().unwrap_or(last).min(last);
            for statement in [
                "DELETE FROM standings WHERE scope = $1 AND user_id BETWEEN $2 AND $3",
                "UPDATE seats SET game = NULL, outcome = NULL, points = NULL, guesses = NULL, hits = NULL,
                    misses = NULL, day = NULL, ended_at = NULL
                 WHERE scope = $1 AND user_id BETWEEN $2 AND $3 AND game IS NOT NULL",
            ] {
                sqlx::query(statement).bind(scope).bind(first).bind(upto).execute(tx.db()).await?;
            }
            tx.commit().await?;
            if upto == last {
                return Ok(());
            }
            first = upto;
        }
    }
}
