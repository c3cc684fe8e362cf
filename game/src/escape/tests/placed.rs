//! What is placed by hand, as a whole: in the level check, in replays and before the bots.

use super::stage::*;
use crate::{
    engine::storage::Stored,
    escape::{
        authoring::review,
        bot::{Bot, BotKind},
        replay::Recording,
        run::prelude::*,
        scripts::{
            door::Door, enemy::Enemy, flask::Flask, guard::Guard, lever::Lever, portal::Portal,
            sign::Sign, weapon::Weapon,
        },
    },
};

/// One of everything, and the way to win it.
const WORKSHOP: &[&str] = &[
    "###########D###",
    "#@O_#S#..#o.G.#",
    "#.W.=.kK.B%o#L#",
    "#FE############",
    "###############",
];

fn workshop(runtime: &Runtime) -> Scene {
    let mut scene = scene(runtime, WORKSHOP);
    make_a_puzzle(&mut scene);
    *script::<Sign>(&mut scene).text = "Mind the keg".into();
    *script::<Weapon>(&mut scene).model = Model::Axe;
    *script::<Flask>(&mut scene).effect = Effect::Tonic;
    *script::<Lever>(&mut scene).is_on = true;
    *script::<Guard>(&mut scene).path = "R".into();
    scene
}

fn problems(rows: &[&str], tune: impl Fn(&mut Scene)) -> Vec<String> {
    let mut scene = scene(&runtime(), rows);
    make_a_puzzle(&mut scene);
    tune(&mut scene);
    LevelCheck::of(&mut scene.graph, "a.rgs".as_ref())
        .problems
        .into_iter()
        .map(|it| it.fault)
        .collect()
}

#[test]
fn a_key_a_weapon_and_a_flask_have_the_designers_numbers() {
    let mut stage = Stage::puzzle(&["#D####", "#@kFW#", "######"], |scene| {
        (*script::<Flask>(scene).effect, *script::<Flask>(scene).amount) = (Effect::Poison, 7);
        (*script::<Weapon>(scene).model, *script::<Weapon>(scene).axe_bonus) = (Model::Axe, 9);
    });
    stage.play("rri");
    let Hero { keys, health, weapon, .. } = stage.hero();
    assert_eq!((keys, health, weapon), (1, 3, Some(WeaponStats { model: Model::Axe, bonus: 9 })));
}

#[test]
fn an_enemy_has_them_too_and_drops_a_key_only_if_told_to() {
    for drops_a_key in [false, true] {
        let mut stage = Stage::puzzle(&["#D##", "#@E#", "####"], |scene| {
            let enemy = script::<Enemy>(scene);
            (*enemy.health, *enemy.attack, *enemy.drops_a_key) = (4, 5, drops_a_key);
        });
        stage.play("raaa");
        assert_eq!((stage.hero().health, stage.places("enemy").len()), (5, 1));
        assert_eq!((stage.play("ar"), stage.hero().keys), ((2, 1), drops_a_key.into()));
    }
}

#[test]
fn a_sign_blocks_and_has_its_words_for_the_screen_and_for_drive() {
    let mut stage = Stage::puzzle(&["#D##", "#@S#", "####"], |scene| {
        *script::<Sign>(scene).text = " { $hello } ".into()
    });
    let Sight { message, facts, .. } = stage.sight_at(Cell::new(2, 1));
    assert_eq!(
        (stage.play("r"), message.as_deref(), facts.get("text")),
        ((1, 1), Some("{ $hello }"), message.clone())
    );
}

#[test]
fn the_check_looks_past_what_can_be_cleared_and_through_portals_but_not_past_a_sign() {
    for row in ["#@O..D", "#@K..D", "#@%..D", "#@B..D", "#@E..D", "#@G..D", "#@L=.D", "#@o#oD"]
        .map(|row| row.replace('L', "_"))
    {
        assert_eq!(problems(&["######", &row, "######"], |_| {}), [""; 0], "{row}");
    }
    let found = problems(&["######", "#@S..D", "######"], |_| {});
    assert_eq!(found, ["the hero cannot reach the door at (5,1)", "a sign says nothing"]);
}

#[test]
fn the_check_counts_placed_keys_for_the_door() {
    let needing = |keys| {
        problems(&["#D###", "#@kE#", "#####"], |scene| {
            (*script::<Door>(scene).keys_needed, *script::<Enemy>(scene).drops_a_key) = (keys, true)
        })
    };
    assert_eq!(
        (needing(2), needing(3)),
        (vec![], vec!["the door needs 3 keys, and the level has 2".into()])
    );
}

#[test]
fn the_check_finds_what_lacks_its_other_end() {
    let of = |row| problems(&["#D####", row, "######"], |_| {});
    assert_eq!(of("#@_..#"), ["\"Plate\" works no gate"]);
    assert_eq!(of("#@=..#"), ["\"Gate\" has no plate or lever"]);
    assert_eq!(of("#@ooo#"), ["the portals' Pair 1 has 3, and needs 2"]);
    assert_eq!(
        problems(&["#D####", "#@oo.#", "######"], |scene| *script::<Portal>(scene).pair = 2).len(),
        2
    );
    let loose = |scene: &mut Scene| {
        scene
            .graph
            .linear_iter_mut()
            .for_each(|node| _ = crate::escape::authoring::wiring::swap_circuit(node, Link::LOOSE))
    };
    assert_eq!(problems(&["#D####", "#@_=.#", "######"], loose).len(), 2);
}

#[test]
fn the_check_refuses_a_path_or_words_that_cannot_be_kept() {
    for path in ["", "R0", "north", "3R", "R2001", "R99999999999999999999", "ñ"] {
        let found = problems(&["#D###", "#@G.#", "#####"], |scene| {
            *script::<Guard>(scene).path = path.into()
        });
        assert_eq!(found, ["a guard's Path cannot be read"], "{path}");
    }
    for text in ["ñ".repeat(301), "ends in \\".into()] {
        let found = problems(&["#D###", "#@S.#", "#####"], |scene| {
            *script::<Sign>(scene).text = text.clone()
        });
        assert_eq!(found, ["in \"Sign\", Text cannot be saved as it is"]);
    }
}

#[test]
fn a_level_with_one_of_everything_passes_the_check_and_a_bot_gives_up_on_it() {
    let (mut runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let path = folder.path().join("workshop.rgs");
    save(workshop(&runtime), &path);
    assert_eq!(review(&mut runtime, &path, 3).unwrap(), []);
    let mut run =
        Run::begin(&course(&runtime, Some(&path), "bot", Difficulty::Normal), &mut runtime)
            .unwrap();
    assert_eq!(Bot::new(BotKind::Swift).play(&mut run, &mut runtime).unwrap(), Some(Cause::TIME));
}

#[test]
fn its_replay_plays_the_same_though_the_level_is_gone() {
    let mut runtime = runtime();
    let campaign = Arc::new(Campaign::chain(vec![
        LevelFile::new("gone.rgs".as_ref(), workshop(&runtime)).unwrap(),
    ]));
    let course = Course::deal(&campaign, Some(Seed::new("things")), Difficulty::Normal).unwrap();
    let mut stage = Stage { run: Run::watch(&course, &mut runtime).unwrap(), runtime };
    stage.play("rdildraaurrrrrrirrrill");
    stage.wait(120);
    stage.play("rrrrrrui");
    assert_eq!((stage.status(), stage.hero().attack()), (Status::Won, 8));
    let recording =
        Recording::decode(&Recording::of(&course).with_play_of(&stage.run).encode().unwrap())
            .unwrap();
    assert_eq!(
        played(&recording, &mut stage.runtime, &[]),
        (true, Status::Won, stage.run.ticks().0)
    );
    assert_eq!(
        played(&sample("replay-format-2-things.replay"), &mut stage.runtime, &[]),
        (true, Status::Won, stage.run.ticks().0)
    );
}

#[test]
fn the_bonus_workshop_can_be_won_unhurt() {
    let mut runtime = runtime();
    let path = runtime.assets.data.resolve("data/levels/bonus/the-workshop.rgs");
    let course = course(&runtime, Some(&path), "any", Difficulty::Normal);
    let mut stage = Stage { run: Run::watch(&course, &mut runtime).unwrap(), runtime };
    for (letters, ticks) in
        [("urrrdllulddrrrurrdd", 0), ("rrllddidddrrrrrrulllllllir", 120), ("lllllllu", 0)]
    {
        stage.play(letters);
        stage.wait(ticks);
    }
    while stage.places("guard") != [(15, 2)] {
        stage.wait(1);
    }
    stage.play("uuidrrr");
    while stage.places("guard") != [(14, 2)] {
        stage.wait(1);
    }
    stage.play("ruuui");
    assert_eq!((stage.status(), stage.hero().health), (Status::Won, 10));
}
