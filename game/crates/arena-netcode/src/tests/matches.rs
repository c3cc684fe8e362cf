//! From the start of a match to the next.

use super::table::*;
use crate::*;
use arena_rules::{Angle, Input, Stride, Team, Ticks};

fn map_seeds(player: &Player) -> Vec<&str> {
    let over = player.news.iter();
    over.filter_map(
        |it| if let News::Over { map_seed, .. } = it { Some(&**map_seed) } else { None },
    )
    .collect()
}

#[test]
fn sixteen_clients_play_match_after_match_and_all_get_the_same_outcomes() {
    let mut table = Table::new(&short_tuning(), dedicated(4, 4));
    (0..16).for_each(|_| _ = table.join(hello("Bot")));
    table.players.iter_mut().for_each(Player::hand_to_bot_player);
    table.run_until(|table| table.players.iter().all(|it| outcomes(&it.news).len() == 2));

    let first = outcomes(&table.players[0].news);
    assert!(table.players.iter().all(|player| outcomes(&player.news) == first));
    assert_eq!((first[1].scores.len(), table.lobby().matches_begun), (16, 2));
    assert_ne!(map_seeds(&table.players[0])[0], map_seeds(&table.players[0])[1]);
}

#[test]
fn bots_play_the_free_seats_and_afterwards_all_are_in_the_lobby_and_not_ready() {
    let mut table = Table::hosted(&short_tuning(), config(3, 1), &["Ann", "Bo"]);
    table.start();
    table.run_until(|table| !outcomes(&table.players[1].news).is_empty());
    let verdict = outcomes(&table.players[1].news)[0].verdict;
    assert_eq!(verdict, arena_rules::Verdict::Boss(Team::Leaf));
    assert_eq!((table.stage(1), table.players[1].client.view()), (Stage::Lobby, None));
    assert!(table.lobby().people.iter().all(|person| !person.is_ready));
}

#[test]
fn a_new_maps_seed_is_told_only_with_the_result_and_then_makes_the_same_map() {
    let mut table = Table::hosted(&short_tuning(), config(2, 1), &["Ann"]);
    table.start();
    let (first_sight, during) =
        (table.players[0].client.view().unwrap().chart.clone(), table.lobby().clone());
    table.run_until(|table| table.stage(0) == Stage::Lobby);
    let seed = map_seeds(&table.players[0])[0].to_owned();
    assert!(seed.len() == 14 && !format!("{during:?}").contains(&seed));

    table.ask(0, Command::Terms(Terms { map_seed: Some(seed), ..terms(2, 1) }));
    table.start();
    assert_eq!(table.players[0].client.view().unwrap().chart, first_sight);
}

#[test]
fn servers_without_given_dice_play_different_maps() {
    let [first, second] = [(); 2].map(|()| {
        let config = Config { dice: None, ..config(2, 1) };
        let mut table = Table::hosted(&tuning(), config, &["Ann"]);
        table.start();
        table.players[0].client.view().unwrap().chart.clone()
    });
    assert_ne!(first, second);
}

#[test]
fn a_step_shows_in_the_very_next_view() {
    let mut table = Table::hosted(&tuning(), config(2, 1), &["Ann"]);
    table.start();
    let before = table.players[0].me().at;
    let stride = Some(Stride { direction: Angle::degrees(0), pace: 255 });
    table.players[0].input = Input { stride, ..Input::default() };
    table.run(Ticks(1));
    assert_eq!(table.players[0].me().at.x, before.x + tuning().walk_speed());
}
