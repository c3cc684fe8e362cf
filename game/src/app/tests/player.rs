//! A player with a folder of their own, who knows only what is on the screen.

use super::{
    layout::{CANVASES, misplaced_letter},
    *,
};
use crate::{
    app::App,
    arena::screens::battle::Battle,
    engine::{
        input::{Button, Click, Controls, Device, Input, Spot},
        prelude::*,
        task::block_on,
        testing::*,
        window::App as _,
    },
    escape::{
        bot::{Bot, BotKind},
        profile::records::Records,
        replay::{Recording, Replay},
        rules::{grid::Direction, hero::Action},
        run::Run,
        screens::{EscapeMode, ending::Ending, playing::Playing},
    },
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
    pub app: App,
    /// Of every language.
    pub texts: Vec<Text>,
    pub controls: Controls,
    pub hand: Hand,
    pub has_quit: bool,
    pub home: Rc<TempDir>,
    /// Last, so that all else has let go of them.
    pub _resources: FreedResources,
}

impl Player {
    pub fn new(launch: Launch) -> Self {
        Self::at_home(tempfile::tempdir().unwrap().into(), launch)
    }

    pub fn at_home(home: Rc<TempDir>, mut launch: Launch) -> Self {
        // So that no menu leads a test to the LAN or to a relay.
        launch.online.bind.get_or_insert(([127, 0, 0, 1], 0).into());
        let runtime = runtime();
        let language = launch.language.or(Some(Language::ENGLISH));
        let user_dir = Some(home.path().join("escape"));
        let app = loaded(App::load(&runtime.assets, Launch { language, user_dir, ..launch }));
        let texts = Language::shipped().map(|it| Text::of(&runtime.assets.data, it)).collect();
        let hand = Hand::On(Device::Keyboard);
        let mut player = Self {
            _resources: FreedResources(runtime.assets.resources.clone()),
            runtime,
            app,
            texts,
            controls: Controls::default(),
            hand,
            has_quit: false,
            home,
        };
        player.finish_loading();
        player
    }

    fn tick(&mut self) {
        self.has_quit |= self.app.tick(&mut self.runtime, &mut self.controls).unwrap().is_break();
        finish_tasks();
        if self.app.taking.is_some() {
            self.app.profile.writer.finish();
        }
    }

    /// However long it takes, loading counts for no tick.
    fn finish_loading(&mut self) {
        while self.app.is_loading() && !self.has_quit {
            self.tick();
        }
    }

    pub fn go(&mut self, next: Next) {
        self.app.stack.go(next);
        self.wait(15);
    }

    pub fn is_on<S: Screen>(&self) -> bool {
        self.app.stack.shown::<S>().is_some()
    }

    #[track_caller]
    pub fn screen<S: Screen>(&self) -> &S {
        self.app.stack.shown().unwrap_or_else(|| panic!("this is {}", self.app.stack.top_name()))
    }

    pub fn screen_mut<S: Screen>(&mut self) -> &mut S {
        self.app.stack.shown_mut().unwrap()
    }

    pub fn escape(&mut self) -> &mut EscapeMode {
        self.app.modes.get()
    }

    pub fn records(&mut self) -> Records {
        block_on(self.escape().archive.clone().records(&mut self.app.profile.writer))
    }

    pub fn saves(&mut self) -> Vec<Replay> {
        block_on(self.escape().clone().saves(&mut self.app.profile))
    }

    pub fn recording(&self) -> Recording {
        self.playing().dealt.heading.with_play_of(self.run())
    }

    /// Draws the screen as it stands in every language on the smallest canvas, which is the tightest:
    /// plain, touched, and with larger text. The languages take turns at the other canvases.
    #[track_caller]
    pub fn check_layout(&mut self) {
        let (was_touched, was_large) =
            (self.controls.touch.is_in_use, self.app.profile.settings.large_text);
        let smallest = [(false, false), (true, false), (false, true)].map(|it| (BASE_CANVAS, it));
        let others = CANVASES[1..]
            .iter()
            .map(|&it| (it, (was_touched, false)))
            .chain([(point(780, 360), (true, true))]);
        let count = self.texts.len();
        for index in 0..count {
            std::mem::swap(&mut self.app.text, &mut self.texts[index]);
            for (canvas, (is_touched, is_large)) in
                smallest.into_iter().chain(others.clone().skip(index).step_by(count))
            {
                (self.runtime.canvas, self.controls.touch.is_in_use) = (canvas, is_touched);
                self.app.profile.settings.large_text = is_large;
                self.check_letters();
            }
            std::mem::swap(&mut self.app.text, &mut self.texts[index]);
        }
        (self.runtime.canvas, self.controls.touch.is_in_use) = (BASE_CANVAS, was_touched);
        self.app.profile.settings.large_text = was_large;
    }

    #[track_caller]
    fn check_letters(&self) {
        let (Picture { overlay, scene, lines, .. }, here) =
            (self.picture(), self.app.stack.top_name());
        // In play, words that belong to the scene pass over each other.
        let is_still = scene.is_none()
            || !here.ends_with("Playing") && !self.is_on::<Battle>()
            || self.is_trading();
        let canvas = self.runtime.canvas;
        if let Some(letter) =
            misplaced_letter(&overlay, canvas, is_still && !here.ends_with("Viewer"))
        {
            let near = Vec::from_iter(lines.iter().filter(|it| (it.1.y - letter.y()).abs() < 12));
            let is_large = self.app.profile.settings.large_text;

            panic!("{letter:?} among {near:?}, on {here} at {canvas:?}; larger text: {is_large}");
        }
    }

    fn is_trading(&self) -> bool {
        self.app.stack.shown::<Battle>().is_some_and(|it| it.trading.is_open())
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
        drop(self.app);
        Self::at_home(self.home, Launch::default())
    }

    pub fn picture(&self) -> Picture {
        self.app.picture(&self.runtime, &self.controls)
    }

    pub fn run_ticks(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
            if self.app.is_loading() {
                self.finish_loading();
                self.tick();
            }
            self.controls.end_tick();
        }
    }

    /// Also checks the last frame: a missing text panics, and letters must stay in their places.
    pub fn wait(&mut self, ticks: u32) {
        self.run_ticks(ticks);
        let picture = self.picture();
        assert_eq!(misplaced_letter(&picture.overlay, BASE_CANVAS, picture.scene.is_none()), None);
        self.controls.mouse.spots = picture.spots;
        self.controls.touch.layout = picture.fingers;
    }

    pub fn tap(&mut self, input: Input, letter: Option<char>) {
        self.controls.press(input, letter);
        self.controls.release(input);
    }

    pub fn click_at(&mut self, click: Click, place: Point) {
        self.controls.click(click, place);
        self.controls.release(Input::Mouse(click));
    }

    pub fn click(&mut self, is_it: impl Fn(&Spot) -> bool) {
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
        self.check_layout();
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
                Hand::On(_) if self.app.stack.top_name().ends_with("::Title") => {
                    self.press(Button::Right)
                }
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

    /// The row that has the text `id`.
    pub fn row(&self, id: &str) -> Option<usize> {
        let (Picture { lines, spots, .. }, label) = (self.picture(), self.app.text.get(id));
        let mut places = lines.iter().filter(|(line, _)| *line == label).map(|(_, at)| *at);
        places.find_map(|at| spots.iter().find(|spot| spot.area.contains(at))?.item)
    }

    /// Selects the row that has the text `id`, on whichever page of a list it is.
    pub fn find(&mut self, id: &str) -> usize {
        for _ in 0..50 {
            if let Some(row) = self.row(id) {
                self.select(row);
                return row;
            }
            match self.hand {
                Hand::On(_) => self.press(Button::Down),
                Hand::Mouse => {
                    self.controls.turn_wheel(-1.0);
                    self.wait(1)
                }
            }
        }
        panic!("{id} is not offered");
    }

    /// Chooses in turn the row with each of these texts.
    pub fn open(&mut self, ids: &[&str]) {
        for id in ids {
            let row = self.row(id).unwrap_or_else(|| self.find(id));
            self.choose(row);
        }
    }

    pub fn playing(&self) -> &Playing {
        self.screen()
    }

    pub fn run(&self) -> &Run {
        self.playing().run()
    }

    /// Presses the keys that a bot would, for `ticks` or until the run's ending shows.
    pub fn play_like(&mut self, kind: BotKind, ticks: u32) {
        let mut bot = Bot::new(kind);
        for _ in 0..ticks {
            let Some(playing) = self.app.stack.shown::<Playing>() else { return };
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

    pub fn wait_for_ending(&mut self) -> &Ending {
        if self.is_on::<Playing>() && self.run().leg().ticks == Ticks::ZERO {
            self.begin();
        }
        for _ in 0..6_000 {
            if self.is_on::<Ending>() {
                break;
            }
            self.wait(3);
        }
        self.wait(30);
        self.check_layout();
        self.screen()
    }

    /// What the player has been told, once the disk has caught up.
    pub fn troubles(&mut self) -> Vec<Trouble> {
        self.app.profile.writer.finish();
        self.wait(1);
        self.app.toasts.told.iter().map(|notice| notice.trouble).collect()
    }
}
