//! Drawing a word that the server has not seen since it last went through the pool.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IteratorRandom;

use super::packs::Pack;
use super::{Attempt, Failure, Visit};
use crate::rules::{Difficulty, Moment};
use crate::words::{Entry, Pool, builtin};

/// Random tries find a fresh word until the pool is nearly used up. Only then is the whole history read.
const TRIES: usize = 24;

impl<'v> Visit<'v> {
    /// A word and the name of its pack: from `pack`, else the host's list, else all the categories.
    pub(super) async fn deal<'a>(
        &mut self,
        pack: Option<&'a Pack>,
        difficulty: Option<Difficulty>,
    ) -> Attempt<(Entry<'a>, Option<&'a str>)>
    where
        'v: 'a,
    {
        let built_in = |name: &str| {
            let key = format!("built-in {name} {}", difficulty.map_or("any", <&str>::from));
            builtin::pool(name, difficulty).map(|pool| (key, pool))
        };
        let found = match (pack, self.host_words) {
            (Some(Pack::Own(name, list)), _) => Some((format!("own {name}"), Pool::of(Some(name), list))),
            (Some(Pack::BuiltIn(name)), _) => built_in(name),
            (None, Some(list)) => Some(("host".to_owned(), Pool::of(None, list))),
            (None, None) => built_in(builtin::ALL),
        };
        let empty = || Failure::Fault(anyhow::anyhow!("a pool has no words"));
        let (key, pool) = found.filter(|(_, pool)| pool.size() > 0).ok_or_else(empty)?;
        let index = if pool.size() == 1 { 0 } else { self.fresh_index(&key, &pool).await? };
        Ok(pool.get(index))
    }

    async fn fresh_index(&mut self, key: &str, pool: &Pool<'_>) -> Attempt<usize> {
        let scope = self.context.scope;
        let word = |index: usize| pool.get(index).0.identity();
        let dailies = self.tx.dailies(scope).await?;
        let reserved: HashSet<_> = dailies.iter().map(|daily| daily.entry().identity()).collect();
        let mut lap = self.tx.lap(scope, key).await?;
        for _ in 0..TRIES.min(pool.size()) {
            let index = self.rng.random_range(0..pool.size());
            if !reserved.contains(&word(index)) && self.tx.deal_if_fresh(scope, &word(index), lap, self.now).await? {
                return Ok(index);
            }
        }

        let dealt = self.tx.dealt_since(scope, lap).await?;
        let allowed = || (0..pool.size()).filter(|&index| !reserved.contains(&word(index)));
        let mut chosen = allowed().filter(|&index| !dealt.contains_key(&word(index))).choose(&mut self.rng);
        if chosen.is_none() {
            // A new lap, which doesn't open with the word that closed the last one.
            let last = allowed().max_by_key(|&index| dealt.get(&word(index)));
            chosen = allowed().filter(|&index| Some(index) != last).choose(&mut self.rng).or(last);
            lap = Moment(dealt.values().max().unwrap_or(&lap).0 + 1);
            self.tx.begin_lap(scope, key, lap).await?;
        }
        let index = chosen.unwrap_or(0);
        self.tx.deal_if_fresh(scope, &word(index), lap, self.now).await?;
        Ok(index)
    }
}
