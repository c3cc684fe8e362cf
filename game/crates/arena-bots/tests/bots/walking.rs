use crate::stage::*;
use arena_bots::{Match, Skill};
use arena_rules::{WeaponKind::Sword, *};
use dice::Seed;

#[test]
fn with_nothing_in_sight_a_bot_explores() {
    let mut stage = Stage::new(Skill::Regular, Sword);
    stage.play(1, |_| {});
    let at_first = stage.view.chart.known();
    stage.play(40, |_| {});
    assert!(stage.view.chart.known() > 5 * at_first);
}

#[test]
fn a_bot_finds_its_way_out_of_a_dead_end_that_it_did_not_know() {
    let mut map = field();
    // A cup that opens away from the bonfire, and is deeper than the bot can see.
    let sides = (12..=30).flat_map(|y| [(14, y), (26, y)]);
    for (x, y) in sides.chain((14..=26).map(|x| (x, 30))) {
        map.tiles[(y * map.side + x) as usize] = Tile::Wall;
    }
    let bonfire = map.bonfire.center();
    let mut stage = Stage::on(map, &terms(Sword, 1), Skill::Regular);
    let mut nearest = i32::MAX;
    stage.play(25, |view| {
        view.members[0].experience = 500;
        nearest = nearest.min(view.members[0].at.distance(bonfire));
    });
    assert!(nearest < 3 * CELL, "{nearest}");
}

#[test]
fn a_bot_gives_up_a_chest_that_it_cannot_get_or_open() {
    let mut stage = Stage::new(Skill::Regular, Sword);
    stage.play(16, |view| view.loot.push(loot(LootKind::Chest, spot(3, 0))));
    assert!(!stage.at().is_within(spot(3, 0), 4 * CELL));
}

#[test]
fn with_a_cone_a_bot_looks_about_as_it_walks() {
    let widest_glance = |sight| {
        let mut stage = Stage::on(field(), &Settings { sight, ..terms(Sword, 1) }, Skill::Regular);
        let inputs = stage.play(4, |view| view.members[0].experience = 500);
        let glance = |input: &Input| Some(input.aim.apart(input.stride?.direction));
        inputs[90..].iter().filter_map(glance).max().expect("it walks")
    };
    assert!(widest_glance(Sight::Cone) > Angle::degrees(30));
    assert!(widest_glance(Sight::Circle) < Angle::degrees(15));
}

#[test]
fn aim_and_stride_never_jump() {
    let mut map = field();
    let camp = |kind, x| Camp { at: Cell { x, y: 28 }, kind, depth: 30 };
    map.camps = vec![camp(CreatureKind::Wasp, 16), camp(CreatureKind::Boar, 24)];
    for skill in Skill::ALL {
        let inputs = Stage::on(map.clone(), &terms(Sword, 1), skill).play(40, |_| {});
        assert!(inputs.iter().any(|input| input.attack));
        let stick = |input: &Input| {
            input.stride.map_or(Point::default(), |it| it.direction.offset(it.pace.into()))
        };
        for pair in inputs.windows(2) {
            assert!(pair[0].aim.apart(pair[1].aim) <= Angle::degrees(15));
            assert!(pair[1].stride.is_none() || stick(&pair[0]).is_within(stick(&pair[1]), 50));
        }
    }
}

#[test]
fn no_bot_stays_on_one_spot_for_long_in_a_real_match() {
    for (layout, sight) in [(Layout::Wilds, Sight::Cone), (Layout::Citadel, Sight::Circle)] {
        let settings = Settings { layout, sight, ..Settings::new(3, 2, "stuck") };
        let bots: Vec<_> = Skill::ALL.iter().flat_map(|&skill| [Some(skill); 2]).collect();
        let mut game = Match::new(&TUNING, &settings, &bots, &Seed::new("stuck")).unwrap();
        let mut anchors = [(Point::default(), Ticks(0)); 6];
        while game.outcome().is_none() && game.now() < Ticks::from_seconds(360) {
            game.tick(&[]);
            let members = Team::ALL[..3].iter().flat_map(|&team| &game.view(team).members);
            for (member, (at, since)) in members.zip(&mut anchors) {
                if member.body.is_none() || !member.at.is_within(*at, 2 * CELL) {
                    (*at, *since) = (member.at, game.now());
                }
                assert!(game.now() - *since < Ticks::from_seconds(45), "{layout:?}: {member:?}");
            }
        }
    }
}
