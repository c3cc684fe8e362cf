//! Edits of a scene that can be taken back.

use crate::escape::{level::prelude::*, scripts::door::Door};
use fyrox::scene::tilemap::{TileDefinitionHandle, TileMap, tileset::TileSetResource};
use fyrox_sound::buffer::SoundBufferResource;
use std::{fmt, mem};

/// It trades what it holds for what a node has, so applying it again undoes it.
pub struct Change(Box<dyn FnMut(&mut Graph) + Send>);

impl fmt::Debug for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Change")
    }
}

impl Change {
    pub(super) fn new(
        node: Handle<Node>,
        mut trade: impl FnMut(&mut Node) -> Option<()> + Send + 'static,
    ) -> Self {
        Self(Box::new(move |graph| _ = graph.try_get_node_mut(node).ok().and_then(&mut trade)))
    }

    /// Makes the change, or takes it back.
    pub fn apply(&mut self, graph: &mut Graph) {
        self.0(graph)
    }

    /// Of a tile `map`. None is no tile.
    pub fn tiles(
        map: Handle<Node>,
        mut tiles: Vec<(Vector2<i32>, Option<TileDefinitionHandle>)>,
    ) -> Self {
        Self::new(map, move |node| {
            let map = node.cast_mut::<TileMap>()?;
            for (spot, tile) in &mut tiles {
                *tile = match *tile {
                    Some(tile) => map.insert_tile(*spot, tile),
                    None => map.remove_tile(*spot),
                };
            }
            Some(())
        })
    }

    /// Of the node with the Level script.
    pub fn par(level: Handle<Node>, mut par: u32) -> Self {
        Self::new(level, move |node| {
            node.try_get_script_mut::<Level>().map(|it| mem::swap(&mut *it.par, &mut par))
        })
    }

    pub(super) fn tile_set(map: Handle<Node>, tile_set: TileSetResource) -> Self {
        let mut tile_set = Some(tile_set);
        Self::new(map, move |node| {
            let map = node.cast_mut::<TileMap>()?;
            let old = map.tile_set().cloned();
            map.set_tile_set(mem::replace(&mut tile_set, old));
            Some(())
        })
    }

    /// Of the same.
    pub fn music(level: Handle<Node>, mut music: Option<SoundBufferResource>) -> Self {
        Self::new(level, move |node| {
            node.try_get_script_mut::<Level>().map(|it| mem::swap(&mut *it.music, &mut music))
        })
    }

    /// Of a door's Leads To, or of the Level's Next Scene.
    pub fn onward(node: Handle<Node>, mut name: String) -> Self {
        Self::new(node, move |node| {
            let field = match node.has_script::<Door>() {
                true => &mut node.try_get_script_mut::<Door>()?.leads_to,
                false => &mut node.try_get_script_mut::<Level>()?.next_scene,
            };
            mem::swap(&mut **field, &mut name);
            Some(())
        })
    }
}

/// What [`Change::onward`] would replace, if `node` has either field.
pub fn onward_of(node: &Node) -> Option<&str> {
    let door = node.try_get_script::<Door>().map(|door| &door.leads_to);
    Some(door.or_else(|| Some(&node.try_get_script::<Level>()?.next_scene))?)
}
