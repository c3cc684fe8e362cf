//! A small picture of a scene. It is drawn without the graphics card, so that a task can make it.

use super::{
    drawing::{Standard, has_pixel_pass},
    scene_batches::{bundles_of, observer_of_world},
};
use crate::engine::{assets::textures::blank_texture, prelude::*};
use fyrox::{
    core::{algebra::Matrix2, math::Rect},
    renderer::{bundle::RenderDataBundle, cache::DynamicSurfaceCache},
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::mesh::buffer::{VertexAttributeUsage, VertexReadTrait},
};

/// Each pixel is the mean of so many by so many.
const SAMPLES: i32 = 3;

#[derive(Clone)]
pub struct Thumbnail {
    pub sheet: Sheet,
    pub texture: TextureResource,
}

pub fn texel(texture: &Texture, at: Vector2<f32>, is_in_pixels: bool) -> Option<[u8; 3]> {
    let TextureKind::Rectangle { width, height } = texture.kind() else { return None };
    let [x, y] = [(at.x, width), (at.y, height)].map(|(at, side)| {
        ((if is_in_pixels { at } else { at * side as f32 }).floor() as i64)
            .rem_euclid(side.max(1).into()) as usize
    });
    let size = texture.pixel_kind().size_in_bytes()?;
    match *texture.data().get((y * width as usize + x) * size..)?.get(..size)? {
        [red, green, blue] | [red, green, blue, 128..=255] => Some([red, green, blue]),
        _ => None,
    }
}

struct Samples {
    size: Point,
    colors: Vec<[u8; 3]>,
}

impl Samples {
    /// Tile maps and rectangles give four corners for each picture, in turn round it.
    fn paint(
        &mut self,
        bundle: &RenderDataBundle,
        place_of: impl Fn(Vector2<f32>) -> Vector2<f32>,
    ) -> Option<()> {
        let (material, data) = (bundle.material.data_ref(), bundle.data.data_ref());
        let material = material.as_loaded_ref()?;
        let is_in_pixels = has_pixel_pass(material) || Standard::of(material)? == Standard::Tile;
        let texture = material.texture("diffuseTexture")?;
        let texture = texture.data_ref();
        let texture = texture.as_loaded_ref()?;
        let corners = data.vertex_buffer.iter().filter_map(|vertex| {
            let place = place_of(vertex.read_3_f32(VertexAttributeUsage::Position).ok()?.xy());
            Some((place, vertex.read_2_f32(VertexAttributeUsage::TexCoord0).ok()?))
        });
        for &[first, second, third, last] in Vec::from_iter(corners).as_chunks().0 {
            let Some(to_sides) =
                Matrix2::from_columns(&[second.0 - first.0, last.0 - first.0]).try_inverse()
            else {
                continue;
            };
            let to_texture = Matrix2::from_columns(&[second.1 - first.1, last.1 - first.1]);
            let places =
                [first, second, third, last].map(|corner| corner.0.map(|it| it.round() as i32));
            let least =
                places.iter().fold(self.size, |least, place| least.inf(place)).sup(&point(0, 0));
            let most =
                places.iter().fold(point(0, 0), |most, place| most.sup(place)).inf(&self.size);
            for (x, y) in (least.y..most.y).flat_map(|y| (least.x..most.x).map(move |x| (x, y))) {
                let sides = to_sides * (point(x, y).cast::<f32>().add_scalar(0.5) - first.0);
                if sides.iter().all(|side| (0.0..1.0).contains(side))
                    && let Some(color) = texel(texture, first.1 + to_texture * sides, is_in_pixels)
                {
                    self.colors[(y * self.size.x + x) as usize] = color;
                }
            }
        }
        Some(())
    }

    fn shrunk(&self) -> TextureResource {
        let size = self.size / SAMPLES;
        let texture = blank_texture(size, TexturePixelKind::RGBA8);
        for (index, pixel) in (0..).zip(texture.data_ref().modify().data_mut().chunks_mut(4)) {
            let corner = point(index % size.x, index / size.x) * SAMPLES;
            let block = (0..SAMPLES.pow(2)).map(|it| corner + point(it % SAMPLES, it / SAMPLES));
            let block = block.map(|at| self.colors[(at.y * self.size.x + at.x) as usize]);
            let mean = |channel: usize| {
                block.clone().map(|it| i32::from(it[channel])).sum::<i32>() / SAMPLES.pow(2)
            };
            pixel.copy_from_slice(&[mean(0), mean(1), mean(2), 255].map(|it| it as u8));
        }
        texture
    }
}

impl Thumbnail {
    /// Of the `bounds` of a scene, as large as fits in `room`.
    pub fn of(graph: &Graph, bounds: Rect<f32>, room: Point) -> Self {
        let scale =
            room.cast::<f32>().component_div(&bounds.size).min().min(PIXELS_PER_UNIT as f32 / 2.0);
        let size = bounds.size.map(|cells| ((cells * scale) as i32).max(1));
        let observer =
            observer_of_world(bounds.center(), bounds.size.map(|it| it as i32) * PIXELS_PER_UNIT);
        let batches = bundles_of(graph, 0.0, &observer, &mut DynamicSurfaceCache::new());
        let background = [BLACK.r, BLACK.g, BLACK.b];
        let mut samples = Samples {
            size: size * SAMPLES,
            colors: vec![background; (size * SAMPLES).product() as usize],
        };
        let place_of = |world| (bounds.position + bounds.size - world) * scale * SAMPLES as f32;
        batches.bundles.iter().for_each(|bundle| _ = samples.paint(bundle, place_of));
        Self { sheet: Sheet::new("a thumbnail", size.x, size.y), texture: samples.shrunk() }
    }
}
