//! What a player can know of a run. Bots and the screen read this and nothing more.

use super::{board::Board, grid::Cell, hero::Hero};
use crate::{
    engine::{Runtime, Ticks},
    escape::{
        deck::content::Kind,
        run::Run,
        scripts::{
            enemy::{BlowCount, Enemy},
            flask::{Effect, Flask, Look},
            weapon::{Weapon, WeaponStats},
        },
    },
};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// A thing that shows nothing but its kind.
    Plain(Kind),
    Weapon(WeaponStats),
    Flask {
        look: Look,
        effect: Option<Effect>,
    },
}

impl Sight {
    pub fn kind(self) -> Kind {
        match self {
            Self::Plain(kind) => kind,
            Self::Weapon(_) => Kind::Weapon,
            Self::Flask { .. } => Kind::Flask,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub level: u32,
    pub clock: Ticks,
    pub keys_needed: u32,
    pub hero: Hero,
    pub board: Arc<Board>,
    pub things: BTreeMap<Cell, Sight>,
    /// Of each enemy.
    pub blows: BTreeMap<Cell, BlowCount>,
}

impl View {
    pub fn of(run: &Run, runtime: &Runtime) -> Self {
        let graph = &runtime.engine.scenes[run.scene].graph;
        let attempt = run.attempt(runtime);
        let things = attempt.room.things().map(|(cell, kind, node)| {
            let weapon =
                graph[node].try_get_script::<Weapon>().map(|weapon| Sight::Weapon(weapon.arms));
            let flask = graph[node].try_get_script::<Flask>().map(|flask| Sight::Flask {
                look: flask.look,
                effect: Some(flask.dose.effect).filter(|&effect| attempt.room.labels.knows(effect)),
            });
            (cell, weapon.or(flask).unwrap_or(Sight::Plain(kind)))
        });
        let blows = attempt.room.things().filter(|&(_, kind, _)| kind == Kind::Enemy).filter_map(
            |(cell, _, node)| Some((cell, graph[node].try_get_script::<Enemy>()?.blow_count())),
        );
        Self {
            blows: blows.collect(),
            level: run.level_number(),
            clock: attempt.clock,
            keys_needed: run.level_file().plan.keys_needed,
            hero: run.player(runtime).hero,
            board: attempt.room.board.clone(),
            things: things.collect(),
        }
    }

    pub fn kind_at(&self, cell: Cell) -> Option<Kind> {
        self.things.get(&cell).map(|sight| sight.kind())
    }

    pub fn cells_of(&self, kind: Kind) -> impl Iterator<Item = Cell> {
        self.things.iter().filter(move |(_, sight)| sight.kind() == kind).map(|(&cell, _)| cell)
    }

    pub fn missing_keys(&self) -> u32 {
        self.keys_needed.saturating_sub(self.hero.keys)
    }
}
