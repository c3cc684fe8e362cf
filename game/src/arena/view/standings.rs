//! The top of the screen: the teams, the clock with what it counts towards, and a boss's health.

use super::Seen;
use crate::arena::prelude::*;

const HEIGHT: i32 = 22;
/// A boss further than this from the player has no bar.
const BOSS_NEAR: i32 = 11 * CELL;

/// `stag_health` is the last that was announced.
pub fn draw(painter: &mut Painter, seen: Seen, stag_health: Option<u8>) {
    let mut room = painter.canvas.inset(2, 2).row(0, HEIGHT);
    for (team, standing) in Team::ALL.into_iter().zip(&seen.view.standings) {
        let figures = standing.alive.len() as i32 * 7 + standing.lives.map_or(0, |_| 26);
        let width = 25 + if standing.out { 16 } else { figures };
        let [plate, _, rest] = room.columns([Px(width), Px(1), Fill]);
        painter.panel(if team == seen.view.team { Skin::Slot } else { Skin::Plate }, plate);
        draw_team(painter, team, standing, plate.inset(3, 3));
        room = rest;
    }
    draw_clock(painter, seen);
    draw_boss(painter, seen, stag_health);
}

fn draw_team(painter: &mut Painter, team: Team, standing: &Standing, area: Area) {
    let [emblem, pips, heart, lives] =
        area.columns([Px(19), Px(standing.alive.len() as i32 * 7), Px(17), Px(16)]);
    painter.sprite(sheets::emblem(team), emblem.position);
    if standing.out {
        return painter.sprite(Icon::Skull, pips.position);
    }
    for (place, &is_alive) in standing.alive.iter().enumerate() {
        // The dead lie down, so that colour is not all that tells.
        let room = pips.cell(place, (standing.alive.len(), 1), 0).inset(0, 3);
        let pip = room.place(point(5, if is_alive { 10 } else { 3 }), Align::Start, Align::End);
        painter.fill(pip.inflate(1, 1), BLACK);
        painter.fill(pip, if is_alive { sheets::team_color(team) } else { GREY });
    }
    if let Some(count) = standing.lives {
        painter.sprite(Icon::Heart, heart.position);
        painter.write(&count.to_string(), lives, WHITE.may_be_cut());
    }
}

fn draw_clock(painter: &mut Painter, Seen { view, .. }: Seen) {
    let coming = [(Sign::Shield, view.grace_left, CYAN), (Sign::Stag, view.stag_wakes_in, ORANGE)];
    let coming = coming.into_iter().filter(|(_, left, _)| left.0 > 0);
    let coming = coming.map(|(sign, left, color)| (sign, left.on_a_clock(), color));
    let mut plate = painter.below(2).place(point(60, HEIGHT), Align::Middle, Align::Start);
    for (sign, time, color) in
        [(Sign::Clock, names::clock(view.tick), WHITE)].into_iter().chain(coming)
    {
        let [icon, figure] = plate.inset(2, 0).columns([Px(18), Fill]);
        painter.panel(Skin::Plate, plate);
        painter.icon(sign, icon);
        painter.write(&time, figure, color.centered().may_be_cut());
        plate.position.x += plate.w() + 1;
    }
}

/// The nearest, or else the Stag from anywhere once it is hurt.
fn draw_boss(painter: &mut Painter, Seen { view, me, .. }: Seen, stag_health: Option<u8>) {
    let text = painter.text;
    let bosses = view.bodies.iter().filter_map(|body| match body.kind {
        BodyKind::Boss { kind, .. } => Some((body, kind, body.at.distance(me.at))),
        _ => None,
    });
    let nearest =
        bosses.filter(|&(.., far)| far < BOSS_NEAR || me.body.is_none()).min_by_key(|boss| boss.2);
    let near = nearest.map(|(body, kind, _)| (kind, body.health, body.action == Action::Asleep));
    let stag = stag_health.filter(|&it| it < 100).map(|health| (BossKind::Stag, health, false));
    let Some((kind, health, is_asleep)) = near.or(stag) else { return };
    let name = names::name(text, "boss", kind);
    let name = if is_asleep { names::about(text, "boss-asleep", &name) } else { name };
    let [line, bar] = painter.below(HEIGHT + 3).rows([Px(16), Px(8)]);
    let bar = bar.centered(point(200, 8));
    painter.write(&name, line, YELLOW.centered().outlined());
    let sign = if kind == BossKind::Stag { Sign::Stag } else { Sign::Skull };
    painter.sprite(sign, bar.position - point(19, 5));
    painter.fill(bar.inflate(1, 1), SLATE);
    painter.gauge(bar, (health.into(), 100), if is_asleep { GREY } else { RED });
}
