//! The settings that the editor starts with, until it has saved its own in `settings.ron`.

use crate::{panel, prelude::*};
use fyrox::{
    gui::{
        Orientation,
        dock::config::{
            DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
            TileContentDescriptor, TileDescriptor,
        },
    },
    renderer::QualitySettings,
};

pub fn for_pixel_art() -> Settings {
    let mut settings = Settings::default();
    // Shadows, bloom and smoothing would blur the pixels, and are slow without a GPU.
    settings.graphics.quality = QualitySettings::low();
    // Its lines would run through the middles of the cells.
    settings.graphics.draw_grid = false;
    (settings.debugging.show_physics, settings.debugging.show_bounds) = (false, false);
    // Undo brings a deleted node back.
    settings.general.show_node_removal_dialog = false;
    // Mesa's drivers warn about speed in every frame, and each warning makes the editor draw another.
    // The settings follow the log, and keep this.
    Log::set_log_info(false);
    Log::set_log_warning(false);

    // The middles of the cells are at whole numbers, and depths are tenths.
    let snapping = &mut settings.move_mode_settings;
    snapping.grid_snapping = true;
    (snapping.x_snap_step, snapping.y_snap_step, snapping.z_snap_step) = (1.0, 1.0, 0.1);

    // The others need a library for hot reloading, which this project does not build.
    settings.build.profiles.retain(|profile| ["Debug", "Release"].contains(&profile.name.as_str()));
    settings.windows.window_size = Vector2::new(1600.0, 900.0);
    settings.windows.layout = Some(layout());
    settings
}

fn layout() -> DockingManagerLayoutDescriptor {
    let below = tabs(&["AssetBrowser", "LogPanel", "CommandStackPanel", "AudioPanel"]);
    let middle = split(Orientation::Vertical, 0.76, tabs(&["SceneViewer"]), below);
    let fields = tabs(&[panel::FIELDS_WINDOW, "Inspector"]);
    let right = split(Orientation::Vertical, 0.24, tabs(&["WorldOutliner"]), fields);
    let rest = split(Orientation::Horizontal, 0.72, middle, right);
    let root = split(Orientation::Horizontal, 0.2, tabs(&[panel::WINDOW]), rest);
    DockingManagerLayoutDescriptor {
        floating_windows: Vec::new(),
        root_tile_descriptor: Some(root),
    }
}

fn tabs(windows: &[&str]) -> TileDescriptor {
    let names = windows.iter().map(|&name| name.into()).collect();
    TileDescriptor {
        content: TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }),
    }
}

fn split(
    orientation: Orientation,
    splitter: f32,
    first: TileDescriptor,
    second: TileDescriptor,
) -> TileDescriptor {
    let children = [Box::new(first), Box::new(second)];
    let tiles = SplitTilesDescriptor { splitter, orientation, children };
    TileDescriptor { content: TileContentDescriptor::SplitTiles(tiles) }
}
