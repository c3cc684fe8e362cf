//! A server and its clients together: in step over links in memory, and a few over sockets.

mod cheating;
mod commands;
mod decoding;
mod fuzz;
mod joining;
mod lobby;
mod matches;
pub mod props;
mod rejoining;
mod sockets;
mod table;
mod talk;
mod watching;
