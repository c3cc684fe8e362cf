//! Keeps the editor's keys working. Fyrox gives them only to the widget that has the focus, and
//! leaves that on a menu that has closed or a button that has gone.

use crate::prelude::*;
use fyrox::gui::{
    UiNode,
    key::HotKey,
    message::{KeyCode, MessageDirection},
};

#[derive(Default)]
pub struct Keyboard {
    focus: Handle<UiNode>,
    /// The editor hears Save only from some widgets. This waits for a field being typed in to commit.
    save_is_due: bool,
}

/// Undo and Delete do not work while the focus is in a text field.
pub fn focus_scene(editor: &Editor) {
    editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
}

impl EditorPlugin for Keyboard {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let modifiers = editor.engine.user_interfaces.first().keyboard_modifiers();
        let is_save = |code: KeyCode| {
            HotKey::Some { code, modifiers } == editor.settings.key_bindings.save_scene
        };
        match message.data() {
            Some(WidgetMessage::Focus) if message.direction() == MessageDirection::FromWidget => {
                self.focus = message.destination()
            }
            Some(&WidgetMessage::KeyDown(code)) if is_save(code) => {
                focus_scene(editor);
                self.save_is_due = true;
            }
            _ => {}
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let is_shown = |node: &UiNode| node.is_globally_visible();
        if !ui.try_get_node(self.focus).is_ok_and(is_shown) && editor.scenes.has_active_scene() {
            focus_scene(editor);
        }
        let entry = editor.scenes.current_scene_entry_ref();
        if std::mem::take(&mut self.save_is_due)
            && entry.has_unsaved_changes
            && let Some(path) = entry.path.clone()
        {
            editor.message_sender.send(Message::SaveScene { id: entry.id, path });
        }
    }
}
