//! An empty room that can already be played.

use super::{Manifest, Piece, Workspace, block_on, sharing};
use crate::{
    engine::{assets::scene_file::encode_scene, files},
    escape::{level::room_scene::room_scene, rules::prelude::*, scripts::door::Door},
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
    /// It has no deck and no clock, and its door needs no key.
    pub is_a_puzzle: bool,
}

impl NewLevel {
    /// How many cells a side may have, walls included. The screen shows 20x10.
    pub const SIDES: RangeInclusive<u32> = 8..=512;

    /// A room called `name`, of `width` by `height` cells.
    pub fn new(name: &str, width: u32, height: u32, theme: Theme) -> Self {
        Self { name: name.trim().into(), width, height, theme, is_a_puzzle: false }
    }

    /// Saves the level last in the pack of this `title`, or alone if that is empty. The pack is that of
    /// the `open` level if it has the title, or else the one whose folder is named for it.
    pub fn save_in_pack(
        &self,
        title: &str,
        open: Option<&Path>,
        workspace: &Workspace,
        assets: &Assets,
    ) -> Result<PathBuf> {
        let title = user_text::plain(title);
        if title.is_empty() {
            return self.save(assets, &workspace.folder_for(None));
        }
        let is_it = |(_, pack): &(PathBuf, Result<Manifest>)| {
            pack.as_ref().is_ok_and(|it| user_text::fold(&it.title) == user_text::fold(&title))
        };
        let known = open
            .and_then(sharing::pack_of)
            .filter(is_it)
            .and_then(|(folder, _)| Some(folder.strip_prefix(&workspace.root).ok()?.to_owned()));

        let stem = files::stem_from(&title).filter(|_| title.chars().count() <= LONGEST_NAME);
        let folder = known.or(stem.map(|stem| workspace.folder_for(Some(&stem))));
        let unfit =
            format!("a pack's name needs a letter, and has {LONGEST_NAME} characters at most");
        let path = self.save(assets, &folder.ok_or_else(|| Error::file(&title, unfit))?)?;
        sharing::add_to_pack(&path, &title).map(|()| path)
    }

    /// Saves the level in `folder`, under a file name made from its name, and returns its path.
    /// It never replaces a file.
    pub fn save(&self, assets: &Assets, folder: &Path) -> Result<PathBuf> {
        let name = user_text::plain(&self.name);
        let stem = files::stem_from(&name).unwrap_or_default();
        if stem.is_empty() || name.chars().count() > LONGEST_NAME || name.contains('\\') {
            let limits = format!("has {LONGEST_NAME} characters at most and no backslash");
            return Err(Error::file(
                folder,
                format!("a level's name needs a letter, and {limits}"),
            ));
        }
        let path = folder.join(format!("{stem}.rgs"));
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
            if self.is_a_puzzle {
                (*level.deck, *level.clock_seconds) = Default::default();
            }
        })
        .await?;
        for door in scene
            .graph
            .linear_iter_mut()
            .filter_map(|node| node.try_get_script_mut::<Door>())
            .filter(|_| self.is_a_puzzle)
        {
            *door.keys_needed = 0;
        }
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
