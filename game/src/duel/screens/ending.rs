//! What becomes of a fighter who has climbed the whole ladder.

use super::{follow_music_keys, loading::with_the_hall};
use crate::{
    duel::{
        prelude::*,
        scripts::{fighter_sprite::*, stage_scene::StageScene},
        view::marks::say,
    },
    engine::input::Scope,
    ui::input_guard::InputGuard,
};

pub struct LadderEnding {
    fighter: Fighter,
    ending: Option<Words>,
    scene: StageScene,
    guard: InputGuard,
}

pub fn open(fighter: usize) -> Next {
    with_the_hall(move |assets, scene, cx| {
        let look = &assets.looks[fighter];
        let body = cx.runtime.assets.resources.request(look.body.path);
        scene.show_fighter(cx.runtime, Seat::One, Some(body));
        scene.show_fighter(cx.runtime, Seat::Two, None);
        scene.animate(cx.runtime, Seat::One, |it| {
            it.play(look.victory(), Part::Celebrate, Travel::None)
        });
        cx.runtime.step();
        let (fighter, ending) =
            (assets.roster.fighters[fighter].clone(), look.story.clone().map(|it| it.ending));
        Ok(Next::push(LadderEnding {
            fighter,
            ending,
            scene,
            guard: InputGuard::after(Scope::Duel),
        }))
    })
}

impl Screen for LadderEnding {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        self.guard.filter(cx);
        cx.runtime.step();
        page::close_on_any_answer(cx)
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(SELECTION_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.scene.show(&mut painter.picture, point(0, 0));
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, base) = (painter.text, painter.canvas.centered(BASE_CANVAS));
        painter.banner(&text.get("ladder-climbed"), painter.below(8), YELLOW.scaled(2));
        let ending = self
            .ending
            .as_ref()
            .map_or_else(|| text.get("ladder-ending"), |it| say(it, text).into());
        let size = point(372, painter.height_of(&ending, 340).min(200) + 84);
        let panel = base.inset(24, 0).place(size, Align::End, Align::Middle);
        let [name, title, _, words] = panel.inset(16, 12).rows([Px(32), Px(16), Px(8), Fill]);
        painter.panel(Skin::Panel, panel);
        painter.write(&self.fighter.name, name, YELLOW.scaled(2).centered().may_be_cut());
        painter.write(say(&self.fighter.title, text), title, CYAN.centered().may_be_cut());
        painter.paragraph(&ending, words, WHITE.may_be_cut());
        painter.footer(&[painter.confirm()]);
    }
}
