//! A [`Request`] in, one transaction, a [`Reply`] out. The database is the only memory.

mod challenges;
mod daily;
mod deal;
mod duels;
mod lanes;
mod moves;
mod packs;
mod preferences;
mod reply;
mod request;
mod review;
mod rounds;
mod scores;

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

pub use self::duels::{DUEL_LIFE, MAX_OPEN_DUELS};
use self::lanes::Lanes;
pub use self::packs::{MAX_PACK_NAME_CHARS, MAX_PACKS};
pub use self::preferences::NO_DEFAULT_PACK;
pub use self::reply::*;
pub use self::request::*;
pub use self::scores::Stats;
use crate::rules::Moment;
use crate::store::{self, GameId, Store, Tx};
use crate::words::WordList;

/// No commit begins this close to a request's deadline, so a player who is told to try again has lost nothing.
const COMMIT_MARGIN: Duration = Duration::from_millis(600);

pub type Clock = Arc<dyn Fn() -> Moment + Send + Sync>;

/// What the engine is handed rather than reaching for.
pub struct Surroundings {
    pub clock: Clock,
    pub rng: StdRng,
    /// How many requests may wait at once. Further ones are told that the bot is busy.
    pub backlog: usize,
}

impl Default for Surroundings {
    fn default() -> Self {
        let clock = Arc::new(|| Moment(jiff::Timestamp::now().as_millisecond()));
        Self { clock, rng: StdRng::from_os_rng(), backlog: 2048 }
    }
}

/// Why a request came to nothing: an ordinary "no", or a fault of ours.
enum Failure {
    Refused(Refusal),
    Fault(anyhow::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        Self::Fault(error.into())
    }
}

type Attempt<T = Reply> = Result<T, Failure>;

/// A refusal is a reply like any other; only faults remain errors.
fn settle(attempt: Attempt) -> anyhow::Result<Reply> {
    match attempt {
        Ok(reply) => Ok(reply),
        Err(Failure::Refused(refusal)) => Ok(Reply::Refused(refusal)),
        Err(Failure::Fault(error)) => Err(error),
    }
}

/// Turns a panic in `work` into a fault like any other. What it left half done is rolled back with its transaction.
pub async fn catch_panic<T>(work: impl Future<Output = T>) -> anyhow::Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.map_err(|_| anyhow::anyhow!("a panic"))
}

pub struct Engine {
    pub store: Store,
    /// The host's own list, from `WORDS_FILE`.
    host_words: Option<WordList>,
    clock: Clock,
    rng: Mutex<StdRng>,
    backlog: Semaphore,
    lanes: Lanes,
}

impl Engine {
    pub fn new(store: Store, host_words: Option<WordList>, surroundings: Surroundings) -> Arc<Self> {
        let Surroundings { clock, rng, backlog } = surroundings;
        let (rng, backlog) = (Mutex::new(rng), Semaphore::new(backlog));
        Arc::new(Self { store, host_words, clock, rng, backlog, lanes: Lanes::default() })
    }

    /// Returns by `deadline`. Whatever the reply tells of has been committed.
    pub async fn handle(self: &Arc<Self>, request: Request, deadline: Instant) -> anyhow::Result<Reply> {
        let Request { context, action } = request;
        if let Err(refusal) = action.check_permitted(&context) {
            return Ok(Reply::Refused(refusal));
        }
        let Ok(_waiting) = self.backlog.try_acquire() else { return Ok(Reply::Refused(Refusal::Busy)) };
        let work = async {
            match action {
                Action::Answer(prompt) => Ok(Reply::Prompt(prompt)),
                Action::Read(query) => self.read(&context, &query).await,
                Action::Write(change) => self.write(context, change, deadline - COMMIT_MARGIN).await,
                Action::Reset(user) => Ok(self.reset(&context, user).await?),
                Action::Forget => Ok(self.store.forget_user(context.player.id).await.map(|()| Reply::Forgotten)?),
            }
        };
        timeout_at(deadline, work).await.map_err(|_| anyhow::anyhow!("the database took too long"))?
    }

    async fn read(&self, context: &Context, query: &Query) -> anyhow::Result<Reply> {
        let mut tx = self.store.read().await?;
        let reply = settle(self.visit(&mut tx, context).query(query).await)?;
        tx.commit().await?;
        Ok(reply)
    }

    fn visit<'a>(&'a self, tx: &'a mut Tx, context: &'a Context) -> Visit<'a> {
        let rng = StdRng::from_rng(&mut self.rng.lock().unwrap_or_else(PoisonError::into_inner));
        Visit { tx, context, now: self.now(), rng, host_words: self.host_words.as_ref() }
    }

    pub fn now(&self) -> Moment {
        (self.clock)()
    }
}

/// One request's turn at the database. Each feature adds its methods in a file of its own.
///
/// Requests share transactions, so a refusal rolls nothing back: a method refuses before it writes.
struct Visit<'a> {
    tx: &'a mut Tx,
    context: &'a Context,
    now: Moment,
    rng: StdRng,
    host_words: Option<&'a WordList>,
}

impl Visit<'_> {
    async fn query(&mut self, query: &Query) -> Attempt {
        match query {
            Query::SolveForm(game) => self.solve_form(*game).await,
            Query::ChallengeForm => self.challenge_form().await,
            Query::Review(game) => self.review(*game).await,
            Query::Leaderboard(page) => self.leaderboard(*page).await,
            Query::Stats(player) => self.stats(player.as_ref().unwrap_or(&self.context.player)).await,
            Query::Packs => self.list_packs().await,
            Query::RoomForPack(name) => self.room_for_pack(name).await.map(|_| Reply::Proceed),
            Query::ExportPack(name) => self.export_pack(name).await,
            Query::Suggest(field, typed) => self.suggest(*field, typed).await,
        }
    }

    async fn change(&mut self, change: &Change) -> Attempt {
        match change {
            Change::Start(options) => self.start(options).await,
            Change::PlayAgain(game) => self.play_again(*game).await,
            Change::Stop => self.stop().await,
            Change::Guess(typed) => self.guess(typed).await,
            Change::Press(game, act) => self.press(*game, act.clone()).await,
            Change::Solve(game, typed) => self.solve(*game, typed).await,
            Change::Daily => self.daily().await,
            Change::Share(game) => self.share(*game).await,
            Change::Challenge { word, hint } => self.challenge(word, hint).await,
            Change::Duel { challenger, opponent } => self.duel(challenger.as_ref(), opponent).await,
            Change::Pick(game, number) => self.press_in_duel(*game, Some(*number)).await,
            Change::Decline(game) => self.press_in_duel(*game, None).await,
            Change::Rematch(game) => self.rematch(*game).await,
            Change::Preferences(edit) => self.edit_preferences(edit).await,
            Change::AddPack(name, reading) => self.add_pack(name, reading).await,
            Change::RemovePack(name) => self.remove_pack(name).await,
        }
    }

    /// Makes the coming answer the game's newest message, and says which one it supersedes.
    async fn post(&mut self, game: GameId) -> Attempt<Delivery> {
        let supersedes = self.tx.board(game, self.now).await?;
        self.tx.save_board(self.context.scope, game, &self.context.posted, self.now).await?;
        Ok(Delivery::New { supersedes })
    }
}
