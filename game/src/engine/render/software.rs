//! Draws a composed picture without OpenGL, for tests and their screenshots. Nothing is shaded.

use super::{
    composer::Composer,
    layer::{Batch, Layer},
    thumbnail::texel,
};
use crate::engine::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Pixels {
    area: Area,
    colors: Vec<[u8; 3]>,
}

impl Pixels {
    pub fn of(composer: &Composer) -> Self {
        let [ground, canvas] = [composer.ground.as_ref(), Some(&composer.canvas)];
        let whole = |layer: &Layer, ground: Option<&Self>| {
            let area = layer.hashes.area;
            let mut pixels = Self { area, colors: vec![[0; 3]; area.size.product() as usize] };
            pixels.draw(layer, area, ground);
            pixels
        };
        whole(canvas.unwrap(), ground.map(|it| whole(it, None)).as_ref())
    }

    /// Draws the part of `layer` that is `within` an area anew.
    pub fn draw(&mut self, layer: &Layer, within: Area, ground: Option<&Self>) {
        let Some(within) = overlap(within, self.area) else { return };
        self.fill(within, |_, _| Some([BLACK.r, BLACK.g, BLACK.b]));
        for batch in &layer.batches {
            let texture = batch.material().data_ref().texture("diffuseTexture");
            let texture = texture.as_ref().map(|it| it.data_ref());
            for patch in batch.patches().iter().filter_map(|it| it.within(within)) {
                let Color { r, g, b, .. } = patch.color;
                self.fill(patch.area, |x, y| {
                    let at = patch.source_at(x as f32 + 0.5, y as f32 + 0.5);
                    let shown = match (batch, ground, &texture) {
                        (Batch::Ground(..), Some(Self { area, colors }), _) => {
                            colors[((area.h() - 1 - at.y as i32) * area.w() + at.x as i32) as usize]
                        }
                        (.., Some(texture)) => texel(texture, at, true)?,
                        _ => [u8::MAX; 3],
                    };
                    Some(if patch.color == UNTINTED { shown } else { [r, g, b] })
                });
            }
        }
    }

    fn fill(&mut self, area: Area, color_at: impl Fn(i32, i32) -> Option<[u8; 3]>) {
        for y in area.y()..area.y() + area.h() {
            for x in area.x()..area.x() + area.w() {
                let place = (y - self.area.y()) * self.area.w() + x - self.area.x();
                let pixel = &mut self.colors[place as usize];
                *pixel = color_at(x, y).unwrap_or(*pixel);
            }
        }
    }

    pub fn at(&self, x: i32, y: i32) -> [u8; 3] {
        self.colors[(y * self.area.w() + x) as usize]
    }

    pub fn save(&self, path: &Path) {
        let file = std::fs::File::create(path).unwrap();
        let mut png = png::Encoder::new(file, self.area.w() as u32, self.area.h() as u32);
        png.set_color(png::ColorType::Rgb);
        png.set_compression(png::Compression::Fast);
        png.write_header().unwrap().write_image_data(self.colors.as_flattened()).unwrap();
    }
}
