//! The Inspector's fields, on the level's scripts and on its prefabs.

use super::{placement::enabled, prelude::*};
use crate::escape::{level::placement::is_exit, rules::placed, scripts::level::FORMAT};
use fyrox::resource::model::ModelResource;

/// Of the chests, and again of the other things that are placed.
pub const MOST_THINGS: u32 = 2_000;
pub const MOST_DOORS: u32 = 16;
/// Ten hours.
const LONGEST_CLOCK: u32 = 36_000;

fn check_level(level: &Level, inspection: &mut Inspection) {
    if level.format > FORMAT {
        let fault =
            format!("it is in level format {}, and this game reads up to {FORMAT}", level.format);
        inspection.problems.push(Problem {
            trouble: Trouble::Newer,
            ..Problem::error(inspection.node, fault, "update the game")
        });
    }

    if level.title.ends_with('\\') {
        let fault = "the Level's Title ends in a backslash";
        inspection.refuse(fault, "delete that, or the saved file will not load");
    }
    let deck_size = level.deck.size().try_into().unwrap_or(u32::MAX);
    inspection.within("the Level's Clock Seconds", *level.clock_seconds, 0..=LONGEST_CLOCK);
    inspection.within("the Level's Relaxed Clock Percent", *level.relaxed_clock_percent, 1..=1_000);
    inspection.within("the Level's Hard Clock Percent", *level.hard_clock_percent, 1..=1_000);
    inspection.within("the Level's least Enemy Health", level.enemy_health.min, 1..=u32::MAX);
    inspection.within("the size of the Level's Deck", deck_size, 0..=MOST_THINGS);
    let spans = [
        ("Enemy Health", *level.enemy_health),
        ("Enemy Attack", *level.enemy_attack),
        ("Potion Heals", *level.potion_heals),
        ("Poison Hurts", *level.poison_hurts),
    ];
    for (field, Span { min, max }) in spans.into_iter().filter(|(_, it)| it.min > it.max) {
        let fault = format!("the Level's {field} runs backwards, from {min} to {max}");
        inspection.refuse(fault, "swap Min and Max");
    }
}

/// A copy of the root of each of the level's prefabs that is fit to be spawned.
fn prefab_roots(level: &Level, node: Handle<Node>, problems: &mut Vec<Problem>) -> Vec<Node> {
    let root_of = |(name, prefab): (&str, &Option<ModelResource>)| {
        let kind = Kind::named(name)?;
        let root = prefab.as_ref().and_then(|prefab| {
            let model = prefab.data_ref();
            let graph = &model.as_loaded_ref()?.get_scene().graph;
            Some(graph[graph.get_root()].clone_box())
                .filter(|root| (kind.on)(root).is_some() && root.lifetime().is_none())
        });
        if root.is_none() {
            let fault = format!(
                "the Level's Prefabs have no {} whose root node has that script and no Lifetime",
                kind.title()
            );
            problems.push(Problem::error(node, fault, format!("choose {}", kind.prefab())));
        }
        root
    };
    level.prefabs.all().into_iter().filter_map(root_of).collect()
}

/// Checks the fields of the `level`, the `hero`, the prefabs and every thing. None if they allow no
/// deal.
pub fn read(
    graph: &Graph,
    level: Handle<Node>,
    hero: Option<Handle<Node>>,
    problems: &mut Vec<Problem>,
) -> Option<Numbers> {
    let (script, hero) = (graph[level].try_get_script::<Level>()?, hero.unwrap_or_default());
    let (player, before) = (graph.try_get_script_of::<Player>(hero).ok(), problems.len());
    let roots = prefab_roots(script, level, problems);
    let dealt = Vec::from_iter(roots.iter().filter_map(Kind::of).map(|(_, thing)| thing));

    let mut numbers = Numbers::default();
    dealt.iter().for_each(|thing| thing.describe(&mut numbers));
    player.iter().for_each(|player| player.describe(&mut numbers.tuning));
    script.describe(&mut numbers);

    let placed_keys =
        enabled(graph).filter_map(|(_, node)| Kind::of(node)).map(|(_, it)| it.keys()).sum();
    let mut inspection = Inspection {
        node: level,
        level,
        hero,
        deck: &script.deck,
        prefabs: &script.prefabs,
        placed_keys,
        numbers: &numbers,
        problems,
    };
    check_level(script, &mut inspection);
    dealt.iter().for_each(|thing| thing.check(&mut inspection));
    inspection.node = hero;
    player.iter().for_each(|player| player.check(&mut inspection));
    let allows_a_deal = player.is_some() && inspection.problems.len() == before;
    check_things(graph, &mut inspection);

    allows_a_deal.then_some(numbers)
}

fn check_things(graph: &Graph, inspection: &mut Inspection) {
    let mut free = 0;
    for (handle, node) in enabled(graph) {
        let Some((_, thing)) = Kind::of(node) else { continue };
        inspection.node = handle;
        thing.check(inspection);
        if thing.placement() == Placement::Free {
            free += 1;
            for (fault, fix) in placed::faults(thing) {
                inspection.refuse(format!("in \"{}\", {fault}", node.name()), fix);
            }
        }
    }
    inspection.node = Handle::NONE;
    inspection.within(
        "the number of doors",
        enabled(graph).filter(|it| is_exit(it.1)).count() as u32,
        0..=MOST_DOORS,
    );
    inspection.within("the number of placed things", free, 0..=MOST_THINGS);
}
