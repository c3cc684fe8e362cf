//! A few matches of each sort. `escape simulate arena` plays as many as the figures need.

use crate::stage::summary;
use arena_bots::{Skill, Summary, Tournament};
use arena_rules::*;
use dice::Seed;

fn play(games: u32, settings: Settings, skills: &[Skill]) -> Summary {
    let tournament = Tournament {
        settings,
        skills: skills.to_vec(),
        seed: Seed::new("test"),
        draws_weapons: false,
    };
    summary(&tournament, 1..=games)
}

#[test]
fn usual_matches_end_in_good_time_and_use_every_weapon_and_structure() {
    let summary = play(5, Settings::new(2, 3, ""), &[Skill::Regular]);
    assert_eq!(summary.unfinished, 0);
    assert!((7..18).contains(&(summary.median_ticks / 3600)), "{summary:?}");
    let used = &summary.used;
    assert!(used.weapons.values().chain(used.structures.values()).all(|&n| n > 0), "{used:?}");
    assert!(used.items.values().filter(|&&n| n > 0).count() >= 15, "{used:?}");
}

#[test]
fn veterans_beat_novices_from_either_side() {
    let wins = |skills| play(2, Settings::new(2, 3, ""), skills).wins;
    let as_first = wins(&[Skill::Veteran, Skill::Novice])[0];
    assert!(as_first + wins(&[Skill::Novice, Skill::Veteran])[1] >= 3);
}

#[test]
fn a_match_ends_with_no_structures_and_no_gear() {
    let never = Frequency::Never;
    let settings = Settings {
        bonfire: false,
        smithies: 0,
        merchant: false,
        items: never,
        weapons: never,
        chests: never,
        size: Size::Small,
        ..Settings::new(2, 2, "")
    };
    let summary = play(1, settings, &[Skill::Regular]);
    assert_eq!(summary.unfinished, 0);
    assert!(summary.used.structures.values().all(|&count| count == 0));
}

#[test]
fn a_match_of_three_teams_with_cones_ends() {
    let (sight, layout) = (Sight::Cone, Layout::Citadel);
    let settings = Settings { sight, layout, ..Settings::new(3, 2, "") };
    assert_eq!(play(1, settings, &Skill::ALL).unfinished, 0);
}

#[test]
fn a_match_of_uneven_teams_with_everything_at_its_most_ends() {
    let often = Frequency::Often;
    let settings = Settings {
        teams: vec![
            vec![WeaponKind::Hammer],
            vec![WeaponKind::Blunderbuss; 4],
            vec![WeaponKind::Staff; 2],
        ],
        starting_stats: [[10; 5]; 4],
        starting_coins: 1_000_000,
        items: often,
        weapons: often,
        chests: often,
        size: Size::Large,
        grace: Ticks(0),
        return_as_creatures: false,
        ..Settings::new(2, 1, "")
    };
    assert_eq!(play(1, settings, &Skill::ALL).unfinished, 0);
}

#[test]
fn a_quick_match_takes_about_five_minutes() {
    let summary = play(5, Preset::Quick.applied_to(&Settings::new(2, 3, "")), &[Skill::Regular]);
    assert!((3..7).contains(&(summary.median_ticks / 3600)), "{summary:?}");
}
