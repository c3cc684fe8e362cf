//! Bakes sources and records them in the manifest, or checks the baked files against that record.

use crate::{
    files::{self, HashingReader},
    manifest::{self, Hashes, Manifest},
    pictures,
    recipe::{self, Kind, Recipe, SCORES},
    sounds,
};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};

const DEFAULT_SOURCES: &str = "editor/bake";
const DEFAULT_DATA: &str = "data";

#[derive(clap::Args)]
pub struct Baker {
    /// The folder that holds art/, scores/ and the manifest.
    #[arg(long, default_value = DEFAULT_SOURCES)]
    pub sources: PathBuf,
    /// The game's data folder.
    #[arg(long, default_value = DEFAULT_DATA)]
    pub data: PathBuf,
}

impl Baker {
    /// Bakes the sources whose name contains `only`. A faulty one keeps its old entry.
    pub fn bake(&self, only: &str, contact_sheets: Option<&Path>) -> Result<()> {
        let recipes = recipe::find_all(&self.sources)?;
        let selected = recipe::select(&recipes, only)?;
        let mut manifest = manifest::read(&self.manifest_path())?;
        manifest.retain(|name, _| recipes.iter().any(|recipe| recipe.baked_name == *name));
        let outcome = try_all(&selected, |recipe| {
            manifest.insert(recipe.baked_name.clone(), self.bake_one(recipe, contact_sheets)?);
            Ok(())
        });
        manifest::write(&self.manifest_path(), &manifest)?;
        outcome
    }

    /// Writes nothing. Returns how many baked files it checked, if all are up to date.
    pub fn check(&self, only: &str) -> Result<usize> {
        let recipes = recipe::find_all(&self.sources)?;
        let selected = recipe::select(&recipes, only)?;
        let manifest = manifest::read(&self.manifest_path())?;
        try_all(&selected, |recipe| self.check_one(recipe, &manifest))?;
        Ok(selected.len())
    }

    fn bake_one(&self, recipe: &Recipe, contact_sheets: Option<&Path>) -> Result<Hashes> {
        let Recipe { kind, source, baked_name, .. } = recipe;
        let target = self.data.join(baked_name);
        let mut reader = HashingReader::default();
        let changed = match *kind {
            Kind::Picture => {
                let contact_sheet = contact_sheets.map(|folder| folder.join(baked_name));
                pictures::bake(source, &target, contact_sheet.as_deref(), &mut reader)?
            }
            kind => sounds::bake(kind, source, &self.shared(), &target, &mut reader)?,
        };
        if changed {
            println!("baked {}", target.display());
        }
        Ok(Hashes { source: reader.finish(), baked: files::hash(&target)? })
    }

    fn check_one(&self, recipe: &Recipe, manifest: &Manifest) -> Result<()> {
        let target = self.data.join(&recipe.baked_name);
        let source_hash = self.hash_source(recipe);
        let (source, baked) = (recipe.source.display(), target.display());
        let problem = match (manifest.get(&recipe.baked_name), source_hash) {
            (_, Err(fault)) => format!("cannot be baked from {source} ({fault:#}); correct that"),
            _ if !target.is_file() => format!("is missing; its source is {source}"),
            (None, _) => format!("is unrecorded; its source is {source}"),
            (Some(recorded), Ok(hash)) if recorded.source != hash => match recipe.kind {
                Kind::Picture => format!("is stale: {source} has changed"),
                _ => format!("is stale: {source} or a score it includes has changed"),
            },
            // Baking into another data folder also updates the manifest, which must not then
            // vouch for the old file in this one.
            (Some(recorded), _) if recorded.baked != files::hash(&target)? => {
                format!("is stale: it is not the file last baked from {source}")
            }
            _ => return Ok(()),
        };
        bail!("{baked} {problem}; run `{}`", self.command_to_bake(recipe))
    }

    fn hash_source(&self, recipe: &Recipe) -> Result<u64> {
        let mut reader = HashingReader::default();
        match recipe.kind {
            Kind::Picture => drop(reader.read(&recipe.source, pictures::MAX_SOURCE_KIB)?),
            _ => sounds::read_with_includes(&recipe.source, &self.shared(), &mut reader)?,
        }
        Ok(reader.finish())
    }

    fn command_to_bake(&self, recipe: &Recipe) -> String {
        let mut command = format!("cargo run -p bake -- {}", quoted(&recipe.source_name));
        let options =
            [("--sources", &self.sources, DEFAULT_SOURCES), ("--data", &self.data, DEFAULT_DATA)];
        for (option, folder, default) in options {
            if folder != Path::new(default) {
                command += &format!(" {option} {}", quoted(&folder.to_string_lossy()));
            }
        }
        command
    }

    fn manifest_path(&self) -> PathBuf {
        self.sources.join(manifest::FILE_NAME)
    }

    fn shared(&self) -> PathBuf {
        self.sources.join(SCORES).join("shared")
    }
}

/// A fault does not stop the other recipes: all are reported together, one a line.
fn try_all(recipes: &[&Recipe], mut action: impl FnMut(&Recipe) -> Result<()>) -> Result<()> {
    let faults: Vec<String> = recipes
        .iter()
        .filter_map(|recipe| action(recipe).err())
        .map(|fault| format!("{fault:#}"))
        .collect();
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}

fn quoted(word: &str) -> String {
    let plain = word.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter));
    if plain { word.to_owned() } else { format!("\"{word}\"") }
}
