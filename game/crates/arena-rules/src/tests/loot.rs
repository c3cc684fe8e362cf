use super::stage::*;
use std::collections::BTreeSet;

/// All that the first creature's place drops over so many kills.
pub fn drops(plan: Plan, kills: usize) -> Vec<LootKind> {
    let mut stage = plan.start();
    let mut all = Vec::new();
    for _ in 0..kills {
        stage.creatures[0].figure.health = 1;
        all.extend(stage.slay(SUN, Who::Creature(0)).run(1).lying());
        stage.loot.clear();
    }
    all
}

pub fn gear_among(loot: &[LootKind]) -> (Vec<Weapon>, Vec<Item>) {
    let (mut weapons, mut items) = (Vec::new(), Vec::new());
    for kind in loot {
        match *kind {
            LootKind::Gear(Gear::Weapon(weapon)) => weapons.push(weapon),
            LootKind::Gear(Gear::Item(item)) => items.push(item),
            _ => {}
        }
    }
    (weapons, items)
}

fn golems(depth: u8) -> Plan {
    Plan::new().camp(CreatureKind::Golem, 24, 24, depth)
}

#[test]
fn a_kill_drops_a_base_times_a_random_multiplier_times_one_for_its_level() {
    // A golem's base is 15 coins and 22 experience, luck is 70% to 130%, and level 5 doubles it.
    for (depth, coins, experience) in [(0, 11..=20, 15..=29), (100, 21..=39, 31..=57)] {
        let dropped: BTreeSet<_> = drops(golems(depth), 1500).into_iter().collect();
        let treasure = dropped.into_iter().filter(|kind| !matches!(kind, LootKind::Gear(_)));
        let expected = coins.map(LootKind::Coins).chain(experience.map(LootKind::Experience));
        assert_eq!(Vec::from_iter(treasure), Vec::from_iter(expected));
    }
}

#[test]
fn a_kill_sometimes_drops_gear_of_any_kind_which_is_rarer_from_higher_levels() {
    let (weapons, items) = gear_among(&drops(golems(0), 3000));
    assert!((300..420).contains(&weapons.len()) && (560..700).contains(&items.len()));
    assert_eq!(weapons.iter().map(|it| it.kind).collect::<BTreeSet<_>>(), WeaponKind::ALL.into());
    assert_eq!(
        items.iter().map(|it| it.kind).collect::<BTreeSet<_>>(),
        BTreeSet::from_iter(frozen_tuning().item_kinds())
    );
    let tuning = frozen_tuning();
    assert!(items.iter().all(|it| it.level <= if tuning.has_levels(it.kind) { 3 } else { 1 }));
    assert!(items.iter().any(|it| it.level == 3));

    let common = |all: &[Item]| {
        100 * all.iter().filter(|it| it.rarity == Rarity::Common).count() / all.len()
    };
    assert!((70..80).contains(&common(&items)));
    assert!((43..55).contains(&common(&gear_among(&drops(golems(100), 3000)).1)));
}

#[test]
fn coins_and_experience_drift_to_the_nearest_player_and_teammates_nearby_get_a_share() {
    let mut stage = Plan::new().teams(&[3, 1]).start();
    stage.put(0, 24.0, 24.0).put(1, 18.0, 24.0).put(2, 12.0, 24.0).put(3, 28.8, 24.0);
    stage.lay(at(26.0, 24.0), LootKind::Coins(10));
    stage.lay(at(24.0, 26.5), LootKind::Experience(20));
    stage.lay(at(24.0, 20.0), LootKind::Coins(7));
    let purses: Vec<_> =
        stage.run(SECOND).players.iter().map(|it| (it.coins, it.experience)).collect();
    assert_eq!(purses, [(10, 20), (7, 14), (0, 0), (0, 0)]);
    assert_eq!(stage.lying(), [LootKind::Coins(7)]);
}

#[test]
fn coins_do_not_drift_through_obstacles() {
    let mut stage = Plan::new().wall((25, 20), (25, 28)).start();
    stage.put(SUN, 24.0, 24.0).lay(at(26.0, 24.0), LootKind::Coins(10));
    assert_eq!(stage.run(SECOND).loot[0].at, at(26.0, 24.0));
}

#[test]
fn loot_on_the_ground_expires() {
    let (mut stage, gear) = (Plan::new().start(), LootKind::Gear(item(ItemKind::Horn)));
    stage.lay(at(24.0, 24.0), LootKind::Coins(10));
    stage.lay(at(24.0, 24.0), gear);
    assert_eq!(stage.run_until(|stage| stage.lying() == [gear]), 40 * SECOND);
    assert_eq!(stage.run_until(|stage| stage.loot.is_empty()), 50 * SECOND);
}

fn with_chests() -> Stage {
    Plan::new().with(|plan| plan.settings.chests = Frequency::Normal).start()
}

#[test]
fn chests_appear_around_the_map_through_the_match_but_never_pile_up() {
    let mut stage = with_chests();
    let mut places = BTreeSet::new();
    for appeared in 1..=30 {
        assert_eq!(stage.run(30 * SECOND).lying(), vec![LootKind::Chest; appeared.min(10)]);
        places.extend(
            stage.loot.iter().map(|chest| (chest.at.cell().x / 24, chest.at.cell().y / 24)),
        );
    }
    assert_eq!(places.len(), 4);
}

#[test]
fn every_chest_holds_a_weapon_an_item_or_both() {
    let mut stage = with_chests();
    let mut contents = BTreeSet::new();
    for round in 1..=40 {
        let chest = stage.skip_to(31 * round).run(1).loot[0].at;
        assert_eq!(stage.put(SUN, 4.0, 4.0).order(SUN, Order::Open), Err(Refusal::TooFar));
        stage.players[SUN].figure.at = chest;
        assert_eq!(stage.member(SUN).near.first(), Some(&Near::Chest));
        stage.inputs[SUN].order = Some(Order::Open);
        assert!(stage.run(1).view_of(SUN).events.contains(&Event::ChestOpened { at: chest }));
        let (weapons, items) = gear_among(&stage.lying());
        contents.insert((weapons.len(), items.len()));
        stage.put(SUN, 4.0, 4.0).loot.clear();
    }
    assert_eq!(contents, [(0, 1), (1, 0), (1, 1)].into());
}

#[test]
fn loot_follows_from_the_dice_and_not_from_the_map_s_seed() {
    let loot = |map_seed: &str, dice: &str| {
        drops(
            golems(0).with(|it| (it.settings.map_seed, it.dice) = (map_seed.into(), dice.into())),
            20,
        )
    };
    assert_eq!(loot("a", "one"), loot("b", "one"));
    assert_ne!(loot("a", "one"), loot("a", "two"));
}
