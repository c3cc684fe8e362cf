//! The lobby's pictures of what has been chosen.

use crate::{
    arena::{
        Terms, sheets,
        sheets::Sign,
        view::{
            minimap::{Minimap, mark_of},
            names,
        },
    },
    engine::{
        Ticks,
        render::palette::{SILVER, TEAL, WHITE},
        text::Text,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
    },
};
use arena_rules::{Layout, Map, Place, Seat, Size, Team};
use dice::Seed;

/// All of the terms that a map depends on.
#[derive(PartialEq)]
struct Recipe {
    seed: Seed,
    size: Size,
    layout: Layout,
    teams: usize,
}

impl Recipe {
    /// Without a seed, for a map of the kind that would be played.
    fn of(Terms { map_seed, settings, .. }: &Terms) -> Self {
        let seed = map_seed.clone().unwrap_or(Seed::new("sample"));
        Self { seed, size: settings.size, layout: settings.layout, teams: settings.teams.len() }
    }
}

pub struct MapPreview {
    recipe: Recipe,
    map: Map,
    picture: Minimap,
}

impl MapPreview {
    pub fn of(terms: &Terms) -> Self {
        let recipe = Recipe::of(terms);
        let map = Map::generate(&recipe.seed, recipe.size, recipe.layout, recipe.teams);
        let picture = Minimap::new(map.side);
        picture.paint(|cell| Some(map.tile(cell)));
        Self { recipe, map, picture }
    }

    /// Generating a map is slow, so the old one stays while it is right.
    pub fn follow(&mut self, terms: &Terms) {
        if self.recipe != Recipe::of(terms) {
            *self = Self::of(terms);
        }
    }

    pub fn draw(&self, painter: &mut Painter, text: &Text, terms: &Terms, area: Area) {
        let (map, settings) = (&self.map, &terms.settings);
        painter.panel(Skin::Plate, area);
        let area = area.inflate(-2, -2);
        self.picture.draw_ground(painter, area);
        let starts =
            Team::ALL.into_iter().zip(&map.starts).map(|(team, &at)| (sheets::emblem(team), at));
        let lairs = map.lairs.iter().map(|&(boss, at)| (Place::Lair(boss), at));
        let smithies =
            map.smithies.iter().filter(|_| settings.smithy).map(|&at| (Place::Smithy, at));
        let bonfire = settings.bonfire.then_some((Place::Bonfire { ring: 0 }, map.bonfire));
        let places = lairs.chain(smithies).chain(bonfire).map(|(place, at)| (mark_of(place), at));
        for (frame, at) in places.chain(starts.filter(|_| terms.map_seed.is_some())) {
            painter.sprite_centered(frame, self.picture.locate(at.center(), area));
        }
        if terms.map_seed.is_none() {
            painter.text(
                &text.get("map-example"),
                area.position + point(4, 2),
                Pen::new(WHITE).outlined(),
            );
        }
    }
}

pub fn draw_teams(painter: &mut Painter, text: &Text, terms: &Terms, area: Area, time: Ticks) {
    let height = area.h() / terms.settings.teams.len() as i32;
    for ((row, team), seats) in (0..).zip(Team::ALL).zip(&terms.settings.teams) {
        let plate = Area::new(area.x(), area.y() + row * height, area.w(), height - 1);
        let middle = plate.position + point(0, height / 2);
        painter.panel(Skin::Plate, plate);
        painter.fill(Area::new(plate.x() + 62, plate.y() + 2, plate.w() - 64, plate.h() - 4), TEAL);
        painter.sprite_centered(sheets::emblem(team), middle + point(32, -9));
        let pen = Pen::new(if team == terms.team { sheets::team_color(team) } else { SILVER });
        painter.text(&names::name(text, "team", team), middle + point(32, 0), pen.centered());
        for place in 0..seats.len() as u8 {
            let at = middle + point(128 + i32::from(place) * 32 - (seats.len() as i32 - 1) * 16, 5);
            let is_me = Seat { team, place } == terms.seat();
            let column = if is_me { 2 + time.frame(8, 4) } else { time.frame(24, 2) };
            painter.sprite_centered(sheets::PLAYERS.frame(column, team as u32 * 4), at);
            painter
                .sprite_centered(if is_me { Sign::Person } else { Sign::Bot }, at - point(0, 21));
        }
    }
}
