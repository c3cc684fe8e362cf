//! Stepping out of announced attacks and out of the way of shots.

use super::*;

/// How far a body's middle should stay from ground that will be hit.
const MARGIN: i32 = tenths(6);
/// How far ahead it looks, in ticks.
const HORIZON: u32 = 36;
/// It keeps to a choice for so long, so as not to waver.
const RESOLVE: Ticks = Ticks(10);

/// Ground that is about to be hit.
struct Hazard {
    at: Point,
    shape: Shape,
    left: u32,
}

impl Hazard {
    /// How far `place` is inside it, margin included. Negative outside.
    fn depth(&self, place: Point) -> i32 {
        match self.shape {
            Shape::Circle { radius } => radius + MARGIN - place.distance(self.at),
            Shape::Lane { heading, length, half_width } => {
                let (offset, unit) = (place - self.at, heading.offset(256));
                let along = (offset.x * unit.x + offset.y * unit.y) / 256;
                let across = (offset.x * unit.y - offset.y * unit.x).abs() / 256;
                (half_width - across).min(along).min(length - along) + MARGIN
            }
        }
    }
}

pub struct Dodger {
    /// Decides which hazards this bot overlooks.
    salt: u32,
    /// The hostile shots nearby, and when each was first seen.
    shots: Vec<(Id, Ticks)>,
    /// How it is dodging, and until when.
    choice: Option<(Option<Stride>, Ticks)>,
    /// Walking will not get it clear in time.
    pub is_trapped: bool,
}

impl Dodger {
    pub fn new(salt: u32) -> Self {
        Self { salt, shots: Vec::new(), choice: None, is_trapped: false }
    }

    /// `wanted`, or the nearest thing to it that is safe.
    pub fn steer(&mut self, scene: &Scene, wanted: Option<Stride>) -> Option<Stride> {
        if let Some((stride, _)) = self.choice.filter(|&(_, until)| scene.now < until) {
            return stride;
        }
        let last = self.choice.take().and_then(|(stride, _)| stride);
        self.is_trapped = false;
        let hazards = self.hazards(scene);
        if hazards.is_empty() || risk(scene, &hazards, wanted) == 0 {
            return wanted;
        }

        let turn = |from: Option<Stride>, to: Option<Stride>| match (from, to) {
            (Some(from), Some(to)) => i32::from(from.direction.apart(to.direction).0) / 512,
            _ => 30,
        };
        let ways =
            (0..12).map(|hour| Some(Stride { direction: Angle::degrees(30 * hour), pace: 255 }));
        let rated = [None].into_iter().chain(ways).map(|way| (risk(scene, &hazards, way), way));
        let (risk, way) =
            rated.min_by_key(|&(risk, way)| risk + turn(wanted, way) + turn(last, way))?;
        self.is_trapped = risk > MARGIN;
        self.choice = Some((way, scene.now + RESOLVE));
        way
    }

    /// Those that it has had the time to notice, and has not overlooked.
    fn hazards(&mut self, scene: &Scene) -> Vec<Hazard> {
        let (traits, salt) = (scene.traits, self.salt);
        let heeds =
            |id: Id, percent| ((id.0 ^ salt).wrapping_mul(0x9E37_79B9) >> 16) % 100 < percent;
        let warnings = scene.view.warnings.iter().filter(|warning| {
            scene.is_near(warning.at, 9 * CELL)
                && warning.total - warning.left >= traits.reaction
                && heeds(warning.id, traits.warning_percent)
        });
        let hazards = warnings.map(|it| Hazard { at: it.at, shape: it.shape, left: it.left.0 });
        let mut hazards: Vec<_> = hazards.collect();

        self.shots.retain(|&(_, seen)| scene.now - seen < Ticks::from_seconds(2));
        for shot in
            scene.view.shots.iter().filter(|it| it.hostile && scene.is_near(it.at, 6 * CELL))
        {
            match self.shots.iter().find(|&&(id, _)| id == shot.id) {
                _ if !heeds(shot.id, traits.shot_percent) => {}
                Some(&(_, seen)) if scene.now - seen >= traits.reaction => {
                    let shape =
                        Shape::Lane { heading: shot.heading, length: 4 * CELL, half_width: 0 };
                    hazards.push(Hazard { at: shot.at, shape, left: 14 });
                }
                Some(_) => {}
                None => self.shots.push((shot.id, scene.now)),
            }
        }
        let range = scene.speed() * HORIZON as i32;
        hazards.retain(|hazard| hazard.depth(scene.me.at) > -range);
        hazards
    }
}

/// How deep in the hazards it would be when they land, if it walked `way`.
fn risk(scene: &Scene, hazards: &[Hazard], way: Option<Stride>) -> i32 {
    const LEG: u32 = 6;
    let mut places = [scene.me.at; (HORIZON / LEG) as usize + 1];
    if let Some(way) = way {
        let is_obstacle = |cell| scene.view.chart.is_blocked(cell);
        for leg in 1..places.len() {
            places[leg] = walk(places[leg - 1], way, scene.speed() * LEG as i32, is_obstacle);
        }
    }
    let depth = |hazard: &Hazard| hazard.depth(places[(hazard.left.min(HORIZON) / LEG) as usize]);
    hazards.iter().map(|hazard| depth(hazard).max(0)).sum()
}
