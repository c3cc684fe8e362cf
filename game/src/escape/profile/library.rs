//! The folders of levels and packs, and finding there again what a save, a replay or a record was played on.

use super::records::{Record, Records};
use crate::{
    engine::{
        files,
        files::{is_named, scenes_in},
        storage::Folders,
    },
    escape::{
        pack,
        pack::{Manifest, Pack},
        replay::*,
        run::prelude::*,
    },
};
use std::collections::HashMap;

/// The levels in this folder are offered beside the player's own, and new ones are saved there.
pub const BONUS_FOLDER: &str = "data/levels/bonus";

#[derive(Clone)]
pub struct Library {
    assets: Assets,
    /// The main game's, the bonus levels' and the player's.
    folders: Vec<PathBuf>,
}

fn course_of(campaign: &Arc<Campaign>, seed: Seed, difficulty: Difficulty) -> Option<u32> {
    Some(Recording::of(&Course::deal(campaign, Some(seed), difficulty).ok()?).course())
}

impl Library {
    pub fn new(assets: &Assets, own: Option<&Folders>) -> Self {
        let main = assets.data.resolve(FIRST_LEVEL).with_file_name("");
        let mut folders = vec![main, assets.data.resolve(BONUS_FOLDER)];
        folders.extend(own.map(Folders::levels));
        Self { assets: assets.clone(), folders }
    }

    pub fn data(&self) -> &DataDir {
        &self.assets.data
    }

    pub fn is_bonus(&self, level: &Path) -> bool {
        level.parent() == Some(&self.folders[1])
    }

    /// The bonus levels, and then the player's own.
    pub fn custom_levels(&self) -> impl Iterator<Item = PathBuf> {
        self.folders[1..].iter().flat_map(|folder| scenes_in(folder))
    }

    /// The game's own, and then the player's. Each has its manifest, or why that cannot be read.
    fn packs(&self) -> impl Iterator<Item = (PathBuf, Result<Manifest>)> {
        let folders = [self.assets.data.resolve(pack::BUNDLED)]
            .into_iter()
            .chain(self.folders.get(2).cloned());
        let sources =
            folders.flat_map(|folder| files::paths_in(&folder)).filter(|it| Pack::is_meant(it));
        // A folder without a manifest holds the pictures and music of the levels beside it.
        let is_no_pack = |(source, manifest): &(PathBuf, Result<Manifest>)| {
            files::is_folder(source)
                && matches!(manifest, Err(Error::File(it)) if it.trouble == Trouble::FileMissing)
        };
        sources
            .map(|source| (source.clone(), Pack::peek(&source)))
            .filter(move |pack| !is_no_pack(pack))
    }

    /// All but the Trials, which have their own place in the menu.
    pub fn custom_packs(&self) -> impl Iterator<Item = (PathBuf, Result<Manifest>)> {
        self.packs().filter(|(source, _)| *source != self.assets.data.resolve(pack::TRIALS))
    }

    pub fn manifest_of(&self, key: &str) -> Option<Manifest> {
        self.packs().filter_map(|(_, manifest)| manifest.ok()).find(|it| it.key() == key)
    }

    /// The pack that a `run` was played in, and the index of its first level there. Of several
    /// editions, one in which that level is still the same.
    async fn pack_of(&self, run: &Recording) -> Option<(Arc<Pack>, usize)> {
        let (key, name, mut found) =
            (run.pack.as_ref()?, user_text::fold(run.custom.as_ref()?), None);
        for (source, _) in Vec::from_iter(
            self.packs().filter(|(_, it)| it.as_ref().is_ok_and(|it| it.key() == *key)),
        ) {
            let Ok(pack) = Pack::open(&source) else { continue };
            let Some(index) =
                pack.manifest.levels.iter().position(|it| user_text::fold(it) == name)
            else {
                continue;
            };
            let level = pack.level(&self.assets, index).await;
            found = Some((Arc::new(pack), index));
            if level.is_ok_and(|level| run.setups[0].fits(&level.plan)) {
                break;
            }
        }
        found
    }

    pub async fn campaign_in(&self, pack: &Pack, index: usize) -> Result<Campaign> {
        pack.campaign(&self.assets, index).await
    }

    /// Copies a pack to the player's levels, if all of it can be played, and returns where it is. It
    /// replaces no file.
    pub async fn install(&self, source: &Path) -> Result<PathBuf> {
        if !Pack::is_meant(source) {
            return Err(Notice::new(
                Trouble::NoPack,
                source,
                "only a pack can be dropped: a zip, or a folder",
            )
            .into());
        }
        let pack = Pack::open(source)?;
        for index in 0..pack.levels.len() {
            pack.campaign(&self.assets, index).await?;
        }
        let is_elsewhere =
            |own: &&PathBuf| files::real_path(files::folder_of(source)) != files::real_path(own);
        let Some(own) = self.folders.get(2).filter(is_elsewhere) else { return Ok(source.into()) };
        let (bytes, name) = (pack.folder.zipped()?, own.join(pack.manifest.file_name()));
        Ok(files::create_numbered(&name, &bytes)
            .map_err(|error| Notice::not_saved(&name, &error))?)
    }

    /// Without a first level, the main game.
    pub async fn campaign(&self, first: Option<&Path>) -> Result<Arc<Campaign>> {
        Campaign::load(&self.assets, first).await.map(Arc::new)
    }

    /// With the pack that it was played in, if that is still here.
    pub async fn course_of(&self, replay: &Replay) -> Result<(Course, Option<(Arc<Pack>, usize)>)> {
        let Some((pack, index)) = self.pack_of(&replay.recording).await else {
            return Ok((replay.course(&self.assets, &self.folders).await?, None));
        };
        let folders = BTreeSet::from_iter(pack.levels.iter().map(|level| level.with_file_name("")));
        let course = replay.course(&self.assets, &Vec::from_iter(folders)).await?;
        let campaign = Arc::into_inner(course.campaign).expect("it has just been made");
        Ok((Course { campaign: pack.adopt(campaign).into(), ..course }, Some((pack, index))))
    }

    /// The first level of a `run` on custom levels. Of several with its name, the one that deals
    /// the same, or else the one in the same folder.
    pub async fn first_level_of(&self, run: &Recording) -> Option<PathBuf> {
        let name = run.custom.as_deref().filter(|_| run.pack.is_none())?;
        let mut levels = Vec::from_iter(self.custom_levels().filter(|path| is_named(path, name)));
        levels.sort_by_key(|path| self.is_bonus(path) != run.is_bonus);
        for path in levels.iter().filter(|_| levels.len() > 1) {
            let Ok(campaign) = self.campaign(Some(path)).await else { continue };
            if course_of(&campaign, run.seed(), run.difficulty) == Some(run.course()) {
                return Some(path.clone());
            }
        }
        levels.into_iter().next()
    }

    /// Gives the records of the first release, which have no edition, that of the levels that
    /// still deal what they were played on. Only those that `matter` are looked at.
    pub async fn identify(&self, records: &mut Records, matter: impl Fn(&Record) -> bool) {
        let unknown = records.runs.iter_mut().filter(|it| it.edition.is_none() && matter(it));
        let unknown = Vec::from_iter(unknown);
        let campaigns =
            self.campaigns_named(unknown.iter().map(|it| it.levels().0).collect()).await;
        for record in unknown {
            let (seed, difficulty) = (Seed::stored(&record.seed), record.difficulty);
            let is_it =
                |it: &&Arc<_>| course_of(it, seed.clone(), difficulty) == Some(record.course);
            let mut named = campaigns.get(&record.levels().0).into_iter().flatten();
            record.edition = named.find(is_it).map(|it| digest::edition(it));
        }
    }

    /// Those that begin with a level of one of these folded `names`. None stands for the main game.
    async fn campaigns_named(
        &self,
        names: BTreeSet<Option<String>>,
    ) -> HashMap<Option<String>, Vec<Arc<Campaign>>> {
        let mut campaigns = HashMap::<_, Vec<_>>::new();
        let mut firsts = vec![None];
        if names.iter().any(Option::is_some) {
            firsts.extend(self.custom_levels().map(Some));
        }
        for first in firsts {
            let name = first.as_deref().map(files::folded_name);
            if names.contains(&name) {
                let campaign = self.campaign(first.as_deref()).await;
                campaigns.entry(name).or_default().extend(campaign);
            }
        }
        campaigns
    }
}
