//! The menu over a duel that has ended.

use crate::{
    platform::{
        Ticks,
        audio::Cue,
        input::{Button, Gesture},
        painter::{Area, CANVAS, Painter, point},
        widgets::Skin,
        words::Words,
    },
    shell::menu::{self, Menu, ROW_HEIGHT},
};
use strum_macros::AsRefStr;

/// Each has a text `menu-NAME`.
#[derive(Clone, Copy, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Rematch,
    OtherFighters,
    Watch,
    Title,
}

const ITEMS: [Item; 4] = [Item::Rematch, Item::OtherFighters, Item::Watch, Item::Title];

#[derive(Default)]
pub struct ResultMenu(Menu);

impl ResultMenu {
    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Item> {
        Some(match gesture.menu {
            Some(Button::Retry) => Item::Rematch,
            _ if menu::goes_back(gesture, cues) => Item::Title,
            _ => ITEMS[self.0.respond(ITEMS.len(), gesture, cues)?],
        })
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        painter.panel(Skin::Panel, Area::new(218, 250, 204, 14 + ITEMS.len() as i32 * ROW_HEIGHT));
        let labels = ITEMS.map(|item| words.text.get(&format!("menu-{}", item.as_ref())));
        self.0.draw(painter, &labels, point(320, 258), 184, time);
        let whole = Area { position: point(0, 0), size: CANVAS };
        painter.hint_plate(&[words.hint(&[Button::Retry], "menu-rematch")], point(110, 345), whole);
        painter.hint_plate(&[words.hint(&[Button::Back], "menu-title")], point(530, 345), whole);
    }
}
