//! `escape check`: says what is wrong with levels, or with all of the game's data.

use crate::{
    arena::{assets::ArenaAssets, scripts::field::Field},
    duel::{assets::DuelAssets, scripts::stage_scene::StageScene},
    engine::{
        assets::DataFile,
        audio::Audio,
        files::{files_under, folder_of, has_extension, is_named, is_scene, paths_in},
        render::font::Font,
        storage::Folders,
        task::block_on,
        text::{self, is_a_language, language_files},
    },
    escape::{
        authoring::review,
        descent::{
            floor::{FOLDER as DESCENT, Rooms},
            replay::TuningFile,
        },
        level::onward::MANIFEST,
        pack,
        pack::Pack,
        rules::prelude::*,
    },
};
use std::{cell::OnceCell, collections::HashMap, io::Write};

/// Checks the levels, packs and languages in `files`, with `seeds` deals for each level. With no files,
/// it checks all the game's data, and the languages in the player's folder.
/// Writes a line to `passed` for each that has no errors, and one to `problems` for each error or
/// warning. Returns whether there were no errors.
pub fn check(
    data: &DataDir,
    user_dir: Option<&Path>,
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
    let mut checked = files.to_vec();
    if files.is_empty() {
        let errors = block_on(check_resources(&runtime.assets));
        report(data.path(), errors.into_iter().map(Finding::from).collect())?;
        checked = files_under(&data.resolve("data/levels")).filter(|path| is_scene(path)).collect();
        checked.extend(files_under(&data.resolve(DESCENT)).filter(|path| is_scene(path)));
        checked.extend(paths_in(&data.resolve(pack::BUNDLED)).filter(|path| Pack::is_meant(path)));
        checked.extend(language_files(
            data,
            Folders::find(user_dir).map(|it| it.languages()).as_deref(),
        ));
    }
    let phrases = OnceCell::new();
    for path in &checked {
        let findings = match path {
            _ if is_a_language(path) => check_language(&runtime, path, &phrases),
            _ if Pack::is_meant(path) => check_pack(&mut runtime, path, seeds),
            _ => check_level(&mut runtime, path, seeds),
        };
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

/// The English words of the fighters, the stages and the bundled levels.
fn phrases_of(runtime: &Runtime) -> Result<BTreeSet<String>> {
    let data = &runtime.assets.data;
    let mut phrases =
        BTreeSet::from_iter(block_on(DuelAssets::load(&runtime.assets))?.english_words());
    for pack in paths_in(&data.resolve(pack::BUNDLED)).filter(|path| Pack::is_meant(path)) {
        phrases.extend(Pack::open(&pack)?.manifest.translations.originals().cloned());
    }
    Ok(phrases)
}

fn check_language(
    runtime: &Runtime,
    path: &Path,
    phrases: &OnceCell<BTreeSet<String>>,
) -> Result<Vec<Finding>> {
    let phrases = match phrases.get() {
        Some(phrases) => phrases,
        None => phrases_of(runtime).map(|read| phrases.get_or_init(|| read))?,
    };
    let findings =
        [true, false].into_iter().zip(text::review(&runtime.assets.data, path, phrases)?);
    let finding =
        |is_error, cause| Finding { is_error, message: format!("{}: {cause}", path.display()) };
    Ok(findings
        .flat_map(|(is_error, causes)| causes.into_iter().map(move |it| finding(is_error, it)))
        .collect())
}

fn check_pack(runtime: &mut Runtime, source: &Path, seeds: u32) -> Result<Vec<Finding>> {
    let pack = Pack::open(source)?;
    let findings = pack.levels.iter().flat_map(|level| {
        check_level(runtime, level, seeds).unwrap_or_else(|error| vec![error.into()])
    });
    Ok(findings
        .map(|it| Finding { message: pack.folder.in_known_paths(&it.message), ..it })
        .collect())
}

fn check_level(runtime: &mut Runtime, path: &Path, seeds: u32) -> Result<Vec<Finding>> {
    if is_named(path, MANIFEST) {
        return check_pack(runtime, folder_of(path), seeds);
    }
    if has_extension(path, "toml") {
        let cause = "tuning files are checked together: run `escape check` with no file";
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
    let mut errors = Vec::from_iter(Text::load(data, None, None).err());
    errors.extend(Font::load(assets).await.err());
    errors.extend(Audio::load(assets, None).await.err());
    errors.extend(check_duel(assets).await.err());
    errors.extend(ArenaAssets::load(assets).await.err());
    errors.extend(Field::load(assets).await.err());
    errors.extend(TuningFile::load(data).err());
    errors.extend(Rooms::list(data).err());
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
        let outcome = match assets.id_of(&name).map(|id| ids.insert(id, name.clone())) {
            None => Err(Error::file(
                &path,
                "its .meta file is missing or damaged; restore it, or open the editor to make one for a new file",
            )),
            Some(Some(twin)) => {
                let cause = format!(
                    "it has the same id as {}; delete the .meta file of the copy, and open the editor",
                    twin.display()
                );
                Err(Error::file(&path, cause))
            }
            // Levels get a closer look of their own.
            Some(None)
                if is_scene(&name)
                    && ["data/levels", DESCENT, pack::BUNDLED]
                        .iter()
                        .any(|it| name.starts_with(it)) =>
            {
                Ok(())
            }
            Some(None) => assets.wait_for(&path, [resources.request_untyped(&name)]).await,
        };
        errors.extend(outcome.err());
    }
    errors
}

async fn check_duel(assets: &Assets) -> Result<()> {
    for scene in DuelAssets::load(assets).await?.scenes() {
        StageScene::load(assets, &scene).await?;
    }
    Ok(())
}
