//! The lobby: four tabs of settings, beside a picture of the teams or of the map.

use super::{
    Way,
    preview::{self, MapPreview},
    rows::{Row, TABS, Tab},
};
use crate::{
    arena::{Terms, sheets, show::names},
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture, Spot},
        painter::{Area, Painter, Pen, point},
        palette::{BLACK, GREY, SILVER, YELLOW},
        settings::Settings,
        widgets::Skin,
        words::Words,
    },
    shell::{
        Route,
        menu::{self, Menu},
        seed_entry::{Entry, SeedEntry},
    },
};

/// The menu's items. The tab's rows follow these two.
const START: usize = 0;
const TAB_BAR: usize = 1;
const FIRST_ROW: usize = 2;

const LIST: Area = Area { position: point(24, 96), size: point(376, 198) };
const ROW_HEIGHT: i32 = 22;
const VALUE_WIDTH: i32 = 140;
const PICTURE: Area = Area { position: point(418, 68), size: point(196, 196) };

pub struct Lobby {
    pub terms: Terms,
    tab: Tab,
    menu: Menu,
    map: MapPreview,
    seed_entry: Option<SeedEntry>,
}

impl Lobby {
    pub fn new(terms: Terms) -> Self {
        Self {
            map: MapPreview::of(&terms),
            terms,
            tab: Tab::Teams,
            menu: Menu::default(),
            seed_entry: None,
        }
    }

    fn row(&self) -> Option<Row> {
        self.tab.rows(&self.terms).get(self.menu.selected.checked_sub(FIRST_ROW)?).copied()
    }

    pub fn respond(
        &mut self,
        gesture: Gesture,
        settings: &mut Settings,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if let Some(entry) = &mut self.seed_entry {
            if let Entry::Typed(seed) = entry.respond(gesture, cues)? {
                self.terms.map_seed = Some(seed);
                self.map = MapPreview::of(&self.terms);
            }
            self.seed_entry = None;
            return None;
        }
        let count = FIRST_ROW + self.tab.rows(&self.terms).len();
        let is_chosen = self.menu.respond(count, gesture, cues).is_some();
        let Some(forwards) = menu::turn(gesture) else {
            return menu::goes_back(gesture, cues).then_some(Route::Back);
        };
        match self.row() {
            None if is_chosen && self.menu.selected == START => {
                return Some(Route::Arena(Way::Battle));
            }
            None => {
                let clicked = gesture.notch.and_then(|notch| TABS.get(notch as usize).copied());
                self.tab = clicked.unwrap_or(menu::cycle(TABS, self.tab, forwards));
            }
            Some(Row::Seed) if is_chosen => self.seed_entry = Some(SeedEntry::default()),
            Some(row) => {
                row.turn(&mut self.terms, &mut settings.arena_hints, forwards);
                self.map = MapPreview::of(&self.terms);
            }
        }
        cues.extend((!is_chosen).then_some(Cue::Play(Sfx::MenuMove)));
        None
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, settings: &Settings, time: Ticks) {
        let text = words.text;
        painter.sprite(sheets::BACKDROP.frame(0, 0), point(0, 0));
        if let Some(entry) = &self.seed_entry {
            return entry.draw(painter, words, ["hint-confirm", "row-seed-about"], time);
        }
        painter.text(&text.get("menu-arena"), point(24, 8), Pen::new(YELLOW).scaled(3).outlined());
        painter.panel(Skin::Panel, Area::new(12, 58, 616, 272));
        self.draw_tabs(painter, words, time);
        for (place, row) in (0..).zip(self.tab.rows(&self.terms)) {
            let (item, y) = (FIRST_ROW + place as usize, LIST.y() + place * ROW_HEIGHT);
            let pen =
                self.menu.row(painter, item, Area::new(LIST.x(), y, LIST.w(), ROW_HEIGHT), time);
            painter.text(&row.label(text), point(LIST.x() + 26, y + 3), pen);
            let area = Area::new(LIST.x() + LIST.w() - VALUE_WIDTH - 2, y, VALUE_WIDTH, ROW_HEIGHT);
            let value = row.value(&self.terms, settings.arena_hints, text);
            let value = painter.font.shorten(&value, VALUE_WIDTH - 38);
            painter.text(&value, area.position + point(VALUE_WIDTH / 2, 3), pen.centered());
            menu::draw_arrows(painter, Some(item), area);
        }
        match self.tab {
            Tab::Teams | Tab::Loadout => {
                preview::draw_teams(painter, text, &self.terms, PICTURE, time)
            }
            Tab::Map | Tab::Rules => self.map.draw(painter, text, &self.terms, PICTURE),
        }

        let button = Area::new(PICTURE.x(), 268, PICTURE.w(), 24);
        painter.panel(Skin::Slot, button);
        self.menu.row(painter, START, button, time);
        let middle = button.position + point(button.w() / 2 + 6, 4);
        painter.text(&text.get("lobby-start"), middle, Pen::new(YELLOW).centered());

        let about =
            self.row().map_or_else(|| text.get("news-goal"), |row| row.about(&self.terms, text));
        painter.fill(Area::new(24, 296, 592, 1), GREY);
        painter.paragraph(&about, point(320, 303), (592, 1), Pen::new(SILVER).centered());
        let confirm = match self.row() {
            Some(Row::Seed) => Some("menu-type-seed"),
            _ => (self.menu.selected == START).then_some("lobby-start"),
        };
        let turn = if self.row().is_some() { "hint-change" } else { "hint-tabs" };
        let hints = [
            Some(words.hint(&[Button::Up, Button::Down], "hint-choose")),
            Some(words.hint(&[Button::Left, Button::Right], turn)),
            confirm.map(|id| words.hint(&[Button::Confirm], id)),
            Some(words.hint(&[Button::Back], "hint-back")),
        ];
        painter.footer(&Vec::from_iter(hints.into_iter().flatten()));
    }

    fn draw_tabs(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let bar = Area::new(LIST.x(), 68, LIST.w(), 24);
        self.menu.row(painter, TAB_BAR, bar, time);
        let width = (bar.w() - 24) / TABS.len() as i32;
        for (place, tab) in (0..).zip(TABS) {
            let area = Area::new(bar.x() + 22 + place * width, bar.y() + 2, width - 2, 20);
            let is_open = tab == self.tab;
            painter.panel(if is_open { Skin::KeyCap } else { Skin::Slot }, area);
            let pen = Pen::new(if is_open { BLACK } else { SILVER }).centered();
            painter.text(
                &names::name(words.text, "tab", tab),
                area.position + point(area.w() / 2, 1),
                pen,
            );
            let notch = Some(place as u32);
            painter.spot(Spot { area, item: Some(TAB_BAR), button: Some(Button::Confirm), notch });
        }
    }
}
