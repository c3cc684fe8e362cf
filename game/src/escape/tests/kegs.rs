use super::stage::*;

const CELLAR: &[&str] = &["#D#######", "#..@B.%.#", "#########"];

#[test]
fn a_keg_waits_until_it_is_lit_and_explodes_120_ticks_later() {
    let mut stage = Stage::puzzle(CELLAR, |_| {});
    stage.play("r");
    stage.wait(500);
    stage.press(INTERACT);
    stage.wait(119);
    assert_eq!(
        (stage.status(), stage.sight_at(Cell::new(5, 1)).facts.get("explodes_in")),
        (Status::Playing, Some(1))
    );
    stage.wait(1);
    assert_eq!(stage.status(), Status::Lost(Cause("keg")));
}

#[test]
fn its_blast_opens_a_cracked_wall_beside_it_and_none_further_off() {
    for (row, is_open) in [("#..@B.%.#", true), ("#..@B..%#", false)] {
        let mut stage = Stage::puzzle(&[CELLAR[0], row, CELLAR[2]], |_| {});
        stage.play("ril");
        stage.wait(120);
        assert_eq!(
            (stage.status(), stage.places("keg"), stage.open("cracked_wall")),
            (Status::Playing, vec![], vec![is_open])
        );
    }
}

#[test]
fn a_lit_keg_can_be_pushed_and_lighting_it_again_gains_no_time() {
    let mut stage = Stage::puzzle(&["#D#######", "#..@B..%#", "#########"], |_| {});
    stage.play("riril");
    stage.wait(120 - 17);
    assert_eq!((stage.status(), stage.open("cracked_wall")), (Status::Playing, vec![true]));
}

#[test]
fn a_blast_sets_off_the_kegs_that_it_reaches() {
    let mut stage = Stage::puzzle(&["#D######", "#.@BBB%#", "########"], |_| {});
    stage.play("ril");
    stage.wait(150);
    assert_eq!((stage.places("keg"), stage.open("cracked_wall")), (vec![], vec![true]));
}

#[test]
fn a_bomb_from_a_chest_opens_a_cracked_wall_too_and_blows_do_not() {
    let mut stage = Stage::new(&["##D###", "#.@C.#", "##%..#", "######"], &[Content::Bomb]);
    stage.play("daaa");
    assert_eq!(stage.open("cracked_wall"), [false]);
    stage.play("ril");
    stage.wait(30);
    assert_eq!(stage.open("cracked_wall"), [true]);
}
