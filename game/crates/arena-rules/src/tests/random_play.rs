//! Matches of players who press anything.

use super::stage::*;
use dice::{Dice, Seed};
use proptest::prelude::*;

fn pick<T: Copy>(all: &[T], dice: &mut Dice) -> T {
    all[dice.index(all.len())]
}

fn any_gear(dice: &mut Dice) -> Gear {
    let (rarity, level) = (pick(&Rarity::ALL, dice), pick(&[0, 1, 1, 1, 2, 255], dice));
    match dice.chance(50) {
        true => Gear::Weapon(Weapon { kind: pick(&WeaponKind::ALL, dice), rarity, level }),
        false => Gear::Item(Item {
            kind: pick(&ItemKind::ALL[..=ItemKind::Clover as usize], dice),
            rarity,
            level,
        }),
    }
}

/// Changes what the player holds now and then, and gives many orders.
pub fn fidget(input: &mut Input, dice: &mut Dice) {
    if dice.chance(4) {
        let mut angle = || Angle(dice.roll(0..=65_535) as u16);
        let (direction, aim) = (angle(), angle());
        let stride =
            dice.chance(85).then(|| Stride { direction, pace: pick(&[0, 90, 255, 255], dice) });
        *input = Input { stride, aim, attack: dice.chance(40), order: None };
    }
    let [slot, other] = [(); 2].map(|()| pick(&Slot::ALL, dice));
    input.order = match dice.roll(0..=150) {
        0..=5 => Some(Order::Use(slot)),
        6..=9 => Some(Order::Take(slot)),
        10 => dice.chance(20).then_some(Order::Drop(slot)),
        11 => Some(Order::Swap(slot, other)),
        12..=20 => Some(Order::Open),
        21 => Some(Order::Buy(any_gear(dice), slot)),
        22 => Some(Order::Upgrade(slot)),
        23 => Some(Order::Train(pick(&Stat::ALL, dice))),
        _ => None,
    };
}

/// A small, crowded match among random obstacles, in which everything comes early and often.
pub struct Brawl {
    pub stage: Stage,
    dice: Dice,
}

impl Brawl {
    pub fn new(seed: u32) -> Self {
        let mut tuning = frozen_tuning();
        edit(&mut tuning.bosses).stag_wakes = Ticks(200);
        edit(&mut tuning.structures).merchant.arrives = Ticks(60);
        edit(&mut tuning.loot).chests.every = Ticks(60);
        let basics = edit(&mut tuning.basics);
        (basics.death.wait, basics.death.creature_wait) = (Ticks(90), Ticks(30));
        basics.healing.start_radius = CELL;
        Self::tuned(seed, tuning)
    }

    pub fn tuned(seed: u32, tuning: Tuning) -> Self {
        let mut dice = Seed::new(&seed.to_string()).dice("brawl");
        let settings = Settings {
            teams: (0..dice.roll(2..=4))
                .map(|_| (0..dice.roll(1..=4)).map(|_| pick(&WeaponKind::ALL, &mut dice)).collect())
                .collect(),
            sight: pick(&[Sight::Circle, Sight::Cone], &mut dice),
            grace: Ticks::from_seconds(dice.roll(0..=30)),
            starting_coins: 500,
            items: Frequency::Often,
            chests: Frequency::Often,
            ..Settings::new(0, 0, "")
        };
        let arena = loop {
            if let Ok(arena) =
                Arena::on_map(&tuning, &settings, rubble(&mut dice), &Seed::new(&seed.to_string()))
            {
                break arena;
            }
        };
        let mut stage = Stage::of(arena);
        for player in 0..stage.players.len() {
            use ItemKind::*;
            stage.give(player, Slot::Second, item(pick(&[Lens, Lantern, Mask, Cloak], &mut dice)));
            stage.give(
                player,
                Slot::Third,
                item(pick(&ItemKind::ALL[..=ItemKind::Clover as usize], &mut dice)),
            );
        }
        Self { stage, dice }
    }

    pub fn tick(&mut self) -> &mut Stage {
        for input in &mut self.stage.inputs {
            fidget(input, &mut self.dice);
        }
        self.stage.run(1)
    }
}

fn rubble(dice: &mut Dice) -> Map {
    const SIDE: i32 = 26;
    let density = dice.roll(5..=28);
    let is_edge = |n: i32| [n % SIDE, n / SIDE].iter().any(|&it| it == 0 || it == SIDE - 1);
    let mut tiles: Vec<_> = (0..SIDE * SIDE)
        .map(|n| if is_edge(n) || dice.chance(density) { Tile::Tree } else { Tile::Dirt })
        .collect();
    let mut place = || {
        let [x, y] = [(); 2].map(|()| dice.roll(1..=SIDE as u32 - 2) as i32);
        tiles[(y * SIDE + x) as usize] = Tile::Paving;
        Cell { x, y }
    };
    Map {
        side: SIDE,
        starts: (0..4).map(|_| place()).collect(),
        bonfire: place(),
        smithies: vec![place(), place()],
        lairs: BossKind::ALL.map(|kind| (kind, place())).into(),
        camps: CreatureKind::ALL.map(|kind| Camp { at: place(), kind, depth: 0 }).into(),
        tiles,
    }
}

#[test]
fn the_same_seed_and_inputs_give_the_same_match_however_often_it_is_viewed() {
    let play = |seed, views_every: usize| {
        let mut brawl = Brawl::new(seed);
        let mut views = Vec::new();
        for tick in 1..=1800 {
            let stage = brawl.tick();
            if tick % views_every == 0 {
                views.push(Team::ALL.map(|team| stage.arena.view(team)));
            }
        }
        (format!("{:?}", brawl.stage.arena.world), views)
    };
    for seed in 0..3 {
        assert!(play(seed, 7) == play(seed, 7));
        assert!(play(seed, 1).0 == play(seed, 5000).0);
    }
    assert!(play(0, 7) != play(1, 7));
}

#[test]
fn a_team_that_never_looks_is_kept_only_the_latest_events() {
    let mut stage = Stage::duel(9.0);
    stage.inputs[SUN].order = Some(Order::Open);
    let events = stage.run(3000).fell(SUN, &[MOON]).view_of(SUN).events;
    assert_eq!(events.len(), 1024);
    assert!(matches!(events.last(), Some(Event::Fell { .. })));
    assert_eq!(stage.view_of(SUN).events, []);
}

#[test]
fn missing_inputs_stand_still_and_extra_ones_are_ignored() {
    let (mut stage, walking) =
        (Stage::duel(9.0), Input { stride: Some(Stride::full(RIGHT)), ..Input::default() });
    stage.arena.tick(&[walking]);
    stage.arena.tick(&[walking; 9]);
    assert_eq!([SUN, MOON].map(|it| stage.body(it).at.x % CELL), [512 + 136, 512 + 68]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_inputs_never_panic_or_break_the_world(seed: u32) {
        let mut brawl = Brawl::new(seed);
        for tick in 0..60 * SECOND {
            let stage = brawl.tick();
            let is_open = |at: Point| !stage.ground.map.tile(at.cell()).is_obstacle();
            for player in stage.players.iter().filter(|it| it.figure.is_alive()) {
                prop_assert!(player.weapon_in(Slot::First).is_some());
                prop_assert!(player.figure.health <= player.figure.most_health);
                prop_assert!(is_open(player.figure.at) || player.actives.has(ItemKind::Lantern));
            }
            prop_assert!(stage.creatures.iter().all(|it| is_open(it.figure.at)));
            prop_assert!(stage.bosses.iter().all(|it| is_open(it.figure.at)));
            prop_assert!(stage.loot.iter().all(|it| is_open(it.at)));
            if tick % 100 == 0 {
                prop_assert!(stage.view_of(SUN).bodies.is_sorted_by(|a, b| a.id < b.id));
            }
        }
    }
}
