//! Why a call failed. Unlike serenity's and reqwest's errors, these hold no URL and so no token.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde::Deserialize;
use serde_json::Value;

use crate::rules::schedule::BlockReason;

const DEFAULT_RETRY_AFTER: Duration = Duration::from_secs(1);
const MAX_RETRY_AFTER_SECONDS: f64 = 24.0 * 3600.0;

/// Discord's JSON error codes. One HTTP status covers many of them, so errors are classed by these.
pub mod code {
    /// The response had no code, as when it came from Cloudflare and not from Discord.
    pub const NONE: u32 = 0;
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_GUILD: u32 = 10004;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const FORUM_NEEDS_A_TAG: u32 = 40058;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const BLOCKED_BY_CLOUDFLARE: u32 = 40333;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const NOT_A_TEXT_CHANNEL: u32 = 50008;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const ENTRY_POINT_MISSING: u32 = 50240;
    pub const OVERLOADED: u32 = 130_000;
    pub const THREAD_LOCKED: u32 = 160_005;
}

/// Which calls a 429 holds for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitScope {
    Route,
    /// Every call with the bot's token.
    Bot,
    /// Every call from this address. It is Cloudflare's ban.
    Address,
}

#[derive(Debug, thiserror::Error)]
pub enum CallError {
    #[error("Discord answered {status} with code {code}: {detail}")]
    Refused {
        status: u16,
        code: u32,
        detail: String,
    },
    #[error("Discord's rate limit holds for another {:.1} s", wait.as_secs_f64())]
    RateLimited { wait: Duration, scope: LimitScope },
    #[error("Discord rejected DISCORD_TOKEN")]
    TokenRejected,
    #[error("another copy of the bot answered first; run only one for each shard")]
    AnsweredElsewhere,
    /// The request never left, as when the connection is refused.
    #[error("{0}")]
    NotSent(String),
    /// The connection failed after the request may have been sent.
    #[error("{0}")]
    Network(String),
    #[error("no answer in time")]
    TimedOut,
    #[error("the answer could not be read")]
    Unreadable,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

impl CallError {
    pub(super) fn from_response(
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
        used_bot_token: bool,
    ) -> Self {
        let body: ErrorBody = serde_json::from_slice(body).unwrap_or_default();
        match status {
            StatusCode::TOO_MANY_REQUESTS => Self::rate_limited(headers, &body),
            StatusCode::UNAUTHORIZED
                if used_bot_token && body.code != code::INVALID_WEBHOOK_TOKEN =>
            {
                Self::TokenRejected
            }
            _ => {
                let mut details = vec![body.message];
                list_field_errors("", &body.errors, &mut details);
                Self::Refused {
                    status: status.as_u16(),
                    code: body.code,
                    detail: details.join("; "),
                }
            }
        }
    }

    fn rate_limited(headers: &HeaderMap, body: &ErrorBody) -> Self {
        let seconds = body
            .retry_after
            .or_else(|| headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok());
        let wait = seconds.and_then(|seconds: f64| {
            Duration::try_from_secs_f64(seconds.min(MAX_RETRY_AFTER_SECONDS)).ok()
        });
        let is_from_discord =
            body.retry_after.is_some() || headers.contains_key("X-RateLimit-Scope");
        let scope = match (is_from_discord, body.global) {
            (false, _) => LimitScope::Address,
            (true, true) => LimitScope::Bot,
            (true, false) => LimitScope::Route,
        };
        Self::RateLimited {
            wait: wait.unwrap_or(DEFAULT_RETRY_AFTER),
            scope,
        }
    }

    fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    pub fn has_code(&self, wanted: u32) -> bool {
        self.code() == Some(wanted)
    }

    /// Whether the message was deleted or its token has expired. Neither is a fault.
    pub fn is_message_gone(&self) -> bool {
        matches!(
            self.code(),
            Some(code::UNKNOWN_MESSAGE | code::INVALID_WEBHOOK_TOKEN)
        )
    }

    /// Whether Discord refused what a message holds, as AutoMod does. Another message may pass.
    pub fn is_content_refused(&self) -> bool {
        let is_unreachable = matches!(
            self.code(),
            Some(code::UNKNOWN_INTERACTION | code::UNKNOWN_WEBHOOK | code::ALREADY_ACKNOWLEDGED)
        );
        matches!(self, Self::Refused { .. })
            && !is_unreachable
            && !self.is_message_gone()
            && !self.is_transient()
    }

    /// What stops the bot from posting in a channel until somebody changes it, if this says so.
    pub fn block_reason(&self) -> Option<BlockReason> {
        match self.code()? {
            code::UNKNOWN_CHANNEL | code::UNKNOWN_GUILD => Some(BlockReason::Gone),
            code::MISSING_ACCESS => Some(BlockReason::Hidden),
            code::MISSING_PERMISSIONS => Some(BlockReason::Muted),
            code::FORUM_NEEDS_A_TAG
            | code::NOT_A_TEXT_CHANNEL
            | code::THREAD_ARCHIVED
            | code::THREAD_LOCKED => Some(BlockReason::Unfit),
            _ => None,
        }
    }

    /// Whether the same call may succeed in a while. A rate limit says how long by itself.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Refused {
                code: code::BLOCKED_BY_CLOUDFLARE | code::OVERLOADED,
                ..
            }
            | Self::Refused {
                status: 403,
                code: code::NONE,
                ..
            }
            | Self::Refused { status: 500.., .. }
            | Self::NotSent(_)
            | Self::Network(_)
            | Self::TimedOut => true,
            Self::Refused { .. }
            | Self::RateLimited { .. }
            | Self::TokenRejected
            | Self::AnsweredElsewhere
            | Self::Unreadable => false,
        }
    }

    /// How long to wait before the call is tried again, or `None` if another try can't help. The
    /// wait is `usual` unless a rate limit gives one.
    pub fn retry_delay(&self, usual: Duration) -> Option<Duration> {
        match self {
            Self::RateLimited { wait, .. } => Some(*wait),
            _ => self.is_transient().then_some(usual),
        }
    }

    /// Logs the error of a call about a message, as a warning unless the message is simply gone.
    pub fn log(&self, what_happened: &str) {
        if self.is_message_gone() {
            tracing::debug!("{what_happened}: {self}");
        } else {
            tracing::warn!("{what_happened}: {self}");
        }
    }

    /// Whether Discord may have carried out the call in spite of this error.
    pub fn may_have_arrived(&self) -> bool {
        match self {
            Self::Refused { status, .. } => *status >= 500 && *status != 503,
            Self::Network(_) | Self::TimedOut | Self::Unreadable => true,
            Self::RateLimited { .. }
            | Self::TokenRejected
            | Self::AnsweredElsewhere
            | Self::NotSent(_) => false,
        }
    }
}

impl From<reqwest::Error> for CallError {
    fn from(error: reqwest::Error) -> Self {
        let was_never_sent = error.is_connect() || error.is_builder();
        let cause = anyhow::Error::new(error.without_url())
            .root_cause()
            .to_string();
        if was_never_sent {
            Self::NotSent(cause)
        } else {
            Self::Network(cause)
        }
    }
}

/// Flattens Discord's `errors` object, which nests the messages about each field under its path.
fn list_field_errors(path: &str, errors: &Value, found: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        match inner.as_array() {
            Some(all) => found.extend(
                all.iter()
                    .filter_map(|error| Some(format!("{path}: {}", error["message"].as_str()?))),
            ),
            None => list_field_errors(
                format!("{path}.{key}").trim_start_matches('.'),
                inner,
                found,
            ),
        }
    }
}
