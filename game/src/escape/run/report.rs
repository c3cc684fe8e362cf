//! A run's state as the JSON that `drive` and `--trace` print. Its field names are public.

use super::prelude::*;

#[derive(Debug, Serialize)]
pub struct Report {
    tick: Ticks,
    level: u32,
    status: &'static str,
    cause: Option<Cause>,
    clock: Option<Ticks>,
    missing_keys: Option<u32>,
    hero: HeroReport,
    map: Vec<String>,
    things: Vec<ThingReport>,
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
struct ThingReport {
    kind: &'static str,
    #[serde(flatten)]
    facts: Facts,
    x: i32,
    y: i32,
}

impl Report {
    /// What a player could know, and with `reveal` the rest too.
    pub fn of(run: &Run, runtime: &Runtime, reveal: bool) -> Self {
        let View { level, clock, hero, board, things, .. } = run.view(runtime);
        let scene = run.scene.get(runtime);
        let scripts =
            run.attempt(runtime).into_iter().flat_map(|attempt| attempt.room.things(scene));
        let things =
            things.into_iter().zip(scripts).map(|(Seen { kind, cell, sight, .. }, (_, script))| {
                let secrets = reveal.then(|| script.secrets(&run.labels)).flatten();
                ThingReport { kind, facts: secrets.unwrap_or(sight.facts), x: cell.x, y: cell.y }
            });
        let (status, cause) = run.status().fields();
        Self {
            tick: run.ticks(),
            level,
            status,
            cause,
            clock,
            missing_keys: run.log.events.iter().find_map(Event::missing_keys),
            hero: HeroReport {
                x: hero.cell.x,
                y: hero.cell.y,
                facing: hero.facing,
                health: hero.health,
                attack: hero.attack(),
                weapon: hero.weapon_bonus(),
                keys: hero.keys,
            },
            map: board.rows(),
            things: things.collect(),
            seed: run.course.seed.to_string(),
        }
    }
}
