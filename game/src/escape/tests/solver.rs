use super::stage::*;
use crate::escape::{
    scripts::{chest::Chest, door::Door, level::Level, player::Player, spikes::Spikes},
    solver::{Solution, Verdict, solve},
};

const CRATE_AND_GATE: &[&str] = &["######D#", "#@..._=#", "#.O...##", "#.....##", "########"];

fn verdict(stage: &Stage, budget: u32) -> Verdict {
    solve(&stage.run.level_file().plan, budget, |_| true).unwrap().verdict
}

/// It has been played in the engine, and opened a door in as many steps and ticks as it says.
fn proved(mut stage: Stage) -> Solution {
    let Verdict::Solved(solution) = verdict(&stage, 200_000) else { panic!("it was not solved") };
    stage.follow(&solution);
    solution
}

#[test]
fn it_finds_the_win_with_the_fewest_steps_and_its_route() {
    let solution = proved(Stage::puzzle(&["####D#", "#@#..#", "#....#", "######"], |_| {}));
    assert_eq!(solution.steps, 5);
    assert_eq!((solution.route.len(), solution.route[5]), (6, Cell::new(4, 1)));
}

#[test]
fn crates_that_are_not_in_the_way_take_little_of_the_budget() {
    let rows = [
        "###############D#",
        "#.O..O...O...O..#",
        "#..O...O...O....#",
        "#@..............#",
        "#.O..O..O...O...#",
        "#...............#",
        "#################",
    ];
    assert!(
        matches!(verdict(&Stage::puzzle(&rows, |_| {}), 5_000), Verdict::Solved(it) if it.steps == 16)
    );
}

#[test]
fn a_level_is_impossible_only_once_every_position_has_been_tried() {
    let stuck = Stage::puzzle(&["#######D#", "#O@._..=#", "#.....###", "#########"], |_| {});
    let search = solve(&stuck.run.level_file().plan, 10_000, |_| true).unwrap();
    assert_eq!(search.verdict, Verdict::Impossible);
    for budget in 1..search.positions {
        assert_eq!(verdict(&stuck, budget), Verdict::Unknown, "{budget}");
    }
    assert_eq!(verdict(&stuck, search.positions), Verdict::Impossible);
}

#[test]
fn no_budget_makes_a_level_that_can_be_won_impossible() {
    let stage = Stage::puzzle(CRATE_AND_GATE, |_| {});
    assert!((1..200).all(|budget| verdict(&stage, budget) != Verdict::Impossible));
    assert_eq!(verdict(&stage, 1), Verdict::Unknown);
    proved(stage);
}

#[test]
fn a_search_that_is_stopped_says_unknown() {
    let stage = Stage::puzzle(CRATE_AND_GATE, |_| {});
    assert_eq!(
        solve(&stage.run.level_file().plan, 10_000, |_| false).unwrap().verdict,
        Verdict::Unknown
    );
}

#[test]
fn it_waits_for_the_one_moment_that_spikes_allow() {
    let spiked = |down_ticks| {
        Stage::puzzle(&["###D#", "#@^.#", "#####"], move |scene| {
            let spikes = script::<Spikes>(scene);
            (*spikes.down_ticks, *spikes.up_ticks, *spikes.damage) = (down_ticks, 50, 20);
        })
    };
    assert!(matches!(proved(spiked(8)).commands[0], Command::Wait(_)));
    assert_eq!(verdict(&spiked(7), 200_000), Verdict::Impossible);
}

#[test]
fn with_a_clock_it_takes_a_longer_way_that_is_quicker_or_else_finds_none() {
    // The enemy takes six blows of 12 ticks, and the way round is four more steps of 8.
    let rows = ["#####D#", "#@.E..#", "#.###.#", "#.....#", "#######"];
    let timed = |seconds, attack_ticks| {
        Stage::puzzle(&rows, move |scene| {
            *script::<Level>(scene).clock_seconds = seconds;
            *script::<Player>(scene).attack_ticks = attack_ticks;
        })
    };
    assert_eq!([proved(timed(2, 12)).steps, proved(timed(2, 60)).steps], [4, 8]);
    assert_eq!(verdict(&timed(1, 60), 200_000), Verdict::Impossible);
}

#[test]
fn it_opens_exact_chests_and_refuses_dealt_ones() {
    let rows = ["###D###", "#..@..#", "#..C..#", "#######"];
    let exact = Stage::puzzle(&rows, |scene| {
        *script::<Door>(scene).keys_needed = 1;
        let chest = script::<Chest>(scene);
        (*chest.pin, *chest.is_exact) = (Pin::EnemyWithKey, true);
    });
    assert_eq!(proved(exact).steps, 2);
    assert!(
        solve(&Stage::new(&rows, &[Content::Key]).run.level_file().plan, 10, |_| true).is_none()
    );
}

#[test]
fn in_random_rooms_its_wins_play_in_the_engine_and_no_play_there_is_shorter() {
    let (mut dice, mut verdicts) = (Seed::new("rooms").dice("solver"), [0; 3]);
    for _ in 0..25 {
        let mut cells = Vec::from_iter("@=_OL.....".chars());
        cells.extend([(); 2].map(|()| b"##OKk%BFWE"[dice.roll(0..=9) as usize] as char));
        dice.shuffle(&mut cells[2..]);
        let row = |cells: &[char]| format!("#{}#", String::from_iter(cells));
        cells.swap(1, 3);
        cells.swap(0, 8);
        let rows = [
            "####D#".into(),
            row(&cells[..4]),
            row(&cells[4..8]),
            row(&cells[8..]),
            "######".into(),
        ];
        let mut stage = Stage::puzzle(&rows.each_ref().map(String::as_str), |_| {});
        let least = match verdict(&stage, 20_000) {
            Verdict::Solved(solution) => {
                stage.follow(&solution);
                stage.run.restart(&mut stage.runtime).unwrap();
                verdicts[0] += 1;
                solution.steps
            }
            Verdict::Impossible => {
                verdicts[1] += 1;
                u32::MAX
            }
            Verdict::Unknown => continue,
        };
        for _ in 0..300 {
            let action =
                [UP, UP, DOWN, LEFT, RIGHT, RIGHT, ATTACK, INTERACT][dice.roll(0..=7) as usize];
            stage.press(action);
            stage.wait(12);
            if stage.status() != Status::Playing {
                let is_won = stage.status() == Status::BetweenLevels;
                assert!(!is_won || stage.run.steps >= least, "{rows:#?}");
                verdicts[2] += u32::from(is_won);
                stage.run.restart(&mut stage.runtime).unwrap();
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 3), "{verdicts:?}");
}
