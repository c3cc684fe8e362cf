//! The attacks of creatures and bosses, from the wind-up until they land.

use super::{Flight, Hit, News, SLIM, Serial, Who, World};
use crate::prelude::*;

#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub serial: Serial,
    pub hit: Hit,
    pub at: Point,
    pub shape: Shape,
    pub means: Means,
    /// Whether it shows a warning. One that does not moves with its maker.
    pub is_announced: bool,
    pub total: Ticks,
    pub lands_at: Ticks,
}

/// How a threat hurts those on its ground.
#[derive(Clone, Copy, Debug)]
pub enum Means {
    /// All at once.
    Blow,
    /// A shot flies along the lane, starting so far along it.
    Shot { kind: ShotKind, speed: i32, from: i32 },
    /// Its maker runs along the lane.
    Rush { speed: i32 },
}

#[derive(Clone, Debug)]
pub struct Rush {
    threat: Threat,
    travelled: i32,
    struck: Vec<Who>,
}

impl Threat {
    /// Whether a body of this radius is on its ground, obstacles aside.
    pub fn covers(&self, at: Point, radius: i32) -> bool {
        match self.shape {
            Shape::Circle { radius: own } => at.is_within(self.at, own + radius),
            Shape::Lane { heading, length, half_width } => {
                let (along, across) = along_and_across(at - self.at, heading);
                (-radius..=length + radius).contains(&along) && across.abs() <= half_width + radius
            }
        }
    }
}

/// An offset's parts in the direction of `heading`, and a quarter turn further round.
pub fn along_and_across(offset: Point, heading: Angle) -> (i32, i32) {
    const UNIT: i32 = 1 << 16;
    let way = heading.offset(UNIT);
    ((way.dot(offset) / i64::from(UNIT)) as i32, (way.cross(offset) / i64::from(UNIT)) as i32)
}

impl World {
    /// Starts the attack of a creature, or of a player who has returned as one.
    pub(super) fn wind_up(&mut self, who: Who, kind: CreatureKind, level: u8, heading: Angle) {
        let creatures = &self.tuning.creatures;
        let Some(&attack) = creatures.attack(kind) else { return };
        let (habits, radius) = (&creatures.habits, creatures.breed(kind).radius);
        let lane = |half_width| Shape::Lane { heading, length: attack.reach, half_width };
        let spit = Means::Shot { kind: ShotKind::Spit, speed: habits.spit_speed, from: 0 };
        let (shape, means, is_announced) = match kind {
            CreatureKind::Boar => (lane(radius), Means::Rush { speed: habits.charge_speed }, true),
            CreatureKind::Toad => (lane(SLIM), spit, false),
            CreatureKind::Golem => (Shape::Circle { radius: attack.reach }, Means::Blow, true),
            CreatureKind::Wasp | CreatureKind::Hare => (lane(radius), Means::Blow, false),
        };
        let hit = Hit::plain(who, at_level(attack.damage, creatures.levels.damage_percent, level));
        let (serial, at) = (self.last_serial.next(), self.figure(who).at);
        let (total, lands_at) = (attack.wind_up, self.now + attack.wind_up);
        self.threaten(Threat { serial, hit, at, shape, means, is_announced, total, lands_at });
        let figure = self.figure_mut(who);
        figure.facing = heading;
        figure.ready_at = lands_at + attack.recovery;
    }

    pub(super) fn threaten(&mut self, threat: Threat) {
        let figure = self.figure_mut(threat.hit.by);
        figure.winding_until = threat.lands_at;
        figure.striking_until = threat.lands_at + Ticks(1);
        figure.rush = None;
        if threat.is_announced {
            figure.rooted_until = threat.lands_at;
            figure.glide = None;
        }
        self.threats.push(threat);
    }

    pub(super) fn land_threats(&mut self) {
        let now = self.now;
        let due: Vec<_> = self.threats.extract_if(.., |threat| now >= threat.lands_at).collect();
        for mut threat in due {
            let maker = self.figure_mut(threat.hit.by);
            // A fan is one attack, however many lanes it has.
            let was_striking = maker.striking_until;
            maker.pose_striking(now);
            let is_first = maker.striking_until != was_striking;
            if threat.is_announced {
                self.news.push(News::Landing(threat));
            } else {
                threat.at = maker.at;
            }
            if is_first {
                self.show(threat.hit.by, Event::Attacked { who: Id(0) });
            }
            self.land(threat);
        }
    }

    fn land(&mut self, threat: Threat) {
        let Threat { hit, at, .. } = threat;
        match (threat.means, threat.shape) {
            (Means::Shot { kind, speed, from }, Shape::Lane { heading, length, half_width }) => {
                let course = from..length - half_width;
                self.launch(Flight { kind, speed, burst: 0 }, at, heading, course, half_width, hit);
            }
            (Means::Rush { .. }, _) => {
                let rush = Rush { threat, travelled: 0, struck: Vec::new() };
                self.figure_mut(hit.by).rush = Some(Box::new(rush));
            }
            (_, Shape::Circle { radius: reach } | Shape::Lane { length: reach, .. }) => {
                self.strike_covered(&threat, at, reach, &mut Vec::new());
            }
        }
    }

    fn strike_covered(&mut self, threat: &Threat, at: Point, reach: i32, struck: &mut Vec<Who>) {
        for target in self.targets(threat.hit.by, at, reach, Ticks(0)) {
            let figure = self.figure(target);
            if threat.covers(figure.at, figure.radius) && !struck.contains(&target) {
                struck.push(target);
                self.strike(target, threat.hit, Angle::of(figure.at - at));
            }
        }
    }

    /// It brushes past an obstacle beside its lane, and ends at one that is in it.
    pub(super) fn rush(&mut self, who: Who) {
        const BRUSH: i32 = CELL / 4;
        let Some(mut rush) = self.figure_mut(who).rush.take() else { return };
        let Threat { means: Means::Rush { speed }, shape, at: origin, .. } = rush.threat else {
            return;
        };
        let Shape::Lane { heading, length, half_width } = shape else { return };
        let (now, shut, end) = (self.now, self.shut_to(who), (length - half_width).max(0));
        rush.travelled = end.min(rush.travelled + speed);
        let on_course = origin + heading.offset(rush.travelled);
        let to = walk::keep_clear(on_course, &|cell| shut.has(cell))
            .filter(|&to| to.is_within(on_course, BRUSH) && shut.is_clear(self.figure(who).at, to));
        let figure = self.figure_mut(who);
        figure.at = to.unwrap_or(figure.at);
        figure.pose_striking(now);
        let at = figure.at;
        self.strike_covered(&rush.threat, at, half_width, &mut rush.struck);
        self.figure_mut(who).rush = (to.is_some() && rush.travelled < end).then_some(rush);
    }
}
