//! Deleting all that is stored about a user or a server.

use sqlx::AssertSqlSafe;

use super::{GameId, Result, Scope, Store, Tx, UserId};

const DIRECT_MESSAGE_TABLES: [&str; 7] = ["rounds", "seats", "standings", "dailies", "dealt", "laps", "boards"];
/// Two of these have no index on their scope, so only the host's command reads them through.
const SERVER_TABLES: [&str; 4] = ["duels", "players", "preferences", "packs"];

/// Rounds that others played in are rewritten this many to a transaction, so that play goes on meanwhile.
const ROUNDS_AT_A_TIME: usize = 200;

impl Store {
    pub async fn forget_server(&self, scope: Scope) -> Result<()> {
        self.clear(scope, &[&DIRECT_MESSAGE_TABLES[..], &SERVER_TABLES].concat()).await
    }

    async fn clear(&self, scope: Scope, tables: &[&str]) -> Result<()> {
        let mut tx = self.write(self.lane(scope)).await?;
        for table in tables {
            let statement = AssertSqlSafe(format!("DELETE FROM {table} WHERE scope = $1"));
            sqlx::query(statement).bind(scope).execute(tx.db()).await?;
        }
        tx.commit().await?;
        self.scrub().await
    }

    /// Goes server by server. If it is cut short, running it again finishes the job.
    pub async fn forget_user(&self, user: UserId) -> Result<()> {
        let scopes = sqlx::query_scalar(
            "SELECT scope FROM players WHERE user_id = $1
             UNION SELECT scope FROM duels WHERE target IS NULL AND $1 IN (sender, challenger, opponent)",
        );
        for scope in scopes.bind(user).fetch_all(&self.readers).await? {
            let mut done = false;
            while !done {
                let mut tx = self.write(self.lane(scope)).await?;
                done = tx.forget_some(scope, user).await?;
                tx.commit().await?;
            }
        }
        self.clear(user.into(), &DIRECT_MESSAGE_TABLES).await
    }
}

impl Tx {
    /// True once nothing of the user is left in `scope`.
    async fn forget_some(&mut self, scope: Scope, user: UserId) -> Result<bool> {
        let seats = sqlx::query_scalar("SELECT game_id FROM seats WHERE scope = $1 AND user_id = $2 LIMIT $3");
        let games: Vec<GameId> =
            seats.bind(scope).bind(user).bind(ROUNDS_AT_A_TIME as i64).fetch_all(self.db()).await?;
        for &game in &games {
            self.leave_game(scope, user, game).await?;
        }
        if games.len() == ROUNDS_AT_A_TIME {
            return Ok(false);
        }
        for statement in [
            "DELETE FROM duels WHERE target IS NULL AND scope = $1 AND $2 IN (challenger, opponent)",
            "UPDATE duels SET sender = NULL WHERE target IS NULL AND scope = $1 AND sender = $2",
            "DELETE FROM standings WHERE scope = $1 AND user_id = $2",
            "DELETE FROM players WHERE scope = $1 AND user_id = $2",
        ] {
            sqlx::query(statement).bind(scope).bind(user).execute(self.db()).await?;
        }
        Ok(true)
    }

    /// A shared round goes on with an empty seat. Duels, private rounds and words that the user set are deleted.
    async fn leave_game(&mut self, scope: Scope, user: UserId, game: GameId) -> Result<()> {
        let round = self.round(scope, game).await?;
        match round.filter(|stored| stored.kind.owner().is_none() && !stored.was_set_by(user)) {
            Some(mut stored) => {
                stored.players.iter_mut().for_each(|seat| drop(seat.take_if(|player| player.id == user)));
                self.update_round(&stored).await?;
            }
            None => {
                for statement in [
                    "DELETE FROM rounds WHERE id = $1",
                    "DELETE FROM duels WHERE id = $1",
                    "DELETE FROM boards WHERE game_id = $1",
                ] {
                    sqlx::query(statement).bind(game).execute(self.db()).await?;
                }
            }
        }
        let seat = sqlx::query("DELETE FROM seats WHERE scope = $1 AND user_id = $2 AND game_id = $3");
        seat.bind(scope).bind(user).bind(game).execute(self.db()).await?;
        Ok(())
    }
}
