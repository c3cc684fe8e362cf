//! What hangs over a body: its health, its name and its team's emblem or its level, and the glow of its effects.

use super::Seen;
use crate::arena::prelude::*;

/// In the order of the auras' rows. Poison's comes after them.
const GLOWING: [ItemKind; 7] = {
    use ItemKind::*;
    [Lens, Feather, Horn, Drum, Lantern, Shell, Halo]
};
const BAR: Point = point(24, 5);

pub fn draw(
    painter: &mut Painter,
    (seen, names): (Seen, &Names),
    corner: Point,
    covers_me: impl Fn(Area) -> bool,
) {
    let shown = painter.canvas.inflate(24, 24);
    let mut named = Vec::<Area>::new();
    let column = seen.view.tick.frame(7, 4);
    for body in &seen.view.bodies {
        let at = pixel_of(body.at) - corner;
        if shown.contains(at) {
            let glows =
                |item| matches!(body.kind, BodyKind::Player { actives, .. } if actives.has(item));
            let auras = (0..).zip(GLOWING.map(glows).into_iter().chain([body.poisoned]));
            for (row, _) in auras.filter(|&(_, is_on)| is_on) {
                painter.sprite_centered(sheets::AURAS.frame(column, row), at);
            }
            let (tag, is_me) = (at - point(BAR.x / 2, 22), Some(body.id) == seen.me.body);
            if is_me || !covers_me(Area { position: tag, size: BAR }) {
                draw_tag(painter, seen, body, tag);
            }
            if let (BodyKind::Player { seat, .. }, false) = (body.kind, is_me) {
                let (name, place) = (names.player(painter.text, seat), at - point(0, 38));
                let size = point(painter.font.width(&name), LINE_HEIGHT);
                let area = Area { position: place - point(size.x / 2, 0), size };
                // Of two names on each other, neither could be read.
                if !covers_me(area) && !named.iter().any(|other| other.intersects(area.inset(0, 3)))
                {
                    named.push(area);
                    painter.write_in_the_world(&name, place, sheets::team_color(seat.team));
                }
            }
        }
    }
}

fn draw_tag(painter: &mut Painter, seen: Seen, body: &Body, corner: Point) {
    let (bar, health) = (Area { position: corner, size: BAR }, (body.health.into(), 100));
    let own = seen.view.members.iter().find(|member| member.body == Some(body.id));
    let team = match body.kind {
        BodyKind::Player { seat, .. } => Some(seat.team),
        _ => own.map(|member| member.seat.team),
    };
    match (team, body.kind) {
        (Some(team), _) => {
            let is_me = Some(body.id) == seen.me.body;
            // No team is red.
            let friendly = if is_me { WHITE } else { LIME };
            let color = if team == seen.view.team { friendly } else { RED };
            painter.gauge(bar.translate(point(4, 0)), health, color);
            painter.sprite(sheets::small_emblem(team), corner - point(5, 2));
            if is_me {
                painter.sprite_centered(Icon::Down, corner + point(BAR.x / 2, -6));
            }
        }
        (_, BodyKind::Creature { level, .. }) => {
            if body.health < 100 {
                painter.gauge(bar.translate(point(0, 2)).inflate(-2, 0), health, RED);
            }
            let drop = if body.health < 100 { -1 } else { 3 };
            draw_level(painter, level, corner + point(BAR.x / 2, drop));
        }
        // A boss has its bar at the top of the screen.
        _ => {}
    }
}

/// A dot for each level above the first, and a taller bar for each five.
fn draw_level(painter: &mut Painter, level: u8, middle: Point) {
    let above = i32::from(level.saturating_sub(1));
    let (fives, count) = (above / 5, above / 5 + above % 5);
    for place in 0..count {
        let (height, color) = if place < fives { (4, YELLOW) } else { (2, SILVER) };
        let pip = Area::new(middle.x + place * 3 - count * 3 / 2, middle.y + 2 - height, 2, height);
        painter.fill(pip.inflate(1, 1), BLACK);
        painter.fill(pip, color);
    }
}
