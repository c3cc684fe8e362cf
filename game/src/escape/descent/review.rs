//! What `escape check` and the editor ask of a scene of the Descent.

use super::{floor, floor::FloorRoom, prelude::*, replay::TuningFile};
use crate::{engine::files, escape::level::campaign::LevelFile};

/// Whether the scene at `path` is in the Descent's folder.
pub fn is_of_the_descent(data: &DataDir, path: &Path) -> bool {
    let both = files::real_path(path).zip(files::real_path(&data.resolve(floor::FOLDER)));
    both.is_some_and(|(path, folder)| path.starts_with(folder))
}

/// A floor's room is dealt for each of `seeds`, at the rank that has the most enemies.
pub fn review(
    data: &DataDir,
    level: &LevelFile,
    seeds: impl IntoIterator<Item = Seed>,
) -> Result<()> {
    let Some(depth) = floor::floor_of(data, &level.path) else {
        let cause = "no floor gets this room; move it to one of the folders floor-01 to floor-12";
        let is_filled = !FloorRoom::as_placed(level)?.plan.chests.is_empty();
        return if is_filled { Ok(()) } else { Err(Error::file(&level.path, cause)) };
    };
    let (room, tuning) = (FloorRoom::empty(level)?, TuningFile::load(data)?.numbers);
    seeds
        .into_iter()
        .try_for_each(|seed| floor::deal(&room, &tuning, depth, Rank::HIGHEST, &seed).map(drop))
}
