//! The Fyrox editor with Escape's scripts and its Level panel.

mod graphics_check;
mod opening;
mod panel;
mod prelude;
mod settings;

use crate::prelude::*;
use anyhow::{Context, Result, ensure};
use fyroxed_base::StartupData;
use game::{Game, authoring::FIRST_LEVEL};
use std::env;

/// An editor that is ready to run, and will open `scenes`, or else the first level.
pub fn prepare(data: DataDir, scenes: &[PathBuf]) -> Result<Editor> {
    let mut project = data.path().canonicalize()?;
    let shown = project.display();
    ensure!(project.ends_with("data"), "{shown}: the editor needs this folder to be named data");
    project.pop();
    let mut scenes =
        scenes.iter().map(|scene| within(&project, scene)).collect::<Result<Vec<_>>>()?;
    if scenes.is_empty() {
        scenes.push(FIRST_LEVEL.into());
    }
    // The editor reads its settings and the game's data from the working folder.
    env::set_current_dir(&project)?;
    let startup = StartupData { working_directory: project, scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings::for_pixel_art());
    editor.add_game_plugin(Game);
    editor.add_editor_plugin(opening::Opening::new(data.clone()));
    let panel = panel::LevelPanel::new(&mut editor, data);
    editor.add_editor_plugin(panel);
    editor.add_editor_plugin(graphics_check::GraphicsCheck::new());
    Ok(editor)
}

fn within(project: &Path, scene: &Path) -> Result<PathBuf> {
    let path = scene.canonicalize().with_context(|| scene.display().to_string())?;
    let inside = path.strip_prefix(project).ok().map(Path::to_owned);
    let (scene, project) = (scene.display(), project.display());
    inside.context(format!("{scene}: the editor opens only files under {project}; copy it there"))
}
