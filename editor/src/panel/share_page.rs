//! The page that gives a level away: as a zip, or as a folder with the game.

use super::parts::*;
use crate::{prelude::*, saving};
use fyrox::gui::{
    UiNode,
    menu::{MenuItem, MenuItemMessage},
};
use game::authoring::Manifest;

pub struct SharePage {
    summary: Handle<Text>,
    author: Handle<TextBox>,
    share: Handle<Button>,
    /// File > Export Project. The stock one writes no program, and scenes that the game cannot read.
    export: Handle<MenuItem>,
    note: Handle<Text>,
}

impl SharePage {
    pub fn new(editor: &mut Editor) -> Self {
        let (export, ctx) = (
            std::mem::take(&mut editor.menu.file_menu.export_project),
            &mut editor.engine.user_interfaces.first_mut().build_ctx(),
        );
        Self {
            summary: note(ctx, 32.0, ""),
            author: text_box(ctx, ""),
            share: button(ctx, "Write the zip"),
            export,
            note: note(ctx, 48.0, ""),
        }
    }

    pub fn rows(&self, ctx: &mut BuildContext) -> Vec<Handle<UiNode>> {
        let about = "A friend drops the zip on the game's window. The title, the order of the levels and a description \
                     are in the pack's pack.toml.\n\nFile > Export Project makes a folder that has the game too.";
        vec![
            self.summary.to_base(),
            labelled(ctx, "Author", self.author.to_base()),
            self.share.to_base(),
            self.note.to_base(),
            label(ctx, about),
        ]
    }

    /// Of the open level's `pack`, if it has one.
    pub fn show(&self, ui: &UserInterface, pack: Option<&Result<Manifest, game::Error>>) {
        let summary = match pack {
            None => "The zip holds this level, those that it leads to, and their files.".into(),
            Some(Ok(pack)) => {
                ui.send(self.author, TextMessage::Text(pack.author.clone()));
                format!(
                    "The zip holds the pack \"{}\": {}, and their files.",
                    pack.title,
                    pack.levels.join(", ")
                )
            }
            Some(Err(error)) => error.to_string(),
        };
        ui.send(self.summary, TextMessage::Text(summary));
    }

    pub fn handle(
        &self,
        message: &UiMessage,
        editor: &mut Editor,
        workspace: &Workspace,
        level: Option<&Path>,
    ) {
        let exports = matches!(message.data(), Some(MenuItemMessage::Click))
            && message.destination() == self.export;
        if !exports && !is_click(message, self.share) {
            return;
        }
        let author = editor.engine.user_interfaces.first()[self.author].text();
        let written = saving::save_all(editor).and_then(|()| match level {
            _ if exports => workspace.export(level).map_err(|error| error.to_string()),
            Some(level) => workspace.share(level, Some(&author)).map_err(|error| error.to_string()),
            None => Err("No level is open.".into()),
        });
        match written.map(|path| format!("Written to {}", dunce::simplified(&path).display())) {
            Ok(words) if exports => saving::tell(editor, "Exported", words),
            Err(cause) if exports => saving::tell(editor, "Nothing was exported", cause),
            written => say(editor.engine.user_interfaces.first(), self.note, written),
        }
    }
}
