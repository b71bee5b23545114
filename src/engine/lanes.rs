//! Queues of changes. Those that wait in one lane share a transaction, and so the cost of its durable commit.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::anyhow;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

use super::{COMMIT_MARGIN, Change, Context, Engine, Reply, catch_panic, settle};
use crate::store::{self, Lane};

const MAX_BATCH: usize = 64;
/// A job with less time than this left is not begun: it would expire on the way and make its batch start over.
const TIME_TO_RUN: Duration = Duration::from_millis(200);

struct Job {
    context: Context,
    change: Change,
    commit_by: Instant,
    reply: oneshot::Sender<anyhow::Result<Reply>>,
}

impl Job {
    fn finish(self, result: anyhow::Result<Reply>) {
        // The requester may have given up.
        let _ = self.reply.send(result);
    }
}

/// A lane is in the map for as long as a task is draining it.
#[derive(Default)]
pub(super) struct Lanes(Mutex<HashMap<Lane, VecDeque<Job>>>);

impl Lanes {
    fn lock(&self) -> MutexGuard<'_, HashMap<Lane, VecDeque<Job>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// True if the lane was idle, and so needs a task.
    fn push(&self, lane: Lane, job: Job) -> bool {
        let mut lanes = self.lock();
        let was_idle = !lanes.contains_key(&lane);
        let queue = lanes.entry(lane).or_default();
        // Behind a stalled batch, jobs whose requesters have given up must not pile up.
        while queue.pop_front_if(|oldest| oldest.reply.is_closed()).is_some() {}
        queue.push_back(job);
        was_idle
    }

    fn next_batch(&self, lane: Lane) -> Option<Vec<Job>> {
        let mut lanes = self.lock();
        let Entry::Occupied(mut queue) = lanes.entry(lane) else { return None };
        let size = queue.get().len().min(MAX_BATCH);
        if size == 0 {
            queue.remove();
            return None;
        }
        Some(queue.get_mut().drain(..size).collect())
    }
}

/// Why a batch was rolled back.
enum Setback {
    /// This job failed. The others can go again without it.
    Job(usize, anyhow::Error),
    /// Some job ran out of time.
    Late,
    Database(anyhow::Error),
}

impl From<store::Error> for Setback {
    fn from(error: store::Error) -> Self {
        Self::Database(error.into())
    }
}

impl Engine {
    pub(super) async fn write(
        self: &Arc<Self>,
        context: Context,
        change: Change,
        commit_by: Instant,
    ) -> anyhow::Result<Reply> {
        let lane = self.store.lane(context.scope);
        let (reply, replied) = oneshot::channel();
        if self.lanes.push(lane, Job { context, change, commit_by, reply }) {
            tokio::spawn(Arc::clone(self).drain(lane));
        }
        replied.await?
    }

    async fn drain(self: Arc<Self>, lane: Lane) {
        while let Some(batch) = self.lanes.next_batch(lane) {
            self.run(lane, batch).await;
        }
    }

    async fn run(&self, lane: Lane, mut batch: Vec<Job>) {
        loop {
            let soon = Instant::now() + TIME_TO_RUN;
            for late in batch.extract_if(.., |job| job.commit_by < soon) {
                late.finish(Err(anyhow!("the database is too slow or too busy")));
            }
            let Some(last) = batch.iter().map(|job| job.commit_by).max() else { return };
            // A panic outside any one job fails them all, but must not take the lane's task with it.
            let attempt = async { catch_panic(self.attempt(lane, &batch)).await.map_err(Setback::Database)? };
            match timeout_at(last + COMMIT_MARGIN, attempt).await.unwrap_or(Err(Setback::Late)) {
                Ok(replies) => return batch.into_iter().zip(replies).for_each(|(job, reply)| job.finish(Ok(reply))),
                Err(Setback::Job(index, error)) => batch.remove(index).finish(Err(error)),
                Err(Setback::Late) => {}
                Err(Setback::Database(error)) => {
                    return batch.into_iter().for_each(|job| job.finish(Err(anyhow!("{error}"))));
                }
            }
        }
    }

    async fn attempt(&self, lane: Lane, batch: &[Job]) -> Result<Vec<Reply>, Setback> {
        let mut tx = self.store.write(lane).await?;
        let ids: Vec<_> = batch.iter().map(|job| job.context.posted.id).collect();
        let mut unseen = tx.first_deliveries(&ids, self.now()).await?;
        let mut replies = Vec::with_capacity(batch.len());
        for (index, job) in batch.iter().enumerate() {
            if unseen.extract_if(.., |id| *id == job.context.posted.id).count() == 0 {
                replies.push(Reply::AlreadyAnswered);
                continue;
            }
            let change = async { settle(self.visit(&mut tx, &job.context).change(&job.change).await) };
            replies.push(catch_panic(change).await.flatten().map_err(|error| Setback::Job(index, error))?);
        }
        if batch.iter().any(|job| job.commit_by < Instant::now()) {
            return Err(Setback::Late);
        }
        tx.commit().await?;
        Ok(replies)
    }
}
