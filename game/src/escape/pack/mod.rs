//! A pack: levels in an order, with their own files, in a folder or a zip.

mod manifest;

use crate::{
    engine::{files, files::folder::Folder},
    escape::level::{onward::MANIFEST, prelude::*},
};
pub use manifest::Manifest;

/// The game's own packs are the folders in this one.
pub const BUNDLED: &str = "data/packs";
pub const TRIALS: &str = "data/packs/trials";

#[derive(Debug)]
pub struct Pack {
    pub manifest: Manifest,
    /// The file of each of the manifest's levels.
    pub levels: Vec<PathBuf>,
    pub folder: Folder,
}

fn manifest_in(folder: &Folder) -> Result<Manifest> {
    let path = files::find_in(&folder.path, MANIFEST).unwrap_or_default();
    Manifest::read(&path).map_err(|error| folder.as_known(error))
}

impl Pack {
    /// Whether `path` is meant as a pack, and not as a level.
    pub fn is_meant(path: &Path) -> bool {
        files::has_extension(path, "zip") || files::is_folder(path)
    }

    /// Only its manifest, which is quick.
    pub fn peek(source: &Path) -> Result<Manifest> {
        manifest_in(&Folder::peek(source, MANIFEST)?)
    }

    /// It reads no level yet, but sees that each is there.
    pub fn open(source: &Path) -> Result<Self> {
        let folder = Folder::open(source, MANIFEST)?;
        let manifest = manifest_in(&folder)?;
        let find = |name: &String| {
            let missing = Notice::new(
                Trouble::FileMissing,
                source,
                format!("it lists {name}, which is missing"),
            );
            files::find_within(&folder.path, name).ok_or(missing.with_detail(name))
        };
        Ok(Self {
            levels: manifest.levels.iter().map(find).collect::<Result<_, _>>()?,
            manifest,
            folder,
        })
    }

    pub async fn level(&self, assets: &Assets, index: usize) -> Result<LevelFile> {
        LevelFile::load(assets, &self.levels[index])
            .await
            .map_err(|error| self.folder.as_known(error))
    }

    /// That level, and those that it leads to.
    pub async fn campaign(&self, assets: &Assets, index: usize) -> Result<Campaign> {
        let campaign = Campaign::load(assets, Some(&self.levels[index])).await;
        Ok(self.adopt(campaign.map_err(|error| self.folder.as_known(error))?))
    }

    /// Gives a `campaign` of its levels its translations, and keeps its files for as long.
    pub fn adopt(&self, campaign: Campaign) -> Campaign {
        Campaign {
            translations: self.manifest.translations.clone(),
            folder: Some(self.folder.clone()),
            ..campaign
        }
    }

    /// Which of its levels is in that file.
    pub fn index_of(&self, level: &Path) -> Option<usize> {
        self.levels.iter().position(|own| files::real_path(own) == files::real_path(level))
    }
}
