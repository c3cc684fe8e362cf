//! What the panel draws over a level. Its nodes hang from the editor's own root, which is never saved.

use super::{OpenLevel, current_scene, pointer::Stroke};
use crate::{prelude::*, true_colors::BOLD_DEPTH};
use fyrox::{
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder, debug::Line, dim2::rectangle::RectangleBuilder, pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};

type Point = Vector2<f32>;

/// At its start and its end.
const ROUTE: [Color; 2] = [Color::opaque(120, 255, 120), Color::opaque(255, 130, 40)];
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
    /// With `cells`, tints what is solid or out of reach. With a `seed`, shows its deal. Pins always show.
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
        let pins = game::authoring::pins(&editor.engine.scenes[level.scene].graph, seed.is_some());
        for token in seed.iter().flat_map(|seed| level.check.preview(seed)).chain(pins) {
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

/// Frames what a click `at` a point, or the `stroke` so far, would cover.
pub fn mark_pointer(
    editor: &mut Editor,
    level: &OpenLevel,
    at: Point,
    stroke: Option<&Stroke>,
    copied: Option<[Point; 2]>,
) {
    match (stroke, copied) {
        (Some(stroke), _) if stroke.is_a_block() => {
            outline(editor, level, stroke.from(), stroke.to(), Color::WHITE)
        }
        (Some(stroke), _) => stroke
            .cells()
            .into_iter()
            .for_each(|cell| outline(editor, level, cell, cell, Color::WHITE)),
        (None, Some([first, last])) => {
            outline(editor, level, first, last, SELECTED);
            outline(editor, level, at, at - (last - first).abs(), Color::WHITE);
        }
        (None, None) => outline(editor, level, at, at, Color::WHITE),
    }
}

/// Each of these is drawn for one update.
fn line(editor: &mut Editor, level: &OpenLevel, from: Point, to: Point, color: Color) {
    let (begin, end) = (from.push(BOLD_DEPTH), to.push(BOLD_DEPTH));
    editor.engine.scenes[level.scene].drawing_context.add_line(Line { begin, end, color });
}

/// Frames the cells from one point to another.
fn outline(editor: &mut Editor, level: &OpenLevel, from: Point, to: Point, color: Color) {
    let Some((from, to)) = level.check.snap(from).zip(level.check.snap(to)) else { return };
    let area = Rect::from_points(from, to).inflate(0.5, 0.5);
    let corners = [
        area.left_top_corner(),
        area.right_top_corner(),
        area.right_bottom_corner(),
        area.left_bottom_corner(),
    ];
    (0..4).for_each(|side| line(editor, level, corners[side], corners[(side + 1) % 4], color));
}

pub fn draw_wires(editor: &mut Editor, level: &OpenLevel) {
    for ends in &level.wires {
        let graph = &editor.engine.scenes[level.scene].graph;
        if let [Ok(from), Ok(to)] =
            ends.map(|node| graph.try_get_node(node).map(|it| it.global_position().xy()))
        {
            line(editor, level, from, to, WIRE);
        }
    }
}

/// It drifts across the cells as it goes, so that a way back does not hide the way there.
pub fn draw_route(editor: &mut Editor, level: &OpenLevel, route: &[Point]) {
    let share = |step: usize| step as f32 / route.len() as f32;
    let place = |step: usize| route[step].add_scalar(0.3 - 0.6 * share(step));
    for step in 1..route.len() {
        line(editor, level, place(step - 1), place(step), ROUTE[0].lerp(ROUTE[1], share(step)));
    }
}
