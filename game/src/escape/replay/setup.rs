//! What a level was played with, and the way back from that to a scene.

use super::Replay;
use crate::{
    engine::files::{is_named, scenes_in},
    escape::{level::room_scene::*, run::prelude::*},
};

/// More of a title than this fits no screen.
const LONGEST_TITLE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The name of the level's file. It serves only to find the scenery.
    pub file: String,
    pub title: String,
    pub theme: Theme,
    /// A line for each row, with `.` for floor and `#` for anything else.
    pub board: String,
    pub hero: Cell,
    pub door: Cell,
    pub keys_needed: u32,
    pub chests: Vec<(Cell, Content)>,
    /// What the designer had placed, besides chests.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<Placed>,
    pub tuning: Tuning,
}

impl Setup {
    pub fn of(level_file: &LevelFile, deal: &Deal) -> Self {
        let LevelFile { path, plan, .. } = level_file;
        Self {
            file: path.file_name().unwrap_or_default().to_string_lossy().into(),
            title: level_file.title.chars().take(LONGEST_TITLE).collect(),
            theme: level_file.theme,
            board: plan.board.rows().join("\n"),
            hero: plan.hero,
            door: plan.door,
            keys_needed: plan.keys_needed,
            chests: deal.iter().map(|(&cell, &content)| (cell, content)).collect(),
            things: plan.things.clone(),
            tuning: plan.numbers.tuning,
        }
    }

    /// None unless its rows are all of one length.
    pub fn board(&self) -> Option<Board> {
        let width = self.board.lines().next()?.len();
        let mut signs = self.board.lines().flat_map(str::bytes);
        let height = self.board.lines().count();
        let is_floor = |_| signs.next() == Some(b'.');
        (self.board.lines().all(|row| row.len() == width))
            .then(|| Board::from_fn(width as i32, height as i32, is_floor))
    }

    /// The level's own scene, if one of `folders` has it and its room is still the same.
    async fn original(
        &self,
        assets: &Assets,
        board: &Board,
        folders: &[PathBuf],
    ) -> Option<LevelFile> {
        // Looked for among what is there, so that no name in a replay can lead elsewhere.
        let paths = folders.iter().flat_map(|folder| scenes_in(folder));
        for path in paths.filter(|path| is_named(path, &self.file)) {
            let Ok(level_file) = LevelFile::load(assets, &path).await else { continue };
            let (plan, is_dealt) =
                (&level_file.plan, |cell| self.chests.iter().any(|(dealt, _)| dealt == cell));
            if (&*plan.board, plan.hero, plan.door, &plan.things)
                == (board, self.hero, self.door, &self.things)
                && plan.chests.keys().all(is_dealt)
            {
                return Some(level_file);
            }
        }
        None
    }

    async fn rebuilt(&self, assets: &Assets, board: &Board) -> Result<LevelFile> {
        let name = |level: &mut Level| *level.title = self.title.trim_end_matches('\\').into();
        let mut scene = room_scene(assets, (board, self.hero, self.door), self.theme, name).await?;
        for placed in &self.things {
            // Through its script, for the default of a field that was added since.
            let Some((kind, script)) = Kind::named(&placed.kind).zip(placed.script()) else {
                continue;
            };
            let node = place(assets, &mut scene, kind.name, placed.cell, self.theme).await?;
            if let Some(thing) = (kind.on_mut)(&mut scene.graph[node]) {
                Placed::of(kind.name, placed.cell, &*script).apply(thing);
            }
        }
        let check = LevelCheck::of(&mut scene.graph, self.file.as_ref());
        let no_level =
            || Error::Machine("the game's prefabs make no level; `escape check` tells why".into());
        LevelFile::unchecked(self.file.as_ref(), scene, check).ok_or_else(no_level)
    }
}

impl Replay {
    /// The boards, deals and numbers that it was played with. A level that is no longer in `folders`
    /// as it was is built again from plain tiles.
    pub async fn course(&self, assets: &Assets, folders: &[PathBuf]) -> Result<Course> {
        let (recording, mut level_files) = (&self.recording, Vec::new());
        for setup in &recording.setups {
            let board =
                setup.board().ok_or_else(|| Error::file(&self.path, "a board is ragged"))?;
            let mut level_file = match setup.original(assets, &board, folders).await {
                Some(original) => original,
                None => setup.rebuilt(assets, &board).await?,
            };
            level_file.plan.keys_needed = setup.keys_needed;
            level_file.plan.numbers.tuning = setup.tuning;
            level_files.push(level_file);
        }
        let deals =
            recording.setups.iter().map(|setup| setup.chests.iter().copied().collect()).collect();
        let campaign = Arc::new(Campaign { level_files });
        Ok(Course { campaign, deals, seed: recording.seed(), difficulty: recording.difficulty })
    }
}
