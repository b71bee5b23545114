//! Rounds whose word one player sets for the channel.

use super::{Attempt, Refusal, Reply, Visit};
use crate::rules::{Answer, Kind, Mode, Terms, letters};
use crate::store::StoredRound;
use crate::words::blocked::SLURS;
use crate::words::{Entry, MAX_HINT_CHARS};

impl Visit<'_> {
    pub(super) async fn challenge_form(&mut self) -> Attempt {
        self.room_for_challenge(None).await?;
        Ok(Reply::ChallengeForm)
    }

    pub(super) async fn challenge(&mut self, word: &str, hint: &str) -> Attempt {
        let hint = letters::tidy(hint);
        if SLURS.catches(word) || SLURS.catches(&hint) {
            return Err(Refusal::Slur.into());
        }
        let answer = Answer::new(word).map_err(Refusal::UnplayableWord)?;
        if hint.chars().count() > MAX_HINT_CHARS {
            return Err(Refusal::LongHint.into());
        }
        let entry = Entry { word: answer.expose(), hint: &hint };
        let idle = self.room_for_challenge(Some(entry)).await?;
        let round = entry.round(Terms::new(Kind::Challenge, Mode::Classic, None));
        self.open(self.new_round(Kind::Challenge, round, None), idle).await
    }

    /// Asked both before the form and after it, since much can happen while it is open. Gives the round to replace.
    async fn room_for_challenge(&mut self, typed: Option<Entry<'_>>) -> Attempt<Option<StoredRound>> {
        if !self.tx.preferences(self.scope).await?.challenges {
            return Err(Refusal::ChallengesOff.into());
        }
        match self.occupant(Kind::Challenge).await? {
            Some(running) if !self.may_replace(&running) => {
                Err(Refusal::ChannelBusy(typed.map(|entry| (entry.word.into(), entry.hint.into()))).into())
            }
            idle => Ok(idle),
        }
    }
}
