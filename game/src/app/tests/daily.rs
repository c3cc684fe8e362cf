//! The daily run, from its page to the line that is shared.

use super::{PAUSE_SAME_SEED, player::Player, *};
use crate::{
    engine::input::Button,
    escape::{
        bot::BotKind,
        screens::{daily, daily::DailyScreen},
    },
};

fn playing_the_daily() -> Player {
    let mut player = Player::new(Launch::default());
    player.open(&["menu-escape", "menu-daily"]);
    assert_eq!(player.row("daily-copy"), None);
    player.open(&["menu-play"]);
    player
}

/// From a run's ending: what the line says after its heading.
fn shared(player: &mut Player) -> String {
    player.wait_for_ending();
    player.open(&["daily-share", "daily-copy"]);
    let line = player.screen::<DailyScreen>().line_to_share(&player.app.text);
    assert!(line.starts_with("Escape daily 20"), "{line}");
    line.split_once(" · ").unwrap().1.into()
}

fn last_time(player: &mut Player) -> String {
    player.records().runs.pop().unwrap().total().unwrap().on_a_stopwatch()
}

/// On a fixed day, since a bot may lose on some seed.
fn playing_a_past_daily() -> Player {
    Player::new(seeded("DAILY-2026-01-01"))
}

#[test]
fn a_lost_daily_can_be_shared_and_tried_again() {
    let mut player = playing_the_daily();
    let seed = player.run().course.seed.clone();
    assert_eq!(shared(&mut player), "First attempt: fell in level 1");
    player.open(&["menu-try-again"]);
    assert_eq!(player.run().course.seed, seed);
}

#[test]
fn a_win_at_the_first_attempt_is_shared_as_one() {
    let mut player = playing_a_past_daily();
    player.play_like(BotKind::Swift, 20_000);
    let line = shared(&mut player);
    assert_eq!(line, format!("First attempt: escaped in {}", last_time(&mut player)));
}

#[test]
fn a_daily_that_was_given_up_stays_the_first_attempt_after_the_game_is_closed() {
    let mut player = playing_a_past_daily();
    player.play_like(BotKind::Swift, 100);
    player.press(Button::Pause);
    player.choose(PAUSE_SAME_SEED);
    player.choose(REPLACE);

    player.play_like(BotKind::Swift, 20_000);
    player.wait_for_ending();
    let (time, mut player) = (last_time(&mut player), player.restarted());
    player.go(daily::open(daily::Way::ThreeRooms, "2026-01-01".parse().unwrap()));
    assert_eq!(
        player.screen::<DailyScreen>().line_to_share(&player.app.text),
        format!("Escape daily 2026-01-01 · First attempt: not finished · Best: escaped in {time}")
    );
}
