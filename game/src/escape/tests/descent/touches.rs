//! Runes, the two verbs, the torch and the trail.

use super::*;

/// The chest at (1,1) holds `sign`. The enemy beside it keeps it from opening by itself.
fn facing(sign: char) -> Unseen {
    on(&["#D##", &format!("#{sign}1#"), "#@.#", "####"])
}

#[test]
fn a_rune_sums_the_danger_of_the_closed_chests_around_it_and_counts_their_bombs() {
    let run = on(&["##D##", "#23b#", "#b@1#", "#####"]);
    assert_eq!(run.rune(2, 2), Some((6, 2)));
    assert_eq!(run.after("strike 3 2").rune(2, 2), Some((5, 2)));
}

#[test]
fn chests_around_a_blank_rune_open_by_themselves_for_no_torch_and_leave_their_loot_lying() {
    let run = on(&["#D#####", "#@cfc3#", "#######"]);
    assert_eq!(
        [2, 3, 4].map(|x| run.square(x, 1)),
        [Square::Open, Square::Flask(FlaskKind::Potion), Square::Open]
    );
    assert!(run.square(5, 1).is_a_chest() && run.health_and_torch() == (16, 20));
}

#[test]
fn a_shade_blots_the_runes_around_it_until_it_is_woken() {
    let run = changed(&["#D##", "#23#", "#@.#", "####"], |_, plan| {
        each_foe(plan, |foe| {
            if foe.attack == 2 {
                foe.species = Species::Shade
            }
        })
    });
    assert_eq!(run.view().rune_in(Cell::new(1, 2)), Some(Reading::Blotted));
    assert_eq!(run.after("strike 1 1").rune(1, 2), Some((3, 0)));
}

#[test]
fn opening_burns_one_torch_and_gives_what_the_chest_held() {
    let [key, flask] = ['k', 'f'].map(|sign| facing(sign).after("open 1 1"));
    assert_eq!((key.floor.hero.keys, key.health_and_torch()), (1, (16, 19)));
    assert_eq!(flask.floor.gear().kept.flasks.len(), 2);
}

#[test]
fn a_weapon_is_left_lying_until_the_hero_goes_to_it_and_then_the_old_one_is() {
    let run = facing('w').after("open 1 1");
    assert_eq!(run.floor.hero.attack(), 4);
    let run = run.after("go 1 1");
    assert!(
        run.floor.hero.attack() == 5
            && matches!(run.square(1, 1), Square::Weapon(it) if it.model == Model::Sword)
    );
}

#[test]
fn striking_a_harmless_chest_burns_more_and_smashes_all_but_a_key() {
    for (sign, left) in
        [('c', Square::Open), ('f', Square::Open), ('w', Square::Open), ('k', Square::Key)]
    {
        let run = facing(sign).after("strike 1 1");
        assert_eq!((run.square(1, 1), run.health_and_torch()), (left, (16, 14)));
    }
}

#[test]
fn an_enemy_that_is_opened_ambushes_and_one_that_is_struck_takes_the_blow() {
    let [opened, struck] = ["open 1 1", "strike 1 1"].map(|line| facing('3').after(line));
    assert_eq!((opened.enemys_health(1, 1), opened.health_and_torch()), (Some(12), (13, 19)));
    assert_eq!((struck.enemys_health(1, 1), struck.health_and_torch()), (Some(8), (16, 19)));
}

#[test]
fn a_bomb_that_is_opened_takes_most_of_the_heros_health() {
    assert_eq!(facing('b').after("open 1 1").health_and_torch(), (6, 19));
}

#[test]
fn a_lit_bomb_waits_for_the_hero_then_kills_smashes_and_sets_off_what_is_around_it() {
    let run = on(&["#D#####", "#9fk#9#", "#cb.b9#", "#...###", "#.@####", "#######"])
        .after("go 2 3,strike 2 2,go 1 3");
    assert_eq!(run.square(2, 2), Square::LitBomb);
    let run = run.after("go 2 4");
    assert_eq!([1, 2, 3].map(|x| run.square(x, 1)), [Square::Open, Square::Open, Square::Key]);
    assert_eq!(run.floor.hero.health, 16);

    let chain = on(&["#D######", "#@.bb9.#", "########"]).after("strike 3 1,go 1 1");
    assert_eq!([3, 4, 5].map(|x| chain.square(x, 1)), [Square::Open; 3]);
}

#[test]
fn in_the_dark_no_rune_can_be_read_and_each_touch_costs_health_but_walking_is_free() {
    let run = changed(&["#D###", "#c1c#", "#@..#", "#####"], |_, plan| plan.torch = 1)
        .after("open 1 1,go 3 2");
    assert_eq!((run.health_and_torch(), run.view().clues.len()), ((16, 0), 0));
    assert_eq!(run.after("open 3 1").health_and_torch(), (14, 0));
}

#[test]
fn each_way_to_die_is_named() {
    for (sign, lines, death) in [
        ('3', "open 1 1", Death::Ambush),
        ('b', "open 1 1", Death::Bomb),
        ('c', "strike 2 1,open 1 1", Death::Dark),
    ] {
        let rows = ["#D###", &format!("#{sign}2.#"), "#@..#", "#1###", "#####"];
        let run = changed(&rows, |entry, plan| (entry.health, plan.torch) = (2, 1)).after(lines);
        assert_eq!(run.recording.end, Some(End::Lost(death)));
    }
    let run = changed(&["#D#", "#9#", "#@#", "###"], |entry, _| entry.health = 9)
        .after(&["strike 1 1"; 4].join(","));
    assert_eq!(run.floor.stage, Stage::Lost(Death::Enemy, Cell::new(1, 1)));
}

#[test]
fn a_move_that_is_refused_changes_nothing() {
    let mut run = on(&["#D###", "#@1k#", "#####"]);
    let before = run.floor.digest(&run.store);
    use Refusal::*;
    let refused = [
        ("open 3 1", OutOfReach),
        ("go 2 1", OutOfReach),
        ("throw 0 0", NoSuchFlask),
        ("open 1 1", NothingToOpen),
        ("strike 1 0", NothingToStrike),
        ("mark 1 1 3", NothingToMark),
        ("choose 1", NotOffered),
        ("open 255 255", NothingToOpen),
    ];
    for (line, refusal) in refused {
        assert_eq!(run.play(line.parse().unwrap()).err(), Some(refusal), "{line}");
    }
    assert_eq!((run.floor.digest(&run.store), run.recording.moves()), (before, 0));
}

#[test]
fn a_mark_is_only_a_note() {
    let marked = facing('3').after("mark 1 1 bomb");
    assert!(matches!(marked.square(1, 1), Square::Chest { mark: Some(Mark::Bomb), .. }));
    assert_eq!(
        marked.after("open 1 1").health_and_torch(),
        facing('3').after("open 1 1").health_and_torch()
    );
}

#[test]
fn the_trail_tells_how_far_the_nearest_key_is_from_the_last() {
    let run = on(&["#D######", "#k1c1c1#", "#@..##k#", "########"]);
    let steps = |run: &Unseen| run.view().trail.map(|trail| (trail.from, trail.steps));
    assert_eq!(steps(&run), Some((Cell::new(1, 2), 1)));
    assert_eq!(steps(&run.after("open 1 1")), Some((Cell::new(1, 1), 6)));
}

#[test]
fn the_door_needs_every_key_heals_a_little_and_offers_three_boons_of_which_one_goes_down() {
    let run =
        changed(&["#D##", "#.k#", "#@1#", "####"], |entry, _| entry.health = 5).after("open 1 0");
    assert_eq!(run.floor.stage, Stage::Exploring);
    let mut run = run.after("open 2 1,open 1 0");
    let offer = run.view().offer;
    assert_eq!(
        (offer.len(), run.play(Move::Go(Cell::new(1, 2))).err()),
        (3, Some(Refusal::MustChoose))
    );
    let run = run.after("choose 2");
    assert_eq!(
        (run.floor.depth, run.floor.hero.keys, &run.floor.gear().kept.boons[..]),
        (1, 0, &offer[1..2])
    );
    assert_eq!(run.recording.legs[1].entry.health, 7 + run.floor.gear().amount(Boon::StoutHeart));
    assert_eq!(run.after("open 2 1,open 1 0").recording.end, Some(End::Won));
}

#[test]
fn what_a_player_is_shown_does_not_depend_on_what_no_rune_tells() {
    let report = |rows| {
        let run = on(rows);
        serde_json::to_value(Report::of(&run.floor, &run.store, false)).unwrap()
    };
    assert_eq!(
        report(&["#D#####", "#@12bf#", "#######"]),
        report(&["#D#####", "#@1fb2#", "#######"])
    );
}
