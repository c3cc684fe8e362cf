//! What the scripts make their sprites show, cut from the real sheets.

use super::stage::{ATTACK, CHEST, RIGHT, Stage};
use crate::escape::rules::prelude::*;
use fyrox::scene::dim2::rectangle::Rectangle;
use image::{GenericImageView, RgbaImage};
use std::collections::HashSet;
use strum::VariantArray;

fn sheet(stage: &Stage, name: &str) -> RgbaImage {
    image::open(stage.runtime.assets.data.resolve(format!("data/sprites/{name}.png")))
        .unwrap()
        .into_rgba8()
}

fn sprite(stage: &Stage, node: Handle<Node>) -> &Rectangle {
    stage.run.scene.get(&stage.runtime).graph[node].cast().unwrap()
}

fn hero_sprite(stage: &Stage) -> &Rectangle {
    sprite(stage, stage.run.level_file().nodes.hero)
}

fn pixels(sprite: &Rectangle, sheet: &RgbaImage) -> Vec<u8> {
    let frame = sprite.uv_rect();
    let pixels = sheet
        .view(frame.x() as u32, frame.y() as u32, frame.w() as u32, frame.h() as u32)
        .to_image();
    assert!(pixels.pixels().any(|pixel| pixel[3] > 0), "an empty frame at {frame:?}");
    pixels.into_raw()
}

#[test]
fn the_heros_48_pictures_all_differ() {
    let mut stage = Stage::new(&["#D#", "#@#", "###"], &[]);
    let (sheet, mut pictures) = (sheet(&stage, "hero"), HashSet::new());
    let weapons = Model::VARIANTS.iter().map(|&model| Some(WeaponStats { model, bonus: 1 }));
    for weapon in weapons.chain([None]) {
        stage.hero_mut().weapon = weapon;
        for direction in Direction::ALL {
            stage.press(Action::Move(direction));
            pictures.insert(pixels(hero_sprite(&stage), &sheet));
            stage.press(ATTACK);
            pictures.insert(pixels(hero_sprite(&stage), &sheet));
            stage.wait(12);
        }
    }
    assert_eq!(pictures.len(), 48);
}

#[test]
fn a_step_glides_four_pixels_a_tick_from_the_tick_of_the_press() {
    let mut stage = Stage::new(&["@..D"], &[]);
    let pixel = |stage: &Stage| (-32.0 * hero_sprite(stage).global_position().x) as i32 - 16;
    stage.press(RIGHT);
    let path = [(); 10].map(|()| (pixel(&stage), stage.wait(1)).0);
    assert_eq!(path, [4, 8, 12, 16, 20, 24, 28, 32, 32, 32]);
}

#[test]
fn each_of_the_nine_enemies_has_an_idle_animation_of_its_own() {
    let mut all = HashSet::new();
    for picture in 0..9 {
        let mut stage = Stage::facing(Content::Enemy(EnemyStats {
            picture,
            health: 1,
            ..EnemyStats::default()
        }));
        let sheet = sheet(&stage, "enemies");

        let frames = HashSet::from(
            [(); 4].map(|()| (pixels(stage.sprite_at(CHEST), &sheet), stage.wait(9)).0),
        );
        assert!(frames.len() >= 2 && frames.is_disjoint(&all), "enemy {picture}");
        all.extend(frames);
    }
}
