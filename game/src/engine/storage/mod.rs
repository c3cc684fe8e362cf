//! The player's own files. Each is replaced whole or not at all, changed only under a lock, and
//! set aside if it cannot be understood.

mod files;
mod folders;
mod merged;

pub mod sealed;
#[cfg(test)]
mod tests;
mod writer;

pub use files::{Claim, Flaw, Lock, Stored, load, read, versioned_json, write};
pub use folders::Folders;
pub(crate) use merged::merged_file;
pub use merged::{Merge, MergedFile, Merger};
pub use writer::BackgroundWriter;
