//! A tile map names its brush, and a brush holds the editor's autotile settings, whose type only
//! the editor has. This stands in for it, so that the game loads a brush without complaint.

use fyrox::{
    asset::ResourceData,
    core::{Uuid, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
};
use std::{error::Error, path::Path};

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b320543d-3df0-43fd-b0d9-60a398f49853")]
pub struct IgnoredAutotileSettings {}

impl ResourceData for IgnoredAutotileSettings {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("only the editor saves brushes".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}
