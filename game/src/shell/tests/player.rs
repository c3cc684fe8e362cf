//! A player with a folder of their own, who knows only what is on the screen.

use super::*;
use crate::{
    Game,
    engine::{
        DataDir, Language, Picture, Runtime,
        input::{Button, Click, Controls, Device, Input, Spot},
        render::{
            palette::BLACK,
            sheet::{FONT, Frame, Icon, NINE_SLICES},
        },
        storage::Trouble,
        window::App,
    },
    escape::{
        bot::{Bot, BotKind},
        rules::grid::Direction,
        run::Run,
        scripts::player::Action,
    },
    shell::{Shell, ending, launch::Launch, playing, screen::Screen, title::Item},
    ui::paint::painter::{Area, CANVAS, Point, Quad, point},
};
use std::{fs, rc::Rc};
use tempfile::TempDir;

#[derive(Clone, Copy, Debug)]
pub enum Hand {
    On(Device),
    Mouse,
}

pub struct Player {
    pub runtime: Runtime,
    pub shell: Shell,
    pub controls: Controls,
    pub hand: Hand,
    pub has_quit: bool,
    pub home: Rc<TempDir>,
}

impl Player {
    pub fn new(launch: Launch) -> Self {
        Self::at_home(tempfile::tempdir().unwrap().into(), launch)
    }

    pub fn at_home(home: Rc<TempDir>, launch: Launch) -> Self {
        let mut runtime = Runtime::new(&DataDir::find().unwrap(), Game).unwrap();
        let language = launch.language.or(Some(Language::English));
        let user_dir = Some(home.path().join("escape"));
        let shell = Shell::new(&mut runtime, Launch { language, user_dir, ..launch }).unwrap();
        let hand = Hand::On(Device::Keyboard);
        Self { runtime, shell, controls: Controls::default(), hand, has_quit: false, home }
    }

    /// With these files in the player's folder from the start.
    pub fn with_files(files: &[(&str, &[u8])], launch: Launch) -> Self {
        let home = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = home.path().join("escape").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self::at_home(home.into(), launch)
    }

    /// Starts the game again, as after a kill: nothing is told to close.
    pub fn restarted(self) -> Self {
        drop(self.shell);
        Self::at_home(self.home, Launch::default())
    }

    pub fn picture(&self) -> Picture {
        self.shell.picture(&self.runtime, &self.controls)
    }

    /// Also checks the last frame: a missing text panics, and letters must stay in their places.
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.has_quit |=
                self.shell.tick(&mut self.runtime, &mut self.controls).unwrap().is_break();
            self.controls.end_tick();
        }
        let picture = self.picture();
        check_letters(&picture.overlay, picture.scene.is_none());
        self.controls.mouse.spots = picture.spots;
    }

    pub fn tap(&mut self, input: Input, letter: Option<char>) {
        self.controls.press(input, letter);
        self.controls.release(input);
    }

    pub fn click_at(&mut self, click: Click, place: Point) {
        self.controls.click(click, place);
        self.controls.release(Input::Mouse(click));
    }

    fn click(&mut self, is_it: impl Fn(&Spot) -> bool) {
        let spot = self.controls.mouse.spots.iter().rfind(|spot| is_it(spot));
        let area = spot.expect("the mouse has nothing to click for that").area;
        self.click_at(Click::Left, area.position + point(2, 2));
    }

    /// Presses what means `button`. The mouse clicks it on the selected row, or else anywhere.
    pub fn press(&mut self, button: Button) {
        match self.hand {
            Hand::On(device) => self.tap(self.controls.bindings.get(button, device).0, None),
            Hand::Mouse if button == Button::Pause => self.click_at(Click::Right, point(0, 0)),
            Hand::Mouse => {
                let row = self.cursor();
                self.click(|spot| {
                    spot.button == Some(button) && spot.item.is_none_or(|item| Some(item) == row)
                });
            }
        }
        self.wait(15);
    }

    pub fn press_each(&mut self, buttons: &[Button]) {
        buttons.iter().for_each(|&button| self.press(button));
    }

    fn cursor(&self) -> Option<usize> {
        let cursor = Some(Frame::from(Icon::Cursor));
        let Picture { overlay, spots, .. } = self.picture();
        let place = overlay.iter().rfind(|quad| quad.frame == cursor)?.area.position;
        spots.iter().find(|spot| spot.area.contains(place))?.item
    }

    pub fn select(&mut self, item: usize) {
        self.wait(25);
        for _ in 0..50 {
            match self.hand {
                _ if self.cursor() == Some(item) => return,
                Hand::On(_) => self.press(Button::Down),
                Hand::Mouse => {
                    let spot =
                        self.controls.mouse.spots.iter().find(|spot| spot.item == Some(item));
                    let place = spot.unwrap().area.position;
                    self.controls.point_at(point(0, 0));
                    self.controls.point_at(place);
                    self.wait(1);
                }
            }
        }
        panic!("the cursor never came to item {item}");
    }

    pub fn choose(&mut self, item: usize) {
        self.select(item);
        match self.hand {
            Hand::On(_) => self.press(Button::Confirm),
            Hand::Mouse => {
                self.click(|spot| (spot.item, spot.button) == (Some(item), Some(Button::Confirm)));
                self.wait(15);
            }
        }
    }

    /// Chooses each in turn on the title screen.
    pub fn open(&mut self, items: &[Item]) {
        for item in items {
            let Screen::Title(title) = &self.shell.screen else { panic!("this is not the title") };
            self.choose(
                title.items().iter().position(|own| own == item).expect("it is not offered"),
            );
        }
    }

    pub fn playing(&self) -> &playing::Playing {
        match &self.shell.screen {
            Screen::Playing(playing) => playing,
            _ => panic!("no run is being played"),
        }
    }

    pub fn run(&self) -> &Run {
        self.playing().run()
    }

    /// Presses the keys that a bot would, for `ticks` or until the run's ending shows.
    pub fn play_like(&mut self, kind: BotKind, ticks: u32) {
        let mut bot = Bot::new(kind);
        for _ in 0..ticks {
            let Screen::Playing(playing) = &self.shell.screen else { return };
            if let Some(action) = bot.press(playing.run(), &self.runtime) {
                let button = match action {
                    Action::Move(Direction::Up) => Button::Up,
                    Action::Move(Direction::Left) => Button::Left,
                    Action::Move(Direction::Down) => Button::Down,
                    Action::Move(Direction::Right) => Button::Right,
                    Action::Attack => Button::Attack,
                    Action::Interact => Button::Interact,
                };
                self.tap(self.controls.bindings.get(button, Device::Keyboard).0, None);
            }
            self.wait(1);
        }
    }

    /// Starts the room's clock with a blow at the air, which takes one tick of it.
    pub fn begin(&mut self) {
        self.tap(self.controls.bindings.get(Button::Attack, Device::Keyboard).0, None);
        self.wait(1);
    }

    pub fn wait_for_ending(&mut self) -> &ending::Ending {
        if matches!(&self.shell.screen, Screen::Playing(it) if it.run().level_ticks == Ticks::ZERO)
        {
            self.begin();
        }
        for _ in 0..6_000 {
            if let Screen::Ending(_) = self.shell.screen {
                break;
            }
            self.wait(3);
        }
        self.wait(30);
        let Screen::Ending(ending) = &self.shell.screen else { panic!("the run never ended") };
        ending
    }

    /// What the player has been told, once the disk has caught up.
    pub fn troubles(&mut self) -> Vec<Trouble> {
        self.shell.profile.writer.finish();
        self.wait(1);
        self.shell.toasts.told.iter().map(|notice| notice.trouble).collect()
    }
}

/// No letter leaves the canvas. Among `menus`, none is written over another or over a box's side.
pub fn check_letters(quads: &[Quad], menus: bool) {
    let is_from = |quad: &Quad, sheet| quad.frame.is_some_and(|frame| frame.sheet == sheet);
    let mut in_sight: Vec<Area> = Vec::new();
    for quad in quads {
        let Area { position, size } = quad.area;
        if is_from(quad, NINE_SLICES) {
            in_sight.retain(|below| !below.intersects(quad.area));
            let column = quad.frame.unwrap().area.x() % NINE_SLICES.width;
            let side = [(0, position.x), (16, position.x + size.x - 1)]
                .into_iter()
                .find(|side| side.0 == column);
            in_sight.extend(side.map(|(_, x)| Area::new(x, position.y + 3, 1, size.y - 6)));
        } else if is_from(quad, FONT) && quad.color != BLACK {
            assert!(position.x >= 0 && position.x + size.x <= CANVAS.x, "{quad:?}");
            // Lines may share the empty rows above and below their letters.
            let ink = Area::new(position.x, position.y + size.y / 4, size.x, size.y / 2);
            assert!(!menus || !in_sight.iter().any(|other| other.intersects(ink)), "{quad:?}");
            in_sight.push(ink);
        }
    }
}
