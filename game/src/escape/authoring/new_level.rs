//! An empty room that can already be played.

use super::{Piece, block_on};
use crate::{
    engine::{assets::scene_file::encode_scene, files},
    escape::{level::room_scene::room_scene, rules::prelude::*},
};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use std::{io::ErrorKind, ops::RangeInclusive};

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
    pub fn save(&self, assets: &Assets, folder: &Path) -> Result<PathBuf> {
        let name = user_text::plain(&self.name);
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        if words.is_empty() || name.chars().count() > LONGEST_NAME || name.contains('\\') {
            let limits = format!("has {LONGEST_NAME} characters at most and no backslash");
            return Err(Error::file(
                folder,
                format!("a level's name needs a letter, and {limits}"),
            ));
        }
        let path = folder.join(format!("{}.rgs", words.join("-").to_lowercase()));
        if !Self::SIDES.contains(&self.width) || !Self::SIDES.contains(&self.height) {
            let (least, most) = Self::SIDES.into_inner();
            return Err(Error::file(path, format!("a side has from {least} to {most} cells")));
        }
        let text = encode_scene(&mut block_on(self.scene(assets))?)
            .map_err(|error| Error::file(&path, error))?;
        match files::create(&path, text.as_bytes()) {
            Ok(()) => Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Error::file(path, "there is a level of that name already"))
            }
            Err(error) => Err(Error::file(path, error)),
        }
    }

    async fn scene(&self, assets: &Assets) -> Result<Scene> {
        let (width, height) = (self.width as i32, self.height as i32);
        let board = Board::from_fn(width, height, |cell| {
            (1..width - 1).contains(&cell.x) && (1..height - 1).contains(&cell.y)
        });
        let (hero, door) = (Cell::new(2, height - 3), Cell::new(width - 3, 0));
        let mut scene = room_scene(assets, (&board, hero, door), self.theme, |level| {
            let chests =
                ((self.width - 2) * (self.height - 2) / FLOOR_CELLS_A_CHEST).min(MOST_CHESTS);
            *level.deck = deck(chests);
            *level.title = self.name.clone();
            *level.clock_seconds = (level.deck.size() as u32 * 4 + (self.width + self.height) / 2)
                .next_multiple_of(10);
        })
        .await?;
        let root = scene.graph.get_root();
        scene.graph[root].set_name(&self.name);
        let groups = Piece::palette().into_iter().chain([Piece::Prop]).filter_map(Piece::group);
        for group in BTreeSet::from_iter(groups) {
            PivotBuilder::new(BaseBuilder::new().with_name(group)).build(&mut scene.graph);
        }
        Ok(scene)
    }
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
