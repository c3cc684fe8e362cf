//! The system's clipboard, where there is one.

use super::host::contain_panic;
use copypasta::{ClipboardContext, ClipboardProvider};
use std::cell::RefCell;

thread_local! {
    /// Kept, since under X11 what was copied goes with it.
    static CLIPBOARD: RefCell<Option<ClipboardContext>> =
        RefCell::new(contain_panic(|| ClipboardContext::new().ok()).ok().flatten());
}

/// Returns whether it worked.
pub fn copy(text: &str) -> bool {
    CLIPBOARD.with_borrow_mut(|board| {
        board.as_mut().is_some_and(|it| it.set_contents(text.into()).is_ok())
    })
}

/// Empty if it holds no text.
pub fn paste() -> String {
    CLIPBOARD.with_borrow_mut(|board| board.as_mut()?.get_contents().ok()).unwrap_or_default()
}
