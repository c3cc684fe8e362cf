use directories::ProjectDirs;
use std::path::PathBuf;

/// The platform's usual folder for the player's own files, if the player has a home.
pub fn usual_user_dir() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Escape").map(|folders| folders.data_dir().to_owned())
}
