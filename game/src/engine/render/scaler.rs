//! Scales the canvas to the window. Its pixels stay sharp at a fraction too: only a pixel of the
//! window that straddles an edge between two of them is a blend.
//!
//! In software, scaling is most of a frame's cost. There the scaled picture is kept, and only what has
//! changed is scaled again.

use super::{
    frames::{self, blank_frame, from_the_bottom},
    kept_picture::KeptPicture,
};
use crate::engine::prelude::*;
use fyrox::{
    core::math::TriangleDefinition,
    graphics::{
        DrawParameters, ElementRange,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        gpu_program::{
            GpuProgram, SamplerFallback, SamplerKind, ShaderResourceDefinition, ShaderResourceKind,
        },
        sampler::{
            GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode,
        },
        server::GraphicsServer,
    },
};

const VERTEX_SHADER: &str = "
    // A share of the canvas, and then 1 for upright or -1 for upside down.
    layout(location = 0) in vec3 corner;
    out vec2 share;

    void main() {
        share = corner.xy;
        gl_Position = vec4((share * 2.0 - 1.0) * vec2(1.0, corner.z), 0.0, 1.0);
    }";

/// On software GL this is quicker than `glBlitFramebuffer`. With `vec4(color.rgb, 1.0)`, Mesa 22.3
/// would swap red and blue.
const BY_A_WHOLE: &str = "
    in vec2 share;
    out vec4 FragColor;

    void main() {
        FragColor = texture(canvas, share);
    }";

const BY_A_FRACTION: &str = "
    in vec2 share;
    out vec4 FragColor;

    void main() {
        vec2 size = vec2(textureSize(canvas, 0));
        vec2 texel = share * size;
        vec2 edge = floor(texel + 0.5);
        vec2 aside = clamp((texel - edge) / fwidth(texel), -0.5, 0.5);
        FragColor = vec4(texture(canvas, (edge + aside) / size).rgb, 1.0);
    }";

const UPRIGHT: f32 = 1.0;

struct Way {
    program: GpuProgram,
    sampler: GpuSampler,
}

impl Way {
    fn new(server: &dyn GraphicsServer, is_whole: bool) -> Result<Self, FrameworkError> {
        let kind = ShaderResourceKind::Texture {
            kind: SamplerKind::Sampler2D,
            fallback: SamplerFallback::White,
        };
        let canvas = ShaderResourceDefinition { name: "canvas".into(), kind, binding: 0 };
        let (fragment, min_filter, mag_filter) = match is_whole {
            true => (BY_A_WHOLE, MinificationFilter::Nearest, MagnificationFilter::Nearest),
            false => (BY_A_FRACTION, MinificationFilter::Linear, MagnificationFilter::Linear),
        };
        Ok(Self {
            program: server.create_program(
                "Scaler",
                VERTEX_SHADER.into(),
                0,
                fragment.into(),
                0,
                &[canvas],
            )?,
            sampler: server.create_sampler(GpuSamplerDescriptor {
                min_filter,
                mag_filter,
                s_wrap_mode: WrapMode::ClampToEdge,
                t_wrap_mode: WrapMode::ClampToEdge,
                ..Default::default()
            })?,
        })
    }
}

pub struct Scaler {
    triangles: GpuGeometryBuffer,
    /// For a fraction and for a whole number, each once it is needed.
    ways: [Option<Way>; 2],
    keeps_its_picture: bool,
    /// With its size. It is upside down, as Mesa stores a window, so the copy is of plain bytes.
    kept: Option<(GpuFrameBuffer, Point)>,
}

impl Scaler {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let corner = AttributeDefinition {
            location: 0,
            kind: AttributeKind::Float,
            component_count: 3,
            normalized: false,
            divisor: 0,
        };
        let usage = BufferUsage::DynamicDraw;
        let data = VertexBufferData::new::<[f32; 3]>(None);
        let triangles = server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "Scaler",
            buffers: &[VertexBufferDescriptor { usage, attributes: &[corner], data }],
            usage,
            elements: ElementsDescriptor::Triangles(&[]),
        })?;
        let keeps_its_picture = frames::are_cheap_to_copy(server);
        Ok(Self { triangles, ways: Default::default(), keeps_its_picture, kept: None })
    }

    /// Shows the canvas on that area of the screen. Since the last time, it has had these changes.
    pub fn draw(
        &mut self,
        server: &dyn GraphicsServer,
        (canvas, changes): (&KeptPicture, &[Area]),
        (screen, area): (&GpuFrameBuffer, Area),
    ) -> Result<(), FrameworkError> {
        let all = &[Area::default().with_size(canvas.size())][..];
        if !self.keeps_its_picture {
            self.set_parts(all, canvas.size(), UPRIGHT);
            return self.scale(server, canvas, screen, area);
        }
        let (kept, parts) = match self.kept.take().filter(|(_, size)| *size == area.size) {
            Some((kept, _)) => (kept, changes),
            None => (blank_frame(server, area.size)?, all),
        };
        if !parts.is_empty() {
            // A blend reaches past the edge of a change.
            let reach = i32::from(!is_whole(canvas, area));
            let parts = parts.iter().filter_map(|it| overlap(it.inflate(reach, reach), all[0]));
            self.set_parts(&Vec::from_iter(parts), canvas.size(), -UPRIGHT);
            self.scale(server, canvas, &kept, Area::default().with_size(area.size))?;
        }
        frames::copy((&kept, Area::new(0, area.h(), area.w(), -area.h())), (screen, area));
        self.kept = Some((kept, area.size));
        Ok(())
    }

    fn set_parts(&self, parts: &[Area], canvas: Point, way_up: f32) {
        let corners = parts.iter().flat_map(|&part| {
            let Area { position, size } = from_the_bottom(part, canvas.y);
            [point(0, 0), point(size.x, 0), size, point(0, size.y)].map(|corner| {
                let share = (position + corner).cast::<f32>().component_div(&canvas.cast());
                [share.x, share.y, way_up]
            })
        });
        let halves = (0..parts.len() as u32).flat_map(|part| {
            [[0, 1, 2], [0, 2, 3]].map(|it| TriangleDefinition(it.map(|it| 4 * part + it)))
        });
        self.triangles.set_buffer_data_of_type(0, &Vec::from_iter(corners));
        self.triangles.set_triangles(&Vec::from_iter(halves));
    }

    fn scale(
        &mut self,
        server: &dyn GraphicsServer,
        canvas: &KeptPicture,
        frame: &GpuFrameBuffer,
        area: Area,
    ) -> Result<(), FrameworkError> {
        let is_whole = is_whole(canvas, area);
        let way = &mut self.ways[usize::from(is_whole)];
        let made = way.take().map_or_else(|| Way::new(server, is_whole), Ok)?;
        let Way { program, sampler } = way.insert(made);
        let bindings = [ResourceBinding::texture(canvas.texture(), sampler, 0)];
        let flat = DrawParameters {
            cull_face: None,
            depth_test: None,
            depth_write: false,
            ..Default::default()
        };
        let groups = [ResourceBindGroup { bindings: &bindings }];
        frame.draw(&self.triangles, area, program, &flat, &groups, ElementRange::Full).map(drop)
    }
}

fn is_whole(canvas: &KeptPicture, shown: Area) -> bool {
    shown.size == canvas.size() * (shown.w() / canvas.size().x)
}
