//! A fighter's four abilities: key, name, effect and cost.

use super::{
    marks,
    marks::{Figure, Mark, say},
};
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
    pub effects: &'a [Preview],
    pub is_lit: bool,
}

impl Row<'_> {
    pub fn draw(&self, painter: &mut Painter, area: Area) {
        let dimmed = |color| if self.is_lit { color } else { GREY };
        let mut effects: Vec<_> = self.effects.iter().map(Figure::of_preview).collect();
        for (figure, effect) in effects.iter_mut().zip(&self.ability.effects) {
            figure.color = dimmed(figure.color);
            let finishes = matches!(effect, Effect::Damage { finishing: 1.., .. });
            figure.number.extend(finishes.then_some('↑'));
        }
        let cap = self.key.clone().map(|key| Hint::new([key], String::new()));
        let key_width = cap.as_ref().map_or(0, |cap| painter.hint_width(cap) - 2);
        let effects_width = marks::width_of(painter, &effects) + 4;
        // The cost has a column of its own, so that it is not taken for an effect.
        let widths = [Px(key_width), Px(19), Fill, Px(2), Px(effects_width), Px(1), Px(45)];
        let [key, icon, name, _, figures, rule, cost] = area.inset(3, 2).columns(widths);
        painter.draw_hints(cap.as_slice(), key.position - point(0, 1));
        painter.sprite(self.look.icons.frame(self.slot.index() as u32, 0), icon.position);
        painter.write(say(&self.ability.name, painter.text), name, dimmed(WHITE).may_be_cut());
        marks::draw(painter, &effects, figures.position);
        painter.fill(rule, GREY);
        let price = Figure::new(Mark::Energy, -i64::from(self.ability.cost), dimmed(CYAN));
        marks::draw(painter, &[price], cost.position);
    }
}
