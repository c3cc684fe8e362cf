//! The selected node's script alone, or else the Level's. The stock Inspector has the same
//! fields, but below two screens of others.

use super::current_scene;
use crate::prelude::*;
use fyrox::gui::{
    inspector::{
        FieldAction, Inspector, InspectorBuilder, InspectorContext, InspectorContextArgs,
        InspectorMessage, PropertyChanged,
    },
    message::KeyCode,
};
use fyroxed_base::plugins::inspector::{
    EditorEnvironment, handlers::node::SceneNodePropertyChangedHandler,
};
use game::authoring;
use std::sync::Arc;

pub const WINDOW: &str = "ScriptFields";
/// From a node to its first script.
const SCRIPT_PATH: &str = "base.scripts[0].script.Some@0";

pub struct Fields {
    heading: Handle<Text>,
    inspector: Handle<Inspector>,
    shown: Option<(Handle<Scene>, Handle<Node>)>,
}

fn subject(editor: &Editor) -> Option<(Handle<Scene>, Handle<Node>)> {
    let scene = current_scene(editor)?.scene;
    let graph = &editor.engine.scenes[scene].graph;
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
    let has_script =
        |&node: &Handle<Node>| graph.try_get_node(node).is_ok_and(|node| node.script(0).is_some());
    let selected =
        selection.and_then(|selection| selection.nodes().first().copied()).filter(has_script);
    Some((scene, selected.or_else(|| Some(authoring::find_level(graph)?.0))?))
}

impl Fields {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let heading =
            TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(6.0))).build(ctx);
        let inspector = InspectorBuilder::new(WidgetBuilder::new()).build(ctx);
        let column =
            StackPanelBuilder::new(WidgetBuilder::new().with_child(heading).with_child(inspector))
                .build(ctx);
        let content =
            ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(column).build(ctx);
        super::parts::window(ctx, WINDOW, "Script", content.to_base());
        Self { heading, inspector, shown: None }
    }

    pub fn sync(&mut self, editor: &mut Editor) {
        let subject = subject(editor);
        let was_shown = std::mem::replace(&mut self.shown, subject) == subject;
        let engine = &mut editor.engine;
        let ui = engine.user_interfaces.first_mut();
        let node = subject.map(|(scene, node)| &engine.scenes[scene].graph[node]);
        let heading = node.map_or("No script is selected.", |node| node.name());
        ui.send(self.heading, TextMessage::Text(heading.into()));
        let Some(script) = node.and_then(|node| node.script(0)) else {
            return ui.send(self.inspector, InspectorMessage::Context(Default::default()));
        };
        let context = ui[self.inspector].context().clone();
        if was_shown && context.sync(script, ui, 0, true, Default::default(), String::new()).is_ok()
        {
            return;
        }
        let environment = EditorEnvironment {
            resource_manager: engine.resource_manager.clone(),
            serialization_context: engine.serialization_context.clone(),
            dyn_type_constructors: engine.dyn_type_constructors.clone(),
            available_animations: Vec::new(),
            sender: editor.message_sender.clone(),
            icon_request_sender: editor.asset_browser.preview_sender.clone(),
            style: None,
        };
        let context = InspectorContext::from_object(InspectorContextArgs {
            object: script,
            ctx: &mut ui.build_ctx(),
            definition_container: editor.property_editors.clone(),
            environment: Some(Arc::new(environment)),
            layer_index: 0,
            generate_property_string_values: true,
            filter: Default::default(),
            name_column_width: 150.0,
            base_path: String::new(),
            has_parent_object: node.is_some_and(|node| node.resource().is_some()),
        });
        ui.send(self.inspector, InspectorMessage::Context(context));
    }

    pub fn handle(&self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Enter)))
            && ui.is_node_child_of(message.destination(), self.inspector)
        {
            crate::keyboard::focus_scene(editor);
        }
        let (Some(InspectorMessage::PropertyChanged(change)), Some((scene, node))) =
            (message.data_from(self.inspector), self.shown)
        else {
            return;
        };
        let action = FieldAction::InspectableAction(Box::new(change.clone()));
        let change = PropertyChanged { name: SCRIPT_PATH.into(), action };
        let scene = editor.engine.scenes.try_get_mut(scene).ok();
        let subject = scene.and_then(|scene| scene.graph.try_get_node_mut(node).ok());
        match subject
            .and_then(|subject| SceneNodePropertyChangedHandler.handle(&change, node, subject))
        {
            Some(command) => editor.message_sender.send(Message::DoCommand(command)),
            None => Log::err(format!("{} was not changed.", change.path())),
        }
    }
}
