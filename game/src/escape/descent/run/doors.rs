//! From one floor to the next: the offer of boons, and what the hero takes along.

use super::{Floor, Refusal, Stage};
use crate::escape::descent::prelude::*;

const OFFERED: usize = 3;
/// Of embers, and of doubled blows. No tuning may pile up more than a save can hold.
const MOST_CARRIED: u32 = 999;

/// What a run is played on.
#[derive(Clone, Debug)]
pub struct Terms {
    pub tuning: Arc<DescentTuning>,
    pub seed: Seed,
    pub hero: HeroKind,
    pub rank: Rank,
    /// How many floors it has.
    pub floors: usize,
}

/// All of a run's state as a floor begins. These names are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub health: u32,
    pub max_health: u32,
    pub strength: i32,
    pub weapon: Option<WeaponStats>,
    pub kept: Belongings,
}

impl Terms {
    /// Of the first floor.
    pub fn entry(&self) -> Entry {
        let hero = &self.tuning.heroes[&self.hero];
        let health =
            hero.health.saturating_sub(self.tuning.hardship(Hardship::FrailHero, self.rank)).max(1);
        let kept = Belongings {
            flasks: hero.flasks.clone(),
            boons: Vec::from_iter(hero.boon),
            ..Belongings::default()
        };
        let mut entry = Entry {
            health,
            max_health: health,
            strength: hero.strength as i32,
            weapon: Some(self.tuning.weapon(hero.weapon)),
            kept,
        };
        entry.kept.flasks.truncate(self.gear_of(&entry).belt());
        entry
    }

    fn gear_of(&self, entry: &Entry) -> Gear {
        Gear::new(self.tuning.clone(), self.hero, self.rank, entry.kept.clone(), 0)
    }
}

impl Floor {
    pub(super) fn open_the_door(&mut self) {
        self.deeds.push(Some(Deed::Left(self.hero.health)));
        let Terms { tuning, seed, floors, .. } = &self.terms;
        if self.depth + 1 == *floors {
            return self.stage = Stage::Won;
        }
        let mut offer = Vec::from_iter(tuning.boons.keys().copied());
        // All are shuffled, so that a seed offers much the same whatever was taken before.
        seed.dice(&format!("boons {}", self.depth)).shuffle(&mut offer);
        offer.retain(|&boon| !self.gear().has(boon));
        offer.truncate(OFFERED);
        let gear = self.gear();
        let rest = tuning.rules.door_heals.saturating_sub(gear.hardship(Hardship::ShortRest));
        self.hero.heal(rest + if gear.is_dark() { 0 } else { gear.amount(Boon::Hearth) });
        (self.offered, self.stage) = (offer, Stage::Choosing);
    }

    pub(super) fn choose(&mut self, place: usize) -> Result<(), Refusal> {
        let offer = if self.stage == Stage::Choosing { &self.offered[..] } else { &[] };
        let (&boon, gear) = (offer.get(place).ok_or(Refusal::NotOffered)?, self.gear());
        let Hero { health, max_health, strength, weapon, .. } = self.hero;
        let mut entry = Entry { health, max_health, strength, weapon, kept: gear.kept.clone() };
        entry.kept.boons.push(boon);
        let onward = self.terms.gear_of(&entry);
        entry.kept.embers = (gear.torch * onward.amount(Boon::EmberJar) / 100).min(MOST_CARRIED);
        entry.kept.might = entry.kept.might.min(MOST_CARRIED);
        match boon {
            Boon::StoutHeart => {
                entry.max_health += onward.amount(boon);
                entry.health += onward.amount(boon);
            }
            Boon::Bandolier => {
                entry.kept.flasks.extend(vec![FlaskKind::Potion; onward.belt() - gear.belt()])
            }
            _ => {}
        }
        self.stage = Stage::Leaving(entry);
        Ok(())
    }
}
