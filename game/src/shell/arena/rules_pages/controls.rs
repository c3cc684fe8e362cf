//! The page of Arena's controls, with the keys that are bound.

use crate::{
    arena::{
        AIM_BUTTONS, SLOT_BUTTONS, WALK_BUTTONS, sheets,
        sheets::Sign,
        view::{card, portraits},
    },
    engine::{
        input::{Button, Device},
        render::{
            palette::SILVER,
            sheet::{Frame, Icon},
        },
    },
    shell::page::entries,
    ui::paint::{
        painter::{Painter, Pen, point},
        words::Words,
    },
};
use arena_rules::{Gear, ItemKind, Team, WeaponKind};
use std::ops::Range;

pub fn draw(painter: &mut Painter, words: Words, heights: Range<i32>) {
    use Button::*;
    let has_mouse = words.controls.device() == Device::Keyboard;
    let aim = if has_mouse { "control-aim-or-mouse" } else { "control-aim" };
    let sword = sheets::gear(Gear::Weapon(card::plain(WeaponKind::Sword)));
    let controls: [(Frame, &[Button], &str); 8] = [
        (portraits::player(Team::Sun), &WALK_BUTTONS, "action-move"),
        (Sign::Crosshair.into(), &AIM_BUTTONS, aim),
        (sword, &[ArenaAttack], "control-attack"),
        (sheets::gear(super::plain(ItemKind::Horn)), &SLOT_BUTTONS, "control-slots"),
        (portraits::chest(), &[ArenaInteract], "control-interact"),
        (sheets::gear(super::plain(ItemKind::Lens)), &[ArenaPack], "lesson-pack"),
        (Sign::Person.into(), &[ArenaChat, ArenaPing, ArenaScores], "control-online"),
        (Icon::Pause.into(), &[ArenaPause], "button-pause"),
    ];
    let rooms = entries::draw_pictures(painter, &controls.map(|control| control.0), heights);
    for (room, (_, buttons, id)) in rooms.into_iter().zip(controls) {
        let keys = words.hint_saying(buttons, String::new()).unclickable();
        painter.hint(&keys, room.position + point(0, 3));
        let below = room.position + point(0, 23);
        painter.paragraph(&words.text.get(id), below, (room.w(), 2), Pen::new(SILVER));
    }
}
