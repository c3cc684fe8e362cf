//! The shipped levels, and the frozen sample of the level format.

use super::stage::*;
use crate::escape::{Bot, BotKind, Campaign, Run, RunOptions, deck::Card, theme::Theme};
use dice::Seed;
use std::rc::Rc;
use strum::IntoEnumIterator;

#[test]
fn the_three_levels_have_their_themes_clocks_and_decks() {
    let campaign = Campaign::load(&host(), None).unwrap();
    let described = campaign.chapters.iter().map(|chapter| {
        let deck: Vec<_> = Card::iter().map(|card| chapter.plan.deck.count(card)).collect();
        (*chapter.level().theme, *chapter.level().clock_seconds, chapter.plan.keys_needed, deck)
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
    let campaign = Campaign::load(&host(), None).unwrap();
    let mut pieces = Vec::new();
    for chapter in &campaign.chapters {
        let placed = &chapter.plan.placed;
        assert!(placed.values().any(Option::is_some) && placed.values().any(Option::is_none));
        assert!((placed.len() as u64) < chapter.plan.deck.size());
        let music = (*chapter.level().music).clone().unwrap();
        assert!(!pieces.contains(&music) && music.data_ref().duration().as_secs() >= 60);
        pieces.push(music);
    }
}

/// The sample is never saved again: it stands for every level that people have made in format 1.
#[test]
fn a_level_in_format_1_opens_whole_and_a_known_seed_deals_and_plays_as_it_always_has() {
    let mut host = host();
    let path = host.data.path().join("../game/samples/level-format-1.rgs");
    let campaign = Rc::new(Campaign::load(&host, Some(&path)).unwrap());
    let chapter = &campaign.chapters[0];
    let seed = Seed::new("escape");
    let contents = chapter
        .deal(&seed)
        .unwrap()
        .into_iter()
        .map(|(cell, content)| format!("{cell} {content:?}\n"));
    let plan = &chapter.plan;
    let found = format!(
        "{}\nhero {}, door {}, {} keys, {} seconds\n{}",
        plan.board.rows().join("\n"),
        plan.hero,
        plan.door,
        plan.keys_needed,
        *chapter.level().clock_seconds,
        contents.collect::<String>(),
    );
    assert_eq!(found, std::fs::read_to_string(path.with_extension("txt")).unwrap_or_default());

    let options = RunOptions { seed: Some(seed), ..RunOptions::default() };
    let mut run = Run::deal(&campaign, &options).unwrap().begin(&mut host).unwrap();
    assert_eq!(Bot::new(BotKind::Swift).play(&mut run, &mut host).unwrap(), None);
}
