//! The list of bonus levels and of the player's own.

use super::{
    Route,
    menu::{Menu, ROW_HEIGHT, confirms},
    title,
};
use crate::platform::{
    Error, Ticks,
    audio::{Cue, Sfx},
    input::Button,
    painter::{Area, Painter, Pen, point},
    palette::{GREY, ORANGE, SILVER, YELLOW},
    scenes_in,
    sheet::Icon,
    widgets::Skin,
    words::Words,
};
use std::path::{Path, PathBuf};

/// From each folder.
const MOST_LEVELS: usize = 1_000;
const ROWS: usize = 7;
const WIDTH: i32 = 480;
const NOTE_LINES: usize = 4;

pub struct CustomLevels {
    levels: Vec<PathBuf>,
    own_folder: Option<PathBuf>,
    menu: Menu,
    /// Why the level last chosen did not start.
    refusal: Option<String>,
}

fn levels_in(folder: &Path) -> Vec<PathBuf> {
    let mut levels: Vec<_> = scenes_in(folder).take(MOST_LEVELS).collect();
    levels.sort_by_key(|path| name_of(path).to_lowercase());
    levels
}

/// From the file's name alone, so that listing many levels opens none.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " ");
    let mut letters = stem.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl CustomLevels {
    pub fn new(bonus_folder: &Path, own_folder: Option<PathBuf>) -> Self {
        let levels = [Some(bonus_folder), own_folder.as_deref()]
            .into_iter()
            .flatten()
            .flat_map(levels_in)
            .collect();
        Self { levels, own_folder, menu: Menu::default(), refusal: None }
    }

    pub fn selected(&self) -> Option<&Path> {
        self.levels.get(self.menu.selected).map(PathBuf::as_path)
    }

    pub fn refusing(mut self, error: &Error) -> Self {
        self.refusal = Some(match error {
            Error::File { path, cause } => {
                format!("{}: {cause}", path.file_name().unwrap_or_default().display())
            }
            other => other.to_string(),
        });
        self
    }

    #[cfg(test)]
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    pub fn respond(&mut self, pressed: Option<Button>, cues: &mut Vec<Cue>) -> Option<Route> {
        self.refusal.take_if(|_| pressed.is_some());
        if pressed == Some(Button::Back) || self.levels.is_empty() && confirms(pressed) {
            cues.push(Cue::Play(Sfx::MenuBack));
            return Some(Route::Title);
        }
        let choices = vec![Route::CustomRun; self.levels.len()];
        self.menu.respond(&choices, pressed.filter(|_| !choices.is_empty()), cues)
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let text = words.text;
        painter.sprite(title::BACKDROP.frame(0, 0), point(0, 0));
        painter.panel(Skin::Panel, Area::new(320 - WIDTH / 2, 20, WIDTH, 300));
        painter.text(
            &text.get("menu-custom-levels"),
            point(320, 30),
            Pen::new(YELLOW).scaled(2).centered(),
        );

        let first =
            self.menu.selected.saturating_sub(ROWS / 2).min(self.levels.len().saturating_sub(ROWS));
        let shown = self.levels.iter().skip(first).take(ROWS);
        let names: Vec<_> =
            shown.map(|path| painter.font.shorten(&name_of(path), WIDTH - 120)).collect();
        let list_end = 68 + ROWS as i32 * ROW_HEIGHT;
        Menu { selected: self.menu.selected - first }.draw(
            painter,
            &names,
            point(320, 68),
            WIDTH - 72,
            time,
        );
        for (icon, y, has_more) in [
            (Icon::Up, 80, first > 0),
            (Icon::Down, list_end - 12, first + ROWS < self.levels.len()),
        ] {
            if has_more {
                painter.sprite_centered(icon, point(320 + WIDTH / 2 - 22, y));
            }
        }

        painter.fill(Area::new(340 - WIDTH / 2, list_end + 6, WIDTH - 40, 1), GREY);
        let (note, color) = match (&self.refusal, &self.own_folder) {
            (Some(refusal), _) => {
                (text.with("custom-refused", [("reason", refusal.into())]), ORANGE)
            }
            (None, Some(folder)) => {
                (text.with("custom-folder", [("folder", folder.to_string_lossy().into())]), SILVER)
            }
            (None, None) => (String::new(), SILVER),
        };
        painter.paragraph(
            &note,
            point(320, list_end + 12),
            (WIDTH - 40, NOTE_LINES),
            Pen::new(color).centered(),
        );
        painter.footer(&[
            words.hint(&[Button::Confirm], "menu-play"),
            words.hint(&[Button::Back], "hint-back"),
        ]);
    }
}
