//! Carries a request from `web/site/workers/engine.js` to the trainer, and its answer back.
#![allow(unsafe_code, reason = "the worker's functions are foreign")]

use std::ops::ControlFlow;

use surewin_engine::{Budget, Message, Progress};
use surewin_trainer::workspace::{MEGABYTES, WORK_TIME, out_of_time};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Writes the whole request at `start`.
    fn fill(start: *mut u8);
    fn answer(start: *const u8, length: usize);
    safe fn length() -> usize;
    /// Returns the milliseconds since the work began.
    safe fn report(states: f64, done: f64, total: f64) -> f64;
}

/// Answers the request that the worker holds.
pub fn exchange(respond: fn(&[u8], &Budget) -> String) {
    let mut request = vec![0; length()];
    // SAFETY: the worker writes as many bytes as it announced.
    unsafe { fill(request.as_mut_ptr()) };
    let response = respond(&request, &Budget::default().max_megabytes(MEGABYTES).watched_by(watch));
    // SAFETY: the worker copies the bytes before it returns.
    unsafe { answer(response.as_ptr(), response.len()) };
}

fn watch(Progress { states, done, total, .. }: Progress) -> ControlFlow<Message> {
    match report(states as f64, done as f64, total as f64) > WORK_TIME.as_millis() as f64 {
        true => ControlFlow::Break(out_of_time(WORK_TIME)),
        false => ControlFlow::Continue(()),
    }
}
