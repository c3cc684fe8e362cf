//! `escape check`: says what is wrong with levels, or with all of the game's data.

use crate::{
    arena::{assets::ArenaAssets, scripts::field::Field},
    duel::{assets::DuelAssets, scripts::stage_scene::StageScene},
    engine::{
        assets::DataFile,
        audio::Audio,
        files::{files_under, has_extension, is_scene},
        render::font::Font,
        task::block_on,
        text::Language,
    },
    escape::{authoring::review, rules::prelude::*},
};
use std::{collections::HashMap, io::Write};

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
    let mut runtime = Runtime::new(data)?;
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
        let errors = block_on(check_resources(&runtime.assets));
        report(data.path(), errors.into_iter().map(Finding::from).collect())?;
        levels = files_under(&data.resolve("data/levels")).filter(|path| is_scene(path)).collect();
    }
    for path in &levels {
        let findings = check_level(&mut runtime, path, seeds);
        report(path, findings.unwrap_or_else(|error| vec![error.into()]))?;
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

fn check_level(runtime: &mut Runtime, path: &Path, seeds: u32) -> Result<Vec<Finding>> {
    if has_extension(path, "toml") {
        let cause =
            "Duel's and Arena's files are checked together: run `escape check` with no file";
        return Err(Error::file(path, cause));
    }
    let finding = |problem: Problem| Finding {
        is_error: problem.is_error,
        message: format!("{}: {problem}", path.display()),
    };
    Ok(review(runtime, path, seeds)?.into_iter().map(finding).collect())
}

/// Each file must load, and have an id of its own for scenes to find it by.
async fn check_resources(assets: &Assets) -> Vec<Error> {
    let data = &assets.data;
    let mut errors =
        Vec::from_iter(Language::iter().filter_map(|language| Text::load(data, language).err()));
    errors.extend(Font::load(assets).await.err());
    errors.extend(Audio::load(assets, None).await.err());
    errors.extend(check_duel(assets).await.err());
    errors.extend(ArenaAssets::load(assets).await.err());
    errors.extend(Field::load(assets).await.err());
    let named = BTreeSet::from_iter(inventory::iter::<DataFile>.into_iter().map(|file| file.0));
    errors.extend(named.into_iter().filter_map(|name| data.require(name).err()));
    for kind in Kind::all() {
        errors.extend(kind.check_prefab(assets).await.err());
    }

    let (resources, folder) = (&assets.resources, data.path());
    let mut ids = HashMap::new();
    for path in files_under(folder) {
        let name = Path::new("data").join(path.strip_prefix(folder).unwrap_or(&path));
        if !resources.is_supported_resource(&name) {
            continue;
        }
        let cause = match assets.id_of(&name).map(|id| ids.insert(id, name.clone())) {
            None => Err("its .meta file is missing or damaged; restore it, \
                or open the editor to make one for a new file"
                .into()),
            Some(Some(twin)) => Err(format!(
                "it has the same id as {}; delete the .meta file of the copy, and open the editor",
                twin.display()
            )),
            // Levels get a closer look of their own.
            Some(None) if name.starts_with("data/levels") => Ok(()),
            Some(None) => assets.wait_for([resources.request_untyped(&name)]).await,
        };
        errors.extend(cause.err().map(|cause| Error::file(path, cause)));
    }
    errors
}

async fn check_duel(assets: &Assets) -> Result<()> {
    for scene in DuelAssets::load(assets).await?.scenes() {
        StageScene::load(assets, &scene).await?;
    }
    Ok(())
}
