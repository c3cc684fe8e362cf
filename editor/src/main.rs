//! The Fyrox editor with Escape's scripts and its Level panel.

mod graphics_check;
mod opening;
mod panel;
mod settings;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use fyroxed_base::{Editor, StartupData};
use game::{DataDir, Game, authoring::FIRST_LEVEL};
use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// The level editor of Escape.
#[derive(Parser)]
struct Arguments {
    /// The scenes to open [default: level 1]
    #[arg(value_name = "FILE")]
    scenes: Vec<PathBuf>,
    /// The game's data folder, which must be named `data` [default: the checkout's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("editor: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let data = arguments.data_dir.as_deref().map_or_else(DataDir::find, DataDir::at)?;
    let mut project = data.path().canonicalize()?;
    ensure!(
        project.ends_with("data"),
        "{}: the editor needs this folder to be named data",
        project.display()
    );
    project.pop();
    let mut scenes =
        arguments.scenes.iter().map(|scene| within(&project, scene)).collect::<Result<Vec<_>>>()?;
    if scenes.is_empty() {
        scenes.push(FIRST_LEVEL.into());
    }
    let event_loop = game::connect_to_display()?;
    // The editor reads its settings and the game's data from the working folder.
    env::set_current_dir(&project)?;
    let startup = StartupData { working_directory: project, scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings::for_pixel_art());
    editor.add_game_plugin(Game);
    editor.add_editor_plugin(opening::Opening::new(data.clone()));
    let panel = panel::LevelPanel::new(&mut editor, data);
    editor.add_editor_plugin(panel);
    editor.add_editor_plugin(graphics_check::GraphicsCheck::new());
    editor.run(event_loop);
    Ok(())
}

fn within(project: &Path, scene: &Path) -> Result<PathBuf> {
    let path = scene.canonicalize().with_context(|| scene.display().to_string())?;
    let inside = path.strip_prefix(project).ok().map(Path::to_owned);
    inside.with_context(|| {
        format!(
            "{}: the editor opens only files under {}; copy it there",
            scene.display(),
            project.display()
        )
    })
}
