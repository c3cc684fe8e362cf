//! What a game needs of the system besides a window, with no engine: a speaker, the clipboard, a
//! screen that stays lit, a console, and word that the program is to end.

#![warn(missing_docs)]

mod clipboard;
mod console;
mod screen_saver;
mod signals;
mod speaker;

pub use clipboard::Clipboard;
pub use console::{attach_console, report_failure, show_if_unseen};
pub use screen_saver::ScreenSaver;
pub use signals::StopSignal;
pub use speaker::{SAMPLE_RATE, Sound, Speaker};
