//! Every socket here is on loopback. Tests that need more run in a network namespace of their own.

mod crowds;
mod discovery;
mod floods;
mod identities;
mod invites;
mod links;
mod pairs;
mod refusals;
mod support;
