//! Runs the real program, on loopback or in a network namespace of its own.

mod agones;
mod bad_input;
mod config;
mod guards;
mod serving;
mod support;
