//! The files that a level leads to: its Next Scene, and the Leads To of its doors.

use super::{placement::enabled, prelude::*};
use crate::{
    engine::{
        files,
        files::{find_scene, real_path},
    },
    escape::scripts::door::Door,
};
use toml_edit::DocumentMut;

/// The file that makes a folder a pack.
pub const MANIFEST: &str = "pack.toml";

/// The folder of the pack that the level at `path` is in, if any. Other programs have files of that
/// name too, so one counts only if it lists levels.
pub fn pack_around(path: &Path) -> Option<PathBuf> {
    let is_a_pack = |folder: &&Path| {
        let text =
            files::find_in(folder, MANIFEST).and_then(|file| files::read_text(&file, 1).ok());
        // A manifest that cannot be read is still one, and its errors are told.
        text.is_some_and(|text| {
            text.parse::<DocumentMut>().map_or(true, |it| it.contains_key("levels"))
        })
    };
    real_path(files::folder_of(path))?.ancestors().find(is_a_pack).map(Path::to_owned)
}

/// Whether `name`, in the level at `path`, leads out of that one's pack. It looks at no file there.
fn leaves_pack(name: &str, path: &Path) -> bool {
    let name = name.trim().replace('\\', "/");
    let rest = name.trim_start_matches("../");
    let ups = (name.len() - rest.len()) / "../".len();
    let depth = || {
        Some(
            real_path(files::folder_of(path))?
                .strip_prefix(pack_around(path)?)
                .ok()?
                .iter()
                .count(),
        )
    };
    let is_plain = files::folder::inner_path(rest).is_some();
    (ups > 0 || !is_plain) && depth().is_some_and(|depth| ups > depth || !is_plain)
}

/// The file that `name` stands for in the level at `path`. None if it is empty.
pub fn file(name: &str, path: &Path) -> Option<PathBuf> {
    let name = name.trim().replace('\\', "/");
    let next = (!name.is_empty()).then(|| path.with_file_name(name))?;
    Some(find_scene(&next).unwrap_or(next))
}

/// The file behind a `door`, given its `level` and that one's `path`.
pub fn behind(door: &Node, level: &Level, path: &Path) -> Option<PathBuf> {
    file(&door.try_get_script::<Door>()?.leads_to, path).or_else(|| file(&level.next_scene, path))
}

pub fn check(graph: &Graph, path: &Path, problems: &mut Vec<Problem>) {
    for (handle, node) in enabled(graph) {
        let next_scene =
            node.try_get_script::<Level>().map(|it| ("the Level's Next Scene", &it.next_scene));
        let leads_to = node.try_get_script::<Door>().map(|it| ("a Door's Leads To", &it.leads_to));
        for (field, name) in next_scene.into_iter().chain(leads_to) {
            if leaves_pack(name, path) {
                let problem = Problem::error(
                    handle,
                    format!("{field} leads out of the pack"),
                    "name a level within it",
                );
                problems.push(Problem { trouble: Trouble::LeadsOutside, ..problem });
                continue;
            }
            let (fault, fix) = match file(name, path) {
                _ if name.ends_with('\\') => (
                    format!("{field} ends in a backslash"),
                    "delete that, or the saved file will not load",
                ),
                Some(next) if find_scene(&next).is_none() => (
                    format!("{field}, {}, is missing", next.display()),
                    "correct it, or leave it empty",
                ),
                Some(next) if real_path(&next) == real_path(path) => {
                    (format!("{field} is its own file"), "name another, or leave it empty")
                }
                _ => continue,
            };
            problems.push(Problem {
                trouble: Trouble::LevelOnward,
                ..Problem::error(handle, fault, fix)
            });
        }
    }
}
