//! Tests of the whole baker, on temporary folders.

mod check;

use crate::{baker::Baker, files};
use std::{env, fs, path::PathBuf, process};

pub const RED_DOT: &str = "sheet 1x1 3x1\nlayer dot\n2\n\nframe 0,0 dot\n";

/// A temporary folder that holds the sources and `data/`.
pub struct Studio(PathBuf);

impl Studio {
    pub fn with(test: &str, files: &[(&str, &str)]) -> Self {
        let studio = Self(env::temp_dir().join(format!("bake-{}-{test}", process::id())));
        for (name, text) in files {
            studio.write(name, text);
        }
        studio
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        files::write_if_changed(&self.path(name), text.as_bytes()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn baker(&self) -> Baker {
        Baker { sources: self.0.clone(), data: self.path("data") }
    }

    pub fn bake(&self, only: &str) -> anyhow::Result<()> {
        self.baker().bake(only, Some(&self.path("contact")))
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
