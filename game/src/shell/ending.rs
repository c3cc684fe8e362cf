//! The victory and defeat screens.

use super::{
    replays,
    result_menu::ResultMenu,
    routes::Route,
    starter::{Replay, Start},
    summary,
};
use crate::{
    engine::{
        Ticks,
        audio::Cue,
        input::Gesture,
        render::{
            palette::{GREY, ORANGE, SILVER, WHITE, YELLOW},
            sheet::{Icon, Sheet},
        },
        text::Text,
    },
    escape::{
        profile::records::{Record, Records},
        rules::{difficulty::Difficulty, event::Cause},
        sheets,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
        words::Words,
    },
};

pub const VICTORY: Sheet = Sheet::backdrop("data/ui/victory.png");
pub const DEFEAT: Sheet = Sheet::backdrop("data/ui/defeat.png");
pub const VICTORY_FANFARE: &str = "data/music/victory.ogg";
pub const DEFEAT_FANFARE: &str = "data/music/defeat.ogg";

pub struct Ending {
    /// None for a victory.
    pub cause: Option<Cause>,
    /// The fastest win so far on these levels and this difficulty.
    pub is_record: bool,
    /// The text of what would have helped, after a defeat.
    pub tip: Option<&'static str>,
    replay: Replay,
    /// The ghost's time in each level that it cleared.
    rival: Vec<Ticks>,
    menu: ResultMenu<Route>,
}

/// The music for the end of a game of any mode.
pub fn fanfare(is_won: bool) -> &'static str {
    if is_won { VICTORY_FANFARE } else { DEFEAT_FANFARE }
}

/// Names the seed within `width` pixels.
pub fn seed_line(painter: &Painter, text: &Text, seed: &str, width: i32) -> String {
    painter.font.shorten(&text.with("seed", [("seed", seed.into())]), width)
}

fn tip_for(cause: Cause, was_armed: bool, difficulty: Difficulty) -> &'static str {
    match cause {
        Cause::Bomb => "tip-bomb",
        Cause::Enemy if was_armed => "tip-enemy",
        Cause::Enemy => "tip-unarmed",
        Cause::Poison if difficulty == Difficulty::Hard => "tip-disguise",
        Cause::Poison => "tip-poison",
        Cause::Time => "tip-time",
    }
}

impl Ending {
    /// `records` have the run among them, if it counts.
    pub fn new(replay: Replay, (rival, was_armed): (Vec<Ticks>, bool), records: &Records) -> Self {
        let own = Record::of(&replay.recording);
        let is_record = own.as_ref().is_some_and(|own| records.is_fastest(own));
        let items = vec![
            ("menu-new-run", Route::Start(Start::Again)),
            ("menu-same-seed", Route::Start(Start::SameSeed)),
            ("menu-watch", Route::Watch(replay.clone())),
            ("menu-title", Route::Title),
        ];
        let menu = ResultMenu::new(items, "menu-title");
        let cause = own.and_then(|own| own.lost_to);
        let tip = cause.map(|cause| tip_for(cause, was_armed, replay.recording.difficulty));
        Self { cause, tip, is_record, replay, rival, menu }
    }

    pub fn fanfare(&self) -> &'static str {
        fanfare(self.cause.is_none())
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        self.menu.respond(gesture, cues)
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let (text, run) = (words.text, &*self.replay.recording);
        let (backdrop, hero, icon, color, id) = match self.cause {
            None => (VICTORY, sheets::hero_cheering(time.0 / 18), Icon::Star, YELLOW, "victory"),
            Some(_) => (DEFEAT, sheets::hero_falling(u32::MAX), Icon::Skull, ORANGE, "defeat"),
        };
        painter.sprite(backdrop.frame(0, 0), point(0, 0));
        painter.sprite_centered(hero, point(320, 126));
        let heading = text.get(id);
        let half_width = painter.font.width(&heading) * 3 / 2;
        painter.text(&heading, point(320, 22), Pen::new(color).scaled(3).centered().outlined());
        for side in [-1, 1] {
            painter.sprite_centered(icon, point(320 + side * (half_width + 20), 45));
        }

        if let Some(tip) = self.tip {
            painter.banner(&text.get(tip), 76, Pen::new(YELLOW));
        }
        painter.panel(Skin::Panel, Area::new(8, 160, 624, 170));
        let story = self.cause.map_or("victory-story".into(), |cause| format!("cause-{cause}"));
        if self.is_record {
            painter.sprite(Icon::Trophy, point(22, 170));
            painter.text(&text.get("new-record"), point(42, 170), Pen::new(YELLOW));
        } else {
            painter.text(&text.get(&story), point(22, 170), Pen::new(WHITE));
        }
        painter.text(&replays::standing(run, text), point(22, 186), Pen::new(SILVER));
        let seed = seed_line(painter, text, &run.seed, 330);
        painter.text(&seed, point(618, 186), Pen::new(SILVER).right_aligned());
        painter.fill(Area::new(22, 206, 596, 1), GREY);
        summary::draw(painter, text, (run, &self.rival), point(22, 210));
        self.menu.draw(painter, text, point(536, 218), 168, time);
        painter.footer(&self.menu.shortcuts(words));
    }
}
