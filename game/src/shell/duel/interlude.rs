//! The menus over a duel: its pause, the pages behind that, and its result.

use super::rules_page;
use crate::{
    platform::{
        Ticks,
        audio::Cue,
        input::{Button, Gesture},
        painter::{Area, CANVAS, Painter, Pen, point},
        palette::YELLOW,
        settings::Settings,
        widgets::Skin,
        words::Words,
    },
    shell::{
        how_to_play,
        menu::{self, Menu, ROW_HEIGHT},
        options::Options,
    },
};
use strum_macros::AsRefStr;

/// Each has a text `menu-NAME`.
#[derive(Clone, Copy, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Resume,
    Settings,
    HowToPlay,
    Rematch,
    Watch,
    OtherFighters,
    Title,
}

const PAUSE: &[Item] =
    &[Item::Resume, Item::Settings, Item::HowToPlay, Item::OtherFighters, Item::Title];
const RESULT: &[Item] = &[Item::Rematch, Item::OtherFighters, Item::Watch, Item::Title];

enum Page {
    Pause,
    Instructions,
    Settings(Options),
    Result,
}

pub struct Interlude {
    page: Page,
    menu: Menu,
}

impl Interlude {
    pub fn pause() -> Self {
        Self { page: Page::Pause, menu: Menu::default() }
    }

    pub fn result() -> Self {
        Self { page: Page::Result, menu: Menu::default() }
    }

    pub fn is_settings(&self) -> bool {
        matches!(self.page, Page::Settings(_))
    }

    pub fn is_result(&self) -> bool {
        matches!(self.page, Page::Result)
    }

    /// Returns an item that leads out of the interlude, once one is chosen.
    pub fn respond(
        &mut self,
        gesture: Gesture,
        settings: &mut Settings,
        cues: &mut Vec<Cue>,
    ) -> Option<Item> {
        let item = match &mut self.page {
            Page::Pause if gesture.menu.or(gesture.play) == Some(Button::Pause) => Item::Resume,
            Page::Pause if menu::goes_back(gesture, cues) => Item::Resume,
            Page::Pause => PAUSE[self.menu.respond(PAUSE.len(), gesture, cues)?],
            Page::Result if gesture.menu == Some(Button::Retry) => Item::Rematch,
            Page::Result if menu::goes_back(gesture, cues) => Item::Title,
            Page::Result => RESULT[self.menu.respond(RESULT.len(), gesture, cues)?],
            Page::Instructions => {
                self.page = how_to_play::respond(gesture, cues).then_some(Page::Pause)?;
                return None;
            }
            Page::Settings(options) => {
                self.page = options.respond(gesture, settings, cues).then_some(Page::Pause)?;
                return None;
            }
        };
        self.page = match item {
            Item::Settings => Page::Settings(Options::default()),
            Item::HowToPlay => Page::Instructions,
            _ => return Some(item),
        };
        None
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, settings: &Settings, time: Ticks) {
        let draw_menu = |painter: &mut Painter, items: &[Item], top| {
            let labels =
                items.iter().map(|item| words.text.get(&format!("menu-{}", item.as_ref())));
            self.menu.draw(painter, &Vec::from_iter(labels), point(320, top), 184, time);
        };
        match &self.page {
            Page::Instructions => rules_page::draw(painter, words),
            Page::Settings(options) => options.draw(painter, words, settings, time),
            Page::Pause => {
                painter.panel(
                    Skin::Panel,
                    Area::new(214, 130, 212, 58 + PAUSE.len() as i32 * ROW_HEIGHT),
                );
                painter.text(
                    &words.text.get("paused"),
                    point(320, 140),
                    Pen::new(YELLOW).scaled(2).centered(),
                );
                draw_menu(painter, PAUSE, 176);
                painter.footer(&[
                    words.hint(&[Button::Confirm], "hint-confirm"),
                    words.hint(&[Button::Back], "menu-resume"),
                ]);
            }
            Page::Result => {
                painter.panel(
                    Skin::Panel,
                    Area::new(218, 250, 204, 14 + RESULT.len() as i32 * ROW_HEIGHT),
                );
                draw_menu(painter, RESULT, 258);
                let whole = Area { position: point(0, 0), size: CANVAS };
                painter.hint_plate(
                    &[words.hint(&[Button::Retry], "menu-rematch")],
                    point(110, 345),
                    whole,
                );
                painter.hint_plate(
                    &[words.hint(&[Button::Back], "menu-title")],
                    point(530, 345),
                    whole,
                );
            }
        }
    }
}
