//! What the engine loads for itself, and the game never draws.

use super::textures::blank_texture;
use crate::engine::geometry::Point;
use fyrox::{gui::font, resource::texture::TexturePixelKind, scene::skybox::SkyBoxKind};

/// Frees the 13 MB of its sky and its widgets' fonts. That holds for the whole process.
pub fn free_the_sky_and_the_fonts() {
    let sky = SkyBoxKind::built_in_skybox();
    let pixel = blank_texture(Point::repeat(1), TexturePixelKind::RGBA8);
    for texture in sky.textures().into_iter().chain([sky.cubemap()]).flatten() {
        *texture.data_ref() = pixel.data_ref().clone();
    }
    for font in
        [&font::BUILT_IN_FONT, &font::BUILT_IN_BOLD, &font::BUILT_IN_ITALIC, &font::BOLD_ITALIC]
    {
        *font.resource.data_ref() = font::Font::default();
    }
}
