//! The editor's Play button names whichever scene is open. One of Duel's or Arena's is no level, so
//! its own mode is played.

use super::{Launch, ModeId};
use crate::engine::{files::real_path, prelude::*};

impl Launch {
    /// In the mode that its first scene belongs to, and on that stage if it is one.
    pub(crate) fn in_the_mode_of_its_scene(mut self, data: &DataDir) -> Self {
        let scene = self.run.first_level.as_deref().and_then(|scene| within(data, scene));
        let scene = scene.unwrap_or_default();
        let mode = match Vec::from_iter(scene.iter().filter_map(|name| name.to_str()))[..] {
            ["duel", "stages", stage, _] => {
                self.duel.stage = Some(stage.into());
                ModeId::Duel
            }
            ["duel", ..] => ModeId::Duel,
            ["arena", ..] => ModeId::Arena,
            _ => return self,
        };
        (self.mode, self.run.first_level) = (Some(mode), None);
        self
    }
}

/// The way to `file` from the data folder, if it is in there.
fn within(data: &DataDir, file: &Path) -> Option<PathBuf> {
    let (folder, file) = (real_path(data.path())?, real_path(file)?);
    file.strip_prefix(folder).ok().map(Path::to_owned)
}

#[cfg(test)]
mod tests {
    use crate::{
        app::launch::{Launch, ModeId},
        engine::files::DataDir,
    };

    #[test]
    fn a_scene_of_duel_or_arena_starts_that_mode_and_a_level_stays_the_first() {
        let data = DataDir::find().unwrap();
        let played = |scene: &str| {
            let mut launch = Launch { mode: Some(ModeId::Escape), ..Launch::default() };
            launch.run.first_level = Some(data.resolve(scene));
            let Launch { mode, duel, run, .. } = launch.in_the_mode_of_its_scene(&data);
            (mode.unwrap(), duel.stage, run.first_level.is_some())
        };
        let crater = Some("crater".into());
        assert_eq!(played("data/duel/stages/crater/stage.rgs"), (ModeId::Duel, crater, false));
        assert_eq!(played("data/duel/hall/hall.rgs"), (ModeId::Duel, None, false));
        assert_eq!(played("data/arena/field.rgs"), (ModeId::Arena, None, false));
        assert_eq!(played("data/levels/level2.rgs"), (ModeId::Escape, None, true));
    }
}
