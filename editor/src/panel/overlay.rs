//! What the panel draws over a level. Its nodes hang from the editor's own root, which is never saved.

use super::{OpenLevel, current_scene};
use crate::prelude::*;
use fyrox::{
    core::algebra::Vector3,
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder, debug::Line, dim2::rectangle::RectangleBuilder, pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};

const SOLID: Color = Color::from_rgba(255, 0, 0, 70);
const UNREACHABLE: Color = Color::from_rgba(255, 170, 0, 170);
const WIRE: Color = Color::opaque(255, 120, 240);
const SELECTED: Color = Color::opaque(255, 220, 0);
/// In front of all that a level has.
const DEPTH: f32 = -1.0;

#[derive(Default)]
pub struct Overlay {
    root: Option<(Handle<Scene>, Handle<Node>)>,
}

fn rectangle(area: Rect<f32>, depth: f32) -> RectangleBuilder {
    let place = TransformBuilder::new()
        .with_local_position(area.center().push(depth))
        .with_local_scale(area.size.push(1.0));
    RectangleBuilder::new(BaseBuilder::new().with_local_transform(place.build()))
}

impl Overlay {
    /// With `cells`, tints what is solid or out of reach. With a `seed`, shows its deal.
    pub fn show(
        &mut self,
        editor: &mut Editor,
        level: Option<&OpenLevel>,
        cells: bool,
        seed: Option<Seed>,
    ) {
        if let Some((scene, root)) = self.root.take()
            && let Ok(scene) = editor.engine.scenes.try_get_mut(scene)
        {
            scene.graph.remove_node(root);
        }
        let (Some(level), Some(parent)) =
            (level, current_scene(editor).map(|open| open.editor_objects_root))
        else {
            return;
        };
        let mut shapes = Vec::new();
        if cells {
            let plain = MaterialResource::new_embedded(Material::standard_2d());
            for (areas, color) in
                [(level.check.solid_areas(), SOLID), (level.check.unreachable_areas(), UNREACHABLE)]
            {
                shapes.extend(areas.into_iter().map(|area| {
                    rectangle(area, DEPTH).with_color(color).with_material(plain.clone())
                }));
            }
        }
        for token in seed.iter().flat_map(|seed| level.check.preview(seed)) {
            let size = Vector2::repeat(token.size);
            let area = Rect { position: token.position - size / 2.0, size };
            let shape = rectangle(area, DEPTH - 0.1 * (1 + token.layer) as f32);
            let material = editor.engine.resource_manager.request(&token.material);
            shapes.push(shape.with_uv_rect(token.frame).with_material(material));
        }
        let graph = &mut editor.engine.scenes[level.scene].graph;
        let root = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
        graph.link_nodes(root, parent);
        for shape in shapes {
            let shape = shape.build(graph);
            graph.link_nodes(shape, root);
        }
        self.root = Some((level.scene, root));
    }
}

/// Frames the cells of the selected sprites. The editor's own highlight would light up every
/// sprite that is drawn in the same batch.
pub fn mark_selection(editor: &mut Editor, level: &OpenLevel) {
    if let Some(highlighter) = &editor.highlighter {
        highlighter.borrow_mut().nodes_to_highlight.clear();
    }
    let graph = &editor.engine.scenes[level.scene].graph;
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
    let nodes = selection.into_iter().flat_map(|selection| selection.nodes());
    let nodes = nodes.filter_map(|&node| graph.try_get_node(node).ok());
    let pieces = nodes.filter(|node| Piece::of(node).is_some());
    for place in Vec::from_iter(pieces.map(|node| node.global_position().xy())) {
        outline(editor, level, place, place, SELECTED);
    }
}

/// Frames the cells from one point to another, for this update.
pub fn outline(
    editor: &mut Editor,
    level: &OpenLevel,
    from: Vector2<f32>,
    to: Vector2<f32>,
    color: Color,
) {
    let Some((from, to)) = level.check.snap(from).zip(level.check.snap(to)) else {
        return;
    };
    // Lines are one pixel wide, so several make one that can be seen.
    for reach in [0.48, 0.5, 0.52] {
        let area = Rect::from_points(from, to).inflate(reach, reach);
        let corners = [
            area.left_top_corner(),
            area.right_top_corner(),
            area.right_bottom_corner(),
            area.left_bottom_corner(),
        ];
        let corners = corners.map(|corner| corner.push(2.0 * DEPTH));
        for side in 0..4 {
            let line = Line { begin: corners[side], end: corners[(side + 1) % 4], color };
            editor.engine.scenes[level.scene].drawing_context.add_line(line);
        }
    }
}

/// Draws the level's wires, for this update.
pub fn draw_wires(editor: &mut Editor, level: &OpenLevel) {
    let Scene { graph, drawing_context, .. } = &mut editor.engine.scenes[level.scene];
    for ends in &level.wires {
        let [Ok(one), Ok(other)] = ends.map(|node| graph.try_get_node(node)) else { continue };
        for shift in [-0.02, 0.0, 0.02] {
            let [begin, end] = [one, other].map(|node| {
                node.global_position().xy().push(2.0 * DEPTH)
                    + Vector3::new(shift, shift * 0.6, 0.0)
            });
            drawing_context.add_line(Line { begin, end, color: WIRE });
        }
    }
}
