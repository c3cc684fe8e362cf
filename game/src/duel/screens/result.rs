//! The menu over a duel that has ended.

use crate::{
    duel::prelude::*,
    engine::input::{ABILITIES, Controls, Input, Scope},
};

pub struct DuelResult(ResultMenu);

impl DuelResult {
    pub fn new(items: [Choice; 4]) -> Self {
        Self(ResultMenu::new(items, "menu-title", Scope::Duel))
    }
}

/// Such a key is no shortcut here, where one more tap of it would skip the result.
fn is_an_ability(input: Input, controls: &Controls) -> bool {
    ABILITIES.as_flattened().iter().any(|&ability| controls.bindings.has(ability, input))
}

impl Screen for DuelResult {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let is_ability = cx.gesture.input.is_some_and(|input| is_an_ability(input, cx.controls));
        let is_shortcut = matches!(cx.gesture.menu, Some(Button::Retry | Button::Back));
        self.0.respond_unless(cx, is_ability && is_shortcut)
    }

    fn draw(&self, painter: &mut Painter) {
        let [left, panel, right] =
            painter.foot(14 + self.0.choices.height()).columns([Fill, Px(204), Fill]);
        painter.panel(Skin::Panel, panel);
        self.0.choices.draw(painter, panel.inset(10, 8));
        let ([retry, back], controls) = (self.0.shortcuts(painter), painter.controls);
        let works =
            |button| !is_an_ability(controls.bindings.get(button, controls.device()).0, controls);
        let [left, right] = [left, right].map(|side| side.rows([Fill, Px(30)])[1].center());
        painter.prompt(&[if works(Button::Retry) { retry } else { painter.confirm() }], left);
        if works(Button::Back) {
            painter.prompt(&[back], right);
        }
    }
}
