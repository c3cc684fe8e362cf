//! Shades the ground from the view: black where nobody has looked, dim where somebody has, lit in
//! the team's sight, and red where an attack is about to land.

use super::{
    ground::{AROUND, Ground},
    light::Lamp,
    shades::{Shade, Shades, dither, recolouring},
};
use crate::{
    arena::prelude::*,
    engine::{
        assets::textures::blank_texture,
        render::{
            changes::{SQUARE, squares_where},
            picture::PIXELS_PER_UNIT as CELL,
        },
        script::*,
    },
};
use fyrox::{
    material::MaterialResource,
    resource::texture::{TexturePixelKind, TextureResource},
};
use std::{
    array,
    sync::{Arc, OnceLock},
};
use strum::VariantArray;

script!(Shadows);

/// It shades a picture by `data/shaders/shaded.shader`: the structures' own, or that of the ground.
pub const MATERIAL: &str = "data/arena/structures.material";
/// Remembered ground fades out between these distances past the chart's edge, in pixels.
const FADE: (f32, f32) = (2.0, 30.0);

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f3a60c7d-2b94-4e18-a6f5-91d8b04c2e7a")]
#[visit(optional)]
pub struct Shadows {
    /// Over how many pixels sight fades at its rim.
    #[reflect(max_value = 64.0)]
    #[default(14.into())]
    pub rim: InheritableVariable<u32>,
    /// How many pixels of an obstacle are lit.
    #[reflect(max_value = 64.0)]
    #[default(34.into())]
    pub bite: InheritableVariable<u32>,
    /// The view, and the part of the map that is on the canvas.
    #[visit(skip)]
    #[reflect(hidden)]
    pub cue: Option<(Arc<View>, Area)>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub canvas: Option<TextureResource>,
}

/// Gives the shader its two textures, and returns the one for the shades.
pub fn bind_textures(material: &MaterialResource, size: Point) -> TextureResource {
    let canvas = blank_texture(size, TexturePixelKind::R8);
    // No two colours of the palette have the same red, so that names a colour.
    let ramps = blank_texture(point(256, Shade::VARIANTS.len() as i32), TexturePixelKind::RGBA8);
    for (row, shade) in
        ramps.data_ref().modify().data_mut().chunks_mut(256 * 4).zip(Shade::VARIANTS)
    {
        for (color, shown) in recolouring(*shade) {
            row[usize::from(color.r) * 4..][..4].copy_from_slice(&[shown.r, shown.g, shown.b, 255]);
        }
    }
    material.data_ref().bind("shades", canvas.clone());
    material.data_ref().bind("ramps", ramps);
    canvas
}

/// The parts of the canvas in which some of the `shades` are not lit.
pub fn parts_in_shade(shades: &TextureResource) -> Vec<Area> {
    let shades = shades.data_ref();
    let size = shades.kind().rectangle_size().unwrap_or_default().cast::<i32>();
    let (pixels, lit) = (shades.data(), [Shade::Lit as u8; SQUARE as usize]);
    // A square that the canvas cuts reads on into the next row, and at worst is shaded needlessly.
    squares_where(Area::default().with_size(size), |x, y| {
        let row = |y: i32| pixels[(y * size.x + x) as usize..].first_chunk();
        (y..size.y.min(y + SQUARE)).any(|y| row(y) != Some(&lit))
    })
}

type Stamp = [[u8; CELL as usize]; CELL as usize];

/// The shades of an uncharted cell, given which of those around it are charted.
fn fringe(charted: u8) -> &'static Stamp {
    static STAMPS: [OnceLock<Stamp>; 256] = [const { OnceLock::new() }; 256];
    let shade = |x: i32, y: i32| {
        let gap = |at: i32, side: i32| [at, 0, CELL - 1 - at][(side + 1) as usize] as f32;
        let near = (0..).zip(AROUND).filter(|(bit, _)| charted >> bit & 1 == 1);
        let mut distances = near.map(|(_, side)| gap(x, side.0).hypot(gap(y, side.1)));
        let is_near =
            distances.any(|distance| distance < FADE.0 + (FADE.1 - FADE.0) * dither(x, y));
        (if is_near { Shade::Remembered } else { Shade::Unknown }) as u8
    };
    STAMPS[usize::from(charted)]
        .get_or_init(|| array::from_fn(|y| array::from_fn(|x| shade(x as i32, y as i32))))
}

fn remember(shades: &mut Shades, ground: &Ground) {
    shades.pixels.fill(Shade::Remembered as u8);
    let [first, last] =
        [shades.corner, shades.corner + shades.size].map(|at| at.map(|it| it.div_euclid(CELL)));
    let is_charted = |x, y| ground.tile(Cell { x, y }).is_some();
    for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
        if is_charted(x, y) {
            continue;
        }
        let around =
            (0..).zip(AROUND).map(|(bit, to)| u8::from(is_charted(x + to.0, y + to.1)) << bit);
        for (row, stamped) in (y * CELL..).zip(fringe(around.sum())) {
            let (from, span) = shades.span(row, x * CELL..(x + 1) * CELL);
            span.copy_from_slice(&stamped[(from - x * CELL) as usize..][..span.len()]);
        }
    }
}

fn warn(shades: &mut Shades, warning: &Warning) {
    let at = pixel_of(warning.at);
    let come = 1.0 - warning.left.0 as f32 / warning.total.0.max(1) as f32;
    for (shade, inset, share) in
        [(Shade::Bright, 0, 1.0), (Shade::Warned, 1, 1.0), (Shade::Imminent, 1, come)]
    {
        match warning.shape {
            Shape::Circle { radius } => {
                let radius = ((pixels(radius) - inset) as f32 * share) as i32;
                shades.stain(shades.disc(at, radius), shade);
            }
            Shape::Lane { heading, length, half_width } => {
                let along: Vector2<f32> = towards(heading, 1024).cast() / 1024.0;
                let across = Vector2::new(-along.y, along.x) * (pixels(half_width) - inset) as f32;
                let from = at.cast() + along * inset as f32;
                let to = from + along * (pixels(length) - 2 * inset) as f32 * share;
                let outline = [from - across, to - across, to + across, from + across];
                shades.stain(shades.polygon(&outline), shade);
            }
        }
    }
}

/// A circle of dashes, which turns slowly.
fn draw_ring(shades: &mut Shades, at: Point, radius: i32, time: u32) {
    const DOTS: u32 = 1024;
    for dot in (0..DOTS).filter(|dot| (dot + time / 3) % 32 < 18) {
        let at = at + towards(Angle((dot * (65_536 / DOTS)) as u16), radius);
        shades.stain((at.y - 1..=at.y).map(|y| (y, at.x - 1..at.x + 1)), Shade::Bright);
    }
}

impl Shadows {
    /// Paints the shades of that part of the map.
    pub fn cast(&self, view: &View, Area { position: corner, size }: Area) {
        if let Some(canvas) = &self.canvas {
            let mut texture = canvas.data_ref();
            self.paint(&mut Shades { pixels: texture.modify().data_mut(), corner, size }, view);
        }
    }

    pub fn paint(&self, shades: &mut Shades, view: &View) {
        let lamp = Lamp { rim: (*self.rim).min(64) as i32, bite: *self.bite as f32 };
        remember(shades, &Ground::of(view));
        for member in &view.members {
            member.eye.into_iter().for_each(|eye| lamp.shine(shades, &view.chart, member.at, eye));
        }
        for landmark in &view.landmarks {
            if let Place::Bonfire { ring } = landmark.place {
                let (at, ring) = (pixel_of(landmark.at), pixels(ring));
                lamp.glow(shades, at, ring + lamp.rim + 1);
                draw_ring(shades, at, ring, view.tick.0);
            }
        }
        // The soonest on top.
        let mut warnings = Vec::from_iter(&view.warnings);
        warnings.sort_by_key(|warning| std::cmp::Reverse(warning.left));
        warnings.into_iter().for_each(|warning| warn(shades, warning));
    }
}

impl ScriptTrait for Shadows {
    fn on_update(&mut self, _: &mut ScriptContext) -> GameResult {
        if let Some((view, window)) = self.cue.take() {
            self.cast(&view, window);
        }
        Ok(())
    }
}
