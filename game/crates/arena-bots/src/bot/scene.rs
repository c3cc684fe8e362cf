//! One view, as one bot reads it.

use super::*;
use crate::skill::Traits;

/// A distance in tenths of a cell.
pub const fn tenths(count: i32) -> i32 {
    count * CELL / 10
}

pub struct Scene<'a> {
    pub view: &'a View,
    pub me: &'a Member,
    pub now: Ticks,
    pub tuning: &'a Tuning,
    pub traits: &'a Traits,
    /// The teammates that are no bots.
    pub people: &'a [Seat],
    /// It keeps a person's seat warm, and leaves their purse and their slots alone.
    pub is_a_stand_in: bool,
}

impl<'a> Scene<'a> {
    pub fn is_near(&self, place: Point, distance: i32) -> bool {
        self.me.at.is_within(place, distance)
    }

    /// The team's living players, this one among them.
    pub fn living(&self) -> impl Iterator<Item = &'a Member> + Clone + use<'a> {
        self.view.members.iter().filter(|member| member.life == Life::Alive)
    }

    pub fn teammates(&self) -> impl Iterator<Item = &'a Member> + Clone + use<'a> {
        let seat = self.me.seat;
        self.living().filter(move |member| member.seat != seat)
    }

    pub fn is_person(&self, member: &Member) -> bool {
        self.people.contains(&member.seat)
    }

    pub fn body(&self, id: Id) -> Option<&'a Body> {
        let bodies = &self.view.bodies;
        bodies.binary_search_by_key(&id, |body| body.id).ok().map(|index| &bodies[index])
    }

    pub fn is_ours(&self, body: &Body) -> bool {
        self.view.members.iter().any(|member| member.body == Some(body.id))
    }

    pub fn is_rival(&self, body: &Body) -> bool {
        matches!(body.kind, BodyKind::Player { seat, .. } if seat.team != self.view.team)
    }

    pub fn landmarks(&self, is_wanted: impl Fn(Place) -> bool) -> impl Iterator<Item = Point> {
        self.view.landmarks.iter().filter(move |mark| is_wanted(mark.place)).map(|mark| mark.at)
    }

    pub fn rival_starts(&self) -> impl Iterator<Item = Point> {
        self.landmarks(|place| matches!(place, Place::Start(team) if team != self.view.team))
    }

    pub fn home(&self) -> Point {
        let own = Place::Start(self.view.team);
        self.landmarks(|place| place == own).next().unwrap_or(self.me.at)
    }

    pub fn centre(&self) -> Point {
        let half = self.view.chart.side() * CELL / 2;
        Point { x: half, y: half }
    }

    /// So late in a match, bots fight to the death. That ends even one in which nobody can grow.
    pub fn is_overtime(&self) -> bool {
        self.now >= Ticks::from_seconds(19 * 60)
    }

    /// Whether being the last to fall would put the team out, and that is still worth avoiding.
    pub fn is_last_hope(&self) -> bool {
        let lives = self.view.standings[self.view.team.index()].lives;
        self.view.grace_left < Ticks::from_seconds(10)
            && !self.is_overtime()
            && self.teammates().next().is_none()
            && lives.is_none_or(|lives| lives <= 1)
    }

    pub fn sees_dying_stag(&self) -> bool {
        self.view.bodies.iter().any(is_dying_stag)
    }

    /// How far it walks in a tick.
    pub fn speed(&self) -> i32 {
        self.tuning.walk_speed() * self.me.stats[Stat::MoveSpeed as usize] as i32 / 100
    }

    /// The items that it carries.
    pub fn items(&self) -> impl Iterator<Item = (Slot, ItemKind, Held)> + use<'a> {
        let slots = Slot::ALL.into_iter().zip(&self.me.slots);
        slots.filter_map(|(slot, &held)| Some((slot, held?.gear.item()?.kind, held?)))
    }

    /// How much longer the effect of an active lasts.
    pub fn active_for(&self, wanted: ItemKind) -> Ticks {
        let times = self.items().filter(|&(_, kind, _)| kind == wanted);
        times.map(|(_, _, held)| held.active_for).max().unwrap_or_default()
    }
}

pub fn health_percent(member: &Member) -> u32 {
    100 * member.health / member.stats[Stat::Health as usize].max(1)
}

pub fn weapons(member: &Member) -> impl DoubleEndedIterator<Item = (Slot, Weapon)> {
    let slots = Slot::ALL.into_iter().zip(member.slots);
    slots.filter_map(|(slot, held)| Some((slot, held?.gear.weapon()?)))
}

pub fn is_dying_stag(body: &Body) -> bool {
    matches!(body.kind, BodyKind::Boss { kind: BossKind::Stag, .. }) && body.health < 20
}
