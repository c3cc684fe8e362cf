//! What the level offers any thing, tried with a kind that only these tests have.

use super::stage::*;
use crate::escape::{
    deal, deal::Unfair, level::check::LevelCheck, rules::placed, scripts::prelude::*,
};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder, transform::TransformBuilder};

thing!(Barrel, "barrel");

/// It rolls when it is pushed, and a blast breaks it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0c5c3f0e-5a0c-4c39-9d0b-6a3f3f8b7a11")]
struct Barrel {}

impl ScriptTrait for Barrel {}

impl Thing for Barrel {
    fn blocks(&self) -> bool {
        true
    }

    fn pushed(&mut self, turn: &mut Turn) {
        turn.move_to(turn.at.step(turn.hero.facing));
    }

    fn blasted(&mut self, turn: &mut Turn) {
        turn.vanish();
    }
}

fn add_barrel(x: i32, y: i32) -> impl Fn(&mut Scene) {
    move |scene| {
        let place = TransformBuilder::new()
            .with_local_position([-0.5 - x as f32, -0.5 - y as f32, 0.0].into());
        let base = BaseBuilder::new()
            .with_name("Barrel")
            .with_script(Barrel {})
            .with_local_transform(place.build());
        PivotBuilder::new(base).build(&mut scene.graph);
    }
}

#[test]
fn a_pushed_thing_moves_with_its_node_over_the_floors_things_until_something_is_in_its_way() {
    let mut stage = Stage::tuned(
        Difficulty::Normal,
        &["#D####", "#@.^.C", "######"],
        &[Content::Key],
        add_barrel(2, 1),
    );
    let cells = [(); 3].map(|()| {
        stage.act(&[RIGHT]);
        (stage.hero().cell.x, stage.view().all("barrel").next().unwrap().cell.x)
    });
    assert_eq!(cells, [(2, 3), (3, 4), (3, 4)]);
    let graph = &stage.run.scene.get(&stage.runtime).graph;
    assert_eq!(graph.find_by_name_from_root("Barrel").unwrap().1.global_position().x, -4.5);
}

#[test]
fn a_blast_reaches_the_things_around_it_and_no_others() {
    for (x, kind) in [(4, None), (5, Some("barrel"))] {
        let mut stage =
            Stage::tuned(Difficulty::Normal, OPEN_ROOM, &[Content::Bomb], add_barrel(x, 4));
        stage.act(&[INTERACT, UP]);
        stage.wait(30);
        assert_eq!(stage.kind_at(Cell::new(x, 4)), kind);
    }
}

#[test]
fn the_dealer_takes_a_thing_that_blocks_for_a_wall() {
    let mut scene = scene(&runtime(), &["#####", "#@..D", "#####"]);
    add_barrel(2, 1)(&mut scene);
    assert_eq!(
        deal::standing_faults(&level_file(scene).plan),
        [Unfair::DoorOutOfReach(Cell::new(4, 1))]
    );
}

#[test]
fn a_replay_can_hold_every_field_of_every_free_thing() {
    for thing in Kind::all().map(|kind| (kind.new)()).filter(|it| it.placement() == Placement::Free)
    {
        assert_eq!(placed::faults(&*thing), []);
    }
}

#[test]
fn a_node_is_one_thing_at_most() {
    let mut scene = scene(&runtime(), &["#D##", "#@^#", "####"]);
    scene.graph.linear_iter_mut().find(|it| it.name() == "Spikes").unwrap().add_script(Barrel {});
    let problems = LevelCheck::of(&mut scene.graph, "a.rgs".as_ref()).problems;
    assert!(
        problems.iter().any(|it| it.fault == "\"Spikes\" has the scripts of two things"),
        "{problems:?}"
    );
}
