//! The hero holds one weapon, which adds to the attack. Taking another leaves the old one where
//! the new one lay.

use super::prelude::*;
use strum::VariantArray;

thing!(Weapon, "weapon");

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b75b0a41-e530-4e7a-b767-a77d48627025")]
#[visit(optional)]
pub struct Weapon {
    /// Which weapon it is, if it is placed by hand. It adds that one's bonus, from below.
    pub model: InheritableVariable<Model>,
    /// What the dagger adds to the hero's attack.
    #[reflect(max_value = 1000.0)]
    #[default(2.into())]
    pub dagger_bonus: InheritableVariable<u32>,
    /// What the sword adds.
    #[reflect(max_value = 1000.0)]
    #[default(3.into())]
    pub sword_bonus: InheritableVariable<u32>,
    /// What the axe adds.
    #[reflect(max_value = 1000.0)]
    #[default(4.into())]
    pub axe_bonus: InheritableVariable<u32>,
    /// What the crossbow adds.
    #[reflect(max_value = 1000.0)]
    #[default(5.into())]
    pub crossbow_bonus: InheritableVariable<u32>,
    /// What the storm hammer adds.
    #[reflect(max_value = 1000.0)]
    #[default(6.into())]
    pub hammer_bonus: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub stats: WeaponStats,
}

impl Weapon {
    fn stats_of(&self, model: Model) -> WeaponStats {
        let bonus = match model {
            Model::Dagger => *self.dagger_bonus,
            Model::Sword => *self.sword_bonus,
            Model::Axe => *self.axe_bonus,
            Model::Crossbow => *self.crossbow_bonus,
            Model::Hammer => *self.hammer_bonus,
        };
        WeaponStats { model, bonus }
    }
}

/// With its bonus.
fn name(weapon: WeaponStats, color: Color) -> Phrase {
    Phrase::new(format!("weapon-{}", weapon.model), color).counting(weapon.bonus)
}

impl Thing for Weapon {
    fn still(&self) -> Option<Still> {
        Some(Still::Column(*self.model as u32))
    }

    fn begin(&mut self, _: &mut Turn) {
        self.stats = self.stats_of(*self.model);
    }

    fn fill(&mut self, content: Content, _: &mut Turn) {
        if let Content::Weapon(stats) = content {
            self.stats = stats;
        }
    }

    fn used(&mut self, turn: &mut Turn) {
        match turn.hero.weapon.replace(self.stats) {
            Some(old) => turn.replace_with(Content::Weapon(old)),
            None => turn.vanish(),
        }
        turn.play(sound!("weapon"));
        turn.show(Feedback::Animation(sheets::SPARKLE));
        turn.show(Feedback::Remark(name(self.stats, CYAN)));
        turn.show(Feedback::Flight(sheets::weapon(self.stats.model), Gauge::Weapon));
    }

    fn sight(&self, _: Cell, _: &Room, hero: &Hero) -> Sight {
        let color = if self.stats.bonus > hero.weapon_bonus() { LIME } else { SILVER };
        Sight {
            prompt: Some(Prompt::new(Action::Interact, name(self.stats, color))),
            facts: Facts::default().with("bonus", self.stats.bonus),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        [vec![3], Content::Weapon(self.stats).digest()].concat()
    }

    fn describe(&self, numbers: &mut Numbers) {
        numbers.weapons = Model::VARIANTS.iter().map(|&model| self.stats_of(model)).collect();
    }
}

impl ScriptTrait for Weapon {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.scene.graph[ctx.handle].show_column(self.stats.model as u32);
        Ok(())
    }
}
