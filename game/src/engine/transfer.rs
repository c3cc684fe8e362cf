//! The player's files as one zip, which takes them between a desktop and a browser. It is laid out
//! as a `--user-dir` is. It has no secrets: neither the host's identity nor any server's pass.

use super::{
    clock,
    files::{self, folder, has_extension, paths_in, read_file},
    platform::IS_BROWSER,
    prelude::*,
    settings::{self, Settings},
    storage::{self, Flaw, Folders, Merger, sealed},
};

use serde::de::IgnoredAny;

const MARKER: &str = "escape-files.json";
const FORMAT: u32 = 1;
/// A browser holds all of an import in its memory, several times over.
const IMPORT_LIMITS: folder::Limits =
    folder::Limits { megabytes: if IS_BROWSER { 256 } else { LIMITS.megabytes }, ..LIMITS };
const LIMITS: folder::Limits = folder::Limits { files: 100_000, megabytes: 1_024 };

/// The player's files that an export has, each with its name there.
fn contents(own: &Folders) -> Vec<(PathBuf, PathBuf)> {
    let inner = &Folders::at(Path::new(""));
    let single = [Folders::settings, Folders::lobby, Folders::save].into_iter();
    let single = single.chain(inventory::iter::<Merger>().map(|it| it.file));
    let mut all = Vec::from_iter(single.map(|file| (file(inner), file(own))));
    all.retain(|(_, path)| disk::is_file(path));
    for folder in [Folders::saves, Folders::replays, Folders::levels] {
        let within = folder(own);
        all.extend(
            folder::files_within(&within).map(|(name, path)| (folder(inner).join(name), path)),
        );
    }
    all.sort();
    all
}

/// The bytes of the zip.
pub fn export(own: &Folders) -> Result<Vec<u8>> {
    let (contents, place) = (contents(own), own.save().with_file_name(""));
    let size =
        contents.iter().filter_map(|(_, path)| disk::info(path).ok()).map(|it| it.size).sum();
    // Or it could not be imported.
    LIMITS.check(&place, contents.len() + 1, size)?;
    let mut files = vec![(MARKER.into(), format!("{{\"format\": {FORMAT}}}\n").into_bytes())];
    for (name, path) in contents {
        if folder::inner_path(&name.to_string_lossy()).is_none() {
            return Err(Error::file(
                path,
                "not every system allows this name; rename it, and export again",
            ));
        }
        files.push((name, read_file(&path, LIMITS.megabytes)?));
    }
    folder::zip(files).map_err(|error| Error::file(place, error))
}

/// Gives the player the zip: as a download, or in their `shared` folder. Returns its name.
pub fn hand_over(own: &Folders) -> Result<String, Notice> {
    let (zip, name) = (export(own)?, format!("escape-{}.zip", clock::local_date(clock::now())));
    cfg_select! {
        target_family = "wasm" => {
            browser::page::offer_file(&name, &zip);
            Ok(name)
        }
        _ => {
            let path = keep(&own.shared().join(name), &zip)?;
            Ok(path.file_name().unwrap_or_default().display().to_string())
        }
    }
}

pub fn is_an_export(path: &Path) -> bool {
    has_extension(path, "zip") && folder::Folder::unzip(path, MARKER, LIMITS, 1).is_ok()
}

fn keep(path: &Path, bytes: &[u8]) -> Result<PathBuf, Notice> {
    files::create_numbered(path, bytes).map_err(|error| Notice::not_saved(path, &error))
}

/// Keeps a replay or a save, unless it is damaged. It takes the place of no other.
pub fn keep_sealed(from: &Path, to: &Path) -> Result<PathBuf, Notice> {
    let bytes = read_file(from, sealed::REPLAY_LIMIT_MB)?;
    sealed::unseal::<IgnoredAny>(&bytes, sealed::REPLAY_FORMAT)
        .map_err(|flaw| flaw.notice(from))?;
    keep(to, &bytes)
}

/// Adds what the zip at `source` holds to the player's `own` files, and replaces none. A file in it
/// that cannot be taken is among the `notices`. Returns the `present` settings as the zip would have them.
pub fn import(
    source: &Path,
    own: &Folders,
    present: Settings,
    notices: &mut Vec<Notice>,
) -> Result<Settings> {
    let unpacked = folder::Folder::unzip(source, MARKER, IMPORT_LIMITS, usize::MAX)?;
    let marker = read_file(&files::find_in(&unpacked.path, MARKER).unwrap_or_default(), 1)?;
    storage::versioned_json::<IgnoredAny>(&marker, FORMAT).map_err(|flaw| flaw.notice(source))?;

    let (theirs, mut outcomes) = (Folders::at(&unpacked.path), Vec::new());
    for Merger { file, add } in inventory::iter::<Merger>() {
        outcomes
            .extend(disk::exists(&file(&theirs)).then(|| add(&file(&theirs), file(own), notices)));
    }
    let files_in = |folder: PathBuf| paths_in(&folder).filter(|path| disk::is_file(path));
    let into = |folder: PathBuf, from: &Path| folder.join(from.file_name().unwrap_or_default());
    for from in files_in(theirs.replays()) {
        outcomes.push(keep_sealed(&from, &into(own.replays(), &from)).map(drop));
    }
    let mut saves = Vec::from_iter(disk::exists(&theirs.save()).then(|| {
        let is_same = || read_file(&own.save(), 1).ok() == read_file(&theirs.save(), 1).ok();
        let is_free = !disk::exists(&own.save()) || is_same();
        (theirs.save(), if is_free { own.save() } else { into(own.saves(), &theirs.save()) })
    }));
    for folder in [Folders::saves, Folders::descents] {
        saves
            .extend(files_in(folder(&theirs)).map(|from| (from.clone(), into(folder(own), &from))));
    }
    saves.retain(|(from, _)| !has_ended(from, own));
    outcomes.extend(saves.iter().map(|(from, to)| keep_sealed(from, to).map(drop)));
    let levels = paths_in(&theirs.levels()).filter(|path| !has_extension(path, "meta"));
    outcomes.extend(levels.map(|from| keep_level(&from, &own.levels())));
    if disk::exists(&theirs.lobby()) && !disk::exists(&own.lobby()) {
        let bytes = read_file(&theirs.lobby(), 1).map_err(Notice::from);
        outcomes.push(bytes.and_then(|bytes| keep(&own.lobby(), &bytes).map(drop)));
    }
    let settings = match settings::read(&theirs.settings()) {
        Ok(new) => present.with_choices_of(new),
        Err(Flaw::Unreadable(_)) => present,
        Err(flaw) => {
            outcomes.push(Err(flaw.notice(&theirs.settings())));
            present
        }
    };
    let failures = outcomes.into_iter().filter_map(Result::err);
    notices.extend(failures.map(|notice| Notice::from(unpacked.as_known(notice.into()))));
    Ok(settings)
}

/// Whether the run in `save` has gone on to its end, and left a replay among the player's `own`.
fn has_ended(save: &Path, own: &Folders) -> bool {
    let Some(started) = sealed::start_of(save) else { return false };
    let beginning = sealed::time_in_a_name(started);
    paths_in(&own.replays()).any(|replay| {
        let name = replay.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(&beginning) && sealed::start_of(&replay) == Some(started)
    })
}

/// A file or a whole folder. The files of two that have one name are never mixed.
fn keep_level(from: &Path, levels: &Path) -> Result<(), Notice> {
    let to = levels.join(from.file_name().unwrap_or_default());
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
