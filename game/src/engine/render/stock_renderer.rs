//! Draws a scene with Fyrox's default renderer, to compare the pixel pass with.

use super::{picture::CAMERA_DISTANCE, pixel_pass::drawing_failed};
use crate::engine::prelude::*;
use fyrox::{
    engine::{GraphicsContext, GraphicsContextParams},
    event_loop::ActiveEventLoop,
    scene::{
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
    },
    window::WindowAttributes,
};

const CAMERA: &str = "Stock camera";

/// Has the engine open the window, in its usual way.
pub fn open(
    runtime: &mut Runtime,
    event_loop: &ActiveEventLoop,
    window_attributes: WindowAttributes,
) -> Result<(), String> {
    let params = GraphicsContextParams { window_attributes, vsync: false, ..Default::default() };
    runtime.engine.graphics_context = GraphicsContext::Uninitialized(params);
    runtime.engine.initialize_graphics_context(event_loop).map_err(|error| error.to_string())
}

pub fn draw(runtime: &mut Runtime, view: Option<SceneView>) -> Result<()> {
    if let Some(view) = view {
        let graph = &mut runtime.engine.scenes[view.scene].graph;
        let found = graph.find_by_name_from_root(CAMERA).map(|(camera, _)| camera);
        let camera = found.unwrap_or_else(|| {
            let projection = Projection::Orthographic(OrthographicProjection {
                z_near: 0.0,
                z_far: 2.0 * CAMERA_DISTANCE,
                vertical_size: runtime.canvas.y as f32 / (2 * PIXELS_PER_UNIT) as f32,
            });
            let builder = CameraBuilder::new(BaseBuilder::new().with_name(CAMERA));
            builder.with_projection(projection).build(graph).to_base()
        });
        graph[camera].local_transform_mut().set_position(view.center.push(-CAMERA_DISTANCE));
    }
    runtime.engine.render().map_err(drawing_failed)
}
