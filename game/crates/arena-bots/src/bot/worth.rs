//! What gear and training are worth to one bot.

use super::*;

type Loadout = [Option<Gear>; 3];

/// A bot's likings, in percent. They make bots differ, and keep them from all wanting one thing.
pub struct Preferences {
    weapons: [u32; WeaponKind::ALL.len()],
    items: [u32; ItemKind::ALL.len()],
    stats: [u32; Stat::ALL.len()],
}

/// Where a piece of gear would go, and by how many percent it would make the bot stronger.
#[derive(Clone, Copy)]
pub struct Gain {
    pub slot: Slot,
    pub percent: u32,
}

impl Preferences {
    pub fn new(dice: &mut Dice) -> Self {
        Self {
            weapons: std::array::from_fn(|_| dice.roll(90..=110)),
            items: std::array::from_fn(|_| dice.roll(65..=135)),
            stats: std::array::from_fn(|_| dice.roll(80..=120)),
        }
    }

    /// None unless `gear` is clearly better than what it would replace.
    pub fn gain(&self, tuning: &Tuning, member: &Member, gear: Gear) -> Option<Gain> {
        let first = if matches!(gear, Gear::Weapon(_)) { 0 } else { 1 };
        let gains = Slot::ALL[first..].iter().map(|&slot| self.gain_in(tuning, member, gear, slot));
        gains.rev().max_by_key(|gain| gain.percent).filter(|gain| gain.percent >= 2)
    }

    pub fn gain_in(&self, tuning: &Tuning, member: &Member, gear: Gear, slot: Slot) -> Gain {
        let mut loadout = member.slots.map(|held| held.map(|held| held.gear));
        let before = self.loadout(tuning, &loadout).max(1);
        loadout[slot as usize] = Some(gear);
        let percent = 100 * self.loadout(tuning, &loadout).saturating_sub(before) / before;
        Gain { slot, percent: percent as u32 }
    }

    pub fn best_weapon(&self, tuning: &Tuning, member: &Member) -> Option<(Slot, Weapon)> {
        weapons(member).rev().max_by_key(|&(_, weapon)| self.weapon(tuning, weapon))
    }

    /// The stat that gives most for its cost, and that cost.
    pub fn next_training(&self, tuning: &Tuning, member: &Member) -> Option<(Stat, u32)> {
        let offers = Stat::ALL.into_iter().filter_map(|stat| {
            let index = stat as usize;
            let training = tuning.training(stat, member.trained[index])?;
            let (weight, base) = match stat {
                Stat::Critical => (70, 100),
                Stat::MoveSpeed => (180, member.stats[index]),
                _ => (100, member.stats[index]),
            };
            let gain = u64::from(training.gain * weight) * u64::from(self.stats[index]) * 1000;
            Some((gain / u64::from(base.max(1)) / u64::from(training.cost.max(1)), stat, training))
        });
        offers.max_by_key(|&(value, ..)| value).map(|(_, stat, training)| (stat, training.cost))
    }

    /// The best weapon, raised by a share for each other thing.
    fn loadout(&self, tuning: &Tuning, loadout: &Loadout) -> u64 {
        let weapons = loadout.iter().filter_map(|gear| match gear {
            Some(Gear::Weapon(weapon)) => Some((self.weapon(tuning, *weapon), weapon.kind)),
            _ => None,
        });
        let Some((best, kind)) = weapons.clone().max() else { return 0 };
        let sidearms = weapons.filter(|(_, other)| other.is_ranged() != kind.is_ranged());
        let mut percent = 100 + sidearms.map(|(worth, _)| 10 * worth / best).max().unwrap_or(0);
        let mut last = None;
        for gear in loadout {
            if let Some(Gear::Item(item)) = *gear {
                let is_twin = last.replace(item.kind) == Some(item.kind);
                if !is_twin || adds_up(item.kind) {
                    percent += u64::from(self.item(tuning, item, kind));
                }
            }
        }
        best * percent
    }

    /// Its damage over time, allowing for how often it hits and how safe it keeps its wielder.
    fn weapon(&self, tuning: &Tuning, weapon: Weapon) -> u64 {
        let facts = tuning.weapon(weapon);
        let handiness = match weapon.kind {
            WeaponKind::Sword => 100,
            WeaponKind::Spear => 117,
            WeaponKind::Hammer => 110,
            WeaponKind::Bow => 150,
            WeaponKind::Blunderbuss => 76,
            WeaponKind::Staff => 140,
        };
        let liking = u64::from(handiness * self.weapons[weapon.kind as usize]);
        (u64::from(facts.damage * facts.shots) * liking / u64::from(facts.period.0.max(1))).max(1)
    }

    /// In percent of the wielder's strength.
    fn item(&self, tuning: &Tuning, item: Item, weapon: WeaponKind) -> u32 {
        let facts = tuning.item(item);
        let by_rarity = |common: u32| common * (4 + item.rarity as u32) / 4;
        let worth = match item.kind.power() {
            Power::Raises(_) if item.kind.is_active() => facts.power * 2 / 5,
            Power::Raises(Stat::Health) | Power::Dashes | Power::Shields => facts.power / 2,
            Power::Raises(Stat::MoveSpeed) => facts.power * 3 / 2,
            Power::Raises(_) => facts.power,
            Power::PoisonsShots if weapon.is_ranged() => facts.power * 3,
            Power::PoisonsBlows if !weapon.is_ranged() => facts.power * 3,
            Power::PoisonsShots | Power::PoisonsBlows => 0,
            Power::Own => by_rarity(match item.kind {
                ItemKind::Halo => 16,
                ItemKind::Cloak => 13,
                ItemKind::Bell => 5,
                _ => 9,
            }),
        };
        worth * self.items[item.kind as usize] / 100
    }
}

/// Whether two are better than one. Two actives of a kind share their cooldown.
fn adds_up(kind: ItemKind) -> bool {
    !kind.is_active() && matches!(kind.power(), Power::Raises(_) | Power::Shields)
}
