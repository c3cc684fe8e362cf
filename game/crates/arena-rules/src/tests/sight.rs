use super::{
    random_play::Brawl,
    slow_sight::{GENEROUS, STRICT, SlowSight},
    stage::*,
};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn is_in_ring(stage: &Stage, at: Point) -> bool {
    let gap = at - stage.ground.map.bonfire.center();
    f64::from(gap.x).hypot(gap.y.into()) <= 3.5 * f64::from(CELL)
}

/// `shown` must be those of `all` that are seen, or exposed as their flag says.
#[track_caller]
fn check_places(sight: &SlowSight, all: Vec<(Point, bool)>, shown: impl Iterator<Item = Point>) {
    let mut shown: Vec<_> = shown.collect();
    let (sure, rest): (Vec<_>, _) =
        all.into_iter().partition(|&(at, exposed)| exposed || sight.sees(at, STRICT));
    for (at, _) in sure {
        shown.swap_remove(shown.iter().position(|&it| it == at).expect("a seen thing is missing"));
    }
    assert!(
        shown.iter().all(|&at| rest.contains(&(at, false)) && sight.sees(at, GENEROUS)),
        "{shown:?}"
    );
}

fn check_things(stage: &Stage, view: &View, sight: &SlowSight) {
    let players = stage.players.iter().filter_map(|it| {
        let is_exposed = it.seat.team == view.team || is_in_ring(stage, it.figure.at);
        (is_exposed || !it.actives.has(ItemKind::Cloak)).then_some((&it.figure, is_exposed))
    });
    let wild =
        stage.creatures.iter().map(|it| &it.figure).chain(stage.bosses.iter().map(|it| &it.figure));
    let figures = players.chain(wild.map(|it| (it, is_in_ring(stage, it.at))));
    let bodies = figures.filter(|(it, _)| it.is_alive()).map(|(it, exposed)| (it.at, exposed));
    check_places(sight, bodies.collect(), view.bodies.iter().map(|it| it.at));
    check_places(
        sight,
        stage.shots.iter().map(|it| (it.at, false)).collect(),
        view.shots.iter().map(|it| it.at),
    );
    check_places(
        sight,
        stage.loot.iter().map(|it| (it.at, false)).collect(),
        view.loot.iter().map(|it| it.at),
    );
    assert!(view.warnings.iter().all(|it| is_shown_fairly(view, sight, it.at, it.shape)));
}

/// Ground may be shown if its anchor is seen, or if it is only the piece under a member.
fn is_shown_fairly(view: &View, sight: &SlowSight, at: Point, shape: Shape) -> bool {
    let is_under = |member: &Member| match shape {
        Shape::Circle { radius } => radius == CELL && at == member.at,
        Shape::Lane { heading, length, half_width } => {
            length == 2 * CELL
                && (at + heading.offset(CELL)).is_within(member.at, half_width + CELL / 2)
        }
    };
    sight.sees(at, GENEROUS) || view.members.iter().any(is_under)
}

fn check_events(stage: &Stage, view: &View, sight: &SlowSight) {
    let (mut strangers, mut deaths) = (BTreeSet::new(), 0);
    for &event in &view.events {
        use Event::*;
        let is_fair = match event {
            Attacked { who } | Hurt { who, .. } | Blocked { who } | Activated { who, .. } => {
                strangers.extend(view.bodies.iter().all(|body| body.id != who).then_some(who));
                true
            }
            Died { at, .. } => {
                deaths += 1;
                sight.sees(at, GENEROUS)
                    || is_in_ring(stage, at)
                    || view.members.iter().any(|it| it.at == at)
            }
            ShotEnded { at, .. } | ChestOpened { at } => sight.sees(at, GENEROUS),
            Landed { at, shape } => is_shown_fairly(view, sight, at, shape),
            Gathered { seat, .. }
            | Took { seat, .. }
            | Dropped { seat, .. }
            | Bought { seat, .. }
            | Upgraded { seat }
            | Trained { seat, .. }
            | Refused { seat, .. }
            | Returned { seat } => seat.team == view.team,
            BellRang => stage.bell_lasts(view.team).is_some(),
            Fell { .. } | TeamOut(_) | BossSlain { .. } | GraceEnded | StagWoke | StagHealth(_) => {
                true
            }
        };
        assert!(is_fair, "{event:?}");
    }
    assert!(strangers.len() <= deaths, "an event is about a body that is neither in view nor dead");
}

fn check_memory(stage: &Stage, view: &View, last: &View, sight: &SlowSight, has_rung: bool) {
    for landmark in
        view.landmarks.iter().filter(|it| last.landmarks.iter().all(|old| old.at != it.at))
    {
        let is_announced =
            view.events.contains(&Event::StagWoke) && landmark.place == Place::Lair(BossKind::Stag);
        let is_rung = landmark.place == Place::MerchantSign && has_rung;
        assert!(is_announced || is_rung || sight.sees(landmark.at, GENEROUS), "{landmark:?}");
    }
    let map = &stage.ground.map;
    for cell in (0..map.side).flat_map(|x| (0..map.side).map(move |y| Cell { x, y })) {
        match (last.chart.tile(cell), view.chart.tile(cell)) {
            (None, Some(tile)) => {
                assert!(tile == map.tile(cell) && sight.glimpses(cell, GENEROUS), "{cell:?}")
            }
            (None, None) => assert!(
                !view.tick.0.is_multiple_of(20) || !sight.glimpses(cell, STRICT),
                "{cell:?}"
            ),
            (old, new) => assert_eq!(old, new),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(24) })]

    #[test]
    fn a_view_holds_exactly_what_a_slow_line_of_sight_check_finds(seed: u32) {
        let mut brawl = Brawl::new(seed);
        let mut last = Team::ALL.map(|team| brawl.stage.arena.view(team));
        let mut has_rung = [false; 4];
for _ in 0..8 * SECOND {
            let stage = brawl.tick();
            for last in &mut last[..stage.sides.len()] {
                let view = stage.arena.view(last.team);
                let sight = SlowSight::new(&stage.ground.map, &view);
                check_things(stage, &view, &sight);
                check_events(stage, &view, &sight);
                has_rung[view.team.index()] |= view.events.contains(&Event::BellRang);
check_memory(stage, &view, last, &sight, has_rung[view.team.index()]);
                *last = view;
            }
        }
    }

    /// The first look is from the middles of cells, where rays meet corners exactly.
    #[test]
    fn the_first_chart_holds_exactly_the_cells_of_which_a_part_is_seen(seed: u32) {
        let mut stage = Brawl::new(seed).stage;
        let view = stage.view_of(SUN);
        let blank = View { chart: Chart::blank(view.chart.side()), ..view.clone() };
        check_memory(&stage, &view, &blank, &SlowSight::new(&stage.ground.map, &view), false);
    }
}

#[test]
fn a_team_shares_its_sight_and_remembers_the_ground_but_not_what_moves_on_it() {
    let mut stage = Plan::new().start();
    assert!(
        stage
            .put(SUN_MATE, 20.0, 24.0)
            .put(MOON, 24.0, 24.0)
            .run(1)
            .seen(SUN, Who::Player(MOON))
            .is_some()
    );
    assert!(stage.put(SUN_MATE, 4.0, 5.0).run(1).seen(SUN, Who::Player(MOON)).is_none());
    assert_eq!(stage.view_of(SUN).chart.tile(Cell { x: 24, y: 24 }), Some(Tile::Grass));
}

#[test]
fn an_id_lasts_while_its_body_stays_in_sight() {
    let mut stage = Stage::duel(3.0);
    let mut id_at =
        |x| stage.put(MOON, x, 24.0).run(1).seen(SUN, Who::Player(MOON)).map(|it| it.id.0);
    assert_eq!([27.0, 30.0, 32.0, 30.0].map(&mut id_at), [Some(3), Some(3), None, Some(4)]);
}
