//! What a bot has noticed of things that move.

use super::*;

/// Where a rival was last seen.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub seat: Seat,
    pub at: Point,
    pub health: u8,
    pub when: Ticks,
}

#[derive(Default)]
pub struct Tracks {
    /// When each body and piece of loot in sight was first seen, by id.
    first_seen: Vec<(Id, Ticks)>,
    rivals: Vec<Sighting>,
    /// For each teammate by place: where it last stood still, and since when.
    rests: [(Point, Ticks); 4],
    health: u32,
    hurt_at: Option<Ticks>,
}

impl Tracks {
    pub fn update(&mut self, scene: &Scene) {
        let (view, now) = (scene.view, scene.now);
        let ids = view.bodies.iter().map(|body| body.id).chain(view.loot.iter().map(|it| it.id));
        let mut first_seen: Vec<_> = ids.map(|id| (id, now - self.seen_for(id, now))).collect();
        first_seen.sort();
        self.first_seen = first_seen;

        for body in view.bodies.iter().filter(|body| scene.is_rival(body)) {
            if let (BodyKind::Player { seat, .. }, true) =
                (body.kind, self.has_noticed(scene, body))
            {
                self.rivals.retain(|sighting| sighting.seat != seat);
                self.rivals.push(Sighting { seat, at: body.at, health: body.health, when: now });
            }
        }
        self.rivals.retain(|Sighting { seat, .. }| {
            let standing = &view.standings[seat.team.index()];
            standing.alive[usize::from(seat.place)] && !standing.out
        });

        for (rest, member) in self.rests.iter_mut().zip(&view.members) {
            if !member.at.is_within(rest.0, CELL) {
                *rest = (member.at, now);
            }
        }
        let health = health_percent(scene.me);
        if health < std::mem::replace(&mut self.health, health) {
            self.hurt_at = Some(now);
        }
    }

    pub fn seen_for(&self, id: Id, now: Ticks) -> Ticks {
        let index = self.first_seen.binary_search_by_key(&id, |&(id, _)| id);
        index.map_or(Ticks(0), |index| now - self.first_seen[index].1)
    }

    /// Whether the bot has had the time to react to it. Half a decision passes before it is seen.
    pub fn has_noticed(&self, scene: &Scene, body: &Body) -> bool {
        self.seen_for(body.id, scene.now).0 + scene.traits.pondering.0 / 2
            >= scene.traits.reaction.0
    }

    /// The living rivals that were seen in the last `seconds`.
    pub fn rivals(&self, now: Ticks, seconds: u32) -> impl Iterator<Item = &Sighting> + Clone {
        self.rivals
            .iter()
            .filter(move |sighting| now - sighting.when <= Ticks::from_seconds(seconds))
    }

    /// How long a teammate has stayed on one spot.
    pub fn idle_for(&self, seat: Seat, now: Ticks) -> Ticks {
        now - self.rests[usize::from(seat.place)].1
    }

    pub fn was_just_hurt(&self, now: Ticks) -> bool {
        self.hurt_at.is_some_and(|when| now - when < Ticks::from_seconds(1))
    }
}
