//! The decisions that a bot makes a few times a second.

use super::{fight::Footwork, memory::Memory, tracks::Tracks, worth::Preferences, *};

/// How long a goal or a target may go without progress.
pub const PATIENCE: Ticks = Ticks::from_seconds(7);

pub struct Planner {
    pub dice: Dice,
    pub preferences: Preferences,
    pub memory: Memory,
    pub tracks: Tracks,
    pub route: Route,
    pub has_smithies: bool,
    /// A place that a teammate has marked, and until when it is worth going there.
    pub call: Option<(Point, Ticks)>,

    pub goal: Goal,
    pub reconsider_at: Ticks,
    pub sets_off_at: Ticks,
    /// The least that was left of the goal's way, and when.
    pub goal_progress: (i32, Ticks),
    pub target: Option<Id>,
    /// The target's health, and when it last changed.
    target_progress: (u8, Ticks),
    /// A foe that it could not get at, and until when it leaves it alone.
    pub ignored: Option<(Id, Ticks)>,
    pub footwork: Footwork,
    /// It stays out of fights until it has healed.
    pub is_recovering: bool,
    pub is_fleeing: bool,
    /// Where it is going, and how near it has to get. None while it circles a target.
    pub destination: Option<(Point, i32)>,
}

impl Planner {
    pub fn new(settings: &Settings, mut dice: Dice) -> Self {
        Self {
            preferences: Preferences::new(&mut dice),
            dice,
            memory: Memory::default(),
            tracks: Tracks::default(),
            route: Route::default(),
            has_smithies: settings.smithies > 0,
            goal: Goal { purpose: Purpose::Rest, at: Point::default() },
            call: None,
            reconsider_at: Ticks(0),
            sets_off_at: Ticks(0),
            goal_progress: (i32::MAX, Ticks(0)),
            target: None,
            target_progress: (0, Ticks(0)),
            ignored: None,
            footwork: Footwork::default(),
            is_recovering: false,
            is_fleeing: false,
            destination: None,
        }
    }

    /// Chooses a target and a destination, and perhaps an order.
    pub fn think(&mut self, scene: &Scene) -> Option<Order> {
        self.tracks.update(scene);
        self.memory.update(scene);
        match scene.me.life {
            Life::Alive => self.play(scene),
            Life::Creature(_) => {
                self.harass(scene);
                None
            }
            Life::Waiting(_) | Life::Gone => {
                (self.target, self.destination, self.is_fleeing) = (None, None, false);
                self.goal_progress = (i32::MAX, scene.now);
                None
            }
        }
    }

    fn play(&mut self, scene: &Scene) -> Option<Order> {
        let health = health_percent(scene.me);
        let caution = if scene.is_last_hope() { 15 } else { 0 };
        let least = if self.is_recovering { 75 } else { scene.traits.retreat_percent + caution };
        self.is_recovering = health < least && !scene.sees_dying_stag() && !scene.is_overtime();
        let nearest_threat = self.threats(scene).min_by_key(|it| scene.me.at.distance(it.at));
        let is_hunted = self.tracks.rivals(scene.now, 3).any(|it| scene.is_near(it.at, 9 * CELL));
        let is_at_bay = scene.is_near(scene.home(), 3 * CELL);
        self.is_fleeing = !is_at_bay
            && (self.is_recovering && (nearest_threat.is_some() || is_hunted)
                || self.is_outmatched(scene));

        let order = self.order(scene);
        let holds_back = self.is_fleeing || self.is_recovering;
        let target = if holds_back { nearest_threat } else { self.choose_target(scene) };
        self.take_on(scene, target);
        match target {
            _ if self.is_fleeing => {
                self.reconsider_at = scene.now;
                self.go(scene, scene.home(), 2 * CELL);
            }
            Some(target) if !holds_back => self.close_in(scene, target),
            _ => self.run_goal(scene, order.is_some()),
        }
        self.use_active(scene, target).or_else(|| self.switch_weapon(scene, target)).or(order)
    }

    /// As a creature, it goes for any player in sight, and roams in search of one.
    fn harass(&mut self, scene: &Scene) {
        (self.is_fleeing, self.is_recovering) = (false, false);
        let is_prey = |body: &&Body| scene.is_rival(body) && self.tracks.has_noticed(scene, body);
        let prey = scene.view.bodies.iter().filter(is_prey);
        let prey = prey.min_by_key(|body| scene.me.at.distance(body.at));
        self.take_on(scene, prey);
        if let Some(prey) = prey {
            return self.close_in(scene, prey);
        }
        let last_seen = self.tracks.rivals(scene.now, 6).map(|rival| rival.at).next();
        let has_arrived = scene.is_near(self.goal.at, 3 * CELL);
        if last_seen.is_some() || has_arrived || scene.now >= self.reconsider_at {
            let heading = Angle(self.dice.roll(0..=65_535) as u16);
            let spread = self.dice.roll(0..=scene.view.chart.side() as u32 / 3) as i32;
            let at = last_seen.unwrap_or(scene.centre() + heading.offset(spread * CELL));
            self.goal = Goal { purpose: Purpose::Hunt, at };
            self.reconsider_at = scene.now + Ticks::from_seconds(15);
        }
        if !self.go(scene, self.goal.at, CELL) {
            self.reconsider_at = scene.now;
        }
    }

    fn take_on(&mut self, scene: &Scene, target: Option<&Body>) {
        let is_new = self.target != target.map(|body| body.id);
        if is_new && target.is_none() {
            self.reconsider_at = scene.now;
        }
        self.target = target.map(|body| body.id);
        let Some(body) = target else { return };
        self.goal_progress = (i32::MAX, scene.now);
        if is_new || body.health < self.target_progress.0 {
            self.target_progress.1 = scene.now;
        }
        self.target_progress.0 = body.health;
        let is_boss = matches!(body.kind, BodyKind::Boss { .. });
        if !is_boss && scene.now - self.target_progress.1 > PATIENCE {
            self.ignored = Some((body.id, scene.now + Ticks::from_seconds(12)));
        }
        self.vary_footwork(scene);
    }

    /// False if there is no way.
    pub fn go(&mut self, scene: &Scene, place: Point, reach: i32) -> bool {
        self.destination = Some((place, reach));
        if scene.is_near(place, reach) {
            self.route = Route::default();
            return true;
        }
        let dangers = self.dangers(scene);
        self.route.lead_to(scene, place, &dangers)
    }
}
