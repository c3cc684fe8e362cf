//! Which sources there are, and which file each one bakes to.

use crate::files;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

pub const ART: &str = "art";
pub const SCORES: &str = "scores";

#[derive(Clone, Copy)]
pub enum Kind {
    Picture,
    Music,
    Effect,
}

/// Each kind's tree of sources, its folder in both that tree and the data folder, and the
/// extensions of its sources and its baked files.
const KINDS: [(Kind, &str, &str, &str, &str); 3] = [
    (Kind::Picture, ART, "", "pix", "png"),
    (Kind::Music, SCORES, "music", "score", "ogg"),
    (Kind::Effect, SCORES, "sounds", "score", "wav"),
];

pub struct Recipe {
    pub kind: Kind,
    pub source: PathBuf,
    /// The source's path within `art/` or `scores/`, which a filter is compared with.
    pub source_name: String,
    /// The baked file's path within the data folder.
    pub baked_name: String,
}

pub fn find_all(sources: &Path) -> Result<Vec<Recipe>> {
    ensure!(
        sources.join(ART).is_dir() || sources.join(SCORES).is_dir(),
        "found neither {ART}/ nor {SCORES}/ in {}; run from the repository root or give --sources",
        sources.display()
    );
    let mut recipes = Vec::new();
    for (kind, tree, folder, source_extension, baked_extension) in KINDS {
        let tree = sources.join(tree);
        for source in files::find(&tree.join(folder), source_extension)? {
            let relative = source.strip_prefix(&tree)?;
            let source_name = portable(relative);
            let baked_name = portable(&relative.with_extension(baked_extension));
            recipes.push(Recipe { kind, source, source_name, baked_name });
        }
    }
    Ok(recipes)
}

/// The recipes whose source's name contains `only`.
pub fn select<'a>(recipes: &'a [Recipe], only: &str) -> Result<Vec<&'a Recipe>> {
    let wanted = portable(Path::new(only.trim())).to_lowercase();
    let selected: Vec<&Recipe> = recipes
        .iter()
        .filter(|recipe| recipe.source_name.to_lowercase().contains(&wanted))
        .collect();
    ensure!(
        wanted.is_empty() || !selected.is_empty(),
        "`{only}` matches no picture, music or effect; give part of its path within {ART}/ or \
         {SCORES}/, such as `hero` or `music/`"
    );
    Ok(selected)
}

/// A path as the manifest spells it on every system.
fn portable(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
