//! A second try at an interaction that serenity could not parse.
//!
//! serenity refuses some valid payloads over fields that the bot never reads, such as a user's
//! avatar decoration with a null `sku_id`. This keeps only what the bot needs, and parses again.

use serde_json::{Value, json};
use serenity::all::Interaction;

use super::interaction::{Incoming, InteractionKind};

/// Returns `None` if the payload lacks even the id and the token that an apology needs.
pub fn parse(payload: &Value) -> Option<Incoming> {
    match serde_json::from_value::<Interaction>(essentials(payload)) {
        Ok(interaction) => Incoming::new(interaction),
        // The error is not logged, because it may quote a token or a secret word.
        Err(_) => Some(Incoming {
            id: payload["id"].as_str()?.parse().ok()?,
            token: payload["token"].as_str()?.into(),
            kind: if payload["type"] == 4 {
                InteractionKind::Autocomplete
            } else {
                InteractionKind::Unparsed
            },
            request: None,
        }),
    }
}

fn essentials(payload: &Value) -> Value {
    let mut kept = pick(
        payload,
        "id application_id type token data guild_id guild_locale context authorizing_integration_owners",
    );
    // `channel_id` is deprecated, and may be missing.
    let channel_id = payload["channel"]
        .get("id")
        .unwrap_or(&payload["channel_id"]);
    kept["channel_id"] = channel_id.clone();
    kept["locale"] = payload["locale"].as_str().unwrap_or_default().into();
    kept["version"] = 1.into();
    kept["entitlements"] = json!([]);
    kept["attachment_size_limit"] = 0.into();
    if payload["channel"]["type"].is_u64() {
        kept["channel"] = channel(&payload["channel"]);
    }
    if payload["user"].is_object() {
        kept["user"] = user(&payload["user"]);
    }
    if payload["member"].is_object() {
        kept["member"] = member(&payload["member"]);
    }
    if payload["message"].is_object() {
        kept["message"] = message(&payload["message"]["id"], channel_id);
    }
    if let Some(resolved) = kept.pointer_mut("/data/resolved") {
        *resolved = json!({
            "users": map_values(&resolved["users"], user),
            "members": map_values(&resolved["members"], member),
            "channels": map_values(&resolved["channels"], channel),
            "attachments": map_values(&resolved["attachments"], attachment),
        });
    }
    kept
}

/// An object with those of the space-separated `fields` that are not null in `object`.
fn pick(object: &Value, fields: &str) -> Value {
    let present = fields
        .split_whitespace()
        .filter(|&field| !object[field].is_null());
    Value::Object(
        present
            .map(|field| (field.to_owned(), object[field].clone()))
            .collect(),
    )
}

fn map_values(object: &Value, change: fn(&Value) -> Value) -> Value {
    Value::Object(
        object
            .as_object()
            .into_iter()
            .flatten()
            .map(|(id, value)| (id.clone(), change(value)))
            .collect(),
    )
}

fn user(user: &Value) -> Value {
    pick(user, "id username global_name bot")
}

fn channel(channel: &Value) -> Value {
    pick(channel, "id type")
}

fn attachment(attachment: &Value) -> Value {
    let mut kept = pick(attachment, "id filename size url");
    kept["proxy_url"] = "".into();
    kept
}

fn member(member: &Value) -> Value {
    let mut kept = json!({"nick": member["nick"], "permissions": member["permissions"], "roles": [], "deaf": false, "mute": false, "flags": 0});
    if member["user"].is_object() {
        kept["user"] = user(&member["user"]);
    }
    kept
}

/// The bot reads only a message's id. serenity requires the other fields.
fn message(id: &Value, channel_id: &Value) -> Value {
    json!({
        "id": id, "channel_id": channel_id, "author": {"id": "1", "username": ""}, "type": 0,
        "content": "", "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        "embeds": [],
    })
}
