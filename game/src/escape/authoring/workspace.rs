//! Where the editor works: in a checkout of the game, or in a player's `levels` folder.

use crate::{
    engine::{files, programs, storage::Folders, task::block_on},
    escape::{descent::review, level::prelude::*, pack, profile::library::BONUS_FOLDER},
};
use std::ffi::OsString;

/// Other paths in the editor start at its `root`.
#[derive(Clone, Debug)]
pub struct Workspace {
    /// The game's own files.
    pub data: DataDir,
    /// The editor's working folder.
    pub root: PathBuf,
    /// The folder in that which the Asset Browser shows: `data`, or the player's levels.
    pub shown: PathBuf,
    /// None in a checkout.
    player: Option<Folders>,
}

impl Workspace {
    /// The folder that holds `data`.
    pub fn checkout(data: DataDir) -> Result<Self> {
        let folder = files::real_path(data.path()).filter(|folder| folder.ends_with("data"));
        let folder = folder.ok_or_else(|| {
            Error::file(data.path(), "the editor needs this folder to be named data")
        })?;
        Ok(Self::showing(&folder, data, None))
    }

    fn showing(folder: &Path, data: DataDir, player: Option<Folders>) -> Self {
        Self {
            root: files::folder_of(folder).into(),
            shown: folder.file_name().unwrap_or_default().into(),
            data,
            player,
        }
    }

    /// The levels in `user_dir`, or else in the usual place.
    pub fn of_player(data: DataDir, user_dir: Option<&Path>) -> Result<Self> {
        let user_dir = user_dir.map(files::make_folder).transpose()?;
        let player = Folders::find(user_dir.as_deref());
        let player = player
            .ok_or(Error::Machine("there is no home folder; name one with --user-dir".into()))?;
        Ok(Self::showing(&files::make_folder(&player.levels())?, data, Some(player)))
    }

    /// Whether the game's own files can be edited, and the game is built by Cargo.
    pub fn is_a_checkout(&self) -> bool {
        self.player.is_none()
    }

    /// Where a new level goes: in the pack of this name, or else among the single levels.
    pub fn folder_for(&self, pack: Option<&str>) -> PathBuf {
        match (self.is_a_checkout(), pack) {
            (true, None) => BONUS_FOLDER.into(),
            (true, Some(pack)) => Path::new(pack::BUNDLED).join(pack),
            (false, pack) => self.shown.join(pack.unwrap_or_default()),
        }
    }

    /// Where what is to be given away goes.
    pub fn output(&self) -> PathBuf {
        self.player.as_ref().map_or_else(|| self.root.join("dist"), Folders::shared)
    }

    /// The level to open if none is named: the game's first, or the player's latest.
    pub fn first_level(&self) -> Option<PathBuf> {
        if self.is_a_checkout() {
            return Some(FIRST_LEVEL.into());
        }
        let scenes = files::folder::entries_under(&self.root.join(&self.shown))
            .map(|(path, _)| path)
            .filter(|it| files::is_scene(it));
        Some(
            scenes
                .max_by_key(|scene| files::last_change(scene))?
                .strip_prefix(&self.root)
                .ok()?
                .into(),
        )
    }

    /// The game's program, and the arguments that give it these folders.
    pub fn game(&self) -> Result<(PathBuf, Vec<OsString>)> {
        let mut arguments = vec!["--data-dir".into(), self.data.path().into()];
        if let Some(folder) = self.player.as_ref().and_then(Folders::chosen) {
            arguments.extend(["--user-dir".into(), folder.into()]);
        }
        Ok((programs::beside_this_one(programs::GAME)?, arguments))
    }

    /// Why the game would refuse the saved `level`, or one that it leads to.
    pub fn try_level(&self, level: &Path) -> Result<()> {
        let runtime = Runtime::without_log(&self.data)?;
        let campaign = block_on(Campaign::load(&runtime.assets, Some(level)))?;
        if !review::is_of_the_descent(&self.data, level) {
            return Ok(());
        }
        review::review(&self.data, &campaign.level_files[0], [Seed::new("check")])
    }

    /// A problem for each file that a `scene` uses, and that is neither the game's nor in the folder
    /// of its `path`. The editor finds those, and the game would not.
    pub fn stray_files(&self, scene: &Scene, path: &Path, assets: &Assets) -> Vec<Problem> {
        if self.is_a_checkout() {
            return Vec::new();
        }
        let used = scene
            .collect_used_resources()
            .into_iter()
            .filter(|it| !assets.resources.is_built_in_resource(it));
        let paths = BTreeSet::from_iter(used.filter_map(|it| assets.resources.resource_path(it)));
        let is_stray = |file: &&PathBuf| {
            !file.starts_with("data") && !file.starts_with(path.with_file_name(""))
        };
        let problem = |file: &PathBuf| {
            let fault = format!("it uses {}, which is outside its folder", file.display());
            Problem::error(Handle::NONE, fault, "move that there in the Asset Browser")
        };
        paths.iter().filter(is_stray).map(problem).collect()
    }
}
