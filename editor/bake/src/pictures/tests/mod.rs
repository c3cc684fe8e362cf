mod files;
mod format;
