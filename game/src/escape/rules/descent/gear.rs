//! All that the Descent's hero has besides health, strength and a weapon.

use crate::escape::rules::prelude::*;
use strum::EnumCount;

/// What goes down to the next floor. These names are a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Belongings {
    pub flasks: Vec<FlaskKind>,
    /// In the order that they were taken.
    pub boons: Vec<Boon>,
    /// How often experience has raised the attack, and how much of it there is since.
    pub level: u32,
    pub experience: u32,
    /// How many more blows a tonic doubles.
    pub might: u32,
    pub has_risen: bool,
    /// Torch that is left over from the floor above.
    pub embers: u32,
}

#[derive(Clone, Debug)]
pub struct Gear {
    pub tuning: Arc<DescentTuning>,
    pub hero: HeroKind,
    pub rank: Rank,
    pub kept: Belongings,
    pub torch: u32,
    /// As the floor began.
    pub full_torch: u32,
    /// Harmless chests that were opened since the last mistake.
    pub streak: u32,
    /// Each boon's number, or 0 without it.
    amounts: [u32; Boon::COUNT],
    /// How often each has served on this floor.
    uses: [u32; Boon::COUNT],
}

impl Gear {
    /// For a floor that gives so much `torch`.
    pub fn new(
        tuning: Arc<DescentTuning>,
        hero: HeroKind,
        rank: Rank,
        kept: Belongings,
        torch: u32,
    ) -> Self {
        let mut amounts = [0; Boon::COUNT];
        for &boon in &kept.boons {
            amounts[boon as usize] = tuning.boons.get(&boon).copied().unwrap_or(0);
        }
        let torch = torch * tuning.heroes[&hero].torch_percent / 100 + kept.embers;
        let (kept, uses) = (Belongings { embers: 0, ..kept }, [0; Boon::COUNT]);
        Self { tuning, hero, rank, kept, torch, full_torch: torch, streak: 0, amounts, uses }
    }

    /// Its number, or 0 if the hero does not have it.
    pub fn amount(&self, boon: Boon) -> u32 {
        self.amounts[boon as usize]
    }

    pub fn has(&self, boon: Boon) -> bool {
        self.amount(boon) > 0
    }

    /// For a boon whose number is how often it serves on a floor.
    pub fn uses_left(&self, boon: Boon) -> u32 {
        self.amount(boon).saturating_sub(self.uses[boon as usize])
    }

    /// Takes one of those, if there is one.
    pub fn spend(&mut self, boon: Boon) -> bool {
        let can = self.uses_left(boon) > 0;
        self.uses[boon as usize] += u32::from(can);
        can
    }

    /// What is left of an enemy's `attack` after the buckler.
    pub fn parry(&mut self, attack: u32) -> u32 {
        let parried = self.uses_left(Boon::Buckler);
        self.uses[Boon::Buckler as usize] += parried;
        attack.saturating_sub(parried)
    }

    pub fn hardship(&self, hardship: Hardship) -> u32 {
        self.tuning.hardship(hardship, self.rank)
    }

    pub fn is_dark(&self) -> bool {
        self.torch == 0
    }

    /// A fifth of the torch is left, or less.
    pub fn is_low(&self) -> bool {
        self.torch * 5 <= self.full_torch
    }

    /// Of a touch in the dark.
    pub fn dark_wound(&self) -> u32 {
        self.tuning.rules.dark_wound + self.hardship(Hardship::BitingDark)
    }

    /// What striking a harmless chest burns, on top of the blow.
    pub fn smash_torch(&self) -> u32 {
        self.tuning.rules.smash_torch + self.hardship(Hardship::CostlyMistakes)
    }

    pub fn blow_torch(&self, hero: &Hero) -> u32 {
        hero.weapon.map_or(1, |weapon| self.tuning.weapons[&weapon.model].torch)
    }

    /// Burns torch for one touch, and returns what the dark does to the hero.
    pub fn burn(&mut self, torch: u32) -> u32 {
        let hurts = self.is_dark() && torch > 0 && !self.spend(Boon::NightEyes);
        self.torch = self.torch.saturating_sub(torch);
        if hurts { self.dark_wound() } else { 0 }
    }

    /// The same for opening a chest.
    pub fn pay_for_opening(&mut self, has_blundered: bool) -> u32 {
        self.streak = if has_blundered { 0 } else { self.streak + 1 };
        let is_free =
            self.streak > 0 && self.streak.checked_rem(self.amount(Boon::SteadyHand)) == Some(0);
        self.burn((!is_free).into())
    }

    /// How many flasks can be carried.
    pub fn belt(&self) -> usize {
        let own = self.tuning.heroes[&self.hero].belt;
        (own.saturating_sub(self.hardship(Hardship::SmallBelt)).max(1)
            + self.amount(Boon::Bandolier)) as usize
    }

    pub fn has_room(&self) -> bool {
        self.kept.flasks.len() < self.belt()
    }

    /// Health, blows, a share of the enemies' health in percent, or torch.
    pub fn strength_of(&self, flask: FlaskKind) -> u32 {
        let amounts = &self.tuning.flasks;
        let plain = match flask {
            FlaskKind::Potion => {
                amounts.potion.saturating_sub(self.hardship(Hardship::ThinPotions))
            }
            FlaskKind::Tonic => amounts.tonic,
            FlaskKind::Poison => amounts.poison,
            FlaskKind::Oil => amounts.oil,
        };
        (plain * (100 + self.amount(Boon::StrongBrew))).div_ceil(100)
    }

    /// What the hero's next blow does.
    pub fn attack(&self, hero: &Hero) -> u32 {
        let bonus = |boon, holds| if holds { self.amount(boon) } else { 0 };
        let attack = hero.attack()
            + bonus(Boon::LastStand, hero.health * 2 <= hero.max_health)
            + bonus(Boon::BrightBlade, self.torch * 2 > self.full_torch);
        if self.kept.might > 0 { attack * 2 } else { attack }
    }

    /// The experience that next raises the attack.
    pub fn next_level(&self) -> u32 {
        self.tuning.rules.first_level + self.tuning.rules.level_step * self.kept.level
    }

    /// Says whether that has made the `hero` stronger.
    pub fn learn(&mut self, experience: u32, hero: &mut Hero) -> bool {
        let before = self.kept.level;
        self.kept.experience += experience;
        while self.kept.experience >= self.next_level() {
            self.kept.experience -= self.next_level();
            self.kept.level += 1;
            hero.strength += 1;
        }
        self.kept.level > before
    }

    /// The health that a hero who has just fallen rises with, if they do.
    pub fn rise(&mut self) -> Option<u32> {
        let can = self.has(Boon::PhoenixFeather) && !self.kept.has_risen;
        self.kept.has_risen |= can;
        can.then(|| self.amount(Boon::PhoenixFeather))
    }

    /// As stored digests have it. This must never change.
    pub fn digest(&self) -> Vec<u32> {
        let Belongings { level, experience, might, has_risen, .. } = self.kept;
        let own = [self.torch, self.streak, level, experience, might, has_risen.into()];
        own.into_iter().chain(self.kept.flasks.iter().map(|&flask| flask as u32)).collect()
    }
}
