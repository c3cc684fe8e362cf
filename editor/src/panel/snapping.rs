//! Keeps what the editor's own tools make and move in the middle of a cell.

use super::{OpenLevel, edits::PROP_DEPTH};
use crate::prelude::*;
use fyrox::scene::{pivot::Pivot, tilemap::TileMap};
use fyroxed_base::{interaction::move_mode::MoveInteractionMode, world::selection::GraphSelection};

/// The grid snapping of the Move tool does not apply to the dot at the centre of its gizmo. That
/// tool records where the drag ends, for Undo.
pub fn snap_dragged(editor: &mut Editor, level: &OpenLevel) {
    let entry = editor.scenes.current_scene_entry_ref();
    let is_pressed =
        editor.engine.user_interfaces.first().captured_node() == editor.scene_viewer.frame();
    let is_moving =
        is_pressed && entry.current_interaction_mode == Some(MoveInteractionMode::type_uuid());
    let graph = &mut editor.engine.scenes[level.scene].graph;
    for &node in
        entry.selection.as_graph().filter(|_| is_moving).into_iter().flat_map(GraphSelection::nodes)
    {
        let piece = graph.try_get_node(node).ok().and_then(Piece::of);
        if piece.is_some_and(|piece| piece != Piece::Prop) {
            graph.update_hierarchical_data_for_descendants(node);
            let place = graph[node].global_position().xy();
            let middle = level.check.snap(place).unwrap_or(place);
            graph[node].local_transform_mut().offset((middle - place).push(0.0));
        }
    }
}

pub fn all_nodes(editor: &Editor, level: &OpenLevel) -> Vec<Handle<Node>> {
    editor.engine.scenes[level.scene].graph.traverse_handle_iter(level.root).collect()
}

/// Puts each node that was not there `before` on a cell, and in front of the floor. The Create menu
/// and the Asset Browser add them to the root.
pub fn snap_new(editor: &mut Editor, level: &OpenLevel, before: &[Handle<Node>]) {
    let children = editor.engine.scenes[level.scene].graph[level.root].children().to_vec();
    for handle in children.into_iter().filter(|node| !before.contains(node)) {
        let node = &mut editor.engine.scenes[level.scene].graph[handle];
        let place = node.local_transform().position().xy();
        if node.cast::<Pivot>().is_none() && node.cast::<TileMap>().is_none() {
            let of_prefab = node.resource().and_then(|prefab| {
                let prefab = prefab.data_ref();
                let graph = &prefab.as_loaded_ref()?.get_scene().graph;
                Some(graph[graph.get_root()].local_transform().position().z)
            });
            let middle = level.check.snap(place).unwrap_or(place);
            node.local_transform_mut().set_position(middle.push(of_prefab.unwrap_or(PROP_DEPTH)));
            Piece::dress(node, level.theme);
        }
    }
}
