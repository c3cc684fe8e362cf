//! All that is drawn on one picture, in order.

use super::{changes::Hashes, drawing::DrawCall, patch::Patch};
use crate::engine::prelude::*;
use fyrox::{
    fxhash::FxHasher,
    material::{MaterialResource, MaterialResourceBinding},
    resource::texture::{Texture, TextureResource},
};
use std::hash::{Hash, Hasher};

#[derive(Clone)]
pub enum Batch {
    Patches(MaterialResource, Vec<Patch>),
    /// One patch whose picture is the layer of the ground, with the parts that the material shades.
    Ground(MaterialResource, Patch, Vec<Area>),
    /// What cannot be cut into parts, such as a sprite that is turned.
    Other(DrawCall),
}

impl Batch {
    pub fn material(&self) -> &MaterialResource {
        match self {
            Self::Patches(material, _) | Self::Ground(material, ..) => material,
            Self::Other(call) => &call.material,
        }
    }

    pub fn patches(&self) -> &[Patch] {
        match self {
            Self::Patches(_, patches) => patches,
            Self::Ground(_, patch, _) => std::slice::from_ref(patch),
            Self::Other(_) => &[],
        }
    }

    pub fn textures(&self) -> Vec<TextureResource> {
        let material = self.material().data_ref();
        let bindings = material.as_loaded_ref().into_iter().flat_map(|it| it.bindings().values());
        let texture = |binding: &MaterialResourceBinding| match binding {
            MaterialResourceBinding::Texture(binding) => binding.value.clone(),
            MaterialResourceBinding::PropertyGroup(_) => None,
        };
        bindings.filter_map(texture).collect()
    }

    /// A hash of its shader and its textures as they now are.
    fn look(&self) -> u64 {
        let hasher = &mut FxHasher::default();
        self.material()
            .data_ref()
            .as_loaded_ref()
            .map(|it| it.shader().resource_uuid())
            .hash(hasher);
        for texture in self.textures() {
            texture.resource_uuid().hash(hasher);
            texture.data_ref().as_loaded_ref().map(Texture::modifications_count).hash(hasher);
        }
        hasher.finish()
    }
}

#[derive(Default)]
pub struct Layer {
    /// From bottom to top.
    pub batches: Vec<Batch>,
    pub hashes: Hashes,
}

fn hash_of(value: impl Hash) -> u64 {
    fyrox::fxhash::hash64(&value)
}

impl Layer {
    /// Hashes its batches as they lie on `area`, and says whether that differs from last time.
    pub fn rehash(&mut self, area: Area, ground: Option<&Layer>) -> bool {
        let mut hashes = Hashes::blank(area);
        for batch in &self.batches {
            let look = batch.look();
            match batch {
                Batch::Patches(_, patches) => {
                    patches.iter().for_each(|patch| hashes.add(patch.area, hash_of((look, patch))))
                }
                Batch::Ground(_, patch, _) => hashes
                    .add(patch.area, hash_of((look, patch, ground.map(|it| it.hashes.total())))),
                Batch::Other(call) => hashes.add(area, hash_of((look, call))),
            }
        }
        std::mem::replace(&mut self.hashes, hashes) != self.hashes
    }

    /// What must be drawn anew on a picture that shows `old`.
    pub fn changes_since(&self, old: &Hashes) -> Vec<Area> {
        let changes = self.hashes.changes_since(old);
        let can_be_cut = !self.batches.iter().any(|batch| matches!(batch, Batch::Other(_)));
        if can_be_cut || changes.is_empty() { changes } else { vec![self.hashes.area] }
    }
}
