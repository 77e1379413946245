//! Tests through the real binary. They share one executable, which keeps linking quick.

mod catalogues;
mod docs;
mod examples;
mod generate;
mod guess;
mod harness;
mod play;
mod plot;
mod positions;
mod prove;
mod rules_files;
mod solve;
mod streams;
mod table;
mod text;
mod usage;
