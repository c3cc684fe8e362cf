//! The Trials and other packs, as a player meets them.

use super::{
    player::{Hand, Player},
    *,
};
use crate::{
    engine::{
        input::{Button, Device},
        text::Language,
    },
    escape::{
        profile::medals::{Best, Medal},
        rules::grid::Cell,
        run::leg::Status,
        screens::{
            cleared::Cleared, custom_levels::CustomLevels, main_menu::EscapeMenu,
            pack_levels::PackLevels, playing::Playing,
        },
        tests::packs::Draft,
    },
};

pub const FIRST_TRIAL: &str = "rrrrrrrddduuuui";

impl Player {
    /// By the keys, whichever hand works the menus: `z` undoes, and `x` restarts.
    pub fn walk(&mut self, letters: &str) {
        for letter in letters.chars() {
            let buttons = [
                Button::Up,
                Button::Down,
                Button::Left,
                Button::Right,
                Button::Interact,
                Button::Undo,
                Button::Restart,
            ];
            self.tap(
                self.controls
                    .bindings
                    .get(buttons["udlrizx".find(letter).unwrap()], Device::Keyboard)
                    .0,
                None,
            );
            self.wait(9);
        }
    }

    fn in_trial(index: usize) -> Self {
        let mut player = Self::new(Launch::default());
        player.open(&["menu-escape", "menu-trials"]);
        player.choose(index);
        player
    }

    pub fn shows(&self, words: &str) -> bool {
        self.picture().lines.iter().any(|(line, _)| line.contains(words))
    }
}

#[test]
fn a_new_player_is_offered_the_trials_wins_a_medal_and_goes_on_by_any_hand() {
    for hand in [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse] {
        let mut player = Player::new(Launch::default());
        player.hand = hand;
        player.open(&["menu-escape"]);
        assert_eq!(player.troubles(), []);
        assert!(player.screen::<EscapeMenu>().is_for_a_newcomer && player.shows("New here?"));
        player.open(&["menu-trials"]);
        player.choose(0);
        player.walk(&format!("rl{FIRST_TRIAL}"));
        player.wait(120);
        assert_eq!(player.screen::<Cleared>().medal, Medal::Silver);
        player.open(&["menu-next-level"]);
        assert_eq!(player.run().level_file().title, "Lift the Lid");

        player.troubles();
        let mut player = player.restarted();
        player.open(&["menu-escape"]);
        assert!(!player.shows("New here?"));
        player.open(&["menu-trials"]);
        let list = player.screen::<PackLevels>();
        assert_eq!(
            (&list.won[..2], list.menu.selected),
            (&[Some(Best { medal: Medal::Silver, steps: 16 }), None][..], 1)
        );
    }
}

#[test]
fn continue_names_a_trial_by_its_title_in_the_players_language() {
    let mut player = Player::in_trial(0);
    player.walk("rl");
    player.press(Button::Pause);
    let launch = Launch { language: "es".parse().ok(), ..Launch::default() };
    let home = player.restarted().home.clone();
    let mut player = Player::at_home(home, launch);
    player.wait(60);
    assert!(player.shows("Primeros pasos"));
}

#[test]
fn undone_steps_do_not_count_against_a_medal() {
    let mut player = Player::in_trial(0);
    player.walk(&format!("rrrxruzz{FIRST_TRIAL}"));
    player.wait(120);
    assert_eq!(player.screen::<Cleared>().medal, Medal::Gold);
}

#[test]
fn undo_and_restart_work_by_any_hand() {
    for hand in [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse] {
        let mut player = Player::in_trial(0);
        player.walk("rrr");
        player.hand = hand;
        let steps = [Button::Undo, Button::Restart].map(|button| {
            player.press(button);
            player.run().steps
        });
        assert_eq!(steps, [2, 0], "{hand:?}");
    }
}

#[test]
fn a_death_in_a_puzzle_waits_to_be_undone_and_leaving_then_keeps_the_save() {
    let mut scene = crate::escape::tests::stage::scene(
        &crate::engine::testing::runtime(),
        &["#D###", "#@.B#", "#####"],
    );
    crate::escape::tests::stage::make_a_puzzle(&mut scene);
    let text = crate::engine::assets::scene_file::encode_scene(&mut scene).unwrap();
    let mut player = Player::with_files(&[("levels/keg.rgs", text.as_bytes())], Launch::default());
    player.go(crate::escape::screens::start::Start::Custom(
        player.home.path().join("escape/levels/keg.rgs"),
    )
    .go());
    player.walk("ril");
    player.walk("r");
    player.wait(600);
    assert!(matches!(player.run().status(), Status::Lost(_)) && player.shows("Undo"));
    player.check_layout();
    player.walk("z");
    player.wait(600);
    assert_eq!(
        (player.run().status(), player.run().player.hero.cell),
        (Status::Playing, Cell::new(1, 1))
    );

    player.walk("r");
    player.wait(600);
    assert!(matches!(player.run().status(), Status::Lost(_)));
    player.go(Next::title());
    assert_eq!(player.saves().len(), 1);
}

#[test]
fn a_room_without_a_clock_stops_counting_while_the_player_thinks_and_is_continued_with_its_undo() {
    let mut player = Player::in_trial(0);
    player.walk("rr");
    player.wait(5_000);
    let ticks = player.run().ticks();
    player.wait(500);
    assert!(player.run().ticks() == ticks && ticks < Ticks(3_700));
    player.press(Button::Pause);
    player.troubles();

    let mut player = player.restarted();
    player.open(&["menu-continue", "menu-resume"]);
    player.walk(&format!("zz{FIRST_TRIAL}"));
    player.wait(120);
    player.open(&["menu-levels"]);
    assert_eq!(player.screen::<PackLevels>().won[0].map(|it| it.medal), Some(Medal::Gold));
}

#[test]
fn restart_in_the_pause_menu_is_at_once_and_asks_nothing() {
    let mut player = Player::in_trial(0);
    player.walk("rr");
    player.press(Button::Pause);
    player.open(&["action-restart"]);
    assert_eq!((player.app.stack.top_name().ends_with("Playing"), player.run().steps), (true, 0));
}

#[test]
fn a_trials_title_and_signs_are_in_the_players_language() {
    let mut player = Player::new(Launch { language: Some(Language::SPANISH), ..Launch::default() });
    player.open(&["menu-escape", "menu-trials"]);
    player.choose(0);
    assert!(player.shows("Primeros pasos") && player.shows("bienvenida"));
}

#[test]
fn a_pack_that_is_dropped_on_a_menu_opens_and_one_dropped_in_play_waits_in_the_list() {
    let (draft, mut player) = (Draft::new(), Player::new(Launch::default()));
    player.controls.dropped.push(draft.zip(str::to_owned));
    player.wait(60);
    assert!(
        player.is_on::<PackLevels>() && player.shows("2. Frost Hall") && player.shows("By A name")
    );

    let mut player = Player::in_trial(0);
    player.controls.dropped.push(draft.zip(str::to_owned));
    player.wait(20);
    assert!(player.is_on::<Playing>() && player.shows("The pack is now"));
    player.go(Next::title());
    player.open(&["menu-escape", "menu-custom-levels"]);
    assert!(
        player.is_on::<CustomLevels>() && player.shows("Moss and Ember") && player.shows("0/3")
    );
}

#[test]
fn a_pack_that_the_game_is_started_with_is_kept_and_opened() {
    let draft = Draft::new();
    let mut player =
        Player::new(Launch { file: Some(draft.zip(str::to_owned)), ..Launch::default() });
    player.wait(90);
    assert!(player.is_on::<PackLevels>());
    assert_eq!(std::fs::read_dir(player.folders().levels()).unwrap().count(), 1);
}

#[test]
fn a_refusal_is_told_in_the_players_language() {
    let (mut draft, launch) =
        (Draft::new(), Launch { language: Some(Language::SPANISH), ..Launch::default() });
    draft.files.remove("mine/mysign.png");
    let mut player = Player::new(launch);
    player.controls.dropped.push(draft.zip(str::to_owned));
    player.wait(20);
    assert!(player.shows("le falta el archivo mine/mysign.png") && !player.shows("missing"));
    for trouble in <Trouble as strum::IntoEnumIterator>::iter() {
        assert!(
            !Notice::new(trouble, "a".as_ref(), "English")
                .in_words(&player.app.text)
                .contains("English"),
            "{trouble:?}"
        );
    }
}

#[test]
fn stored_bindings_keep_their_keys_and_undo_takes_another() {
    let settings = b"[keyboard]\nattack = \"Z\"\ninteract = \"R\"\n[gamepad]\nattack = \"East\"\n";
    let mut player = Player::with_files(&[("settings.toml", settings)], Launch::default());
    assert_eq!(player.troubles(), []);
    let bindings = player.app.profile.settings.bindings;
    for (button, device) in [Button::Attack, Button::Interact, Button::Undo, Button::Restart]
        .into_iter()
        .flat_map(|it| [(it, Device::Keyboard), (it, Device::Gamepad)])
    {
        assert_eq!(
            bindings.meaning(bindings.get(button, device).0, crate::engine::input::Scope::Play),
            Some(button)
        );
    }
    assert_eq!(player.controls.labels(Button::Attack, &player.app.text).next().unwrap(), "Z");
}
