//! What teaches the Descent: its two pages of rules, the lessons' steps, and each enemy's rule.

use super::prelude::*;
use crate::escape::{descent::lessons::Goal, view::descent::draw_tooltip};

#[derive(Default)]
pub struct HowToPlay(page::Pager);

impl Screen for HowToPlay {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.0.respond(2, cx)
    }

    fn draw(&self, painter: &mut Painter) {
        let [room, pages] = page::frame(painter, "menu-how-to-play").rows([Fill, Px(20)]);
        let entries = [
            ("runes", NUMERALS.frame(5, 0)),
            ("open", Symbol::Hand.into()),
            ("strike", Symbol::Fist.into()),
            ("torch", Symbol::Torch.into()),
            ("keys", sheets::key()),
            ("tally", Symbol::Coffer.into()),
            ("fights", Species::Twin.picture(painter.time)),
            ("weapons", sheets::weapon(Model::Axe)),
            ("bombs", sheets::bomb()),
            ("flasks", sheets::carried_flask(FlaskKind::Poison)),
            ("marks", Symbol::Pencil.into()),
            ("boons", Boon::Compass.picture()),
        ];
        let entries = entries.map(|(id, picture)| (picture, format!("guide-{id}")));
        page::entries::draw(painter, &entries[self.0.page * 6..][..6], room);
        self.0.draw(painter, 2, pages);
    }
}

/// A lesson's floor is small, and leaves room for its name above and its words below.
pub fn draw_step(
    painter: &mut Painter,
    lesson: Lesson,
    Presenter { view, camera, .. }: &Presenter,
) {
    let Some((step, (goal, cell))) = lesson.step(view) else { return };
    let (text, room) = (painter.text, camera.play_area.inset(16, 8));
    let heading = format!(
        "{}  ·  {}",
        text.count("lesson-number", lesson as u32 + 1),
        text.get(&format!("lesson-{lesson}"))
    );
    painter.banner(&heading, room.inset(0, 20), YELLOW);
    let words = text.get(&format!("lesson-{lesson}-{step}"));
    let lines =
        room.place(point(room.w(), painter.height_of(&words, room.w())), Align::Middle, Align::End);
    painter.panel(Skin::Plate, lines.inflate(8, 5));
    painter.paragraph(&words, lines, WHITE.centered());
    if goal != Goal::Found {
        let arrow = Area {
            position: camera.locate(cell) - point(16, 40 + painter.time.frame(20, 2) as i32 * 3),
            size: point(32, 32),
        };
        painter.stretch(Icon::Down.into(), arrow, UNTINTED);
    }
}

/// In the corner that is furthest from the hero.
pub fn draw_introduction(
    painter: &mut Painter,
    species: Species,
    Presenter { view, camera, .. }: &Presenter,
) {
    let (name, rule) = words::of_a_species(species, true, painter.text);
    let heading = painter.text.with("monster-met", [("name", name.into())]);
    let away = (camera.play_area.center() - camera.locate(view.hero.cell))
        .map(|it| if it > 0 { 1_000 } else { -1_000 });
    draw_tooltip(painter, (&heading, &rule), camera.play_area.translate(away));
}
