//! Arena from the lobby to the result.

use super::{
    player::{Hand, Player},
    *,
};
use crate::{
    arena::{
        options::ArenaOptions,
        screens::{ArenaMode, battle::Battle, lobby::Lobby, results::Results},
        terms::Terms,
    },
    engine::{
        input::{Button, Click, Device, Input, Pad},
        prelude::*,
    },
};
use arena_bots::Skill;
use arena_rules as rules;
use arena_rules::{
    CELL, Frequency, Layout, Life, Map, Member, Near, Preset, Sight, Size, Team, WeaponKind,
};
use fyrox::keyboard::KeyCode;
use std::fs;

const START: usize = 0;
const TAB_BAR: usize = 1;

pub fn in_lobby(teams: u8, team_size: u8, language: Language) -> Player {
    let arena =
        ArenaOptions { seed: Some(Seed::new("test")), teams, team_size, ..Default::default() };
    Player::new(Launch {
        mode: Some(ModeId::Arena),
        arena,
        language: Some(language),
        ..Launch::default()
    })
}

impl Player {
    pub fn terms(&mut self) -> &mut Terms {
        &mut self.screen_mut::<Lobby>().terms
    }

    /// Changes them as no row could.
    pub fn set_terms(&mut self, change: impl FnOnce(&mut Terms)) {
        change(self.terms());
        self.app.modes.get::<ArenaMode>().terms = self.terms().clone();
    }

    pub fn battle(&self) -> &Battle {
        self.screen()
    }

    pub fn start_match(&mut self) {
        self.choose(START);
        self.wait(15);
    }

    fn me(&self) -> &Member {
        self.battle().presenter.seen().me
    }

    fn now(&self) -> u32 {
        self.battle().presenter.seen().view.tick.0
    }

    /// With the keys, by the shortest way on `map`.
    fn walk_to(&mut self, map: &Map, goal: rules::Cell) {
        let steps = |&cell: &rules::Cell| {
            let around = [(0, -1), (-1, 0), (0, 1), (1, 0)]
                .map(|(x, y)| rules::Cell { x: cell.x + x, y: cell.y + y });
            around.into_iter().filter(|&cell| !map.tile(cell).is_obstacle())
        };
        let keys = [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD].map(Input::Key);
        for _ in 0..2_000 {
            keys.into_iter().for_each(|key| self.controls.release(key));
            let at = self.me().at;
            let way = pathfinding::prelude::bfs(&at.cell(), steps, |&cell| cell == goal).unwrap();
            let Some(next) = way.get(1) else { return };
            let gap = next.center() - at;
            for (key, far) in keys.into_iter().zip([-gap.y, -gap.x, gap.y, gap.x]) {
                if far > CELL / 5 {
                    self.controls.press(key, None);
                }
            }
            self.wait(4);
        }
        panic!("the walk never ended");
    }
}

#[test]
fn every_setting_of_the_lobby_can_be_changed_by_keys_pad_and_mouse_in_both_languages() {
    let hands = [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse];
    for (hand, language) in hands.into_iter().zip(Language::shipped().cycle()) {
        let mut player = in_lobby(2, 3, language);
        player.hand = hand;
        for (tab, rows) in [7, 9, 6, 6, 6].into_iter().enumerate() {
            player.select(TAB_BAR);
            match hand {
                Hand::Mouse => {
                    let spots = player.picture().spots;
                    let spot = spots.iter().find(|spot| spot.notch == Some(tab as u32)).unwrap();
                    player.click_at(Click::Left, spot.area.position);
                }
                _ if tab > 0 => player.press(Button::Right),
                _ => {}
            }
            // A preset would undo the rest.
            for row in usize::from(tab == 4)..rows {
                player.select(TAB_BAR + 1 + row);
                player.press(Button::Right);
            }
        }
        let settings = rules::Settings {
            teams: rules::Settings::new(3, 4, "").teams,
            starting_stats: [[1; 5], [0; 5], [0; 5], [0; 5]],
            starting_coins: 50,
            items: Frequency::Often,
            weapons: Frequency::Often,
            chests: Frequency::Often,
            bonfire: false,
            smithies: 2,
            bonfire_opens: Ticks::from_seconds(60),
            smithies_open: Ticks::from_seconds(60),
            merchant_arrives: Some(Ticks(0)),
            stag_wakes: Some(Ticks::from_seconds(60)),
            merchant: false,
            map_seed: String::new(),
            size: Size::Large,
            layout: Layout::Citadel,
            sight: Sight::Cone,
            grace: Ticks::from_seconds(180),
            return_as_creatures: false,
        };
        let skills = [Skill::Veteran, Skill::Veteran, Skill::Veteran, Skill::Regular];
        let wanted = Terms {
            settings,
            skills,
            has_bots: [true; 4],
            stats_of: Some(Team::Sun),
            team: Team::Moon,
            weapon: WeaponKind::Spear,
            map_seed: None,
        };
        assert_eq!(*player.terms(), wanted, "{hand:?}");
        assert!(!player.app.profile.settings.arena_hints);

        player.start_match();
        let (view, me) = (player.battle().presenter.seen().view, player.me());
        assert_eq!(
            (view.team, view.standings.len(), me.coins, me.trained),
            (Team::Moon, 3, 50, [0; 5])
        );
        assert!(
            matches!(me.slots[0].unwrap().gear, rules::Gear::Weapon(it) if it.kind == WeaponKind::Spear)
        );
    }
}

#[test]
fn the_lobby_makes_a_new_map_only_for_a_setting_that_changes_it() {
    let mut player = in_lobby(2, 3, Language::ENGLISH);
    player.select(TAB_BAR);
    player.press_each(&[Button::Right, Button::Right]);
    let mut is_made_anew_by = |row| {
        player.select(TAB_BAR + 1 + row);
        let before = player.picture().made.remove(0).1;
        player.press(Button::Right);
        player.picture().made[0].1.key() != before.key()
    };
    let [size, layout, bonfire] = [1, 2, 3].map(&mut is_made_anew_by);
    assert!(size && layout && !bonfire);
}

#[test]
fn a_team_that_leaves_the_lobby_does_not_take_the_player_with_it() {
    let mut player = in_lobby(4, 1, Language::ENGLISH);
    player.set_terms(|terms| terms.team = Team::Star);
    player.select(TAB_BAR + 1);
    player.press(Button::Right);
    player.start_match();
    assert_eq!(player.me().seat.team, Team::Moon);
}

#[test]
fn a_typed_seed_is_the_maps_and_is_kept_with_the_rest_for_the_next_visit() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-arena", "menu-against-bots"]);
    player.press_each(&[Button::Right, Button::Right]);
    player.choose(TAB_BAR + 1);
    for letter in "wood\r".chars() {
        player.tap(Input::Key(KeyCode::KeyW), Some(letter));
        player.wait(1);
    }
    player.press(Button::Back);
    player.open(&["menu-against-bots"]);
    player.start_match();
    let map = Map::generate(&Seed::new("WOOD"), Size::Medium, Layout::Wilds, 2);
    assert!(player.me().at.distance(map.starts[0].center()) < 2 * CELL);
    let chart = &player.battle().presenter.seen().view.chart;
    let cells = (0..map.side * map.side).map(|n| rules::Cell { x: n % map.side, y: n / map.side });
    assert!(
        cells.into_iter().all(|cell| chart.tile(cell).is_none_or(|tile| tile == map.tile(cell)))
    );
}

#[test]
fn a_key_moves_the_player_in_the_tick_that_it_goes_down() {
    for input in [Input::Key(KeyCode::KeyD), Input::Pad(Pad::DPadRight)] {
        let mut player = in_lobby(2, 1, Language::ENGLISH);
        player.start_match();
        let before = player.me().at;
        player.controls.press(input, None);
        player.wait(1);
        assert!(player.me().at.x > before.x && player.me().at.y == before.y);
    }
}

#[test]
fn the_lobby_opens_as_it_was_left_but_on_a_new_map() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-arena", "menu-against-bots"]);
    player.choose(TAB_BAR + 1);
    player.set_terms(|terms| terms.map_seed = Some(Seed::new("last night")));
    player.select(TAB_BAR);
    player.press(Button::Left);
    player.open(&["row-preset"]);
    let left = player.terms().clone();
    assert_eq!((left.settings.teams.len(), Preset::of(&left.settings)), (3, Some(Preset::Quick)));
    assert_eq!(player.troubles(), []);

    let mut player = player.restarted();
    player.open(&["menu-arena", "menu-against-bots"]);
    assert_eq!(*player.terms(), Terms { map_seed: None, ..left });
}

#[test]
fn a_lobby_file_of_format_1_opens_whole() {
    let bytes = fs::read(sample("lobby-format-1.json")).unwrap();
    let mut player = Player::with_files(&[("lobby.json", &bytes)], Launch::default());
    player.open(&["menu-arena", "menu-against-bots"]);
    let terms = player.terms();
    let stored: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
    assert_eq!(serde_json::to_value(terms.shared()).unwrap(), stored["terms"]);
    assert_eq!(
        (terms.weapon, terms.skills[1], terms.has_bots[2]),
        (WeaponKind::Bow, Skill::Veteran, false)
    );
}

#[test]
fn a_damaged_lobby_file_is_reported_and_set_aside() {
    let bad = fs::read_to_string(sample("lobby-format-1.json")).unwrap().replace("250", "2500000");
    let mut player = Player::with_files(&[("lobby.json", bad.as_bytes())], Launch::default());
    player.open(&["menu-arena", "menu-against-bots"]);
    assert_eq!(player.troubles().len(), 1);
    assert_eq!(
        fs::read_to_string(player.home.path().join("escape/lobby.json.damaged-1")).unwrap(),
        bad
    );
}

#[test]
fn pausing_or_losing_the_focus_stops_the_match_and_the_pack_does_not() {
    let mut player = in_lobby(2, 2, Language::SPANISH);
    player.start_match();
    let runs = |player: &mut Player| {
        let before = player.now();
        player.wait(10);
        player.now() > before
    };
    player.press(Button::ArenaPack);
    assert!(runs(&mut player) && player.battle().trading.is_open());
    player.press(Button::ArenaPause);
    assert!(runs(&mut player) && !player.battle().trading.is_open());
    player.press(Button::ArenaPause);
    assert!(!runs(&mut player));
    player.press(Button::ArenaPause);
    assert!(runs(&mut player));
    [true, false].into_iter().for_each(|focused| player.controls.set_focused(focused));
    assert!(!runs(&mut player));
}

#[test]
fn a_player_walks_to_a_smithy_and_has_a_weapon_upgraded() {
    let mut player = in_lobby(2, 1, Language::ENGLISH);
    player.set_terms(|Terms { settings, .. }| {
        (settings.starting_coins, settings.starting_stats) = (1000, [[10; 5]; 4])
    });
    player.start_match();
    let map = Map::generate(&Seed::new("test"), Size::Medium, Layout::Wilds, 2);
    let smithy = map.smithies.iter().min_by_key(|cell| cell.center().distance(player.me().at));
    player.walk_to(&map, *smithy.unwrap());
    assert!(matches!(player.me().near[..], [Near::Smithy(_)]));
    let coins = player.me().coins;
    player.press_each(&[Button::ArenaInteract, Button::Confirm]);
    let me = player.me();
    assert!(
        matches!(me.slots[0].unwrap().gear, rules::Gear::Weapon(it) if it.level == 2)
            && me.coins < coins
    );
}

#[test]
fn a_match_ends_in_a_result_that_turns_the_hints_off_and_leads_to_a_rematch() {
    let mut player = in_lobby(3, 1, Language::SPANISH);
    player.set_terms(|terms| terms.skills = [Skill::Veteran; 4]);
    player.start_match();
    // Most of it is played unseen.
    while let Some(battle) = player.app.stack.shown_mut::<Battle>() {
        battle.is_hurried = true;
        assert!(player.now() < 30 * 60 * 60);
        player.wait(1);
    }
    assert!(player.is_on::<Results>());
    assert!(!player.app.profile.settings.arena_hints);
    player.wait(50);
    player.press(Button::Retry);
    assert!(player.now() < 30 && player.me().life == Life::Alive);
    player.press(Button::ArenaPause);
    player.choose(3);
    player.press(Button::Back);
    assert!(player.is_on::<Title>() && player.app.stack.depth() == 1);
    assert_eq!(player.runtime.engine.scenes.iter().count(), 0);
}

#[test]
fn the_pages_of_instructions_fit_in_both_languages_and_go_round() {
    for language in Language::shipped() {
        let mut player = Player::new(Launch { language: Some(language), ..Launch::default() });
        player.open(&["menu-arena", "menu-arena-rules"]);
        let mut next = || {
            player.press(Button::Right);
            player.picture().overlay.len()
        };
        let pages = Vec::from_iter((0..9).map(|_| next()));
        assert!(pages[0] == pages[8] && pages[0] != pages[1]);
    }
}

#[test]
fn no_description_note_or_hint_is_cut_short() {
    let (data, player) = (DataDir::find().unwrap(), Player::new(Launch::default()));
    let source = fs::read_to_string(data.resolve("data/text/en.ftl")).unwrap();
    let ids =
        source[source.find("# Arena").unwrap()..].lines().filter_map(|line| line.split_once(" = "));
    for (language, (id, _)) in
        Language::shipped().flat_map(|it| ids.clone().map(move |id| (it, id)))
    {
        let (width, lines) = match id.split('-').next().unwrap() {
            "lesson" => (if id.contains("attack") || id.contains("walk") { 520 } else { 560 }, 1),
            "menu" => continue,
            _ if !id.ends_with("-about") => continue,
            "join" | "name" => (576, 2),
            "row" | "skill" | "layout" => (592, 1),
            _ => (260, 3),
        };
        let text = Text::of(&data, language).get(id);
        assert!(player.app.font.wrap(&text, width).len() <= lines, "{text}");
    }
}

#[test]
fn a_button_of_the_mouse_can_be_bound_in_arena_only() {
    for (pages_on, button, is_bound) in [(0, Button::Up, false), (3, Button::ArenaAttack, true)] {
        let mut player = Player::new(Launch::default());
        player.open(&["menu-settings"]);
        player.find("setting-keyboard");
        (0..pages_on).for_each(|_| player.press(Button::Right));
        player.press_each(&[Button::Confirm, Button::Confirm]);
        player.click_at(Click::Forward, point(0, 0));
        player.wait(1);
        let bindings = player.restarted().app.profile.settings.bindings;
        assert_eq!(bindings.has(button, Input::Mouse(Click::Forward)), is_bound);
    }
}

#[test]
fn keys_that_were_bound_before_there_was_an_arena_stay_bound() {
    let file =
        b"[keyboard]\nup = [\"Tab\", \"F\"]\npause = [\"M\"]\n[gamepad]\npause = [\"Select\"]\n";
    let mut player = Player::with_files(&[("settings.toml", file)], Launch::default());
    assert_eq!(player.troubles(), []);
    assert!(player.controls.bindings.has(Button::Pause, Input::Key(KeyCode::KeyM)));
}
