//! No source text makes the compiler, or the code that it makes, panic or hang.
//!
//! The examples are good seeds: `cargo fuzz run rules fuzz/corpus/rules games`.

#![no_main]

use surewin_engine::table::Request;
use surewin_engine::{Budget, Lang};
use surewin_rules::{Options, load};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let budget = Budget::default().max_states(100).max_megabytes(2);
    let mut options = Options::default();
    (options.max_steps, options.max_depth) = (2000, 30);
    let table = load("fuzz.py", source, &options, &budget)
        .and_then(|mut game| game.tabulate(&Request::new(0, 2), &budget));
    if let Err(error) = table {
        assert!(!error.message().render(Lang::Zh).is_empty());
        if let (Some(place), Some(excerpt)) = (error.place(), error.excerpt()) {
            assert!((1..=excerpt.line.chars().count() as u64 + 1).contains(&place.column));
        }
    }
});
