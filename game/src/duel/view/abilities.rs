//! A fighter's four abilities: key, name, effect and cost.

use super::{
    Presenter, marks,
    marks::{Figure, Mark, say},
};
use crate::{
    duel::Look,
    engine::{
        render::palette::{CYAN, GREY, WHITE},
        text::Text,
    },
    ui::paint::{
        painter::{Area, CANVAS, Painter, Pen, point},
        widgets::{Hint, Skin},
    },
};
use duel_rules::{Ability, Effect, Preview, Seat, Slot};

pub const ROW_HEIGHT: i32 = 21;
pub const TOP: i32 = 264;

/// One line of the list.
pub struct Row<'a> {
    pub ability: &'a Ability,
    pub slot: Slot,
    pub look: &'a Look,
    pub key: Option<String>,
    pub effects: Vec<Preview>,
    pub is_lit: bool,
}

impl Row<'_> {
    pub fn draw(&self, painter: &mut Painter, text: &Text, area: Area) {
        let dimmed = |color| if self.is_lit { color } else { GREY };
        let mut at = area.position + point(3, 2);
        if let Some(key) = &self.key {
            let cap = Hint::new([key.clone()], String::new());
            painter.hint(&cap, at - point(0, 1));
            at.x += painter.hint_width(&cap) - 2;
        }
        painter.sprite(self.look.icons.frame(self.slot.index() as u32, 0), at);

        // The cost has a column of its own, so that it is not taken for an effect.
        let mut end = area.x() + area.w() - 49;
        painter.fill(Area::new(end, area.y() + 2, 1, area.h() - 4), GREY);
        let number = (-i64::from(self.ability.cost)).to_string();
        marks::draw(
            painter,
            &[Figure { mark: Mark::Energy, number, color: dimmed(CYAN) }],
            point(end + 1, at.y),
        );
        let mut effects: Vec<_> = self.effects.iter().map(Figure::of_preview).collect();
        for (figure, effect) in effects.iter_mut().zip(&self.ability.effects) {
            figure.color = dimmed(figure.color);
            figure
                .number
                .extend(matches!(effect, Effect::Damage { finishing: 1.., .. }).then_some('↑'));
        }
        end -= marks::width_of(painter, &effects) + 4;
        marks::draw(painter, &effects, point(end, at.y));
        let name = painter.font.shorten(say(&self.ability.name, text), (end - at.x - 21).max(0));
        painter.text(&name, at + point(19, 0), Pen::new(dimmed(WHITE)));
    }
}

/// Where the row of `slot` is in the panel of `seat`.
pub fn row_area(seat: Seat, slot: Slot) -> Area {
    let left = seat.index() as i32 * CANVAS.x / 2;
    Area::new(left + 3, TOP + 6 + slot.index() as i32 * ROW_HEIGHT, CANVAS.x / 2 - 6, ROW_HEIGHT)
}

impl Presenter {
    /// The panels at the foot. `details` gives an ability's key, if any, and what it would do.
    pub fn draw_abilities(
        &self,
        painter: &mut Painter,
        text: &Text,
        details: impl Fn(Seat, Slot) -> (Option<String>, Vec<Preview>),
    ) {
        for seat in Seat::BOTH {
            let left = seat.index() as i32 * CANVAS.x / 2;
            painter.panel(Skin::Plate, Area::new(left, TOP, CANVAS.x / 2, CANVAS.y - TOP));
            for slot in Slot::ALL {
                let (area, ability) =
                    (row_area(seat, slot), self.fighters[seat.index()].ability(slot));
                let is_played = self.revealed.is_some_and(|choices| choices[seat.index()] == slot);
                if is_played {
                    painter.panel(Skin::Selection, area);
                }
                let (key, effects) = details(seat, slot);
                let is_lit = is_played
                    || self.revealed.is_none() && ability.cost <= self.state.side(seat).energy;
                let look = &self.looks[seat.index()];
                Row { ability, slot, look, key, effects, is_lit }.draw(painter, text, area);
            }
        }
    }
}
