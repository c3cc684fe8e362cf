//! Replay files as anyone might send them.

use super::stage::{Cell, Change, runtime, sample, *};
use crate::{
    engine::{
        prelude::*,
        storage::{Stored, sealed},
    },
    escape::{replay::Recording, run::Run},
};
use serde_json::{Value, json};

const SAMPLE: &str = "replay-format-1-bomb.replay";

fn refusal(bytes: &[u8]) -> String {
    Recording::decode(bytes).map(drop).unwrap_err().to_string()
}

/// With a sound checksum, as someone who edits a replay on purpose would make it.
fn sealed_as_is(recording: &impl serde::Serialize) -> Vec<u8> {
    sealed::seal(1, &json!({ "escape": recording })).unwrap()
}

#[test]
fn a_replay_that_is_cut_anywhere_or_has_any_byte_changed_is_refused() {
    let bytes = sample(SAMPLE).encode().unwrap();
    assert_eq!(Recording::decode(&bytes).unwrap(), sample(SAMPLE));
    for index in 0..bytes.len() {
        assert!(refusal(&bytes[..index]).contains("cut short"), "{index}");
        let mut changed = bytes.clone();
        changed[index] ^= 1 << (index % 8);
        assert!(
            refusal(&changed).contains(if index < 8 { "not a replay" } else { "altered" }),
            "{index}"
        );
    }
}

#[test]
fn a_newer_format_and_a_file_that_unpacks_past_the_limit_are_refused_by_name() {
    assert!(refusal(&sealed::seal(3, &"anything").unwrap()).contains("format 3, from a newer"));
    assert!(
        refusal(&sealed::seal_json(1, &vec![b' '; 17 << 20]).unwrap()).contains("limit of 16 MB")
    );
    assert!(refusal(&sealed::seal_json(1, &[b'['; 100_000]).unwrap()).contains("makes no sense"));
}

#[test]
fn a_replay_past_a_limit_or_at_odds_with_itself_is_neither_read_nor_written() {
    let changes: [(Change, &str); 11] = [
        (|run| run.legs[1].ticks = Ticks(u32::MAX), "100 hours"),
        (|run| run.setups = vec![run.setups[0].clone(); 101], "100 levels"),
        (|run| run.legs.clear(), "do not match"),
        (|run| run.seed = "x".repeat(4_001), "4000 characters"),
        (|run| run.setups[0].board = ".".repeat(2_000_000), "1100000 cells"),
        (|run| run.setups[0].board = ".".repeat(513), "512 cells a side"),
        (|run| run.setups[0].board.push('.'), "level 1, the board is ragged"),
        (|run| run.setups[2].hero = Cell::new(i32::MAX, -1), "level 3, a thing is off the floor"),
        (|run| run.setups[0].door = run.setups[0].hero, "share a cell"),
        (|run| run.setups[0].tuning.max_health = 0, "health"),
        (|run| run.legs[0].moments.swap(1, 2), "out of order"),
    ];
    for (change, reason) in changes {
        let mut changed = sample(SAMPLE);
        change(&mut changed);
        assert!(refusal(&sealed_as_is(&changed)).contains(reason), "{reason}");
        assert!(changed.encode().is_err(), "{reason}");
    }
}

#[test]
fn a_seed_cannot_lead_a_replays_file_out_of_its_folder() {
    let recording = Recording { seed: "../../C:\\ñ\0x".into(), ..sample(SAMPLE) };
    assert_eq!(recording.file_name().split('_').nth(2), Some("Cñx"));
}

fn numbers_in<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Number(_) => found.push(value),
        Value::Array(items) => items.iter_mut().take(4).for_each(|item| numbers_in(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers_in(field, found)),
        _ => {}
    }
}

#[test]
fn no_extreme_number_in_a_replay_brings_a_panic() {
    let (mut runtime, mut dice) = (runtime(), Seed::new("extremes").dice("test"));
    let (mut refused, mut differed) = (0, 0);
    for _ in 0..200 {
        let (mut json, mut numbers) = (json!(sample(SAMPLE)), Vec::new());
        numbers_in(&mut json, &mut numbers);
        let chosen = dice.index(numbers.len());
        *numbers[chosen] = [0, 1, -1, i32::MAX.into(), i64::from(u32::MAX)][dice.index(5)].into();
        let Ok(recording) = Recording::decode(&sealed_as_is(&json)) else {
            refused += 1;
            continue;
        };
        let mut run = Run::watch(&staged(&recording, &runtime, &[]), &mut runtime).unwrap();
        differed += u32::from(!recording.play(&mut run, &mut runtime, |_| {}).unwrap());
    }
    assert!(refused > 20 && differed > 20, "{refused} refused, {differed} differed");
}
