//! What this process knows about the messages of one game, and what each of them should show.

use std::collections::BTreeMap;
use std::time::Duration;

use serenity::all::MessageId;
use tokio::time::Instant;

use crate::discord::interaction::Token;
use crate::engine::GameView;
use crate::rules::{Language, Timestamp};
use crate::store::GameMessage;

/// Discord allows 15 minutes. The rest is a margin for an edit to arrive.
pub const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60 - 5);

/// What a message shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Content {
    /// This version of the game.
    Version(u32),
    /// One line that points to a newer message.
    Pointer,
    /// An update has failed, or two may have crossed.
    #[default]
    Unknown,
}

#[derive(Default)]
pub struct GameMessages {
    /// Ids grow with time, so the last message is the newest.
    pub messages: BTreeMap<MessageId, TrackedMessage>,
    pub responses_in_flight: usize,
    /// Whether a message may be out of date, so that the messages must be compared with the game.
    pub needs_check: bool,
    /// Whether a task is making that comparison.
    pub is_checking: bool,
    /// The latest version of the game that this process has seen, or 0.
    pub latest_version: u32,
    pub is_over: bool,
    /// The Discord language of the last player, if the game's message is private.
    pub locale: Option<Language>,
    /// No edit is sent before this.
    pub next_edit: Option<Instant>,
}

#[derive(Default)]
pub struct TrackedMessage {
    /// The newest token that has shown the game here. It is `None` once Discord has refused it.
    pub token: Option<Token>,
    pub token_issued_at: Timestamp,
    pub bot_may_edit: bool,
    pub failed_edits: u32,
    content: Content,
    updates_in_flight: usize,
    /// The version that the message was posted with, if that is known.
    posted_version: Option<u32>,
    highest_version: u32,
    /// Whether only the last update had its version. A press on that version then proves that
    /// Discord has applied the update, even before Discord confirms it.
    is_version_new: bool,
}

impl GameMessages {
    /// The state of one message, which is added if it is new.
    pub fn message(&mut self, id: MessageId) -> &mut TrackedMessage {
        self.messages.entry(id).or_default()
    }

    /// Adds what the database has about a message. Later calls only take a newer token.
    pub fn add_stored(&mut self, row: GameMessage) {
        self.locale = self.locale.or(row.locale);
        let message = self.message(MessageId::new(row.message_id.max(1)));
        if message.posted_version.is_none() {
            message.posted_version = Some(row.version);
            message.bot_may_edit = row.bot_may_edit;
        }
        if row.version > message.highest_version {
            message.highest_version = row.version;
            message.content = Content::Version(row.version);
        }
        if row.posted_at > message.token_issued_at {
            message.token = row.token.map(Token::from);
            message.token_issued_at = row.posted_at;
        }
    }

    /// Whether this process has stored or loaded a message of the game.
    pub fn knows_stored_message(&self) -> bool {
        let mut messages = self.messages.values();
        messages.any(|message| message.posted_version.is_some())
    }

    pub fn is_idle(&self) -> bool {
        self.responses_in_flight == 0 && !self.needs_check && !self.is_checking
    }

    /// Whether exactly one message can be edited, and it shows the latest version.
    pub fn is_known_to_be_in_sync(&self, now: Timestamp) -> bool {
        let editable = self.messages.values().filter(|each| each.can_edit(now));
        let contents = editable.map(|message| message.content);
        contents.eq([Content::Version(self.latest_version)])
    }

    /// Lets the caller check the messages, from the returned time on, if that is due and nobody
    /// else will.
    pub fn begin_check(&mut self) -> Option<Instant> {
        let is_due = self.needs_check && self.responses_in_flight == 0 && !self.is_checking;
        self.is_checking |= is_due;
        is_due.then(|| self.next_edit.unwrap_or_else(Instant::now))
    }

    /// The edits that make the messages true. The newest shows the game, older ones point to it,
    /// and a result stays.
    pub fn begin_edits(&mut self, view: &GameView, now: Timestamp) -> Vec<(MessageId, Content)> {
        // A response that has begun since the view was read is checked when it completes.
        if self.responses_in_flight > 0 || self.latest_version > view.version {
            self.needs_check |= self.responses_in_flight > 0;
            return Vec::new();
        }
        self.latest_version = view.version;
        self.is_over |= view.is_over;
        // If a key press ended the game, another process may have put the result on any message.
        let mut posted_versions = self.messages.values().map(|each| each.posted_version);
        let was_a_key_press = !posted_versions.any(|posted| posted == Some(view.version));

        let mut edits = Vec::new();
        let newest_first = self.messages.iter_mut().rev();
        let editable = newest_first.filter(|(_, message)| message.can_edit(now));
        for (index, (&id, message)) in editable.enumerate() {
            let has_result =
                view.is_over && (was_a_key_press || message.highest_version == view.version);
            let wanted = if index == 0 || has_result {
                Content::Version(view.version)
            } else {
                Content::Pointer
            };
            if message.content != wanted {
                message.begin_update(wanted, None);
                edits.push((id, wanted));
            } else if wanted == Content::Pointer {
                message.token = None;
                message.bot_may_edit = false;
            }
        }
        edits
    }
}

impl TrackedMessage {
    pub fn live_token(&self, now: Timestamp) -> Option<&Token> {
        let is_live = now.is_within(TOKEN_LIFETIME, self.token_issued_at);
        self.token.as_ref().filter(|_| is_live)
    }

    pub fn can_edit(&self, now: Timestamp) -> bool {
        self.bot_may_edit || self.live_token(now).is_some()
    }

    /// Notes that an update is about to be sent. `seen` is the version that the player pressed.
    pub fn begin_update(&mut self, content: Content, seen: Option<u32>) {
        let was_applied = self.is_version_new && seen.map(Content::Version) == Some(self.content);
        let may_cross = self.updates_in_flight > 0 && !was_applied && self.content != content;
        self.content = if may_cross { Content::Unknown } else { content };
        self.updates_in_flight += 1;
        if let Content::Version(version) = content {
            self.is_version_new = version > self.highest_version;
            self.highest_version = self.highest_version.max(version);
        }
    }

    pub fn finish_update(&mut self, has_succeeded: bool) {
        self.updates_in_flight -= 1;
        if !has_succeeded {
            self.content = Content::Unknown;
        }
    }
}
