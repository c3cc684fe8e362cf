//! Reaching the display, and saying why it cannot be used.

use crate::engine::{panics::contain_panic, prelude::*};
use fyrox::event_loop::EventLoop;
use std::env;

/// In the order in which the window library tries them.
const DISPLAY_VARIABLES: [&str; 3] = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"];

/// The loop that windows are opened in. A process can have only one.
pub fn connect_to_display() -> Result<EventLoop<()>> {
    // A missing library is answered with a panic.
    let connected = contain_panic(|| EventLoop::new().map_err(|error| error.to_string()));
    connected.flatten().map_err(|error| {
        let named = DISPLAY_VARIABLES.into_iter().find_map(|name| {
            Some(format!("{name}={}", env::var(name).ok().filter(|it| !it.is_empty())?))
        });
        let cause = without_source_line(&error);
        Error::Machine(match named {
            Some(display) => format!("the display ({display}) cannot be used: {cause}"),
            None if cfg!(target_os = "linux") => {
                "there is no display to open a window on; start this from a desktop".into()
            }
            None => format!("no window can be opened: {cause}"),
        })
    })
}

/// For a window that did not open, with what the engine said.
pub fn no_opengl(cause: &str) -> Error {
    let cause = without_source_line(cause.lines().next().unwrap_or_default());
    Error::Machine(format!("this needs OpenGL 3.3, which the display does not offer ({cause})"))
}

/// The window library begins with `os error at FILE:LINE: `.
fn without_source_line(error: &str) -> &str {
    let place_and_cause = error.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    place_and_cause.map_or(error, |(_, cause)| cause)
}
