//! What the screens that follow a run share: the picture, the fanfare, the menu and the panel.

use super::{daily, prelude::*};
use crate::engine::input::Scope;
use jiff::civil::Date;

pub const VICTORY: Sheet = Sheet::wide_backdrop(data_file!("data/ui/victory.png"));
pub const DEFEAT: Sheet = Sheet::wide_backdrop(data_file!("data/ui/defeat.png"));
/// Where those two leave room for the hero.
pub const HERO: Point = point(320, 126);

pub struct EndPage {
    pub menu: ResultMenu,
    is_won: bool,
    has_appeared: bool,
}

impl EndPage {
    /// `back` is the text of the one of the `items` that Back stands for.
    pub fn new(is_won: bool, items: impl IntoIterator<Item = Choice>, back: &str) -> Self {
        Self { menu: ResultMenu::new(items, back, Scope::Play), is_won, has_appeared: false }
    }

    /// With the usual menu. After a `daily` run, that offers the day's page in place of a new run.
    pub fn of_a_run(
        is_won: bool,
        [new_run, same_seed]: [Choice; 2],
        daily: Option<(daily::Way, Date)>,
        replay: impl AnyReplay + 'static,
    ) -> Self {
        let [first, second] = match daily {
            Some((way, day)) => {
                [same_seed, Choice::new("daily-share", move || daily::open(way, day))]
            }
            None => [new_run, same_seed],
        };
        let watch = Choice::new("menu-watch", move || replay.watch());
        let items = [first, second, watch, Choice::new("menu-title", Next::title)];
        Self::new(is_won, items, "menu-title")
    }

    /// The fanfare does not play again on the way back from a replay.
    pub fn appear(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.has_appeared, true) {
            cx.cues.push(Cue::Silence)
        } else {
            cx.play_fanfare(self.is_won)
        }
    }

    pub fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(if self.is_won { VICTORY } else { DEFEAT });
    }

    /// Returns the places of the heading, of a tip, and of the panel.
    pub fn draw_hero(painter: &mut Painter, hero: Frame) -> [Area; 3] {
        let picture = painter.canvas.centered(BASE_CANVAS);
        let [_, heading, tip, panel, _] = picture.rows([Px(18), Px(58), Fill, Px(170), Px(30)]);
        painter.sprite_centered(hero, picture.position + HERO);
        [heading, tip, panel]
    }

    /// The panel of a run, with a line of `facts`, its `seed` and the menu, and the hints below it.
    /// `draw_own` gets the panel's first line, and the room beside the menu.
    pub fn draw_panel(
        &self,
        painter: &mut Painter,
        area: Area,
        (facts, seed): (&str, &str),
        draw_own: impl FnOnce(&mut Painter, Area, Area),
    ) {
        let panel = area.inset(8, 0);
        let [story, line, _, body] = panel.inset(14, 10).rows([Px(16), Px(16), Px(4), Fill]);
        let [left, _, right] = line.columns([Px(painter.font.width(facts)), Px(12), Fill]);
        let [own, menu] = body.inset(0, 4).columns([Fill, Px(170)]);
        painter.panel(Skin::Panel, panel);
        painter.write(facts, left, SILVER);
        painter.seed(seed, right, SILVER.right_aligned());
        painter.rule(body, GREY);
        draw_own(painter, story, own);
        self.menu.choices.draw(painter, menu.inset(0, 6));
        painter.footer(&self.menu.shortcuts(painter));
    }
}
