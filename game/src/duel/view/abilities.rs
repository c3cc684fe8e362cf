//! A fighter's four abilities: key, name, effect and cost.

use crate::duel::prelude::*;

pub const ROW_HEIGHT: i32 = 21;
/// Of the panels at the foot.
pub const HEIGHT: i32 = 96;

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
    pub fn draw(&self, painter: &mut Painter, area: Area) {
        let dimmed = |color| if self.is_lit { color } else { GREY };
        let mut effects: Vec<_> = self.effects.iter().map(Figure::of_preview).collect();
        for (figure, effect) in effects.iter_mut().zip(&self.ability.effects) {
            figure.color = dimmed(figure.color);
            figure
                .number
                .extend(matches!(effect, Effect::Damage { finishing: 1.., .. }).then_some('↑'));
        }
        let cap = self.key.clone().map(|key| Hint::new([key], String::new()));
        let widths = [
            cap.as_ref().map_or(0, |cap| painter.hint_width(cap) - 2),
            marks::width_of(painter, &effects) + 4,
        ];
        // The cost has a column of its own, so that it is not taken for an effect.
        let [key, icon, name, _, figures, rule, cost] = area.inset(3, 2).columns([
            Px(widths[0]),
            Px(19),
            Fill,
            Px(2),
            Px(widths[1]),
            Px(1),
            Px(45),
        ]);
        painter.draw_hints(cap.as_slice(), key.position - point(0, 1));
        painter.sprite(self.look.icons.frame(self.slot.index() as u32, 0), icon.position);
        painter.write(say(&self.ability.name, painter.text), name, dimmed(WHITE).may_be_cut());
        marks::draw(painter, &effects, figures.position);
        painter.fill(rule, GREY);
        let number = (-i64::from(self.ability.cost)).to_string();
        marks::draw(
            painter,
            &[Figure { mark: Mark::Energy, number, color: dimmed(CYAN) }],
            cost.position,
        );
    }
}

fn panel_of(painter: &Painter, seat: Seat) -> Area {
    painter.foot(HEIGHT).cell(seat.index(), (2, 1), 0)
}

pub fn row_area(painter: &Painter, seat: Seat, slot: Slot) -> Area {
    panel_of(painter, seat).inset(3, 6).row(slot.index(), ROW_HEIGHT)
}

impl Presenter {
    /// The panels at the foot. `details` gives an ability's key, if any, and what it would do.
    pub fn draw_abilities(
        &self,
        painter: &mut Painter,
        details: impl Fn(Seat, Slot) -> (Option<String>, Vec<Preview>),
    ) {
        for seat in Seat::BOTH {
            painter.panel(Skin::Plate, panel_of(painter, seat));
            for slot in Slot::ALL {
                let (area, ability) =
                    (row_area(painter, seat, slot), self.fighters[seat.index()].ability(slot));
                let is_played = self.revealed.is_some_and(|choices| choices[seat.index()] == slot);
                if is_played {
                    painter.panel(Skin::Selection, area);
                }
                let (key, effects) = details(seat, slot);
                let is_lit = is_played
                    || self.revealed.is_none() && ability.cost <= self.state.side(seat).energy;
                let look = &self.looks[seat.index()];
                Row { ability, slot, look, key, effects, is_lit }.draw(painter, area);
            }
        }
    }
}
