//! Textures whose pixels stay sharp.

use crate::engine::geometry::Point;
use fyrox::{
    asset::manager::ResourceManager,
    core::color::Color,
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

/// A copy of `original` in which each first colour of `swaps` is the second. None unless it is RGBA.
pub fn recolored(original: &TextureResource, swaps: &[(Color, Color)]) -> Option<TextureResource> {
    let original = original.data_ref();
    let original =
        original.as_loaded_ref().filter(|it| it.pixel_kind() == TexturePixelKind::RGBA8)?;
    let size = original.kind().rectangle_size()?.map(|side| side as i32);
    let (copy, rgba) =
        (blank_texture(size, TexturePixelKind::RGBA8), |it: Color| [it.r, it.g, it.b, it.a]);
    for (to, from) in copy
        .data_ref()
        .modify()
        .data_mut()
        .as_chunks_mut()
        .0
        .iter_mut()
        .zip(original.data().as_chunks::<4>().0)
    {
        let swap = swaps.iter().find(|swap| from[3] > 0 && rgba(swap.0) == *from);
        *to = swap.map_or(*from, |swap| rgba(swap.1));
    }
    Some(copy)
}
