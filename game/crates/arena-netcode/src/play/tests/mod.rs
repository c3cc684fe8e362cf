//! A feed and a mirror, joined by a simulated channel.

mod gaits;
mod inputs;
mod matches;
mod own;
mod rig;
mod showing;
