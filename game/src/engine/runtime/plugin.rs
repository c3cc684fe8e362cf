//! The Fyrox plugin. Each script registers itself, from its own file.

use crate::engine::assets::textures::import_textures_as_pixel_art;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
    script::constructor::ScriptConstructorContainer,
};
use std::sync::Arc;

pub enum Registration {
    Script(fn(&ScriptConstructorContainer)),
    /// Lets the Inspector edit fields whose types are the game's own.
    PropertyEditors(fn(&PropertyEditorDefinitionContainer)),
}

inventory::collect!(Registration);

/// Offers a script in the editor, and lets scenes that have it load.
macro_rules! script {
    ($script:ident) => {
        inventory::submit!($crate::engine::runtime::plugin::Registration::Script(|scripts| {
            scripts.add::<$script>(stringify!($script));
        }));
    };
}
pub(crate) use script;

/// Declares an enum that a script's field can have: scenes save it, and the Inspector lists it.
/// Scenes save a variant's position, so new ones go at the end.
macro_rules! inspectable {
    ($(#[$more:meta])* pub enum $name:ident $variants:tt) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
        $(#[$more])*
        pub enum $name $variants

        inventory::submit!($crate::engine::runtime::plugin::Registration::PropertyEditors(
            |editors| editors.register_inheritable_enum::<$name, _>()
        ));
    };
}
pub(crate) use inspectable;

/// Tells an engine about the game's scripts: the editor's, the window's or a headless one.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game;

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        import_textures_as_pixel_art(context.resource_manager);
        for registration in inventory::iter::<Registration> {
            if let Registration::Script(add) = registration {
                add(&context.serialization_context.script_constructors);
            }
        }
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        for registration in inventory::iter::<Registration> {
            if let Registration::PropertyEditors(add) = registration {
                add(&editors);
            }
        }
    }
}
