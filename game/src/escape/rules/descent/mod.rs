//! The rules that the Descent adds: the torch and all else that its hero carries, and its fights.
//! Its things also play in other levels, where there is no [`Gear`].

mod deed;
mod fight;
mod gear;

pub use deed::Deed;
pub use fight::{Fighter, Forecast, Harm, edge_of};
pub use gear::{Belongings, Gear};
