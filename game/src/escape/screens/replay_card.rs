//! A run as the lists of replays and saves show it.

use super::{
    end_page::{DEFEAT, HERO, VICTORY},
    prelude::*,
    viewer,
};
use crate::ui::page::cards::GATE;

const VIEW_OF_HERO: Point = point(320, 106);
/// Of a longer run, the last ones.
const DOORS: usize = 3;
const DOOR_PITCH: i32 = 64;

/// How far a run came, on which difficulty, and in what time.
fn facts(run: &Recording, text: &Text) -> [String; 3] {
    let progress = [("level", run.legs.len().into()), ("levels", run.length().into())];
    let is_won = run.status() == Status::Won;
    let reached = if is_won { text.get("result-won") } else { text.with("bar-level", progress) };
    [reached, text.get(&format!("difficulty-{}", run.difficulty)), run.ticks().on_a_stopwatch()]
}

/// The same on one line.
pub fn standing(run: &Recording, text: &Text) -> String {
    facts(run, text).join("  ·  ")
}

impl AnyReplay for Replay {
    fn draw_card(&self, painter: &mut Painter, area: Area) {
        let run = &*self.recording;
        let (view, hero, color) = match run.status() {
            Status::Won => ((VICTORY, VIEW_OF_HERO), Some(sheets::hero_cheering(1)), YELLOW),
            Status::Lost(_) => {
                ((DEFEAT, VIEW_OF_HERO), Some(sheets::hero_falling(u32::MAX)), ORANGE)
            }
            _ => (GATE, None, CYAN),
        };
        let card = PictureCard::scenic(painter, area, 7, view);
        hero.into_iter().for_each(|hero| {
            painter.sprite_centered(hero, card.picture.center() + HERO - VIEW_OF_HERO)
        });
        let [reached, difficulty, time] = facts(run, painter.text);
        card.say(painter, (&reached, color), &format!("{difficulty}  ·  {time}"));
        painter.seed(&run.seed, card.line(2), GREY.centered());

        let earlier = run.legs.len().saturating_sub(DOORS);
        let shown = run.played().split_off(earlier);
        let size = point(shown.len() as i32 * DOOR_PITCH, 52);
        let doors = card.caption.place(size, Align::Middle, Align::End);
        for (index, (leg, setup)) in shown.iter().enumerate() {
            let [door, time] = doors.cell(index, (shown.len(), 1), 0).rows([Px(34), Fill]);
            let (column, color) =
                if leg.outcome == Some(Outcome::Cleared) { (3, WHITE) } else { (0, SILVER) };
            painter.icon(sheets::DOORS.frame(column, setup.theme as u32), door);
            painter.write(&leg.ticks.on_a_stopwatch(), time, color.centered().may_be_cut());
        }
    }

    fn watch(&self) -> Next {
        viewer::open(self.clone())
    }

    fn race(&self) -> Option<Next> {
        Some(Start::Race(self.clone()).go())
    }
}
