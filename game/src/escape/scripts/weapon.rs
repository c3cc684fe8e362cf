//! The hero holds one weapon, which adds to the attack. Taking another leaves the old one where
//! the new one lay.

use crate::{engine::runtime::script::*, escape::rules::hero::Hero};
use serde::{Deserialize, Serialize};
use strum::VariantArray as _;
use strum_macros::{Display, VariantArray};

/// In the order of the sprite sheets.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Model {
    #[default]
    Dagger,
    Sword,
    Axe,
    Crossbow,
    Hammer,
}

/// One weapon, in a chest, on the floor or in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponStats {
    pub model: Model,
    pub bonus: u32,
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b75b0a41-e530-4e7a-b767-a77d48627025")]
#[visit(optional)]
pub struct Weapon {
    /// What the dagger adds to the hero's attack.
    #[reflect(max_value = 1000.0)]
    pub dagger_bonus: InheritableVariable<u32>,
    /// What the sword adds.
    #[reflect(max_value = 1000.0)]
    pub sword_bonus: InheritableVariable<u32>,
    /// What the axe adds.
    #[reflect(max_value = 1000.0)]
    pub axe_bonus: InheritableVariable<u32>,
    /// What the crossbow adds.
    #[reflect(max_value = 1000.0)]
    pub crossbow_bonus: InheritableVariable<u32>,
    /// What the storm hammer adds.
    #[reflect(max_value = 1000.0)]
    pub hammer_bonus: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub arms: WeaponStats,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            dagger_bonus: 2.into(),
            sword_bonus: 3.into(),
            axe_bonus: 4.into(),
            crossbow_bonus: 5.into(),
            hammer_bonus: 6.into(),
            arms: WeaponStats::default(),
        }
    }
}

impl Weapon {
    /// One of each model, in their order.
    pub fn armoury(&self) -> impl Iterator<Item = WeaponStats> {
        Model::VARIANTS.iter().map(|&model| {
            let bonus = match model {
                Model::Dagger => *self.dagger_bonus,
                Model::Sword => *self.sword_bonus,
                Model::Axe => *self.axe_bonus,
                Model::Crossbow => *self.crossbow_bonus,
                Model::Hammer => *self.hammer_bonus,
            };
            WeaponStats { model, bonus }
        })
    }

    /// Returns the weapon that the hero puts down.
    pub fn take(&self, hero: &mut Hero) -> Option<WeaponStats> {
        hero.weapon.replace(self.arms)
    }
}

impl ScriptTrait for Weapon {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.scene.graph[ctx.handle].show_column(self.arms.model as u32);
        Ok(())
    }
}
