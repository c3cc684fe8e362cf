//! Giving a room the look of another theme.

use super::change::Change;
use crate::{
    engine::script::Sprite,
    escape::level::{piece::Piece, prelude::*},
};
use fyrox::scene::{animation::AnimationPlayer, dim2::rectangle::Rectangle, tilemap::TileMap};
use std::mem;

/// The props that take each other's place, in the order of the themes.
const COUNTERPARTS: [[&str; 3]; 10] = [
    ["wall_torch", "wall_sconce", "wall_brazier"],
    ["hanging_ivy", "wall_banner", "wall_tools"],
    ["butterflies", "ice_glints", "steam_vent"],
    ["fallen_leaves", "frost_crack", "glowing_crack"],
    ["fern", "ice_shards", "lava_rock"],
    ["flowers", "candles", "coals"],
    ["lily_pads", "cobweb", "lava_bubble"],
    ["rubble", "bones", "scrap"],
    ["tall_grass", "snow_drift", "ash"],
    ["toadstools", "grave_slab", "chain"],
];

/// What a level needs in order to look like another theme.
#[derive(Default)]
pub struct Reskin {
    /// Of its tiles, its music and its things.
    pub changes: Vec<Change>,
    /// Each prop to take away, and the prefab to put in its place.
    pub props: Vec<(Handle<Node>, PathBuf)>,
}

impl Reskin {
    /// It changes what came with a theme. It leaves a designer's own files in place, and any prop that
    /// has children or is animated.
    pub async fn to(theme: Theme, graph: &Graph, assets: &Assets) -> Result<Self> {
        let path_of = |resource: Option<&fyrox::asset::untyped::UntypedResource>| {
            assets.resources.resource_path(resource?)
        };
        let is_anothers = |path: Option<PathBuf>, own: fn(Theme) -> String| {
            Theme::all().any(|other| other != theme && path == Some(own(other).into()))
        };
        let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
        let bindings = players
            .flat_map(|player| player.animations().iter())
            .flat_map(|it| it.track_bindings().values());
        let animated = Vec::from_iter(bindings.map(|binding| binding.target()));
        let is_built_on =
            |node: Handle<Node>| !graph[node].children().is_empty() || animated.contains(&node);
        let mut reskin = Self::default();
        for (handle, node) in graph.pair_iter() {
            if let Some(map) = node.cast::<TileMap>()
                && is_anothers(path_of(map.tile_set().map(AsRef::as_ref)), Theme::tile_set)
            {
                let mut brush = Some(assets.load(&theme.brush()).await?);
                reskin
                    .changes
                    .push(Change::tile_set(handle, assets.load(&theme.tile_set()).await?));
                reskin.changes.push(Change::new(handle, move |node| {
                    let map = node.cast_mut::<TileMap>()?;
                    let old = map.active_brush().cloned();
                    map.set_active_brush(mem::replace(&mut brush, old));
                    Some(())
                }));
            }
            if let Some(level) = node.try_get_script::<Level>()
                && is_anothers(path_of(level.music.as_ref().map(AsRef::as_ref)), Theme::music)
            {
                reskin
                    .changes
                    .push(Change::music(handle, Some(assets.load(&theme.music()).await?)));
            }
            if Kind::of(node).is_some_and(|(_, thing)| thing.has_themes()) {
                let mut row = theme as u32;
                reskin.changes.push(Change::new(handle, move |node| {
                    let frame = node.cast::<Rectangle>()?.uv_rect();
                    node.show_row(mem::replace(&mut row, (frame.y() / frame.h()) as u32));
                    Some(())
                }));
            }
            let prefab = path_of(node.resource().as_ref().map(AsRef::as_ref))
                .filter(|_| Piece::of(node) == Some(Piece::Prop) && !is_built_on(handle));
            let file = |names: &[&str; 3], theme: Theme| {
                PathBuf::from(format!("{}/{}.rgs", theme.props_folder(), names[theme as usize]))
            };
            let is_it = |names: &&[&str; 3]| {
                Theme::all().any(|other| other != theme && prefab == Some(file(names, other)))
            };
            reskin
                .props
                .extend(COUNTERPARTS.iter().find(is_it).map(|names| (handle, file(names, theme))));
        }
        Ok(reskin)
    }
}
