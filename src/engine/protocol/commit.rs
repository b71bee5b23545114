//! Waiting for a transaction to be durable.

use std::sync::Arc;

use anyhow::anyhow;
use tokio::sync::watch;

/// The commit that a change is part of.
#[derive(Clone)]
pub struct Commit(pub watch::Receiver<Option<Result<(), Arc<str>>>>);

impl Commit {
    pub async fn outcome(&mut self) -> anyhow::Result<()> {
        let outcome = self.0.wait_for(Option::is_some).await?.clone();
        outcome.transpose().map(drop).map_err(|why| anyhow!(why))
    }
}
