//! What is spawned for the dealt chests, and for what comes out of them.

use super::content::Content;
use crate::engine::{runtime::plugin::Registration, script::*};
use fyrox::resource::model::ModelResource;

inventory::submit!(Registration::PropertyEditors(
    |editors| editors.register_inheritable_inspectable::<Prefabs>()
));

macro_rules! prefabs {
    ($($kind:ident),*) => {
        /// Each has its script on its root node.
        #[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[type_uuid(id = "685f3301-77dc-4df5-a0be-699604db63b5")]
        #[visit(optional)]
        pub struct Prefabs { $(pub $kind: Option<ModelResource>,)* }

        impl Prefabs {
            /// Each with the kind of thing that it must be.
            pub fn all(&self) -> Vec<(&'static str, &Option<ModelResource>)> {
                vec![$((stringify!($kind), &self.$kind)),*]
            }
        }
    };
}

prefabs!(chest, key, weapon, flask, bomb, enemy);

impl Prefabs {
    pub fn of(&self, content: Content) -> Option<ModelResource> {
        self.all().into_iter().find(|&(kind, _)| kind == content.kind())?.1.clone()
    }
}
