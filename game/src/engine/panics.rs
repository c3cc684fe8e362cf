//! Turning the panics of libraries into errors.

use std::{any::Any, cell::Cell, panic, panic::AssertUnwindSafe, sync::Once};

thread_local! {
    static CONTAINING: Cell<bool> = const { Cell::new(false) };
}

fn silence_contained_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !CONTAINING.get() {
            report(panic);
        }
    }));
}

/// Runs an engine call that answers a bad file or machine with a panic, and returns its message.
pub fn contain_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    fn message(panic: Box<dyn Any + Send>) -> String {
        let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
        let formatted = panic.downcast_ref::<String>().cloned();
        literal.or(formatted).unwrap_or_default()
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(silence_contained_panics);
    CONTAINING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    CONTAINING.set(false);
    outcome.map_err(message)
}
