//! The shipped levels, and the frozen sample of the level format.

use super::stage::runtime;
use crate::escape::{
    bot::{Bot, BotKind},
    level::campaign::Campaign,
    rules::prelude::*,
    run::Run,
    tests::stage::{course, loaded},
};
use strum::IntoEnumIterator;

#[test]
fn the_three_levels_have_their_themes_clocks_and_decks() {
    let campaign = loaded(Campaign::load(&runtime().assets, None));
    let described = campaign.level_files.iter().map(|level_file| {
        let mut deck = Vec::from_iter(Card::iter().map(|card| level_file.plan.deck.count(card)));
        while deck.pop_if(|count| *count == 0).is_some() {}
        (
            level_file.theme,
            level_file.plan.numbers.tuning.clock_seconds,
            level_file.plan.keys_needed(),
            deck,
        )
    });
    let expected = [
        (Theme::Ruins, 60, 3, vec![2, 1, 2, 2, 1, 1, 0, 2, 1]),
        (Theme::Crypt, 90, 3, vec![2, 1, 4, 2, 2, 1, 1, 3, 2]),
        (Theme::Forge, 120, 3, vec![2, 1, 6, 3, 3, 1, 1, 3, 4]),
    ];
    assert_eq!(described.collect::<Vec<_>>(), expected);
}

#[test]
fn each_level_has_pinned_placed_and_scattered_chests_and_music_of_its_own() {
    let campaign = loaded(Campaign::load(&runtime().assets, None));
    let mut pieces = Vec::new();
    for level_file in &campaign.level_files {
        let placed = &level_file.plan.chests;
        assert!(placed.values().any(Option::is_some) && placed.values().any(Option::is_none));
        assert!((placed.len() as u64) < level_file.plan.deck.size());
        let music = level_file.music.clone().unwrap();
        assert!(!pieces.contains(&music) && music.data_ref().duration().as_secs() >= 60);
        pieces.push(music);
    }
}

/// The sample is never saved again: it stands for every level that people have made in format 1.
#[test]
fn a_level_in_format_1_opens_whole_and_a_known_seed_deals_and_plays_as_it_always_has() {
    let mut runtime = runtime();
    let path = runtime.assets.data.path().join("../game/samples/level-format-1.rgs");
    let course = course(&runtime, Some(&path), "escape", Difficulty::Normal);
    let level_file = &course.campaign.level_files[0];
    let seed = Seed::new("escape");
    let contents = level_file
        .deal(&seed)
        .unwrap()
        .into_iter()
        .map(|(cell, content)| format!("{cell} {content:?}\n"));
    let plan = &level_file.plan;
    let found = format!(
        "{}\nhero {}, door {}, {} keys, {} seconds\n{}",
        plan.board.rows().join("\n"),
        plan.hero,
        plan.doors[0].cell,
        plan.keys_needed(),
        level_file.plan.numbers.tuning.clock_seconds,
        contents.collect::<String>(),
    );
    assert_eq!(found, std::fs::read_to_string(path.with_extension("txt")).unwrap_or_default());

    let mut run = Run::begin(&course, &mut runtime).unwrap();
    assert_eq!(Bot::new(BotKind::Swift).play(&mut run, &mut runtime).unwrap(), None);
}
