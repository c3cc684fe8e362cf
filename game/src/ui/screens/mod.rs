//! The screens that every mode can open.

pub mod dialog;
pub mod key_grid;
mod own_files;
pub mod pause;
pub mod rebinding;
pub mod saves;
pub mod settings;
pub mod text_entry;
pub mod title_menu;
