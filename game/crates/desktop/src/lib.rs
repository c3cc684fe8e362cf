//! What a game needs of the system besides a window, with no engine: a speaker, the clipboard, a
//! screen that stays lit, a console, word that the program is to end, and quick software OpenGL.

#![warn(missing_docs)]

mod clipboard;
mod console;
mod screen_saver;
mod signals;
pub mod software_gl;
mod speaker;

pub use clipboard::Clipboard;
pub use console::{attach_console, report_failure, show_if_unseen};
pub use screen_saver::ScreenSaver;
pub use signals::StopSignal;
pub use speaker::{SAMPLE_RATE, Sound, Speaker};
