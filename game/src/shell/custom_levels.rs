//! The list of bonus levels and of the player's own.

use super::{menu, menu::Menu, page, page::cards::Card, routes::Route, starter::Start, title};
use crate::{
    engine::{
        Ticks,
        audio::Cue,
        input::{Button, Gesture},
        render::{
            palette::{ORANGE, SILVER, YELLOW},
            sheet::Icon,
        },
        scenes_in,
        storage::Notice,
    },
    ui::paint::{
        painter::{Painter, point},
        words::Words,
    },
};
use std::path::{Path, PathBuf};

pub struct CustomLevels {
    pub levels: Vec<PathBuf>,
    own_folder: Option<PathBuf>,
    menu: Menu,
    /// Why the level last chosen did not start.
    pub refusal: Option<Notice>,
}

/// From the file's name alone, so that listing many levels opens none.
pub fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " ");
    let mut letters = stem.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl CustomLevels {
    pub fn new(bonus_folder: &Path, own_folder: Option<PathBuf>) -> Self {
        let folders = [Some(bonus_folder), own_folder.as_deref()];
        let levels = folders.into_iter().flatten().flat_map(scenes_in).collect();
        Self { levels, own_folder, menu: Menu::default(), refusal: None }
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        self.refusal.take_if(|_| gesture.menu.is_some());
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        let chosen = self.menu.respond(self.levels.len(), gesture, cues)?;
        Some(Route::Start(Start::Custom(self.levels[chosen].clone())))
    }

    fn is_own(&self, level: &Path) -> bool {
        level.parent() == self.own_folder.as_deref()
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let text = words.text;
        page::draw_frame(painter, &text.get("menu-custom-levels"));
        let list = (self.levels.len(), page::draw_side_plate(painter));
        page::draw_list(painter, self.menu, list, time, |painter, item, area, pen| {
            let level = &self.levels[item];
            let icon = if self.is_own(level) { Icon::Door } else { Icon::Star };
            painter.sprite(icon, area.position + point(24, 3));
            let name = painter.font.shorten(&name_of(level), area.w() - 56);
            painter.text(&name, area.position + point(46, 4), pen);
        });
        let card = Card::scenic(painter, page::SIDE_CARD, 164, title::GATE);
        if let Some(level) = self.levels.get(self.menu.selected) {
            let about = text.get(if self.is_own(level) { "custom-own" } else { "custom-bonus" });
            card.say(painter, (&name_of(level), YELLOW), &about);
        }
        let (note, color) = match (&self.refusal, &self.own_folder) {
            (Some(refusal), _) => (refusal.in_words(text), ORANGE),
            (None, Some(folder)) => {
                (text.with("custom-folder", [("folder", folder.to_string_lossy().into())]), SILVER)
            }
            (None, None) => (String::new(), SILVER),
        };
        page::draw_note(painter, page::SIDE_NOTE, &note, color);
        painter.footer(&[words.hint(&[Button::Confirm], "menu-play"), words.back()]);
    }
}
