//! The top of the screen: the teams, the clock with what it counts towards, and a boss's health.

use super::{Seen, names};
use crate::{
    arena::{sheets, sheets::Sign},
    engine::{
        Ticks,
        render::{
            palette::{BLACK, CYAN, GREY, ORANGE, RED, SLATE, WHITE, YELLOW},
            sheet::Icon,
        },
        text::Text,
    },
    ui::paint::{
        painter::{Area, CANVAS, Painter, Pen, point},
        widgets::Skin,
    },
};
use arena_rules::{Action, BodyKind, BossKind, CELL, Standing, Team};

const HEIGHT: i32 = 22;
/// A boss further than this from the player has no bar.
const BOSS_NEAR: i32 = 11 * CELL;

pub fn draw(painter: &mut Painter, text: &Text, seen: Seen) {
    let mut left = 2;
    for (team, standing) in Team::ALL.into_iter().zip(&seen.view.standings) {
        left += draw_team(painter, (team, standing), team == seen.view.team, left) + 1;
    }
    draw_clock(painter, seen);
    draw_boss(painter, text, seen);
}

/// Returns its width.
fn draw_team(
    painter: &mut Painter,
    (team, standing): (Team, &Standing),
    is_own: bool,
    left: i32,
) -> i32 {
    let pips = standing.alive.len() as i32 * 7;
    let width = 25 + if standing.out { 16 } else { pips + standing.lives.map_or(0, |_| 26) };
    painter.panel(if is_own { Skin::Slot } else { Skin::Plate }, Area::new(left, 2, width, HEIGHT));
    painter.sprite(sheets::emblem(team), point(left + 3, 5));
    if standing.out {
        painter.sprite(Icon::Skull, point(left + 21, 5));
        return width;
    }
    for (place, &is_alive) in (0..).zip(&standing.alive) {
        // The dead lie down, so that colour is not all that tells.
        let x = left + 22 + place * 7;
        let pip = if is_alive { Area::new(x, 8, 5, 10) } else { Area::new(x, 15, 5, 3) };
        painter.fill(pip.inflate(1, 1), BLACK);
        painter.fill(pip, if is_alive { sheets::team_color(team) } else { GREY });
    }
    if let Some(lives) = standing.lives {
        painter.sprite(Icon::Heart, point(left + 22 + pips, 5));
        painter.text(&lives.to_string(), point(left + 39 + pips, 5), Pen::new(WHITE));
    }
    width
}

fn draw_clock(painter: &mut Painter, Seen { view, .. }: Seen) {
    let coming = [(Sign::Shield, view.grace_left, CYAN), (Sign::Stag, view.stag_wakes_in, ORANGE)];
    let coming = coming.into_iter().filter(|(_, left, _)| left.0 > 0);
    let coming = coming.map(|(sign, left, color)| (sign, Ticks::from(left).on_a_clock(), color));
    let mut left = CANVAS.x / 2 - 30;
    for (sign, time, color) in
        [(Sign::Clock, names::clock(view.tick), WHITE)].into_iter().chain(coming)
    {
        painter.panel(Skin::Plate, Area::new(left, 2, 60, HEIGHT));
        painter.sprite(sign, point(left + 3, 5));
        painter.text(&time, point(left + 38, 5), Pen::new(color).centered());
        left += 61;
    }
}

fn draw_boss(painter: &mut Painter, text: &Text, Seen { view, me, .. }: Seen) {
    let bosses = view.bodies.iter().filter_map(|body| match body.kind {
        BodyKind::Boss { kind, .. } => Some((body, kind, body.at.distance(me.at))),
        _ => None,
    });
    let nearest =
        bosses.filter(|&(.., far)| far < BOSS_NEAR || me.body.is_none()).min_by_key(|boss| boss.2);
    let Some((body, kind, _)) = nearest else { return };
    let (name, is_asleep) = (names::name(text, "boss", kind), body.action == Action::Asleep);
    let name = if is_asleep { text.with("boss-asleep", [("name", name.into())]) } else { name };
    let bar = Area::new(CANVAS.x / 2 - 100, 41, 200, 8);
    painter.text(&name, point(CANVAS.x / 2, 25), Pen::new(YELLOW).centered().outlined());
    let sign = if kind == BossKind::Stag { Sign::Stag } else { Sign::Skull };
    painter.sprite(sign, bar.position - point(19, 5));
    painter.fill(bar.inflate(1, 1), SLATE);
    painter.gauge(bar, (body.health.into(), 100), if is_asleep { GREY } else { RED });
}
