//! One bot. Its [`Planner`] decides a few times a second; walking and aiming act on every view.

mod actives;
mod dodge;
mod fight;
mod goal;
mod lines;
mod memory;
mod orders;
mod planner;
mod route;
mod scene;
mod target;
mod threat;
mod tracks;
mod worth;

use crate::Skill;
use arena_rules::*;
use dice::{Dice, Seed};
use dodge::Dodger;
use goal::{Goal, Purpose};
use lines::{can_shoot, can_walk};
use planner::{PATIENCE, Planner};
use route::{Danger, Route, RouteFollower};
use scene::{Scene, health_percent, is_dying_stag, tenths, weapons};

/// How much the stick moves in a tick, in 255ths of its travel.
const STICK_SPEED: i32 = 45;
const CALL_LASTS: Ticks = Ticks::from_seconds(20);

/// Plays one seat from its team's view.
pub struct Bot {
    seat: Seat,
    skill: Skill,
    tuning: Tuning,
    people: Vec<Seat>,
    is_a_stand_in: bool,
    player: Player,
}

/// All that changes as a bot plays.
struct Player {
    sight: Sight,
    planner: Planner,
    follower: RouteFollower,
    dodger: Dodger,
    smoother: InputSmoother,
    acted_at: Ticks,
    think_at: Ticks,
    /// The target, where it was at the last view, and how it moves in a tick.
    followed: Option<(Id, Point, Point)>,
}

impl Bot {
    /// The same `seed` and the same views give the same inputs.
    pub fn new(
        seat: Seat,
        skill: Skill,
        tuning: &Tuning,
        settings: &Settings,
        seed: &Seed,
    ) -> Self {
        let mut dice = seed.dice(&format!("bot {} {}", seat.team.index(), seat.place));
        let player = Player {
            sight: settings.sight,
            dodger: Dodger::new(dice.roll(0..=u32::MAX)),
            // Bots that think in different ticks spread the work.
            think_at: Ticks(dice.roll(0..=skill.traits().pondering.0)),
            planner: Planner::new(settings, dice),
            follower: RouteFollower::default(),
            smoother: InputSmoother::default(),
            acted_at: Ticks(0),
            followed: None,
        };
        Self {
            seat,
            skill,
            tuning: tuning.clone(),
            people: Vec::new(),
            is_a_stand_in: false,
            player,
        }
    }

    /// Tells it which seats people play. It keeps near those on its team, joins their fights, and
    /// lets them have the first pick of gear and chests.
    pub fn beside(mut self, people: &[Seat]) -> Self {
        self.people = people.to_vec();
        self
    }

    /// For a person who will be back. It fights, but spends nothing and changes no slot.
    pub fn standing_in(self) -> Self {
        Self { is_a_stand_in: true, ..self }
    }

    /// A teammate has marked that place. It goes there, unless it is fighting or must heal.
    pub fn call_to(&mut self, at: Point, now: Ticks) {
        let planner = &mut self.player.planner;
        (planner.call, planner.reconsider_at) = (Some((at, now + CALL_LASTS)), now);
    }

    /// What it does until the next view, which should come 30 or more times a second. The order is
    /// for one tick only. With a view that lacks its seat, it stands still.
    pub fn act(&mut self, view: &View) -> Input {
        let Some(me) = view.members.iter().find(|member| member.seat == self.seat) else {
            return Input::default();
        };
        let (tuning, traits, people) = (&self.tuning, self.skill.traits(), &self.people);
        self.player.act(&Scene {
            view,
            me,
            now: view.tick,
            tuning,
            traits,
            people,
            is_a_stand_in: self.is_a_stand_in,
        })
    }
}

impl Player {
    fn act(&mut self, scene: &Scene) -> Input {
        let ticks = (scene.now - self.acted_at).0.clamp(1, 8) as i32;
        self.acted_at = scene.now;
        let mut order = None;
        if scene.now >= self.think_at {
            self.think_at = scene.now + scene.traits.pondering;
            order = self.planner.think(scene);
        }
        if scene.me.body.is_none() {
            return Input { aim: self.smoother.aim, ..Input::default() };
        }

        let target = self.planner.target.and_then(|id| scene.body(id));
        let wanted = match (self.planner.destination, target) {
            (Some((place, reach)), _) => {
                let was_walking = self.follower.is_walking;
                let stride = self.follower.travel(scene, &mut self.planner, place, reach);
                if was_walking && stride.is_none() {
                    // To wait for the next decision would put a hitch in its walk.
                    self.think_at = scene.now;
                }
                stride
            }
            (None, Some(target)) => self.planner.footwork.stride(scene, target),
            (None, None) => None,
        };
        let wanted = self.dodger.steer(scene, wanted);
        let stride = self.smoother.push(wanted, ticks);
        // A dash goes the way that it walks, so it waits until that is the way out.
        let is_under_way = stride == wanted && scene.me.life == Life::Alive;
        if self.dodger.is_trapped && is_under_way && scene.traits.is_shrewd {
            order = actives::last_resort(scene).or(order);
        }

        let (aim, attack) = match target {
            Some(target) => {
                let velocity = self.follow(target, ticks);
                self.planner.footwork.aim(scene, target, velocity, self.smoother.aim)
            }
            None => (self.look_around(scene, stride), false),
        };
        self.smoother.turn(aim, scene.traits.turning, ticks);
        let is_hidden = |kind| scene.active_for(kind) > Ticks(0);
        let lies_low =
            self.planner.is_fleeing && (is_hidden(ItemKind::Cloak) || is_hidden(ItemKind::Mask));
        Input { stride, aim: self.smoother.aim, attack: attack && !lies_low, order }
    }

    /// The target's velocity, averaged over the last few views.
    fn follow(&mut self, target: &Body, ticks: i32) -> Point {
        let known = self.followed.filter(|&(id, ..)| id == target.id);
        let velocity = known.map_or(Point::default(), |(_, last, velocity)| {
            let blend = |old: i32, moved: i32| (old * 8 + moved) / (8 + ticks);
            let moved = target.at - last;
            Point { x: blend(velocity.x, moved.x), y: blend(velocity.y, moved.y) }
        });
        self.followed = Some((target.id, target.at, velocity));
        velocity
    }

    /// It looks where it walks. With a cone it sweeps, and turns round when hit from nowhere.
    fn look_around(&self, scene: &Scene, stride: Option<Stride>) -> Angle {
        let aim = self.smoother.aim;
        match (self.sight, stride) {
            (Sight::Circle, _) => stride.map_or(aim, |stride| stride.direction),
            (Sight::Cone, _) if self.planner.tracks.was_just_hurt(scene.now) => {
                aim + Angle::degrees(40)
            }
            (Sight::Cone, None) => aim + Angle::degrees(6),
            (Sight::Cone, Some(stride)) => {
                let phase = scene.now.0 as i32 % 180 * 2 + 120 * i32::from(scene.me.seat.place);
                stride.direction
                    + Angle(Angle::degrees(phase).offset(Angle::degrees(45).0.into()).y as u16)
            }
        }
    }
}

/// Turns what a bot wants into inputs that change as smoothly as a person's.
#[derive(Default)]
struct InputSmoother {
    aim: Angle,
    stick: Point,
}

impl InputSmoother {
    /// Swings the aim by at most `turning` a tick, and slows as it gets there.
    fn turn(&mut self, wanted: Angle, turning: Angle, ticks: i32) {
        let left = i32::from((wanted - self.aim).0 as i16);
        let most = i32::from(turning.0) * ticks;
        self.aim = self.aim + Angle((left * ticks / (ticks + 2)).clamp(-most, most) as u16);
    }

    fn push(&mut self, wanted: Option<Stride>, ticks: i32) -> Option<Stride> {
        let goal = wanted.map_or(Point::default(), |it| it.direction.offset(it.pace.into()));
        let most = STICK_SPEED * ticks;
        if self.stick.is_within(goal, most) {
            self.stick = goal;
            return wanted;
        }
        self.stick = self.stick + Angle::of(goal - self.stick).offset(most);
        let pace = self.stick.distance(Point::default()).min(255) as u8;
        Some(Stride { direction: Angle::of(self.stick), pace })
    }
}
