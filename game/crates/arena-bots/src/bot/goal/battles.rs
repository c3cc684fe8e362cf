//! Goals that need the whole team.

use super::{Offers, Purpose};
use crate::bot::{
    planner::Planner,
    scene::{Scene, health_percent},
};
use arena_rules::{BossKind, CELL, Member, Place, Ticks};

impl Planner {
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
            self.memory.stag_wounded_at.is_some_and(|at| scene.now - at < Ticks::seconds(30));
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
