//! What a bot remembers of places that are out of sight.

use super::*;

/// The side of the squares into which the map is cut for exploring, in cells.
const DISTRICT: i32 = 6;
/// Sight that is sure with a cone too.
const CLOSE: i32 = tenths(24);

/// Where creatures were seen at rest.
pub struct Camp {
    pub at: Point,
    pub level: u8,
    pub empty_until: Ticks,
}

/// A place that is not worth another visit for a while.
struct FruitlessVisit {
    at: Point,
    until: Ticks,
}

#[derive(Default)]
pub struct Memory {
    pub camps: Vec<Camp>,
    pub chests: Vec<Point>,
    /// What a smithy had when the team last stood at one.
    pub smithy_wares: Vec<Ware>,
    /// When the Stag was last seen wounded.
    pub stag_wounded_at: Option<Ticks>,
    /// When the team was last in each district, row by row.
    visits: Vec<Option<Ticks>>,
    fruitless_visits: Vec<FruitlessVisit>,
}

impl Memory {
    pub fn update(&mut self, scene: &Scene) {
        let now = scene.now;
        self.fruitless_visits.retain(|visit| visit.until > now);
        self.note_camps(scene);
        self.note_bosses(scene);

        self.chests.retain(|&at| !scene.living().any(|member| member.at.is_within(at, CLOSE)));
        for chest in scene.view.loot.iter().filter(|loot| loot.kind == LootKind::Chest) {
            if !self.chests.contains(&chest.at) {
                self.chests.push(chest.at);
            }
        }

        let across = districts_across(scene);
        self.visits.resize((across * across) as usize, None);
        for member in scene.view.members.iter().filter(|member| member.body.is_some()) {
            let Cell { x, y } = member.at.cell();
            self.visits[(y / DISTRICT * across + x / DISTRICT) as usize] = Some(now);
            for near in &member.near {
                if let Near::Smithy(wares) = near {
                    self.smithy_wares.clone_from(wares);
                }
            }
        }
    }

    fn note_camps(&mut self, scene: &Scene) {
        let now = scene.now;
        for body in &scene.view.bodies {
            // A hare is not worth a walk, as it is gone by then.
            if let BodyKind::Creature { kind, level } = body.kind
                && kind != CreatureKind::Hare
                && body.action == Action::Idle
                && body.health == 100
                && scene.is_near(body.at, 12 * CELL)
            {
                let camp = Camp { at: body.at, level, empty_until: now };
                match self.camps.iter_mut().find(|camp| camp.at.is_within(body.at, 4 * CELL)) {
                    Some(known) => *known = camp,
                    None => self.camps.push(camp),
                }
            }
        }
        for camp in self.camps.iter_mut().filter(|camp| camp.empty_until <= now) {
            if scene.living().any(|member| member.at.is_within(camp.at, tenths(35))) {
                camp.empty_until = now + Ticks::from_seconds(60);
            }
        }
    }

    fn note_bosses(&mut self, scene: &Scene) {
        for mark in &scene.view.landmarks {
            let Place::Lair(boss) = mark.place else { continue };
            let is_it = |kind| matches!(kind, BodyKind::Boss { kind, .. } if kind == boss);
            let seen = || scene.view.bodies.iter().find(|body| is_it(body.kind));
            if boss == BossKind::Stag {
                if seen().is_some_and(|stag| stag.health < 85) {
                    self.stag_wounded_at = Some(scene.now);
                }
            } else if scene.living().any(|member| member.at.is_within(mark.at, CLOSE))
                && seen().is_none()
            {
                self.give_up(mark.at, scene.now + Ticks::from_seconds(150));
            }
        }
    }

    /// The middle of each district, and when the team was last in it.
    pub fn districts(&self, scene: &Scene) -> impl Iterator<Item = (Point, Option<Ticks>)> {
        let across = districts_across(scene);
        let middle = move |index: i32| index % across * DISTRICT + DISTRICT / 2;
        let place = move |index| Cell { x: middle(index), y: middle(index / across) }.center();
        (0..).map(place).zip(self.visits.iter().copied())
    }

    pub fn give_up(&mut self, at: Point, until: Ticks) {
        self.fruitless_visits.retain(|visit| visit.at != at);
        self.fruitless_visits.push(FruitlessVisit { at, until });
    }

    pub fn has_given_up(&self, at: Point) -> bool {
        self.fruitless_visits.iter().any(|visit| visit.at.is_within(at, CELL / 2))
    }
}

fn districts_across(scene: &Scene) -> i32 {
    (scene.view.chart.side() + DISTRICT - 1) / DISTRICT
}
