//! At the top: each fighter's portrait, health, energy and attributes.

use super::{
    marks,
    marks::{Figure, Mark},
};
use crate::{
    duel::Look,
    engine::render::palette::{BLACK, BLUE, GREEN, RED, SILVER, SLATE, WHITE, YELLOW},
    ui::paint::{
        painter::{Area, CANVAS, Painter, Pen},
        widgets::Skin,
    },
};
use duel_rules::{Fighter, Seat, Side};
use fyrox::core::color::Color;

pub const HEIGHT: i32 = 62;
const PANEL_WIDTH: i32 = 276;
const BAR_WIDTH: i32 = 194;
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

/// `area` is player 1's. Player 2's is its mirror image.
fn of_seat(seat: Seat, area: Area) -> Area {
    let x = if seat == Seat::One { area.x() } else { CANVAS.x - area.x() - area.w() };
    Area::new(x, area.y(), area.w(), area.h())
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
        let place = |x, y, width, height| of_seat(seat, Area::new(x, y, width, height));
        painter.panel(Skin::Plate, place(0, 0, PANEL_WIDTH, HEIGHT));
        painter.panel(Skin::Slot, place(4, 5, 52, 52));
        painter.sprite(look.portrait.frame(0, 0), place(6, 7, 48, 48).position);

        let attributes = Figure::of_attributes(side, SILVER);
        let width = marks::width_of(painter, &attributes);
        marks::draw(painter, &attributes, place(PANEL_WIDTH - 6 - width, 4, width, 16).position);
        let name = painter.font.shorten(&fighter.name, (PANEL_WIDTH - 70 - width).max(20));
        painter.text(&name, place(60, 4, painter.font.width(&name), 16).position, Pen::new(YELLOW));

        let color = if share(side.health, side.max_health) < LOW_HEALTH { RED } else { GREEN };
        let health = (Mark::Health, 22, self.health, color, (side.health, side.max_health));
        let energy = (Mark::Energy, 40, self.energy, BLUE, (side.energy, side.max_energy));
        for (mark, y, shown, color, (value, most)) in [health, energy] {
            painter.sprite(mark, place(59, y, 16, 16).position);
            draw_bar(painter, seat, y, [shown, share(value, most)], color);
            let middle = place(77 + BAR_WIDTH / 2, y, 0, 16).position;
            painter.text(
                &format!("{value} / {most}"),
                middle,
                Pen::new(WHITE).centered().outlined(),
            );
        }
    }
}

/// What lies between the two `shares` is being lost or gained.
fn draw_bar(painter: &mut Painter, seat: Seat, y: i32, shares: [f32; 2], color: Color) {
    let [one, other] = shares.map(|share| (share * BAR_WIDTH as f32).ceil() as i32);
    painter.fill(of_seat(seat, Area::new(76, y, BAR_WIDTH + 2, 16)), BLACK);
    for (width, color) in [(BAR_WIDTH, SLATE), (one.max(other), YELLOW), (one.min(other), color)] {
        painter.fill(of_seat(seat, Area::new(77, y + 1, width, 14)), color);
    }
}

#[cfg(test)]
mod tests {
    use super::{draw_bar, share};
    use crate::{
        engine::{
            DataDir, Runtime,
            render::{font::Font, palette::GREEN},
        },
        ui::paint::painter::Painter,
    };
    use duel_rules::Seat;

    #[test]
    fn a_bar_is_drawn_in_proportion_from_its_owners_side() {
        let font =
            Font::load(&Runtime::new(&DataDir::find().unwrap(), crate::Game).unwrap()).unwrap();
        let filled = |seat, value, most| {
            let mut painter = Painter::new(&font);
            draw_bar(&mut painter, seat, 0, [share(value, most); 2], GREEN);
            let area = painter.finish(None).overlay.pop().unwrap().area;
            (area.x(), area.w())
        };
        assert_eq!([filled(Seat::One, 250, 500), filled(Seat::One, 100, 200)], [(77, 97); 2]);
        assert_eq!([filled(Seat::Two, 1, 600), filled(Seat::Two, 0, 600)], [(562, 1), (563, 0)]);
    }
}
