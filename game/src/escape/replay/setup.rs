//! What a level was played with, and the way back from that to a scene.

use super::Replay;
use crate::{
    engine::files::{is_named, scenes_in},
    escape::{deal::Exit, level::room_scene::*, run::prelude::*},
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
    /// These two are of the first door.
    pub door: Cell,
    pub keys_needed: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_doors: Vec<Exit>,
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
            door: plan.doors[0].cell,
            keys_needed: plan.doors[0].keys_needed,
            more_doors: plan.doors[1..].into(),
            chests: deal.iter().map(|(&cell, &content)| (cell, content)).collect(),
            things: plan.things.clone(),
            tuning: plan.numbers.tuning,
        }
    }

    pub fn doors(&self) -> Vec<Exit> {
        [&[Exit { cell: self.door, keys_needed: self.keys_needed }], &self.more_doors[..]].concat()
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

    /// Whether a level with this `plan` has the room that was played.
    pub fn fits(&self, plan: &Plan) -> bool {
        let is_dealt = |cell| self.chests.iter().any(|(dealt, _)| dealt == cell);
        (Some(&*plan.board), plan.hero, &plan.things)
            == (self.board().as_ref(), self.hero, &self.things)
            && plan.doors.iter().map(|it| it.cell).eq(self.doors().iter().map(|it| it.cell))
            && plan.chests.keys().all(is_dealt)
            && self.chests.is_empty() == (plan.deck.size() == 0)
    }

    /// The level's own scene, if one of `folders` has it and its room is still the same.
    async fn original(&self, assets: &Assets, folders: &[PathBuf]) -> Option<LevelFile> {
        // Looked for among what is there, so that no name in a replay can lead elsewhere.
        let paths = folders.iter().flat_map(|folder| scenes_in(folder));
        for path in paths.filter(|path| is_named(path, &self.file)) {
            let Ok(level_file) = LevelFile::load(assets, &path).await else { continue };
            if self.fits(&level_file.plan) {
                return Some(level_file);
            }
        }
        None
    }

    async fn rebuilt(&self, assets: &Assets, board: &Board) -> Result<LevelFile> {
        let set_level = |level: &mut Level| {
            *level.title = self.title.trim_end_matches('\\').into();
            if self.chests.is_empty() {
                *level.deck = Deck::default();
            }
        };
        let mut scene =
            room_scene(assets, (board, self.hero, self.door), self.theme, set_level).await?;
        for door in &self.more_doors {
            place(assets, &mut scene, "door", door.cell, self.theme).await?;
        }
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
        LevelFile::rebuilt(&self.file, scene)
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
            let mut level_file = match setup.original(assets, folders).await {
                Some(original) => original,
                None => setup.rebuilt(assets, &board).await?,
            };
            level_file.plan.doors = setup.doors();
            level_file.plan.numbers.tuning = setup.tuning;
            level_files.push(level_file);
        }
        let deals =
            recording.setups.iter().map(|setup| setup.chests.iter().copied().collect()).collect();
        let campaign = Arc::new(Campaign::new(level_files, recording.routes()));
        Ok(Course { campaign, deals, seed: recording.seed(), difficulty: recording.difficulty })
    }
}
