use super::stage::*;
use crate::escape::scripts::key::Key;

#[test]
fn a_portal_leads_to_its_twin_and_back_only_when_it_is_entered_again() {
    let mut stage = Stage::puzzle(&["#D######", "#@o#.o.#", "########"], |_| {});
    assert_eq!(stage.play("r"), (5, 1));
    stage.wait(60);
    assert_eq!(["", "r", "l"].map(|letters| stage.play(letters)), [(5, 1), (6, 1), (2, 1)]);
}

#[test]
fn a_crate_does_not_pass_through_and_blocks_the_way_out() {
    let mut stage = Stage::puzzle(&["##D####", "#o.@Oo#", "#######"], |_| {});
    assert_eq!((stage.play("rlll"), stage.places("crate")), ((1, 1), vec![(5, 1)]));
}

#[test]
fn what_lies_at_the_other_end_is_picked_up() {
    let mut stage = Stage::puzzle(&["#D#####", "#@o#ko#", "#######"], |scene| {
        let key = scene.graph.linear_iter_mut().find(|it| it.has_script::<Key>()).unwrap();
        key.local_transform_mut().offset([-1.0, 0.0, 0.0].into());
    });
    assert_eq!((stage.play("r"), stage.hero().keys), ((5, 1), 1));
}
