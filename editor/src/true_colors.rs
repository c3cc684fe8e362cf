//! Draws the open level once more, as the game does. Fyrox's renderer lights and tone-maps it, and
//! shows nodes that the game leaves out.

use crate::prelude::*;
use fyrox::{
    core::{math::TriangleDefinition, sstorage::ImmutableString},
    graphics::error::FrameworkError,
    material::{Material, MaterialResource},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        bundle::{
            BundleRenderContext, RenderDataBundle, RenderDataBundleStorage,
            RenderDataBundleStorageTrait,
        },
    },
    scene::{
        dim2::rectangle::RectangleVertex,
        mesh::{RenderPath, buffer::VertexTrait},
    },
};
use fyroxed_base::overlay::OverlayRenderPass;
use game::authoring::{Caches, Drawing};
use std::any::TypeId;

/// Lines at this depth are two pixels wide, and others one.
pub const BOLD_DEPTH: f32 = -2.0;

pub struct TrueColors {
    /// The level's scene, and the root of the editor's own nodes in it.
    pub level: Option<(Handle<Scene>, Handle<Node>)>,
    /// It draws the signs of sounds and lights.
    signs: Option<Rc<RefCell<OverlayRenderPass>>>,
    drawing: Drawing,
    plain: MaterialResource,
}

impl TrueColors {
    /// None until the editor has its window.
    pub fn install(editor: &mut Editor) -> Option<Rc<RefCell<Self>>> {
        let fyrox::engine::GraphicsContext::Initialized(graphics) =
            &mut editor.engine.graphics_context
        else {
            return None;
        };
        let (signs, plain) =
            (editor.overlay_pass.clone(), MaterialResource::new_embedded(Material::standard_2d()));
        let pass =
            Rc::new(RefCell::new(Self { level: None, signs, drawing: Drawing::default(), plain }));
        graphics.renderer.add_render_pass(pass.clone());
        Some(pass)
    }

    /// The scene's lines as strips. Only the renderer can draw them as lines, and it already has.
    fn lines(&self, ctx: &mut SceneRenderPassContext) -> RenderDataBundleStorage {
        let position = &ctx.observer.position;
        let pixel = 2.0 / (position.projection_matrix[(1, 1)] * ctx.observer.viewport.h() as f32);
        let mut strips = RenderDataBundleStorage::new_empty(position.clone());
        let (layout, lines) = (RectangleVertex::layout(), &ctx.scene.drawing_context.lines);
        strips.push_triangles(
            ctx.dynamic_surface_cache,
            layout,
            &self.plain,
            RenderPath::Forward,
            0,
            Handle::NONE,
            &mut |mut vertices, mut triangles| {
                for line in lines {
                    let Some(way) = (line.end - line.begin).xy().try_normalize(0.0) else {
                        continue;
                    };
                    let along = way * pixel * if line.begin.z == BOLD_DEPTH { 1.0 } else { 0.5 };
                    let across = Vector2::new(-along.y, along.x);
                    let (begin, end) = (line.begin.xy() - along, line.end.xy() + along);
                    let corner = |at: Vector2<f32>| RectangleVertex {
                        position: at.push(0.0),
                        tex_coord: Vector2::zeros(),
                        color: line.color,
                    };
                    let halves = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).into_iter();
                    triangles.push_triangles_iter_with_offset(vertices.vertex_count(), halves);
                    Log::verify(vertices.push_vertices(
                        &[begin - across, end - across, end + across, begin + across].map(corner),
                    ));
                }
            },
        );
        strips
    }
}

impl SceneRenderPass for TrueColors {
    fn on_ldr_render(
        &mut self,
        mut ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let Some((_, own_root)) = self.level.filter(|(scene, _)| *scene == ctx.scene_handle) else {
            return Ok(Default::default());
        };
        let lines = self.lines(&mut ctx);
        let mut caches = Caches {
            server: ctx.server,
            geometry: ctx.geometry_cache,
            textures: ctx.texture_cache,
            shaders: ctx.shader_cache,
            uniforms: ctx.uniform_memory_allocator,
            resources: ctx.resource_manager,
        };
        let target = (ctx.framebuffer, ctx.observer.viewport);
        self.drawing.draw(&mut caches, target, [ctx.bundle_storage, &lines].into_iter())?;

        let own = Vec::from_iter(
            ctx.scene
                .graph
                .traverse_iter(own_root)
                .filter(|(_, node)| node.is_mesh())
                .map(|it| it.0),
        );
        let is_a_gizmo = |bundle: &RenderDataBundle| {
            bundle.instances.iter().any(|it| own.contains(&it.node_handle))
        };
        ctx.framebuffer.clear(ctx.observer.viewport, None, Some(1.0), None);
        let context = BundleRenderContext {
            texture_cache: ctx.texture_cache,
            render_pass_name: &ImmutableString::new("Forward"),
            frame_buffer: ctx.framebuffer,
            viewport: ctx.observer.viewport,
            uniform_memory_allocator: ctx.uniform_memory_allocator,
            resource_manager: ctx.resource_manager,
            use_pom: false,
            light_position: &Default::default(),
            ambient_light: Color::WHITE,
            scene_depth: Some(ctx.depth_texture),
            renderer_resources: ctx.renderer_resources,
        };
        let drawn = ctx.bundle_storage.render_to_frame_buffer(
            ctx.server,
            ctx.geometry_cache,
            ctx.shader_cache,
            is_a_gizmo,
            |_| true,
            context,
        )?;
        self.signs.as_ref().map_or(Ok(drawn), |signs| signs.borrow_mut().on_hdr_render(ctx))
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
