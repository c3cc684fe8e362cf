//! What the player can do here, how long the dead must wait, and arrows to places off screen.

use super::{Presenter, Seen, card, card::GearCard, status};
use crate::arena::prelude::*;

/// Arrows stand this far from the edges, clear of the status, the hints and the minimap.
const POINTERS: Point = point(104, 82);

/// `me` is where the player is on the canvas.
pub fn draw_action(painter: &mut Painter, seen: Seen, near: &Near, me: Point) {
    let id = match (near, seen.merchant()) {
        (&Near::Gear(gear), _) => {
            let held = card::counterpart(gear, seen.me);
            let card = GearCard::new(gear, held, &seen.assets.tuning, painter.text);
            let size = point(card::WIDTH, card.height(painter)).add_scalar(12);
            let room = painter.canvas.inset(2, 0).rows([Fill, Px(status::HEIGHT + 26)])[0];
            let plate = room.place(size, Align::Start, Align::End);
            painter.panel(Skin::Plate, plate);
            card.draw(painter, plate.inset(6, 6));
            let has_room = seen.me.slots.contains(&None);
            if has_room { "action-take" } else { "action-swap" }
        }
        (Near::Chest, _) => "action-open",
        (Near::Bonfire, _) => "action-train",
        (Near::Smithy(_), _) => "place-smithy",
        (Near::Merchant(_), Some((true, ..))) => "merchant-shut",
        (Near::Merchant(_), _) => "place-merchant",
    };
    let hint = match id {
        "merchant-shut" => Hint::remark(painter.text.get(id), ORANGE),
        _ => painter.hint(&[Button::ArenaInteract], id),
    };
    // Not for clicking: a click attacks.
    painter.prompt(&[hint.unclickable()], me + point(0, 34));
}

/// For a player who is not there as themselves. `is_hurried` is None where time cannot be.
pub fn draw_death(painter: &mut Painter, presenter: &Presenter, is_hurried: Option<bool>) {
    let (text, seen) = (painter.text, presenter.seen());
    let line = match seen.me.life {
        Life::Alive => return,
        Life::Waiting(left) => {
            let id = if seen.is_out() { "fate-waiting-out" } else { "fate-waiting" };
            text.count(id, left.seconds())
        }
        Life::Creature(kind) => {
            names::about(text, "fate-creature", &names::name(text, "creature", kind))
        }
        Life::Gone => text.get("fate-gone"),
    };
    painter.banner(&line, painter.foot(status::HEIGHT + 50), WHITE);
    if let Some((killer, damage)) = presenter.feed.last_killer.filter(|_| seen.me.body.is_none()) {
        let slain = text.with(
            "fate-slain",
            [("name", presenter.names.killer(text, killer).into()), ("damage", damage.into())],
        );
        painter.banner(&slain, painter.foot(status::HEIGHT + 74), ORANGE.may_be_cut());
    }
    if let Some(is_hurried) = is_hurried.filter(|_| seen.is_out()) {
        let id = if is_hurried { "action-slow-down" } else { "action-skip" };
        let hint = painter.hint(&[Button::ArenaInteract], id).unclickable();
        painter.prompt(&[hint], painter.foot(status::HEIGHT).center());
    }
}

/// To threats, to the Stag once it is awake, to the merchant, and to the nearest place of the `goal`'s sort.
pub fn draw_pointers(painter: &mut Painter, seen: Seen, goal: Option<Sign>, corner: Point) {
    let Seen { view, me, .. } = seen;
    let sign_of = |place| match place {
        Place::Bonfire { .. } => Some(Sign::Bonfire),
        Place::Smithy => Some(Sign::Smithy),
        Place::Merchant { .. } | Place::MerchantSign => Some(Sign::Merchant),
        Place::Lair(BossKind::Stag) if view.stag_wakes_in.0 == 0 => Some(Sign::Stag),
        _ => None,
    };
    for body in seen.threats() {
        let face = sheets::face(match body.kind {
            BodyKind::Player { seat, .. } => Killer::Player(seat),
            BodyKind::Creature { kind, .. } => Killer::Creature(kind),
            BodyKind::Boss { kind, .. } => Killer::Boss(kind),
        });
        point_to(painter, face, pixel_of(body.at) - corner);
    }
    for sign in [Sign::Stag, Sign::Merchant].into_iter().chain(goal) {
        let places = view.landmarks.iter().filter(|landmark| sign_of(landmark.place) == Some(sign));
        if let Some(nearest) = places.min_by_key(|landmark| landmark.at.distance(me.at)) {
            point_to(painter, sign, pixel_of(nearest.at) - corner);
        }
    }
}

/// An arrow towards a place, if that is off the canvas.
pub fn point_to(painter: &mut Painter, sign: impl Into<Frame>, at: Point) {
    if painter.canvas.contains(at) {
        return;
    }
    let (middle, way) = (painter.canvas.center(), at - painter.canvas.center());
    let reach = middle - POINTERS;
    let share = (reach.x as f32 / way.x.abs() as f32).min(reach.y as f32 / way.y.abs() as f32);
    let edge = middle + way.map(|part| (part as f32 * share) as i32);
    let direction = Angle::of(rules::Point { x: way.x, y: way.y });
    painter.sprite_centered(sign, edge - towards(direction, 15));
    painter.sprite_centered(sheets::arrow(nearest_way(direction, 8)), edge);
}
