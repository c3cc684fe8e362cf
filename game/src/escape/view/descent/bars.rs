//! Around the floor: the hero's state above it, and the tally and the boons beside it.

use super::{Target, targets};
use crate::{
    escape::{
        descent::run::FloorView,
        rules::prelude::*,
        sheets::descent::*,
        view::figures::{self, Ink},
    },
    ui::prelude::*,
};

const TOOLTIP_WIDTH: i32 = 270;

pub(super) fn draw(painter: &mut Painter, view: &FloorView, keys: u32, focus: Option<Target>) {
    let ([bar, _, side, foot], [.., key_slots, _, _, _, depth]) =
        (targets::parts(painter.canvas), targets::bar_parts(painter.canvas));
    for area in [bar, side, foot] {
        painter.fill(area, BLACK);
    }
    painter.rule(bar.rows([Fill, Px(1)])[1], SLATE);
    painter.fill(side.columns([Px(1), Fill])[0], SLATE);
    painter.label("tally-heading", side.row(0, 18), GREY.centered());
    if view.floors > 1 {
        let [icon, figure] = depth.inset(8, 0).columns([Px(20), Fill]);
        painter.icon(Symbol::Stairs, icon);
        painter.write(&format!("{}/{}", view.depth + 1, view.floors), figure, WHITE.centered());
    }
    let slots = view.keys_needed().min(3);
    for slot in 0..slots {
        painter.icon(
            if slot + view.keys_needed() < keys + slots { Icon::Key } else { Icon::NoKey },
            key_slots.inset(2, 0).cell(slot as usize, (3, 1), 0),
        );
    }
    for (target, area) in
        Target::all(view, painter.canvas).into_iter().filter(|it| it.0.cell().is_none())
    {
        if focus == Some(target) {
            painter.panel(Skin::Selection, area);
        }
        draw_target(painter, view, target, area);
    }
}

fn draw_target(
    painter: &mut Painter,
    FloorView { hero, gear, hidden, .. }: &FloorView,
    target: Target,
    area: Area,
) {
    match target {
        Target::Cell(_) | Target::Pencil | Target::Menu => {}
        Target::Health => {
            draw_gauge(painter, area, Icon::Heart.into(), (hero.health, hero.max_health), RED)
        }
        Target::Torch => {
            let (symbol, color) = match () {
                _ if gear.is_dark() => (Symbol::DeadTorch, GREY),
                _ if gear.is_low() => (Symbol::LowTorch, ORANGE),
                _ => (Symbol::Torch, YELLOW),
            };
            draw_gauge(painter, area, symbol.into(), (gear.torch, gear.full_torch), color);
        }
        Target::Weapon => {
            let [icon, figure, star, gauge] =
                area.inset(3, 0).columns([Px(18), Px(22), Px(16), Fill]);
            painter.icon(Icon::Attack, icon);
            figures::write(
                painter,
                NUMERALS,
                &gear.attack(hero).to_string(),
                figure.center(),
                if gear.attack(hero) > hero.attack() { Ink::Lit } else { Ink::Plain },
            );
            painter.icon(Symbol::Experience, star);
            painter.gauge(gauge.inset(1, 8), (gear.kept.experience, gear.next_level()), SKY);
        }
        Target::Flask(place) => match gear.kept.flasks.get(place) {
            Some(flask) => painter.icon(flask.icon(), area),
            None => painter.stretch(FlaskKind::Potion.icon(), area.centered(point(16, 16)), SLATE),
        },

        Target::Keys => draw_count(painter, area, hidden.keys, Icon::Key.into(), None),
        Target::Loot => draw_count(painter, area, hidden.loot, Symbol::Loot.into(), None),
        Target::Bombs => draw_count(painter, area, hidden.bombs, Symbol::Bomb.into(), None),
        Target::Kind(species) => {
            let (count, foe) = hidden.enemies[species as usize];
            draw_count(painter, area, count, species.icon(), Some(foe.attack));
        }
        Target::Boon(boon) => {
            let is_spent = boon == Boon::PhoenixFeather && gear.kept.has_risen;
            painter.stretch(
                boon.picture(),
                area.centered(point(24, 24)),
                if is_spent { GREY } else { UNTINTED },
            );
        }
    }
}

fn draw_gauge(
    painter: &mut Painter,
    area: Area,
    icon: Frame,
    (part, whole): (u32, u32),
    color: Color,
) {
    let [left, figure, gauge] = area.inset(3, 0).columns([Px(18), Px(28), Fill]);
    painter.icon(icon, left);
    figures::write(painter, NUMERALS, &part.to_string(), figure.center(), Ink::Plain);
    painter.gauge(gauge.inset(1, 6), (part, whole), color);
}

/// A row of the tally. An enemy's `danger` is written as the runes have it.
fn draw_count(painter: &mut Painter, area: Area, count: u32, icon: Frame, danger: Option<u32>) {
    let [figure, picture, rune] = area.inset(2, 0).columns([Px(30), Px(20), Fill]);
    painter.write(
        &format!("{count}×"),
        figure,
        if count > 0 { SILVER } else { GREY }.right_aligned().may_be_cut(),
    );
    painter.icon(icon, picture);
    danger.into_iter().for_each(|danger| {
        figures::write(painter, NUMERALS, &danger.to_string(), rune.center(), Ink::Plain)
    });
}

/// A heading and some lines on the floor's part of the screen, as near to `area` as they fit.
pub fn draw_tooltip(painter: &mut Painter, (heading, about): (&str, &str), area: Area) {
    let size = point(TOOLTIP_WIDTH, LINE_HEIGHT + painter.height_of(about, TOOLTIP_WIDTH));
    let words = area.centered(size).kept_within(targets::parts(painter.canvas)[1].inset(10, 8));
    let [first, rest] = words.rows([Px(LINE_HEIGHT), Fill]);
    painter.panel(Skin::Plate, words.inflate(8, 6));
    painter.write(heading, first, YELLOW);
    painter.paragraph(about, rest, WHITE);
}
