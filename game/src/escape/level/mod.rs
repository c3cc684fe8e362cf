//! From a scene to a level: reading it, checking it, and building one from a board.

pub mod autotiling;
pub mod campaign;
pub mod check;
pub mod fields;
pub mod ground;
pub mod links;
pub mod onward;
pub mod piece;
pub mod placement;
pub mod prelude;
pub mod room_scene;
pub mod routes;
pub mod scenery;
pub mod translations;
