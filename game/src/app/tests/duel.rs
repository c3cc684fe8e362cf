use super::player::{Hand, Player};
use crate::ui::next::Next;
use crate::{
    app::launch::{Launch, ModeId},
    duel::{
        assets::load_roster,
        options::{Chooser, DuelOptions},
        screens::{
            combat::Combat, ending::LadderEnding, ladder::Ladder, records::DuelRecords,
            result::DuelResult,
        },
        session::DuelSession,
    },
    engine::{
        input::{ABILITIES, Button, Click, Device, Input, Pad, PadId},
        prelude::*,
        render::picture::Picture,
        text::Language,
        window::App,
    },
};
use duel_rules::{Computer, Seat, Slot};
use fyrox::{keyboard::KeyCode, scene::dim2::rectangle::Rectangle};

pub fn launch(fighters: Option<[&str; 2]>, rival: Option<Computer>) -> Launch {
    let duel = DuelOptions {
        seed: Some(Seed::new("test")),
        fighters: fighters.map(|ids| ids.map(String::from)),
        players: [Chooser::Human, rival.map_or(Chooser::Human, Chooser::Computer)],
        ..DuelOptions::default()
    };
    Launch { mode: Some(ModeId::Duel), duel, ..Launch::default() }
}

impl Player {
    pub fn combat(&self) -> &Combat {
        self.screen()
    }

    fn wait_for_the_round(&mut self) {
        while !self.combat().board.presenter.is_idle() {
            self.wait(10);
        }
        self.wait(2);
    }

    /// By whichever hand it has.
    pub fn use_ability(&mut self, slot: Slot) {
        match self.hand {
            Hand::On(device) => {
                self.tap(self.controls.bindings.get(ABILITIES[0][slot.index()], device).0, None)
            }
            Hand::Mouse => self.click(|spot| spot.item == Some(slot.index())),
        }
        self.wait(1);
    }

    /// Against the computer. With `wins`, it answers each choice that the computer is going to make.
    fn fight_until_the_result(&mut self, wins: bool) {
        while !self.is_on::<DuelResult>() {
            self.wait(20);
            let Combat { session, board, .. } = self.combat();
            if session.is_ready(Seat::One)
                || session.recording.is_over()
                || !board.presenter.is_idle()
            {
                continue;
            }
            let DuelSession { duel, recording, .. } = session;
            let seed = Seed::stored(&recording.seed);
            let rivals = recording.players[1].unwrap().choose(duel, Seat::Two, &seed);
            let lead = |&own: &Slot| {
                let sides = duel.clone().play([own, rivals]).unwrap().after.sides;
                let [own, rival] =
                    sides.map(|it| i64::from(it.health) + it.charging.map_or(0, |_| 80));
                if wins { own - rival } else { rival - own }
            };
            let slot = duel.usable(Seat::One).max_by_key(lead).unwrap();
            self.wait(1);
            self.use_ability(slot);
        }
    }

    fn fight(&mut self, wins: bool) {
        self.fight_until_the_result(wins);
        self.wait(60);
        self.check_layout();
    }

    fn fight_to_the_end(&mut self) {
        self.fight_until_the_result(false);
        // Presses that were meant for the duel do not work the result's menu.
        for (input, gap) in [(Input::Pad(Pad::South), 30), (Input::Key(KeyCode::KeyR), 90)] {
            for _ in 0..5 {
                self.tap(input, None);
                self.wait(gap);
            }
        }
        assert!(self.combat().session.recording.is_over());
    }
}

/// All that is drawn and heard in the half second after `presses`.
fn impression(presses: &[Button]) -> String {
    let Player { mut runtime, mut app, mut controls, home: _home, .. } =
        Player::new(launch(Some(["tizon", "vesk"]), None));
    presses.iter().for_each(|&button| {
        controls.press(controls.bindings.get(button, Device::Keyboard).0, None)
    });
    let mut impression = String::new();
    for _ in 0..30 {
        assert!(app.tick_screens(&mut runtime, &mut controls).is_continue());
        controls.end_tick();
        let Picture { scene, overlay, spots, .. } = app.picture(&runtime, &controls);
        let sprites = runtime.engine.scenes[scene.unwrap().scene]
            .graph
            .linear_iter()
            .filter_map(|node| node.cast::<Rectangle>());
        let sprites: Vec<_> = sprites
            .map(|sprite| (sprite.uv_rect(), sprite.color(), sprite.global_position()))
            .collect();
        let sounds = app.cues.drain(..).filter(|cue| !matches!(cue, Cue::Music(_)));
        impression += &format!("{overlay:?} {spots:?} {sprites:?} {:?}", Vec::from_iter(sounds));
    }
    impression
}

#[test]
fn nothing_drawn_or_heard_tells_a_choice_until_both_are_ready() {
    for own in ABILITIES {
        let first = impression(&own[..1]);
        assert!(own[1..].iter().all(|&button| impression(&[button]) == first));
        assert!(impression(&[own[0], own[3]]) == impression(&[own[2], own[2]]));
        assert!(first != impression(&[]), "being ready must show");
    }
    assert!(impression(&[Button::One1, Button::Two1]) != impression(&[Button::One2, Button::Two1]));
}

#[test]
fn a_duel_goes_from_the_title_to_a_rematch_by_keyboard_gamepad_and_mouse_in_both_languages() {
    let hands = [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse];
    for (hand, language) in
        hands.into_iter().zip([Language::ENGLISH, Language::SPANISH, Language::SPANISH])
    {
        let mut player = Player {
            hand,
            ..Player::new(Launch { language: Some(language), ..Launch::default() })
        };
        let scenes = player.runtime.engine.scenes.iter().count();
        player.open(&["menu-duel", "menu-duel-rules"]);
        player.press(Button::Back);
        (0..6).for_each(|row| player.select(row));
        player.open(&["menu-against-computer", "terms-start"]);
        player.press_each(&[
            Button::Confirm,
            Button::Back,
            Button::Confirm,
            Button::Confirm,
            Button::Pause,
        ]);
        for page in [1, 2] {
            player.choose(page);
            player.press(Button::Back);
        }
        player.choose(0);
        player.fight_to_the_end();
        let fought = player.combat().session.recording.clone();
        player.choose(2);
        assert!(player.is_on::<crate::duel::screens::viewer::Viewer>());
        player.press(Button::Back);
        player.choose(0);
        let again = &player.combat().session.recording;
        assert!(
            again.rounds.is_empty()
                && again.fighters == fought.fighters
                && again.seed != fought.seed
        );
        player.press(Button::Pause);
        player.choose(4);
        assert_eq!(player.runtime.engine.scenes.iter().count(), scenes);

        assert_eq!(player.troubles(), []);
        player.open(&["menu-replays"]);
        player.choose(0);
        assert!(player.is_on::<crate::duel::screens::viewer::Viewer>());
    }
}

#[test]
fn each_gamepad_chooses_for_the_seat_whose_fighter_it_picked() {
    let mut player = Player::new(launch(None, None));
    let mut press = |id, pad| {
        player.controls.press_pad(PadId(id), pad);
        player.controls.release(Input::Pad(pad));
        player.wait(30);
    };
    for (id, pad) in
        [(7, Pad::South), (3, Pad::South), (3, Pad::North), (5, Pad::South), (7, Pad::West)]
    {
        press(id, pad);
    }
    assert_eq!(player.combat().session.recording.rounds[0].choices, [Slot::Second, Slot::Third]);
}

#[test]
fn losing_either_pad_pauses_and_a_pad_that_comes_takes_that_seat() {
    let mut player = Player::new(launch(None, None));
    let press = |player: &mut Player, id, pad| {
        player.controls.press_pad(PadId(id), pad);
        player.wait(30);
    };
    (0..2).for_each(|id| press(&mut player, id, Pad::South));
    player.controls.unplug_gamepad(PadId(0));
    press(&mut player, 1, Pad::West);
    assert!(!player.combat().session.is_ready(Seat::Two));
    press(&mut player, 1, Pad::Start);
    press(&mut player, 2, Pad::West);
    assert!(player.combat().session.is_ready(Seat::One));
}

#[test]
fn the_computers_keys_do_nothing_and_neither_does_the_mouse_between_two_players() {
    let mut alone = Player::new(launch(Some(["tizon", "vesk"]), Some(Computer::Random)));
    alone.press(Button::Two1);
    let mut together = Player::new(launch(Some(["tizon", "vesk"]), None));
    together.wait(1);
    together.click_at(Click::Left, point(100, 280));
    together.wait(1);
    assert!(
        !alone.combat().session.is_ready(Seat::One)
            && !together.combat().session.is_ready(Seat::One)
    );
}

#[test]
fn no_name_of_a_fighter_or_an_ability_is_cut_short_in_either_language() {
    let roster = load_roster(&DataDir::find().unwrap()).unwrap();
    for language in [Language::ENGLISH, Language::SPANISH] {
        let mut player = Player::new(Launch { language: Some(language), ..launch(None, None) });
        for fighter in &roster.fighters {
            player.press_each(&[Button::Confirm; 2]);
            let is_on_stage = |y| (62..264).contains(&y);
            let dot = Some(player.app.font.glyph('.').ink);
            assert!(
                player
                    .picture()
                    .overlay
                    .iter()
                    .all(|quad| quad.frame != dot || is_on_stage(quad.area.y())),
                "{}",
                fighter.id
            );
            assert_eq!(player.combat().session.recording.fighters[0], *fighter);
            player.press(Button::Pause);
            player.choose(3);
            player.press(Button::Right);
        }
    }
}

#[test]
fn a_duels_key_can_be_rebound_but_not_to_the_other_players() {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-settings"]);
    player.find("setting-keyboard");
    player.press(Button::Right);
    for key in [KeyCode::KeyZ, KeyCode::KeyW] {
        player.press(Button::Confirm);
        if key == KeyCode::KeyZ {
            player.press(Button::Confirm);
        }
        player.tap(Input::Key(key), None);
        player.wait(1);
        let expected = if key == KeyCode::KeyZ { KeyCode::KeyQ } else { key };
        assert_eq!(
            player.controls.bindings.get(Button::One1, Device::Keyboard).0,
            Input::Key(expected)
        );
    }
}

#[test]
fn a_duels_replay_rewinds_from_its_end_to_its_opening_and_plays_the_same_again() {
    use crate::duel::screens::viewer::Viewer;
    let replay = Some(super::sample("duel-format-1.replay"));
    let mut player = Player::new(Launch { replay, ..Launch::default() });
    player.press(Button::Confirm);
    let mut state_at = |notch| {
        player.click(|spot| spot.notch == Some(notch));
        player.wait(10);
        player.screen::<Viewer>().presenter.state
    };
    let [opening, middle, end] = [0, 40, 79].map(&mut state_at);
    assert!(end.outcome.is_some() && middle.outcome.is_none() && middle != opening);
    assert_eq!([40, 0, 79].map(state_at), [middle, opening, end]);
}

fn says(player: &Player, words: &str) -> bool {
    player.picture().lines.iter().any(|(line, _)| line.contains(words))
}

#[test]
fn a_best_of_three_on_a_chosen_stage_keeps_its_score_through_a_rematch_by_any_hand() {
    for hand in [Hand::On(Device::Gamepad), Hand::Mouse] {
        let mut player =
            Player { hand, ..Player::new(Launch { mode: None, ..launch(None, None) }) };
        player.open(&["menu-duel", "menu-against-computer"]);
        for (row, button) in [(1, Button::Left), (2, Button::Right), (3, Button::Left)] {
            player.select(row);
            player.press(button);
        }
        player.choose(0);
        player.press_each(&[Button::Confirm, Button::Retry]);
        let recording = &player.combat().session.recording;
        assert_eq!(
            (&*recording.stage.id, recording.players[1]),
            ("shrine", Some(Computer::Random))
        );
        for (wins, next) in
            [(true, "menu-next-duel"), (false, "menu-next-duel"), (true, "menu-rematch")]
        {
            player.fight(wins);
            player.open(&[next]);
        }
        let score = player.combat().series.score;
        assert_eq!((score.matches, score.duels, says(&player, "1 - 0")), ([1, 0], [0, 0], true));
    }
}

#[test]
fn the_ladder_goes_through_every_rival_survives_a_restart_and_ends_in_the_records() {
    let climbing = |mut player: Player| {
        player.open(&["menu-duel", "menu-ladder"]);
        player.press(Button::Confirm);
        player
    };
    let mut player = climbing(Player::new(Launch { mode: None, ..launch(None, None) }));
    let (mut beaten, mut losses) = (Vec::new(), 0);
    while !player.is_on::<LadderEnding>() {
        assert_eq!(player.screen::<Ladder>().progress.rung, beaten.len());
        assert_eq!(player.screen::<Ladder>().progress.losses, losses);
        player.press(Button::Confirm);
        player.fight(losses > 0);
        let duel = player.combat().session.recording.clone();
        if duel.last_state().outcome == Some(duel_rules::Outcome::Won(Seat::One)) {
            beaten.push((duel.fighters[1].id.clone(), duel.players[1].unwrap()));
            player.choose(0);
        } else {
            losses += 1;
            assert_eq!(player.troubles(), []);
            player = climbing(player.restarted());
        }
    }
    player.check_layout();
    assert!(says(&player, "Brakka") && losses > 0);
    let (rivals, computers): (std::collections::BTreeSet<_>, Vec<_>) = beaten.into_iter().unzip();
    assert_eq!((rivals.len(), computers[0], computers[6]), (7, Computer::Random, Computer::Search));

    player.go(Next::title());
    player.open(&["menu-duel", "menu-records"]);
    assert!(says(&player, &format!("7 - {losses}")));
    player.choose(0);
    assert!(player.is_on::<LadderEnding>());
}

#[test]
fn duel_records_of_format_1_open_whole() {
    let bytes = std::fs::read(super::sample("duel-records-format-1.json")).unwrap();
    let mut player = Player::with_files(&[("duel.json", &bytes)], Launch::default());
    player.open(&["menu-duel", "menu-records"]);
    let read = serde_json::to_value(&player.screen::<DuelRecords>().records).unwrap();
    assert_eq!(read, serde_json::from_slice::<serde_json::Value>(&bytes).unwrap());
}

#[test]
fn the_guide_and_the_whole_log_open_below_the_stage_by_keys_pad_and_mouse() {
    for hand in [Hand::On(Device::Keyboard), Hand::On(Device::Gamepad), Hand::Mouse] {
        let mut player =
            Player { hand, ..Player::new(launch(Some(["vesk", "tizon"]), Some(Computer::Random))) };
        player.wait(20);
        player.press(Button::DuelLog);
        assert!(says(&player, "Evade: answers strikes"));
        player.press_each(&[Button::DuelLog; 2]);
        player.fight(true);
        assert!(player.is_on::<DuelResult>() && says(&player, "Guessed right"));
        player.press(Button::DuelLog);
        let rounds = player.combat().session.recording.rounds.clone();
        let lines: usize = rounds.iter().map(|round| round.harms.len() + round.acts.len()).sum();
        (5..lines).for_each(|_| player.press(Button::Up));
        let first = &player.picture().lines.into_iter().rfind(|(line, _)| line == "1").unwrap();
        assert!(
            first.1.y > 264
                && !player.controls.mouse.spots.iter().any(|it| it.button == Some(Button::Up))
        );
    }
}

#[test]
fn a_resting_ability_is_refused_with_the_reason() {
    let mut player = Player::new(launch(Some(["odrun", "sirel"]), None));
    player.press_each(&[Button::One1, Button::Two1]);
    player.wait_for_the_round();
    player.press(Button::One1);
    assert!(says(&player, "That is resting") && !player.combat().session.is_ready(Seat::One));
}

#[test]
fn states_and_stances_are_explained_beside_their_fighter() {
    let mut player = Player::new(launch(Some(["vesk", "odrun"]), None));
    player.press_each(&[Button::One3, Button::Two2]);
    assert!(says(&player, "Counter: stops strikes"));
    player.wait_for_the_round();
    assert!(says(&player, "Poison: -") && !says(&player, "Counter: stops"));
}

#[test]
fn every_page_of_the_rules_fits_and_the_last_turns_to_the_first() {
    let mut player = Player { hand: Hand::Mouse, ..Player::new(Launch::default()) };
    player.open(&["menu-duel", "menu-duel-rules"]);
    for heading in ["What beats what", "States and numbers", "How to duel"] {
        player.press(Button::Right);
        assert!(says(&player, heading));
    }
}

#[test]
fn no_words_lie_over_each_other_at_any_moment_of_any_fighters_duel() {
    let fighters = load_roster(&DataDir::find().unwrap()).unwrap().fighters;
    let pairs =
        (0..fighters.len()).flat_map(|one| [1, 3].map(|gap| [one, (one + gap) % fighters.len()]));
    for (pair, language) in pairs.zip([Language::SPANISH, Language::ENGLISH].into_iter().cycle()) {
        let mut launch = Launch {
            language: Some(language),
            ..launch(Some(pair.map(|it| &*fighters[it].id)), None)
        };
        launch.play.autoplay = true;
        let mut player = Player::new(launch);
        while !player.is_on::<DuelResult>() {
            player.wait(17);
            let Picture { overlay, lines, .. } = player.picture();
            assert_eq!(
                super::layout::misplaced_letter(&overlay, BASE_CANVAS, true),
                None,
                "{lines:?}"
            );
        }
    }
}
