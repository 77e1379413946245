//! The trainer over HTTP.
//!
//! One thread carries all connections. Each question to the engine gets a thread of its own.
#![doc = include_str!("README.md")]

mod address;
mod api;
mod connections;
mod guard;
mod job;
mod lanes;
mod page;
mod refusal;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;
use std::time::Duration;

pub use address::Address;
use axum::http::HeaderMap;
use axum::routing::post;
use axum::{Router, middleware};
use lanes::{Lanes, Widths};
use refusal::Refusal;
use surewin_engine::{Budget, Error, ErrorKind, Message, msg};
use surewin_trainer::workspace::{MEGABYTES, WORK_TIME};
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};

use crate::failure::Result;

/// What one client, or one request, may take.
#[derive(Clone, Copy)]
struct Limits {
    body_bytes: usize,
    megabytes: u64,
    /// For one attempt. No attempt starts later than this after the first.
    work_time: Duration,
    /// In the slow lane, before it can be made to give way.
    slow_turn: Duration,
    /// For a request's headers, and again for its body. An idle connection lasts as long.
    read_time: Duration,
    /// For a place in the quick lane.
    wait_time: Duration,
    connections: usize,
    connections_per_client: usize,
    lanes: Widths,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            body_bytes: 512 << 10,
            megabytes: MEGABYTES,
            work_time: WORK_TIME,
            // A usual search for a formula ends within this, and so never starts twice.
            slow_turn: Duration::from_secs(5),
            read_time: Duration::from_secs(10),
            wait_time: Duration::from_secs(10),
            connections: 960,
            // A class behind one router shares an address, and a browser opens six.
            connections_per_client: 384,
            lanes: Widths {
                waiting: 256,
                quick: (4 * cores).min(64),
                paused: 64,
                deferred: 64,
                slow: 4,
            },
        }
    }
}

/// What all requests share.
struct Site {
    /// The name given to `--host`, if it is no IP address.
    name: Option<String>,
    limits: Limits,
    lanes: Arc<Lanes>,
    respond: fn(&[u8], &Budget) -> String,
}

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    site: Arc<Site>,
}

impl Server {
    pub fn new(listener: std::net::TcpListener, address: &Address) -> Result<Self> {
        let name = address.name().map(str::to_owned);
        Self::with(listener, name, Limits::default(), surewin_trainer::respond).map_err(|error| {
            let cause = msg!("serve-cannot-start", reason = Message::verbatim(error));
            Error::new(ErrorKind::Io, cause).into()
        })
    }

    fn with(
        listener: std::net::TcpListener,
        name: Option<String>,
        limits: Limits,
        respond: fn(&[u8], &Budget) -> String,
    ) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let site = Arc::new(Site { name, limits, lanes: Lanes::new(limits.lanes), respond });
        Ok(Self { runtime, listener, site })
    }

    /// Serves until the process is ended.
    pub fn run(self) -> ! {
        let refuse = |refusal: Refusal| async move |headers: HeaderMap| refusal.answer(&headers);
        let router = Router::new()
            .route("/api/v1", post(api::answer))
            .merge(page::routes())
            .method_not_allowed_fallback(refuse(Refusal::WrongMethod))
            .fallback(refuse(Refusal::NotFound))
            .layer(middleware::from_fn_with_state(Arc::clone(&self.site), guard::screen))
            .with_state(Arc::clone(&self.site));
        match self.runtime.block_on(connections::accept(self.listener, router, self.site.limits)) {}
    }
}
