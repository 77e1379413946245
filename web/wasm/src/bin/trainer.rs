//! The built-in games and puzzles alone, which a first visit waits for.
#![no_main]

#[allow(unsafe_code, reason = "the worker calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn respond() {
    surewin_wasm::exchange(surewin_trainer::workspace::respond_without_rules);
}
