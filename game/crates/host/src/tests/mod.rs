//! A server and its clients together: in step over links in memory, and a few over sockets.

mod acquaintances;
mod cheating;
mod decoding;
mod joining;
mod lobby;
mod matches;
mod props;
mod rejoining;
mod sockets;
mod table;
mod talk;
