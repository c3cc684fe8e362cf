//! The settings screen. A change takes effect, and is saved, as it is made.

use super::{menu, menu::Menu, page, rebinding::Rebinding};
use crate::{
    engine::{
        Language, Ticks,
        audio::{Cue, Sfx},
        input::{Button, Device, Gesture, Group, Spot},
        render::palette::{GREY, SILVER, YELLOW},
        settings::{SCALES, Settings, Volume},
        text::Text,
    },
    ui::paint::{
        painter::{Area, CANVAS, Painter, point},
        words::Words,
    },
};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, VariantArray};

const NOTCHES: u32 = 10;
const NOTCH: u32 = Volume::FULL.0 / NOTCHES;
const VALUE_WIDTH: i32 = 190;

/// Each has the texts `setting-NAME` and `setting-NAME-about`.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Item {
    Language,
    Music,
    Effects,
    Fullscreen,
    Scale,
    Flashes,
    Ghost,
    Keyboard,
    Gamepad,
}

const ITEMS: &[Item] = <Item as strum::VariantArray>::VARIANTS;

#[derive(Default)]
pub struct Options {
    menu: Menu,
    /// Which page of bindings would open.
    group: Group,
    rebinding: Option<Rebinding>,
}

fn adjust(volume: &mut Volume, gesture: Gesture) {
    let notch = match (gesture.notch, gesture.menu) {
        (Some(notch), _) => notch,
        (_, Some(Button::Left)) => volume.0.div_ceil(NOTCH).saturating_sub(1),
        (_, Some(Button::Right)) => volume.0 / NOTCH + 1,
        _ => return,
    };
    *volume = Volume(notch.min(NOTCHES) * NOTCH);
}

impl Options {
    pub fn offering(group: Group) -> Self {
        Self { group, ..Self::default() }
    }

    /// Returns whether the player has left.
    pub fn respond(
        &mut self,
        gesture: Gesture,
        settings: &mut Settings,
        cues: &mut Vec<Cue>,
    ) -> bool {
        if let Some(rebinding) = &mut self.rebinding {
            if rebinding.respond(gesture, &mut settings.bindings, cues) {
                self.rebinding = None;
            }
            return false;
        }
        let is_chosen = self.menu.respond(ITEMS.len(), gesture, cues).is_some();
        let Some(forwards) = menu::turn(gesture) else {
            return menu::goes_back(gesture, cues);
        };
        match ITEMS[self.menu.selected] {
            Item::Language => {
                let all = [None].into_iter().chain(Language::iter().map(Some));
                settings.language = menu::cycle(all, settings.language, forwards);
            }
            Item::Music => adjust(&mut settings.music, gesture),
            Item::Effects => adjust(&mut settings.effects, gesture),
            Item::Fullscreen => settings.display.fullscreen ^= true,
            Item::Scale => {
                settings.display.scale = menu::cycle(SCALES, settings.display.scale, forwards)
            }
            Item::Flashes => settings.flashes_and_shake ^= true,
            Item::Ghost => settings.ghost ^= true,
            Item::Keyboard | Item::Gamepad if !is_chosen => {
                self.group = menu::cycle(Group::iter(), self.group, forwards)
            }
            Item::Keyboard => self.rebinding = Some(Rebinding::new(Device::Keyboard, self.group)),
            Item::Gamepad => self.rebinding = Some(Rebinding::new(Device::Gamepad, self.group)),
        }
        cues.extend((!is_chosen).then_some(Cue::Play(Sfx::MenuMove)));
        false
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, settings: &Settings, time: Ticks) {
        if let Some(rebinding) = &self.rebinding {
            return rebinding.draw(painter, words, &settings.bindings, time);
        }
        let text = words.text;
        page::draw_frame(painter, &text.get("menu-settings"));
        let size = (ITEMS.len(), page::wide_list(54, ITEMS.len()));
        page::draw_list(painter, self.menu, size, time, |painter, row, area, pen| {
            let item = ITEMS[row];
            let name = text.get(&format!("setting-{}", item.as_ref()));
            painter.text(&name, area.position + point(28, 4), pen);
            let area =
                Area::new(area.x() + area.w() - VALUE_WIDTH - 8, area.y(), VALUE_WIDTH, area.h());
            match item {
                Item::Music => draw_slider(painter, row, area, settings.music),
                Item::Effects => draw_slider(painter, row, area, settings.effects),
                _ => {
                    let middle = area.position + point(area.w() / 2, 4);
                    painter.text(
                        &value(item, (settings, self.group), text),
                        middle,
                        pen.centered(),
                    );
                }
            }
            menu::draw_arrows(painter, Some(row), area);
        });
        let about = text.get(&format!("setting-{}-about", ITEMS[self.menu.selected].as_ref()));
        page::draw_note(painter, 280, &about, SILVER);
        painter.footer(&[
            words.hint(&[Button::Up, Button::Down], "hint-choose"),
            words.hint(&[Button::Left, Button::Right], "hint-change"),
            words.back(),
        ]);
    }
}

fn value(item: Item, (settings, group): (&Settings, Group), text: &Text) -> String {
    let switch = |is_on| menu::switch(text, is_on);
    match item {
        Item::Language => {
            text.get(&format!("language-{}", settings.language.map_or("system", Language::code)))
        }
        Item::Fullscreen => switch(settings.display.fullscreen),
        Item::Scale => {
            let size = CANVAS * settings.display.scale as i32;
            format!("{} × {}", size.x, size.y)
        }
        Item::Flashes => switch(settings.flashes_and_shake),
        Item::Ghost => switch(settings.ghost),
        _ => text.get(&format!("bindings-{group}")),
    }
}

fn draw_slider(painter: &mut Painter, row: usize, area: Area, volume: Volume) {
    const PITCH: i32 = 14;
    for notch in 1..=NOTCHES {
        let x = area.x() + (area.w() - PITCH * NOTCHES as i32) / 2 + (notch as i32 - 1) * PITCH;
        let (height, is_lit) = (3 + notch as i32, volume.0.div_ceil(NOTCH) >= notch);
        let bar = Area::new(x + 2, area.y() + 18 - height, PITCH - 4, height);
        painter.fill(bar, if is_lit { YELLOW } else { GREY });
        let area = Area::new(x, area.y(), PITCH, area.h());
        painter.spot(Spot { notch: Some(notch), ..Spot::new(area, Some(row), Button::Right) });
    }
}
