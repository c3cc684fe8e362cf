//! An input buffer and a replica, joined by a simulated channel.

mod gaits;
mod inputs;
mod matches;
mod own;
mod rig;
mod showing;
