//! The system's clipboard, once a window is open.

use crate::engine::panics::contain_panic;
use desktop::Clipboard;
use fyrox::event_loop::OwnedDisplayHandle;
use std::cell::RefCell;

thread_local! {
    static CLIPBOARD: RefCell<Option<Clipboard>> = const { RefCell::new(None) };
    /// What tests, which have no window, paste.
    #[cfg(test)]
    pub static PRETENDED: RefCell<String> = RefCell::default();
}

/// On Wayland this must come before the key press that copies or pastes.
pub fn open(display: OwnedDisplayHandle) {
    CLIPBOARD.set(contain_panic(|| Clipboard::of(display)).ok().flatten());
}

pub fn close() {
    CLIPBOARD.set(None);
}

/// Returns whether it worked.
pub fn copy(text: &str) -> bool {
    CLIPBOARD.with_borrow_mut(|board| board.as_mut().is_some_and(|board| board.copy(text)))
}

/// Empty if it holds no text.
pub fn paste() -> String {
    let text = CLIPBOARD.with_borrow_mut(|board| board.as_mut()?.paste());
    #[cfg(test)]
    let text = text.or(Some(PRETENDED.with_borrow(String::clone)));
    text.unwrap_or_default()
}
