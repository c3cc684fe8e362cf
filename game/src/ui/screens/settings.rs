//! The settings screen. A change takes effect, and is saved, as it is made.

use super::{own_files, rebinding::Rebinding};
use crate::{
    engine::{
        input::{Device, Group},
        platform::{self, IS_BROWSER},
        settings::{Scale, Settings, Volume},
        text::Language,
    },
    ui::prelude::*,
};
use strum::IntoEnumIterator;

const NOTCHES: u32 = 10;
const NOTCH: u32 = Volume::FULL.0 / NOTCHES;
const VALUE_WIDTH: i32 = 190;

/// Each name has the texts `setting-NAME` and `setting-NAME-about`. A long list turns pages.
const ROWS: &[(&str, Row)] = &[
    ("language", Row::Cycle(turn_language, name_language)),
    ("music", Row::Slider(|it| &mut it.music_volume)),
    ("effects", Row::Slider(|it| &mut it.effects_volume)),
    ("fullscreen", Row::Switch(|it| &mut it.fullscreen)),
    ("scale", Row::Cycle(turn_scale, name_scale)),
    ("flashes", Row::Switch(|it| &mut it.flashes_and_shake)),
    ("ghost", Row::Switch(|it| &mut it.ghost)),
    ("keyboard", Row::Bindings(Device::Keyboard)),
    ("gamepad", Row::Bindings(Device::Gamepad)),
    ("files", Row::Files),
    ("whole-pixels", Row::Switch(|it| &mut it.whole_pixels)),
];

enum Row {
    Switch(fn(&mut Settings) -> &mut bool),
    Slider(fn(&mut Settings) -> &mut Volume),
    /// How it is turned, forwards or not, and how it reads.
    Cycle(fn(&mut Settings, bool), fn(&Settings, &Text) -> String),
    Bindings(Device),
    Files,
}

fn turn_language(settings: &mut Settings, forwards: bool) {
    let all = [None].into_iter().chain(Language::iter().map(Some));
    settings.language = menu::cycle(all, settings.language, forwards);
}

fn name_language(settings: &Settings, text: &Text) -> String {
    text.get(&format!("language-{}", settings.language.map_or("system", Language::code)))
}

fn turn_scale(settings: &mut Settings, forwards: bool) {
    settings.scale = Scale(menu::cycle(Scale::RANGE, settings.scale.0, forwards));
}

fn name_scale(settings: &Settings, _: &Text) -> String {
    let size = BASE_CANVAS * settings.scale.0 as i32;
    format!("{} × {}", size.x, size.y)
}

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
    /// Which page of bindings would open.
    group: Group,
    is_over_play: bool,
}

impl SettingsScreen {
    pub fn offering(group: Group) -> Self {
        Self { group, is_over_play: true, ..Self::default() }
    }

    /// A page has the size that the browser gives it, and files are not brought in under a game.
    fn rows(&self) -> Vec<&'static (&'static str, Row)> {
        let is_offered = |(name, _): &&(&str, Row)| match *name {
            "scale" => !IS_BROWSER,
            "fullscreen" => platform::can_fill_the_screen(),
            "files" => !self.is_over_play,
            _ => true,
        };
        ROWS.iter().filter(is_offered).collect()
    }
}

impl Screen for SettingsScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let rows = self.rows();
        let is_chosen = self.menu.respond(rows.len(), cx).is_some();
        let Some(forwards) = menu::turn(cx.gesture) else { return cx.goes_back().then(Next::back) };
        let settings = &mut cx.profile.settings;
        match rows[self.menu.selected].1 {
            Row::Files => return is_chosen.then(own_files::open),
            Row::Switch(field) => *field(settings) ^= true,
            Row::Slider(field) => slide(field(settings), cx.gesture),
            Row::Cycle(turn, _) => turn(settings, forwards),
            Row::Bindings(device) if is_chosen => {
                return Some(Next::overlay(Rebinding::new(device, self.group)));
            }
            Row::Bindings(_) => self.group = menu::cycle(Group::iter(), self.group, forwards),
        }
        cx.cues.extend((!is_chosen).then_some(Cue::Play(menu::MOVE)));
        None
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, mut settings, rows) = (painter.text, *painter.settings, self.rows());
        let [_, list, note] = page::frame(painter, "menu-settings").rows([Px(4), Fill, Px(38)]);
        self.menu.list(painter, rows.len(), list.inset(16, 0), |painter, item, area, color| {
            let ((name, row), [left, right]) = (rows[item], area.columns([Fill, Px(VALUE_WIDTH)]));
            painter.label(&format!("setting-{name}"), left.inset(4, 0), color);
            let right = if let Row::Files = row {
                right
            } else {
                menu::draw_arrows(painter, Some(item), right)
            };
            let value = match row {
                Row::Files => text.get("setting-files-value"),
                Row::Switch(field) => menu::switch(text, *field(&mut settings)),
                Row::Slider(field) => {
                    return draw_slider(painter, item, right, *field(&mut settings));
                }
                Row::Cycle(_, name) => name(&settings, text),
                Row::Bindings(_) => text.get(&format!("bindings-{}", self.group)),
            };
            painter.write(&value, right, color.centered());
        });
        let about = text.get(&format!("setting-{}-about", rows[self.menu.selected].0));
        page::note(painter, note.inset(4, 0), &about, SILVER);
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
