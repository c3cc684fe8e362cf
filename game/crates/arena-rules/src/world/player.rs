//! A player, and the stats that follow from its training and gear.

use super::{
    Figure, World,
    actives::{Disguise, Effect},
};
use crate::prelude::*;

#[derive(Clone, Debug)]
pub struct Player {
    pub seat: Seat,
    pub figure: Figure,
    pub aim: Angle,
    /// How old what it sees is, by the time that its input is played.
    pub delay: Ticks,
    /// Where it last walked, or the way of its dash.
    pub heading: Angle,
    /// While it is dead and will return.
    pub returns_at: Option<Ticks>,
    pub protected_until: Ticks,
    /// The kind and level of the creature that it has returned as.
    pub beast: Option<(CreatureKind, u8)>,
    pub trained: [u8; 5],
    pub stats: [u32; 5],
    pub coins: u32,
    pub experience: u32,
    pub slots: [Option<Gear>; 3],
    pub wielded: Slot,
    pub effects: Vec<Effect>,
    /// The kinds of its effects.
    pub actives: Actives,
    /// By kind of item, so that no juggling of gear can reset a cooldown.
    pub ready_at: [Ticks; ItemKind::ALL.len()],
    pub disguise: Option<Disguise>,
    pub score: Score,
    pub dice: Dice,
}

impl Player {
    pub fn stat(&self, stat: Stat) -> u32 {
        self.stats[stat as usize]
    }

    /// Alive, and as itself.
    pub fn is_standing(&self) -> bool {
        self.figure.is_alive() && self.beast.is_none()
    }

    pub fn is_hidden(&self) -> bool {
        self.actives.has(ItemKind::Mask) || self.actives.has(ItemKind::Cloak)
    }

    pub fn disguise_kind(&self) -> Option<CreatureKind> {
        self.disguise.as_ref().map(|disguise| disguise.kind)
    }

    pub fn weapon_in(&self, slot: Slot) -> Option<Weapon> {
        self.slots[slot as usize]?.weapon()
    }

    pub fn weapon(&self) -> Weapon {
        self.weapon_in(self.wielded).expect("the wielded slot holds a weapon")
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.slots.into_iter().filter_map(|gear| gear?.item())
    }

    /// Its actives that are on and the passives that it carries, if they have that power.
    pub fn working(&self, power: Power) -> impl Iterator<Item = Item> {
        let passives = self.items().filter(|item| !item.kind.is_active());
        let actives = self.effects.iter().map(|effect| effect.item);
        passives.chain(actives).filter(move |item| item.kind.power() == power)
    }

    pub fn total(&self, power: Power, tuning: &Tuning) -> u32 {
        self.working(power).map(|item| tuning.item(item).power).sum()
    }

    pub fn effect(&self, active: ItemKind) -> Option<&Effect> {
        self.effects.iter().find(|effect| effect.item.kind == active)
    }

    /// Training, carried items and actives all add up.
    pub(super) fn update_stats(&mut self, tuning: &Tuning) {
        let plain = &tuning.basics.player;
        self.stats = Stat::ALL.map(|stat| {
            let base = match stat {
                Stat::Health => plain.health,
                Stat::Critical => plain.critical_chance,
                _ => 100,
            };
            let gain = tuning.structures.bonfire.gains[stat as usize];
            let items = self.total(Power::Raises(stat), tuning);
            let total = base + gain * u32::from(self.trained[stat as usize]) + items;
            if stat == Stat::Critical { total.min(100) } else { total }
        });
        self.figure.most_health = self.stat(Stat::Health);
        self.figure.health = self.figure.health.min(self.figure.most_health);
    }
}

impl World {
    pub(super) fn add_player(&mut self, seat: Seat, kind: WeaponKind, seed: &Seed) {
        let weapon = Gear::Weapon(Weapon { kind, rarity: Rarity::Common, level: 1 });
        let mut player = Player {
            seat,
            figure: self.figure_at_start(seat, 1),
            aim: Angle(0),
            delay: Ticks(0),
            heading: Angle(0),
            returns_at: None,
            protected_until: Ticks(0),
            beast: None,
            trained: self.settings.starting_stats[seat.team.index()],
            stats: [0; 5],
            coins: self.settings.starting_coins,
            experience: 0,
            slots: [Some(weapon), None, None],
            wielded: Slot::First,
            effects: Vec::new(),
            actives: Actives::default(),
            ready_at: Default::default(),
            disguise: None,
            score: Score { seat, kills: 0, deaths: 0, creatures: 0, damage: 0, coins: 0 },
            dice: seed.dice(&format!("player {} {}", seat.team.index(), seat.place)),
        };
        player.update_stats(&self.tuning);
        player.figure.health = player.figure.most_health;
        self.players.push(player);
    }

    /// The first of a team stands in the middle of its start, and the others around it.
    pub(super) fn figure_at_start(&mut self, seat: Seat, health: u32) -> Figure {
        let way = Angle::degrees(120 * i32::from(seat.place) + 30);
        let length = if seat.place == 0 { 0 } else { CELL };
        let at = nudge(&self.ground.obstacles, self.ground.start(seat.team), way, length);
        Figure::new(self.last_serial.next(), at, self.tuning.basics.player.radius, health)
    }
}
