use super::stage::*;

#[test]
fn a_crate_moves_one_cell_ahead_of_the_hero_until_it_meets_a_wall() {
    let mut stage = Stage::puzzle(&["#D####", "#@O..#", "######"], |_| {});
    assert_eq!((stage.time(RIGHT), stage.places("crate")), (8, vec![(3, 1)]));
    assert_eq!((stage.play("rr"), stage.places("crate")), ((3, 1), vec![(4, 1)]));
    assert_eq!((stage.play("l"), stage.places("crate")), ((2, 1), vec![(4, 1)]));
}

#[test]
fn it_is_stopped_by_whatever_stands_or_lies_there_but_not_by_the_floor() {
    for (sign, moves) in [
        ('O', false),
        ('k', false),
        ('S', false),
        ('K', false),
        ('%', false),
        ('^', true),
        ('.', true),
    ] {
        let mut stage = Stage::puzzle(&["#D####", &format!("#@O{sign}.#"), "######"], |_| {});
        assert_eq!(stage.play("r").0, 1 + i32::from(moves), "{sign}");
    }
}

#[test]
fn its_sprite_slides_after_it_and_comes_to_rest_in_its_cell() {
    let mut stage = Stage::puzzle(&["#D####", "#@O..#", "######"], |_| {});
    let place = |stage: &Stage, x| stage.sprite_at(Cell::new(x, 1)).local_transform().position().x;
    let start = place(&stage, 2);
    stage.press(RIGHT);
    assert_eq!(start - place(&stage, 3), 0.125);
    stage.wait(7);
    assert_eq!(start - place(&stage, 3), 1.0);
}
