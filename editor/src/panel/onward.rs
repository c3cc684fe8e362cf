//! The list that picks the next level: for the selected door, or else for the whole level.

use super::{OpenLevel, edits, parts::*};
use crate::prelude::*;
use fyrox::gui::{
    UiNode,
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    utils::make_dropdown_list_option,
};
use game::{authoring, authoring::Change};

pub struct OnwardPicker {
    label: Handle<Text>,
    list: Handle<DropdownList>,
    /// The node that it sets, what that has now, and each name in the list.
    shown: Option<(Handle<Node>, String, Vec<String>)>,
}

impl OnwardPicker {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let list = DropdownListBuilder::new(control()).with_close_on_selection(true).build(ctx);
        Self { label: note(ctx, 0.0, "Next level"), list, shown: None }
    }

    pub fn row(&self, ctx: &mut BuildContext) -> Handle<UiNode> {
        row(ctx, &[self.label.to_base(), self.list.to_base()])
    }

    pub fn show(&mut self, editor: &mut Editor, level: &OpenLevel) {
        let graph = &editor.engine.scenes[level.scene].graph;
        let with_name =
            |node| Some((node, authoring::onward_of(graph.try_get_node(node).ok()?)?.to_owned()));
        let Some((node, name)) =
            edits::selected(editor).and_then(with_name).or(level.script.and_then(with_name))
        else {
            return;
        };
        let others = authoring::scenes_in(authoring::folder_of(&level.path))
            .filter(|it| it.file_name() != level.path.file_name());
        let mut names = Vec::from_iter(
            [String::new()]
                .into_iter()
                .chain(others.filter_map(|it| Some(it.file_name()?.to_str()?.into()))),
        );
        names.extend((!names.contains(&name)).then(|| name.clone()));
        let (is_a_door, index) =
            (Some(node) != level.script, names.iter().position(|it| *it == name));
        if self.shown.replace((node, name, names.clone())) == self.shown {
            return;
        }
        let (ui, none) = (
            editor.engine.user_interfaces.first_mut(),
            if is_a_door { "(the next level)" } else { "(none)" },
        );
        let items = names.iter().map(|name| {
            make_dropdown_list_option(
                &mut ui.build_ctx(),
                if name.is_empty() { none } else { name },
            )
        });
        // A list that is given new items keeps its old choice, and shows nothing for it.
        let list = DropdownListBuilder::new(control().on_column(1))
            .with_items(items.collect())
            .with_opt_selected(index);
        let list = list.with_close_on_selection(true).build(&mut ui.build_ctx());
        ui.send(list, WidgetMessage::LinkWith(ui[self.label].parent()));
        ui.send(std::mem::replace(&mut self.list, list), WidgetMessage::Remove);
        ui.send(
            self.label,
            TextMessage::Text(if is_a_door { "This door leads to" } else { "Next level" }.into()),
        );
    }

    pub fn handle(&self, message: &UiMessage, editor: &Editor) {
        if let (Some(&DropdownListMessage::Selection(Some(index))), Some((node, name, names))) =
            (message.data_from(self.list), &self.shown)
            && let Some(chosen) = names.get(index).filter(|chosen| *chosen != name)
        {
            edits::change(editor, "Choose the next level", Change::onward(*node, chosen.clone()));
        }
    }
}
