//! Scales the canvas by a fraction, and keeps its pixels sharp: only a pixel of the window that
//! straddles an edge between two of them is a blend.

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

const FRAGMENT_SHADER: &str = "
    in vec2 share;
    out vec4 FragColor;

    void main() {
        vec2 size = vec2(textureSize(canvas, 0));
        vec2 texel = share * size;
        vec2 edge = floor(texel + 0.5);
        vec2 aside = clamp((texel - edge) / fwidth(texel), -0.5, 0.5);
        FragColor = vec4(texture(canvas, (edge + aside) / size).rgb, 1.0);
    }";

pub struct Scaler {
    program: GpuProgram,
    square: GpuGeometryBuffer,
    sampler: GpuSampler,
}

impl Scaler {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let kind = ShaderResourceKind::Texture {
            kind: SamplerKind::Sampler2D,
            fallback: SamplerFallback::White,
        };
        let canvas = ShaderResourceDefinition { name: "canvas".into(), kind, binding: 0 };
        let (vertex, fragment) = (VERTEX_SHADER.into(), FRAGMENT_SHADER.into());
        let square = SurfaceData::make_unit_xy_quad();
        Ok(Self {
            program: server.create_program("Scaler", vertex, 0, fragment, 0, &[canvas])?,
            square: GpuGeometryBuffer::from_surface_data(
                "Scaler",
                &square,
                BufferUsage::StaticDraw,
                server,
            )?,
            sampler: server.create_sampler(GpuSamplerDescriptor {
                min_filter: MinificationFilter::Linear,
                mag_filter: MagnificationFilter::Linear,
                s_wrap_mode: WrapMode::ClampToEdge,
                t_wrap_mode: WrapMode::ClampToEdge,
                ..Default::default()
            })?,
        })
    }

    pub fn draw(
        &self,
        canvas: &GpuFrameBuffer,
        screen: &GpuFrameBuffer,
        area: Area,
    ) -> Result<(), FrameworkError> {
        let picture = &canvas.color_attachments()[0].texture;
        let bindings = [ResourceBinding::texture(picture, &self.sampler, 0)];
        let flat = DrawParameters {
            cull_face: None,
            depth_test: None,
            depth_write: false,
            ..Default::default()
        };
        let groups = [ResourceBindGroup { bindings: &bindings }];
        screen.draw(&self.square, area, &self.program, &flat, &groups, ElementRange::Full).map(drop)
    }
}
