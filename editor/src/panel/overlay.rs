//! What the panel draws over a level. Its nodes hang from the editor's own root, which is never saved.

use super::{OpenLevel, current_scene};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, pool::Handle},
    graph::SceneGraph,
    material::{Material, MaterialResource},
    scene::{
        Scene, base::BaseBuilder, debug::Line, dim2::rectangle::RectangleBuilder, node::Node,
        pivot::PivotBuilder, transform::TransformBuilder,
    },
};
use fyroxed_base::Editor;
use game::Seed;

const SOLID: Color = Color::from_rgba(255, 40, 40, 90);
const UNREACHABLE: Color = Color::from_rgba(255, 220, 0, 130);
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
            for (areas, color) in [
                (level.survey.solid_areas(), SOLID),
                (level.survey.unreachable_areas(), UNREACHABLE),
            ] {
                shapes.extend(areas.into_iter().map(|area| {
                    rectangle(area, DEPTH).with_color(color).with_material(plain.clone())
                }));
            }
        }
        for token in seed.iter().flat_map(|seed| level.survey.preview(seed)) {
            let size = Vector2::repeat(token.size);
            let shape = rectangle(
                Rect { position: token.position - size / 2.0, size },
                DEPTH - 0.1 * (1 + token.layer) as f32,
            );
            shapes.push(
                shape
                    .with_uv_rect(token.frame)
                    .with_material(editor.engine.resource_manager.request(&token.material)),
            );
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

    /// Frames the cells from one point to another, for this update.
    pub fn outline(
        &self,
        editor: &mut Editor,
        level: &OpenLevel,
        reach: Option<(Vector2<f32>, Vector2<f32>)>,
    ) {
        let Some((from, to)) =
            reach.and_then(|(from, to)| level.survey.snap(from).zip(level.survey.snap(to)))
        else {
            return;
        };
        let area = Rect::from_points(from, to).inflate(0.5, 0.5);
        let corners = [
            area.left_top_corner(),
            area.right_top_corner(),
            area.right_bottom_corner(),
            area.left_bottom_corner(),
        ];
        for side in 0..4 {
            let line = Line {
                begin: corners[side].push(2.0 * DEPTH),
                end: corners[(side + 1) % 4].push(2.0 * DEPTH),
                color: Color::WHITE,
            };
            editor.engine.scenes[level.scene].drawing_context.add_line(line);
        }
    }
}
