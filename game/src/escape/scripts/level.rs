//! The Level script holds the deck, the ranges, the clock, the music and the next scene, and it
//! drives each tick:
//!
//! 1. If the hero is free, the next action takes its whole effect.
//! 2. Each thing has its tick, in reading order. Then the gates follow their switches.
//! 3. The clock, if there is one, falls by one; at 0 the run is lost.
//!
//! Death or an opened door skips the rest of the tick.

use super::{player::Player, prelude::*};
use crate::escape::rules::tick::Tick;
use fyrox_sound::buffer::SoundBufferResource;

script!(Level);

/// The version of the level format that this game writes, and the newest that it reads.
pub const FORMAT: u32 = 1;
fn usual_deck() -> Deck {
    let loot = Deck { keys: 2, potions: 2, tonics: 1, weapons: 2, ..Deck::default() };
    Deck { enemies_with_key: 1, other_enemies: 2, poisons: 1, bombs: 1, ..loot }
}

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "73897415-47a4-4e05-81a0-9254eb688b7e")]
#[visit(optional)]
pub struct Level {
    /// Shown when the level begins. Empty for the theme's own name.
    pub title: InheritableVariable<String>,
    /// Decides which enemies the level has.
    pub theme: InheritableVariable<Theme>,
    /// The time to leave in, on the normal difficulty. With 0 there is no limit.
    #[reflect(max_value = 36000.0)]
    #[default(60.into())]
    pub clock_seconds: InheritableVariable<u32>,
    /// The steps that earn a gold medal. Solve, in the Level panel, sets it. With 0 there is no medal.
    #[reflect(max_value = 100000.0)]
    pub par: InheritableVariable<u32>,
    /// The file of the level after this one, from this one's folder. Empty for the last level.
    pub next_scene: InheritableVariable<String>,
    /// Loops while the level is played.
    pub music: InheritableVariable<Option<SoundBufferResource>>,
    /// What the chests hold. Placed chests count towards it; the rest are scattered.
    #[default(usual_deck().into())]
    pub deck: InheritableVariable<Deck>,
    /// Weapons are drawn from this many of the five, weakest first.
    #[reflect(max_value = 5.0)]
    #[default(2.into())]
    pub weapon_kinds: InheritableVariable<u32>,
    /// An enemy's health.
    #[default(Span::new(4, 12).into())]
    pub enemy_health: InheritableVariable<Span>,
    /// The damage of an enemy's strike.
    #[default(Span::new(1, 4).into())]
    pub enemy_attack: InheritableVariable<Span>,
    /// The health that a potion gives.
    #[default(Span::new(2, 5).into())]
    pub potion_heals: InheritableVariable<Span>,
    /// The health that poison takes.
    #[default(Span::new(2, 5).into())]
    pub poison_hurts: InheritableVariable<Span>,
    /// How often an enemy with no key drops a tonic and not a potion.
    #[reflect(max_value = 100.0)]
    #[default(50.into())]
    pub tonic_drop_percent: InheritableVariable<u32>,
    /// The clock on the relaxed difficulty.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(200.into())]
    pub relaxed_clock_percent: InheritableVariable<u32>,
    /// The clock on the hard difficulty.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(75.into())]
    pub hard_clock_percent: InheritableVariable<u32>,
    /// What is spawned for each thing. Their scripts hold the things' own numbers.
    pub prefabs: InheritableVariable<Prefabs>,
    #[reflect(hidden)]
    #[default(FORMAT)]
    pub format: u32,
    /// None in the editor, and until a run begins the level.
    #[visit(skip)]
    #[reflect(hidden)]
    pub attempt: Option<Attempt>,
}

impl Level {
    /// After the prefabs have described themselves.
    pub fn describe(&self, numbers: &mut Numbers) {
        let first_picture = *self.theme as u32 * PICTURES_A_THEME;
        numbers.enemy_pictures = Span::new(first_picture, first_picture + PICTURES_A_THEME - 1);
        (numbers.enemy_health, numbers.enemy_attack) = (*self.enemy_health, *self.enemy_attack);
        (numbers.potion_heals, numbers.poison_hurts) = (*self.potion_heals, *self.poison_hurts);
        numbers.tonic_drop_percent = *self.tonic_drop_percent;
        numbers.weapons.truncate(*self.weapon_kinds as usize);
        numbers.tuning.clock_seconds = *self.clock_seconds;
        numbers.tuning.relaxed_clock_percent = *self.relaxed_clock_percent;
        numbers.tuning.hard_clock_percent = *self.hard_clock_percent;
    }
}

/// A level being played.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub room: Room,
    /// None in a level without a limit.
    pub clock: Option<Ticks>,
    /// For the next update. Without one the rules stand still.
    pub intent: Option<Intent>,
    /// Of the last update.
    pub log: TickLog,
    /// Sprites may not flash.
    pub calm: bool,
    hero: Handle<Node>,
    /// None when nobody watches.
    animation_time: Option<Ticks>,
}

impl Attempt {
    pub fn new(room: Room, hero: Handle<Node>, is_watched: bool) -> Self {
        let percent = match room.difficulty {
            Difficulty::Relaxed => room.tuning.relaxed_clock_percent,
            Difficulty::Normal => 100,
            Difficulty::Hard => room.tuning.hard_clock_percent,
        };
        let normal = Ticks::from_seconds(room.tuning.clock_seconds);
        let clock =
            Ticks((u64::from(normal.0) * u64::from(percent) / 100).try_into().unwrap_or(u32::MAX));
        let (log, animation_time) = (TickLog::default(), is_watched.then_some(Ticks::ZERO));
        let clock = (normal > Ticks::ZERO).then_some(clock);
        Self { room, clock, intent: None, log, calm: false, hero, animation_time }
    }

    fn tick(&mut self, intent: Intent, scene: &mut Scene) -> GameResult {
        let player = scene.graph.try_get_script_of_mut::<Player>(self.hero)?;
        let (action, mut hero) = (player.choose(intent), player.hero);
        Tick { room: &mut self.room, store: scene, hero: &mut hero, log: &mut self.log }
            .play(action);
        let player = scene.graph.try_get_script_of_mut::<Player>(self.hero)?;
        player.finish(action, hero);
        if self.log.outcome().is_none() {
            player.busy.count_down();
            self.clock.iter_mut().for_each(Ticks::count_down);
            if self.clock == Some(Ticks::ZERO) {
                self.log.end(Outcome::Lost(Cause::TIME));
            }
        }
        Ok(())
    }
}

impl ScriptTrait for Level {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        if let Some(intent) = attempt.intent.take() {
            attempt.tick(intent, ctx.scene)?;
        }
        if let Some(now) = &mut attempt.animation_time {
            now.count_up();
            let (origin, calm, events) =
                (attempt.room.origin, attempt.calm, attempt.log.events.clone());
            ctx.message_sender.send_global(Animate { now: *now, origin, calm, events });
        }
        Ok(())
    }
}
