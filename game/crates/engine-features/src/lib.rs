//! No code: see `Cargo.toml`.
//!
//! Cargo picks a dependency's features from the packages being built, so `cargo run`,
//! `cargo run -p editor` and `cargo test` could each compile Fyrox and the game anew. The game
//! depends on this crate, which asks for the union. `scripts/check-one-build` fails when a feature
//! is missing here.
