//! `POST /api/v1`: the trainer's answer, alone or after lines of progress.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde_json::json;
use surewin_engine::{Lang, Progress};
use tokio::time::timeout;

use super::Site;
use super::connections::Client;
use super::job::Job;
use super::refusal::{Refusal, language};

pub const JSON: &str = "application/json";
const JSON_LINES: &str = "application/x-ndjson";
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

/// When the client goes away, hyper drops this future or its stream, and the job with it.
pub async fn answer(
    State(site): State<Arc<Site>>,
    Extension(client): Client,
    headers: HeaderMap,
    request: Bytes,
) -> Response {
    let (is_json, wants_progress) = (
        media_types(&headers, header::CONTENT_TYPE).eq([JSON]),
        media_types(&headers, header::ACCEPT).any(|it| it == JSON_LINES),
    );
    let started = match is_json {
        true => Job::start(site, client, request.clone()).await,
        // Another site's form can send any other type without the browser asking first.
        false => Err(Refusal::NotJson),
    };
    let lang = move || language(&request, &headers);
    let answer = match started {
        Ok(job) if wants_progress => return labelled(JSON_LINES, with_progress(job, lang)),
        Ok(mut job) => job.answer().await,
        Err(refusal) => Err(refusal),
    };
    answer.map_or_else(|refusal| refusal.answer_in(lang()), |answer| labelled(JSON, answer))
}

pub fn labelled(media_type: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-store")], body.into())
        .into_response()
}

/// The types that a header lists, without their parameters.
fn media_types(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = String> {
    let lists = headers.get_all(name).into_iter().filter_map(|it| it.to_str().ok());
    let types = lists.flat_map(|list| list.split(',')).filter_map(|it| it.split(';').next());
    types.map(|it| it.trim().to_ascii_lowercase())
}

fn with_progress(job: Job, lang: impl FnOnce() -> Lang + Send + 'static) -> Body {
    Body::from_stream(stream::unfold(Some((job, lang)), |running| async move {
        let (mut job, lang) = running?;
        let (line, running) = match timeout(PROGRESS_INTERVAL, job.answer()).await {
            Ok(answer) => (answer.unwrap_or_else(|refusal| refusal.json(lang())), None),
            Err(_) => {
                let Progress { states, done, total, .. } = job.progress();
                let progress = json!({ "states": states, "done": done, "total": total });
                (json!({ "progress": progress }).to_string(), Some((job, lang)))
            }
        };
        Some((Ok::<_, Infallible>(line + "\n"), running))
    }))
}
