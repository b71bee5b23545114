//! What this process knows about the messages of one game, and what each of them should show.

use std::collections::BTreeMap;

use crate::discord::interaction::Pressed;
use crate::engine::GameView;
use crate::rules::Timestamp;
use crate::store::GameMessage;

/// What a message shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// This version of the game.
    Version(u32),
    /// One line that points to a newer message.
    Pointer,
    /// An edit is on its way, or has failed.
    Unknown,
}

/// An edit that is due: the message, and what it is to show.
pub type Edit = (GameMessage, Content);

#[derive(Default)]
pub struct GameMessages {
    /// Each message, with what it shows. Ids grow with time, so the last is the newest.
    pub messages: BTreeMap<u64, (GameMessage, Content)>,
    pub responses_in_flight: usize,
    /// Whether a message may be out of date, so that the messages must be compared with the game.
    pub needs_check: bool,
    /// Whether a task is making that comparison.
    pub is_checking: bool,
    /// Whether Discord may have applied two updates in the wrong order.
    may_have_crossed: bool,
    pub is_over: bool,
    /// The latest version of the game that this process has seen, or 0.
    latest_version: u32,
    /// Whether only the last response had that version. A press on the version then proves that
    /// Discord has applied the response, even before Discord confirms it.
    is_version_new: bool,
    /// The latest version that a new message was posted with. It is `None` until this process has
    /// stored or loaded a message of the game.
    pub posted_version: Option<u32>,
}

impl GameMessages {
    pub fn is_idle(&self) -> bool {
        self.responses_in_flight == 0 && !self.needs_check && !self.is_checking
    }

    /// Notes that a response is about to show `view`, on the `pressed` message or on a new one.
    pub fn begin_response(&mut self, view: &GameView, pressed: Option<Pressed>) {
        let is_version_new = view.version > self.latest_version;
        if let Some(pressed) = pressed {
            let is_next = self.is_version_new && pressed.version == Some(self.latest_version);
            let crosses_response = self.responses_in_flight > 0 && is_version_new && !is_next;
            let known = self.messages.get(&pressed.message.get());
            let crosses_edit = matches!(known, Some((_, Content::Unknown | Content::Pointer)));
            self.may_have_crossed |= crosses_response || crosses_edit;
        }
        // A game that this process doesn't know may have a newer message, or may have moved on.
        self.needs_check |= self.latest_version == 0 && view.version > 1;
        self.is_version_new = is_version_new;
        self.may_have_crossed |= view.version < self.latest_version;
        self.responses_in_flight += 1;
        self.latest_version = self.latest_version.max(view.version);
        self.is_over |= view.is_over;
    }

    /// Tracks a message. A known one is replaced if `row` has a later version, or if its token no
    /// longer works and `row` has a newer one.
    pub fn add(&mut self, row: GameMessage, now: Timestamp) {
        let gives_way = |(known, _): &(GameMessage, _)| {
            known.version < row.version || !known.can_edit(now) && known.posted_at < row.posted_at
        };
        if self.messages.get(&row.message_id).is_none_or(gives_way) {
            let content = Content::Version(row.version);
            self.messages.insert(row.message_id, (row, content));
        }
    }

    /// Tracks a message that is in the database, or on its way there.
    pub fn add_stored(&mut self, row: GameMessage, now: Timestamp) {
        self.posted_version = self.posted_version.max(Some(row.version));
        self.add(row, now);
    }

    /// Whether exactly one message can be edited, and it shows the latest version.
    pub fn is_known_to_be_in_sync(&self, now: Timestamp) -> bool {
        let editable = self.messages.values().filter(|(row, _)| row.can_edit(now));
        let contents = editable.map(|(_, content)| *content);
        !self.may_have_crossed && contents.eq([Content::Version(self.latest_version)])
    }

    /// Whether the caller is to check the messages, because that is due and nobody else will.
    pub fn begin_check(&mut self) -> bool {
        let is_due = self.needs_check && self.responses_in_flight == 0 && !self.is_checking;
        self.needs_check &= !is_due;
        self.is_checking |= is_due;
        is_due
    }

    /// The edits that make the messages true. The newest shows the game, older ones point to it,
    /// and a result stays.
    pub fn begin_edits(&mut self, view: &GameView, now: Timestamp) -> Vec<Edit> {
        // A response that has begun since the view was read is checked when it completes.
        if self.responses_in_flight > 0 || self.latest_version > view.version {
            self.needs_check |= self.responses_in_flight > 0;
            return Vec::new();
        }
        self.latest_version = view.version;
        self.is_over |= view.is_over;
        // Unless a new message has the result, another process may have put it on any of them.
        let is_posted = self.posted_version == Some(view.version);
        let current = Content::Version(view.version);

        let mut edits = Vec::new();
        let newest_first = self.messages.values_mut().rev();
        let editable = newest_first.filter(|(row, _)| row.can_edit(now));
        for (index, (row, content)) in editable.enumerate() {
            let has_result = !is_posted || row.version == view.version || *content == current;
            let shows_game = index == 0 || view.is_over && has_result;
            let wanted = if shows_game {
                current
            } else {
                Content::Pointer
            };
            if *content != wanted || self.may_have_crossed {
                *content = Content::Unknown;
                edits.push((row.clone(), wanted));
            } else if !shows_game {
                // A pointer has no buttons, so it is never edited again.
                row.token = None;
                row.bot_may_edit = false;
            }
        }
        self.may_have_crossed = false;
        edits
    }
}
