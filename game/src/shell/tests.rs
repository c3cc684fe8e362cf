//! The screens, driven by key presses with no window.

use super::*;
use crate::{
    escape::{Cause, Difficulty},
    platform::painter::{Area, CANVAS},
};
use dice::Seed;
use fyrox::keyboard::KeyCode::{
    self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyR,
};
use std::fs;

struct Player {
    host: Host,
    shell: Shell,
    controls: Controls,
    has_quit: bool,
}

impl Player {
    fn new(launch: Launch) -> Self {
        let mut host = Host::new(&DataDir::find().unwrap(), Game).unwrap();
        let language = launch.language.or(Some(Language::English));
        let shell = Shell::new(&mut host, Launch { language, ..launch }).unwrap();
        Self { host, shell, controls: Controls::default(), has_quit: false }
    }

    fn in_a_run() -> Self {
        Self::new(Launch { skip_title: true, ..Launch::default() })
    }

    /// Also checks each frame: a missing text panics, and no letter may leave the canvas.
    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.has_quit |= self.shell.tick(&mut self.host, &self.controls).unwrap().is_break();
            self.controls.end_tick();
            for quad in self.shell.picture(&self.host, &self.controls).overlay {
                let Area { position, size } = quad.area;
                let is_letter =
                    quad.frame.is_some_and(|frame| frame.sheet == crate::platform::sheet::FONT);
                assert!(
                    !is_letter || position.x >= 0 && position.x + size.x <= CANVAS.x,
                    "{quad:?}"
                );
            }
        }
    }

    fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.controls.press(key);
            self.controls.release(key);
            self.wait(15);
        }
    }

    fn playing(&self) -> &Playing {
        match &self.shell.screen {
            Screen::Playing(playing) => playing,
            _ => panic!("no run is being played"),
        }
    }

    /// The cause of the defeat, or none for a victory.
    fn wait_for_ending(&mut self) -> Option<Cause> {
        for _ in 0..600 {
            self.wait(30);
            if let Screen::Ending(ending) = &self.shell.screen {
                return ending.cause;
            }
        }
        panic!("the run never ended");
    }
}

#[test]
fn the_title_screen_starts_a_run_on_the_chosen_difficulty() {
    for (key, difficulty) in [(ArrowRight, Difficulty::Hard), (ArrowLeft, Difficulty::Relaxed)] {
        let mut player = Player::new(Launch::default());
        player.tap(&[ArrowDown, key, ArrowUp, Enter]);
        assert_eq!(player.playing().run().difficulty, difficulty);
    }
}

#[test]
fn the_title_screen_leads_to_the_instructions_and_back_and_quits() {
    for language in [Language::English, Language::Spanish] {
        let mut player = Player::new(Launch { language: Some(language), ..Launch::default() });
        player.tap(&[ArrowUp, ArrowUp, Enter]);
        assert!(matches!(player.shell.screen, Screen::HowToPlay));
        player.tap(&[Escape, ArrowDown]);
        assert!(matches!(player.shell.screen, Screen::Title) && !player.has_quit);
        player.tap(&[Enter]);
        assert!(player.has_quit);
    }
}

#[test]
fn no_tick_passes_while_the_game_is_paused() {
    let mut player = Player::in_a_run();
    player.wait(10);
    player.tap(&[Escape, ArrowDown, Enter, Escape]);
    player.wait(100);
    assert_eq!(player.playing().run().ticks, Ticks(10));
    player.tap(&[Escape]);
    assert_eq!(player.playing().run().ticks, Ticks(24));
}

#[test]
fn losing_the_focus_pauses_until_the_player_resumes() {
    let mut player = Player::in_a_run();
    player.controls.set_focused(true);
    player.controls.set_focused(false);
    player.wait(5);
    player.controls.set_focused(true);
    player.wait(5);
    assert_eq!(player.playing().run().ticks, Ticks(0));
    player.tap(&[Enter]);
    assert_eq!(player.playing().run().ticks, Ticks(14));
}

#[test]
fn leaving_a_run_takes_its_scene_out_of_the_engine() {
    let mut player = Player::in_a_run();
    let scenes = player.host.engine.scenes.iter().count();
    player.tap(&[Escape, ArrowDown, ArrowDown, Enter]);
    assert_eq!(player.host.engine.scenes.iter().count(), scenes);
    player.tap(&[Escape, ArrowUp, Enter]);
    assert_eq!(player.host.engine.scenes.iter().count(), scenes - 1);
}

#[test]
fn a_defeat_shows_its_cause_and_one_key_starts_a_new_run() {
    let mut player = Player::in_a_run();
    let seed = player.playing().run().seed.clone();
    assert_eq!(player.wait_for_ending(), Some(Cause::Time));
    player.wait(30);
    player.tap(&[KeyR]);
    assert!(player.playing().run().ticks < Ticks(15) && player.playing().run().seed != seed);
}

#[test]
fn autoplay_reaches_the_victory_screen_in_both_languages_even_with_a_very_long_seed() {
    for (language, seed) in
        [(Language::English, "escape".into()), (Language::Spanish, "ñ{語}".repeat(100))]
    {
        let run = RunOptions { seed: Some(Seed::new(&seed)), ..RunOptions::default() };
        let launch = Launch {
            skip_title: true,
            autoplay: true,
            language: Some(language),
            run,
            ..Launch::default()
        };
        assert_eq!(Player::new(launch).wait_for_ending(), None);
    }
}

#[test]
fn custom_levels_lists_the_players_folder_plays_a_good_level_and_explains_a_bad_one() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("levels");
    fs::create_dir(&folder).unwrap();
    fs::copy(DataDir::find().unwrap().resolve("data/levels/level3.rgs"), folder.join("Mine.RGS"))
        .unwrap();
    fs::write(folder.join(format!("torn {}.rgs", "語".repeat(70))), "FTAX:0;").unwrap();
    fs::write(folder.join("zebra.txt"), "not a level").unwrap();
    let mut player =
        Player::new(Launch { user_dir: Some(home.path().into()), ..Launch::default() });

    player.tap(&[ArrowDown, ArrowDown, Enter, ArrowUp, Enter]);
    let Screen::CustomLevels(list) = &player.shell.screen else { panic!("the list was left") };
    assert!(
        list.refusal()
            .is_some_and(|refusal| refusal.starts_with("torn") && refusal.contains("cut short"))
    );

    player.tap(&[ArrowUp, Enter]);
    assert_eq!(player.playing().run().level_count(), 1);
    player.tap(&[Escape, ArrowUp, Enter, ArrowUp, ArrowUp, Enter]);
    assert_eq!(player.playing().run().level_count(), 3);
}
