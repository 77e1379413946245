//! Tests through the public interface. They share one executable, which keeps linking quick.

mod check;
mod contests;
mod emit;
mod harness;
mod known;
mod noise;
mod ranges;
mod shapes;
