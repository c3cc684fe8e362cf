//! The system's clipboard, once a window is open.

use std::cell::RefCell;

thread_local! {
    #[cfg(not(target_family = "wasm"))]
    pub static OF_THE_DESKTOP: RefCell<Option<desktop::Clipboard>> = const { RefCell::new(None) };
    /// What is pasted where there is none to ask: a browser hands its text over, and so do tests.
    pub static HANDED: RefCell<String> = RefCell::default();
}

/// Returns whether it worked.
pub fn copy(text: &str) -> bool {
    cfg_select! {
        target_family = "wasm" => {
            browser::page::copy(text);
            true
        }
        _ => OF_THE_DESKTOP.with_borrow_mut(|board| board.as_mut().is_some_and(|it| it.copy(text))),
    }
}

/// For a [`PASTE`](super::PASTE) that was typed. Empty if it holds no text.
pub fn paste() -> String {
    #[cfg(not(target_family = "wasm"))]
    if let Some(text) = OF_THE_DESKTOP.with_borrow_mut(|board| board.as_mut()?.paste()) {
        return text;
    }
    HANDED.with_borrow(String::clone)
}

/// For a button that pastes. None in a browser, which asks the player, and then types a paste.
pub fn ask() -> Option<String> {
    cfg_select! {
        target_family = "wasm" => {
            browser::page::ask_to_paste();
            None
        }
        _ => Some(paste()),
    }
}
