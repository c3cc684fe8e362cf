//! A fighter's four abilities: key, kind, name, effects and cost.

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
    /// What shows in the place of its cost while it rests or is sealed.
    pub wait: Option<Figure>,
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
        let widths = [Px(key_width), Px(18), Px(19), Fill, Px(2), Px(effects_width), Px(2), Px(37)];
        let [key, icon, kind, name, _, figures, rule, cost] = area.inset(3, 2).columns(widths);
        painter.draw_hints(cap.as_slice(), key.position - point(0, 1));
        painter.sprite(self.look.icons.frame(self.slot.index() as u32, 0), icon.position);
        painter.write(say(&self.ability.name, painter.text), name, dimmed(WHITE).may_be_cut());
        marks::draw(painter, &effects, figures.position);
        self.ability
            .kind()
            .into_iter()
            .for_each(|it| painter.sprite(Mark::from(it), kind.position));
        painter.fill(rule.with_size(point(1, rule.h())), GREY);
        let price = (self.ability.cost > 0)
            .then(|| Figure::new(Mark::Energy, self.ability.cost, dimmed(CYAN)));
        marks::draw(painter, self.wait.clone().or(price).as_slice(), cost.position);
    }
}

/// For how many more rounds `slot` cannot be chosen, if a rest or a seal is why.
pub fn wait_of(fighter: &Fighter, side: &Side, slot: Slot) -> Option<Figure> {
    let (sealed, resting) = (side.sealed[slot.index()], side.resting[slot.index()]);
    match fighter.obstacle(side, slot)? {
        Obstacle::Sealed => Some(Figure::new(Mark::Sealed, sealed.max(resting), ORANGE)),
        Obstacle::Resting => Some(Figure::new(Mark::Resting, resting, YELLOW)),
        Obstacle::Charging | Obstacle::TooCostly => None,
    }
}

/// What each of a fighter's abilities beats, in the place of its list.
pub fn draw_guide(painter: &mut Painter, (fighter, look): (&Fighter, &Look), area: Area) {
    for slot in Slot::ALL {
        let [icon, mark, words] =
            area.row(slot.index(), ROW_HEIGHT).inset(3, 2).columns([Px(18), Px(19), Fill]);
        let kind = fighter.ability(slot).kind();
        painter.sprite(look.icons.frame(slot.index() as u32, 0), icon.position);
        kind.into_iter().for_each(|kind| painter.sprite(Mark::from(kind), mark.position));
        painter.label(
            &format!("kind-{}", kind.as_ref().map_or("plain", AsRef::as_ref)),
            words,
            WHITE,
        );
    }
}
