//! What all things are played by: cells, the hero, the room and the order of a tick. Nothing here
//! knows one kind of thing from another.

pub mod board;
pub mod command;
pub mod descent;
pub mod event;
pub mod feedback;
pub mod grid;
pub mod hero;
pub mod link;
pub mod placed;
pub mod prelude;
pub mod problem;
pub mod room;
pub mod store;
pub mod theme;
pub mod thing;
pub mod tick;
pub mod turn;
pub mod view;
