//! One bot on an open field. It really walks there, but a test adds what it likes to its views.

use arena_bots::{Bot, Skill};
use arena_rules::*;
use dice::Seed;
use std::{path::Path, sync::LazyLock};

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data/arena");
    Tuning::load(&disk::Disk, &folder).expect("the shipped tuning is sound")
});

pub const BOT: Seat = Seat { team: Team::Sun, place: 0 };
pub const MATE: Seat = Seat { team: Team::Sun, place: 1 };
pub const HOME: Cell = Cell { x: 20, y: 20 };

/// So many cells right of and below the bot's start.
pub fn spot(right: i32, down: i32) -> Point {
    Cell { x: HOME.x + right, y: HOME.y + down }.center()
}

pub fn field() -> Map {
    let side = 60;
    let is_inner = |index: i32| [index % side, index / side].iter().all(|at| (2..58).contains(at));
    let tile = |index| if is_inner(index) { Tile::Grass } else { Tile::Rock };
    Map {
        side,
        tiles: (0..side * side).map(tile).collect(),
        starts: vec![HOME, Cell { x: 54, y: 54 }],
        bonfire: Cell { x: 20, y: 40 },
        smithies: vec![Cell { x: 5, y: 54 }],
        lairs: vec![(BossKind::Stag, Cell { x: 50, y: 10 })],
        camps: Vec::new(),
    }
}

/// Teams of `size` with one weapon, and no chests.
pub fn terms(weapon: WeaponKind, size: usize) -> Settings {
    let teams = vec![vec![weapon; size], vec![weapon; 3]];
    Settings { teams, chests: Frequency::Never, ..Settings::new(2, size, "") }
}

pub struct Stage {
    arena: Arena,
    pub bot: Bot,
    /// What the bot's teammate does.
    pub mate: Input,
    /// The last one that the bot saw.
    pub view: View,
}

impl Stage {
    pub fn new(skill: Skill, weapon: WeaponKind) -> Self {
        Self::on(field(), &terms(weapon, 1), skill)
    }

    pub fn on(map: Map, settings: &Settings, skill: Skill) -> Self {
        let seed = Seed::new("stage");
        let mut arena = Arena::on_map(&TUNING, settings, map, &seed).expect("the stage is sound");
        let bot = Bot::new(BOT, skill, &TUNING, settings, &seed).beside(&[MATE]);
        Self { view: arena.view(BOT.team), arena, bot, mate: Input::default() }
    }

    /// A veteran that has been led well away from the shelter of its start.
    pub fn afield(weapon: WeaponKind) -> Self {
        let mut stage = Self::new(Skill::Veteran, weapon);
        stage.play(4, |view| view.loot.push(loot(LootKind::Chest, spot(12, 0))));
        assert!(stage.at().is_within(spot(12, 0), CELL));
        stage
    }

    /// The bot's input for each tick of `seconds`, on views that `edit` has changed.
    pub fn play(&mut self, seconds: u32, mut edit: impl FnMut(&mut View)) -> Vec<Input> {
        let tick = |_| {
            self.view = self.arena.view(BOT.team);
            edit(&mut self.view);
            let input = self.bot.act(&self.view);
            let of = |&seat: &Seat| match seat {
                BOT => input,
                MATE => self.mate,
                _ => Input::default(),
            };
            let inputs: Vec<_> = self.arena.seats().iter().map(of).collect();
            self.arena.tick(&inputs);
            input
        };
        (0..Ticks::from_seconds(seconds).0).map(tick).collect()
    }

    pub fn orders(&mut self, seconds: u32, edit: impl FnMut(&mut View)) -> Vec<Order> {
        self.play(seconds, edit).iter().filter_map(|input| input.order).collect()
    }

    pub fn at(&self) -> Point {
        self.view.members[0].at
    }
}

fn body(id: u32, kind: BodyKind, at: Point) -> Body {
    let (facing, action) = (Angle(0), Action::Moving);
    Body { id: Id(1_000_000 + id), kind, at, facing, action, health: 100, poisoned: false }
}

pub fn rival(place: u8, at: Point) -> Body {
    let (seat, actives) = (Seat { team: Team::Moon, place }, Actives::default());
    let kind = BodyKind::Player { seat, weapon: WeaponKind::Sword, actives, disguise: None };
    body(place.into(), kind, at)
}

pub fn boar(at: Point) -> Body {
    body(10, BodyKind::Creature { kind: CreatureKind::Boar, level: 1 }, at)
}

pub fn stag(at: Point) -> Body {
    body(20, BodyKind::Boss { kind: BossKind::Stag, phase: 0 }, at)
}

pub fn loot(kind: LootKind, at: Point) -> Loot {
    Loot { id: Id(2_000_000), kind, at }
}

pub fn weapon(kind: WeaponKind, rarity: Rarity) -> Gear {
    Gear::Weapon(Weapon { kind, rarity, level: 1 })
}

pub fn item(kind: ItemKind) -> Gear {
    Gear::Item(Item { kind, rarity: Rarity::Rare, level: 1 })
}

/// Shows the bot as holding `gear`, ready for use.
pub fn hold(view: &mut View, slot: Slot, gear: Gear) {
    let held = Held { gear, active_for: Ticks(0), ready_in: Ticks(0) };
    view.members[0].slots[slot as usize] = Some(held);
}

/// Shows `gear` on the ground, and within reach once the bot is by it.
pub fn lay(view: &mut View, gear: Gear, at: Point) {
    view.loot.push(loot(LootKind::Gear(gear), at));
    if view.members[0].at.is_within(at, CELL) {
        view.members[0].near.push(Near::Gear(gear));
    }
}

pub fn summary(
    tournament: &arena_bots::Tournament,
    numbers: impl Iterator<Item = u32>,
) -> arena_bots::Summary {
    tournament
        .summary(&Vec::from_iter(numbers.map(|number| tournament.play(&TUNING, number).unwrap())))
}
