//! What health, torch and experience are worth just now, so that they can be weighed together.

use super::Style;
use crate::escape::descent::{
    prelude::*,
    run::{FloorView, Square},
};

/// Of a fight that would be the hero's last.
const DEATH: f32 = 60.0;
pub const LOOT: f32 = 11.0;

#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub health: f32,
    pub torch: f32,
    pub experience: f32,

    /// A wound of this much kills.
    fatal: u32,
}

impl Prices {
    /// `to_the_door` is the torch that a way there would take.
    pub fn new(view: &FloorView, to_the_door: f32, style: Style) -> Self {
        let FloorView { hero, gear, hidden, .. } = view;
        let awake = view.layout().cells.iter().filter_map(|&cell| match view.squares[cell] {
            Square::Enemy(fighter) => Some((fighter, false)),
            _ => None,
        });
        let enemies = awake.chain(hidden.kinds().map(|(_, foe)| (Fighter::new(foe), true)));
        let holders = enemies.filter(|(fighter, _)| fighter.foe.spoil == Some(Spoil::Key));
        let fights: u32 = holders
            .map(|(fighter, sleeps)| {
                fighter.forecast(sleeps, *hero, gear).blows * gear.blow_torch(hero)
            })
            .sum();
        let search = hidden.keys as f32 * (view.layout().cells.len() as f32).sqrt() * 0.9;
        // What the keys and the door will probably not need.
        let spare = gear.torch as f32
            - fights as f32
            - search
            - to_the_door * if hidden.keys > 0 { 0.5 } else { 1.0 };

        let health = if style.plans() { 1.5 + 22.0 / hero.health.max(1) as f32 } else { 3.0 };
        let warmth = gear.amount(Boon::Hearth).min(hero.max_health - hero.health) as f32 * health;
        let kept = (gear.amount(Boon::EmberJar) as f32 / 100.0).max(if spare < 3.0 {
            warmth
        } else {
            0.0
        });
        let in_the_dark = health * gear.dark_wound() as f32;
        let torch = match hidden.keys {
            _ if !style.plans() => 1.0,
            0 if spare >= 1.0 => kept.max(0.1),
            0 => in_the_dark,
            _ => 0.7 + (in_the_dark - 0.7) / (1.0 + ((spare + 3.0) / 4.0).exp()),
        };
        let floors_left = (view.floors - view.depth - 1) as f32;
        let experience =
            if style.plans() { 9.0 * floors_left / gear.next_level() as f32 } else { 0.5 };
        Self { health, torch, experience, fatal: hero.health }
    }

    pub fn of_a_wound(&self, wound: u32) -> f32 {
        wound as f32 * self.health + if wound >= self.fatal { DEATH } else { 0.0 }
    }

    pub fn of_a_fight(&self, cost: Forecast) -> f32 {
        self.of_a_wound(cost.health) + cost.torch as f32 * self.torch
    }

    /// Of having killed it.
    pub fn reward(&self, foe: Foe) -> f32 {
        foe.attack as f32 * self.experience
            + if foe.species == Species::Hoarder { LOOT } else { 0.0 }
    }
}
