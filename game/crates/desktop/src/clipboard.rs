use copypasta::{ClipboardContext, ClipboardProvider};
use raw_window_handle::HasDisplayHandle;

/// The system's clipboard. Under X11 and Wayland, what was copied goes with this.
pub struct Clipboard {
    // Fields are dropped in order, and the first needs the second.
    provider: Box<dyn ClipboardProvider>,
    _display: Box<dyn HasDisplayHandle>,
}

impl Clipboard {
    /// That of the desktop that the window's `display` belongs to, if it has one.
    pub fn of(display: impl HasDisplayHandle + 'static) -> Option<Self> {
        let display = Box::new(display);
        let provider: Box<dyn ClipboardProvider> = match display.display_handle().ok()?.as_raw() {
            #[cfg(target_os = "linux")]
            #[expect(
                unsafe_code,
                reason = "Wayland gives the clipboard only to a window's own connection"
            )]
            raw_window_handle::RawDisplayHandle::Wayland(wayland) => {
                use copypasta::wayland_clipboard::create_clipboards_from_external;
                // SAFETY: the pointer is valid while `display` lives, which is longer than the provider.
                Box::new(unsafe { create_clipboards_from_external(wayland.display.as_ptr()) }.1)
            }
            _ => Box::new(ClipboardContext::new().ok()?),
        };
        Some(Self { provider, _display: display })
    }

    /// Returns whether it worked.
    pub fn copy(&mut self, text: &str) -> bool {
        self.provider.set_contents(text.into()).is_ok()
    }

    /// None if it holds no text.
    pub fn paste(&mut self) -> Option<String> {
        self.provider.get_contents().ok()
    }
}
