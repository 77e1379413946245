//! One request's work. Each attempt at it has a thread of its own.

use std::cell::{Cell, OnceCell};
use std::net::IpAddr;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use surewin_engine::{Budget, Message, Progress, msg};
use surewin_trainer::workspace::out_of_time;
use tokio::runtime::Handle;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinHandle;

use super::Site;
use super::lanes::Ticket;
use super::refusal::Refusal;

const STACK_BYTES: usize = 16 << 20;

// Work is counted in the budget's reports, of about a millisecond each. By the clock, a loaded
// machine would make every request look heavy.
/// After this much, a request lets those that have not started go first.
const FIRST_TURN: u32 = 5;
/// After this much, it needs a place in the slow lane.
const QUICK_WORK: u32 = 100;

/// Work under way. Dropping it cancels the work.
pub struct Job {
    answer: JoinHandle<Result<String, Refusal>>,
    progress: watch::Receiver<Progress>,
}

impl Job {
    /// Waits for a place in the quick lane, and starts there.
    pub async fn start(site: Arc<Site>, client: IpAddr, request: Bytes) -> Result<Self, Refusal> {
        let ticket = site.lanes.join(client);
        if !ticket.turn(site.limits.wait_time).await {
            return Err(Refusal::Busy);
        }
        let (listener, progress) = watch::channel(Progress::default());
        let work = Work { site, request, ticket, listener, runtime: Handle::current() };
        Ok(Self { answer: tokio::spawn(work.finish()), progress })
    }

    pub async fn answer(&mut self) -> Result<String, Refusal> {
        (&mut self.answer).await.unwrap_or(Err(Refusal::Panicked))
    }

    pub fn progress(&self) -> Progress {
        *self.progress.borrow()
    }
}

struct Work {
    site: Arc<Site>,
    request: Bytes,
    ticket: Ticket,
    listener: watch::Sender<Progress>,
    runtime: Handle,
}

impl Work {
    /// The place is free by the time that this returns, so the client can ask again at once.
    async fn finish(self) -> Result<String, Refusal> {
        let (work, arrived) = (Arc::new(self), Instant::now());
        loop {
            let (deliver, answer) = oneshot::channel();
            let attempt = Arc::clone(&work);
            // A thread is never reused, since the rules machine keeps its counts in thread locals.
            let thread = thread::Builder::new().name("request".into()).stack_size(STACK_BYTES);
            thread.spawn(move || deliver.send(attempt.attempt())).map_err(|_| Refusal::Busy)?;
            if let Some(answer) = answer.await.map_err(|_| Refusal::Panicked)? {
                return Ok(answer);
            }
            work.ticket.defer();
            work.listener.send_replace(Progress::default());
            let patience = work.site.limits.work_time.checked_sub(arrived.elapsed());
            if !work.turn(patience.ok_or(Refusal::Busy)?).await {
                return Err(Refusal::Busy);
            }
        }
    }

    /// Waits for a place, unless the client goes away.
    async fn turn(&self, patience: Duration) -> bool {
        tokio::select! {
            has_place = self.ticket.turn(patience) => has_place,
            () = self.listener.closed() => false,
        }
    }

    /// The answer, or `None` if the work must wait for the slow lane and start again.
    fn attempt(self: Arc<Self>) -> Option<String> {
        let (started, reports, stopped) = (Instant::now(), Cell::new(0), OnceCell::new());
        let attempt = Rc::new(Attempt { work: Arc::clone(&self), started, reports, stopped });
        let watcher = Rc::clone(&attempt);
        let budget = Budget::default()
            .max_megabytes(self.site.limits.megabytes)
            .watched_by(move |progress| watcher.watch(progress));
        let answer = (self.site.respond)(&self.request, &budget);
        (!matches!(attempt.stopped.get(), Some(Halt::Defer))).then_some(answer)
    }
}

enum Halt {
    Fail(Message),
    Defer,
}

struct Attempt {
    work: Arc<Work>,
    started: Instant,
    reports: Cell<u32>,
    /// Kept, so that work which shrugs off one refusal cannot go on outside the lanes.
    stopped: OnceCell<Halt>,
}

impl Attempt {
    fn watch(&self, progress: Progress) -> ControlFlow<Message> {
        let objection = || self.objection(progress).map(|halt| self.stopped.get_or_init(|| halt));
        match self.stopped.get().or_else(objection) {
            Some(Halt::Fail(reason)) => ControlFlow::Break(reason.clone()),
            Some(Halt::Defer) => ControlFlow::Break(msg!("http-busy")),
            None => ControlFlow::Continue(()),
        }
    }

    fn objection(&self, progress: Progress) -> Option<Halt> {
        let Work { site, ticket, listener, runtime, .. } = &*self.work;
        if listener.send(progress).is_err() {
            return Some(Halt::Fail(msg!("http-cancelled")));
        }
        if self.started.elapsed() > site.limits.work_time {
            return Some(Halt::Fail(out_of_time(site.limits.work_time)));
        }
        if ticket.is_in_slow_lane() {
            return ticket.gives_way(site.limits.slow_turn).then_some(Halt::Defer);
        }
        self.reports.update(|reports| reports + 1);
        match self.reports.get() {
            FIRST_TURN => {
                ticket.pause();
                let has_place = runtime.block_on(self.work.turn(site.limits.wait_time));
                (!has_place).then(|| Halt::Fail(msg!("http-busy")))
            }
            QUICK_WORK => (!ticket.enter_slow_lane()).then_some(Halt::Defer),
            _ => None,
        }
    }
}
