//! The client, fed with the views of real matches, some of them retouched.

mod records;
mod steering;
mod view;

use super::assets::load_tuning;
use crate::engine::prelude::*;
use arena_bots::{Match, Skill};
use arena_rules as rules;
use arena_rules::{Action, Angle, Body, BodyKind, CELL, CreatureKind, Id, Team, View};

/// A match of veterans. It has a new view at every second tick.
pub fn match_of_bots(seed: &str, settings: &rules::Settings) -> Match {
    let tuning = load_tuning(&DataDir::find().unwrap()).unwrap();
    let bots = [Some(Skill::Veteran); 16];
    let mut game = Match::new(&tuning, settings, &bots, &Seed::new(seed)).unwrap();
    game.tick(&[]);
    game.tick(&[]);
    game
}

fn first_view() -> View {
    match_of_bots("first", &rules::Settings::new(2, 1, "first")).view(Team::Sun).clone()
}

/// So many cells from the first player.
fn add_boar(view: &mut View, (x, y): (i32, i32)) -> Id {
    let id = Id(1000 + view.bodies.len() as u32);
    view.bodies.push(Body {
        id,
        kind: BodyKind::Creature { kind: CreatureKind::Boar, level: 1 },
        at: view.members[0].at + rules::Point { x: x * CELL, y: y * CELL },
        facing: Angle(0),
        action: Action::Idle,
        health: 100,
        poisoned: false,
    });
    id
}
