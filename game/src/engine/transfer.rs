//! The player's files as one zip, which takes them between a desktop and a browser. It is laid out
//! as a `--user-dir` is. It has no secrets: neither the host's identity nor any server's pass.

use super::{
    clock,
    files::{self, folder, has_extension, paths_in, read_file},
    prelude::*,
    settings::{self, Settings},
    storage::{self, Flaw, Folders, Merger, sealed},
};
use disk::Kind;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

const MARKER: &str = "escape-files.json";
const FORMAT: u32 = 1;
const LIMITS: folder::Limits = folder::Limits { files: 100_000, megabytes: 1_024 };

/// The player's files that an export has, each with its name there.
fn contents(own: &Folders) -> Vec<(PathBuf, PathBuf)> {
    let inner = &Folders::at(Path::new(""));
    let single = [Folders::settings, Folders::lobby, Folders::save].into_iter();
    let single = single.chain(inventory::iter::<Merger>().map(|it| it.file));
    let mut all = Vec::from_iter(single.map(|file| (file(inner), file(own))));
    all.retain(|(_, path)| disk::is_file(path));
    for folder in [Folders::saves, Folders::replays, Folders::levels] {
        let files = folder::entries_under(&folder(own)).filter(|(_, info)| info.kind == Kind::File);
        all.extend(files.filter_map(|(path, _)| {
            Some((folder(inner).join(path.strip_prefix(folder(own)).ok()?), path))
        }));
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
    let unpacked = folder::Folder::unzip(source, MARKER, LIMITS, usize::MAX)?;
    let marker = read_file(&files::find_in(&unpacked.path, MARKER).unwrap_or_default(), 1)?;
    storage::versioned_json::<IgnoredAny>(&marker, FORMAT).map_err(|flaw| flaw.notice(source))?;

    let (theirs, mut outcomes) = (Folders::at(&unpacked.path), Vec::new());
    for Merger { file, add } in inventory::iter::<Merger>() {
        if let Some(from) = Some(file(&theirs)).filter(|it| disk::exists(it)) {
            let bytes = read_file(&from, LIMITS.megabytes).map_err(Notice::from);
            outcomes.push(bytes.and_then(|bytes| add((&bytes, &from), file(own), notices)));
        }
    }
    if disk::exists(&theirs.save()) {
        let is_free = read_file(&own.save(), 1).map_or(!disk::exists(&own.save()), |bytes| {
            read_file(&theirs.save(), 1).is_ok_and(|new| new == bytes)
        });
        let to = if is_free { own.save() } else { own.saves().join("escape.save") };
        outcomes.push(keep_sealed(&theirs.save(), &to).map(drop));
    }
    for folder in [Folders::saves, Folders::descents, Folders::replays] {
        for from in paths_in(&folder(&theirs)).filter(|path| disk::is_file(path)) {
            let to = folder(own).join(from.file_name().unwrap_or_default());
            outcomes.push(keep_sealed(&from, &to).map(drop));
        }
    }
    outcomes.extend(paths_in(&theirs.levels()).map(|from| keep_level(&from, &own.levels())));
    if disk::exists(&theirs.lobby()) && !disk::exists(&own.lobby()) {
        outcomes.push(files::copy(&theirs.lobby(), &own.lobby()).map_err(Notice::from));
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

/// A file or a whole folder. The files of two that have one name are never mixed.
fn keep_level(from: &Path, levels: &Path) -> Result<(), Notice> {
    let to = levels.join(from.file_name().unwrap_or_default());
    if disk::is_file(from) {
        return keep(&to, &read_file(from, folder::LIMIT_MB)?).map(drop);
    }
    let read = |folder: &Path| -> Result<BTreeMap<PathBuf, Vec<u8>>> {
        let files = folder::entries_under(folder).filter(|(_, info)| info.kind == Kind::File);
        files
            .map(|(path, _)| {
                Ok((
                    path.strip_prefix(folder).unwrap_or(&path).into(),
                    read_file(&path, folder::LIMIT_MB)?,
                ))
            })
            .collect()
    };
    let new = read(from)?;
    let mut places = (1..).map(|number| files::numbered(&to, number));
    let place = places.find(|it| !disk::exists(it) || read(it).is_ok_and(|old| old == new));
    let place = place.expect("there are always more numbers");
    new.iter().try_for_each(|(name, bytes)| keep(&place.join(name), bytes).map(drop))
}
