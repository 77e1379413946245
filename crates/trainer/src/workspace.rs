//! What the server and the static site need, and nobody else may rely on.

use std::time::Duration;

use surewin_engine::{Budget, Message, msg};

use crate::dispatch;
use crate::rules::Workshop;

// Both allow one request the same, so that a link works the same on both.
pub const MEGABYTES: u64 = 256;
pub const WORK_TIME: Duration = Duration::from_secs(30);

pub fn out_of_time(limit: Duration) -> Message {
    msg!("request-out-of-time", seconds = limit.as_secs_f64().to_string())
}

/// As [`respond`](crate::respond), for a request that holds no user's file.
pub fn respond_without_rules(request: &[u8], budget: &Budget) -> String {
    dispatch::answer(request, &Workshop::without_rules(budget), dispatch::built_in)
}
