//! Discord's HTTP interactions endpoint. The response is the body, so a key press costs no API call.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use serenity::all::Interaction;
use serenity::interactions_endpoint::Verifier;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout};

use super::Responder;
use super::encode::Callback;
use super::responder::unparsed;

const MAX_BODY: usize = 1 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(3);
const MAX_SKEW_SECONDS: u64 = 5 * 60;
/// Nothing tells us when Discord has taken an inline response, and an edit that overtakes it would fail.
const TIME_TO_ARRIVE: Duration = Duration::from_millis(400);

struct Endpoint {
    responder: Arc<Responder>,
    verifier: Verifier,
}

pub fn routes(responder: Arc<Responder>, public_key: &str) -> anyhow::Result<Router> {
    let key = hex::FromHex::from_hex(public_key).ok().and_then(|key| Verifier::try_new(key).ok());
    let verifier = key.context("the application's public key is not valid")?;
    Ok(Router::new().route("/interactions", post(receive)).with_state(Arc::new(Endpoint { responder, verifier })))
}

async fn receive(State(endpoint): State<Arc<Endpoint>>, request: Request) -> Result<Response, StatusCode> {
    let arrived = Instant::now();
    let body = endpoint.verified_body(request).await?;
    let interaction = match serde_json::from_slice(&body) {
        Ok(Interaction::Ping(_)) => return Ok(json(&Callback::PONG)),
        Ok(interaction) => interaction,
        Err(_) => {
            let loose: serde_json::Value = serde_json::from_slice(&body).unwrap_or_default();
            // serenity wants more fields of a ping than Discord promises.
            let callback = if loose["type"] == 1 { Some(Callback::PONG) } else { unparsed(&loose).map(|it| it.1) };
            return callback.as_ref().map(json).ok_or(StatusCode::BAD_REQUEST);
        }
    };
    // In a task of its own, so that a caller who hangs up can't cut a move short.
    let (inline, answered) = oneshot::channel();
    let responder = Arc::clone(&endpoint.responder);
    endpoint.responder.tasks.spawn(async move {
        let Some(response) = responder.respond(&interaction, arrived).await else { return };
        drop(interaction);
        if inline.send(response.callback).is_ok() {
            sleep(TIME_TO_ARRIVE).await;
            response.sequel.follow().await;
        }
    });
    answered.await.as_ref().map(json).map_err(|_| StatusCode::ACCEPTED)
}

impl Endpoint {
    async fn verified_body(&self, request: Request) -> Result<axum::body::Bytes, StatusCode> {
        let (head, body) = request.into_parts();
        let header =
            |name| head.headers.get(name).and_then(|value| value.to_str().ok()).ok_or(StatusCode::UNAUTHORIZED);
        let (signature, timestamp) = (header("X-Signature-Ed25519")?, header("X-Signature-Timestamp")?);
        let now = self.responder.engine.now().seconds();
        if !timestamp.parse().is_ok_and(|sent| now.abs_diff(sent) <= MAX_SKEW_SECONDS) {
            return Err(StatusCode::UNAUTHORIZED);
        }
        let body = timeout(BODY_TIMEOUT, axum::body::to_bytes(body, MAX_BODY)).await;
        let body = body.map_err(|_| StatusCode::REQUEST_TIMEOUT)?.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
        self.verifier.verify(signature, timestamp, &body).map_err(|()| StatusCode::UNAUTHORIZED)?;
        Ok(body)
    }
}

fn json(callback: &Callback) -> Response {
    match serde_json::to_vec(callback) {
        Ok(body) => ([(CONTENT_TYPE, "application/json")], body).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
