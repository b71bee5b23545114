//! The queues of writes, one for each write lock.
//!
//! A durable commit takes milliseconds, so the jobs that are waiting in a queue run together in one
//! transaction (see `batch`). A caller gets its job's output before the commit. If the caller has
//! timed out by then, the job is rolled back, so nothing changes without its caller knowing.

mod batch;
mod prefetch;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::future::BoxFuture;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep_until, timeout_at};

pub use self::prefetch::Prefetch;
use super::{Engine, Result, TOO_SLOW, TxContext};
use crate::rules::PlaceId;
use crate::store::WriteLock;

const MAX_BATCH: usize = 256;
/// A queue is busy once it has run this many batches without ever being empty.
const BATCHES_UNTIL_BUSY: usize = 4;
/// After a batch of this size, a busy queue waits for a fuller one, which costs less for each job. A
/// lone caller gains nothing by waiting, and a larger batch is cheap enough.
const SMALL_BATCH: Range<usize> = 2..32;
/// The wait lasts until this long after the small batch began.
const BUSY_INTERVAL: Duration = Duration::from_millis(15);

/// Work that writes to the database. It may be run again if its transaction is rolled back.
pub trait Job: Send + Sync + 'static {
    type Output: Send + 'static;

    /// Names rows that the job will read, so that they are loaded together with the whole batch's.
    fn prefetch(&self, _: &mut Prefetch) {}

    fn run(&self, cx: &mut TxContext<'_>) -> impl Future<Output = Result<Self::Output>> + Send;
}

/// How a batch ended.
#[derive(Clone)]
enum BatchEnd {
    Committed,
    /// A write failed, and it is not known whose. Each job is to be run again in a batch of its own.
    RetryAlone,
    Failed(Arc<str>),
}

/// The commit of a job that has run.
#[derive(Clone)]
pub struct PendingCommit(watch::Receiver<Option<BatchEnd>>);

impl PendingCommit {
    async fn batch_end(&mut self) -> anyhow::Result<BatchEnd> {
        Ok(self
            .0
            .wait_for(Option::is_some)
            .await?
            .clone()
            .expect("it was waited for"))
    }

    /// Waits until the job is committed, or has failed for good.
    pub async fn wait(mut self) -> anyhow::Result<()> {
        match self.batch_end().await? {
            BatchEnd::Committed => Ok(()),
            BatchEnd::RetryAlone => Err(anyhow!(TOO_SLOW)),
            BatchEnd::Failed(cause) => Err(anyhow!(cause)),
        }
    }
}

/// A job's output with its commit. The output is `None` if the job has to run again.
type JobResult<T> = anyhow::Result<(Option<T>, PendingCommit)>;

/// A job in a queue, with the channel to its caller.
struct Queued<J: Job> {
    job: Arc<J>,
    output: Option<J::Output>,
    result_tx: oneshot::Sender<JobResult<J::Output>>,
}

/// A [`Queued`] job without its type, so that one queue can hold jobs of every kind.
trait AnyQueued: Send {
    fn prefetch(&self, prefetch: &mut Prefetch);
    fn is_caller_waiting(&self) -> bool;
    /// Runs the job, and keeps its output for [`AnyQueued::reply`].
    fn run<'a>(&'a mut self, cx: &'a mut TxContext<'_>) -> BoxFuture<'a, Result<()>>;
    /// Sends the caller the output, or an error. Returns whether the caller was still waiting.
    fn reply(self: Box<Self>, commit: anyhow::Result<PendingCommit>) -> bool;
}

impl<J: Job> AnyQueued for Queued<J> {
    fn prefetch(&self, prefetch: &mut Prefetch) {
        self.job.prefetch(prefetch);
    }

    fn is_caller_waiting(&self) -> bool {
        !self.result_tx.is_closed()
    }

    fn run<'a>(&'a mut self, cx: &'a mut TxContext<'_>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            self.output = Some(self.job.run(cx).await?);
            Ok(())
        })
    }

    fn reply(self: Box<Self>, commit: anyhow::Result<PendingCommit>) -> bool {
        let Self {
            output, result_tx, ..
        } = *self;
        result_tx
            .send(commit.map(|commit| (output, commit)))
            .is_ok()
    }
}

struct QueueItem {
    job: Box<dyn AnyQueued>,
    /// Whether the job must have a batch to itself.
    is_alone: bool,
}

/// A queue is in the map for as long as a task is draining it.
#[derive(Default)]
pub struct WriteQueues(Mutex<HashMap<WriteLock, VecDeque<QueueItem>>>);

impl WriteQueues {
    fn queues(&self) -> MutexGuard<'_, HashMap<WriteLock, VecDeque<QueueItem>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a job. Returns whether its queue is new, and so needs a task to drain it.
    fn push(&self, lock: WriteLock, item: QueueItem) -> bool {
        let mut queues = self.queues();
        let is_new = !queues.contains_key(&lock);
        let queue = queues.entry(lock).or_default();
        // Behind a stalled batch, jobs whose callers have timed out must not pile up.
        while queue
            .pop_front_if(|oldest| !oldest.job.is_caller_waiting())
            .is_some()
        {}
        queue.push_back(item);
        is_new
    }

    /// Puts jobs back at the front of their queue.
    fn put_back(&self, lock: WriteLock, items: VecDeque<QueueItem>) {
        let mut queues = self.queues();
        let queue = queues.entry(lock).or_default();
        items
            .into_iter()
            .rev()
            .for_each(|item| queue.push_front(item));
    }

    /// Takes the next jobs. If there are none, it removes the queue and returns `None`.
    fn next_batch(&self, lock: WriteLock) -> Option<VecDeque<QueueItem>> {
        let mut queues = self.queues();
        let Entry::Occupied(mut queue) = queues.entry(lock) else {
            return None;
        };
        if queue.get().is_empty() {
            queue.remove();
            return None;
        }
        let size = queue
            .get()
            .iter()
            .take(MAX_BATCH)
            .take_while(|item| !item.is_alone)
            .count();
        Some(queue.get_mut().drain(..size.max(1)).collect())
    }
}

impl Engine {
    /// Runs a job in the queue of `place`, and returns its output once it is committed.
    ///
    /// If the job has run by `deadline` but its commit has not finished, that commit is returned too.
    pub(super) async fn enqueue<J: Job>(
        self: &Arc<Self>,
        place: PlaceId,
        job: J,
        deadline: Instant,
    ) -> anyhow::Result<(J::Output, Option<PendingCommit>)> {
        let lock = self.store.write_lock(place);
        let job = Arc::new(job);
        let mut is_alone = false;
        loop {
            let (result_tx, result_rx) = oneshot::channel();
            let queued = Box::new(Queued {
                job: Arc::clone(&job),
                output: None,
                result_tx,
            });
            if self.queues.push(
                lock,
                QueueItem {
                    job: queued,
                    is_alone,
                },
            ) {
                tokio::spawn(Arc::clone(self).drain(lock));
            }
            let (output, mut commit) = timeout_at(deadline, result_rx)
                .await
                .context(TOO_SLOW)???;
            let Ok(batch_end) = timeout_at(deadline, commit.batch_end()).await else {
                return Ok((output.context(TOO_SLOW)?, Some(commit)));
            };
            match (batch_end?, output) {
                (BatchEnd::Committed, Some(output)) => return Ok((output, None)),
                (BatchEnd::Committed, None) => {}
                (BatchEnd::RetryAlone, _) => is_alone = true,
                (BatchEnd::Failed(cause), _) => return Err(anyhow!(cause)),
            }
        }
    }

    async fn drain(self: Arc<Self>, lock: WriteLock) {
        let mut batch_count = 0;
        while let Some(jobs) = self.queues.next_batch(lock) {
            let began = Instant::now();
            batch_count += 1;
            let should_wait =
                batch_count >= BATCHES_UNTIL_BUSY && SMALL_BATCH.contains(&jobs.len());
            let left_over = batch::run(&self, lock, jobs).await;
            self.queues.put_back(lock, left_over);
            if should_wait {
                sleep_until(began + BUSY_INTERVAL).await;
            }
        }
    }
}
