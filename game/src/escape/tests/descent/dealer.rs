//! What holds on every dealt floor.

use super::*;
use crate::escape::descent::floor::FloorRoom;

#[test]
fn a_seed_deals_the_same_run_for_every_hero_and_another_seed_another() {
    let plans = |seed, hero| dealt(&Seed::new(seed), hero, Rank::default()).plans;
    assert_eq!(plans("a", HeroKind::Wanderer), plans("a", HeroKind::Smith));
    assert_ne!(plans("a", HeroKind::Wanderer), plans("b", HeroKind::Wanderer));
}

#[test]
fn a_floor_has_its_deck_three_keys_of_which_an_enemy_holds_one_and_a_clear_start() {
    for (depth, _, plan) in floors(132) {
        let (deck, finds) =
            (&SHIPPED.0.numbers.floors[depth], || plan.chests.iter().map(|chest| chest.1));
        let hidden = Hidden::from_iter(finds());
        assert_eq!(
            (plan.keys(), finds().filter(|&find| find == Find::Key).count(), hidden.bombs),
            (3, 2, deck.bombs)
        );
        assert!(
            deck.monsters.iter().all(|(&kind, &count)| kind == Species::Creeper
                || hidden.enemies[kind as usize].0 == count)
        );
        assert!(plan.chests.iter().all(|chest| !chest.0.touches(plan.layout.start)));
        assert_eq!(plan.theme as usize, depth / 4);
    }
}

#[test]
fn each_kind_hides_where_the_bestiary_says() {
    for (_, _, FloorPlan { layout, chests, .. }) in floors(132) {
        let finds = BTreeMap::from_iter(chests);
        let (find, kind) = (
            |cell| finds.get(&cell).copied().unwrap_or_default(),
            |cell| finds.get(&cell)?.species(),
        );
        for (cell, species) in finds.keys().filter_map(|&cell| Some((cell, kind(cell)?))) {
            let beside = |holds: &dyn Fn(Cell) -> bool| {
                cell.sides().into_iter().filter(|&side| holds(side)).count()
            };
            let (walls, bombs) = (
                beside(&|side| !layout.board.is_floor(side)),
                beside(&|side| find(side) == Find::Bomb),
            );
            let is_in_line = cell.x == layout.door.x || cell.y == layout.door.y;
            let holds = match species {
                Species::Gnawer => {
                    let mut nest = Grid::default();
                    finds.keys().for_each(|&other| nest[other] = kind(other) == Some(species));
                    nest.region_of(cell) == nest
                }
                Species::Twin => {
                    kind(Cell::new(layout.board.width - 1 - cell.x, cell.y)) == Some(species)
                }
                Species::Creeper => walls > 0,
                Species::Warden => beside(&|side| find(side) == Find::Key) > 0,
                Species::Lurker => beside(&|side| layout.pools.contains(&side)) > 0,
                Species::Hermit => cell.around().all(|near| find(near).is_harmless()),
                Species::Imp => bombs > 0,
                Species::Hoarder => walls >= 2,
                Species::FurnaceTyrant => is_in_line && bombs > 0,
                Species::Keeper | Species::BriarKing | Species::PaleAbbess => is_in_line,
                Species::Shade | Species::Golem => continue,
            };
            assert!(holds, "{species} at {cell} in {:?}", layout.rows());
        }
    }
}

#[test]
fn a_room_that_is_too_small_for_its_floor_is_refused_by_name() {
    let room = FloorRoom {
        path: "closet.rgs".into(),
        plan: plan(&["#D###", "#...#", "#...#", "#.@.#", "#####"]),
    };
    let error = floor::deal(&room, &FROZEN.numbers, 5, Rank::default(), &Seed::new("a"))
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("closet.rgs: floor 6 has no deal") && error.contains("larger"),
        "{error}"
    );
}

#[test]
fn a_layout_that_cannot_be_played_says_how_to_mend_it() {
    let fault = |rows: &[&str]| {
        Layout::try_from(Vec::from_iter(rows.iter().map(|row| row.to_string()))).unwrap_err()
    };
    assert!(fault(&["#D###", "#@~.#", "#####"]).contains("cannot walk to (3,1)"));
    assert!(fault(&["D##", "#@#", "###"]).contains("door"));
    assert!(
        fault(&["#D##################", "#@.................#", "####################"])
            .contains("19 by 11")
    );
}
