//! The settings screen. A change takes effect, and is saved, as it is made.

use super::{own_files, rebinding::Rebinding};
use crate::{
    engine::{
        input::{Device, Group},
        platform::{self, IS_BROWSER},
        settings::{Scale, Settings, Volume},
    },
    ui::prelude::*,
};
use strum::IntoEnumIterator;

/// A picture for each row.
const PICTURES: Sheet = Sheet::new(data_file!("data/ui/settings.png"), 32, 32);
const NOTCHES: u32 = 10;
const NOTCH: u32 = Volume::FULL.0 / NOTCHES;
const VALUE_WIDTH: i32 = 180;
const TABS_WIDTH: i32 = 96;
/// So many rows fit on a page.
const MOST_ROWS: usize = 4;

/// Each has the text `settings-NAME`.
const PAGES: [&str; 4] = ["game", "sound", "picture", "controls"];

/// Its page, its name and its kind. Each has the texts `setting-NAME` and `setting-NAME-about`, and
/// the picture at its place.
const ROWS: &[(&str, &str, Kind)] = &[
    ("game", "language", Kind::Cycle(turn_language, name_language)),
    ("game", "large-text", Kind::Switch(|it| &mut it.large_text)),
    ("game", "ghost", Kind::Switch(|it| &mut it.ghost)),
    ("game", "files", Kind::Files),
    ("sound", "music", Kind::Slider(|it| &mut it.music_volume)),
    ("sound", "effects", Kind::Slider(|it| &mut it.effects_volume)),
    ("picture", "fullscreen", Kind::Switch(|it| &mut it.fullscreen)),
    ("picture", "scale", Kind::Cycle(turn_scale, name_scale)),
    ("picture", "whole-pixels", Kind::Switch(|it| &mut it.whole_pixels)),
    ("picture", "flashes", Kind::Switch(|it| &mut it.flashes_and_shake)),
    ("controls", "keyboard", Kind::Bindings(Device::Keyboard)),
    ("controls", "gamepad", Kind::Bindings(Device::Gamepad)),
];

#[derive(Clone, Copy)]
enum Kind {
    Switch(fn(&mut Settings) -> &mut bool),
    Slider(fn(&mut Settings) -> &mut Volume),
    /// How it is turned, forwards or not, and how it reads.
    Cycle(fn(&mut Settings, &Text, bool), fn(&Settings, &Text) -> String),
    Bindings(Device),
    Files,
}

struct Row {
    page: &'static str,
    name: &'static str,
    kind: Kind,
    picture: Frame,
}

fn turn_language(settings: &mut Settings, text: &Text, forwards: bool) {
    let offered = || text.offered.keys().copied();
    let now = settings.language.and_then(|it| it.nearest(offered()));
    settings.language = menu::cycle([None].into_iter().chain(offered().map(Some)), now, forwards);
}

fn name_language(settings: &Settings, text: &Text) -> String {
    let language = settings.language.and_then(|it| it.nearest(text.offered.keys().copied()));
    language.map_or_else(|| text.get("language-system"), |it| text.offered[&it].clone())
}

fn turn_scale(settings: &mut Settings, _: &Text, forwards: bool) {
    settings.scale = Scale(menu::cycle(Scale::RANGE, settings.scale.0, forwards));
}

fn name_scale(settings: &Settings, _: &Text) -> String {
    let size = BASE_CANVAS * settings.scale.0 as i32;
    format!("{} × {}", size.x, size.y)
}

#[derive(Default)]
pub struct SettingsScreen {
    /// It runs through the rows of all pages, and the page follows it.
    menu: Menu,
    /// Which page of bindings would open.
    group: Group,
    is_over_play: bool,
}

impl SettingsScreen {
    pub fn offering(group: Group) -> Self {
        Self { group, is_over_play: true, ..Self::default() }
    }

    /// A web page has the size that the browser gives it, and files are not brought in under a game.
    fn rows(&self) -> Vec<Row> {
        let is_offered = |row: &Row| match row.name {
            "scale" => !IS_BROWSER,
            "fullscreen" => platform::can_fill_the_screen(),
            "files" => !self.is_over_play,
            _ => true,
        };
        let row = |(place, &(page, name, kind))| Row {
            page,
            name,
            kind,
            picture: PICTURES.frame(place, 0),
        };
        (0..).zip(ROWS).map(row).filter(is_offered).collect()
    }

    fn draw_row(&self, painter: &mut Painter, (item, row): (usize, &Row), area: Area) {
        let (text, mut settings) = (painter.text, *painter.settings);
        painter.panel(Skin::Plate, area.with_size(area.size - point(0, 1)));
        let color = self.menu.row(painter, item, area);
        let [_, picture, _, words, _] = area.columns([Px(18), Px(36), Px(6), Fill, Px(6)]);
        let [_, line, about] = words.rows([Px(4), Px(ROW_HEIGHT), Fill]);
        let [name, value] = line.columns([Fill, Px(VALUE_WIDTH)]);
        painter.icon(row.picture, picture);
        painter.label(&format!("setting-{}", row.name), name, YELLOW);
        painter.paragraph(&text.get(&format!("setting-{}-about", row.name)), about, color);
        painter.panel(Skin::Slot, value.inset(0, 1));
        let value = match row.kind {
            Kind::Files => value,
            _ => menu::draw_arrows(painter, Some(item), value),
        };
        let (words, color) = match row.kind {
            Kind::Files => (text.get("setting-files-value"), WHITE),
            Kind::Switch(field) => {
                let is_on = *field(&mut settings);
                (menu::switch(text, is_on), if is_on { LIME } else { SILVER })
            }
            Kind::Slider(field) => return draw_slider(painter, item, value, *field(&mut settings)),
            Kind::Cycle(_, name) => (name(&settings, text), WHITE),
            Kind::Bindings(_) => (text.get(&format!("bindings-{}", self.group)), WHITE),
        };
        // A player's file may give its language any name.
        let pen = if row.name == "language" { color.may_be_cut() } else { color.into() };
        painter.write(&words, value, pen.centered());
    }
}

impl Screen for SettingsScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let rows = self.rows();
        // A click on a tab. Pointing at one does nothing, since the mouse crosses them on its way.
        if let (Some(tab), None) = (cx.gesture.notch, cx.gesture.item) {
            let item = rows.iter().position(|row| PAGES.get(tab as usize) == Some(&row.page));
            cx.gesture = Gesture { item, ..Gesture::default() };
        }
        let is_chosen = self.menu.respond(rows.len(), cx).is_some();
        let Some(forwards) = menu::turn(cx.gesture) else { return cx.goes_back().then(Next::back) };
        let settings = &mut cx.profile.settings;
        match rows[self.menu.selected].kind {
            Kind::Files => return is_chosen.then(own_files::open),
            Kind::Switch(field) => *field(settings) ^= true,
            Kind::Slider(field) => slide(field(settings), cx.gesture),
            Kind::Cycle(turn, _) => turn(settings, cx.text, forwards),
            Kind::Bindings(device) if is_chosen => {
                return Some(Next::overlay(Rebinding::new(device, self.group)));
            }
            Kind::Bindings(_) => self.group = menu::cycle(Group::iter(), self.group, forwards),
        }
        cx.cues.extend((!is_chosen).then_some(Cue::Play(menu::MOVE)));
        None
    }

    fn draw(&self, painter: &mut Painter) {
        let rows = self.rows();
        let open = rows[self.menu.selected].page;
        let [tabs, _, list] =
            page::frame(painter, "menu-settings").columns([Px(TABS_WIDTH), Px(10), Fill]);
        for (place, page) in PAGES.into_iter().enumerate() {
            let tab = tabs.cell(place, (1, PAGES.len()), 3);
            let [picture, name] = tab.centered(point(tab.w() - 6, 52)).rows([Px(34), Fill]);
            let first = rows.iter().find(|row| row.page == page);
            painter.panel(if page == open { Skin::Selection } else { Skin::Slot }, tab);
            first.into_iter().for_each(|row| painter.icon(row.picture, picture));
            let color = if page == open { WHITE } else { SILVER };
            painter.label(&format!("settings-{page}"), name, color.centered());
            painter.spot(Spot { notch: Some(place as u32), ..Spot::new(tab, None, Button::Down) });
        }
        for (place, row) in rows.iter().enumerate().filter(|(_, row)| row.page == open).enumerate()
        {
            self.draw_row(painter, row, list.cell(place, (1, MOST_ROWS), 2));
        }
        let change = painter.hint(&[Button::Left, Button::Right], "hint-change");
        painter.footer(&[painter.choose(), change, painter.back()]);
    }
}

fn slide(volume: &mut Volume, gesture: Gesture) {
    let notch = match (gesture.notch, gesture.menu) {
        (Some(notch), _) => notch,
        (_, Some(Button::Left)) => volume.0.div_ceil(NOTCH).saturating_sub(1),
        (_, Some(Button::Right)) => volume.0 / NOTCH + 1,
        _ => return,
    };
    *volume = Volume(notch.min(NOTCHES) * NOTCH);
}

fn draw_slider(painter: &mut Painter, item: usize, area: Area, volume: Volume) {
    for notch in 1..=NOTCHES {
        let area = area.inset(5, 0).cell(notch as usize - 1, (NOTCHES as usize, 1), 0);
        let [_, bar, _] = area.inset(2, 0).rows([Fill, Px(3 + notch as i32), Px(6)]);
        painter.fill(bar, if volume.0.div_ceil(NOTCH) >= notch { YELLOW } else { GREY });
        painter.spot(Spot { notch: Some(notch), ..Spot::new(area, Some(item), Button::Right) });
    }
}
