use super::stage::*;
use crate::escape::{
    authoring::wiring,
    scripts::{gate::Gate, lever::Lever, plate::Plate},
};

#[test]
fn a_gate_is_open_while_the_hero_or_a_crate_is_on_its_plate() {
    let mut stage = Stage::puzzle(&["#D######", "#=@_...#", "#..O.._#", "########"], |scene| {
        *script::<Gate>(scene).needs_all = false
    });
    let mut is_open_after = |letters| {
        stage.play(letters);
        stage.open("gate")[0]
    };
    assert_eq!(
        ["", "r", "l", "drrr", "lll"].map(&mut is_open_after),
        [false, true, false, true, true]
    );
}

#[test]
fn it_follows_in_the_same_tick_whichever_comes_first_in_the_room() {
    for row in ["#=@_.#", "#.@_=#"] {
        let mut stage = Stage::puzzle(&["#D####", row, "######"], |_| {});
        stage.press(RIGHT);
        assert_eq!(stage.open("gate"), [true], "{row}");
    }
}

#[test]
fn it_needs_all_of_its_switches_and_a_lever_stays_as_it_was_pulled() {
    let mut stage = Stage::puzzle(&["#D###", "#L@L#", "#.=.#", "#####"], |_| {});
    let mut is_open_after = |letters| {
        stage.play(letters);
        stage.open("gate")[0]
    };
    assert_eq!(["li", "ri", "u", "li"].map(&mut is_open_after), [false, true, true, false]);
}

#[test]
fn an_inverted_gate_and_a_lever_that_is_on_are_so_before_the_first_tick() {
    let rows = &["#D####", "#=@L=#", "######"];
    let invert = |scene: &mut Scene| *script::<Gate>(scene).is_inverted = true;
    assert_eq!(Stage::puzzle(rows, invert).open("gate"), [true, false]);
    let stage = Stage::puzzle(rows, |scene| {
        invert(scene);
        *script::<Lever>(scene).is_on = true;
    });
    assert_eq!(stage.open("gate"), [false, true]);
}

#[test]
fn a_gate_never_shuts_on_the_hero_or_a_crate() {
    let mut stage = Stage::puzzle(&["#D####", "#@_=.#", "######"], |_| {});
    assert_eq!((stage.play("rr"), stage.open("gate")), ((3, 1), vec![true]));
    assert_eq!((stage.play("rl"), stage.open("gate")), ((4, 1), vec![false]));
    let mut stage = Stage::puzzle(&["#D####", "#@O_=#", "######"], |_| {});
    stage.play("rrl");
    assert_eq!((stage.places("crate"), stage.open("gate")), (vec![(4, 1)], vec![true]));
}

#[test]
fn a_switch_works_only_the_gates_of_its_own_circuit() {
    let mut stage = Stage::puzzle(&["#D#####", "#=@L_=#", "#######"], |scene| {
        *script::<Gate>(scene).circuit = 2;
        *script::<Lever>(scene).circuit = 2;
    });
    stage.play("ri");
    assert_eq!(stage.open("gate"), [true, false]);
}

#[test]
fn a_locked_gate_takes_one_key_and_stays_open() {
    let mut stage = Stage::puzzle(&["##D####", "#kk@K.#", "#######"], |_| {});
    assert_eq!(stage.play("r"), (3, 1));
    assert_eq!(stage.press(INTERACT), [Event::KeysMissing { at: Cell::new(4, 1), missing: 1 }]);
    assert_eq!((stage.play("llrrriirrll"), stage.hero().keys), ((3, 1), 1));
}

#[test]
fn the_wire_tool_joins_a_switch_and_a_gate_in_a_new_circuit_or_theirs_and_cuts_them_again() {
    let mut scene = scene(&runtime(), &["#D#####", "#@_=L=#", "#######"]);
    let find = |is_it: fn(&Node) -> bool| {
        Vec::from_iter(scene.graph.pair_iter().filter(|it| is_it(it.1)).map(|it| it.0))
    };
    let (plate, lever, gates) = (
        find(|it| it.has_script::<Plate>())[0],
        find(|it| it.has_script::<Lever>())[0],
        find(|it| it.has_script::<Gate>()),
    );
    let mut wires_after = |ends| {
        for (node, circuit) in wiring::rewire(&scene.graph, ends)? {
            wiring::swap_circuit(&mut scene.graph[node], circuit);
        }
        Some(wiring::wires(&scene.graph))
    };
    assert_eq!(wires_after([plate, lever]), None);
    assert_eq!(wires_after([gates[0], plate]), Some(vec![[plate, gates[0]]]));
    assert_eq!(wires_after([lever, gates[1]]), Some(vec![[plate, gates[0]], [lever, gates[1]]]));
    assert_eq!(wires_after([plate, gates[1]]), Some(vec![[plate, gates[1]], [lever, gates[1]]]));
    assert_eq!(wires_after([lever, gates[1]]), Some(vec![[plate, gates[1]]]));
}
