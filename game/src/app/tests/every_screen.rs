//! A way through every screen, for the tests that must see them all.

use super::{menus::veteran, player::Player};
use crate::{
    arena::screens::{battle::Battle, results::Results},
    duel::screens::result::DuelResult,
    engine::{clock, input::Click, storage, text::Language},
    escape::{
        pack::{Pack, TRIALS},
        run::daily::{daily_seed, day_at},
        screens::{cleared::Cleared, descent, ending::Ending, playing::Playing, start::Start},
    },
    tests::sources,
    ui::{mode::watch_replay, prelude::*},
};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug)]
enum Move {
    Click(Point),
    Press(Button),
}

type Visit<'a> = &'a mut dyn FnMut(&mut Player);

/// Tries every row of every menu, and notes the types of screen that it has seen.
pub struct Explorer<'a> {
    player: Player,
    on_sight: Visit<'a>,
    before_leaving: Option<Visit<'a>>,
    visited: BTreeSet<&'static str>,
    explored: BTreeSet<String>,
}

/// At the title, with something in every list.
fn prepared() -> Player {
    let mut player = veteran(Language::ENGLISH);
    player.app.modes.online.is_named = true;
    player.app.profile.settings.language = Some(Language::ENGLISH);
    let duel = player.home.path().join("escape/replays/duel.replay");
    std::fs::copy(super::sample("duel-format-1.replay"), duel).unwrap();
    // A second save, so that Continue opens the list of them.
    player.go(Start::Main(Some(daily_seed(day_at(clock::now())))).go());
    player.wait(200);
    for button in [Button::Left, Button::Right, Button::Pause] {
        player.tap(player.controls.bindings.get(button, Default::default()).0, None);
        player.wait(15);
    }
    player.go(Next::title());
    player
}

impl<'a> Explorer<'a> {
    /// `on_sight` must leave the player as it was. `before_leaving` may do anything.
    pub fn visit_all(on_sight: Visit<'a>, before_leaving: Option<Visit<'a>>) {
        let (visited, explored) = Default::default();
        let mut explorer = Self { player: prepared(), on_sight, before_leaving, visited, explored };
        explorer.explore(&[]);
        explorer.leave();
        explorer.visit_endings();
        explorer.visit_online();

        let mut unvisited = Vec::new();
        for (module, source) in sources() {
            for name in source
                .lines()
                .filter_map(|line| line.strip_prefix("impl Screen for ")?.strip_suffix(" {"))
            {
                let path = format!("game::{}::{name}", module.join("::"));
                unvisited.extend((!explorer.visited.contains(&*path)).then_some(path));
            }
        }
        assert!(unvisited.is_empty(), "no menu leads to {unvisited:?}; visit them here");
    }

    /// Goes back to the title.
    fn leave(&mut self) {
        match &mut self.before_leaving {
            Some(visit) => {
                visit(&mut self.player);
                self.player = prepared();
            }
            None => self.player.go(Next::title()),
        }
    }

    fn look_at(&mut self, next: Next) {
        self.player.go(next);
        self.look();
        self.leave();
    }

    fn look_as(&mut self, player: Player) {
        self.player = player;
        self.look();
        self.before_leaving.iter_mut().for_each(|visit| visit(&mut self.player));
    }

    fn make(&mut self, step: Move) {
        let settings = self.player.app.profile.settings;
        match step {
            Move::Click(place) => self.player.click_at(Click::Left, place),
            Move::Press(button) => self
                .player
                .tap(self.player.controls.bindings.get(button, Default::default()).0, None),
        }
        self.player.wait(15);
        // Or the way back would be another.
        self.player.app.profile.settings = settings;
        self.player.run_ticks(2);
    }

    fn look(&mut self) -> &'static str {
        let here = self.player.app.stack.top_name();
        self.visited.insert(here);
        (self.on_sight)(&mut self.player);
        here
    }

    fn explore(&mut self, way: &[Move]) {
        let here = self.look();
        let picture = self.player.picture();
        let is_quit = |spot: &Spot| {
            picture.lines.iter().any(|(line, at)| line == "Quit" && spot.area.contains(*at))
        };
        let rows = picture
            .spots
            .iter()
            .filter(|it| it.button == Some(Button::Confirm) && it.item.is_some() && !is_quit(it));
        let pause = picture.scene.map(|_| Move::Press(Button::Pause));
        for step in Vec::from_iter(
            rows.filter(|_| picture.scene.is_none() || !here.ends_with("Playing"))
                .take(10)
                .map(|spot| Move::Click(spot.area.center()))
                .chain(pause),
        ) {
            self.make(step);
            let there = self.player.app.stack.top_name();
            (self.on_sight)(&mut self.player);
            if there != here {
                // Some types are several screens, such as the modes' menus. The ladders are all alike.
                let heading = self
                    .player
                    .picture()
                    .lines
                    .into_iter()
                    .next()
                    .filter(|_| !there.ends_with("Ladder"))
                    .unwrap_or_default()
                    .0;
                let is_new = self
                    .explored
                    .insert(format!("{:?} {there} {heading}", way.first().unwrap_or(&step)));
                if way.len() < 6 && is_new {
                    self.explore(&[way, &[step]].concat());
                    self.leave();
                } else {
                    self.player.go(Next::title());
                }
                way.iter().for_each(|&step| self.make(step));
            }
        }
    }

    /// Lets a game end, and looks at its result.
    fn finish<S: Screen>(&mut self, start: Next, hurry: fn(&mut Player)) {
        self.player.go(start);
        while !self.player.is_on::<S>() {
            hurry(&mut self.player);
            self.player.wait(20);
            self.look();
        }
        self.player.wait(15);
        self.look();
        self.player.app.options.autoplay = false;
        self.leave();
    }

    fn visit_endings(&mut self) {
        self.player.app.options.autoplay = true;
        self.finish::<DuelResult>(
            self.player.app.modes.all[1].start(self.player.app.options),
            |_| {},
        );
        self.player.app.options.autoplay = true;
        self.finish::<Results>(
            self.player.app.modes.all[2].start(self.player.app.options),
            |player| {
                player
                    .app
                    .stack
                    .shown_mut::<Battle>()
                    .into_iter()
                    .for_each(|it| it.is_hurried = true)
            },
        );
        self.player.app.options.autoplay = true;
        let data = self.player.runtime.assets.data.clone();
        self.finish::<Ending>(Start::Custom(data.resolve("data/levels/level3.rgs")).go(), |_| {});

        let trials = Pack::open(&data.resolve(TRIALS)).unwrap();
        self.finish::<Cleared>(Start::InPack(trials.into(), 0).go(), |player| {
            if player.is_on::<Playing>() && player.run().steps == 0 {
                player.walk(super::packs::FIRST_TRIAL)
            }
        });
        let lost = super::sample("descent-format-2-lost.replay");
        self.look_at(watch_replay(lost.clone()));
        self.look_at(descent::ending::open(storage::read(&lost).unwrap(), true));
        for rows in [
            ["menu-duel", "menu-records"],
            ["menu-duel", "menu-duel-rules"],
            ["menu-settings", "setting-keyboard"],
        ] {
            self.player.open(&rows);
            self.look();
            self.leave();
        }
        (0..8).for_each(|fighter| self.look_at(crate::duel::screens::ending::open(fighter)));
    }

    fn visit_online(&mut self) {
        self.look_as(super::duel_online::hosting().0);
        let ([host, _guest], _) = super::duel_online::duelling(super::player::Hand::Mouse);
        self.look_as(host);
        self.look_as(super::watching::watching_the_sample(Language::ENGLISH));
        let [mut host, spectator] = super::watching::host_and_spectator();
        host.open(&["row-manage"]);
        self.look_as(spectator);
        self.look_as(host);
    }
}
