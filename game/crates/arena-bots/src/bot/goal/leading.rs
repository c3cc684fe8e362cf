//! Goals that only a leader has: camps, unseen ground, and battles for the whole team.

use super::*;

impl Planner {
    pub(super) fn offer_camps(&self, scene: &Scene, offers: &mut Offers) {
        let trained = scene.me.trained.iter().map(|&level| i32::from(level)).sum::<i32>();
        let fair_level = 1 + scene.living().count() as i32 + trained / 2;
        for camp in self.memory.camps.iter().filter(|camp| camp.empty_until <= scene.now) {
            let level = i32::from(camp.level);
            let is_too_hard = scene.traits.is_shrewd && level > fair_level;
            let value = if is_too_hard { 10 } else { 45 + 3 * level };
            offers.push((Purpose::Farm, camp.at, value * self.safety(scene, camp.at) / 100));
        }
    }

    pub(super) fn offer_exploring(&self, scene: &Scene, offers: &mut Offers) {
        let (chart, home) = (&scene.view.chart, scene.home());
        if self.has_smithies && scene.landmarks(|place| place == Place::Smithy).next().is_none() {
            let value = 50 + scene.me.coins.min(300) as i32 / 2;
            offers.extend(trail_ends(chart, home).map(|at| (Purpose::Explore, at, value)));
        }
        let forbidden = scene.landmarks(|place| matches!(place, Place::Lair(_)));
        let forbidden: Vec<_> = forbidden.collect();
        for (at, visit) in self.memory.districts(scene) {
            if chart.is_blocked(at.cell())
                || !scene.is_near(at, 40 * CELL)
                || forbidden.iter().any(|lair| lair.is_within(at, 7 * CELL))
            {
                continue;
            }
            let staleness = ((scene.now - visit.unwrap_or_default()).0 / 600).min(18) as i32;
            let value = if chart.tile(at.cell()).is_none() { 30 } else { staleness };
            offers.push((Purpose::Explore, at, value * self.safety(scene, at) / 100));
        }
    }

    /// In percent. A team that is not looking for a fight keeps to its side, away from its rivals.
    fn safety(&self, scene: &Scene, at: Point) -> i32 {
        let home = scene.home();
        let is_far = !at.is_within(home, home.distance(scene.centre()) + 3 * CELL);

        let is_theirs = scene.rival_starts().any(|start| start.is_within(at, 8 * CELL));
        match (self.is_watched(scene, at) || is_theirs, is_far) {
            (true, _) => 30,
            (_, true) => 65,
            _ => 100,
        }
    }

    /// Whether rivals were there a moment ago, and it is not there itself.
    pub(super) fn is_watched(&self, scene: &Scene, at: Point) -> bool {
        !scene.is_near(at, 4 * CELL)
            && self.tracks.rivals(scene.now, 15).any(|rival| rival.at.is_within(at, 10 * CELL))
    }

    /// A leader does not run off from a teammate who is hurt or busy close by.
    pub(super) fn offer_waiting(&self, scene: &Scene, offers: &mut Offers) {
        let bots = scene.teammates().filter(|member| !scene.is_person(member));
        for member in bots.filter(|member| health_percent(member) < scene.traits.retreat_percent) {
            offers.push((Purpose::Follow, member.at, 60));
        }
    }

    /// Bosses and rivals, for a team that is together and fit.
    pub(super) fn offer_battles(&self, scene: &Scene, offers: &mut Offers) {
        let members = &scene.view.members;
        let playing = members.iter().filter(|it| !scene.is_person(it)).count();
        let is_fit = |it: &&Member| health_percent(it) >= 60 && scene.is_near(it.at, 14 * CELL);
        let fit = scene.living().filter(is_fit).count();
        let (might, minutes) = (self.might(scene), (scene.now.0 / 3600) as i32);
        let is_rushed =
            self.memory.stag_wounded_at.is_some_and(|at| scene.now - at < Ticks::from_seconds(30));
        for mark in &scene.view.landmarks {
            let value = match mark.place {
                Place::Lair(BossKind::Stag) if scene.view.stag_wakes_in > Ticks(0) => 0,
                Place::Lair(BossKind::Stag)
                    if is_rushed && 2 * fit >= playing || scene.is_overtime() =>
                {
                    600
                }
                Place::Lair(_) if fit < playing => 0,
                Place::Lair(BossKind::Stag) => (might + 100 * minutes - 1250).min(500),
                Place::Lair(_) if might + 20 * minutes >= 310 => 130,
                _ => 0,
            };
            offers.extend((value > 0).then_some((Purpose::Boss, mark.at, value)));
        }
        for rival in self.tracks.rivals(scene.now, 8).filter(|_| fit >= playing) {
            let alive = &scene.view.standings[rival.seat.team.index()].alive;
            if alive.iter().filter(|&&alive| alive).count() < fit {
                offers.push((Purpose::Hunt, rival.at, 150));
            }
        }
    }
}

/// Where dirt or paving runs off the chart on the team's side of the map. One leads to a smithy.
fn trail_ends(chart: &Chart, home: Point) -> impl Iterator<Item = Point> {
    let (Cell { x, y }, middle) = (home.cell(), chart.side() * CELL / 2);
    let span = home.distance(Point { x: middle, y: middle }) / CELL * 2 / 3;
    let cells =
        (y - span..=y + span).flat_map(move |y| (x - span..=x + span).map(move |x| Cell { x, y }));
    let is_end = |&Cell { x, y }: &Cell| {
        let is_unknown = |(right, down)| chart.tile(Cell { x: x + right, y: y + down }).is_none();
        matches!(chart.tile(Cell { x, y }), Some(Tile::Dirt | Tile::Paving))
            && [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().any(is_unknown)
    };
    cells.filter(is_end).map(Cell::center).filter(move |at| at.is_within(home, span * CELL))
}
