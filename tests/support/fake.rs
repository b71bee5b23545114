//! The fake's state and its REST routes.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Path, Request, State as With};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, patch, post, put};
use axum::{Json, Router};
use ed25519_dalek::SigningKey;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::gateway::{self, Session};
use super::limits::{self, EPHEMERAL, components, list};
use super::payloads::{self, APPLICATION};

pub const TOKEN: &str = "OTAw.made-up.bot-token-for-tests";
/// Only ever reached by a failing test.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// What goes wrong with the next API call.
#[derive(Clone, Copy)]
pub enum Mishap {
    None,
    Status(u16, u32),
    Hang,
    /// The call takes effect, but the connection drops before the reply.
    LostReply,
}

pub struct Exchange {
    pub interaction: Value,
    pub callback: Option<Value>,
    pub message_id: Option<String>,
    /// What the player got to see: the message as first filled in, or null for a form or suggestions.
    pub shown: Option<Value>,
}

#[derive(Default)]
pub struct State {
    last_id: u64,
    pub commands: Vec<Value>,
    /// By token.
    pub exchanges: HashMap<String, Exchange>,
    pub messages: HashMap<String, Value>,
    /// Uploads in both directions, by name.
    pub files: HashMap<String, Vec<u8>>,
    pub pings: Vec<u64>,
    pub calls: usize,
    pub mishaps: VecDeque<Mishap>,
    /// All that Discord would have refused. A test fails if it leaves any here.
    pub faults: Vec<String>,
    pub endpoint_url: Option<&'static str>,
    pub sessions: Vec<Session>,
    pub identifies: Vec<Value>,
    pub identifies_left: u32,
    pub shards: u32,
    pub close_on_identify: Option<u16>,
    pub close_on_resume: Option<u16>,
}

pub struct Fake {
    pub url: String,
    pub key: SigningKey,
    state: Mutex<State>,
    changed: watch::Sender<()>,
}

impl Fake {
    pub async fn start() -> Arc<Self> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let fake = Arc::new(Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            key: SigningKey::from_bytes(&[7; 32]),
            state: Mutex::new(State { last_id: 2_000_000, identifies_left: 1000, shards: 1, ..State::default() }),
            changed: watch::Sender::new(()),
        });
        let api = Router::new()
            .route("/oauth2/applications/@me", get(application))
            .route("/gateway/bot", get(gateway_info))
            .route("/applications/900/commands", put(register))
            .route("/interactions/{id}/{token}/callback", post(callback))
            .route("/webhooks/900/{token}/messages/@original", patch(edit))
            .layer(middleware::from_fn_with_state(Arc::clone(&fake), network))
            .layer(DefaultBodyLimit::max(10 << 20));
        let routes =
            Router::new().nest("/api/v10", api).route("/", get(gateway::accept)).route("/files/{name}", get(file));
        tokio::spawn(axum::serve(listener, routes.with_state(Arc::clone(&fake))).into_future());
        fake
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changed.send_replace(());
        result
    }

    pub async fn wait_for<T>(&self, what: &str, look: impl Fn(&State) -> Option<T>) -> T {
        let mut changes = self.changed.subscribe();
        let wait = async {
            loop {
                if let Some(found) = look(&self.state()) {
                    return found;
                }
                changes.changed().await.unwrap();
            }
        };
        let found = tokio::time::timeout(PATIENCE, wait).await;
        found.unwrap_or_else(|_| panic!("gave up waiting for {what}; refused: {:?}", self.state().faults))
    }
}

/// A status, Discord's error code, and the reason.
pub struct Refused(u16, u32, String);

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (StatusCode::from_u16(self.0).unwrap(), Json(json!({"code": self.1, "message": self.2}))).into_response()
    }
}

impl State {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn enforce(&mut self, code: u32, verdict: limits::Verdict) -> Result<(), Refused> {
        self.faults.extend(verdict.clone().err());
        verdict.map_err(|rule| Refused(400, code, rule))
    }

    pub fn acknowledge(&mut self, token: &str, callback: Value) -> Result<(), Refused> {
        let (interaction, is_first) =
            self.exchanges.get(token).map(|it| (it.interaction.clone(), it.callback.is_none())).unwrap();
        self.enforce(40060, limits::require(is_first, "answered twice"))?;
        self.enforce(50035, limits::callback(&interaction, &callback))?;
        let (kind, data) = (callback["type"].as_u64().unwrap(), &callback["data"]);
        if matches!(kind, 4 | 7) {
            self.enforce(50035, limits::message(data))?;
        }
        let mut message_id = interaction["message"]["id"].as_str().map(String::from);
        if matches!(kind, 4 | 5) {
            let mut message = payloads::message(self.next_id(), &interaction["channel_id"]);
            message["flags"] = (data["flags"].as_u64().unwrap_or(0) & EPHEMERAL).into();
            message_id = message["id"].as_str().map(String::from);
            self.messages.insert(message_id.clone().unwrap(), message);
        }
        let shown = match kind {
            4 | 7 => Some(self.write(message_id.as_deref().unwrap(), data, kind == 4)?),
            5 | 6 => None,
            _ => Some(Value::Null),
        };
        self.exchanges.insert(token.into(), Exchange { interaction, callback: Some(callback), message_id, shown });
        Ok(())
    }

    fn write(&mut self, id: &str, body: &Value, is_new: bool) -> Result<Value, Refused> {
        let message = self.messages.get_mut(id).ok_or(Refused(404, 10008, "unknown message".into()))?;
        message["components"] = body["components"].clone();
        let text: String = components(message).iter().filter_map(|part| part["content"].as_str()).collect();
        let mentioned = text.split("<@").skip(1).filter_map(|rest| rest.split('>').next()?.parse::<u64>().ok());
        let allowed = &body["allowed_mentions"];
        let is_open = allowed.is_null() || !list(&allowed["parse"]).is_empty();
        self.pings.extend(
            mentioned.filter(|id| is_new && (is_open || list(&allowed["users"]).contains(&id.to_string().into()))),
        );
        Ok(message.clone())
    }
}

async fn network(With(fake): With<Arc<Fake>>, request: Request, next: Next) -> Response {
    let mishap = fake.change(|state| {
        state.calls += 1;
        state.mishaps.pop_front().unwrap_or(Mishap::None)
    });
    if request.headers().get("Authorization").is_none_or(|value| *value != format!("Bot {TOKEN}")) {
        return Refused(401, 0, "401: Unauthorized".into()).into_response();
    }
    match mishap {
        Mishap::None => next.run(request).await,
        Mishap::Status(status, code) => Refused(status, code, "a mishap".into()).into_response(),
        Mishap::Hang => std::future::pending().await,
        Mishap::LostReply => {
            next.run(request).await;
            // Unwinding takes the connection down, and prints nothing.
            std::panic::resume_unwind(Box::new(()))
        }
    }
}

async fn application(With(fake): With<Arc<Fake>>) -> Json<Value> {
    Json(payloads::application(fake.key.verifying_key().as_bytes(), fake.state().endpoint_url))
}

async fn gateway_info(With(fake): With<Arc<Fake>>) -> Json<Value> {
    let state = fake.state();
    Json(payloads::gateway(&fake.url, state.shards, state.identifies_left))
}

async fn register(With(fake): With<Arc<Fake>>, Json(commands): Json<Vec<Value>>) -> Result<Json<Value>, Refused> {
    fake.change(|state| {
        state.enforce(50035, commands.iter().try_for_each(limits::command))?;
        let stored = |command: &Value| {
            json!({
                "id": "1", "application_id": APPLICATION, "version": "1", "type": 1,
                "name": command["name"], "description": command["description"],
            })
        };
        state.commands = commands;
        Ok(Json(state.commands.iter().map(stored).collect()))
    })
}

async fn callback(
    With(fake): With<Arc<Fake>>,
    Path((_, token)): Path<(u64, String)>,
    Json(body): Json<Value>,
) -> Result<StatusCode, Refused> {
    fake.change(|state| state.acknowledge(&token, body)).map(|()| StatusCode::NO_CONTENT)
}

async fn edit(
    With(fake): With<Arc<Fake>>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Json<Value>, Refused> {
    let mut body = Value::Null;
    if request.headers()["Content-Type"] == "application/json" {
        Json(body) = Json::from_request(request, &()).await.unwrap();
    } else {
        let mut form = Multipart::from_request(request, &()).await.unwrap();
        while let Some(field) = form.next_field().await.unwrap() {
            match (field.file_name().map(String::from), field.bytes().await.unwrap()) {
                (Some(name), bytes) => drop(fake.state().files.insert(name, bytes.into())),
                (None, bytes) => body = serde_json::from_slice(&bytes).unwrap(),
            }
        }
    }
    fake.change(|state| {
        let id = state.exchanges.get(&token).and_then(|exchange| exchange.message_id.clone());
        let id = id.ok_or(Refused(404, 10015, "unknown webhook".into()))?;
        state.enforce(50035, limits::message(&body))?;
        let message = state.write(&id, &body, false)?;
        state.exchanges.get_mut(&token).unwrap().shown.get_or_insert(message.clone());
        Ok(Json(message))
    })
}

async fn file(With(fake): With<Arc<Fake>>, Path(name): Path<String>) -> Result<Vec<u8>, StatusCode> {
    if name == "stalled.csv" {
        std::future::pending::<()>().await;
    }
    fake.state().files.get(&name).cloned().ok_or(StatusCode::NOT_FOUND)
}
