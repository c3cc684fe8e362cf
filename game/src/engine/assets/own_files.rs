//! The files that a scene brings along, in its own folder and below.
//!
//! A scene names each file by the id in its `.meta` file, and two designers' files may have the
//! same one. So the engine gets each under a new id, and the texts that name it are rewritten.

use super::{
    data_io::VETTED,
    scene_file::{LIMIT_MB, Region},
};
use crate::engine::{
    audio::Track,
    files,
    files::{folder, has_extension, read_text},
    prelude::*,
};
use disk::Kind;
use fyrox::{
    asset::untyped::UntypedResource,
    core::{Uuid, append_extension},
    scene::base::{Property, PropertyValue},
};
use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

/// Of one scene's pictures together.
const MOST_PIXELS: u64 = 4 * (folder::LONGEST_SIDE as u64).pow(2);
/// Files that use files. A tile set, its material and its picture make three.
const DEEPEST: usize = 20;
/// A scene may lie in a folder that holds much else.
const MOST_ENTRIES_SEARCHED: usize = 50_000;
const SOUNDS: [&str; 2] = ["ogg", "wav"];
/// How a scene begins each mention of a file, or of a resource that it holds itself.
const MENTION: &str = "[Uuid<uuid:";

#[derive(Clone, Debug)]
pub struct OwnFile {
    /// As its `.meta` file has it.
    pub id: Uuid,
    pub path: PathBuf,
    /// If it can name other files.
    pub text: Option<String>,
}

impl OwnFile {
    pub fn meta(&self) -> PathBuf {
        append_extension(&self.path, "meta")
    }

    pub fn is_a_sound(&self) -> bool {
        SOUNDS.iter().any(|kind| has_extension(&self.path, kind))
    }
}

/// The id in a `.meta` file.
pub fn id_in(meta: &Path) -> Option<Uuid> {
    read_text(meta, 1).ok()?.split('"').nth(1)?.parse().ok()
}

/// The files in `folder` and below, by their ids. Of two with one id, the nearer counts.
pub fn ids_under(folder: &Path) -> HashMap<Uuid, PathBuf> {
    let entries = folder::entries_under(folder).take(MOST_ENTRIES_SEARCHED);
    let mut metas = Vec::from_iter(
        entries
            .filter(|(path, info)| info.kind == Kind::File && has_extension(path, "meta"))
            .map(|(path, _)| path),
    );
    metas.sort_by_key(|meta| std::cmp::Reverse(meta.iter().count()));
    metas.iter().filter_map(|meta| Some((id_in(meta)?, meta.with_extension("")))).collect()
}

/// Has a scene remember what its `files` are called, so that one that goes missing can be named.
pub fn note_names(root: &mut Node, files: &[OwnFile], folder: &Path) {
    let note = |file: &OwnFile| {
        let name = file.path.strip_prefix(folder).ok()?.to_string_lossy().replace('\\', "/");
        Some(Property {
            name: format!("file {} is {name}", file.id),
            value: PropertyValue::default(),
        })
    };
    let others = root.properties.iter().filter(|it| !it.name.starts_with("file ")).cloned();
    *root.properties = others.chain(files.iter().filter_map(note)).collect();
}

fn noted_name(scene: &str, id: Uuid) -> Option<&str> {
    scene.split_once(&format!("\"file {id} is "))?.1.split('"').next()
}

/// Each id in `region` and below, and whether the resource is held there.
fn mentions(region: &Region, found: &mut Vec<(Uuid, bool)>) {
    let is_held = region.child("Embedded").is_some() || region.field("Default", "bool").is_some();
    // Other things have ids too, and more beside them.
    let is_a_resource = is_held || region.fields.len() == 1 && region.children.is_empty();
    found.extend(
        region
            .field("Uuid", "uuid")
            .filter(|_| is_a_resource)
            .and_then(|id| Some((id.parse().ok()?, is_held))),
    );
    region.children.iter().for_each(|child| mentions(child, found));
}

fn mentions_in(text: &str) -> Result<Vec<(Uuid, bool)>, String> {
    let mut found = Vec::new();
    mentions(&Region::parse(text)?, &mut found);
    Ok(found)
}

fn with_new_ids(text: &str, ids: &HashMap<Uuid, Uuid>) -> String {
    let renamed = |piece: &str| {
        let (id, rest) = piece.split_once('>')?;
        Some(format!("{}>{rest}", ids.get(&id.parse().ok()?)?))
    };
    Vec::from_iter(text.split(MENTION).map(|piece| renamed(piece).unwrap_or_else(|| piece.into())))
        .join(MENTION)
}

fn id_from(seed: impl Hash) -> Uuid {
    let mut hasher = DefaultHasher::new();
    let [high, low] = [(); 2].map(|()| {
        seed.hash(&mut hasher);
        hasher.finish()
    });
    Uuid::from_u64_pair(high, low)
}

/// Follows the mentions in one scene.
struct Search<'a> {
    scene: (&'a Path, &'a str),
    is_elsewhere: &'a dyn Fn(Uuid) -> bool,
    /// Made when it is first needed.
    ids: Option<HashMap<Uuid, PathBuf>>,
    found: Vec<OwnFile>,
    pixels: u64,
}

impl Search<'_> {
    fn follow(&mut self, user: &Path, text: &str, depth: usize) -> Result<()> {
        let damaged = |cause| Error::from(Notice::new(Trouble::Damaged, user, cause));
        if depth > DEEPEST {
            return Err(damaged(format!("it uses itself, or files more than {DEEPEST} deep")));
        }
        for (id, is_held) in mentions_in(text).map_err(damaged)? {
            if !is_held
                && !(self.is_elsewhere)(id)
                && !self.found.iter().any(|file| file.id == id)
                && let Some(file) = self.read(id)?
            {
                file.text.iter().try_for_each(|text| self.follow(&file.path, text, depth + 1))?;
                self.found.push(file);
            }
        }
        Ok(())
    }

    /// None if nothing is known of it. The engine tells later whether that was a file at all.
    fn read(&mut self, id: Uuid) -> Result<Option<OwnFile>> {
        let ((scene, scene_text), folder) = (self.scene, files::folder_of(self.scene.0));
        let missing = |name: &str, cause| {
            Notice::new(Trouble::FileMissing, scene, cause).with_detail(name).into()
        };
        let Some(path) = self.ids.get_or_insert_with(|| ids_under(folder)).get(&id).cloned() else {
            let lost = |name| {
                missing(
                    name,
                    format!("it uses {name}, which is missing or has lost its .meta file"),
                )
            };
            return noted_name(scene_text, id).map_or(Ok(None), |name| Err(lost(name)));
        };
        let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
        if !disk::own_info(&path).is_ok_and(|info| info.kind == Kind::File) {
            return Err(missing(&name, format!("it uses {name}, which is missing")));
        }
        let mut file = OwnFile { id, path, text: None };
        if VETTED.iter().any(|kind| has_extension(&file.path, kind)) {
            file.text = Some(read_text(&file.path, LIMIT_MB)?);
        } else if has_extension(&file.path, "png") {
            self.pixels += folder::pixels_of(&file.path)?;
        } else if !file.is_a_sound() {
            let cause = format!(
                "it uses {name}; a level can bring only PNG, Ogg and WAV files, prefabs, materials, tile sets and brushes"
            );
            return Err(Notice::new(Trouble::FileUnfit, scene, cause).with_detail(name).into());
        }
        if self.pixels > MOST_PIXELS {
            let cause = format!("its pictures have more than the limit of {MOST_PIXELS} pixels");
            return Err(Notice::new(Trouble::TooLarge, scene, cause).into());
        }
        Ok(Some(file))
    }
}

/// The files that the scene at `path` uses, by its `text`, less those that are had elsewhere. Each
/// comes after those that it uses.
pub fn used_by(
    path: &Path,
    text: &str,
    is_elsewhere: &dyn Fn(Uuid) -> bool,
) -> Result<Vec<OwnFile>> {
    let mut search =
        Search { scene: (path, text), is_elsewhere, ids: None, found: Vec::new(), pixels: 0 };
    search.follow(path, text, 0).map(|()| search.found)
}

/// A scene whose own files the engine has been given.
#[derive(Default)]
pub(super) struct Brought {
    /// With their new ids.
    pub text: String,
    /// The same for each of its prefabs, which comes after those that it uses.
    pub prefabs: Vec<(PathBuf, String)>,
    /// They must be kept until the scene has been read.
    pub sounds: Vec<UntypedResource>,
}

impl Assets {
    /// Whether the engine has a file of this id, or a resource of its own.
    pub fn knows(&self, id: Uuid) -> bool {
        self.resources.uuid_to_resource_path(id).is_some()
    }

    /// Gives the engine the own files of the scene at `path`, which has this `text`.
    pub(super) fn with_own_files(&self, path: &Path, text: &str) -> Result<Brought> {
        let (mut ids, mut brought) = (HashMap::new(), Brought::default());
        // The editor finds all files itself, and must save their own ids.
        let Some(io) = &self.io else {
            return Ok(Brought { text: self.renamed(text, &ids), ..brought });
        };
        for mut file in used_by(path, text, &|id| self.knows(id))? {
            file.text = file.text.map(|text| self.renamed(&text, &ids));
            // A file that has changed is another.
            let id = id_from((&file.path, files::last_change(&file.path), &file.text));
            let name = Path::new("own")
                .join(id.to_string())
                .with_extension(file.path.extension().unwrap_or_default().to_ascii_lowercase());
            if file.is_a_sound() {
                let unfit = |cause| {
                    Notice::new(
                        Trouble::Damaged,
                        &file.path,
                        format!("it cannot be played: {cause}"),
                    )
                };
                let mut sound = Track::open(&file.path, 1.0, true)
                    .and_then(|it| it.into_resource(id))
                    .map_err(unfit)?;
                self.resources.state().add_resource(&mut sound);
                brought.sounds.push(sound);
            } else if files::is_scene(&file.path) {
                brought.prefabs.extend(file.text.clone().map(|text| (file.path.clone(), text)));
            }
            ids.insert(file.id, id);
            io.own.lock().insert(name.clone(), file);
            self.resources.state().resource_registry.lock().modify().register(id, name);
        }
        Ok(Brought { text: self.renamed(text, &ids), ..brought })
    }

    /// `text` with the new ids of `files`. The engine keeps one resource for each id, so those that
    /// the text holds get new ones too, or a level would show the tiles of the one it was copied from.
    fn renamed(&self, text: &str, files: &HashMap<Uuid, Uuid>) -> String {
        let text = with_new_ids(text, files);
        let held = mentions_in(&text)
            .unwrap_or_default()
            .into_iter()
            .filter_map(|(id, is_held)| is_held.then_some(id));
        let content = id_from(&text);
        let new_id = |id| match self.io {
            Some(_) => Some((id, id_from((content, id)))),
            None => self.resources.state().find_by_uuid(id).map(|_| (id, Uuid::new_v4())),
        };
        with_new_ids(&text, &held.filter_map(new_id).collect())
    }
}
