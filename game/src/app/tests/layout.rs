//! No text overflows its place or lies over other text: on any screen, canvas and language.

use super::{menus::veteran, player::Player};
use crate::{
    arena::screens::{battle::Battle, results::Results},
    duel::screens::result::DuelResult,
    engine::{
        clock,
        input::Click,
        render::{
            picture::Quad,
            sheet::{FONT, NINE_SLICES},
        },
        storage,
        text::Language,
    },
    escape::{
        pack::{Pack, TRIALS},
        run::daily::{daily_seed, day_at},
        screens::{cleared::Cleared, descent, ending::Ending, playing::Playing, start::Start},
    },
    tests::sources,
    ui::{mode::watch_replay, prelude::*, testing::Bench},
};
use std::collections::BTreeSet;

/// The corners of the range, and two sizes within it whose sides are odd.
pub const CANVASES: [Point; 6] = [
    point(640, 360),
    point(860, 360),
    point(640, 480),
    point(860, 480),
    point(683, 385),
    point(777, 451),
];

/// The first letter that leaves the `canvas`, or with `must_be_clear`, that is written over another
/// or over a box's side. A line that has to be cut to fit its own area fails as it is written.
pub fn misplaced_letter(quads: &[Quad], canvas: Point, must_be_clear: bool) -> Option<Area> {
    let mut in_sight: Vec<Area> = Vec::new();
    for quad @ Quad { area: Area { position, size }, .. } in quads {
        if quad.sheet() == Some(NINE_SLICES) {
            in_sight.retain(|below| !below.intersects(quad.area));
            let column = quad.frame?.area.x() % NINE_SLICES.width;
            let side = [(0, position.x), (16, position.x + size.x - 1)]
                .into_iter()
                .find(|side| side.0 == column);
            in_sight.extend(side.map(|(_, x)| Area::new(x, position.y + 3, 1, size.y - 6)));
        } else if quad.sheet() == Some(FONT) && quad.color != BLACK {
            // Lines may share the empty rows above and below their letters.
            let ink = Area::new(position.x, position.y + size.y / 4, size.x, size.y / 2);
            let spare = ink.position.inf(&(canvas - ink.right_bottom_corner()));
            if spare.x < 0
                || must_be_clear
                    && (spare.y < 0 || in_sight.iter().any(|other| other.intersects(ink)))
            {
                return Some(quad.area);
            }
            in_sight.push(ink);
        }
    }
    None
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Click(Point),
    Press(Button),
}

/// Tries every row of every menu, and notes the types of screen that it has seen.
struct Explorer {
    player: Player,
    visited: BTreeSet<&'static str>,
    explored: BTreeSet<String>,
}

impl Explorer {
    fn make(&mut self, step: Move) {
        match step {
            Move::Click(place) => self.player.click_at(Click::Left, place),
            Move::Press(button) => self
                .player
                .tap(self.player.controls.bindings.get(button, Default::default()).0, None),
        }
        self.player.wait(15);
    }

    fn look(&mut self) -> &'static str {
        let here = self.player.app.stack.top_name();
        self.visited.insert(here);
        self.player.check_layout();
        self.player.controls.touch.is_in_use = true;
        let buttons = Vec::from_iter(self.player.picture().spots.iter().filter_map(|it| it.button));
        self.player.controls.touch.is_in_use = false;
        let leaves =
            [Button::Back, Button::Pause, Button::ArenaPause].iter().any(|it| buttons.contains(it))
                || buttons.iter().all(|&it| it == Button::Confirm) && !buttons.is_empty();
        // These two have a row for it, and a battle that has ended leaves by itself.
        let needs_none =
            ["::Title", "descent::playing::Playing"].iter().any(|it| here.ends_with(it))
                || self.player.app.options.autoplay;
        assert!(leaves || needs_none, "a finger cannot leave {here}");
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
            self.player.check_layout();
            if there != here {
                // Some types are several screens, such as the modes' menus.
                let heading = self.player.picture().lines.into_iter().next().unwrap_or_default().0;
                let is_new = self
                    .explored
                    .insert(format!("{:?} {there} {heading}", way.first().unwrap_or(&step)));
                if way.len() < 6 && is_new {
                    self.explore(&[way, &[step]].concat());
                }
                self.player.go(Next::title());
                way.iter().for_each(|&step| self.make(step));
            }
        }
    }

    /// Lets a game end, and looks at its result.
    fn finish<S: Screen>(&mut self, start: Next, hurry: fn(&mut Player)) {
        self.player.go(Next::title().then(start));
        while !self.player.is_on::<S>() {
            hurry(&mut self.player);
            self.player.wait(20);
            self.look();
        }
        self.player.wait(15);
        self.look();
    }
}

#[test]
fn no_text_overflows_or_overlaps_on_any_screen_at_any_size_in_either_language() {
    let mut explorer = Explorer {
        player: veteran(Language::English),
        visited: BTreeSet::new(),
        explored: BTreeSet::new(),
    };
    let duel = explorer.player.home.path().join("escape/replays/duel.replay");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/duel-format-1.replay"), duel)
        .unwrap();
    // A second save, so that Continue opens the list of them.
    explorer.player.go(Start::Main(Some(daily_seed(day_at(clock::now())))).go());
    explorer.player.wait(200);
    explorer.player.press_each(&[Button::Left, Button::Right, Button::Pause]);
    explorer.player.go(Next::title());
    explorer.explore(&[]);

    explorer.player.app.options.autoplay = true;
    let [duel, arena] =
        [1, 2].map(|mode| explorer.player.app.modes.all[mode].start(explorer.player.app.options));
    explorer.finish::<DuelResult>(duel, |_| {});
    explorer.finish::<Results>(arena, |player| {
        player.app.stack.shown_mut::<Battle>().into_iter().for_each(|it| it.is_hurried = true)
    });
    let level = explorer.player.runtime.assets.data.resolve("data/levels/level3.rgs");
    explorer.finish::<Ending>(Start::Custom(level).go(), |_| {});

    let trials = Pack::open(&explorer.player.runtime.assets.data.resolve(TRIALS)).unwrap();
    explorer.player.app.options.autoplay = false;
    explorer.finish::<Cleared>(Start::InPack(trials.into(), 0).go(), |player| {
        if player.is_on::<Playing>() && player.run().steps == 0 {
            player.walk(super::packs::FIRST_TRIAL)
        }
    });
    let lost = super::sample("descent-format-2-lost.replay");
    explorer.player.go(Next::title().then(watch_replay(lost.clone())));
    explorer.look();
    explorer
        .player
        .go(Next::title().then(descent::ending::open(storage::read(&lost).unwrap(), true)));
    explorer.look();

    for row in ["menu-records", "menu-duel-rules"] {
        explorer.player.go(Next::title());
        explorer.player.open(&["menu-duel", row]);
        explorer.look();
    }
    for fighter in 0..8 {
        explorer.player.go(Next::title().then(crate::duel::screens::ending::open(fighter)));
        explorer.look();
    }
    explorer.player = super::duel_online::hosting().0;
    explorer.look();
    let ([host, _guest], _) = super::duel_online::duelling(super::player::Hand::Mouse);
    explorer.player = host;
    explorer.look();

    explorer.player = super::watching::watching_the_sample(Language::English);
    explorer.look();
    let [host, spectator] = super::watching::host_and_spectator();
    explorer.player = spectator;
    explorer.look();
    explorer.player = host;
    explorer.player.open(&["row-manage"]);
    explorer.look();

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
    assert!(unvisited.is_empty(), "no menu leads to {unvisited:?}; visit them in this test");
}

#[test]
fn a_letter_past_the_edge_over_another_or_across_a_box_is_found() {
    let bench = Bench::new(Language::English);
    let is_found = |draw: fn(&mut Painter)| {
        misplaced_letter(&bench.paint(draw).overlay, BASE_CANVAS, true).is_some()
    };
    assert!(!is_found(|it| it.write_at("word", point(0, 0), WHITE)));
    assert!(is_found(|it| it.write_at("word", point(630, 0), WHITE)));
    assert!(is_found(|it| it.write_at("word", point(0, 355), WHITE)));
    assert!(is_found(|it| [0, 9].into_iter().for_each(|x| it.write_at(
        "word",
        point(x, 0),
        WHITE
    ))));
    assert!(is_found(|it| {
        it.panel(Skin::Plate, Area::new(0, 0, 20, 20));
        it.write_at("mmmmm", point(4, 2), WHITE);
    }));
}

#[test]
#[should_panic(expected = "this does not fit")]
fn a_text_that_is_too_long_for_its_area_fails_a_test() {
    Bench::new(Language::Spanish)
        .paint(|painter| painter.label("menu-settings", Area::new(0, 0, 20, 16), WHITE));
}
