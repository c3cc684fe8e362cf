//! Arena in the engine: a client that turns controls into inputs, and shows its team's view. The
//! rules are in the crate `arena-rules`, and the bots in `arena-bots`.

pub mod assets;
pub mod chat;
pub mod names;
pub mod options;
pub mod pixels;
mod prelude;
pub mod records;
pub mod remembered;
pub mod replay;
pub mod replay_saver;
pub mod report;
pub mod screens;
pub mod scripts;
pub mod session;
pub mod sheets;
pub mod steering;
pub mod terms;
#[cfg(test)]
pub mod tests;
pub mod view;
