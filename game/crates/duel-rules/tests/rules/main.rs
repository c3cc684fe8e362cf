//! Tests of the crate as its callers see it. One program, so that it is linked once.

mod ailments;
mod clashes;
mod computers;
mod conditions;
mod effects;
mod loading;
mod mistakes;
mod passives;
mod properties;
mod replays;
mod rounds;
mod shipped;
mod support;
mod tournaments;
