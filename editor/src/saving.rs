//! Saving what the game, or a zip, is about to read.

use crate::prelude::*;
use fyrox::{core::Uuid, gui::messagebox::MessageBoxMessage};
use game::authoring;

/// Shows `words` in a box that must be answered. Few think to look in the Log.
pub fn tell(editor: &Editor, title: &str, words: impl ToString) {
    let message =
        MessageBoxMessage::Open { title: Some(title.into()), text: Some(words.to_string()) };
    editor.engine.user_interfaces.first().send(editor.validation_message_box, message);
}

/// Called before the scene of this `id` is saved at `path`.
pub fn note_own_files(editor: &mut Editor, id: Uuid, path: &Path) {
    let entry = editor.scenes.entries.iter().find(|entry| entry.id == id);
    let Some(open) = entry.and_then(|entry| entry.controller.downcast_ref::<GameScene>()) else {
        return;
    };
    if authoring::find_level(&editor.engine.scenes[open.scene].graph).is_some() {
        let mut copy = open.make_purified_scene(&mut editor.engine);
        authoring::note_own_files(
            &mut editor.engine.scenes[open.scene].graph[open.scene_content_root],
            &mut copy,
            path,
        );
    }
}

/// Saves every tab that has changes and a file, before it returns.
pub fn save_all(editor: &mut Editor) -> Result<(), String> {
    let changed = editor.scenes.entries.iter().filter(|entry| entry.has_unsaved_changes);
    for (id, path) in
        Vec::from_iter(changed.filter_map(|entry| Some((entry.id, entry.path.clone()?))))
    {
        note_own_files(editor, id, &path);
        if let Some(entry) = editor.scenes.entry_by_scene_id_mut(id) {
            entry.save(path, &editor.settings, &mut editor.engine)?;
            entry.has_unsaved_changes = false;
        }
    }
    editor.message_sender.send(Message::ForceSync);
    Ok(())
}
