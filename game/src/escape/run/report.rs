//! A run's state as the JSON that `drive` and `--trace` print. Its field names are public.

use super::Run;
use crate::{
    engine::{Runtime, Ticks, print_json},
    escape::{
        deck::content::{Content, Kind},
        rules::{
            event::{Cause, Event},
            grid::Direction,
            view::{Sight, View},
        },
        scripts::{
            chest::Chest,
            enemy::Enemy,
            flask::{Effect, Flask, Labels, Look},
        },
    },
};
use fyrox::scene::node::Node;
use serde::Serialize;
use std::{io, io::Write};

#[derive(Debug, Serialize)]
pub struct Report {
    tick: Ticks,
    level: u32,
    status: &'static str,
    cause: Option<Cause>,
    clock: Ticks,
    missing_keys: Option<u32>,
    hero: HeroReport,
    map: Vec<String>,
    things: Vec<PlacedThing>,
    seed: String,
}

#[derive(Debug, Serialize)]
struct HeroReport {
    x: i32,
    y: i32,
    facing: Direction,
    health: u32,
    attack: u32,
    weapon: u32,
    keys: u32,
}

#[derive(Debug, Serialize)]
struct PlacedThing {
    #[serde(flatten)]
    thing: Thing,
    x: i32,
    y: i32,
}

#[derive(Debug, Serialize)]
struct Thing {
    kind: Kind,
    #[serde(flatten)]
    details: Option<Details>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Details {
    Chest {
        holds: Box<Thing>,
    },
    Enemy {
        health: u32,
        attack: u32,
        holds: Box<Thing>,
    },
    Weapon {
        bonus: u32,
    },
    Flask {
        look: Look,
        #[serde(skip_serializing_if = "Option::is_none")]
        effect: Option<Effect>,
        #[serde(skip_serializing_if = "Option::is_none")]
        amount: Option<u32>,
    },
}

impl Thing {
    fn seen(sight: Sight) -> Self {
        let details = match sight {
            Sight::Plain(_) => None,
            Sight::Weapon(weapon) => Some(Details::Weapon { bonus: weapon.bonus }),
            Sight::Flask { look, effect } => Some(Details::Flask { look, effect, amount: None }),
        };
        Self { kind: sight.kind(), details }
    }

    fn revealed(content: Content, labels: &Labels) -> Self {
        let details = match content {
            Content::Key | Content::Bomb => None,
            Content::Weapon(weapon) => Some(Details::Weapon { bonus: weapon.bonus }),
            Content::Flask(dose) => Some(Details::Flask {
                look: labels.look(dose.effect),
                effect: Some(dose.effect),
                amount: Some(dose.amount),
            }),
            Content::Enemy(stats) => Some(Details::Enemy {
                health: stats.health,
                attack: stats.attack,
                holds: Box::new(Self::revealed(stats.loot.into(), labels)),
            }),
        };
        Self { kind: content.kind(), details }
    }

    /// All about the thing on `node`, if it is one that has secrets.
    fn with_secrets(node: &Node, labels: &Labels) -> Option<Self> {
        if let Some(chest) = node.try_get_script::<Chest>() {
            let holds = Box::new(Self::revealed(chest.content, labels));
            return Some(Self { kind: Kind::Chest, details: Some(Details::Chest { holds }) });
        }
        let enemy = node.try_get_script::<Enemy>().map(|enemy| Content::Enemy(enemy.stats));
        let flask = node.try_get_script::<Flask>().map(|flask| Content::Flask(flask.dose));
        enemy.or(flask).map(|content| Self::revealed(content, labels))
    }
}

impl Report {
    pub fn print(&self, output: &mut impl Write) -> io::Result<()> {
        print_json(output, self)
    }

    /// What a player could know, and with `reveal` the rest too.
    pub fn of(run: &Run, runtime: &Runtime, reveal: bool) -> Self {
        let view = View::of(run, runtime);
        let (graph, room) = (&runtime.engine.scenes[run.scene].graph, &run.attempt(runtime).room);
        let things = room.things().map(|(cell, _, node)| {
            let secrets = reveal.then(|| Thing::with_secrets(&graph[node], &room.labels)).flatten();
            let thing = secrets.unwrap_or_else(|| Thing::seen(view.things[&cell]));
            PlacedThing { thing, x: cell.x, y: cell.y }
        });
        let (status, cause) = run.status(runtime).fields();
        let hero = view.hero;
        Self {
            tick: run.ticks,
            level: view.level,
            status,
            cause,
            clock: view.clock,
            missing_keys: run.events(runtime).iter().find_map(|event| match *event {
                Event::DoorRefused { missing, .. } => Some(missing),
                _ => None,
            }),
            hero: HeroReport {
                x: hero.cell.x,
                y: hero.cell.y,
                facing: hero.facing,
                health: hero.health,
                attack: hero.attack(),
                weapon: hero.weapon_bonus(),
                keys: hero.keys,
            },
            map: view.board.rows(),
            things: things.collect(),
            seed: run.seed.to_string(),
        }
    }
}
