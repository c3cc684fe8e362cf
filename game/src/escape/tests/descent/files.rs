//! Replays, saves and the tuning file.

use super::*;
use crate::engine::storage::{Stored, sealed};
use proptest::prelude::*;
use serde_json::{Value, json};

fn agrees(run: &Recording) -> bool {
    Unseen::replay(run, |_| {}).1
}

#[test]
fn the_frozen_samples_still_play_as_they_were_recorded() {
    for (name, end) in [
        ("won.replay", Some(End::Won)),
        ("lost.replay", Some(End::Lost(Death::Ambush))),
        ("going-on.save", None),
    ] {
        let run = sample(name);
        assert!(agrees(&run) && run.end == end && run.moves() > 0, "{name}");
    }
}

#[test]
fn a_replay_that_was_changed_differs() {
    let changes: [fn(&mut Recording); 5] = [
        |run| run.legs[0].entry.strength += 1,
        |run| run.legs[3].entry.health -= 1,
        |run| run.legs[2].moves[0].1 ^= 1,
        |run| run.plans[1].torch += 1,
        |run| run.end = None,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut run = sample("won.replay");
        change(&mut run);
        assert!(!agrees(&run), "change {index}");
    }
}

fn edited(pointer: &str, value: Value) -> Result<Recording, String> {
    let mut run = serde_json::to_value(sample("lost.replay")).unwrap();
    *run.pointer_mut(pointer).unwrap() = value;
    Recording::decode(&sealed::seal(2, &json!({ "descent": run })).unwrap())
        .map_err(|flaw| flaw.to_string())
}

#[test]
fn a_replay_that_makes_no_sense_is_refused_with_the_cause() {
    let cases = [
        ("/legs", json!([]), "do not match"),
        ("/rank", json!(11), "0 to 10"),
        ("/tuning", json!("format = 1"), "tuning"),
        ("/plans/0/layout/0", json!("#"), "ragged"),
        ("/plans/0/chests/0/0", json!({"x": 0, "y": 0}), "chests"),
        ("/plans/0/torch", json!(u32::MAX), "chests"),
        ("/legs/0/entry/health", json!(0), "hero"),
        ("/legs/0/moves/0/0", json!("dance"), "a move is unknown"),
    ];
    for (pointer, value, cause) in cases {
        let refusal = edited(pointer, value).map(drop).unwrap_err();
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}

#[test]
fn a_tuning_file_reads_the_same_however_it_was_saved_and_names_a_mistakes_line() {
    let text = String::from(SHIPPED.0.clone());
    let windows = TuningFile::try_from(format!(
        "\u{feff}{}",
        text.replace('\n', " \r\n").replace("\"axe\"", "\"Axe\"")
    ))
    .unwrap();
    assert_eq!(format!("{:?}", windows.numbers), format!("{:?}", SHIPPED.0.numbers));
    let mistake =
        TuningFile::try_from(text.replace("bomb_wound_percent = 60", "bomb_wound_percent = 600"))
            .map(drop)
            .unwrap_err();
    assert_eq!(
        mistake.line,
        text.lines().position(|line| line.starts_with("bomb_wound")).map(|it| it + 1)
    );
}

#[test]
fn numbers_that_do_not_go_together_are_refused_by_name() {
    let cases = [
        ("twin = 14", "twin = 13", "floor 12 must have its twins in pairs"),
        ("bombs = 6", "bombs = 0", "floor 12 must have a bomb"),
        ("\ncleave =", "\n#", "the smith has a boon that is not in [boons]"),
        ("belt = 4", "belt = 1", "the alchemist has more flasks"),
        ("bandolier = 2", "bandolier = 3", "bandolier can be 2 at most"),
        ("\ngolem =", "\n#", "[monsters] must have a line for golem"),
    ];
    for (right, wrong, cause) in cases {
        let mistake = TuningFile::try_from(String::from(FROZEN.clone()).replace(right, wrong))
            .map(drop)
            .unwrap_err();
        assert!(mistake.cause.contains(cause) && mistake.line.is_none(), "{mistake}");
    }
}

#[test]
fn the_most_torch_that_can_be_carried_down_is_saved() {
    let mut run = changed(&["#D#", "#@#", "###"], |entry, plan| {
        (entry.kept.boons, entry.kept.embers, plan.torch) = (vec![Boon::EmberJar], 9_000, 9_000)
    });
    run = run.after("open 1 0,choose 1");
    assert_eq!(
        Recording::decode(&run.recording.encode().unwrap()).unwrap().legs,
        run.recording.legs
    );
}

fn any_move() -> impl Strategy<Value = Move> {
    (0..9, 0..9, 0..7).prop_map(|(kind, x, y)| match (kind, Cell::new(x, y)) {
        (0..3, cell) => Move::Strike(cell),
        (3, cell) => Move::Open(cell),
        (4, cell) => Move::Go(cell),
        (5, cell) => Move::Throw(cell),
        (6, cell) => Move::Mark(cell, Some(Mark::Danger(x as u8))),
        (7, _) => Move::Use(FlaskKind::Tonic),
        _ => Move::Choose(y as usize),
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_moves_at_all_make_a_run_that_is_read_back_and_replays(moves in prop::collection::vec(any_move(), 300)) {
        let earlier = sample("lost.replay");
        let mut run = Unseen::at(&Recording::new(earlier.tuning, &Seed::new("a"), HeroKind::Alchemist, Rank::default(), earlier.plans), 0);
        moves.into_iter().for_each(|wanted| _ = run.play(wanted));
        let read = Recording::decode(&run.recording.encode().unwrap()).unwrap();
        prop_assert!(agrees(&read) && read.legs == run.recording.legs);
    }
}
