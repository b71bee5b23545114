//! A server's own word packs. Each is one row, so replacing it is all or nothing.

use super::{Result, Tx};
use crate::rules::Scope;
use crate::words::WordList;

#[derive(Clone, sqlx::FromRow)]
pub struct PackSummary {
    pub name: String,
    pub size: i64,
}

impl Tx {
    pub async fn packs(&mut self, scope: Scope) -> Result<Vec<PackSummary>> {
        let query = sqlx::query_as("SELECT name, size FROM packs WHERE scope = $1");
        let mut packs: Vec<PackSummary> = query.bind(scope).fetch_all(self.db()).await?;
        // Sorted here because the two databases collate differently.
        packs.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(packs)
    }

    pub async fn pack(&mut self, scope: Scope, name: &str) -> Result<Option<WordList>> {
        let query = sqlx::query_scalar::<_, String>("SELECT entries FROM packs WHERE scope = $1 AND name = $2");
        Ok(query.bind(scope).bind(name).fetch_optional(self.db()).await?.map(WordList::from_lines))
    }

    pub async fn save_pack(&mut self, scope: Scope, name: &str, list: &WordList) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO packs (scope, name, size, entries) VALUES ($1, $2, $3, $4)
             ON CONFLICT (scope, name) DO UPDATE SET size = $3, entries = $4",
        );
        query.bind(scope).bind(name).bind(list.len() as i64).bind(list.as_lines()).execute(self.db()).await?;
        Ok(())
    }

    /// Deletes a pack, and with it any claim to be the server's default or its daily's. False if there was none.
    pub async fn remove_pack(&mut self, scope: Scope, name: &str) -> Result<bool> {
        let pack = sqlx::query("DELETE FROM packs WHERE scope = $1 AND name = $2");
        if pack.bind(scope).bind(name).execute(self.db()).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let default = sqlx::query(
            "UPDATE preferences SET pack = NULLIF(pack, $2), daily_pack = NULLIF(daily_pack, $2) WHERE scope = $1",
        );
        default.bind(scope).bind(name).execute(self.db()).await?;
        Ok(true)
    }
}
