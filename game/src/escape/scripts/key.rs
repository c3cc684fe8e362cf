//! A key is picked up on entering its cell. Nothing destroys one.

use crate::{engine::runtime::script::*, escape::rules::hero::Hero};

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b5936824-d4d4-4e2d-b13a-d5514d6b32f3")]
#[visit(optional)]
pub struct Key {}

impl Key {
    pub fn pick_up(&self, hero: &mut Hero) {
        hero.keys += 1;
    }
}

impl ScriptTrait for Key {}
