//! What differs between a desktop and a browser, apart from files and the window.

#[cfg(target_family = "wasm")]
pub use browser::{SAMPLE_RATE, Sound, Speaker};
#[cfg(not(target_family = "wasm"))]
pub use desktop::{SAMPLE_RATE, Sound, Speaker};

/// There is one thread, no other program and no socket, and nothing to quit to.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// That of the web page that this runs in, if it does.
pub fn page_address() -> Option<String> {
    cfg_select! {
        target_family = "wasm" => Some(browser::page::address()),
        _ => None,
    }
}

/// Has a browser ask the player for a file, which then comes as if it were dropped on the window.
pub fn ask_for_file() {
    #[cfg(target_family = "wasm")]
    browser::page::ask_for_file();
}

pub fn can_fill_the_screen() -> bool {
    cfg_select! {
        target_family = "wasm" => browser::page::can_fill_the_screen(),
        _ => true,
    }
}

/// A browser holds a copy of a file that was dropped, until this is called.
pub fn let_go_of(dropped: &std::path::Path) {
    if IS_BROWSER {
        _ = disk::remove(dropped);
    }
}
