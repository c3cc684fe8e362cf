//! What a level was played with, and the way back from that to a scene.

use super::Recording;
use crate::{
    engine::{Error, Result, Runtime, assets::scene_file::load_scene, is_named, scenes_in},
    escape::{
        authoring::LevelCheck,
        deal::Deal,
        deck::{content::Content, tuning::Tuning},
        level::{
            campaign::{Campaign, LevelFile},
            room_scene::room_scene,
        },
        rules::{board::Board, grid::Cell, theme::Theme},
        run::Run,
    },
};
use serde::{Deserialize, Serialize};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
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
    pub tuning: Tuning,
}

impl Setup {
    pub fn of(level_file: &LevelFile, deal: &Deal) -> Self {
        let LevelFile { path, plan, .. } = level_file;
        Self {
            file: path.file_name().unwrap_or_default().to_string_lossy().into(),
            title: level_file.level().title.chars().take(LONGEST_TITLE).collect(),
            theme: *level_file.level().theme,
            board: plan.board.rows().join("\n"),
            hero: plan.hero,
            door: plan.door,
            keys_needed: plan.keys_needed,
            chests: deal.iter().map(|(&cell, &content)| (cell, content)).collect(),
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
    fn original(&self, runtime: &Runtime, board: &Board, folders: &[PathBuf]) -> Option<LevelFile> {
        // Looked for among what is there, so that no name in a replay can lead elsewhere.
        let paths = folders.iter().flat_map(|folder| scenes_in(folder));
        let mut level_files = paths.filter(|path| is_named(path, &self.file)).filter_map(|path| {
            LevelFile::new(path.clone(), load_scene(&runtime.engine, &path).ok()?).ok()
        });
        level_files.find(|LevelFile { plan, .. }| {
            let is_dealt = |cell| self.chests.iter().any(|(dealt, _)| dealt == cell);
            (&*plan.board, plan.hero, plan.door) == (board, self.hero, self.door)
                && plan.placed.keys().all(is_dealt)
        })
    }

    fn rebuilt(&self, runtime: &Runtime, board: &Board) -> Result<LevelFile> {
        let (resources, path) = (&runtime.engine.resource_manager, PathBuf::from(&self.file));
        let mut scene =
            room_scene(resources, (board, self.hero, self.door), self.theme, |level| {
                *level.title = self.title.trim_end_matches('\\').into();
            })?;
        let level = LevelCheck::of(&mut scene.graph, &path).level;
        let (plan, nodes) = level.ok_or_else(|| {
            Error::Machine("the game's prefabs make no level; `escape check` tells why".into())
        })?;
        Ok(LevelFile { path, scene, plan, nodes })
    }
}

impl Recording {
    /// A run, not yet begun, with the boards, deals and numbers of this one. A level that is no
    /// longer in `folders` as it was is built again from plain tiles. Errors name `source`.
    pub fn stage(&self, runtime: &Runtime, folders: &[PathBuf], source: &Path) -> Result<Run> {
        let level_file = |setup: &Setup| {
            let board = setup.board().ok_or_else(|| Error::file(source, "a board is ragged"))?;
            let original = setup.original(runtime, &board, folders);
            let mut level_file = original.map_or_else(|| setup.rebuilt(runtime, &board), Ok)?;
            level_file.plan.keys_needed = setup.keys_needed;
            level_file.plan.numbers.tuning = setup.tuning;
            Ok(level_file)
        };
        let level_files = self.setups.iter().map(level_file).collect::<Result<_>>()?;
        let deals = self.setups.iter().map(|setup| setup.chests.iter().copied().collect());
        let campaign = Rc::new(Campaign { level_files });
        Ok(Run::with_deals(&campaign, deals.collect(), self.seed(), self.difficulty))
    }
}
