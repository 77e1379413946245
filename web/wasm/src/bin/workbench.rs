//! The whole interface, for requests that hold a user's file.
#![no_main]

#[allow(unsafe_code, reason = "the worker calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn respond() {
    surewin_wasm::exchange(surewin_trainer::respond);
}
