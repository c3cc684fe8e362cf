//! `escape check`: says what is wrong with levels, or with all of the game's data.

use crate::{
    Game,
    arena::ArenaAssets,
    duel::DuelAssets,
    engine::{
        DataDir, Error, Language, Result, Runtime, assets::scene_file::wait_for, audio::Audio,
        is_scene, render::font::Font, text::Text,
    },
    escape::authoring::{Problem, review},
    shell::files_named_in_code,
};
use fyrox::walkdir::WalkDir;
use std::{
    collections::HashMap,
    io::Write,
    path::{Path, PathBuf},
};
use strum::IntoEnumIterator;

/// Checks the levels in `files` with `seeds` deals each, or all the game's data if there are none.
/// Writes a line to `passed` for each that has no errors, and one to `problems` for each error or
/// warning. Returns whether there were no errors.
pub fn check(
    data: &DataDir,
    files: &[PathBuf],
    seeds: u32,
    mut passed: impl Write,
    mut problems: impl Write,
) -> Result<bool> {
    let mut runtime = Runtime::new(data, Game)?;
    let mut all_passed = true;
    let mut report = |path: &Path, findings: Vec<Finding>| -> Result<()> {
        for Finding { is_error, message } in &findings {
            writeln!(problems, "{}: {message}", if *is_error { "error" } else { "warning" })?;
        }
        if findings.iter().any(|finding| finding.is_error) {
            all_passed = false;
        } else {
            writeln!(passed, "ok: {}", path.display())?;
        }
        Ok(())
    };
    let mut levels = files.to_vec();
    if files.is_empty() {
        report(
            data.path(),
            check_resources(&mut runtime).into_iter().map(Finding::from).collect(),
        )?;
        levels = files_in(&data.resolve("data/levels")).filter(|path| is_scene(path)).collect();
    }
    for path in &levels {
        report(
            path,
            check_level(&mut runtime, path, seeds).unwrap_or_else(|error| vec![error.into()]),
        )?;
    }
    Ok(all_passed)
}

struct Finding {
    is_error: bool,
    /// It starts with the file's name.
    message: String,
}

impl From<Error> for Finding {
    fn from(error: Error) -> Self {
        Self { is_error: true, message: error.to_string() }
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}

fn check_level(runtime: &mut Runtime, path: &Path, seeds: u32) -> Result<Vec<Finding>> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        return Err(Error::file(
            path,
            "Duel's and Arena's files are checked together: run `escape check` with no file",
        ));
    }
    let finding = |problem: Problem| Finding {
        is_error: problem.is_error(),
        message: format!("{}: {problem}", path.display()),
    };
    Ok(review(runtime, path, seeds)?.into_iter().map(finding).collect())
}

/// Each file must load, and have an id of its own for scenes to find it by.
fn check_resources(runtime: &mut Runtime) -> Vec<Error> {
    let mut errors: Vec<_> =
        Language::iter().filter_map(|language| Text::load(&runtime.data, language).err()).collect();
    errors
        .extend([Font::load(runtime).err(), Audio::new(runtime, None).err()].into_iter().flatten());
    errors.extend(
        [DuelAssets::check(runtime).err(), ArenaAssets::check(runtime).err()].into_iter().flatten(),
    );
    errors.extend(files_named_in_code().filter_map(|name| runtime.data.require(name).err()));
    let (resources, folder) = (&runtime.engine.resource_manager, runtime.data.path());
    let mut ids = HashMap::new();
    for path in files_in(folder) {
        let name = Path::new("data").join(path.strip_prefix(folder).unwrap_or(&path));
        if !resources.is_supported_resource(&name) {
            continue;
        }
        let cause = match runtime.resource_id(&name).map(|id| ids.insert(id, name.clone())) {
            None => Err("its .meta file is missing or damaged; restore it, \
                or open the editor to make one for a new file"
                .into()),
            Some(Some(twin)) => Err(format!(
                "it has the same id as {}; delete the .meta file of the copy, and open the editor",
                twin.display()
            )),
            // Levels get a closer look of their own.
            Some(None) if name.starts_with("data/levels") => Ok(()),
            Some(None) => wait_for(&runtime.engine, [resources.request_untyped(&name)]),
        };
        errors.extend(cause.err().map(|cause| Error::file(path, cause)));
    }
    errors
}
