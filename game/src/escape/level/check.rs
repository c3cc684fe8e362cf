//! Reads a scene into a [`Plan`], and lists what is wrong with it. The game's loader, `escape
//! check` and the editor's Level panel all ask here.

use super::{fields, ground::Ground, links, onward, placement, prelude::*, scenery};
use crate::escape::{
    deal::{Exit, Unfair},
    rules::link::portals,
};

/// Where the plan's parts are in the scene.
#[derive(Clone, Debug)]
pub struct Nodes {
    pub origin: Origin,
    pub level: Handle<Node>,
    pub hero: Handle<Node>,

    /// All that is placed, the doors too.
    pub things: BTreeMap<Place, Handle<Node>>,
}

impl Nodes {
    pub fn door(&self, door: &Exit) -> Handle<Node> {
        self.things[&(door.cell, Layer::Standing)]
    }
}

/// What a scene is as a level.
pub struct LevelCheck {
    /// Errors first.
    pub problems: Vec<Problem>,
    /// None without a usable tile map.
    pub ground: Option<Ground>,
    /// None while a part of the level is missing or makes no sense.
    pub level: Option<(Plan, Nodes)>,
}

impl LevelCheck {
    /// Reads the scene of `graph`, whose file is at `path`. It deals nothing and plays nothing.
    pub fn of(graph: &mut Graph, path: &Path) -> Self {
        graph.update_hierarchical_data();
        let mut problems = Vec::new();
        let mut ground = Problem::step(Trouble::LevelGround, &mut problems, |problems| {
            Ground::read(graph, problems)
        });
        let level = Problem::step(Trouble::LevelParts, &mut problems, |problems| {
            read_level(graph, path, ground.as_mut(), problems)
        });
        if let Some((plan, nodes)) = &level {
            problems.extend(deal::standing_faults(plan).iter().map(|it| explain(it, nodes)));
        }
        Problem::step(Trouble::LevelParts, &mut problems, |problems| {
            placement::check_strays(graph, problems)
        });
        scenery::check(graph, &mut problems);
        problems.sort_by_key(|problem| !problem.is_error);
        Self { problems, ground, level }
    }

    /// The plan of a level that has no errors.
    pub fn sound_plan(&self) -> Option<&(Plan, Nodes)> {
        self.level.as_ref().filter(|_| !self.problems.iter().any(|it| it.is_error))
    }

    /// Deals the level for each of `seeds`, and notes the first that has no fair deal.
    pub fn try_deals(&mut self, seeds: impl IntoIterator<Item = Seed>) {
        let problem = self.sound_plan().and_then(|(plan, nodes)| {
            seeds.into_iter().find_map(|seed| {
                let problem = explain(&deal::deal(plan, &seed).err()?, nodes);
                let fault = format!("the seed {seed} has no fair deal: {}", problem.fault);
                Some(Problem { fault, ..problem })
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
    let level = placement::the_only(graph, "Level", |it| it.has_script::<Level>(), problems);
    let hero = placement::the_only(graph, "Player", |it| it.has_script::<Player>(), problems);
    let has_a_door = placement::some(graph, "Door", placement::is_exit, problems).is_some();
    let numbers = Problem::step(Trouble::LevelFields, problems, |problems| {
        fields::read(graph, level?, hero, problems)
    });
    onward::check(graph, path, problems);
    Problem::step(Trouble::LevelWires, problems, |problems| links::check(graph, problems));
    let ground = ground?;
    let (start, things) = Problem::step(Trouble::LevelPlaces, problems, |problems| {
        placement::locate(graph, ground, hero, problems)
    });
    let link_of = |node| links::of(&graph[node]);
    let portals = portals(things.iter().flatten().map(|(&(cell, _), &node)| (cell, link_of(node))));
    start.into_iter().for_each(|start| ground.explore_from(start, &portals, problems));

    let nodes = Nodes { origin: ground.origin, level: level?, hero: hero?, things: things? };
    let deck = (*graph[nodes.level].try_get_script::<Level>()?.deck).clone();
    let (mut doors, mut chests, mut things) = (Vec::new(), BTreeMap::new(), Vec::new());
    for (&(cell, _), &node) in &nodes.things {
        let (kind, thing) = Kind::of(&graph[node])?;
        match thing.placement() {
            Placement::Exit { keys_needed } => doors.push(Exit { cell, keys_needed }),
            Placement::Container(pin) => _ = chests.insert(cell, pin),
            Placement::Free | Placement::InAChest => {
                things.push(Placed::of(kind.name, cell, thing))
            }
        }
    }

    let (board, hero, numbers) = (ground.board.clone(), start?, numbers?);
    has_a_door.then_some((Plan { board, hero, doors, chests, things, deck, numbers }, nodes))
}

fn explain(unfair: &Unfair, nodes: &Nodes) -> Problem {
    let node_in = |&cell| nodes.things.get(&(cell, Layer::Standing)).copied().unwrap_or_default();
    let (node, fix) = match unfair {
        Unfair::DoorOutOfReach(cell) => {
            (node_in(cell), "clear a way to it that no chest stands in")
        }
        Unfair::ChestOutOfReach(cell) => (node_in(cell), "move it, or clear a way to it"),
        Unfair::Touching(cell) => (node_in(cell), "leave a cell between them"),
        Unfair::NoStepBack { chest: cell, .. } => {
            (node_in(cell), "on that side leave two cells of floor, or none")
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
    Problem { trouble: Trouble::LevelUnfair, ..Problem::error(node, unfair.to_string(), fix) }
}
