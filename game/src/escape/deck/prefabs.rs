//! What is spawned for the dealt chests, and for what comes out of them.

use crate::engine::{runtime::plugin::Registration, script::*};
use fyrox::resource::model::ModelResource;

inventory::submit!(Registration::PropertyEditors(
    |editors| editors.register_inheritable_inspectable::<Prefabs>()
));

macro_rules! prefabs {
    ($($kind:ident),*; $($extra:ident),*) => {
        /// Each has its script on its root node.
        #[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[type_uuid(id = "685f3301-77dc-4df5-a0be-699604db63b5")]
        #[visit(optional)]
        pub struct Prefabs {
            $(pub $kind: Option<ModelResource>,)*
            $(pub $extra: Option<ModelResource>,)*
        }

        impl Prefabs {
            /// Those that every level needs, each with the kind of thing that it must be.
            pub fn all(&self) -> Vec<(&'static str, &Option<ModelResource>)> {
                vec![$((stringify!($kind), &self.$kind)),*]
            }

            pub fn named(&self, kind: &str) -> Option<&ModelResource> {
                match kind {
                    $(stringify!($kind) => self.$kind.as_ref(),)*
                    $(stringify!($extra) => self.$extra.as_ref(),)*
                    _ => None,
                }
            }
        }
    };
}

// Those after the semicolon are the Descent's.
prefabs!(chest, key, weapon, flask, bomb, enemy; coffer, rune, monster, lit_bomb, carried_flask);
