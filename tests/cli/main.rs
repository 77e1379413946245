//! Tests through the real binary. They share one executable, which keeps linking quick.

mod catalogues;
mod docs;
mod generate;
mod harness;
mod play;
mod prove;
mod solve;
mod streams;
mod text;
mod usage;
