//! The shadows that are drawn, against the view that they stand for.

use super::{
    ground::Ground,
    shades::{Shade, Shades, recolouring},
    shadows::{Shadows, parts_in_shade},
};
use crate::{
    arena::{pixels::pixel_of, tests::match_of_bots},
    engine::{assets::textures::blank_texture, prelude::*},
};
use arena_rules as rules;
use arena_rules::{CELL, Cell, Id, Place, Settings, Shape, Sight, Team, View, Warning};
use fyrox::resource::texture::TexturePixelKind;
use std::collections::BTreeMap;
use strum::VariantArray;

/// Centred on the first player.
struct Painted {
    pixels: Vec<u8>,
    corner: Point,
}

impl Painted {
    fn at(corner: Point, view: &View) -> Self {
        let mut pixels = vec![0; BASE_CANVAS.product() as usize];
        Shadows::default()
            .paint(&mut Shades { pixels: &mut pixels, corner, size: BASE_CANVAS }, view);
        Self { pixels, corner }
    }

    fn of(view: &View) -> Self {
        Self::at(pixel_of(view.members[0].at) - BASE_CANVAS / 2, view)
    }

    fn shade(&self, pixel: Point) -> Option<Shade> {
        let at = pixel - self.corner;
        let is_shown = at.min() >= 0 && (BASE_CANVAS - at).min() > 0;
        is_shown.then(|| {
            Shade::VARIANTS[usize::from(self.pixels[(at.y * BASE_CANVAS.x + at.x) as usize])]
        })
    }

    /// Of the 17x17 pixels around `pixel`, if all are on the canvas.
    fn lit_around(&self, pixel: Point) -> Option<usize> {
        let shades = (0..17 * 17).map(|n| self.shade(pixel + point(n % 17 - 8, n / 17 - 8)));
        shades.map(|shade| Some(usize::from(shade? as u8 >= Shade::Lit as u8))).sum()
    }
}

/// One for each second of the first two minutes of a lone player.
fn views(sight: Sight) -> Vec<View> {
    let mut game = match_of_bots("light", &Settings { sight, ..Settings::new(2, 1, "light") });
    let mut next = || {
        (0..60).for_each(|_| game.tick(&[]));
        game.view(Team::Sun).clone()
    };
    (0..120).map(|_| next()).filter(|view| view.members[0].eye.is_some()).collect()
}

#[test]
fn no_two_colours_have_the_same_red_and_no_shade_leaves_the_palette() {
    let reds: BTreeMap<_, _> = recolouring(Shade::Lit).map(|(color, _)| (color.r, color)).collect();
    assert_eq!(reds.len(), 16);
    for (color, shown) in Shade::VARIANTS.iter().copied().flat_map(recolouring) {
        assert_eq!([reds.get(&color.r), reds.get(&shown.r)], [Some(&color), Some(&shown)]);
    }
}

#[test]
fn whatever_the_view_holds_stands_in_the_light() {
    for sight in [Sight::Circle, Sight::Cone] {
        let mut checked = 0;
        for view in views(sight) {
            let painted = Painted::of(&view);
            for lit in view.bodies.iter().filter_map(|body| painted.lit_around(pixel_of(body.at))) {
                assert!(lit > 0, "{sight:?} at {:?}", view.tick);
                checked += 1;
            }
        }
        assert!(checked > 150, "{checked}");
    }
}

#[test]
fn ground_behind_an_obstacle_is_not_lit_unless_a_lens_is_on() {
    let (mut hidden, mut pierced) = (0, 0);
    for mut view in views(Sight::Circle) {
        view.landmarks.retain(|landmark| !matches!(landmark.place, Place::Bonfire { .. }));
        let (me, chart) = (view.members[0].at, view.chart.clone());
        let [plain, with_lens] = [false, true].map(|pierces| {
            view.members[0].eye.as_mut().unwrap().pierces = pierces;
            Painted::of(&view)
        });
        for cell in (0..81).map(|n| Cell { x: me.cell().x + n % 9 - 4, y: me.cell().y + n / 9 - 4 })
        {
            let (to, is_solid) =
                (cell.center(), |cell| chart.tile(cell).is_some_and(|tile| tile.is_obstacle()));
            let on_the_way = (0..64).map(|n| rules::Point {
                x: me.x + (to.x - me.x) * n / 64,
                y: me.y + (to.y - me.y) * n / 64,
            });
            let is_open = chart.tile(cell).is_some() && !is_solid(cell);
            if is_open && on_the_way.filter(|at| is_solid(at.cell())).count() > 8 {
                assert_eq!(
                    plain.shade(pixel_of(to)),
                    Some(Shade::Remembered),
                    "{cell:?} at {:?}",
                    view.tick
                );
                hidden += 1;
                pierced += usize::from(with_lens.shade(pixel_of(to)) == Some(Shade::Lit));
            }
        }
    }
    assert!(hidden > 50 && pierced == hidden, "{hidden}, {pierced}");
}

#[test]
fn ground_is_black_until_it_has_been_seen_and_then_stays_dim() {
    let views = views(Sight::Circle);
    let start =
        views[0].landmarks.iter().find(|it| it.place == Place::Start(Team::Sun)).unwrap().at;
    let shade =
        |view: &View, at| Painted::at(pixel_of(at) - BASE_CANVAS / 2, view).shade(pixel_of(at));
    let away = views.iter().find(|view| view.members[0].at.distance(start) > 14 * CELL).unwrap();
    assert_eq!(
        [shade(&views[0], start), shade(away, start)],
        [Some(Shade::Lit), Some(Shade::Remembered)]
    );
    assert_eq!(shade(&views[0], away.members[0].at), Some(Shade::Unknown));
}

#[test]
fn a_step_of_one_pixel_moves_the_shadows_by_far_less_than_a_cell() {
    let mut changes =
        Vec::from_iter(views(Sight::Circle).into_iter().step_by(4).map(|mut view| {
            let before = Painted::of(&view);
            view.members[0].at.x += CELL / PIXELS_PER_UNIT;
            let after = Painted::at(before.corner, &view);
            before.pixels.iter().zip(after.pixels).filter(|&(&old, new)| old != new).count()
        }));
    changes.sort_unstable();
    // Spread along every edge. Shadows made of whole cells would change by none, or by thousands.
    assert!(changes[0] > 100 && changes[changes.len() / 2] < 1500, "{changes:?}");
}

#[test]
fn a_warning_reddens_its_ground_and_fills_as_the_blow_comes() {
    let mut view = views(Sight::Circle).swap_remove(0);
    let at = view.members[0].at;
    let lane = Shape::Lane { heading: rules::Angle(0), length: 2 * CELL, half_width: CELL / 2 };
    for shape in [Shape::Circle { radius: 2 * CELL }, lane] {
        let (left, total) = (Ticks(30), Ticks(60));
        view.warnings = vec![Warning { id: Id(0), at, shape, left, total }];
        let painted = Painted::of(&view);
        let shades = [20, 44, 63, 66].map(|x| painted.shade(pixel_of(at) + point(x, 0)).unwrap());
        assert_eq!(shades, [Shade::Imminent, Shade::Warned, Shade::Bright, Shade::Lit]);
    }
}

#[test]
fn the_bonfires_ring_has_ground_before_anyone_has_been_there() {
    let view = views(Sight::Circle).swap_remove(0);
    let (ground, bonfire) = (
        Ground::of(&view),
        view.landmarks.iter().find_map(|it| match it.place {
            Place::Bonfire { ring } => Some((it.at, ring)),
            _ => None,
        }),
    );
    let (at, ring) = bonfire.unwrap();
    for cell in (0..360).map(|degrees| (at + rules::Angle::degrees(degrees).offset(ring)).cell()) {
        assert!(view.chart.tile(cell).is_none() && ground.guess(cell).is_some());
    }
}

#[test]
fn every_pixel_that_is_not_lit_is_in_just_one_of_the_parts_to_shade_and_many_are_in_none() {
    let (size, mut spared) = (point(683, 384), 0);
    for view in views(Settings::new(2, 1, "").sight).iter().step_by(12) {
        let texture = blank_texture(size, TexturePixelKind::R8);
        let shadows = Shadows { canvas: Some(texture.clone()), ..Shadows::default() };
        shadows.cast(view, Area { position: pixel_of(view.members[0].at) - size / 2, size });
        let parts = parts_in_shade(&texture);
        for (index, &shade) in (0..).zip(texture.data_ref().data()) {
            let pixel = Area::new(index % size.x, index / size.x, 1, 1);
            let times = parts.iter().filter(|&&part| overlap(part, pixel).is_some()).count();
            assert!(times == 1 || times == 0 && shade == Shade::Lit as u8, "{pixel:?}");
            spared += 1 - times;
        }
    }
    assert!(spared > 100_000, "{spared}");
}
