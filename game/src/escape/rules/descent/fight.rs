//! A fight, as numbers. The enemy's script plays it, and the screen and the bots foresee it, by the
//! same functions.

use crate::escape::rules::prelude::*;

/// What the Briar King's thorns take for each blow.
const PRICK: u32 = 1;
/// What each of the Pale Abbess's strikes puts out of the torch.
const CHILL: u32 = 5;

/// An enemy in a fight. A player can see all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fighter {
    pub foe: Foe,
    pub full_health: u32,
    /// It strikes back at the last of so many.
    pub blows_left: u32,
    /// A blast has reached it.
    pub is_cracked: bool,
}

/// What an enemy suffers and does not answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    /// The edge of a blow, or a blow in its sleep.
    Blow(u32),
    /// So many percent of its full health.
    Poison(u32),
    Blast,
}

/// What killing an enemy would cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    pub blows: u32,
    pub health: u32,
    pub torch: u32,
}

impl Fighter {
    pub fn new(foe: Foe) -> Self {
        let fighter = Self { foe, full_health: foe.health, blows_left: 0, is_cracked: false };
        Self { blows_left: fighter.blows_a_strike(), ..fighter }
    }

    pub fn blows_a_strike(&self) -> u32 {
        if self.foe.species == Species::Golem { 2 } else { 3 }
    }

    pub fn is_dead(&self) -> bool {
        self.foe.health == 0
    }

    pub fn suffer(&mut self, harm: Harm, gear: Option<&Gear>) {
        let species = self.foe.species;
        let damage = match harm {
            Harm::Blow(damage) => {
                let is_wanted = self.foe.spoil == Some(Spoil::Key);
                let bounty =
                    gear.filter(|_| is_wanted).map_or(0, |it| it.amount(Boon::WantedPoster));
                let is_armoured = species == Species::FurnaceTyrant && !self.is_cracked;
                (damage + bounty).div_ceil(if is_armoured { 2 } else { 1 })
            }
            Harm::Poison(percent) => (self.full_health * percent).div_ceil(100),
            Harm::Blast if species.is_a_guardian() => self.full_health.div_ceil(3),
            Harm::Blast => self.foe.health,
        };
        self.is_cracked |= harm == Harm::Blast;
        self.foe.health = self.foe.health.saturating_sub(damage);
    }

    /// Takes a blow in its chest, which it does not count.
    pub fn wake(&mut self, hero: &Hero, gear: Option<&Gear>) {
        let has_a_dagger = hero.weapon.is_some_and(|it| it.model == Model::Dagger);
        let percent = gear.map_or(100, |gear| {
            100 + gear.amount(Boon::Assassin) + if has_a_dagger { 100 } else { 0 }
        });
        self.suffer(Harm::Blow(attack_of(hero, gear) * percent / 100), gear);
        self.blows_left += gear.map_or(0, |gear| gear.amount(Boon::Lullaby));
    }

    /// Takes a blow awake, and returns the wound that it answers with. It strikes even as it dies.
    pub fn answer(&mut self, hero: &Hero, gear: Option<&mut Gear>) -> u32 {
        let attack = attack_of(hero, gear.as_deref());
        self.suffer(Harm::Blow(attack), gear.as_deref());
        let prick = if self.foe.species == Species::BriarKing { PRICK } else { 0 };
        self.blows_left -= 1;
        if self.blows_left > 0 {
            return prick;
        }
        self.blows_left = self.blows_a_strike();
        let Some(gear) = gear else { return self.foe.attack };
        if gear.has(Boon::Thorns) {
            self.suffer(Harm::Blow(attack * gear.amount(Boon::Thorns) / 100), Some(gear));
        }
        if self.foe.species == Species::PaleAbbess {
            gear.torch = gear.torch.saturating_sub(CHILL);
        }
        prick + gear.parry(self.foe.attack.saturating_sub(gear.has(Boon::Thorns).into()))
    }

    /// If the hero struck it until it died, and did nothing else.
    pub fn forecast(mut self, is_asleep: bool, mut hero: Hero, gear: &Gear) -> Forecast {
        let (mut cost, torch, mut gear) = (Forecast::default(), gear.torch, gear.clone());
        while !self.is_dead() {
            let mut wound = 0;
            if is_asleep && cost.blows == 0 {
                self.wake(&hero, Some(&gear));
            } else {
                wound = self.answer(&hero, Some(&mut gear));
            }
            hero.hurt(wound);
            gear.use_might();
            let dark = gear.pay_for_a_blow(&hero, self.is_dead(), false);
            hero.hurt(dark);
            (cost.blows, cost.health) = (cost.blows + 1, cost.health + wound + dark);
        }
        Forecast { torch: torch - gear.torch, ..cost }
    }
}

impl Gear {
    /// After each blow.
    pub fn use_might(&mut self) {
        self.kept.might = self.kept.might.saturating_sub(1);
    }

    /// Returns what the dark does to the hero.
    pub fn pay_for_a_blow(&mut self, hero: &Hero, has_killed: bool, has_smashed: bool) -> u32 {
        self.streak = if has_smashed { 0 } else { self.streak };
        let is_free = has_killed && self.spend(Boon::QuickHands);
        let smash = if has_smashed { self.smash_torch() } else { 0 };
        self.burn(if is_free { 0 } else { self.blow_torch(hero) + smash })
    }
}

fn attack_of(hero: &Hero, gear: Option<&Gear>) -> u32 {
    gear.map_or(hero.attack(), |gear| gear.attack(hero))
}

/// The cells that a blow of that `model` also reaches, when `target` is struck from the cell `from`.
pub fn edge_of(model: Option<Model>, from: Cell, target: Cell) -> impl Iterator<Item = Cell> {
    // Each as so many cells beyond the target, and so many to its side.
    let shape: &[(i32, i32)] = match model {
        None | Some(Model::Dagger) => &[],
        Some(Model::Sword) => &[(1, 0)],
        Some(Model::Axe) => &[(0, -1), (0, 1), (-1, -1), (-1, 1)],
        Some(Model::Crossbow) => &[(1, 0), (2, 0), (3, 0), (4, 0)],
        Some(Model::Hammer) => &[(0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
    };
    let (x, y) = (target.x - from.x, target.y - from.y);
    shape.iter().map(move |(on, aside)| {
        Cell::new(target.x + x * on - y * aside, target.y + y * on + x * aside)
    })
}
