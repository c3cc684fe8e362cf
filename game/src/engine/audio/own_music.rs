//! The player's own music, from their `music` folder.

use super::track::Track;
use crate::engine::{
    files::{has_extension, paths_in},
    prelude::*,
};

/// The game's own music peaks at this, which leaves room for the effects.
const PEAK: f32 = 0.6;
/// What lies beside music, and is not meant to be played.
const NOT_MUSIC: [&str; 16] = [
    "jpg", "jpeg", "png", "gif", "webp", "bmp", "txt", "md", "pdf", "nfo", "log", "cue", "lrc",
    "m3u", "ini", "db",
];

/// The `turn`th piece of those in `folder` that can be played, by name and round again.
pub fn pick(folder: &Path, turn: usize, notices: &mut Vec<Notice>) -> Option<Track> {
    // Opened only as far as needed, so that a large folder delays nothing.
    let mut tracks = Vec::new();
    for path in paths_in(folder).filter(|path| is_meant_as_music(path)) {
        match Track::open(&path, PEAK, true) {
            Ok(track) => tracks.push(track),
            Err(cause) => {
                let cause = format!("it is skipped, since it cannot be played: {cause}");
                notices.push(Notice::new(Trouble::MusicSkipped, &path, cause));
            }
        }
        if tracks.len() > turn {
            break;
        }
    }
    Some(tracks.swap_remove(turn.checked_rem(tracks.len())?))
}

fn is_meant_as_music(path: &Path) -> bool {
    // A link that leads nowhere is named too. Opening a pipe would wait for ever.
    (disk::is_file(path) || !disk::exists(path))
        && !NOT_MUSIC.iter().any(|kind| has_extension(path, kind))
}
