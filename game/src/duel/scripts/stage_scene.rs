//! A stage or the hall in the engine: a scene with a [`FighterSprite`] for each seat.

use super::fighter_sprite::FighterSprite;
use crate::engine::render::picture::Picture;
use crate::{duel::prelude::*, engine::render::picture::to_world};
use fyrox::{
    material::MaterialResource, resource::texture::TextureResource,
    scene::dim2::rectangle::Rectangle,
};

/// One that is not in the engine yet.
pub struct LoadedStage {
    scene: Scene,
    path: PathBuf,
    sprites: [Handle<Node>; 2],
}

pub struct StageScene {
    scene: OpenScene,
    sprites: [Handle<Node>; 2],
    /// The middles of the fighters' pictures in the scene's own pixels, when they are at rest.
    places: [Point; 2],
}

impl StageScene {
    /// The scene `data/...`.
    pub async fn load(assets: &Assets, resource: &str) -> Result<LoadedStage> {
        let path = assets.data.require(resource)?;
        let mut scene = assets.load_scene(&path).await?;
        scene.graph.update_hierarchical_data();
        let find = |seat: Seat| {
            let is_it = |node: &Node| {
                let own = node.try_get_script::<FighterSprite>().map(FighterSprite::seat);
                own == Some(seat)
                    && node.cast::<Rectangle>().is_some()
                    && node.is_globally_enabled()
            };
            let found = scene.graph.pair_iter().find(|(_, node)| is_it(node));
            let number = seat.number();
            let cause = format!("no rectangle has the FighterSprite script for player {number}");
            found.map(|(handle, _)| handle).ok_or_else(|| Error::file(&path, cause))
        };
        let sprites = [find(Seat::One)?, find(Seat::Two)?];
        Ok(LoadedStage { scene, path, sprites })
    }

    pub fn open(LoadedStage { scene, path, sprites }: LoadedStage, runtime: &mut Runtime) -> Self {
        let places = sprites.map(|sprite| {
            let world = scene.graph[sprite].global_position().xy();
            world.map(|units| (-units * PIXELS_PER_UNIT as f32).round().clamp(-1e4, 1e4) as i32)
        });
        Self { scene: runtime.add_scene(scene, &path), sprites, places }
    }

    /// Where the fighters are on a `canvas`, whose middle the scene is in.
    pub fn places(&self, canvas: Point) -> [Point; 2] {
        self.places.map(|place| place + (canvas - BASE_CANVAS) / 2)
    }

    /// Puts the sheet of a fighter in `seat`, or nobody.
    pub fn show_fighter(
        &self,
        runtime: &mut Runtime,
        seat: Seat,
        texture: Option<TextureResource>,
    ) {
        let graph = &mut self.scene.get_mut(runtime).graph;
        if let Ok(sprite) = graph.try_get_mut_of_type::<Rectangle>(self.sprites[seat.index()]) {
            sprite.set_visibility(texture.is_some());
            // A copy, since the two seats may share their material.
            let copy = sprite.material().data_ref().as_loaded_ref().cloned();
            if let (Some(mut material), Some(texture)) = (copy, texture) {
                material.bind("diffuseTexture", texture);
                **sprite.material_mut() = MaterialResource::new_embedded(material);
            }
        }
    }

    pub fn animate(
        &self,
        runtime: &mut Runtime,
        seat: Seat,
        play: impl FnOnce(&mut FighterSprite),
    ) {
        let graph = &mut self.scene.get_mut(runtime).graph;
        if let Ok(sprite) = graph.try_get_script_of_mut(self.sprites[seat.index()]) {
            play(sprite);
        }
    }

    pub fn show(&self, picture: &mut Picture, shake: Point) {
        let center = to_world(BASE_CANVAS / 2 + shake);
        picture.scene = Some(SceneView { scene: self.scene.handle(), center });
        picture.mirrored_without = Some(self.sprites.into());
    }
}
