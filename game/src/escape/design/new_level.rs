//! An empty room that can already be played.

use super::{Piece, Terrain, Theme, masonry::tile};
use crate::{
    escape::{deck::Deck, level::Level},
    platform::{Error, Result, scene_file::encode_scene},
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        futures::executor::block_on,
    },
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        pivot::PivotBuilder,
        tilemap::{TileMapBuilder, Tiles},
        transform::TransformBuilder,
    },
};
use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

const LONGEST_NAME: usize = 40;
const FLOOR_CELLS_A_CHEST: u32 = 12;
const MOST_CHESTS: u32 = 1_000;

/// A request for a level.
#[derive(Clone, Debug)]
pub struct NewLevel {
    name: String,
    width: u32,
    height: u32,
    theme: Theme,
}

impl NewLevel {
    /// How many cells a side may have, walls included. The screen shows 20x10.
    pub const SIDES: RangeInclusive<u32> = 8..=512;

    /// A room called `name`, of `width` by `height` cells.
    pub fn new(name: &str, width: u32, height: u32, theme: Theme) -> Self {
        Self { name: name.trim().into(), width, height, theme }
    }

    /// Saves the level in `folder`, under a file name made from its name, and returns its path.
    /// It never replaces a file.
    pub fn save(&self, resources: &ResourceManager, folder: &Path) -> Result<PathBuf> {
        let words: Vec<_> = self
            .name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() || self.name.chars().count() > LONGEST_NAME || self.name.contains('\\')
        {
            return Err(Error::file(
                folder,
                format!(
                    "a level's name needs a letter, and has {LONGEST_NAME} characters at most and no backslash"
                ),
            ));
        }
        let path = folder.join(format!("{}.rgs", words.join("-").to_lowercase()));
        if !Self::SIDES.contains(&self.width) || !Self::SIDES.contains(&self.height) {
            return Err(Error::file(
                path,
                format!("a side has from {} to {} cells", Self::SIDES.start(), Self::SIDES.end()),
            ));
        }
        let text =
            encode_scene(&mut self.scene(resources)?).map_err(|error| Error::file(&path, error))?;
        let written = fs::create_dir_all(folder)
            .and_then(|()| File::create_new(&path)?.write_all(text.as_bytes()));
        match written {
            Ok(()) => Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Error::file(path, "there is a level of that name already"))
            }
            Err(error) => Err(Error::file(path, error)),
        }
    }

    fn scene(&self, resources: &ResourceManager) -> Result<Scene> {
        let (width, height, slug) = (self.width as i32, self.height as i32, self.theme.slug());
        let mut scene = Scene::new();
        scene.set_skybox(None);
        // The palette's black, in the linear colours of the editor's renderer.
        scene.rendering_options.clear_color = Some(Color::opaque(3, 3, 6));
        let root = scene.graph.get_root();
        scene.graph[root].set_name(&self.name);

        let level = load::<Model>(resources, "data/prefabs/level.rgs")?.instantiate(&mut scene);
        if let Some(level) = scene.graph[level].try_get_script_mut::<Level>() {
            let chests =
                ((self.width - 2) * (self.height - 2) / FLOOR_CELLS_A_CHEST).min(MOST_CHESTS);
            *level.deck = deck(chests);
            *level.title = self.name.clone();
            *level.theme = self.theme;
            *level.music = Some(load(resources, &format!("data/music/{slug}.ogg"))?);
            *level.clock_seconds = (level.deck.size() as u32 * 4 + (self.width + self.height) / 2)
                .next_multiple_of(10);
        }

        let is_wall = |spot: Vector2<i32>| {
            !(1..width - 1).contains(&spot.x) || !(2..height).contains(&-spot.y)
        };
        let mut tiles = Tiles::default();
        for spot in (1..=height).flat_map(|y| (0..width).map(move |x| Vector2::new(x, -y))) {
            let terrain = if is_wall(spot) { Terrain::Wall } else { Terrain::Floor };
            tiles.insert(spot, tile(terrain, spot, None, is_wall));
        }
        // Half a cell over, so that cell (x,y) is at (-x,-y); and behind whatever is dropped at depth 0.
        let place = TransformBuilder::new().with_local_position(Vector3::repeat(0.5)).build();
        let board =
            TileMapBuilder::new(BaseBuilder::new().with_name("Board").with_local_transform(place))
                .with_tile_set(load(resources, &format!("data/tiles/{slug}.tileset"))?)
                .with_tiles(&tiles)
                .build(&mut scene.graph);
        scene.graph[board]
            .set_active_brush(Some(load(resources, &format!("data/tiles/{slug}.tile_map_brush"))?));

        self.place(Piece::Hero, Vector2::new(2, height - 3), resources, &mut scene)?;
        self.place(Piece::Door, Vector2::new(width - 3, 0), resources, &mut scene)?;
        for group in [Piece::Chest, Piece::Prop].into_iter().filter_map(Piece::group) {
            PivotBuilder::new(BaseBuilder::new().with_name(group)).build(&mut scene.graph);
        }
        Ok(scene)
    }

    fn place(
        &self,
        piece: Piece,
        cell: Vector2<i32>,
        resources: &ResourceManager,
        scene: &mut Scene,
    ) -> Result<()> {
        let node = load::<Model>(resources, piece.prefab().unwrap_or_default())?.instantiate(scene);
        scene.graph[node].local_transform_mut().offset(-cell.cast::<f32>().push(0.0));
        piece.dress(&mut scene.graph[node], self.theme);
        Ok(())
    }
}

fn load<T: TypedResourceData>(resources: &ResourceManager, path: &str) -> Result<Resource<T>> {
    block_on(resources.request(path)).map_err(|error| Error::file(path, error))
}

/// Three keys and a weapon, and the rest of about `chests` in the mix of the shipped levels.
fn deck(chests: u32) -> Deck {
    let rest = chests.saturating_sub(4);
    let share = |twentieths: u32| (rest * twentieths + 10) / 20;
    Deck {
        keys: 2,
        enemies_with_key: 1,
        weapons: if rest < 6 { 1 } else { 2 },
        other_enemies: share(6),
        potions: share(4),
        poisons: share(3),
        bombs: share(3),
        tonics: share(2),
        weaknesses: share(1),
    }
}
