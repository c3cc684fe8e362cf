//! Reads a scene into a [`Plan`], and lists what is wrong with it. The game's loader, `escape
//! check` and the editor's Level panel all ask here.

use super::{fields, ground::Ground, pieces, problem::Problem};
use crate::escape::{
    deal,
    deal::{
        Unfair,
        plan::{Nodes, Plan},
    },
    scripts::{door::Door, level::Level, player::Player},
};
use dice::Seed;
use fyrox::{core::pool::Handle, scene::graph::Graph};
use std::path::Path;

/// What a scene is as a level.
pub struct LevelCheck {
    pub problems: Vec<Problem>,
    /// None without a usable tile map.
    pub ground: Option<Ground>,
    /// None while a part of the level is missing or makes no sense.
    pub level: Option<(Plan, Nodes)>,
}

impl LevelCheck {
    /// Surveys the scene of `graph`, whose file is at `path`. It deals nothing and plays nothing.
    pub fn of(graph: &mut Graph, path: &Path) -> Self {
        graph.update_hierarchical_data();
        let mut problems = Vec::new();
        let mut ground = Ground::read(graph, &mut problems);
        let level = read_level(graph, path, ground.as_mut(), &mut problems);
        if let Some((plan, nodes)) = &level {
            problems.extend(
                deal::standing_faults(plan).into_iter().map(|unfair| explain(&unfair, nodes)),
            );
        }
        pieces::check_strays(graph, &mut problems);
        problems.sort_by_key(|problem| !problem.is_error);
        Self { problems, ground, level }
    }

    /// Errors first.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The plan of a level that has no errors.
    pub fn sound_plan(&self) -> Option<&(Plan, Nodes)> {
        self.level.as_ref().filter(|_| !self.problems.iter().any(Problem::is_error))
    }

    /// Deals the level for each of `seeds`, and notes the first that has no fair deal.
    pub fn try_deals(&mut self, seeds: impl IntoIterator<Item = Seed>) {
        let problem = self.sound_plan().and_then(|(plan, nodes)| {
            seeds.into_iter().find_map(|seed| {
                let problem = explain(&deal::deal(plan, &seed).err()?, nodes);
                Some(Problem {
                    fault: format!("the seed {seed} has no fair deal: {}", problem.fault),
                    ..problem
                })
            })
        });
        self.problems.splice(..0, problem);
    }
}

fn read_level(
    graph: &Graph,
    path: &Path,
    ground: Option<&mut Ground>,
    problems: &mut Vec<Problem>,
) -> Option<(Plan, Nodes)> {
    let level = pieces::the_only::<Level>(graph, "Level", problems);
    let hero = pieces::the_only::<Player>(graph, "Player", problems);
    let door = pieces::the_only::<Door>(graph, "Door", problems);
    let numbers = level.and_then(|level| fields::read(level, hero, door, path, problems));
    let ground = ground?;
    let places =
        pieces::locate(graph, ground, hero.map(|hero| hero.0), door.map(|door| door.0), problems);
    if let Some(hero) = places.hero {
        ground.explore_from(hero, problems);
    }
    let (level, hero, door) = (level?, hero?, door?);
    let chests = places.chests?;
    let plan = Plan {
        board: ground.board.clone(),
        hero: places.hero?,
        door: places.door?,
        keys_needed: *door.1.keys_needed,
        placed: chests.iter().map(|(&cell, &(_, pin))| (cell, pin)).collect(),
        deck: (*level.1.deck).clone(),
        numbers: numbers?,
    };
    let nodes = Nodes {
        origin: ground.origin,
        level: level.0,
        hero: hero.0,
        door: door.0,
        chests: chests.iter().map(|(&cell, &(node, _))| (cell, node)).collect(),
        prefabs: (*level.1.prefabs).clone(),
    };
    Some((plan, nodes))
}

fn explain(unfair: &Unfair, nodes: &Nodes) -> Problem {
    let chest = |cell| nodes.chests.get(cell).copied().unwrap_or(Handle::NONE);
    let (node, fix) = match unfair {
        Unfair::DoorOutOfReach(_) => (nodes.door, "clear a way to it that no chest stands in"),
        Unfair::ChestOutOfReach(cell) => (chest(cell), "move it, or clear a way to it"),
        Unfair::Touching(cell) => (chest(cell), "leave a cell between them"),
        Unfair::NoStepBack { chest: cell, .. } => {
            (chest(cell), "on that side leave two cells of floor, or none")
        }
        Unfair::MorePlacedThanDealt { .. } => (nodes.level, "remove a chest, or add to the Deck"),
        Unfair::NoRoom { .. } => (nodes.level, "take from the Deck, or add floor"),
        Unfair::PinnedTooOften(_) => (nodes.level, "add one to the Deck, or change a chest's Pin"),
        Unfair::TooFewWeaponKinds { .. } => {
            (nodes.level, "raise Weapon Kinds, or deal fewer weapons")
        }
        Unfair::KeysTooWellGuarded { .. } => {
            (nodes.level, "deal a weapon, or lower Enemy Health or Enemy Attack")
        }
    };
    Problem::error(node, unfair.to_string(), fix)
}
