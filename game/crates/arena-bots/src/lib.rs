//! Bots for Arena.
