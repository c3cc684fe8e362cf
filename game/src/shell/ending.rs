//! The victory and defeat screens.

use super::{
    Route,
    menu::{Menu, ROW_HEIGHT},
};
use crate::{
    escape::{Cause, Difficulty, Run, Status, show::sheets},
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        host::Host,
        input::Button,
        painter::{Area, Painter, Pen, point},
        palette::{ORANGE, SILVER, WHITE, YELLOW},
        sheet::{Icon, Sheet},
        text::Text,
        widgets::Skin,
        words::Words,
    },
};
use dice::Seed;

pub const VICTORY: Sheet = Sheet::backdrop("data/ui/victory.png");
pub const DEFEAT: Sheet = Sheet::backdrop("data/ui/defeat.png");
pub const VICTORY_FANFARE: &str = "data/music/victory.ogg";
pub const DEFEAT_FANFARE: &str = "data/music/defeat.ogg";
const ITEMS: [Route; 2] = [Route::Again, Route::Title];
/// Presses this early were meant for the run that has just ended.
const DEAF_TIME: Ticks = Ticks(20);
const WIDTH: i32 = 256;

pub struct Ending {
    /// None for a victory.
    pub cause: Option<Cause>,
    level: u32,
    levels: u32,
    ticks: Ticks,
    seed: Seed,
    difficulty: Difficulty,
    menu: Menu,
}

/// Names the seed within `width` pixels.
pub fn seed_line(painter: &Painter, text: &Text, seed: &Seed, width: i32) -> String {
    painter.font.shorten(&text.with("seed", [("seed", seed.to_string().into())]), width)
}

impl Ending {
    /// None while the run goes on.
    pub fn of(run: &Run, host: &Host) -> Option<Self> {
        let cause = match run.status(host) {
            Status::Playing | Status::BetweenLevels => return None,
            Status::Won => None,
            Status::Lost(cause) => Some(cause),
        };
        Some(Self {
            cause,
            level: run.level_number(),
            levels: run.level_count(),
            ticks: run.ticks,
            seed: run.seed.clone(),
            difficulty: run.difficulty,
            menu: Menu::default(),
        })
    }

    pub fn fanfare(&self) -> &'static str {
        if self.cause.is_none() { VICTORY_FANFARE } else { DEFEAT_FANFARE }
    }

    pub fn respond(
        &mut self,
        pressed: Option<Button>,
        time: Ticks,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        let (sound, route) = match pressed.filter(|_| time > DEAF_TIME)? {
            Button::Retry => (Sfx::MenuSelect, Route::Again),
            Button::Back => (Sfx::MenuBack, Route::Title),
            _ => return self.menu.respond(&ITEMS, pressed, cues),
        };
        cues.push(Cue::Play(sound));
        Some(route)
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let text = words.text;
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

        painter.panel(Skin::Panel, Area::new(320 - WIDTH / 2, 168, WIDTH, 104 + 2 * ROW_HEIGHT));
        let story = self.cause.map_or("victory-story".into(), |cause| format!("cause-{cause}"));
        painter.text(&text.get(&story), point(320, 180), Pen::new(WHITE).centered());
        let facts = [
            text.with("bar-level", [("level", self.level.into()), ("levels", self.levels.into())])
                + "  ·  "
                + &text.get(&format!("difficulty-{}", self.difficulty)),
            text.with("run-time", [("time", self.ticks.on_a_clock().into())]),
            seed_line(painter, text, &self.seed, WIDTH - 28),
        ];
        for (row, fact) in (0..).zip(facts) {
            painter.text(&fact, point(320, 203 + row * 16), Pen::new(SILVER).centered());
        }
        let again = format!("{id}-again");
        self.menu.draw(
            painter,
            &[text.get(&again), text.get("menu-title")],
            point(320, 261),
            WIDTH - 28,
            time,
        );
        painter.footer(&[
            words.hint(&[Button::Retry], &again),
            words.hint(&[Button::Back], "menu-title"),
        ]);
    }
}
