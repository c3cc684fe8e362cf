//! Links that open the game in a browser.

use super::{player::Player, *};
use crate::{
    Difficulty,
    engine::settings::WebPage,
    escape::screens::{daily::DailyScreen, playing::Playing},
};

fn following(link: &str) -> Player {
    let mut player = Player::new(Launch::default());
    player.controls.link = Some(link.into());
    player.wait(40);
    player
}

#[test]
fn the_link_of_a_run_leads_to_the_same_deal_at_the_same_difficulty() {
    let mut launch = seeded("año & 1+1 #2");
    launch.run.difficulty = Difficulty::Hard;
    let mut player = Player::new(launch);
    player.press(Button::Pause);
    assert_eq!(player.row("menu-copy-link"), None);
    player.press(Button::Back);
    player.app.profile.settings.web_page = WebPage::new("Example.org/escape/#daily").unwrap();
    player.press(Button::Pause);
    assert!(player.row("menu-copy-link").is_some());

    let address =
        player.playing().dealt.link().unwrap().address(&player.app.profile.settings).unwrap();
    let friend = following(address.strip_prefix("https://Example.org/escape/#").unwrap());
    let course = |it: &Player| {
        let run = it.recording();
        (run.seed.clone(), run.difficulty, serde_json::to_string(&run.setups).unwrap())
    };
    assert_eq!(course(&friend), course(&player));
}

#[test]
fn a_link_leads_to_either_daily_run_or_to_a_seed_of_the_descent() {
    for link in ["daily", "Daily=ESCAPE", "daily=descent&unknown=1"] {
        assert!(following(link).is_on::<DailyScreen>(), "{link}");
    }
    assert!(following("descent=moss").app.stack.top_name().ends_with("Setup"));
}

#[test]
fn a_link_that_cannot_be_read_is_refused_at_the_title() {
    let long = format!("seed={}", "a".repeat(100_000));
    for link in
        ["seed=", "seed=a&difficulty=cruel", "daily=arena", "join=example.org", "%ff", &long]
    {
        let mut player = following(link);
        assert_eq!((player.is_on::<Title>(), player.troubles()), (true, vec![Trouble::BadLink]));
    }
}

#[test]
fn a_link_that_comes_during_play_waits_for_the_title() {
    let mut player = Player::new(seeded("busy"));
    player.controls.link = Some("daily".into());
    player.wait(40);
    assert!(player.is_on::<Playing>());
    player.go(Next::title());
    player.wait(40);
    assert!(player.is_on::<DailyScreen>());
}

#[test]
fn an_invite_survives_being_a_link_whether_that_is_opened_pasted_or_typed() {
    let listener = net::Listener::bind(
        ([127, 0, 0, 1], 0).into(),
        &net::Identity::generate(),
        &net::Relays::None,
    );
    let invite = net::Invite { pass: Some(net::Pass::random()), ..listener.unwrap().invite() };
    let link = invite.link("https://example.org/a/");
    assert_eq!(link.matches('#').count(), 1);
    assert_eq!(WebLink::read(link.split_once('#').unwrap().1).invite(), Some(invite.clone()));
    assert_eq!(net::Invite::find_in(&format!("Come: {link}, now")), Some(invite.clone()));
    assert_eq!(link.parse(), Ok(invite));
}
