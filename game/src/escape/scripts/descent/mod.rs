//! The things of the Descent. All but the flask and the lit bomb can be placed in any level.

pub mod carried_flask;
pub mod coffer;
pub mod lit_bomb;
pub mod monster;
pub mod pool;
pub mod rune;
