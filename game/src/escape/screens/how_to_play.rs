//! How Escape is played, on one page.

use super::prelude::*;
use crate::engine::input::DIRECTIONS;

const FIRST_FLASK: usize = 4;
/// A flask that these labels do not know yet takes each look that it may have, under a question mark.
pub struct HowToPlay(pub Labels);

impl Screen for HowToPlay {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        page::close_on_any_answer(cx)
    }

    fn draw(&self, painter: &mut Painter) {
        let (labels, time) = (self.0, painter.time);
        let [room, keys] = page::frame(painter, "menu-how-to-play").rows([Fill, Px(27)]);

        let by_turns = time.frame(90, 2) as usize;
        let flask = |effect| {
            let looks = labels.possible_looks(effect);
            sheets::flask(looks[time.frame(30, looks.len() as u32) as usize])
        };
        let lessons = [
            ("chests", sheets::chest()),
            ("keys", [sheets::key(), sheets::DOORS.frame(0, 0)][by_turns]),
            ("weapons", sheets::weapon([Model::Sword, Model::Crossbow][by_turns])),
            ("enemies", sheets::ENEMIES.frame(time.frame(9, 4), 0)),
            ("potion", flask(Effect::Potion)),
            ("poison", flask(Effect::Poison)),
            ("tonic", flask(Effect::Tonic)),
            ("weakness", flask(Effect::Weakness)),
            ("bombs", sheets::bomb()),
            ("clock", Icon::Hourglass.into()),
        ];
        let lessons = lessons.map(|(id, picture)| (picture, format!("how-{id}")));
        let wells = page::entries::draw(painter, &lessons, room);
        for (effect, well) in Effect::iter().zip(&wells[FIRST_FLASK..]) {
            if !labels.knows(effect) {
                let pen = WHITE.scaled(2).centered().outlined();
                painter.write_at("?", well.position + point(32, 10), pen);
            }
        }

        let second_key = |&button: &Button| painter.controls.labels(button, painter.text).nth(1);
        let second = DIRECTIONS.iter().filter_map(second_key);
        // Longer names would not fit.
        let letters: Vec<_> = second.filter(|label| label.chars().count() <= 2).collect();
        let arrows = painter.hint(&DIRECTIONS, "action-move");
        let hints = [
            Hint { keys: [arrows.keys, letters].concat(), ..arrows },
            painter.hint(&[Button::Interact], "action-interact"),
            painter.hint(&[Button::Attack], "action-attack"),
        ];
        match painter.words_for_fingers("how-keys") {
            Some(words) => painter.prompt(&[Hint::new([], words)], keys.center()),
            None => painter.prompt(&hints, keys.center()),
        }
        painter.footer(&[painter.back()]);
    }
}
