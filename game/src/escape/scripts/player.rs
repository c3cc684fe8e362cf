//! The hero does one action at a time, and each keeps the hero busy for some ticks. The latest
//! press made meanwhile is kept for the next free tick. A tap is one step; a hold keeps walking.

use super::prelude::*;

script!(Player);
animated!(Player);

/// Ten hearts fill the status bar.
pub const MOST_HEALTH: u32 = 20;

/// Columns of the hero's sheet. It has a row for each weapon and direction.
const STANDING: u32 = 0;
const WALKING: u32 = 2;
const ATTACKING: u32 = 6;
const BREATH_TICKS: u32 = 32;
const FLASH_TICKS: u32 = 16;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b65ae1a-a1d1-4c94-8c88-65a9b91f1407")]
#[visit(optional)]
pub struct Player {
    /// Health at the start of a run, and the most that potions restore.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    #[default(10.into())]
    pub max_health: InheritableVariable<u32>,
    /// Lower health is raised to this on entering the level.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    #[default(5.into())]
    pub least_entry_health: InheritableVariable<u32>,
    /// Damage of a blow with no weapon and no flasks.
    #[reflect(max_value = 1000.0)]
    #[default(1.into())]
    pub base_attack: InheritableVariable<u32>,
    /// How long a step takes. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(8.into())]
    pub step_ticks: InheritableVariable<u32>,
    /// How long a move into something solid takes.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(1.into())]
    pub blocked_ticks: InheritableVariable<u32>,
    /// How long an attack takes.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(12.into())]
    pub attack_ticks: InheritableVariable<u32>,
    /// How long opening or taking something takes.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(1.into())]
    pub interact_ticks: InheritableVariable<u32>,
    /// A key held for longer than this keeps the hero walking.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(12.into())]
    pub tap_ticks: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub hero: Hero,
    #[visit(skip)]
    #[reflect(hidden)]
    tuning: Tuning,
    #[visit(skip)]
    #[reflect(hidden)]
    pub busy: Ticks,
    #[visit(skip)]
    #[reflect(hidden)]
    kept: Option<Action>,
    #[visit(skip)]
    #[reflect(hidden)]
    pose: Pose,
}

impl Player {
    pub fn describe(&self, tuning: &mut Tuning) {
        (tuning.max_health, tuning.least_entry_health) =
            (*self.max_health, *self.least_entry_health);
        (tuning.step_ticks, tuning.blocked_ticks) = (*self.step_ticks, *self.blocked_ticks);
        (tuning.attack_ticks, tuning.interact_ticks) = (*self.attack_ticks, *self.interact_ticks);
        tuning.base_attack = *self.base_attack;
    }

    pub fn check(&self, level: &mut Inspection) {
        level.within("the Player's Max Health", *self.max_health, 1..=MOST_HEALTH);
        level.within("the Player's Least Entry Health", *self.least_entry_health, 1..=u32::MAX);
    }

    /// Puts the hero in `cell`, fresh or as `earlier` left the level before.
    pub fn enter(&mut self, cell: Cell, earlier: Option<Carried>, tuning: Tuning) {
        (self.hero, self.tuning) = (Hero::entering(cell, earlier, tuning), tuning);
    }

    /// Whether an action given for the next tick would happen in it.
    pub fn is_free(&self) -> bool {
        self.busy == Ticks::ZERO
    }

    pub fn forget_press(&mut self) {
        self.kept = None;
    }

    /// The action of this tick, if any.
    pub fn choose(&mut self, intent: Intent) -> Option<Action> {
        self.kept = intent.pressed.or(self.kept);
        if !self.is_free() {
            return None;
        }
        let walking = intent.held.filter(|&(_, time)| time > Ticks(*self.tap_ticks));
        self.kept.take().or(walking.map(|(direction, _)| Action::Move(direction)))
    }

    /// Takes over the `hero` as this tick's `action`, and all else in it, has left them.
    pub fn finish(&mut self, action: Option<Action>, hero: Hero) {
        let has_moved = hero.cell != self.hero.cell;
        self.busy = action.map_or(self.busy, |action| action.length(has_moved, self.tuning));
        self.hero = hero;
    }
}

/// What the sprite is doing. No rule reads it.
#[derive(Clone, Debug, Default)]
struct Pose {
    motion: Motion,
    motion_time: u32,
    steps: u32,
    flash_left: u32,
}

#[derive(Clone, Copy, Debug, Default)]
enum Motion {
    #[default]
    Standing,
    Walking {
        from: Cell,
    },
    Attacking,
    Fallen,
}

impl Pose {
    fn follow(&mut self, events: &[Event]) {
        self.motion_time += 1;
        self.flash_left = self.flash_left.saturating_sub(1);
        for event in events {
            match *event {
                Event::Stepped { from } => {
                    (self.motion, self.motion_time) = (Motion::Walking { from }, 0);
                    self.steps += 1;
                }
                Event::Attacked { .. } => (self.motion, self.motion_time) = (Motion::Attacking, 0),
                Event::Carried => self.motion = Motion::Standing,
                Event::Wounded => self.flash_left = FLASH_TICKS,
                Event::Ended(Outcome::Lost(cause)) if cause != Cause::TIME => {
                    self.motion = Motion::Fallen
                }
                _ => {}
            }
        }
    }
}

impl Player {
    /// Where the sprite is, in cells, and its column in the sheet.
    pub fn stance(&self) -> (Vector2<f32>, u32) {
        let Pose { motion, motion_time: time, steps, .. } = self.pose;
        let place = self.hero.cell.vector().cast::<f32>();
        match motion {
            Motion::Walking { from } if time < self.tuning.step_ticks => {
                // One tick ahead, so that the very frame of the key press shows movement.
                let done = (time + 1) as f32 / self.tuning.step_ticks as f32;
                let column = WALKING + steps % 2 * 2 + time * 2 / self.tuning.step_ticks;
                (from.vector().cast().lerp(&place, done), column)
            }
            Motion::Attacking if time < self.tuning.attack_ticks => {
                (place, ATTACKING + time * 3 / self.tuning.attack_ticks)
            }
            _ => (place, STANDING + Ticks(time).frame(BREATH_TICKS, 2)),
        }
    }

    fn animate(&mut self, node: &mut Node, animate: &Animate) {
        self.pose.follow(&animate.events);
        let Pose { motion, flash_left, .. } = self.pose;
        let (place, column) = self.stance();
        let on_a_pixel = (place * PIXELS_PER_UNIT as f32).map(f32::round) / PIXELS_PER_UNIT as f32;
        let depth = node.local_transform().position().z;
        node.local_transform_mut().set_position(animate.origin.to_world(on_a_pixel).push(depth));
        let weapon_row = self.hero.weapon.map_or(0, |weapon| weapon.model as u32 + 1);
        node.show_row(weapon_row * 4 + self.hero.facing as u32);
        node.show_column(column);
        node.tint(if flash_left % 8 > 4 && !animate.calm { RED } else { UNTINTED });
        // The fall has a sheet of its own, drawn with the effects.
        node.set_visibility(!matches!(motion, Motion::Fallen));
    }
}
