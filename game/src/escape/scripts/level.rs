//! The Level script holds the deck, the ranges, the clock, the music and the next scene, and it
//! drives each tick:
//!
//! 1. If the hero is free, the next action takes its whole effect.
//! 2. Bombs that are due explode.
//! 3. The clock falls by one; at 0 the run is lost.
//!
//! Death or an opened door skips the rest of the tick.

use super::{
    bomb::Bomb,
    player::{Action, Intent, Player},
};
use crate::{
    engine::{is_named, runtime::script::*, scenes_in},
    escape::{
        deck::{
            cards::{Deck, Span},
            content::Kind,
        },
        rules::{
            difficulty::Difficulty,
            event::{Animate, Cause, Event, Outcome},
            room::{Prefabs, Room},
            theme::Theme,
            turn::Turn,
        },
    },
};
use fyrox::scene::{Scene, graph::GraphError};
use fyrox_sound::buffer::SoundBufferResource;
use std::path::{Path, PathBuf};

/// The version of the level format that this game writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "73897415-47a4-4e05-81a0-9254eb688b7e")]
#[visit(optional)]
pub struct Level {
    /// Shown when the level begins. Empty for the theme's own name.
    pub title: InheritableVariable<String>,
    /// Decides which enemies the level has.
    pub theme: InheritableVariable<Theme>,
    /// The time to leave in, on the normal difficulty.
    #[reflect(min_value = 1.0, max_value = 36000.0)]
    pub clock_seconds: InheritableVariable<u32>,
    /// The file of the level after this one, from this one's folder. Empty for the last level.
    pub next_scene: InheritableVariable<String>,
    /// Loops while the level is played.
    pub music: InheritableVariable<Option<SoundBufferResource>>,
    /// What the chests hold. Placed chests count towards it; the rest are scattered.
    pub deck: InheritableVariable<Deck>,
    /// Weapons are drawn from this many of the five, weakest first.
    #[reflect(max_value = 5.0)]
    pub weapon_kinds: InheritableVariable<u32>,
    /// An enemy's health.
    pub enemy_health: InheritableVariable<Span>,
    /// The damage of an enemy's strike.
    pub enemy_attack: InheritableVariable<Span>,
    /// The health that a potion gives.
    pub potion_heals: InheritableVariable<Span>,
    /// The health that poison takes.
    pub poison_hurts: InheritableVariable<Span>,
    /// How often an enemy with no key drops a tonic and not a potion.
    #[reflect(max_value = 100.0)]
    pub tonic_drop_percent: InheritableVariable<u32>,
    /// The clock on the relaxed difficulty.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub relaxed_clock_percent: InheritableVariable<u32>,
    /// The clock on the hard difficulty.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub hard_clock_percent: InheritableVariable<u32>,
    /// What is spawned for each thing. Their scripts hold the things' own numbers.
    pub prefabs: InheritableVariable<Prefabs>,
    #[reflect(hidden)]
    pub format: u32,
    /// None in the editor, and until a run begins the level.
    #[visit(skip)]
    #[reflect(hidden)]
    pub attempt: Option<Attempt>,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            title: Default::default(),
            theme: Default::default(),
            clock_seconds: 60.into(),
            next_scene: Default::default(),
            music: Default::default(),
            deck: Deck {
                keys: 2,
                enemies_with_key: 1,
                other_enemies: 2,
                potions: 2,
                poisons: 1,
                tonics: 1,
                weaknesses: 0,
                weapons: 2,
                bombs: 1,
            }
            .into(),
            weapon_kinds: 2.into(),
            enemy_health: Span::new(4, 12).into(),
            enemy_attack: Span::new(1, 4).into(),
            potion_heals: Span::new(2, 5).into(),
            poison_hurts: Span::new(2, 5).into(),
            tonic_drop_percent: 50.into(),
            relaxed_clock_percent: 200.into(),
            hard_clock_percent: 75.into(),
            prefabs: Default::default(),
            format: FORMAT,
            attempt: None,
        }
    }
}

impl Level {
    /// The file of the next level, given this one's.
    pub fn next_path(&self, path: &Path) -> Option<PathBuf> {
        let name = self.next_scene.trim().replace('\\', "/");
        let next = (!name.is_empty()).then(|| path.with_file_name(name))?;
        let spelt_otherwise = || {
            let name = next.file_name()?.to_string_lossy();
            scenes_in(&std::path::absolute(&next).ok()?.with_file_name(""))
                .find(|scene| is_named(scene, &name))
        };
        Some((!next.exists()).then(spelt_otherwise).flatten().unwrap_or(next))
    }

    pub fn begin(&mut self, room: Room, animated: bool) {
        let percent = match room.difficulty {
            Difficulty::Relaxed => *self.relaxed_clock_percent,
            Difficulty::Normal => 100,
            Difficulty::Hard => *self.hard_clock_percent,
        };
        let clock =
            u64::from(Ticks::from_seconds(*self.clock_seconds).0) * u64::from(percent) / 100;
        self.attempt = Some(Attempt {
            room,
            clock: Ticks(clock.try_into().unwrap_or(u32::MAX)),
            outcome: None,
            intent: None,
            action: None,
            calm: false,
            events: Vec::new(),
            fault: None,
            animation_time: animated.then_some(Ticks::ZERO),
        });
    }
}

/// A level being played.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub room: Room,
    pub clock: Ticks,
    pub outcome: Option<Outcome>,
    /// For the next update. Without one the rules stand still.
    pub intent: Option<Intent>,
    /// What the hero began in the last update.
    pub action: Option<Action>,
    /// Of the last update.
    pub events: Vec<Event>,
    /// The engine would drop a script's error unseen, so it is kept here for the run.
    pub fault: Option<String>,
    /// Sprites may not flash.
    pub calm: bool,
    /// None when nobody watches.
    animation_time: Option<Ticks>,
}

impl Attempt {
    fn tick(&mut self, intent: Intent, scene: &mut Scene) -> Result<Option<Outcome>, GraphError> {
        let hero = self.room.hero;
        self.action = scene.graph.try_get_script_of_mut::<Player>(hero)?.choose(intent);
        if let Some(action) = self.action
            && let Some(outcome) = Turn::take(action, &mut self.room, scene, &mut self.events)?
        {
            return Ok(Some(outcome));
        }
        if let Some(outcome) = self.burn_fuses(scene)? {
            return Ok(Some(outcome));
        }
        scene.graph.try_get_script_of_mut::<Player>(hero)?.pass_tick();
        self.clock.count_down();
        Ok((self.clock == Ticks::ZERO).then_some(Outcome::Lost(Cause::Time)))
    }

    fn burn_fuses(&mut self, scene: &mut Scene) -> Result<Option<Outcome>, GraphError> {
        let mut outcome = None;
        for at in self.room.cells_of(Kind::Bomb) {
            if self.room.script_at::<Bomb>(at, scene)?.burn() {
                self.room.remove(at, scene);
                self.events.push(Event::BombExploded { at });
                let hero = &mut scene.graph.try_get_script_of_mut::<Player>(self.room.hero)?.hero;
                if Bomb::blast_reaches(at, hero.cell) {
                    hero.health = 0;
                    outcome = Some(Outcome::Lost(Cause::Bomb));
                }
            }
        }
        Ok(outcome)
    }
}

impl ScriptTrait for Level {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(attempt) = &mut self.attempt else {
            return Ok(());
        };
        attempt.events.clear();
        attempt.action = None;
        if let Some(intent) = attempt.intent.take() {
            match attempt.tick(intent, ctx.scene) {
                Ok(outcome) => attempt.outcome = outcome,
                Err(error) => attempt.fault = Some(error.to_string()),
            }
            attempt.events.extend(attempt.outcome.map(Event::Ended));
        }
        if let Some(now) = &mut attempt.animation_time {
            now.count_up();
            let (origin, events) = (attempt.room.origin, attempt.events.clone());
            ctx.message_sender.send_global(Animate {
                now: *now,
                origin,
                calm: attempt.calm,
                events,
            });
        }
        Ok(())
    }
}
