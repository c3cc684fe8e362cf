//! Turning the panics of libraries into errors.

use std::{cell::Cell, panic, panic::AssertUnwindSafe, sync::Once};

thread_local! {
    static CONTAINING: Cell<bool> = const { Cell::new(false) };
    static IS_OFF: Cell<bool> = const { Cell::new(false) };
}

/// From now on this thread contains no panic, as in a browser. A fuzzer must see each.
#[cfg(not(target_family = "wasm"))]
pub fn contain_none() {
    IS_OFF.set(true);
}

/// Runs an engine call that answers a bad file or machine with a panic, and returns its message.
/// In a browser a panic cannot be caught, and the page tells of it.
pub fn contain_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    static SILENCING: Once = Once::new();
    if IS_OFF.get() {
        return Ok(call());
    }
    SILENCING.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !CONTAINING.get() || cfg!(panic = "abort") {
                report(panic);
            }
        }));
    });
    CONTAINING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    CONTAINING.set(false);
    outcome.map_err(|panic| {
        let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
        literal.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}
