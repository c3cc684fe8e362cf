//! How Arena is played, on pages to leaf through: the match, the controls, the foes and the gear.

use crate::{
    arena::{
        AIM_BUTTONS, SLOT_BUTTONS, WALK_BUTTONS,
        sheets::{self, Sign},
        show::{card, names},
    },
    platform::{
        input::{Button, Device},
        painter::{Area, Painter, Pen, point},
        palette::GREY,
        sheet::Frame,
        words::Words,
    },
    shell::{
        menu,
        page::{self, Leaf},
    },
};
use arena_rules::{BossKind, CreatureKind, Gear, Item, ItemKind, Killer, Rarity, WeaponKind};

/// A picture, and the id of a text that has an `-about` too.
type Entry = (Frame, String);

const PER_PAGE: usize = 8;
const HEADINGS: [&str; 6] =
    ["page-match", "page-controls", "page-foes", "page-gear", "page-gear", "page-gear"];
const MATCH: [(Sign, &str); PER_PAGE] = [
    (Sign::Stag, "how-stag"),
    (Sign::Shield, "how-standing"),
    (Sign::Eye, "how-sight"),
    (Sign::Chest, "how-loot"),
    (Sign::Bonfire, "place-bonfire"),
    (Sign::Smithy, "place-smithy"),
    (Sign::Merchant, "place-merchant"),
    (Sign::Person, "how-start"),
];

fn foes() -> Vec<Entry> {
    let creature =
        |kind| (sheets::face(Killer::Creature(kind)), format!("creature-{}", names::id_of(kind)));
    let boss = |kind| (sheets::face(Killer::Boss(kind)), format!("boss-{}", names::id_of(kind)));
    CreatureKind::ALL.map(creature).into_iter().chain(BossKind::ALL.map(boss)).collect()
}

fn gear() -> impl Iterator<Item = Entry> {
    let weapons = WeaponKind::ALL.map(|kind| Gear::Weapon(card::plain(kind)));
    let items =
        ItemKind::ALL.map(|kind| Gear::Item(Item { kind, rarity: Rarity::Common, level: 1 }));
    weapons.into_iter().chain(items).map(|gear| (sheets::gear(gear), names::gear_id(gear)))
}

pub fn draw(painter: &mut Painter, words: Words, leaf: Leaf) {
    let (text, shown) = (words.text, leaf.of(HEADINGS.len()));
    page::draw_frame(painter, &text.get(HEADINGS[shown]));
    let entries = match shown {
        0 => MATCH.map(|(sign, id)| (sign.into(), id.into())).into(),
        1 => Vec::new(),
        2 => foes(),
        _ => gear().skip((shown - 3) * PER_PAGE).take(PER_PAGE).collect(),
    };
    if entries.is_empty() {
        draw_controls(painter, words);
    }
    for (index, (picture, id)) in (0..).zip(entries) {
        let corner = point(26 + index % 2 * 298, 54 + index / 2 * 61);
        painter.sprite_centered(picture, corner + point(12, 12));
        page::draw_entry(painter, text, &id, corner + point(30, 0), (260, 3));
    }
    let count = format!("{} / {}", shown + 1, HEADINGS.len());
    painter.text(&count, point(320, 303), Pen::new(GREY).centered());
    menu::draw_arrows(painter, None, Area::new(275, 300, 90, 22));
    painter.footer(&[words.hint(&[Button::Left, Button::Right], "hint-pages"), words.back()]);
}

fn draw_controls(painter: &mut Painter, words: Words) {
    use Button::*;
    let aim = if words.controls.device() == Device::Keyboard {
        "control-aim-or-mouse"
    } else {
        "control-aim"
    };
    let controls: [(&[Button], &str); 8] = [
        (&WALK_BUTTONS, "action-move"),
        (&AIM_BUTTONS, aim),
        (&[ArenaAttack], "control-attack"),
        (&SLOT_BUTTONS, "control-slots"),
        (&[ArenaInteract], "control-interact"),
        (&[ArenaPack], "lesson-pack"),
        (&[ArenaChat, ArenaPing, ArenaScores], "control-online"),
        (&[ArenaPause], "button-pause"),
    ];
    for (row, (buttons, id)) in (0..).zip(controls) {
        let hint = words.hint(buttons, id).unclickable();
        let keys_width = painter.hint_width(&hint) - painter.font.width(&hint.caption);
        painter.hint(&hint, point(250 - keys_width, 58 + row * 30));
    }
}
