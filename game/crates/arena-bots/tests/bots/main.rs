//! Bots, through their views and inputs alone.

mod actives;
mod balance;
mod fighting;
mod gear;
mod matches;
mod stage;
mod teamwork;
mod walking;
