//! The lobby's pictures of what has been chosen.

use crate::arena::{
    prelude::*,
    view::minimap::{Minimap, mark_of},
};

/// All of the terms that a map depends on. The number is that of the teams.
type MapTerms = (Seed, Size, rules::Layout, usize);

/// Without a seed, for a map of the kind that would be played.
fn map_terms(Terms { map_seed, settings, .. }: &Terms) -> MapTerms {
    let seed = map_seed.clone().unwrap_or(Seed::new("sample"));
    (seed, settings.size, settings.layout, settings.teams.len())
}

pub struct MapPreview {
    made_for: MapTerms,
    map: Map,
    picture: Minimap,
}

impl MapPreview {
    pub fn of(terms: &Terms) -> Self {
        let (seed, size, layout, teams) = map_terms(terms);
        let map = Map::generate(&seed, size, layout, teams);
        let picture = Minimap::new(map.side);
        picture.paint(|cell| Some(map.tile(cell)));
        Self { made_for: map_terms(terms), map, picture }
    }

    /// Generating a map is slow, so the old one stays while it is right.
    pub fn follow(&mut self, terms: &Terms) {
        if self.made_for != map_terms(terms) {
            *self = Self::of(terms);
        }
    }

    pub fn draw(&self, painter: &mut Painter, terms: &Terms, area: Area) {
        let (map, settings) = (&self.map, &terms.settings);
        painter.panel(Skin::Plate, area);
        let area = area.inflate(-2, -2);
        self.picture.draw_ground(painter, area);
        let starts =
            Team::ALL.into_iter().zip(&map.starts).map(|(team, &at)| (sheets::emblem(team), at));
        let lairs = map.lairs.iter().map(|&(boss, at)| (Place::Lair(boss), at));
        let smithies = settings.smithies_on(map).map(|at| (Place::Smithy, at));
        let bonfire = settings.bonfire.then_some((Place::Bonfire { ring: 0 }, map.bonfire));
        let places = lairs.chain(smithies).chain(bonfire).map(|(place, at)| (mark_of(place), at));
        for (frame, at) in places.chain(starts.filter(|_| terms.map_seed.is_some())) {
            painter.sprite_centered(frame, self.picture.locate(at.center(), area));
        }
        if terms.map_seed.is_none() {
            painter.label("map-example", area.inset(4, 2).row(0, 16), WHITE.outlined());
        }
    }
}

pub fn draw_teams(painter: &mut Painter, terms: &Terms, area: Area) {
    for (team, seats) in Team::ALL.into_iter().zip(&terms.settings.teams) {
        let plate = area.cell(team.index(), (1, terms.settings.teams.len()), 1);
        let [left, field] = plate.inset(2, 2).columns([Px(60), Fill]);
        let [emblem, name] = left.centered(point(left.w(), 34)).rows([Px(18), Fill]);
        let color = if team == terms.team { sheets::team_color(team) } else { SILVER };
        painter.panel(Skin::Plate, plate);
        painter.fill(field, TEAL);
        painter.icon(sheets::emblem(team), emblem);
        painter.write(&names::name(painter.text, "team", team), name, color.centered());
        let seats = &seats[..if terms.has_bots[team.index()] { seats.len() } else { 1 }];
        let figures = field.centered(point(32 * seats.len() as i32, 32)).translate(point(0, 5));
        for place in 0..seats.len() {
            let cell = figures.cell(place, (seats.len(), 1), 0);
            let is_me = team == terms.team && place == 0;
            let column =
                if is_me { 2 + painter.time.frame(8, 4) } else { painter.time.frame(24, 2) };
            painter.icon(sheets::player(team, column), cell);
            painter
                .icon(if is_me { Sign::Person } else { Sign::Bot }, cell.translate(point(0, -21)));
        }
    }
}
