//! The page that makes a level, alone or in a pack.

use super::parts::*;
use crate::prelude::*;
use fyrox::gui::{
    UiNode,
    dropdown_list::{DropdownList, DropdownListBuilder},
    numeric::{NumericUpDown, NumericUpDownBuilder},
    utils::make_dropdown_list_option,
};

pub struct NewPage {
    name: Handle<TextBox>,
    pack: Handle<TextBox>,
    sides: [Handle<NumericUpDown<u32>>; 2],
    theme: Handle<DropdownList>,
    is_a_puzzle: Handle<CheckBox>,
    create: Handle<Button>,
    note: Handle<Text>,
}

impl NewPage {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let themes =
            Theme::all().map(|theme| make_dropdown_list_option(ctx, theme.as_ref())).collect();
        Self {
            name: text_box(ctx, ""),
            pack: text_box(ctx, ""),
            sides: [20, 10].map(|cells| {
                let side = NumericUpDownBuilder::new(control()).with_value(cells);
                side.with_min_value(*NewLevel::SIDES.start())
                    .with_max_value(*NewLevel::SIDES.end())
                    .build(ctx)
            }),
            theme: DropdownListBuilder::new(control())
                .with_items(themes)
                .with_selected(0)
                .with_close_on_selection(true)
                .build(ctx),
            is_a_puzzle: check_box(ctx, "A puzzle: no dealt chests, and no clock"),
            create: button(ctx, "Create"),
            note: note(ctx, 32.0, ""),
        }
    }

    pub fn rows(&self, ctx: &mut BuildContext) -> Vec<Handle<UiNode>> {
        let sides = row(ctx, &self.sides.map(|side| side.to_base()));
        let fields = [
            ("Name", self.name.to_base()),
            ("Pack", self.pack.to_base()),
            ("Width, height", sides),
            ("Theme", self.theme.to_base()),
        ];
        let about = "Levels with the same Pack are shared and played together, in the order in which they were made. \
                     Leave it empty for a single level.\n\nThe screen shows 20 by 10 cells, walls included.";
        let mut rows = Vec::from_iter(fields.map(|(words, field)| labelled(ctx, words, field)));
        rows.extend([
            self.is_a_puzzle.to_base(),
            self.create.to_base(),
            self.note.to_base(),
            label(ctx, about),
        ]);
        rows
    }

    /// Offers the `pack` of the open level for the next one.
    pub fn offer(&self, ui: &UserInterface, pack: &str) {
        ui.send(self.pack, TextMessage::Text(pack.into()));
    }

    /// Says whether a level has been made.
    pub fn handle(
        &self,
        message: &UiMessage,
        editor: &Editor,
        workspace: &Workspace,
        open: Option<&Path>,
    ) -> bool {
        let ui = editor.engine.user_interfaces.first();
        if !is_click(message, self.create) {
            return false;
        }
        let [width, height] = self.sides.map(|side| *ui[side].value);
        let theme = Theme::all().nth(ui[self.theme].selection.unwrap_or(0)).unwrap_or_default();
        let mut level = NewLevel::new(&ui[self.name].text(), width, height, theme);
        level.is_a_puzzle = is_checked(ui, self.is_a_puzzle);
        let saved = level.save_in_pack(
            &ui[self.pack].text(),
            open,
            workspace,
            &Assets::of(&editor.engine, &workspace.data),
        );
        say(ui, self.note, saved.as_ref().map(|path| format!("Saved as {}", path.display())));
        let Ok(path) = saved else { return false };
        // Writes the new file's `.meta`.
        editor.engine.resource_manager.update_or_load_registry();
        editor.message_sender.send(Message::LoadScene(path));
        true
    }
}
