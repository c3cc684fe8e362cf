//! Text as people type and save it. Whatever is compared, hashed or counted passes through here,
//! so that text which reads the same is the same.
//!
//! ```
//! assert_eq!(user_text::fold("an\u{303}o\u{a0}nuevo"), user_text::fold("AÑO NUEVO"));
//! assert!(user_text::NAME.check("Анна").is_ok());
//! ```

#![warn(missing_docs)]

mod files;
mod forms;
mod limits;

pub use files::{NotText, decode, decode_lossy, is_hidden, line_at, plain_lines};
pub use forms::{fold, is_invisible, normalise, plain};
pub use limits::{CHAT, GAME_NAME, Limit, NAME, PASSWORD, SEED, TooLong};
