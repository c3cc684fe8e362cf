//! Textures whose pixels stay sharp.

use crate::engine::geometry::Point;
use fyrox::{
    asset::manager::ResourceManager,
    resource::texture::{
        Texture, TextureImportOptions, TextureKind, TextureMagnificationFilter,
        TextureMinificationFilter, TexturePixelKind, TextureResource, loader::TextureLoader,
    },
};

/// Makes sharp pixels the default, so that a new PNG needs no import settings.
pub fn import_textures_as_pixel_art(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    if let Some(loader) = loaders.lock().find_mut::<TextureLoader>() {
        loader.default_import_options = TextureImportOptions::default()
            .with_minification_filter(TextureMinificationFilter::Nearest)
            .with_magnification_filter(TextureMagnificationFilter::Nearest)
            .with_anisotropy(1.0);
    }
}

/// A clear texture for code to paint.
pub fn blank_texture(size: Point, pixels: TexturePixelKind) -> TextureResource {
    let kind = TextureKind::Rectangle { width: size.x as u32, height: size.y as u32 };
    let bytes = vec![0; size.product() as usize * pixels.size_in_bytes().unwrap_or(1)];
    let mut texture = Texture::from_bytes(kind, pixels, bytes).expect("the bytes fit the size");
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture.set_anisotropy_level(1.0);
    TextureResource::new_embedded(texture)
}
