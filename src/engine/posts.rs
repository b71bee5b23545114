//! The daily post. A day is claimed before its post is sent, so a kill can cost a post but never double one.

use std::time::Duration;

use super::settling::DAILY_GRACE;
use super::visit::Nobody;
use super::{Attempt, Refusal, Reply, Visit};
use crate::rules::schedule::{Obstacle, Schedule, Slot, Stamp, Switch};
use crate::rules::score::Game;
use crate::rules::{Day, Language, MAX_MISSES, UserId, Zone};
use crate::store::{Period, Span, Standing, Table};

const PODIUM: i64 = 3;

pub struct Post {
    pub language: Language,
    pub claim: Claim,
    pub day: Day,
    /// If anybody opened it.
    pub yesterday: Option<Yesterday>,
    /// The days in a row on which somebody won.
    pub streak: usize,
    /// On Mondays: by points, and by dailies.
    pub last_week: Vec<(Game, Vec<Standing>)>,
}

pub struct Yesterday {
    /// `None` while it can still be won, and if it is today's too.
    pub word: Option<String>,
    pub solvers: usize,
    pub players: usize,
    pub best: Vec<Standing>,
}

#[derive(Clone, Copy)]
pub struct Claim {
    pub slot: Slot,
    /// Whether a manager is waiting to hear if the schedule works.
    pub is_first: bool,
    pub(super) before: Option<Stamp>,
}

/// What became of a post.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fate {
    Posted,
    /// It is certain not to have gone out, and may be tried again after this long.
    PutOff(Duration),
    Blocked(Obstacle),
    /// This one was refused, though the next may not be.
    Rejected,
    /// It may have gone out.
    Unknown,
}

impl Visit<'_, Nobody> {
    pub(super) async fn claim_post(&mut self) -> Attempt {
        let Some(schedule) = self.tx.schedule(self.scope).await? else { return Ok(Reply::Proceed) };
        let zone = self.zone().await?;
        if schedule.next_post(self.now, &zone).is_some_and(|due| due <= self.now) {
            let claim = Claim { slot: schedule.slot, is_first: false, before: schedule.last_post };
            return self.claim(schedule, claim, &zone).await;
        }
        self.save_schedule(&schedule, &zone).await.map(|()| Reply::Proceed)
    }

    pub(super) async fn note_post(&mut self, claim: Claim, fate: Fate) -> Attempt {
        let Some(mut schedule) = self.tx.schedule(self.scope).await? else { return Err(Refusal::GameGone.into()) };
        let (zone, mut not_before, mut obstacle) = (self.zone().await?, self.now, None);
        match fate {
            Fate::Posted => return self.turn_on(schedule, claim.slot, zone).await,
            Fate::PutOff(wait) => (schedule.last_post, not_before) = (claim.before, self.now + wait),
            Fate::Blocked(found) => (schedule.last_post, obstacle) = (claim.before, Some(found)),
            Fate::Rejected if claim.is_first => schedule.last_post = claim.before,
            Fate::Rejected | Fate::Unknown => {}
        }
        if schedule.switch == Switch::On && schedule.slot.channel == claim.slot.channel {
            schedule.switch = obstacle.map_or(Switch::On, Switch::Blocked);
        }
        let due_at = schedule.next_post(self.now, &zone).map(|due| due.max(not_before));
        self.tx.save_schedule(self.scope, &schedule, due_at).await?;
        // Not an `Err`, which would undo all this.
        Ok(Reply::Refused(Refusal::NotPosted(claim.slot.channel, obstacle)))
    }
}

impl<By> Visit<'_, By> {
    pub(super) async fn claim(&mut self, schedule: Schedule, claim: Claim, zone: &Zone) -> Attempt {
        let day = Day::at(self.now, zone);
        self.save_schedule(&Schedule { last_post: Some(Stamp { day, at: self.now }), ..schedule }, zone).await?;
        let mut last_week = Vec::new();
        if day == day.monday() {
            for game in [Game::Hangman, Game::Daily] {
                last_week.push((game, self.podium(game, Span::of(Period::LastWeek, day)).await?));
            }
        }
        let yesterday = self.yesterday(day, zone).await?;
        let streak = self.tx.record(self.scope, UserId::NOBODY).await?.daily_streak(day);
        let language = self.language_or(None).await?;
        Ok(Reply::Post(Box::new(Post { language, claim, day, yesterday, streak, last_week })))
    }

    async fn yesterday(&mut self, today: Day, zone: &Zone) -> Attempt<Option<Yesterday>> {
        let (day, dailies) = (today.minus(1), self.tx.dailies(self.scope).await?);
        let word_of = |day| dailies.iter().find(|daily| daily.day == day).map(|daily| daily.entry().word);
        let Some(word) = word_of(day) else { return Ok(None) };
        let is_open = self.now < day.end(zone) + DAILY_GRACE || word_of(today) == Some(word);
        let counts = self.tx.daily_counts(self.scope, day).await?;
        Ok(Some(Yesterday {
            word: (!is_open).then(|| word.to_owned()),
            solvers: counts.with_fewer_misses(MAX_MISSES as i64),
            players: counts.players(),
            best: self.podium(Game::Daily, Span::day(day)).await?,
        }))
    }

    async fn podium(&mut self, game: Game, span: Span) -> Attempt<Vec<Standing>> {
        let mut best = self.tx.standings(Table { scope: self.scope, game, span }, 0, PODIUM).await?;
        best.retain(|standing| standing.score > 0);
        Ok(best)
    }
}
