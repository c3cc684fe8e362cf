use super::{
    Route, ending, how_to_play,
    menu::{self, Menu, ROW_HEIGHT},
    options::Options,
    starter::Start,
};
use crate::{
    escape::Run,
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
        painter::{Area, Painter, Pen, point},
        palette::{GREY, YELLOW},
        settings::Settings,
        widgets::Skin,
        words::Words,
    },
};
use strum_macros::{AsRefStr, VariantArray};

pub enum Choice {
    Resume,
    Leave(Route),
}

/// Each has a text `menu-NAME`.
#[derive(Clone, Copy, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Item {
    Resume,
    Settings,
    HowToPlay,
    SameSeed,
    NewRun,
    Title,
}

const ITEMS: &[Item] = <Item as strum::VariantArray>::VARIANTS;

/// The run waits behind these.
#[derive(Default)]
enum Showing {
    #[default]
    Menu,
    Instructions,
    Settings(Options),
}

#[derive(Default)]
pub struct Pause {
    menu: Menu,
    showing: Showing,
}

impl Pause {
    pub fn respond(
        &mut self,
        gesture: Gesture,
        settings: &mut Settings,
        cues: &mut Vec<Cue>,
    ) -> Option<Choice> {
        let is_closed = match &mut self.showing {
            Showing::Menu => return self.choose(gesture, cues),
            Showing::Instructions => how_to_play::respond(gesture, cues),
            Showing::Settings(options) => options.respond(gesture, settings, cues),
        };
        if is_closed {
            self.showing = Showing::Menu;
        }
        None
    }

    fn choose(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Choice> {
        if gesture.menu.is_none() && gesture.play == Some(Button::Pause) {
            cues.push(Cue::Play(Sfx::MenuBack));
            return Some(Choice::Resume);
        }
        if menu::goes_back(gesture, cues) {
            return Some(Choice::Resume);
        }
        self.showing = match ITEMS[self.menu.respond(ITEMS.len(), gesture, cues)?] {
            Item::Resume => return Some(Choice::Resume),
            Item::SameSeed => return Some(Choice::Leave(Route::Start(Start::SameSeed))),
            Item::NewRun => return Some(Choice::Leave(Route::Start(Start::Again))),
            Item::Title => return Some(Choice::Leave(Route::Title)),
            Item::Settings => Showing::Settings(Options::default()),
            Item::HowToPlay => Showing::Instructions,
        };
        None
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        (run, settings): (&Run, &Settings),
        time: Ticks,
    ) {
        match &self.showing {
            Showing::Menu => {}
            Showing::Instructions => return how_to_play::draw(painter, words, time),
            Showing::Settings(options) => return options.draw(painter, words, settings, time),
        }
        let text = words.text;
        let menu_end = 122 + ITEMS.len() as i32 * ROW_HEIGHT;
        painter.panel(Skin::Panel, Area::new(204, 76, 232, menu_end + 30 - 76));
        painter.text(&text.get("paused"), point(320, 86), Pen::new(YELLOW).scaled(2).centered());
        let labels: Vec<_> =
            ITEMS.iter().map(|item| text.get(&format!("menu-{}", item.as_ref()))).collect();
        self.menu.draw(painter, &labels, point(320, 122), 204, time);
        let seed = ending::seed_line(painter, text, &run.seed.to_string(), 204);
        painter.text(&seed, point(320, menu_end + 3), Pen::new(GREY).centered());
        painter.footer(&[
            words.hint(&[Button::Confirm], "hint-confirm"),
            words.hint(&[Button::Back], "menu-resume"),
        ]);
    }
}
