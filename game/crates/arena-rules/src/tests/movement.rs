use super::stage::*;
use proptest::prelude::*;

fn walked(from: Point, degrees: i32, ticks: u32, walls: &[(i32, i32)]) -> Point {
    let stride = Stride::full(Angle::degrees(degrees));
    (0..ticks).fold(from, |at, _| walk(at, stride, 68, |cell| walls.contains(&(cell.x, cell.y))))
}

#[test]
fn a_player_walks_four_cells_a_second_in_any_direction_and_less_at_a_lower_pace() {
    for (degrees, pace, length) in [(0, 255, 4.0), (45, 255, 4.0), (200, 255, 4.0), (90, 128, 2.0)]
    {
        let mut stage = Stage::duel(9.0);
        stage.inputs[SUN].stride = Some(Stride { direction: Angle::degrees(degrees), pace });
        let goal = at(24.0, 24.0) + Angle::degrees(degrees).offset(cells(length));
        assert!(stage.run(SECOND).body(SUN).at.is_within(goal, cells(0.05)), "{degrees}");
    }
}

#[test]
fn players_walk_through_each_other() {
    let mut stage = Stage::duel(1.0);
    assert_eq!(stage.walk(SUN, 0).run(30).body(SUN).at.x, at(24.0, 0.0).x + 30 * 68);
}

#[test]
fn a_body_stops_at_a_wall_and_slides_along_it() {
    let wall: Vec<_> = (-9..9).map(|y| (2, y)).collect();
    assert_eq!(walked(at(0.0, 0.0), 0, 60, &wall), Point { x: 2 * CELL - 358, y: CELL / 2 });
    assert_eq!(walked(at(1.0, 0.0), 45, 60, &wall), Point { x: 2 * CELL - 358, y: 512 + 60 * 48 });
}

#[test]
fn a_body_slips_round_a_corner_and_into_a_gap_of_one_cell() {
    let gate = [(2, -2), (2, -1), (2, 1), (2, 2)];
    for y in [-0.75, -0.5, -0.3, 0.0, 0.3, 0.5, 0.75] {
        assert!(walked(at(0.0, y), 0, 60, &gate).x > at(3.0, 0.0).x, "{y}");
    }
    assert!(walked(at(0.0, 1.0), 0, 60, &gate).x < 2 * CELL);
}

#[test]
fn nothing_walks_or_sees_between_obstacles_that_touch_at_a_corner() {
    assert_eq!(walked(at(0.0, 0.0), 45, 120, &[(1, 0), (0, 1)]).cell(), Cell { x: 0, y: 0 });
    let mut stage = Plan::new().wall((25, 24), (25, 24)).wall((24, 25), (24, 25)).start();
    stage.put(SUN, 24.0, 24.0).put(MOON, 25.0, 25.0).run(1);
    assert_eq!(stage.seen(SUN, Who::Player(MOON)), None);
    assert_eq!(stage.view_of(SUN).chart.tile(Cell { x: 25, y: 25 }), None);
}

#[test]
fn angles_know_their_axes_and_the_short_way_round() {
    let axes = [(0, 9, 0), (90, 0, 9), (180, -9, 0), (-90, 0, -9)];
    for (degrees, x, y) in axes {
        assert_eq!(Angle::degrees(degrees).offset(9), Point { x, y });
        assert_eq!(Angle::of(Point { x, y }), Angle::degrees(degrees));
    }
    assert_eq!(Angle::degrees(315).apart(Angle::degrees(45)), Angle::degrees(90));
    assert_eq!(at(0.0, 0.0).distance(at(3.0, -4.0)), 5 * CELL);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn whole_number_trigonometry_agrees_with_floating_point(turn: u16) {
        let (sine, cosine) = (f64::from(turn) / 65_536.0 * std::f64::consts::TAU).sin_cos();
        let exact = Point { x: cells(32.0 * cosine), y: cells(32.0 * sine) };
        prop_assert!(Angle(turn).offset(32 * CELL).is_within(exact, 2));
        prop_assert!(Angle::of(exact).apart(Angle(turn)) <= Angle(3));
    }

    #[test]
    fn a_walker_keeps_its_clearance_and_its_speed(
        walls in prop::collection::vec((-3..4, -3..4), 0..24),
        legs in prop::collection::vec((any::<u16>(), 1..700), 1..40),
    ) {
        let is_wall = |cell: Cell| cell != Cell::default() && walls.contains(&(cell.x, cell.y));
        let mut here = at(0.0, 0.0);
        for (turn, speed) in legs.into_iter().flat_map(|leg| [leg; 6]) {
            let next = walk(here, Stride::full(Angle(turn)), speed, is_wall);
            prop_assert!(next.is_within(here, speed + speed / 8 + 2));
            here = next;
            for wall in geometry::block(here.cell(), 1, 1).filter(|&cell| is_wall(cell)) {
                let (gap, half) = (here - wall.center(), CELL / 2);
                let gap = Point { x: (gap.x.abs() - half).max(0), y: (gap.y.abs() - half).max(0) };
                prop_assert!(!gap.is_within(Point::default(), cells(0.34)));
            }
        }
    }
}
