//! The Fyrox editor with Escape's scripts and its Level panel.

mod graphics_check;
mod keyboard;
mod opening;
mod panel;
mod player_io;
mod prelude;
mod saving;
mod settings;
mod true_colors;

use crate::prelude::*;
use anyhow::{Context, Result};

use fyroxed_base::StartupData;
use game::{Game, authoring::Workspace};
use std::env;

/// An editor that is ready to run, and will open `scenes`, or else the first level of its `workspace`.
pub fn prepare(workspace: Workspace, scenes: &[PathBuf]) -> Result<Editor> {
    let project = workspace.root.clone();
    let mut scenes =
        scenes.iter().map(|scene| within(&project, scene)).collect::<Result<Vec<_>>>()?;
    if scenes.is_empty() {
        scenes.extend(workspace.first_level());
    }
    // The editor reads its settings and its files from the working folder. On Windows a real path
    // starts with `\\?\`, which the programs that it starts do not expect of that folder.
    let project = dunce::simplified(&project).to_owned();
    env::set_current_dir(&project)?;
    let has_a_level = !scenes.is_empty();
    let startup = StartupData { working_directory: project, scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings::for_pixel_art());
    point_to_new_level(&editor);
    editor.add_game_plugin(Game);
    if !workspace.is_a_checkout() {
        player_io::install(&mut editor, &workspace);
    }
    editor.add_editor_plugin(opening::Opening::new(workspace.data.clone()));
    editor.add_editor_plugin(keyboard::Keyboard::default());
    let panel = panel::LevelPanel::new(&mut editor, workspace, has_a_level);
    editor.add_editor_plugin(panel);
    editor.add_editor_plugin(graphics_check::GraphicsCheck::new());
    Ok(editor)
}

/// The empty view would advise File > New Scene, which makes no level.
fn point_to_new_level(editor: &Editor) {
    let ui = editor.engine.user_interfaces.first();
    for (handle, node) in ui.nodes().pair_iter() {
        if node.cast::<Text>().is_some_and(|it| it.text().starts_with("No scene loaded")) {
            let advice = "No level is open. In the Level panel, type a name under New level, and press Create.";
            ui.send(handle, TextMessage::Text(advice.into()));
        }
    }
}

fn within(project: &Path, scene: &Path) -> Result<PathBuf> {
    let path = scene.canonicalize().with_context(|| scene.display().to_string())?;
    let inside = path.strip_prefix(project).ok().map(Path::to_owned);
    let (scene, project) = (scene.display(), project.display());
    inside.context(format!("{scene}: the editor opens only files under {project}; copy it there"))
}
