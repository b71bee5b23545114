//! Rounds whose word one player sets for the channel.

use super::{Attempt, Refusal, Reply, Unfit, Visit};
use crate::rules::{Answer, Kind, letters};
use crate::store::StoredRound;
use crate::words::blocked::{self, INCITEMENT, OBSCENE, SLURS};
use crate::words::{Entry, MAX_HINT_CHARS};

impl Visit<'_> {
    pub(super) async fn challenge_form(&mut self) -> Attempt {
        self.room_for_challenge(None).await?;
        Ok(Reply::ChallengeForm)
    }

    pub(super) async fn challenge(&mut self, word: &str, hint: &str) -> Attempt {
        let hint = letters::tidy(hint);
        let answer = self.vet(word, &hint).map_err(|why| Refusal::Unfit(why, (letters::tidy(word), hint.clone())))?;
        let entry = Entry::new(answer.expose(), &hint);
        let (idle, round) = (self.room_for_challenge(Some(entry)).await?, entry.round(Kind::Challenge, None));
        self.open(self.new_round(Kind::Challenge, round, None), idle).await
    }

    fn vet(&self, word: &str, hint: &str) -> Result<Answer, Unfit> {
        let is_for_adults = self.context.is_age_restricted || self.context.place.traits().is_private;
        for text in [word, hint] {
            let faults = [
                (SLURS.catches(text), Unfit::Slur),
                (INCITEMENT.catches(text), Unfit::Incitement),
                (blocked::has_link(text), Unfit::Link),
                (!is_for_adults && OBSCENE.catches(text), Unfit::Obscene),
            ];
            faults.into_iter().try_for_each(|(is_found, why)| if is_found { Err(why) } else { Ok(()) })?;
        }
        if hint.chars().count() > MAX_HINT_CHARS {
            Err(Unfit::LongHint)
        } else {
            Answer::new(word).map_err(Unfit::Word)
        }
    }

    /// Asked both before the form and after it, since much can happen while it is open. Gives the round to replace.
    async fn room_for_challenge(&mut self, typed: Option<Entry<'_>>) -> Attempt<Option<StoredRound>> {
        if !self.tx.preferences(self.scope).await?.challenges {
            return Err(Refusal::ChallengesOff.into());
        }
        self.check_audible()?;
        let busy = Refusal::ChannelBusy(typed.map(|entry| (entry.word.into(), entry.hint.into())));
        match self.occupant(Kind::Challenge).await? {
            Some(running) if !self.may_replace(&running) => Err(busy.into()),
            None if self.is_taken_by_a_former_round(Kind::Challenge).await? => Err(busy.into()),
            idle => Ok(idle),
        }
    }
}
