//! Range, footwork and aim against one target.

use super::*;

/// The habits of the moment, which change at each decision or less often.
#[derive(Default)]
pub struct Footwork {
    /// Which way it circles: 1, -1, or 0 for not at all.
    side: i32,
    change_at: Ticks,
    /// How far its aim is off.
    aim_error: i32,
    hesitates: bool,
    switched_at: Ticks,
}

/// How the wielded weapon, or the creature's attack, is best used.
pub struct Range {
    /// To a target's middle, at most.
    pub reach: i32,
    /// Where it likes to stand.
    pub best: i32,
    shot_speed: i32,
    /// How far off the aim may be.
    leeway: Angle,
}

impl Range {
    pub fn against(scene: &Scene, target: &Body) -> Self {
        let girth = scene.tuning.radius(target.kind);
        let wielded = scene.me.slots[scene.me.wielded as usize].and_then(|it| it.gear.weapon());
        let (reach, best_percent, shot_speed, half_arc) = match (scene.me.life, wielded) {
            (Life::Alive, Some(weapon)) => {
                let facts = scene.tuning.weapon(weapon);
                let best_percent = if weapon.kind == WeaponKind::Blunderbuss { 50 } else { 75 };
                (facts.reach, best_percent, facts.shot_speed, facts.half_arc)
            }
            (Life::Creature(CreatureKind::Toad), _) => (tenths(42), 80, 0, Angle(0)),
            (Life::Creature(CreatureKind::Boar), _) => (tenths(28), 80, 0, Angle(0)),
            _ => (tenths(9), 60, 0, Angle(0)),
        };
        Self {
            reach: reach + girth * 3 / 4,
            best: reach * best_percent / 100 + girth / 2,
            shot_speed,
            leeway: half_arc.max(Angle::degrees(12)),
        }
    }
}

impl Planner {
    pub fn vary_footwork(&mut self, scene: &Scene) {
        let (footwork, dice, traits) = (&mut self.footwork, &mut self.dice, scene.traits);
        let error = dice.roll(0..=2 * traits.aim_error as u32) as i32 - traits.aim_error;
        footwork.aim_error = (footwork.aim_error + 2 * error) / 3;
        footwork.hesitates = dice.chance(traits.hesitation_percent);
        if scene.now >= footwork.change_at {
            let stands = dice.chance(if traits.is_shrewd { 15 } else { 60 });
            footwork.side = if stands { 0 } else { 2 * dice.index(2) as i32 - 1 };
            footwork.change_at = scene.now + Ticks(dice.roll(50..=130));
        }
    }

    /// Takes a route until the way to the target is open, and from there on circles it.
    pub fn close_in(&mut self, scene: &Scene, target: &Body) {
        let (chart, range) = (&scene.view.chart, Range::against(scene, target));
        let is_in_place =
            scene.is_near(target.at, range.reach + CELL) && can_walk(chart, scene.me.at, target.at);
        if is_in_place {
            self.destination = None;
        } else if !self.go(scene, target.at, CELL / 2) {
            self.ignored = Some((target.id, scene.now + Ticks::from_seconds(12)));
        }
    }

    /// With a weapon of each sort, it shoots from afar and strikes from near.
    pub fn switch_weapon(&mut self, scene: &Scene, target: Option<&Body>) -> Option<Order> {
        let reaches = |&(_, weapon): &(Slot, _)| {
            let reach = scene.tuning.weapon(weapon).reach + tenths(12);
            target.is_none_or(|target| scene.is_near(target.at, reach))
        };
        let melee = weapons(scene.me).filter(|(_, it)| !it.kind.is_ranged()).find(reaches);
        let ranged = weapons(scene.me).find(|(_, weapon)| weapon.kind.is_ranged());
        let suited = target.and(melee.or(ranged)).map_or(Slot::First, |(slot, _)| slot);
        let has_settled = scene.now - self.footwork.switched_at > Ticks(90);
        (suited != scene.me.wielded && has_settled).then(|| {
            self.footwork.switched_at = scene.now;
            Order::Use(suited)
        })
    }
}

impl Footwork {
    /// Towards its best range, and round the target.
    pub fn stride(&mut self, scene: &Scene, target: &Body) -> Option<Stride> {
        let (at, range) = (scene.me.at, Range::against(scene, target));
        let towards = Angle::of(target.at - at);
        let retreat = -scene.traits.backing_pace;
        let ahead = ((at.distance(target.at) - range.best) * 255 / tenths(5)).clamp(retreat, 255);
        let vigour = if matches!(target.kind, BodyKind::Player { .. }) { 170 } else { 90 };
        let aside = self.side * vigour * (300 - ahead.max(0)) / 300;
        let way = towards.offset(ahead) + (towards + Angle::degrees(90)).offset(aside);
        let stride = Stride {
            direction: Angle::of(way),
            pace: way.distance(Point::default()).min(255) as u8,
        };
        if stride.pace < 50 {
            return None;
        }
        let is_open =
            |direction: Angle| can_walk(&scene.view.chart, at, at + direction.offset(tenths(7)));
        if ahead > 0 || is_open(stride.direction) {
            return Some(stride);
        }
        // With its back to a wall, it slips along it or stands its ground.
        let sides = if self.side < 0 { [-1, 1] } else { [1, -1] };
        let way_out = |side: i32| towards + Angle::degrees(90 * side);
        self.side = sides.into_iter().find(|&side| is_open(way_out(side))).unwrap_or(0);
        (self.side != 0).then(|| Stride { direction: way_out(self.side), ..stride })
    }

    /// Where to aim at a target that moves by `velocity` in a tick, and whether to attack now that
    /// the aim is at `aim`.
    pub fn aim(&self, scene: &Scene, target: &Body, velocity: Point, aim: Angle) -> (Angle, bool) {
        let (at, range) = (scene.me.at, Range::against(scene, target));
        let flight = at.distance(target.at).checked_div(range.shot_speed).unwrap_or(0).min(60);
        let lead = |speed: i32| speed * flight * scene.traits.lead_percent / 100;
        let mark = target.at + Point { x: lead(velocity.x), y: lead(velocity.y) };
        let wanted = Angle::of(mark - at) + Angle::degrees(self.aim_error);
        let attacks = !self.hesitates
            && scene.is_near(target.at, range.reach)
            && aim.apart(wanted) <= range.leeway
            && can_shoot(&scene.view.chart, at, target.at);
        (wanted, attacks)
    }
}
