//! When each active is worth its cooldown.

use super::{fight::Range, *};

impl Planner {
    pub fn use_active(&mut self, scene: &Scene, target: Option<&Body>) -> Option<Order> {
        ready(scene).next()?;
        if !self.dice.chance(scene.traits.active_percent) {
            return None;
        }
        let mut ready = ready(scene);
        let (slot, ..) =
            ready.find(|&(_, kind, held)| self.calls_for(scene, target, kind, held))?;
        Some(Order::Use(slot))
    }

    fn calls_for(&self, scene: &Scene, target: Option<&Body>, kind: ItemKind, held: Held) -> bool {
        let (now, health) = (scene.now, health_percent(scene.me));
        let is_hurt = self.tracks.was_just_hurt(now);
        let is_major = |body: &Body| !matches!(body.kind, BodyKind::Creature { .. });
        let is_serious = target.is_some_and(is_major) || self.threats(scene).count() >= 3;
        let is_within = |extra| {
            target.is_some_and(|it| scene.is_near(it.at, Range::against(scene, it).reach + extra))
        };
        let is_chasing = !self.is_fleeing
            && !self.is_recovering
            && target.is_some_and(|body| scene.is_rival(body))
            && !is_within(CELL);
        let is_pursued = self.is_fleeing && self.tracks.rivals(now, 2).next().is_some();
        let is_foe_near = |body: &Body| scene.is_near(body.at, 6 * CELL) && !scene.is_ours(body);
        let is_calm = !scene.view.bodies.iter().any(is_foe_near);
        let is_travelling =
            is_calm && self.destination.is_some_and(|(place, _)| !scene.is_near(place, 12 * CELL));
        let may_meet_rivals =
            matches!(self.goal.purpose, Purpose::Hunt | Purpose::Train | Purpose::Boss);
        match kind {
            ItemKind::Halo => is_hurt && health < 45,

            ItemKind::Spring => self.is_fleeing && is_hurt || is_chasing && is_within(4 * CELL),
            ItemKind::Cloak => is_pursued || self.is_fleeing && is_hurt || is_chasing,
            ItemKind::Mask => is_pursued || may_meet_rivals && is_travelling,
            ItemKind::Lens => {
                let has_lost_a_rival = self.tracks.rivals(now, 5).next().is_some();
                is_calm
                    && (has_lost_a_rival
                        || may_meet_rivals
                        || self.goal.purpose == Purpose::Explore)
            }
            ItemKind::Lantern => self.has_shortcut(scene, held),
            _ => match kind.power() {
                Power::Shields | Power::Raises(Stat::Health) => {
                    is_hurt && (is_serious || health < 50)
                }
                Power::Raises(Stat::MoveSpeed) => self.is_fleeing || is_chasing || is_travelling,
                _ => is_serious && is_within(0) && !self.is_fleeing,
            },
        }
    }

    /// Whether walking through what is ahead would save a detour or shake off a foe.
    fn has_shortcut(&self, scene: &Scene, lantern: Held) -> bool {
        let (Some((place, _)), Gear::Item(item)) = (self.destination, lantern.gear) else {
            return false;
        };
        let (at, chart) = (scene.me.at, &scene.view.chart);
        let heading = Angle::of(place - at);
        let range = (scene.speed() * scene.tuning.item(item).lasts.0 as i32 * 3 / 4)
            .min(at.distance(place));

        (self.is_fleeing || self.route.length(at) > at.distance(place) + 2 * CELL)
            && !chart.is_blocked((at + heading.offset(range)).cell())
            && !can_walk(chart, at, at + heading.offset(range.min(2 * CELL)))
    }
}

/// What gets it out of an attack that it cannot walk out of.
pub fn last_resort(scene: &Scene) -> Option<Order> {
    let saves = |kind| matches!(kind, ItemKind::Spring | ItemKind::Halo | ItemKind::Shell);
    ready(scene).find(|&(_, kind, _)| saves(kind)).map(|(slot, ..)| Order::Use(slot))
}

fn ready<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (Slot, ItemKind, Held)> + use<'a> {
    scene.items().filter(|(_, kind, held)| kind.is_active() && held.ready_in == Ticks(0))
}
