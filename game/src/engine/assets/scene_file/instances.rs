//! The engine removes a node that its prefab no longer has. It panics if that is the root, or has
//! another prefab's instance below it. So those are looked up before it reads the scene.

use super::{
    outline::Region,
    vet::{is_an_instance, node_name, nodes_in, prefab_of},
};
use crate::engine::prelude::*;
use fyrox::{asset::untyped::UntypedResource, resource::model::Model};
use std::collections::BTreeSet;

fn handle_in(node: &Region, name: &str) -> Option<Handle<Node>> {
    let handle = node.child(name)?;
    let (index, generation) = (handle.number("Index")?, handle.number("Generation")?);
    Some(Handle::new(index as u32, generation as u32)).filter(|_| generation > 0)
}

/// The nodes that the engine must not remove.
fn bearers_in<'r, 'a>(file: &'r Region<'a>) -> Vec<&'r Region<'a>> {
    let (nodes, mut bearers) = (Vec::from_iter(nodes_in(file)), BTreeSet::new());
    let node = |index: usize| nodes.get(index).copied().flatten();
    let parent = |index: usize| Some(handle_in(node(index)?, "Parent")?.index() as usize);
    for instance in (0..nodes.len()).filter(|&index| node(index).is_some_and(is_an_instance)) {
        let mut next = parent(instance).or(Some(instance));
        while let Some(index) = next.filter(|&index| bearers.insert(index)) {
            next = parent(index);
        }
    }
    bearers.into_iter().filter_map(node).collect()
}

impl Assets {
    /// Of the vetted `text` of the scene or prefab at `path`.
    pub(super) async fn check_instances(&self, path: &Path, text: &str) -> Result<()> {
        let damaged = |cause| Error::from(Notice::new(Trouble::Damaged, path, cause));
        let file = Region::parse(text).map_err(damaged)?;
        for node in bearers_in(&file) {
            let Some(id) = prefab_of(node) else { continue };
            let mut prefab = UntypedResource::from(id);
            self.resources.state().request_resource(&mut prefab);
            self.wait_for(path, [prefab.clone()]).await?;
            let original = handle_in(node, "Original").unwrap_or_default();
            let is_there = prefab.try_cast::<Model>().is_some_and(|prefab| {
                let model = prefab.data_ref();
                model
                    .as_loaded_ref()
                    .is_some_and(|it| it.get_scene().graph.is_valid_handle(original))
            });
            if !is_there {
                let name = node_name(node);
                let cause =
                    format!("{name} is not in its prefab; restore an earlier copy of either");
                return node.fault(cause).map_err(damaged);
            }
        }
        Ok(())
    }
}
