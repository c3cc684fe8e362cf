//! What a level was played with, and the way back from that to a scene.

use super::Recording;
use crate::{
    escape::{
        board::Board,
        campaign::{Campaign, Chapter},
        content::Content,
        dealer::Deal,
        design::room_scene,
        grid::Cell,
        run::Run,
        survey::Survey,
        theme::Theme,
        tuning::Tuning,
    },
    platform::{Error, Result, host::Host, is_named, scene_file::load_scene, scenes_in},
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
    pub(super) fn of(chapter: &Chapter, deal: &Deal) -> Self {
        let Chapter { path, plan, .. } = chapter;
        Self {
            file: path.file_name().unwrap_or_default().to_string_lossy().into(),
            title: chapter.level().title.chars().take(LONGEST_TITLE).collect(),
            theme: *chapter.level().theme,
            board: plan.board.rows().join("\n"),
            hero: plan.hero,
            door: plan.door,
            keys_needed: plan.keys_needed,
            chests: deal.iter().map(|(&cell, &content)| (cell, content)).collect(),
            tuning: plan.numbers.tuning,
        }
    }

    /// None unless its rows are all of one length.
    pub(super) fn board(&self) -> Option<Board> {
        let width = self.board.lines().next()?.len();
        let mut signs = self.board.lines().flat_map(str::bytes);
        let height = self.board.lines().count();
        let is_floor = |_| signs.next() == Some(b'.');
        (self.board.lines().all(|row| row.len() == width))
            .then(|| Board::from_fn(width as i32, height as i32, is_floor))
    }

    /// The level's own scene, if one of `folders` has it and its room is still the same.
    fn original(&self, host: &Host, board: &Board, folders: &[PathBuf]) -> Option<Chapter> {
        // Looked for among what is there, so that no name in a replay can lead elsewhere.
        let paths = folders.iter().flat_map(|folder| scenes_in(folder));
        let mut chapters = paths.filter(|path| is_named(path, &self.file)).filter_map(|path| {
            Chapter::new(path.clone(), load_scene(&host.engine, &path).ok()?).ok()
        });
        chapters.find(|Chapter { plan, .. }| {
            let is_dealt = |cell| self.chests.iter().any(|(dealt, _)| dealt == cell);
            (&*plan.board, plan.hero, plan.door) == (board, self.hero, self.door)
                && plan.placed.keys().all(is_dealt)
        })
    }

    fn rebuilt(&self, host: &Host, board: &Board) -> Result<Chapter> {
        let (resources, path) = (&host.engine.resource_manager, PathBuf::from(&self.file));
        let mut scene =
            room_scene(resources, (board, self.hero, self.door), self.theme, |level| {
                *level.title = self.title.trim_end_matches('\\').into();
            })?;
        let level = Survey::of(&mut scene.graph, &path).level;
        let (plan, nodes) = level.ok_or_else(|| {
            Error::Machine("the game's prefabs make no level; `escape check` tells why".into())
        })?;
        Ok(Chapter { path, scene, plan, nodes })
    }
}

impl Recording {
    /// A run, not yet begun, with the boards, deals and numbers of this one. A level that is no
    /// longer in `folders` as it was is built again from plain tiles. Errors name `source`.
    pub fn stage(&self, host: &Host, folders: &[PathBuf], source: &Path) -> Result<Run> {
        let chapter = |setup: &Setup| {
            let board = setup.board().ok_or_else(|| Error::file(source, "a board is ragged"))?;
            let original = setup.original(host, &board, folders);
            let mut chapter = original.map_or_else(|| setup.rebuilt(host, &board), Ok)?;
            chapter.plan.keys_needed = setup.keys_needed;
            chapter.plan.numbers.tuning = setup.tuning;
            Ok(chapter)
        };
        let chapters = self.setups.iter().map(chapter).collect::<Result<_>>()?;
        let deals = self.setups.iter().map(|setup| setup.chests.iter().copied().collect());
        let campaign = Rc::new(Campaign { chapters });
        Ok(Run::with_deals(&campaign, deals.collect(), self.seed(), self.difficulty))
    }
}
