//! Adding what a zip holds to the player's own files.

use super::{FORMAT, LIMITS, MARKER, keep};
use crate::engine::{
    files::{self, folder, has_extension, paths_in, read_file},
    platform::IS_BROWSER,
    prelude::*,
    settings::{self, Settings},
    storage::{self, Flaw, Folders, Merger, sealed},
    text::{self, Language},
};
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

/// A browser holds all of an import in its memory, several times over.
const IMPORT_LIMITS: folder::Limits =
    folder::Limits { megabytes: if IS_BROWSER { 256 } else { LIMITS.megabytes }, ..LIMITS };

/// Keeps a replay or a save, unless it is damaged. It takes the place of no other.
pub fn keep_sealed(from: &Path, to: &Path) -> Result<PathBuf, Notice> {
    let bytes = read_file(from, sealed::REPLAY_LIMIT_MB)?;
    sealed::unseal::<IgnoredAny>(&bytes, sealed::REPLAY_FORMAT)
        .map_err(|flaw| flaw.notice(from))?;
    keep(to, &bytes)
}

/// Keeps a language's file. One that it replaces stays beside it, under a name that is not read.
pub fn replace_language(from: &Path, own: &Folders) -> Result<Language, Notice> {
    let (language, to) = place_of_language(from, own)?;
    let new = read_file(from, text::LIMIT_MB)?;
    if disk::exists(&to) {
        keep(&to.with_added_extension("old"), &read_file(&to, text::LIMIT_MB)?)?;
    }
    files::make_folder(&own.languages())?;
    disk::replace(&to, &new, disk::Readers::Usual)
        .map_err(|error| Notice::not_saved(&to, &error))?;
    Ok(language)
}

/// Where the player has another for that language, this one is kept beside it, unread.
fn keep_language(from: &Path, own: &Folders) -> Result<(), Notice> {
    if !text::is_a_language(from) {
        return Ok(());
    }
    let (to, new) = (place_of_language(from, own)?.1, read_file(from, text::LIMIT_MB)?);
    let is_taken = disk::exists(&to) && read_file(&to, text::LIMIT_MB).ok().as_ref() != Some(&new);
    keep(&if is_taken { to.with_added_extension("imported") } else { to }, &new).map(drop)
}

fn place_of_language(file: &Path, own: &Folders) -> Result<(Language, PathBuf), Notice> {
    let language = text::language_in(file)?;
    Ok((language, own.languages().join(format!("{}.ftl", language.code()))))
}

/// An export that has been unpacked.
pub struct Import(folder::Folder);

impl Import {
    pub fn open(source: &Path) -> Result<Self> {
        let unpacked = folder::Folder::unzip(source, MARKER, IMPORT_LIMITS, usize::MAX)?;
        let marker = read_file(&files::find_in(&unpacked.path, MARKER).unwrap_or_default(), 1)?;
        storage::versioned_json::<IgnoredAny>(&marker, FORMAT)
            .map_err(|flaw| flaw.notice(source))?;
        Ok(Self(unpacked))
    }

    /// The same for a file that may be anything. None if it is not a zip, or is one without the marker.
    pub fn try_open(source: &Path) -> Result<Option<Self>> {
        if !has_extension(source, "zip") || !disk::is_file(source) {
            return Ok(None);
        }
        match Self::open(source) {
            Err(Error::File(notice)) if notice.trouble == Trouble::FileMissing => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Adds what it holds to the player's `own` files, and replaces none. A file in it that cannot be
    /// taken is among the `notices`. Returns the `present` settings as it would have them.
    pub fn add_to(self, own: &Folders, present: Settings, notices: &mut Vec<Notice>) -> Settings {
        let (theirs, mut outcomes) = (&Folders::at(&self.0.path), Vec::new());
        for Merger { file, add } in inventory::iter::<Merger>() {
            if disk::exists(&file(theirs)) {
                outcomes.push(add(&file(theirs), file(own), notices));
            }
        }
        // The replays come first, since they tell which of the saved runs have ended.
        outcomes.extend(keep_all_sealed(moves(theirs, own, Folders::replays)));
        outcomes.extend(keep_all_sealed(saves_to_take(theirs, own)));
        let levels = paths_in(&theirs.levels()).filter(|path| !has_extension(path, "meta"));
        outcomes.extend(levels.map(|from| keep_level(&from, &own.levels())));
        let languages = moves(theirs, own, Folders::languages);
        outcomes.extend(languages.iter().map(|(from, _)| keep_language(from, own)));
        outcomes.push(keep_lobby(&theirs.lobby(), &own.lobby()));
        let settings = match settings::read(&theirs.settings()) {
            Ok(new) => present.with_choices_of(new),
            Err(Flaw::Unreadable(_)) => present,
            Err(flaw) => {
                outcomes.push(Err(flaw.notice(&theirs.settings())));
                present
            }
        };
        let failures = outcomes.into_iter().filter_map(Result::err);
        notices.extend(failures.map(|notice| Notice::from(self.0.as_known(notice.into()))));
        settings
    }
}

/// From a file of an export, to its place among the player's.
type Move = (PathBuf, PathBuf);

/// For each file that is directly in one `folder`.
fn moves(theirs: &Folders, own: &Folders, folder: fn(&Folders) -> PathBuf) -> Vec<Move> {
    let files = paths_in(&folder(theirs)).filter(|path| disk::is_file(path));
    files.map(|from| (from.clone(), place_in(&folder(own), &from))).collect()
}

fn place_in(folder: &Path, file: &Path) -> PathBuf {
    folder.join(file.file_name().unwrap_or_default())
}

fn keep_all_sealed(moves: Vec<Move>) -> impl Iterator<Item = Result<(), Notice>> {
    moves.into_iter().map(|(from, to)| keep_sealed(&from, &to).map(drop))
}

/// All but those whose runs have gone on to their end, and left a replay among the player's `own`.
fn saves_to_take(theirs: &Folders, own: &Folders) -> Vec<Move> {
    let mut saves = Vec::new();
    if disk::exists(&theirs.save()) {
        let is_same = || read_file(&own.save(), 1).ok() == read_file(&theirs.save(), 1).ok();
        let is_free = !disk::exists(&own.save()) || is_same();
        let to = if is_free { own.save() } else { place_in(&own.saves(), &theirs.save()) };
        saves.push((theirs.save(), to));
    }
    saves.extend(moves(theirs, own, Folders::saves));
    saves.extend(moves(theirs, own, Folders::descents));
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let replays = BTreeMap::from_iter(paths_in(&own.replays()).map(|path| (name(&path), path)));
    let has_ended = |started| {
        let time = sealed::time_in_a_name(started);
        let mut alike = replays.range(time.clone()..).take_while(|it| it.0.starts_with(&time));
        alike.any(|(_, replay)| sealed::start_of(replay) == Some(started))
    };
    saves.retain(|(from, _)| !sealed::start_of(from).is_some_and(has_ended));
    saves
}

/// Unless the player has one. What its terms mean, and in which formats, only Arena can judge.
fn keep_lobby(from: &Path, to: &Path) -> Result<(), Notice> {
    if !disk::exists(from) || disk::exists(to) {
        return Ok(());
    }
    let bytes = read_file(from, 1)?;
    storage::versioned_json::<IgnoredAny>(&bytes, u32::MAX).map_err(|flaw| flaw.notice(from))?;
    keep(to, &bytes).map(drop)
}

/// A file or a whole folder. The files of two that have one name are never mixed.
fn keep_level(from: &Path, levels: &Path) -> Result<(), Notice> {
    let to = place_in(levels, from);
    if disk::is_file(from) {
        let kept = keep(&to, &read_file(from, folder::LIMIT_MB)?)?;
        // Its id goes with it, whatever it is now called.
        let [meta, new_meta] = [from, &kept].map(|path| path.with_added_extension("meta"));
        if disk::exists(&meta) && !disk::exists(&new_meta) {
            keep(&new_meta, &read_file(&meta, 1)?)?;
        }
        return Ok(());
    }
    let new = folder::read_within(from)?;
    let mut places = (1..).map(|number| files::numbered(&to, number));
    let place =
        places.find(|it| !disk::exists(it) || folder::read_within(it).is_ok_and(|old| old == new));
    let place = place.expect("there are always more numbers");
    new.iter().try_for_each(|(name, bytes)| keep(&place.join(name), bytes).map(drop))
}
