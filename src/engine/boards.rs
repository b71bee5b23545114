//! Keeping a game's messages true: the newest shows the game as it stands, older ones point to it, and a result stays.
//!
//! Answers can cross on their way to Discord, so each drawing is noted when it is sent. Whoever sent one reports when
//! it has landed, and [`Visit::tidy`] then says what to edit. An edit is a drawing like any other. So whichever lands
//! last, in whichever process, is followed by a look at whether it was the right one.

use std::time::Duration;

use super::visit::Nobody;
use super::{Attempt, Delivery, FollowUp, Reply, Visit};
use crate::rules::{GameId, MessageId, Moment};
use crate::store::{Boards, Draw, Look, Posting, Token};

/// By then a new message has arrived, or never will.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(3);
/// By then no answer can still land on a message that has lost its buttons.
const KEEP_POINTERS: Duration = Duration::from_secs(10);
/// One to spare, in case the answer to the newest is lost.
const TOKENS_KEPT: usize = 2;

/// A game that has messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Round(GameId),
    Duel(GameId),
}

impl Subject {
    fn game(self) -> GameId {
        match self {
            Self::Round(game) | Self::Duel(game) => game,
        }
    }
}

/// One answer or edit that shows a game.
#[derive(Clone)]
pub struct Drawing {
    pub subject: Subject,
    pub occasion: Occasion,
    pub token: Token,
    /// The first draw of its message.
    posting: Draw,
    draw: Draw,
    shows: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    NewMessage,
    /// A press on the only message that shows the game.
    LonePress,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// With the message's id, if Discord told it.
    Arrived(Option<MessageId>),
    Lost,
}

pub struct Edit {
    pub reply: Reply,
    pub drawing: Drawing,
}

impl Boards {
    fn next_draw(&mut self) -> Draw {
        self.last_draw.0 += 1;
        self.last_draw
    }

    fn drop_unreachable(&mut self, now: Moment) {
        self.postings.retain_mut(|posting| {
            posting.tokens.retain(|&(_, issued)| now < issued + Token::LIFE);
            !posting.tokens.is_empty() && (posting.shows != Look::Pointer || now < posting.drawn_at + KEEP_POINTERS)
        });
    }
}

impl Posting {
    /// `seen` is the drawing that is known to have arrived before this one is sent.
    fn draw(&mut self, draw: Draw, shows: Look, seen: Option<Draw>, now: Moment) {
        if seen != Some(self.latest) {
            self.in_step_since = draw;
        }
        (self.latest, self.shows, self.drawn_at) = (draw, shows, now);
    }

    /// Notes how a drawing fared. True if the message may not show what it was last sent.
    fn landed(&mut self, drawing: &Drawing, arrival: Arrival) -> bool {
        let Arrival::Arrived(id) = arrival else {
            self.tokens.retain(|(token, _)| *token != drawing.token);
            return true;
        };
        if let Some(id) = id {
            (self.id, self.is_located) = (id, true);
        }
        drawing.draw < self.in_step_since && drawing.shows != self.shows
    }

    fn is_on_its_way(&self, now: Moment) -> bool {
        !self.is_located && now < self.drawn_at + TIME_TO_ARRIVE
    }
}

impl Visit<'_> {
    /// Notes that the coming answer is a new message that shows `subject`.
    pub(super) async fn post(&mut self, subject: Subject, shows: Look) -> Attempt<Delivery> {
        let is_first = subject.game() == self.context.id.into();
        let mut boards = if is_first { Boards::default() } else { self.tx.boards(subject.game()).await? };
        let (draw, token) = (boards.next_draw(), self.context.token.clone());
        boards.last_post = draw;
        boards.postings.push(Posting::new(
            draw,
            self.context.id.into(),
            shows,
            self.now,
            vec![(token.clone(), self.now)],
        ));
        self.note(boards, Drawing { subject, occasion: Occasion::NewMessage, token, posting: draw, draw, shows })
            .await?;
        Ok(Delivery::New(draw))
    }

    /// Notes that the coming answer shows `subject` in the message that was pressed.
    pub(super) async fn redraw(&mut self, subject: Subject, shows: Look) -> Attempt<Delivery> {
        let Some((id, seen)) = self.context.pressed else { return self.post(subject, shows).await };
        let mut boards = self.tx.boards(subject.game()).await?;
        boards.drop_unreachable(self.now);
        let (draw, token) = (boards.next_draw(), self.context.token.clone());
        let is_pressed = |it: &Posting| if it.is_located { it.id == id } else { it.id < id && it.first == seen };
        let known = boards.postings.iter().position(is_pressed).map(|at| boards.postings.swap_remove(at));
        let mut posting = known.unwrap_or_else(|| Posting::new(draw, id, shows, self.now, Vec::new()));
        (posting.id, posting.is_located) = (id, true);
        posting.draw(draw, shows, Some(seen), self.now);
        posting.tokens.push((token.clone(), self.now));
        posting.tokens.drain(..posting.tokens.len().saturating_sub(TOKENS_KEPT));

        let occasion = if boards.postings.is_empty() { Occasion::LonePress } else { Occasion::Other };
        let drawing = Drawing { subject, occasion, token, posting: posting.first, draw, shows };
        boards.postings.push(posting);
        self.note(boards, drawing).await?;
        Ok(Delivery::InPlace(draw))
    }

    async fn note(&mut self, boards: Boards, drawing: Drawing) -> Attempt<()> {
        self.tx.save_boards(self.scope, drawing.subject.game(), &boards, self.now).await?;
        self.follow_ups.push(FollowUp::Report(drawing));
        Ok(())
    }
}

impl Visit<'_, Nobody> {
    /// The edits that make the messages of `subject` true, given that these drawings of it have landed.
    pub(super) async fn tidy(&mut self, subject: Subject, landed: &[(Drawing, Arrival)]) -> Attempt<Vec<Edit>> {
        let mut boards = self.tx.boards(subject.game()).await?;
        let mut doubtful = Vec::new();
        for (drawing, arrival) in landed {
            let posting = boards.postings.iter_mut().find(|posting| posting.first == drawing.posting);
            doubtful.extend(posting.is_some_and(|it| it.landed(drawing, *arrival)).then_some(drawing.posting));
        }
        boards.drop_unreachable(self.now);
        let Some((current, show)) = self.look_up(subject).await? else { return Ok(Vec::new()) };
        let newest = boards.postings.iter().filter(|it| !it.is_on_its_way(self.now)).map(|it| it.id).max();
        let is_about_to_move = boards.postings.iter().any(|it| it.is_on_its_way(self.now));

        let mut edits = Vec::new();
        for at in 0..boards.postings.len() {
            let posting = &boards.postings[at];
            let is_newest = Some(posting.id) == newest;
            let wanted = match posting.shows {
                _ if posting.is_on_its_way(self.now) => continue,
                Look::Result => current,
                _ if is_newest && is_about_to_move => continue,
                _ if is_newest => current,
                _ if posting.first <= boards.last_post => Look::Pointer,
                // An old board that someone went back to is theirs to play on.
                _ if doubtful.contains(&posting.first) => current,
                _ => continue,
            };
            if wanted == posting.shows && !doubtful.contains(&posting.first) {
                continue;
            }
            let (draw, posting) = (boards.next_draw(), &mut boards.postings[at]);
            posting.draw(draw, wanted, None, self.now);
            // The newest token may belong to an answer that is still on its way from another process.
            let token = posting.tokens[0].0.clone();
            let drawing =
                Drawing { subject, occasion: Occasion::Other, token, posting: posting.first, draw, shows: wanted };
            let reply = if wanted == Look::Pointer { Reply::Pointer } else { show(Delivery::InPlace(draw)) };
            edits.push(Edit { reply, drawing });
        }
        if !edits.is_empty() || landed.iter().any(|&(_, arrival)| arrival != Arrival::Arrived(None)) {
            self.tx.save_boards(self.scope, subject.game(), &boards, self.now).await?;
        }
        Ok(edits)
    }

    /// How the game stands, and a way to show it. `None` if it has been deleted.
    async fn look_up(&mut self, subject: Subject) -> Attempt<Option<(Look, Show)>> {
        Ok(match subject {
            Subject::Round(game) => {
                let Some(stored) = self.tx.round(self.scope, game).await? else { return Ok(None) };
                let board = self.board(&stored).await?;
                Some((stored.look(), Box::new(move |delivery| Reply::Board(board.clone(), delivery))))
            }
            Subject::Duel(game) => {
                let Some(stored) = self.tx.duel(self.scope, game).await? else { return Ok(None) };
                let card = self.card(stored);
                Some((card.look(), Box::new(move |delivery| Reply::Duel(card.clone(), delivery))))
            }
        })
    }
}

type Show = Box<dyn Fn(Delivery) -> Reply + Send>;
