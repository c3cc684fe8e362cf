//! The Inspector's fields, on the level's scripts and on its prefabs.

use super::{pieces::Found, problem::Problem};
use crate::escape::{
    deal::plan::Numbers,
    deck::{cards::Span, tuning::Tuning},
    scripts::{
        bomb::Bomb,
        chest::Chest,
        door::Door,
        enemy::{Enemy, PICTURES_A_THEME},
        flask::Flask,
        key::Key,
        level::{FORMAT, Level},
        player::Player,
        weapon::Weapon,
    },
};
use fyrox::{
    core::pool::Handle, resource::model::ModelResource, scene::node::Node, script::ScriptTrait,
};
use std::{ops::RangeInclusive, path::Path};

pub const MOST_CHESTS: u32 = 2_000;
/// Ten hearts fill the status bar.
pub const MOST_HEALTH: u32 = 20;
/// Ten hours.
const LONGEST_CLOCK: u32 = 36_000;

/// Notes what is wrong with the fields of one node.
struct Inspection<'a> {
    node: Handle<Node>,
    problems: &'a mut Vec<Problem>,
}

impl Inspection<'_> {
    fn refuse(&mut self, fault: String, fix: impl Into<String>) {
        self.problems.push(Problem::error(self.node, fault, fix));
    }

    fn within(&mut self, field: &str, value: u32, range: RangeInclusive<u32>) {
        if value < *range.start() {
            self.refuse(
                format!("{field} is {value}"),
                format!("make it {} or more", range.start()),
            );
        } else if value > *range.end() {
            self.refuse(format!("{field} is {value}"), format!("make it {} or less", range.end()));
        }
    }

    fn span(&mut self, field: &str, span: Span) {
        if span.range().is_empty() {
            self.refuse(
                format!("the Level's {field} runs backwards, from {} to {}", span.min, span.max),
                "swap Min and Max",
            );
        }
    }

    fn prefab<S: ScriptTrait + Clone>(
        &mut self,
        prefab: &Option<ModelResource>,
        name: &str,
    ) -> Option<S> {
        let script = prefab.as_ref().and_then(|prefab| {
            let model = prefab.data_ref();
            let graph = &model.as_loaded_ref()?.get_scene().graph;
            let root = &graph[graph.get_root()];
            root.try_get_script::<S>().cloned().filter(|_| root.lifetime().is_none())
        });
        if script.is_none() {
            let fault = format!(
                "the Level's Prefabs have no {name} whose root node has that script and no Lifetime"
            );
            self.refuse(fault, format!("choose data/prefabs/{}.rgs", name.to_lowercase()));
        }
        script
    }

    fn level(&mut self, level: &Level, path: &Path) {
        if level.format > FORMAT {
            self.refuse(
                format!(
                    "it is in level format {}, and this game reads up to {FORMAT}",
                    level.format
                ),
                "update the game",
            );
        }
        if let Some(next) = level.next_path(path).filter(|next| !next.is_file()) {
            self.refuse(
                format!("the Level's Next Scene, {}, is missing", next.display()),
                "correct it, or leave it empty",
            );
        }
        if level
            .next_path(path)
            .and_then(|next| next.canonicalize().ok())
            .is_some_and(|next| path.canonicalize().is_ok_and(|own| own == next))
        {
            self.refuse(
                "the Level's Next Scene is its own file".into(),
                "name another, or leave it empty",
            );
        }
        if level.title.ends_with('\\') || level.next_scene.ends_with('\\') {
            self.refuse(
                "the Level's Title or Next Scene ends in a backslash".into(),
                "delete that, or the saved file will not load",
            );
        }
        self.within("the Level's Clock Seconds", *level.clock_seconds, 1..=LONGEST_CLOCK);
        self.within("the Level's Relaxed Clock Percent", *level.relaxed_clock_percent, 1..=1_000);
        self.within("the Level's Hard Clock Percent", *level.hard_clock_percent, 1..=1_000);
        self.within("the Level's least Enemy Health", level.enemy_health.min, 1..=u32::MAX);
        self.within(
            "the size of the Level's Deck",
            level.deck.size().try_into().unwrap_or(u32::MAX),
            0..=MOST_CHESTS,
        );
        self.span("Enemy Health", *level.enemy_health);
        self.span("Enemy Attack", *level.enemy_attack);
        self.span("Potion Heals", *level.potion_heals);
        self.span("Poison Hurts", *level.poison_hurts);
    }
}

/// None if the fields allow no deal.
pub fn read(
    (node, level): Found<Level>,
    hero: Option<Found<Player>>,
    door: Option<Found<Door>>,
    path: &Path,
    problems: &mut Vec<Problem>,
) -> Option<Numbers> {
    let keys = level.deck.keys.saturating_add(level.deck.enemies_with_key);
    if let Some((_, door)) = door.filter(|(_, door)| *door.keys_needed > keys) {
        let fault =
            format!("the door needs {} keys, and the Level's Deck has {keys}", *door.keys_needed);
        problems.push(Problem::error(node, fault, "add keys, or lower the door's Keys Needed"));
    }
    let before = problems.len();
    let mut inspect = Inspection { node, problems };
    inspect.level(level, path);
    let prefabs = &*level.prefabs;
    inspect.prefab::<Chest>(&prefabs.chest, "Chest");
    inspect.prefab::<Key>(&prefabs.key, "Key");
    let bomb = inspect.prefab::<Bomb>(&prefabs.bomb, "Bomb");
    let weapon = inspect.prefab::<Weapon>(&prefabs.weapon, "Weapon");
    let flask = inspect.prefab::<Flask>(&prefabs.flask, "Flask");
    let enemy = inspect.prefab::<Enemy>(&prefabs.enemy, "Enemy")?;
    inspect.within("the Enemy prefab's Blows A Strike", *enemy.blows_a_strike, 1..=u32::MAX);

    let (hero_node, player) = hero?;
    inspect.node = hero_node;
    inspect.within("the Player's Max Health", *player.max_health, 1..=MOST_HEALTH);
    inspect.within("the Player's Least Entry Health", *player.least_entry_health, 1..=u32::MAX);
    let (weapon, flask, bomb) = (weapon?, flask?, bomb?);
    let fuse = (*bomb.fuse_ticks).min(*bomb.relaxed_fuse_ticks);
    if level.deck.bombs > 0 && *player.interact_ticks > fuse {
        inspect.refuse(
            "a bomb explodes before the hero can step back from its chest".into(),
            format!("make the Player's Interact Ticks {fuse} or less"),
        );
    }
    let first_picture = *level.theme as u32 * PICTURES_A_THEME;
    (problems.len() == before).then(|| Numbers {
        weapons: weapon.armoury().take(*level.weapon_kinds as usize).collect(),
        enemy_health: *level.enemy_health,
        enemy_attack: *level.enemy_attack,
        enemy_pictures: Span::new(first_picture, first_picture + PICTURES_A_THEME - 1),
        potion_heals: *level.potion_heals,
        poison_hurts: *level.poison_hurts,
        tonic_amount: *flask.tonic_amount,
        weakness_amount: *flask.weakness_amount,
        tonic_drop_percent: *level.tonic_drop_percent,
        tuning: Tuning::of(level, player, &bomb, &enemy),
    })
}
