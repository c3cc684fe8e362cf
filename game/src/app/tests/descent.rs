//! The Descent in its window, by keys, pad and mouse.

use super::{
    player::{Hand, Player},
    *,
};
use crate::{
    engine::{
        input::{Click, Device},
        storage,
        task::block_on,
        window::App as _,
    },
    escape::{
        descent::{
            bot::{Bot, Style},
            lessons::{Goal, Lesson},
            options::DescentOptions,
        },
        profile::journal::{Badge, Journal},
        screens::{
            descent::{
                DescentMode, ending::Ending, playing::Playing, records, setup::Setup, start,
                viewer::Viewer,
            },
            journal::{JournalScreen, Tab},
        },
        tests::descent::{self as floors, *},
        view::descent::Target,
    },
    ui::{mode::watch_replay, screens::dialog::Dialog},
};

const HANDS: [Hand; 3] = [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse];

fn descending(seed: &str) -> Launch {
    let descent = DescentOptions { seed: Some(Seed::new(seed)), ..DescentOptions::default() };
    Launch { mode: Some(ModeId::Descent), descent, ..Launch::default() }
}

impl Player {
    fn floor(&self) -> &FloorView {
        &self.screen::<Playing>().presenter.view
    }

    fn descent(&self) -> Recording {
        self.screen::<Playing>().presenter.recording.clone()
    }

    fn journal(&mut self) -> Journal {
        block_on(self.escape().archive.clone().journal(&mut self.app.profile.writer))
    }

    fn hit(&mut self, button: Button) {
        let Hand::On(device) = self.hand else { panic!("the mouse has no {button}") };
        self.tap(self.controls.bindings.get(button, device).0, None);
        self.wait(1);
    }

    /// Brings the cursor to `target`, and presses the first or the second button there.
    fn touch(&mut self, target: Target, is_the_second: bool) {
        let all = Target::all(self.floor(), Area::default().with_size(BASE_CANVAS));
        if let Hand::Mouse = self.hand {
            let place = all.iter().find(|it| it.0 == target).unwrap().1.center();
            self.click_at(if is_the_second { Click::Right } else { Click::Left }, place);
        } else {
            let steps = |from: &(Target, usize)| {
                Vec::from_iter(
                    (0..4)
                        .filter_map(|way| Some((from.0.towards(Direction::ALL[way], &all)?, way))),
                )
            };
            let index =
                |it: (Target, usize)| (all.iter().position(|own| own.0 == it.0).unwrap(), it.1);
            let onward =
                |&(place, way): &(usize, usize)| steps(&(all[place].0, way)).into_iter().map(index);
            let way = pathfinding::prelude::bfs(
                &index((self.screen::<Playing>().controller.focus, 0)),
                onward,
                |it| all[it.0].0 == target,
            )
            .unwrap();
            way[1..].iter().for_each(|&(_, way)| {
                self.hit([Button::Down, Button::Up, Button::Left, Button::Right][way])
            });
            self.hit(if is_the_second { Button::Attack } else { Button::Interact });
        }
        self.wait(1);
        while self.is_on::<Playing>() && self.screen::<Playing>().presenter.is_busy() {
            self.wait(3);
        }
    }

    fn make(&mut self, wanted: Move) {
        let flask = |player: &Self, kind| {
            Target::Flask(
                player.floor().gear.kept.flasks.iter().position(|&it| it == kind).unwrap(),
            )
        };
        match wanted {
            Move::Open(cell) | Move::Go(cell) => self.touch(Target::Cell(cell), false),
            Move::Strike(cell) => self.touch(Target::Cell(cell), true),
            Move::Use(kind) => self.touch(flask(self, kind), false),
            Move::Throw(cell) => [flask(self, FlaskKind::Poison), Target::Cell(cell)]
                .into_iter()
                .for_each(|it| self.touch(it, false)),
            Move::Choose(place) => {
                self.wait(60);
                self.check_layout();
                if let Hand::Mouse = self.hand {
                    self.click(|spot| spot.item == Some(place));
                } else {
                    (0..place)
                        .map(|_| Button::Right)
                        .chain([Button::Confirm])
                        .for_each(|button| self.hit(button));
                }
                self.wait(30);
            }
            Move::Mark(..) => unreachable!("no bot marks"),
        }
    }

    /// Makes the planner's moves by hand, until the floor at `depth` or the run's end.
    fn descend_to(&mut self, depth: usize) {
        let mut bot = Bot::new(Style::Planner { without: None });
        while self.floor().depth < depth && self.descent().end.is_none() {
            let (wanted, before) = (bot.choose(self.floor()), self.descent().moves());
            self.make(wanted);
            assert_eq!(self.descent().moves(), before + 1, "{wanted} by {:?}", self.hand);
        }
    }

    /// On a floor drawn as text.
    fn on_a_floor(hand: Hand, run: Unseen) -> Self {
        let mut player = Player { hand, ..Player::new(Launch::default()) };
        player.go(start::begin(run.recording, None, None));
        player
    }
}

#[test]
fn floors_are_played_by_keys_pad_and_mouse_and_the_scene_plays_as_bare_scripts_do() {
    for (hand, hero) in
        HANDS.into_iter().zip([HeroKind::Wanderer, HeroKind::Smith, HeroKind::Alchemist])
    {
        let mut launch = descending("hands");
        launch.descent.hero = hero;
        let mut player = Player { hand, ..Player::new(launch) };
        player.wait(1);
        player.descend_to(3);
        assert!(
            player.floor().depth == 3 && Unseen::replay(&player.descent(), |_| {}).1,
            "{hand:?}"
        );
    }
}

#[test]
fn a_whole_run_over_many_sittings_is_kept_whole_counted_once_and_opens_the_next_rank() {
    let mut player = Player { hand: Hand::Mouse, ..Player::new(descending("sittings")) };
    for depth in [2, 7, FLOORS] {
        player.wait(1);
        player.descend_to(depth);
        if depth < FLOORS {
            let first = Bot::new(Style::Local).choose(player.floor());
            player.make(first);
            let left = player.descent();
            player.app.close();
            player = Player { hand: Hand::Mouse, ..player.restarted() };
            player.open(&["menu-continue"]);
            assert_eq!(player.descent().legs, left.legs);
        }
    }
    player.wait(80);
    player.check_layout();
    let (run, journal) = (player.screen::<Ending>().run.clone(), player.journal());
    assert_eq!(
        (run.end, &journal.descents[..], journal.highest_open_rank().number()),
        (Some(End::Won), &[run.clone()][..], 1)
    );
    let replay =
        storage::read(&run.replay_in(player.app.profile.folders.as_ref().unwrap())).unwrap();
    assert!(Unseen::replay(&replay, |_| {}).1 && journal.badges.contains_key(&Badge::Wanderer));
    assert!(
        block_on(player.app.modes.get::<DescentMode>().clone().saves(&mut player.app.profile))
            .is_empty()
    );
}

#[test]
fn the_frozen_save_is_continued_beside_one_of_the_three_rooms_and_a_new_run_asks_before_it_replaces_it()
 {
    let [descent, rooms] = ["descent-format-2-going-on.save", "save-format-1.save"]
        .map(|name| std::fs::read(super::sample(name)).unwrap());
    let mut player = Player::with_files(
        &[("escape.save", &rooms), ("saves/descent/descent.save", &descent)],
        Launch::default(),
    );
    player.open(&["menu-continue", "menu-descent"]);
    assert_eq!(
        (player.descent().legs, player.troubles()),
        (floors::sample("going-on.save").legs, vec![])
    );
    player.go(Next::title());
    player.open(&["menu-descent", "menu-new-run"]);
    player.press(Button::Confirm);
    assert!(player.is_on::<Dialog>());
}

#[test]
fn the_lessons_can_be_followed_step_by_step_without_a_wound_and_earn_a_badge() {
    let mut player = Player { hand: Hand::Mouse, ..Player::new(Launch::default()) };
    player.open(&["menu-descent", "menu-lessons"]);
    for &lesson in Lesson::VARIANTS {
        while let Some((_, (goal, cell))) =
            lesson.step(player.floor()).filter(|_| player.descent().end.is_none())
        {
            player.check_layout();
            player.make(match goal {
                Goal::Struck | Goal::Killed => Move::Strike(cell),
                Goal::Cleared if player.floor().squares[cell] == Square::LitBomb => {
                    Move::Go(player.floor().layout().start)
                }
                _ => Move::Open(cell),
            });
            assert_eq!(player.floor().hero.health, player.floor().hero.max_health, "{lesson}");
        }
        player.wait(60);
    }
    let journal = player.journal();
    assert!(
        player.is_on::<Setup>()
            && journal.badges.keys().eq([&Badge::Lessons])
            && journal.descents.is_empty()
    );
    player.wait(1);
    assert_eq!(player.app.toasts.awards.len(), 1);
}

#[test]
fn a_chest_is_marked_by_any_hand_and_is_then_struck_by_the_first_button() {
    for hand in HANDS {
        let (mut player, chest) = (
            Player::on_a_floor(hand, on(&["#D#", "#3#", "#@#", "###"])),
            Target::Cell(Cell::new(1, 1)),
        );
        [Target::Pencil, chest].into_iter().for_each(|target| player.touch(target, false));
        player.check_layout();
        if let Hand::Mouse = hand {
            player.click(|spot| spot.item == Some(2));
        } else {
            [Button::Left, Button::Confirm].into_iter().for_each(|button| player.hit(button));
        }
        player.wait(2);
        player.touch(chest, false);
        let moves =
            Vec::from_iter(player.descent().legs[0].moves.iter().map(|it| it.0.to_string()));
        assert_eq!(moves, ["mark 1 1 3", "strike 1 1"], "{hand:?}");
    }
}

#[test]
fn a_blow_that_would_kill_the_hero_must_be_asked_for_twice_and_the_floor_then_lies_open() {
    let run = changed(&["#D###", "#9@b#", "#####"], |entry, _| entry.health = 9);
    let mut player = Player::on_a_floor(Hand::Mouse, run);
    (0..4).for_each(|_| player.make(Move::Strike(Cell::new(1, 1))));
    assert_eq!((player.descent().moves(), player.floor().hero.health), (3, 9));
    player.make(Move::Strike(Cell::new(1, 1)));
    player.wait(90);
    player.check_layout();
    assert!(player.picture().overlay.iter().any(|quad| quad.frame == Some(sheets::bomb())));
    player.press(Button::Confirm);
    assert_eq!(player.screen::<Ending>().run.end, Some(End::Lost(Death::Enemy)));
}

#[test]
fn pointing_at_a_rune_lights_just_the_chests_that_it_counts() {
    let mut player = Player::on_a_floor(Hand::Mouse, on(&["#D####", "#1c23#", "#@...#", "######"]));
    player.touch(Target::Cell(Cell::new(2, 2)), false);
    let camera = &player.screen::<Playing>().presenter.camera;
    let lit = player
        .picture()
        .overlay
        .into_iter()
        .filter(|quad| quad.frame == Some(sheets::descent::Outline::Counted.into()));
    assert!(
        lit.map(|quad| quad.area.center()).eq([1, 2, 3].map(|x| camera.locate(Cell::new(x, 1))))
    );
}

#[test]
fn all_that_can_be_pointed_at_has_words_that_fit_in_both_languages() {
    for (boons, torch) in Boon::VARIANTS.chunks(10).zip([20, 0, 1]) {
        let rows = ["#D##############", "#99999999999999#", "#@wfkb.........#", "################"];
        let run = changed(&rows, |entry, plan| {
            (entry.kept.boons, entry.kept.flasks, plan.torch) =
                (boons.into(), FlaskKind::VARIANTS[torch as usize % 3..].into(), torch);
            for ((_, find), &species) in plan.chests.iter_mut().zip(Species::VARIANTS) {
                *find = Find::Enemy(Foe { species, health: 999, attack: 1, spoil: None });
            }
        });
        let mut player = Player::on_a_floor(Hand::Mouse, run.after("strike 1 1"));
        for (_, area) in Target::all(player.floor(), Area::default().with_size(BASE_CANVAS)) {
            player.controls.point_at(area.center());
            player.wait(2);
            player.check_layout();
        }
    }
    let player = Player::new(Launch::default());
    for text in &player.texts {
        let refusals = Refusal::VARIANTS.iter().map(|it| format!("refusal-{}", it.as_ref()));
        let deaths = Death::VARIANTS
            .iter()
            .flat_map(|it| [format!("death-{it}"), format!("death-{it}-about")]);
        assert!(refusals.chain(deaths).all(|id| player.app.font.width(&text.get(&id)) < 620));
    }
}

/// One who has met everything, and has won at the highest rank but one.
fn master() -> Player {
    let mut journal = Journal::of(&floors::sample("won.replay"));
    journal.descents[0].rank = Rank::try_from(9).unwrap();
    journal
        .badges
        .extend(Badge::VARIANTS.iter().map(|&badge| (badge, jiff::Timestamp::UNIX_EPOCH)));
    journal.monsters.extend(Species::VARIANTS);
    journal.boons.extend(Boon::VARIANTS);
    Player::with_files(
        &[("journal.json", &storage::Stored::encode(&journal).unwrap())],
        Launch::default(),
    )
}

#[test]
fn every_page_of_the_journal_and_the_guide_and_every_offer_fits_in_both_languages() {
    let mut player = master();
    player.open(&["menu-journal"]);
    for &tab in Tab::VARIANTS {
        let page = player.screen::<JournalScreen>();
        assert_eq!(page.tab, tab);
        let count = page.exhibits(&player.app.text, Ticks::ZERO).len();
        player.press(Button::Down);
        (0..count).for_each(|_| player.press(Button::Right));
        player.press_each(&[Button::Up, Button::Right]);
    }
    player.go(Next::title());
    player.open(&["menu-descent", "menu-how-to-play"]);
    player.press_each(&[Button::Right; 2]);
    player.go(start::begin(on(&["#D#", "#@#", "###"]).after("open 1 0").recording, None, None));
    player.wait(60);
    for boon in Boon::VARIANTS {
        player.screen_mut::<Playing>().presenter.view.offer = vec![*boon; 3];
        player.check_layout();
    }
}

#[test]
fn only_heroes_and_ranks_that_are_open_can_be_chosen() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-descent", "menu-new-run"]);
    player.press_each(&[Button::Up, Button::Right, Button::Confirm]);
    assert_eq!(player.screen::<Setup>().rank, Rank::default());

    let mut player = master();
    player.open(&["menu-descent", "menu-new-run"]);
    player.press_each(
        &[[Button::Up; 12].as_slice(), &[Button::Right; 3], &[Button::Confirm]].concat(),
    );
    assert_eq!(
        (player.descent().hero, player.descent().rank),
        (HeroKind::Alchemist, Rank::HIGHEST)
    );
}

#[test]
fn a_replay_plays_to_its_end_and_seeks_on_and_back() {
    let mut player = Player::new(Launch::default());
    player.go(watch_replay(super::sample("descent-format-2-won.replay")));
    let place = |player: &Player| {
        (
            player.screen::<Viewer>().presenter.floor.depth,
            player.screen::<Viewer>().presenter.recording.end,
        )
    };
    for (notch, wanted) in [(79, (FLOORS - 1, Some(End::Won))), (0, (0, None))] {
        player.click(|spot| spot.notch == Some(notch));
        player.wait(2);
        assert_eq!(place(&player), wanted);
    }
    player.press_each(&[Button::Up; 3]);
    player.wait(300);
    assert!(place(&player).0 > 0 && player.troubles().is_empty());
}

#[test]
fn a_lost_daily_is_shared_and_is_among_the_records_with_its_replay() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-descent", "menu-daily", "menu-play"]);
    let mut bot = Bot::new(Style::OpensAll);
    while player.descent().end.is_none() {
        let wanted = bot.choose(player.floor());
        let playing = player.app.stack.shown_mut::<Playing>().unwrap();
        if playing.presenter.start(wanted, &mut player.runtime).is_ok() {
            player.wait(100);
        }
    }
    player.press(Button::Confirm);
    player.wait(60);
    player.open(&["daily-share"]);
    let line = player
        .screen::<crate::escape::screens::daily::DailyScreen>()
        .line_to_share(&player.app.text);
    assert!(
        line.starts_with("Escape daily Descent 20")
            && line.contains("First attempt: fell on floor"),
        "{line}"
    );
    player.go(Next::title().then(records::open()));
    player.press(Button::Confirm);
    assert!(player.is_on::<Viewer>());
}

#[test]
fn on_every_floor_the_tally_has_a_legible_row_for_each_kind_that_is_hidden() {
    let mut run = dealt(&Seed::new("tally"), HeroKind::Wanderer, Rank::HIGHEST);
    run.legs.resize(FLOORS, run.legs[0].clone());
    for view in (0..FLOORS).map(|depth| Unseen::at(&run, depth).view()) {
        let all = Target::all(&view, Area::default().with_size(BASE_CANVAS));
        let rows = all
            .iter()
            .filter(|(target, area)| matches!(target, Target::Kind(_)) && area.h() >= LINE_HEIGHT);
        assert_eq!(rows.count(), view.hidden.kinds().count(), "floor {}", view.depth + 1);
    }
}

#[test]
fn a_mark_key_that_is_held_through_a_walk_loses_no_move() {
    let mut player = Player::on_a_floor(Hand::Mouse, on(&["#D#######", "#@.....9#", "#########"]));
    let all = Target::all(player.floor(), Area::default().with_size(BASE_CANVAS));
    let chest = all.iter().find(|it| it.0 == Target::Cell(Cell::new(7, 1))).unwrap().1;
    player.click_at(Click::Right, chest.center());
    for _ in 0..30 {
        player.wait(1);
        player.controls.type_text("3");
    }
    let moves = Vec::from_iter(player.descent().legs[0].moves.iter().map(|it| it.0.to_string()));
    assert_eq!(moves, ["strike 7 1"]);
}

#[test]
fn a_bots_run_leaves_a_replay_and_nothing_in_the_journal() {
    let mut launch = descending("bot");
    launch.play.autoplay = true;
    let mut player = Player::new(launch);
    player.wait(120);
    let name = player.descent().file_name();
    player.go(Next::title());
    assert_eq!(player.journal(), Journal::default());
    assert!(player.app.profile.folders.as_ref().unwrap().replay(&name).is_file());
}

#[test]
fn choosing_the_door_first_fetches_the_keys_that_lie_in_reach() {
    for hand in HANDS {
        let mut player = Player::on_a_floor(hand, on(&["###D###", "#k.@.k#", "#######"]));
        player.touch(Target::Cell(Cell::new(3, 0)), false);
        player.wait(60);
        let moves =
            Vec::from_iter(player.descent().legs[0].moves.iter().map(|it| it.0.to_string()));
        assert_eq!(moves, ["go 1 1", "go 5 1", "open 3 0"], "{hand:?}");
    }
}
