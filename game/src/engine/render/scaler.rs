//! Scales the canvas to the window. Its pixels stay sharp at a fraction too: only a pixel of the
//! window that straddles an edge between two of them is a blend.

use super::kept_picture::KeptPicture;
use crate::engine::prelude::*;
use fyrox::{
    graphics::{
        DrawParameters, ElementRange,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        geometry_buffer::GpuGeometryBuffer,
        gpu_program::{
            GpuProgram, SamplerFallback, SamplerKind, ShaderResourceDefinition, ShaderResourceKind,
        },
        sampler::{
            GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode,
        },
        server::GraphicsServer,
    },
    renderer::framework::GeometryBufferExt,
    scene::mesh::surface::SurfaceData,
};

const VERTEX_SHADER: &str = "
    layout(location = 0) in vec3 vertexPosition;
    out vec2 share;

    void main() {
        share = vertexPosition.xy;
        gl_Position = vec4(share * 2.0 - 1.0, 0.0, 1.0);
    }";

/// On software GL this is quicker than `glBlitFramebuffer`.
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
    square: GpuGeometryBuffer,
    /// For a fraction and for a whole number, each once it is needed.
    ways: [Option<Way>; 2],
}

impl Scaler {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let square = SurfaceData::make_unit_xy_quad();
        let square = GpuGeometryBuffer::from_surface_data(
            "Scaler",
            &square,
            BufferUsage::StaticDraw,
            server,
        )?;
        Ok(Self { square, ways: Default::default() })
    }

    pub fn draw(
        &mut self,
        server: &dyn GraphicsServer,
        canvas: &KeptPicture,
        screen: &GpuFrameBuffer,
        area: Area,
    ) -> Result<(), FrameworkError> {
        let is_whole = area.size == canvas.size() * (area.w() / canvas.size().x);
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
        screen.draw(&self.square, area, program, &flat, &groups, ElementRange::Full).map(drop)
    }
}
