//! Floors and walls from a designer's own sheet.

use super::{change::Change, own_files};
use crate::escape::level::{autotiling, autotiling::Terrain, prelude::*};
use fyrox::{
    core::visitor::{Visit, Visitor},
    material::MaterialResource,
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::tilemap::{
        TileMap,
        tileset::{TileSet, TileSetPageSource},
    },
};

const CELL: usize = PIXELS_PER_UNIT as usize;
/// Of a theme's sheet of tiles, in cells.
const SHEET: (usize, usize) = (16, 8);

/// A picture that is cut into cells.
#[derive(Clone)]
pub struct TileSheet {
    /// In cells.
    size: (usize, usize),
    pixels: Vec<[u8; 4]>,
}

impl TileSheet {
    /// None unless `texture` is laid out as a theme's sheet, or is whole cells with nothing clear.
    pub fn of(texture: &Texture) -> Option<Self> {
        let TextureKind::Rectangle { width, height } = texture.kind() else { return None };
        let (width, height, bytes) = (width as usize, height as usize, texture.data());
        let pixels: Vec<[u8; 4]> = match texture.pixel_kind() {
            TexturePixelKind::RGBA8 => bytes.as_chunks().0.get(..width * height)?.into(),
            TexturePixelKind::RGB8 => bytes
                .as_chunks()
                .0
                .iter()
                .take(width * height)
                .map(|&[red, green, blue]| [red, green, blue, 255])
                .collect(),
            _ => return None,
        };
        let size = (width / CELL, height / CELL);
        let is_solid = pixels.iter().all(|pixel| pixel[3] == u8::MAX);
        (width % CELL == 0 && height % CELL == 0 && (size == SHEET || is_solid && size != (1, 1)))
            .then_some(Self { size, pixels })
    }

    fn pixel(&self, cell: usize, (x, y): (usize, usize)) -> usize {
        (cell / self.size.0 * CELL + y) * self.size.0 * CELL + cell % self.size.0 * CELL + x
    }

    /// Gives the tiles of one `terrain` the cells of `own`, in turn. With two rows or more, the last
    /// is for the walls that are seen from the front.
    fn take(&mut self, terrain: Terrain, own: &Self) {
        if own.size == SHEET {
            return self.clone_from(own);
        }
        let (all, last_row) = (own.size.0 * own.size.1, own.size.0 * (own.size.1 - 1));
        for (turn, (index, look)) in autotiling::tiles_of(terrain).enumerate() {
            let cells = match terrain {
                Terrain::Wall if look.shows_its_face => last_row..all,
                Terrain::Wall if last_row > 0 => 0..last_row,
                _ => 0..all,
            };
            for at in (0..CELL).flat_map(|y| (0..CELL).map(move |x| (x, y))) {
                let [red, green, blue, alpha] =
                    own.pixels[own.pixel(cells.start + turn % cells.len(), at)];
                let shade = |channel: u8| {
                    if look.is_shaded_at(at) { channel - channel / 3 } else { channel }
                };
                let place = self.pixel(index, at);
                self.pixels[place] = [shade(red), shade(green), shade(blue), alpha];
            }
        }
    }

    fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, (self.size.0 * CELL) as u32, (self.size.1 * CELL) as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }

    /// Saves, beside the `level`, a tile set like that of its `map` with this sheet for one `terrain`.
    pub fn apply(
        &self,
        terrain: Terrain,
        map: &TileMap,
        level: &Path,
        assets: &Assets,
    ) -> Result<Change> {
        let unfit = || Error::file(level, "its tile set is not laid out as a theme's");
        let mut tile_set: TileSet = map
            .tile_set()
            .and_then(|it| it.data_ref().as_loaded_ref().cloned())
            .ok_or_else(unfit)?;
        let mut atlases =
            Vec::from_iter(tile_set.pages.values_mut().filter_map(|page| match &mut page.source {
                TileSetPageSource::Atlas(atlas) => Some(atlas),
                _ => None,
            }));
        let mut material = atlases.first().ok_or_else(unfit)?.material.data_ref().clone();
        let sheet = material
            .texture("diffuseTexture")
            .and_then(|it| Self::of(it.data_ref().as_loaded_ref()?));
        let mut sheet = sheet.filter(|sheet| sheet.size == SHEET).ok_or_else(unfit)?;
        sheet.take(terrain, self);

        let stem = level
            .with_file_name(format!("{}-tiles", level.file_stem().unwrap_or_default().display()));
        let picture = sheet.png().map_err(|error| Error::file(&stem, error))?;
        let picture: TextureResource =
            own_files::add_file(&stem.with_added_extension("png"), &picture, assets)?;
        material.bind("diffuseTexture", picture);
        let material = MaterialResource::new_embedded(material);
        atlases.iter_mut().for_each(|atlas| atlas.material = material.clone());
        let mut visitor = Visitor::new();
        tile_set.visit("TileSet", &mut visitor).map_err(|error| Error::file(&stem, error))?;
        let (path, text) = (stem.with_added_extension("tileset"), visitor.save_ascii_to_string());
        Ok(Change::tile_set(map.handle(), own_files::add_file(&path, text.as_bytes(), assets)?))
    }
}
