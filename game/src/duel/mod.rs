//! Duel in the engine: who chooses, the scenes and their scripts, and what is shown. The rules are
//! in the crate `duel-rules`.

mod bout;
mod cast;
mod options;
mod puppet;
mod recording;
mod report;
mod scenery;
mod set;
pub mod show;
#[cfg(test)]
mod tests;

pub use bout::Bout;
pub use cast::{COMBAT_MUSIC, Cast, HALL, Look, SELECTION_MUSIC, load_roster};
pub use options::{Contender, DuelOptions};
pub use puppet::Pose;
pub use recording::Recording;
pub use report::Report;
pub use set::Set;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts.add::<puppet::Puppet>("Puppet").add::<scenery::Scenery>("Scenery");
}
