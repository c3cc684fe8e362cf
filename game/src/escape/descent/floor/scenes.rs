//! The scene that a floor is shown in.

use super::{FloorPlan, FloorRoom, Rooms};
use crate::escape::level::{prelude::*, room_scene::*};

/// The room's own scene: that at `own`, or that in the game's data. One that is gone, or has changed
/// since the `plan` was dealt, is built again from plain tiles.
pub async fn scene_of(plan: &FloorPlan, own: Option<&Path>, assets: &Assets) -> Result<LevelFile> {
    for path in
        own.map(Path::to_owned).into_iter().chain([Rooms::path_of(&assets.data, &plan.room)])
    {
        if let Ok(level) = LevelFile::load(assets, &path).await
            && FloorRoom::as_placed(&level).is_ok_and(|room| {
                (&room.plan.layout, room.plan.theme) == (&plan.layout, plan.theme)
            })
        {
            return Ok(level);
        }
    }
    LevelFile::rebuilt(&plan.room, plain_scene(plan, assets).await?)
}

async fn plain_scene(
    FloorPlan { layout, theme, .. }: &FloorPlan,
    assets: &Assets,
) -> Result<Scene> {
    let music = assets.load(music_of(*theme)).await?;
    let set_level = |level: &mut Level| {
        (*level.deck, *level.clock_seconds, *level.music) = (Deck::default(), 0, Some(music))
    };
    let mut scene =
        room_scene(assets, (&layout.board, layout.start, layout.door), *theme, set_level).await?;
    for &pool in &layout.pools {
        place(assets, &mut scene, "pool", pool, *theme).await?;
    }
    Ok(scene)
}

fn music_of(theme: Theme) -> &'static str {
    match theme {
        Theme::Ruins => data_file!("data/music/descent_ruins.ogg"),
        Theme::Crypt => data_file!("data/music/descent_crypt.ogg"),
        Theme::Forge => data_file!("data/music/descent_forge.ogg"),
    }
}
