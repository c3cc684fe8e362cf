//! Opens scenes through the game's loader, in 2D and framed.
//!
//! The stock editor would load a damaged scene with parts missing, and saving would make that final.

use crate::prelude::*;
use fyrox::{
    core::make_relative_path,
    scene::camera::{OrthographicProjection, Projection},
};
use game::authoring;

/// A new tab resets its camera in the first half of these, and shows its framing in the second.
const SETTLING_UPDATES: u32 = 8;
const MARGIN: f32 = 1.06;

pub struct Opening {
    data: DataDir,
    /// Just opened, and not yet settled. Listing them as loading kept the stock loader off them.
    claimed: Vec<PathBuf>,
    settling: u32,
}

impl Opening {
    pub fn new(data: DataDir) -> Self {
        Self { data, claimed: Vec::new(), settling: 0 }
    }

    fn open(&mut self, path: PathBuf, editor: &mut Editor) {
        let is_open = editor.scenes.entries.iter().any(|entry| entry.path.as_ref() == Some(&path));
        if is_open || !editor.loading_scenes.lock().insert(path.clone()) {
            return;
        }
        self.claimed.push(path.clone());
        let assets = Assets::of(&editor.engine, &self.data);
        authoring::prefer_own_files(&path, &assets);
        match authoring::block_on(assets.load_scene(&path)) {
            Ok(scene) => {
                let own = editor.settings.scene_settings.entry(path.clone()).or_default();
                own.camera_settings.projection = Projection::Orthographic(Default::default());
                if let Ok(folder) = authoring::folder_of(&path).canonicalize() {
                    editor.message_sender.send(Message::SetAssetBrowserCurrentDir(folder));
                }
                editor.message_sender.send(Message::AddScene { scene, path });
                self.settling = SETTLING_UPDATES;
            }
            Err(error) => {
                Log::err(error.to_string());
                crate::saving::tell(editor, "The scene was not opened", error);
            }
        }
    }
}

/// Fits an open scene into the view.
fn frame(editor: &mut Editor, scene: &Path) {
    let view = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
    let entry = editor.scenes.entries.iter().find(|entry| entry.path.as_deref() == Some(scene));
    let Some(open) = entry.and_then(|entry| entry.controller.downcast_ref::<GameScene>()) else {
        return;
    };
    let graph = &mut editor.engine.scenes[open.scene].graph;
    // A prefab has no board, and sits at the origin.
    let bounds = LevelCheck::of(graph, scene).bounds().unwrap_or(Rect::new(-2.0, -2.0, 4.0, 4.0));
    let view = view.sup(&Vector2::repeat(1.0));
    let vertical_size = bounds.h().max(bounds.w() * view.y / view.x) * MARGIN / 2.0;
    let camera = &open.camera_controller;
    let flat = OrthographicProjection { vertical_size, ..Default::default() };
    camera.set_projection(graph, Projection::Orthographic(flat));
    graph[camera.pivot].local_transform_mut().set_position(bounds.center().push(0.0));
}

impl EditorPlugin for Opening {
    /// The engine draws the hidden tabs too, and mixes their sprites into the batches of this one.
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        let current = editor.scenes.current_scene_entry_ref().id;
        for entry in editor.scenes.iter() {
            if let Some(open) = entry.controller.downcast_ref::<GameScene>() {
                editor.engine.scenes[open.scene].graph[open.camera_controller.camera]
                    .set_enabled(entry.id == current);
            }
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Message::LoadScene(path) = message
            && authoring::is_scene(path)
            && let Ok(path) = make_relative_path(path)
        {
            self.open(path, editor);
        }
    }

    /// This is what keeps the editor updating while nobody moves the mouse.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        !self.claimed.is_empty()
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        editor.loading_scenes.lock().retain(|path| !self.claimed.contains(path));
        if !self.claimed.is_empty() {
            self.settling = self.settling.saturating_sub(1);
            if self.settling == SETTLING_UPDATES / 2 {
                self.claimed.iter().for_each(|path| frame(editor, path));
            }
            self.claimed.retain(|_| self.settling > 0);
        }
    }
}
