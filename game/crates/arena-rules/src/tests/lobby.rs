use super::{
    loot::{drops, gear_among},
    stage::*,
};
use dice::Seed;

fn lobby(change: impl FnOnce(&mut Settings)) -> Plan {
    Plan::new().with(|plan| change(&mut plan.settings))
}

#[test]
fn the_lobby_sets_the_teams_their_seats_and_their_weapons() {
    use WeaponKind::*;
    let teams = vec![vec![Bow], vec![Hammer, Staff, Spear, Sword], vec![Blunderbuss, Bow]];
    let mut stage = lobby(|it| it.teams = teams.clone()).start();
    assert_eq!(stage.arena.seats().len(), 7);
    for (team, weapons) in Team::ALL.into_iter().zip(teams) {
        let members = stage.arena.view(team).members;
        let armed: Vec<_> = members.iter().map(|it| it.slots[0].unwrap().gear).collect();
        assert_eq!(armed, Vec::from_iter(weapons.into_iter().map(weapon)));
        assert!(members.iter().all(|it| it.at.is_within(stage.ground.start(team), cells(1.1))));
    }
    let absent = stage.arena.view(Team::Star);
    assert_eq!((absent.members.len(), absent.bodies.len(), absent.chart.known()), (0, 0, 0));
}

#[test]
fn the_lobby_sets_each_teams_starting_stats_and_the_coins() {
    let plan = lobby(|it| (it.starting_stats[1], it.starting_coins) = ([1, 2, 3, 4, 10], 77));
    let mut stage = plan.start();
    assert_eq!(stage.member(SUN).trained, [0; 5]);
    let member = stage.member(MOON_MATE);
    assert_eq!((member.stats, member.health, member.coins), ([116, 118, 109, 128, 40], 116, 77));
}

#[test]
fn the_lobby_sets_how_often_items_and_weapons_drop() {
    let near = |count: usize, expected: usize| count.abs_diff(expected) <= expected / 4;
    for (frequency, halves) in Frequency::ALL.into_iter().zip([0, 1, 2, 4]) {
        let counts = |plan: Plan| {
            let (weapons, items) =
                gear_among(&drops(plan.camp(CreatureKind::Golem, 24, 24, 0), 2000));
            (weapons.len(), items.len())
        };
        let (weapons, items) = counts(lobby(|it| it.weapons = frequency));
        assert!(near(weapons, 120 * halves) && near(items, 420), "{frequency:?}");
        let (weapons, items) = counts(lobby(|it| it.items = frequency));
        assert!(near(weapons, 240) && near(items, 210 * halves), "{frequency:?}");
    }
}

#[test]
fn the_lobby_sets_how_often_chests_appear() {
    let chests = Frequency::ALL
        .map(|it| lobby(|lobby| lobby.chests = it).start().run(120 * SECOND).loot.len());
    assert_eq!(chests, [0, 2, 4, 8]);
}

#[test]
fn without_the_bonfire_nobody_trains_or_is_seen_there() {
    let mut stage = lobby(|it| it.bonfire = false).start();
    assert_eq!(
        stage.put(SUN, 24.0, 5.0).order(SUN, Order::Train(Stat::Health)),
        Err(Refusal::TooFar)
    );
    assert_eq!(
        (stage.places(SUN), stage.member(SUN).near),
        (vec![Place::Start(Team::Sun)], vec![])
    );
    assert_eq!(stage.seen(MOON, Who::Player(SUN)), None);
}

#[test]
fn without_smithies_nobody_buys_or_upgrades_weapons() {
    let mut stage = lobby(|it| (it.smithies, it.starting_coins) = (0, 999)).start();
    for order in [Order::Upgrade(Slot::First), Order::Buy(weapon(WeaponKind::Bow), Slot::First)] {
        assert_eq!(stage.put(SUN, 5.0, 24.0).order(SUN, order), Err(Refusal::TooFar));
    }
    assert!(!stage.places(SUN).contains(&Place::Smithy));
}

#[test]
fn without_the_merchant_it_never_comes() {
    let comes = |merchant| {
        lobby(|it| it.merchant = merchant)
            .start()
            .skip_to(299)
            .run(2 * SECOND)
            .merchant
            .visit
            .is_some()
    };
    assert_eq!([comes(true), comes(false)], [true, false]);
}

#[test]
fn the_lobby_s_seed_size_and_layout_make_the_map_and_the_dice_do_not() {
    let map = |change: fn(&mut Settings), dice| {
        let mut settings = Settings::new(2, 2, "one");
        change(&mut settings);
        Arena::new(&frozen_tuning(), &settings, &Seed::new(dice)).unwrap().world.ground.map
    };
    let usual = map(|_| {}, "a");
    assert_eq!(map(|it| it.map_seed = " ONE ".into(), "b"), usual);
    assert_ne!(map(|it| it.map_seed = "two".into(), "a"), usual);
    assert_ne!(map(|it| it.layout = Layout::Citadel, "a"), usual);
    assert!(map(|it| it.size = Size::Small, "a").side < usual.side);
    assert!(map(|it| it.size = Size::Large, "a").side > usual.side);
}

#[test]
fn sight_is_a_circle_or_a_longer_cone_towards_the_aim_with_a_small_circle() {
    let places =
        [(6.9, 0.0), (8.9, 0.0), (9.1, 0.0), (4.0, 4.5), (4.0, 5.1), (-2.4, 0.0), (-2.6, 0.0)];
    let seen = |sight| {
        let mut stage = lobby(|it| it.sight = sight).start();
        stage.put(SUN, 24.0, 24.0);
        places.map(|(x, y)| {
            stage.put(MOON, 24.0 + x, 24.0 + y).seen(SUN, Who::Player(MOON)).is_some()
        })
    };
    assert_eq!(seen(Sight::Circle), [true, false, false, true, true, true, true]);
    assert_eq!(seen(Sight::Cone), [true, true, false, true, false, true, false]);
}

#[test]
fn the_lobby_sets_the_grace_time() {
    for seconds in [0, 5] {
        let mut stage = lobby(|it| it.grace = Ticks::from_seconds(seconds)).start();
        assert_eq!(stage.view_of(SUN).grace_left, Ticks::from_seconds(seconds));
        assert_eq!(stage.fell(SUN, &[MOON, MOON_MATE]).verdict().is_some(), seconds == 0);
        assert!(stage.run(5 * SECOND).verdict().is_some());
    }
}

#[test]
fn the_lobby_sets_whether_a_team_that_is_out_returns_as_creatures() {
    for (returns, life) in [(true, Life::Creature(CreatureKind::Boar)), (false, Life::Gone)] {
        let mut stage = lobby(|it| it.return_as_creatures = returns).teams(&[2, 2, 2]).start();
        assert_eq!(
            stage.skip_to(120).fell(MOON, &[SUN, SUN_MATE]).run(40 * SECOND).member(SUN).life,
            life
        );
    }
}

#[test]
fn bad_settings_are_refused_with_the_reason() {
    type Case = (fn(&mut Settings), &'static str);
    let cases: [Case; 8] = [
        (|it| it.teams.truncate(1), "a match needs 2 to 4 teams, not 1"),
        (|it| *it = Settings::new(5, 1, ""), "a match needs 2 to 4 teams, not 5"),
        (|it| it.teams[1].clear(), "team Moon needs 1 to 4 seats, not 0"),
        (|it| *it = Settings::new(2, 5, ""), "team Sun needs 1 to 4 seats, not 5"),
        (|it| it.starting_stats[1][2] = 11, "a starting stat must be from 0 to 10, not 11"),
        (
            |it| it.starting_coins = 1_000_001,
            "the starting coins must be at most 1000000, not 1000001",
        ),
        (|it| it.grace = Ticks(u32::MAX), "the grace time must be at most an hour"),
        (|it| it.map_seed = "ñ".repeat(1001), "the map's seed must have at most 1000 characters"),
    ];
    for (change, reason) in cases {
        let Plan { tuning, settings, .. } = lobby(change);
        assert_eq!(Arena::new(&tuning, &settings, &Seed::new("")).unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_broken_map_is_refused_with_the_reason() {
    type Case = (fn(&mut Map), &'static str);
    let cases: [Case; 9] = [
        (|it| it.side = i32::MAX, "its side is 2147483647, and must be 8 to 512"),
        (|it| it.tiles.truncate(9), "it has 9 tiles, and needs 2304"),
        (|it| it.starts.truncate(1), "it has 1 starts for 2 teams"),
        (|it| it.lairs.clear(), "it needs exactly one lair of the Stag"),
        (|it| it.smithies = vec![it.bonfire; 5000], "it has more than 4096 places"),
        (|it| it.camps[0].depth = 101, "a camp's depth is above 100"),
        (|it| it.tiles[3] = Tile::Dirt, "its edge is open at (3, 0)"),
        (|it| it.bonfire.x = i32::MIN, "nobody can walk to the place at (-2147483648, 5)"),
        (
            |it| it.tiles[30 * 48..31 * 48].fill(Tile::Tree),
            "nobody can walk to the place at (43, 43)",
        ),
    ];
    for (change, reason) in cases {
        let Plan { tuning, settings, mut map, .. } = Plan::new().camp(CreatureKind::Hare, 9, 9, 0);
        change(&mut map);
        let refusal = Arena::on_map(&tuning, &settings, map, &Seed::new("")).unwrap_err();
        assert_eq!(refusal, BadSettings::Map(reason.into()));
    }
}

#[test]
fn the_lobby_sets_when_the_stag_wakes_and_the_merchant_comes() {
    let mut stage =
        lobby(|it| (it.stag_wakes, it.merchant_arrives) = (Some(Ticks(120)), Some(Ticks(60))))
            .start();
    assert!(stage.run(59).merchant.visit.is_none() && stage.run(1).merchant.visit.is_some());
    assert_eq!(stage.view_of(SUN).stag_wakes_in, Ticks(60));
    assert!(stage.run(60).view_of(SUN).events.contains(&Event::StagWoke));
}

#[test]
fn a_structure_is_neither_shown_nor_used_before_its_time_and_a_second_smithy_stands_at_the_start() {
    let mut stage = lobby(|it| {
        (it.smithies, it.starting_coins, it.smithies_open, it.bonfire_opens) =
            (2, 999, Ticks(60), Ticks(60))
    })
    .start();
    let home = stage.ground.map.starts[0];
    stage.players[SUN].figure.at = Cell { x: home.x, y: home.y - 1 }.center();
    let is_a_structure = |place: &&Place| matches!(place, Place::Smithy | Place::Bonfire { .. });
    assert_eq!(stage.order(SUN, Order::Upgrade(Slot::First)), Err(Refusal::TooFar));
    assert_eq!(stage.places(SUN).iter().filter(is_a_structure).count(), 0);
    assert_eq!(stage.run(60).order(SUN, Order::Upgrade(Slot::First)), Ok(()));
    assert!(stage.places(SUN).iter().filter(is_a_structure).count() >= 2);
}

#[test]
fn each_preset_is_known_by_its_terms_and_keeps_the_teams() {
    for preset in Preset::ALL {
        let settings = preset.applied_to(&Preset::Brawl.applied_to(&Settings::new(3, 2, "")));
        assert_eq!(
            (Preset::of(&settings), settings.check(), settings.teams.len()),
            (Some(preset), Ok(()), 3)
        );
    }
}
