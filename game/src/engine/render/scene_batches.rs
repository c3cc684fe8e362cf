//! Has the engine batch a scene, and reads its triangles back as patches.

use super::{
    drawing::{DrawCall, PASS, Standard, has_pixel_pass},
    layer::Batch,
    patch::Patch,
    picture::{CAMERA_DISTANCE, GROUND_MASK, to_world},
};
use crate::engine::prelude::*;
use fyrox::{
    core::{
        ImmutableString,
        algebra::{Matrix4, Point3, Vector3},
    },
    material::{Material, shader::ShaderResource},
    renderer::{
        bundle::{RenderDataBundle, RenderDataBundleStorage},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    scene::{
        dim2::rectangle::{Rectangle, RectangleVertex},
        tilemap::TileMap,
    },
};

/// The batches of what a camera sees of `graph`, from back to front.
pub fn bundles_of(
    graph: &Graph,
    time: f32,
    observer: &ObserverPosition,
    surfaces: &mut DynamicSurfaceCache,
) -> RenderDataBundleStorage {
    let (pass, options) = (ImmutableString::new(PASS), Default::default());
    RenderDataBundleStorage::from_graph(
        graph,
        !GROUND_MASK,
        time,
        observer,
        pass,
        options,
        surfaces,
    )
}

/// What shows in the `window`, in pixels of the world. Each batch comes with its first node.
/// Those of `plain_shaders` draw a rectangle where it is.
pub fn batches_of(
    (graph, time): (&Graph, f32),
    window: Area,
    plain_shaders: &[ShaderResource],
    surfaces: &mut DynamicSurfaceCache,
) -> Vec<(Handle<Node>, Batch)> {
    surfaces.clear();
    let observer = observer_of_world(to_world(window.position + window.size / 2), window.size);
    let mut batches = Vec::new();
    for bundle in &bundles_of(graph, time, &observer, surfaces).bundles {
        let is_drawn = |it: &Material| Standard::of(it).is_some() || has_pixel_pass(it);
        if !bundle.material.data_ref().as_loaded_ref().is_some_and(is_drawn) {
            continue;
        }
        let node = bundle.instances.first().map_or(Handle::NONE, |it| it.node_handle);
        let has_corners = graph
            .try_get_node(node)
            .is_ok_and(|it| it.cast::<Rectangle>().is_some() || it.cast::<TileMap>().is_some());
        let is_plain = bundle.material.data_ref().as_loaded_ref().is_some_and(|material| {
            plain_shaders.contains(material.shader())
                || matches!(Standard::of(material), Some(Standard::Rectangle | Standard::Tile))
        });
        match (has_corners && is_plain).then(|| patches_of(bundle)).flatten() {
            Some(patches) => batches.push((node, Batch::Patches(bundle.material.clone(), patches))),
            None => {
                let area = Area::default().with_size(window.size);
                let calls = DrawCall::all_of(bundle, observer.view_projection_matrix, area);
                batches.extend(calls.map(|call| (node, Batch::Other(call))));
            }
        }
    }
    batches
}

/// Tile maps and rectangles have the same vertices, and give four for each picture.
fn patches_of(bundle: &RenderDataBundle) -> Option<Vec<Patch>> {
    let data = bundle.data.data_ref();
    let pictures = data.vertex_buffer.cast_data_ref::<RectangleVertex>().ok()?.as_chunks().0;
    let is_in_sight = |it: &&[RectangleVertex; 4]| it[0].position.z.abs() <= CAMERA_DISTANCE;
    pictures.iter().filter(is_in_sight).map(Patch::of_corners).collect()
}

/// Looks along +Z as Fyrox's 2D cameras do, which puts the world's +X to the left.
pub fn observer_of_world(center: Vector2<f32>, canvas: Point) -> ObserverPosition {
    let eye = Point3::from(center.push(-CAMERA_DISTANCE));
    let view_matrix = Matrix4::look_at_rh(&eye, &(eye + Vector3::z()), &Vector3::y());
    let (half, z_far) =
        (canvas.cast::<f32>() / (2 * PIXELS_PER_UNIT) as f32, 2.0 * CAMERA_DISTANCE);
    let projection_matrix = Matrix4::new_orthographic(-half.x, half.x, -half.y, half.y, 0.0, z_far);
    ObserverPosition {
        translation: eye.coords,
        z_near: 0.0,
        z_far,
        view_matrix,
        projection_matrix,
        view_projection_matrix: projection_matrix * view_matrix,
    }
}
