//! The title screen and its menus.

use super::{
    arena,
    duel::{Seats, Way},
    menu,
    menu::{Menu, ROW_HEIGHT},
    routes::Route,
    starter::{Replay, Start},
};
use crate::{
    duel::Chooser,
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
        render::{palette::YELLOW, sheet::Sheet},
        settings::Name,
    },
    escape::{daily::day_of_seed, rules::difficulty::Difficulty, run::RunOptions},
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        widgets::{Hint, Skin},
        words::Words,
    },
};
use duel_rules::Computer;
use strum::IntoEnumIterator;
use strum_macros::AsRefStr;

pub const MUSIC: &str = "data/music/title.ogg";
pub const BACKDROP: Sheet = Sheet::backdrop("data/ui/title.png");
/// The middle of the gate in that picture.
pub const GATE: (Sheet, Point) = (BACKDROP, point(106, 240));
pub const LOGO: Sheet = Sheet::new("data/ui/logo.png", 320, 96);
const WIDTH: i32 = 184;

/// Each has a text `menu-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Continue,
    Escape,
    Duel,
    Arena,
    Replays,
    Settings,
    HowToPlay,
    Quit,
    NewRun,
    Difficulty,
    Daily,
    TypeSeed,
    CustomLevels,
    Records,
    TwoPlayers,
    Random,
    Greedy,
    Search,
    DuelRules,
    AgainstBots,
    Host,
    HostLocked,
    Join,
    Name,
    ArenaRules,
}

const MAIN: [Item; 7] = [
    Item::Continue,
    Item::Escape,
    Item::Duel,
    Item::Arena,
    Item::Replays,
    Item::Settings,
    Item::Quit,
];
const DUEL: [Item; 5] =
    [Item::TwoPlayers, Item::Random, Item::Greedy, Item::Search, Item::DuelRules];
const ARENA: [Item; 6] =
    [Item::AgainstBots, Item::Host, Item::HostLocked, Item::Join, Item::Name, Item::ArenaRules];
const ESCAPE: [Item; 7] = [
    Item::NewRun,
    Item::Difficulty,
    Item::Daily,
    Item::TypeSeed,
    Item::CustomLevels,
    Item::Records,
    Item::HowToPlay,
];

#[derive(Default)]
pub struct Title {
    menu: Menu,
    /// The item of the main menu whose own menu is open.
    opened: Option<Item>,
    /// As they were when the title appeared.
    saves: Vec<Replay>,
}

fn duel_against(computer: Option<Computer>) -> Route {
    Route::Duel(Way::select(Seats::new([Chooser(None), Chooser(computer)])))
}

impl Title {
    pub fn new(saves: Vec<Replay>) -> Self {
        Self { saves, ..Self::default() }
    }

    pub fn items(&self) -> &'static [Item] {
        match self.opened {
            Some(Item::Duel) => &DUEL,
            Some(Item::Arena) => &ARENA,
            Some(_) => &ESCAPE,
            None => &MAIN[usize::from(self.saves.is_empty())..],
        }
    }

    fn selected(&self) -> Item {
        self.items()[self.menu.selected]
    }

    pub fn respond(
        &mut self,
        gesture: Gesture,
        difficulty: &mut Difficulty,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if let Some(opened) = self.opened.take_if(|_| menu::goes_back(gesture, cues)) {
            self.menu.selected = self.items().iter().position(|&item| item == opened)?;
            return None;
        }
        let chosen = self.menu.respond(self.items().len(), gesture, cues);
        if let (Item::Difficulty, Some(forwards)) = (self.selected(), menu::turn(gesture)) {
            *difficulty = menu::cycle(Difficulty::iter(), *difficulty, forwards);
            cues.push(Cue::Play(Sfx::MenuMove));
        }
        Some(match self.items()[chosen?] {
            Item::Continue => Route::Continue,
            Item::Replays => Route::Replays,
            Item::Settings => Route::Settings,
            Item::HowToPlay => Route::HowToPlay,
            Item::Quit => Route::Quit,
            Item::NewRun => Route::Start(Start::Main(None)),
            Item::Daily => Route::Start(Start::Daily),
            Item::TypeSeed => Route::SeedEntry,
            Item::CustomLevels => Route::CustomLevels,
            Item::Records => Route::Records,
            Item::Difficulty => return None,
            Item::DuelRules => Route::DuelRules,
            Item::AgainstBots => Route::Arena(arena::Way::Lobby),
            Item::Host => Route::Arena(arena::Way::Host(None)),
            Item::HostLocked => Route::PasswordEntry,
            Item::Join => Route::Arena(arena::Way::Join(None)),
            Item::Name => Route::NameEntry,
            Item::ArenaRules => Route::ArenaRules,
            Item::TwoPlayers => duel_against(None),
            Item::Random => duel_against(Some(Computer::Random)),
            Item::Greedy => duel_against(Some(Computer::Greedy)),
            Item::Search => duel_against(Some(Computer::Search)),
            mode @ (Item::Escape | Item::Duel | Item::Arena) => {
                (self.opened, self.menu.selected) = (Some(mode), 0);
                return None;
            }
        })
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        (difficulty, name): (Difficulty, Name),
        time: Ticks,
    ) {
        let (text, items) = (words.text, self.items());
        let bob = [0, 1, 2, 2, 1, 0][time.frame(14, 6) as usize];
        painter.sprite(LOGO.frame(0, 0), point(160, 22 + bob));
        painter.text(&text.get("tagline"), point(320, 122), Pen::new(YELLOW).centered().outlined());

        let label = |item: &Item| match item {
            Item::Difficulty => text.get(&format!("difficulty-{difficulty}")),
            _ => text.get(&format!("menu-{}", item.as_ref())),
        };
        let height = items.len() as i32 * ROW_HEIGHT;
        let top = 238 - height / 2;
        painter.panel(Skin::Panel, Area::new(308 - WIDTH / 2, top - 12, WIDTH + 24, height + 23));
        self.menu.draw(
            painter,
            &items.iter().map(label).collect::<Vec<_>>(),
            point(320, top),
            WIDTH,
            time,
        );
        if let Some(row) = items.iter().position(|&item| item == Item::Difficulty) {
            let area = Area::new(258, top + row as i32 * ROW_HEIGHT, 124, ROW_HEIGHT);
            menu::draw_arrows(painter, Some(row), area);
        }

        let mut hints = match self.remark(words, difficulty, name) {
            Some(remark) => vec![Hint::new([], painter.font.shorten(&remark, 620))],
            None => vec![words.hint(&[Button::Up, Button::Down], "hint-choose"), words.confirm()],
        };
        hints.extend(self.opened.map(|_| words.back()));
        painter.footer(&hints);
    }

    /// What there is to know about the selected item.
    fn remark(&self, words: Words, difficulty: Difficulty, name: Name) -> Option<String> {
        let text = words.text;
        Some(match self.selected() {
            Item::Difficulty => text.get(&format!("difficulty-{difficulty}-about")),
            item @ (Item::Duel
            | Item::Arena
            | Item::Host
            | Item::HostLocked
            | Item::Join
            | Item::TwoPlayers
            | Item::Random
            | Item::Greedy
            | Item::Search) => text.get(&format!("menu-{}-about", item.as_ref())),
            Item::Name => text.with("menu-name-about", [("name", name.to_string().into())]),
            Item::Continue => match &self.saves[..] {
                [only] => super::saves::summary(&only.recording, text),
                several => text.count("saves-count", several.len() as u32),
            },
            Item::Daily => {
                let day = day_of_seed(&RunOptions::daily().seed?)?;
                text.with("daily-about", [("day", day.to_string().into())])
            }
            _ => return None,
        })
    }
}
