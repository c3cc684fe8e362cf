use super::{
    Route,
    menu::{Menu, ROW_HEIGHT},
};
use crate::{
    escape::Difficulty,
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        input::Button,
        painter::{Area, Painter, Pen, point},
        palette::YELLOW,
        sheet::Sheet,
        widgets::Skin,
        words::Words,
    },
};
use strum::IntoEnumIterator;

pub const MUSIC: &str = "data/music/title.ogg";
pub const BACKDROP: Sheet = Sheet::backdrop("data/ui/title.png");
pub const LOGO: Sheet = Sheet::new("data/ui/logo.png", 320, 96);

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Play,
    Difficulty,
    CustomLevels,
    HowToPlay,
    Quit,
}

const ITEMS: [Item; 5] =
    [Item::Play, Item::Difficulty, Item::CustomLevels, Item::HowToPlay, Item::Quit];

#[derive(Default)]
pub struct Title {
    menu: Menu,
}

impl Title {
    pub fn respond(
        &mut self,
        pressed: Option<Button>,
        difficulty: &mut Difficulty,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if ITEMS[self.menu.selected] == Item::Difficulty
            && matches!(pressed, Some(Button::Left | Button::Right))
        {
            *difficulty = neighbour(*difficulty, pressed == Some(Button::Right));
            cues.push(Cue::Play(Sfx::MenuMove));
        }
        match self.menu.respond(&ITEMS, pressed, cues)? {
            Item::Play => Some(Route::MainRun),
            Item::CustomLevels => Some(Route::CustomLevels),
            Item::HowToPlay => Some(Route::HowToPlay),
            Item::Quit => Some(Route::Quit),
            Item::Difficulty => {
                *difficulty = neighbour(*difficulty, true);
                None
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, difficulty: Difficulty, time: Ticks) {
        let text = words.text;
        painter.sprite(BACKDROP.frame(0, 0), point(0, 0));
        let bob = [0, 1, 2, 2, 1, 0][time.frame(14, 6) as usize];
        painter.sprite(LOGO.frame(0, 0), point(160, 22 + bob));
        painter.text(&text.get("tagline"), point(320, 122), Pen::new(YELLOW).centered().outlined());

        let labels = ITEMS.map(|item| match item {
            Item::Play => text.get("menu-play"),
            Item::CustomLevels => text.get("menu-custom-levels"),
            Item::Difficulty => format!("←  {}  →", text.get(&format!("difficulty-{difficulty}"))),
            Item::HowToPlay => text.get("menu-how-to-play"),
            Item::Quit => text.get("menu-quit"),
        });
        painter.panel(Skin::Panel, Area::new(224, 176, 192, ITEMS.len() as i32 * ROW_HEIGHT + 23));
        self.menu.draw(painter, &labels, point(320, 188), 168, time);

        let hints = match ITEMS[self.menu.selected] {
            Item::Difficulty => vec![words.hint(&[], &format!("difficulty-{difficulty}-about"))],
            _ => vec![
                words.hint(&[Button::Up, Button::Down], "hint-choose"),
                words.hint(&[Button::Confirm], "hint-confirm"),
            ],
        };
        painter.footer(&hints);
    }
}

fn neighbour(difficulty: Difficulty, harder: bool) -> Difficulty {
    let count = Difficulty::iter().len();
    let step = if harder { 1 } else { count - 1 };
    Difficulty::iter().cycle().nth(difficulty as usize + step).unwrap_or(difficulty)
}
