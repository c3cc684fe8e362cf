//! Finds fighters and stages: each is a folder, whose name is its id.

use super::{Mistake, values::Id};
use std::path::Path;
use tuning_file::Files;

const MOST_FOLDERS: usize = 64;

/// Calls `read` on every `KINDs/ID/KIND.toml` in `root`, in the order of the ids.
pub(super) fn read_each<T>(
    files: &dyn Files,
    root: &Path,
    kind: &str,
    read: fn(&dyn Files, Id, &Path) -> Result<T, Mistake>,
) -> Result<Vec<T>, Mistake> {
    let parent = root.join(format!("{kind}s"));
    let mut names =
        files.folders_in(&parent).map_err(|error| Mistake::unreadable(&parent, error))?;
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_cached_key(|name| (name.to_ascii_lowercase(), name.clone()));
    if !(1..=MOST_FOLDERS).contains(&names.len()) {
        let count = names.len();
        let cause = format!("it has {count} {kind} folders, and needs 1 to {MOST_FOLDERS}");
        return Err(Mistake::in_whole(&parent, cause));
    }
    // Some systems would take the two for one folder.
    if let Some([one, other]) = names.array_windows().find(|[a, b]| a.eq_ignore_ascii_case(b)) {
        let cause = format!("the ids `{one}` and `{other}` differ only in letter case");
        return Err(Mistake::in_whole(&parent.join(other), cause));
    }
    let read_folder = |name: String| {
        let folder = parent.join(&name);
        let id = Id::try_from(name).map_err(|cause| Mistake::in_whole(&folder, cause))?;
        read(files, id, &folder.join(format!("{kind}.toml")))
    };
    names.into_iter().map(read_folder).collect()
}
