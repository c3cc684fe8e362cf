//! Reads a scene into a plain description of its level, and refuses one that cannot be played.

use super::{
    board::Board,
    bomb::Bomb,
    chest::Chest,
    deck::{Card, Deck, Span},
    door::Door,
    enemy::{Enemy, PICTURES_A_THEME},
    flask::Flask,
    grid::{Cell, Origin},
    key::Key,
    level::{FORMAT, Level},
    player::Player,
    room::Prefabs,
    weapon::{Arms, Weapon},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{Scene, graph::Graph, node::Node, tilemap::TileMap},
    script::ScriptTrait,
};
use std::{collections::BTreeMap, sync::Arc};

const MOST_CHESTS: u64 = 2_000;
/// Ten hearts fill the status bar.
const MOST_HEALTH: u32 = 20;
/// With several tile maps, this one is the board and the rest are decoration.
const BOARD_NAME: &str = "Board";

/// All that a deal depends on, besides the seed.
#[derive(Clone, Debug)]
pub struct Plan {
    pub board: Arc<Board>,
    pub hero: Cell,
    pub door: Cell,
    pub keys_needed: u32,
    /// The designer's chests, and what each is pinned to.
    pub placed: BTreeMap<Cell, Option<Card>>,
    pub deck: Deck,
    pub numbers: Numbers,
}

/// The fields of the level's scripts and prefabs that the dealer needs.
#[derive(Clone, Debug)]
pub struct Numbers {
    pub weapons: Vec<Arms>,
    pub enemy_health: Span,
    pub enemy_attack: Span,
    pub enemy_pictures: Span,
    pub potion_heals: Span,
    pub poison_hurts: Span,
    pub tonic_amount: u32,
    pub weakness_amount: u32,
    pub tonic_drop_percent: u32,
    pub entry_health: u32,
    pub base_attack: u32,
    pub blows_a_strike: u32,
    pub hard_toll: u32,
}

/// Where the plan's parts are in the scene.
#[derive(Clone, Debug)]
pub struct Nodes {
    pub origin: Origin,
    pub level: Handle<Node>,
    pub hero: Handle<Node>,
    pub door: Handle<Node>,
    pub chests: BTreeMap<Cell, Handle<Node>>,
    pub prefabs: Prefabs,
}

impl Plan {
    pub fn read(scene: &Scene) -> Result<(Self, Nodes), String> {
        let graph = &scene.graph;
        let (level_node, level) = the_only::<Level>(graph, "Level")?;
        if level.format > FORMAT {
            return Err(format!(
                "it is in level format {}, and this game reads up to {FORMAT}",
                level.format
            ));
        }
        let (hero_node, player) = the_only::<Player>(graph, "Player")?;
        let (door_node, door) = the_only::<Door>(graph, "Door")?;
        let (board, origin) = Board::read(board_map(graph)?)?;
        refuse_loose_contents(graph)?;

        let mut taken = BTreeMap::new();
        let mut claim = |handle: Handle<Node>| {
            let name = graph[handle].name();
            let place = origin.to_cells(graph[handle].global_position().xy());
            let nearest = place.map(|cells| cells.round().clamp(-1e6, 1e6));
            let cell = Cell::new(nearest.x as i32, nearest.y as i32);
            if !(place - nearest).iter().all(|offset| offset.abs() < 0.01) {
                return Err(format!(
                    "\"{name}\" is off the grid: move it to the middle of cell {cell}"
                ));
            }
            if handle != door_node && !board.is_floor(cell) {
                return Err(format!(
                    "\"{name}\" stands in a wall at {cell}: move it onto the floor"
                ));
            }
            match taken.insert(cell, name) {
                Some(other) => {
                    Err(format!("\"{name}\" and \"{other}\" share cell {cell}: move one"))
                }
                None => Ok(cell),
            }
        };
        let (hero_cell, door_cell) = (claim(hero_node)?, claim(door_node)?);
        let (mut placed, mut chests) = (BTreeMap::new(), BTreeMap::new());
        for (node, chest) in all::<Chest>(graph) {
            let cell = claim(node)?;
            placed.insert(cell, chest.pin.card());
            chests.insert(cell, node);
        }

        let plan = Self {
            board: Arc::new(board),
            hero: hero_cell,
            door: door_cell,
            keys_needed: *door.keys_needed,
            placed,
            deck: (*level.deck).clone(),
            numbers: Numbers::read(level, player)?,
        };
        plan.check_deck()?;
        let prefabs = (*level.prefabs).clone();
        Ok((
            plan,
            Nodes { origin, level: level_node, hero: hero_node, door: door_node, chests, prefabs },
        ))
    }

    fn check_deck(&self) -> Result<(), String> {
        let Self { deck, keys_needed, .. } = self;
        if deck.size() > MOST_CHESTS {
            return Err(format!(
                "the deck has {} chests, and the limit is {MOST_CHESTS}",
                deck.size()
            ));
        }
        let keys = deck.keys + deck.enemies_with_key;
        if keys < *keys_needed {
            return Err(format!("the door needs {keys_needed} keys, and the deck has {keys}"));
        }
        Ok(())
    }
}

impl Numbers {
    fn read(level: &Level, player: &Player) -> Result<Self, String> {
        let prefabs = &*level.prefabs;
        script_of::<Chest>(&prefabs.chest, "Chest")?;
        script_of::<Key>(&prefabs.key, "Key")?;
        script_of::<Bomb>(&prefabs.bomb, "Bomb")?;
        let weapon = script_of::<Weapon>(&prefabs.weapon, "Weapon")?;
        let flask = script_of::<Flask>(&prefabs.flask, "Flask")?;
        let enemy = script_of::<Enemy>(&prefabs.enemy, "Enemy")?;

        let within = |field: &str, value: u32, most: u32| match value {
            0 => Err(format!("{field} must be 1 or more")),
            _ if value > most => Err(format!("{field} must be {most} or less")),
            _ => Ok(value),
        };
        let span = |field: &str, span: Span| match span.range().is_empty() {
            true => Err(format!("{field} runs backwards, from {} to {}", span.min, span.max)),
            false => Ok(span),
        };
        within("Clock Seconds", *level.clock_seconds, u32::MAX)?;
        within("the least Enemy Health", level.enemy_health.min, u32::MAX)?;
        let max_health = within("Max Health", *player.max_health, MOST_HEALTH)?;
        let first_picture = *level.theme as u32 * PICTURES_A_THEME;
        Ok(Self {
            weapons: weapon.armoury().take(*level.weapon_kinds as usize).collect(),
            enemy_health: span("Enemy Health", *level.enemy_health)?,
            enemy_attack: span("Enemy Attack", *level.enemy_attack)?,
            enemy_pictures: Span::new(first_picture, first_picture + PICTURES_A_THEME - 1),
            potion_heals: span("Potion Heals", *level.potion_heals)?,
            poison_hurts: span("Poison Hurts", *level.poison_hurts)?,
            tonic_amount: *flask.tonic_amount,
            weakness_amount: *flask.weakness_amount,
            tonic_drop_percent: *level.tonic_drop_percent,
            entry_health: within("Least Entry Health", *player.least_entry_health, u32::MAX)?
                .min(max_health),
            base_attack: *player.base_attack,
            blows_a_strike: within("Blows A Strike", *enemy.blows_a_strike, u32::MAX)?,
            hard_toll: *enemy.hard_toll,
        })
    }
}

/// Scripts on disabled nodes never run, so those are no part of the level.
fn all<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &S)> {
    let enabled = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    enabled.filter_map(|(handle, node)| Some((handle, node.try_get_script()?)))
}

fn the_only<'a, S: ScriptTrait>(
    graph: &'a Graph,
    name: &str,
) -> Result<(Handle<Node>, &'a S), String> {
    match all(graph).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        ref found => Err(format!(
            "a level needs one node with the {name} script, and this has {}",
            found.len()
        )),
    }
}

fn board_map(graph: &Graph) -> Result<&TileMap, String> {
    let maps: Vec<_> = graph.linear_iter().filter_map(|node| node.cast::<TileMap>()).collect();
    let named = maps.iter().find(|map| map.name().trim().eq_ignore_ascii_case(BOARD_NAME));
    match (&maps[..], named) {
        ([map], _) | (_, Some(map)) => Ok(map),
        _ => {
            Err(format!("a level needs one tile map, or one named \"{BOARD_NAME}\" among several"))
        }
    }
}

fn refuse_loose_contents(graph: &Graph) -> Result<(), String> {
    let is_content = |node: &&Node| {
        node.has_script::<Key>()
            || node.has_script::<Weapon>()
            || node.has_script::<Flask>()
            || node.has_script::<Bomb>()
            || node.has_script::<Enemy>()
    };
    graph.linear_iter().find(is_content).map_or(Ok(()), |node| {
        Err(format!("\"{}\" can only come out of a chest: place a chest and pin it", node.name()))
    })
}

fn script_of<S: ScriptTrait + Clone>(
    prefab: &Option<ModelResource>,
    name: &str,
) -> Result<S, String> {
    let script = prefab.as_ref().and_then(|prefab| {
        let model = prefab.data_ref();
        let graph = &model.as_loaded_ref()?.get_scene().graph;
        graph[graph.get_root()].try_get_script::<S>().cloned()
    });
    script.ok_or_else(|| {
        format!("Prefabs needs a {name} prefab with the {name} script on its root node")
    })
}
