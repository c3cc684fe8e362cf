//! Duel in the engine: who chooses, the scenes and their scripts, and what is shown. The rules are
//! in the crate `duel-rules`.

mod assets;
mod options;
mod recording;
mod report;
mod scripts;
mod session;

#[cfg(test)]
mod tests;
pub mod view;

pub use assets::{COMBAT_MUSIC, DuelAssets, HALL, Look, SELECTION_MUSIC, load_roster};
use fyrox::script::constructor::ScriptConstructorContainer;
pub use options::{Chooser, DuelOptions};
pub use recording::Recording;
pub use report::Report;
use scripts::{fighter_sprite::FighterSprite, scenery::Scenery};
pub use scripts::{fighter_sprite::Pose, stage_scene::StageScene};
pub use session::DuelSession;

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts.add::<FighterSprite>("FighterSprite").add::<Scenery>("Scenery");
}
