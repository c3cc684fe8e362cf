use crate::support::*;
use arena_bots::Skill::*;
use arena_netcode::Terms;
use arena_rules::{Frequency, Layout, Preset, Settings, Sight, Size, Ticks, WeaponKind::*};

const FROZEN: &str = include_str!("../../samples/config-format-1.toml");

#[test]
fn the_frozen_sample_of_format_1_sets_every_term_however_it_was_saved() {
    let settings = Settings {
        teams: vec![vec![Hammer, Bow], vec![Staff], vec![Blunderbuss]],
        starting_stats: [[1, 2, 3, 4, 5]; 4],
        starting_coins: 250,
        items: Frequency::Never,
        weapons: Frequency::Seldom,
        chests: Frequency::Often,
        bonfire: false,
        smithies: 0,
        bonfire_opens: Ticks(0),
        smithies_open: Ticks(0),
        merchant_arrives: None,
        stag_wakes: None,
        merchant: false,
        map_seed: String::new(),
        size: Size::Small,
        layout: Layout::Citadel,
        sight: Sight::Cone,
        grace: Ticks::from_seconds(45),
        return_as_creatures: false,
    };
    let skills = [Novice, Veteran, Veteran, Veteran];
    let terms = Terms { settings, skills, has_bots: [true; 4], map_seed: Some("MEADOW".into()) };
    let resaved = format!("\u{feff}{FROZEN}").replace('\n', " \r\n").replace("cone", " CONE ");
    let pasted = FROZEN.replace('\n', "\r").replace(' ', "\u{a0}");
    for text in [FROZEN, &resaved, &pasted] {
        let lobby = lobby(text, &[], Some("open sesame"));
        assert_eq!((&*lobby.name, &lobby.terms), ("The Sample", &terms));
    }
}

#[test]
fn the_command_line_overrides_the_file() {
    let arguments = ["--team-size", "4", "--name", "Other", "--password", "new"];
    let lobby = lobby(FROZEN, &arguments, Some("new"));
    assert_eq!(lobby.name, "Other");
    assert_eq!(lobby.terms.settings.teams, Settings::new(3, 4, "").teams);
    assert_eq!(lobby.terms.settings.starting_coins, 250);
}

#[test]
fn teams_can_be_given_by_count_and_size() {
    let file = "format = 1\n[teams]\ncount = 3\nsize = 1";
    assert_eq!(lobby(file, &[], None).terms.settings, Settings::new(3, 1, ""));
    assert_eq!(lobby(file, &["--teams", "4"], None).terms.settings, Settings::new(4, 1, ""));
}

#[test]
fn the_file_in_the_docs_shows_the_defaults() {
    let page = include_str!("../../../../docs/hosting.md");
    let example = page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let (documented, usual) = (lobby(example, &[], None), lobby("format = 1", &[], None));
    assert_eq!((documented.name, documented.terms), (usual.name, usual.terms));
}

#[test]
fn text_without_quotes_is_taken_as_it_is_written() {
    let file =
        "format = 1\nname = Night Owls # ours\npassword = 4821\n[map]\nseed = 007\nsize = small";
    let lobby = lobby(file, &[], Some("4821"));
    assert_eq!((&*lobby.name, lobby.terms.map_seed.as_deref()), ("Night Owls", Some("007")));
    assert_eq!(lobby.terms.settings.size, Size::Small);
}

#[test]
fn texts_up_to_their_limits_are_taken_whole_from_the_file_and_the_command_line() {
    use user_text::{GAME_NAME, PASSWORD, SEED};
    for less in [0, 1] {
        let [name, password, seed] =
            [GAME_NAME, PASSWORD, SEED].map(|it| "Ñ".repeat(it.most - less));
        let file =
            format!("format = 1\nname = {name}\npassword = {password}\n[map]\nseed = {seed}");
        for arguments in [&[][..], &["--name", &name, "--password", &password, "--seed", &seed]] {
            let lobby = lobby(&file, arguments, Some(&password));
            assert_eq!((&lobby.name, lobby.terms.map_seed.as_ref()), (&name, Some(&seed)));
        }
    }
}

#[test]
fn a_preset_is_the_ground_for_times_head_starts_and_empty_seats() {
    let file = "format = 1\npreset = Quick\nadmin_password = 1234\n[teams]\nbots = false\n[loadout]\nhealth = [0, 9]\n\
    [map]\nsmithy_at_start = false\n[times]\nstag = 100\nbonfire = 20\nsmithy = 30\nmerchant = 40";
    let (mut settings, seconds) =
        (Preset::Quick.applied_to(&Settings::new(2, 3, "")), Ticks::from_seconds);
    settings
        .starting_stats
        .iter_mut()
        .zip([0, 9, 9, 9])
        .for_each(|(stats, health)| stats[0] = health);
    (settings.stag_wakes, settings.merchant_arrives) = (Some(seconds(100)), Some(seconds(40)));
    (settings.bonfire_opens, settings.smithies_open, settings.smithies) =
        (seconds(20), seconds(30), 1);
    let lobby = lobby(file, &[], None);
    assert_eq!(lobby.terms, Terms { has_bots: [false; 4], ..Terms::new(settings) });
    assert!(lobby.has_admin_password);
}
