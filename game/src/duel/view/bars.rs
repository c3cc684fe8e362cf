//! At the top: each fighter's portrait, health, energy and attributes.

use super::{
    marks,
    marks::{Figure, Mark},
};
use crate::duel::prelude::*;

pub const HEIGHT: i32 = 62;
/// Between the two panels.
pub const GAP: i32 = 88;
/// The share of a whole bar that its end moves in a tick.
const PACE: f32 = 0.008;
const LOW_HEALTH: f32 = 0.3;

/// How full the bars look, from 0 to 1. They trail behind the numbers.
pub struct Bars {
    health: f32,
    energy: f32,
}

fn share(value: u32, most: u32) -> f32 {
    (value as f32 / most.max(1) as f32).min(1.0)
}

impl Bars {
    pub fn of(side: &Side) -> Self {
        Self {
            health: share(side.health, side.max_health),
            energy: share(side.energy, side.max_energy),
        }
    }

    pub fn follow(&mut self, side: &Side) {
        let real = Self::of(side);
        self.health += (real.health - self.health).clamp(-PACE, PACE);
        self.energy += (real.energy - self.energy).clamp(-2.0 * PACE, 2.0 * PACE);
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        seat: Seat,
        (fighter, look): (&Fighter, &Look),
        side: &Side,
    ) {
        // It is laid out for player 1. Player 2's is the mirror image.
        let [panel, ..] = painter.canvas.row(0, HEIGHT).columns([Fill, Px(GAP), Fill]);
        let canvas_width = painter.canvas.w();
        let of_seat = |area: Area| match seat {
            Seat::One => area,
            Seat::Two => area.with_position(point(canvas_width - area.x() - area.w(), area.y())),
        };
        let [portrait, _, rest] = panel.inset(4, 4).columns([Px(52), Px(3), Fill]);
        let [head, health, energy] = rest.rows([Px(18); 3]).map(|row| row.row(0, 16));
        painter.panel(Skin::Plate, of_seat(panel));
        painter.panel(Skin::Slot, of_seat(portrait.inset(0, 1)));
        painter.icon(look.portrait.frame(0, 0), of_seat(portrait));

        let attributes = Figure::of_attributes(side, SILVER);
        let [name, _, figures] =
            head.inset(1, 0).columns([Fill, Px(4), Px(marks::width_of(painter, &attributes))]);
        marks::draw(painter, &attributes, of_seat(figures).position);
        let pen = if seat == Seat::One { YELLOW.into() } else { YELLOW.right_aligned() };
        painter.write(&fighter.name, of_seat(name), pen.may_be_cut());

        let color = if share(side.health, side.max_health) < LOW_HEALTH { RED } else { GREEN };
        let health = (Mark::Health, health, self.health, color, (side.health, side.max_health));
        let energy = (Mark::Energy, energy, self.energy, BLUE, (side.energy, side.max_energy));
        for (mark, row, shown, color, (value, most)) in [health, energy] {
            let [icon, _, bar] = row.columns([Px(16), Px(1), Fill]);
            let inside = bar.inset(1, 1);
            // What lies between the two is being lost or gained.
            let [one, other] =
                [shown, share(value, most)].map(|share| (share * inside.w() as f32).ceil() as i32);
            painter.icon(mark, of_seat(icon));
            painter.fill(of_seat(bar), BLACK);
            for (width, color) in
                [(inside.w(), SLATE), (one.max(other), YELLOW), (one.min(other), color)]
            {
                painter.fill(of_seat(inside.with_size(point(width, inside.h()))), color);
            }
            let pen = WHITE.centered().outlined().may_be_cut();
            painter.write(&format!("{value} / {most}"), of_seat(bar), pen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Bars;
    use crate::{
        duel::assets::DuelAssets,
        engine::{render::palette::BLUE, testing::loaded, text::Language},
        ui::testing::Bench,
    };
    use duel_rules::{Duel, Seat, Side};

    #[test]
    fn a_bar_is_drawn_in_proportion_from_its_owners_side() {
        let bench = Bench::new(Language::ENGLISH);
        let assets = loaded(DuelAssets::load(&bench.runtime.assets));
        let fighter = &assets.roster.fighters[0];
        let duel = Duel::new(&assets.roster, [0; 2], 0, &dice::Seed::new(""));
        let filled = |seat, energy, max_energy| {
            let side = Side { energy, max_energy, ..*duel.state().side(seat) };
            let looks = (fighter, assets.look_of(fighter));
            let picture = bench.paint(|painter| Bars::of(&side).draw(painter, seat, looks, &side));
            let area = picture.overlay.iter().rfind(|quad| quad.color == BLUE).unwrap().area;
            (area.x(), area.w())
        };
        assert_eq!([filled(Seat::One, 250, 500), filled(Seat::One, 100, 200)], [(77, 97); 2]);
        assert_eq!([filled(Seat::Two, 1, 600), filled(Seat::Two, 0, 600)], [(562, 1), (563, 0)]);
    }
}
