//! The Fyrox editor with Escape's scripts. It opens the scenes named as arguments, or level 1.

use anyhow::{Context, Result};
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use game::{DataDir, Game};
use std::{env, path::PathBuf};

const FIRST_LEVEL: &str = "data/levels/level1.rgs";

fn main() -> Result<()> {
    let data = DataDir::find()?;
    let project =
        data.path().parent().context("the data folder is in no project")?.canonicalize()?;
    let mut scenes = Vec::new();
    for argument in env::args_os().skip(1).map(PathBuf::from) {
        let name = argument.display();
        let path = argument.canonicalize().with_context(|| name.to_string())?;
        let inside = path.strip_prefix(&project).ok();
        scenes.push(
            inside
                .with_context(|| {
                    format!("{name}: the editor opens only scenes inside the project")
                })?
                .into(),
        );
    }
    if scenes.is_empty() {
        scenes.push(FIRST_LEVEL.into());
    }
    // The editor reads its settings and the game's data from the working folder.
    env::set_current_dir(&project)?;
    let event_loop = EventLoop::new().ok().context("there is no display to open the editor on")?;
    let mut editor =
        Editor::new(Some(StartupData { working_directory: project, scenes, named_objects: false }));
    editor.add_game_plugin(Game);
    editor.run(event_loop);
    Ok(())
}
