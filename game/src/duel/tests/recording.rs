use super::sample;
use crate::{
    duel::recording::Recording,
    engine::storage::{Stored, sealed},
};
use serde_json::json;
use std::path::Path;

#[test]
fn a_duel_in_format_1_opens_whole() {
    let duel = sample();
    let written = serde_json::to_string(&json!({ "duel": duel })).unwrap();
    let file =
        std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/duel-format-1.replay"))
            .unwrap();
    assert_eq!(sealed::unseal::<serde_json::Value>(&file, 1).unwrap().to_string(), written);
    assert!(duel.is_over() && duel.fighters[0].id == "odrun");
}

#[test]
fn a_duel_that_is_at_odds_with_itself_or_past_a_limit_is_refused() {
    type Change = fn(&mut Recording);
    let changes: [(Change, &str); 5] = [
        (|duel| duel.rounds.swap(1, 2), "round 2 does not follow"),
        (|duel| duel.rounds[0].acts.clear(), "round 1 does not follow"),
        (|duel| duel.opening.outcome = duel.last_state().outcome, "round 1 does not follow"),
        (|duel| duel.fighters[1].name = "x".repeat(201), "too long"),
        (|duel| duel.rounds = vec![duel.rounds[0].clone(); 10_001], "10000 rounds"),
    ];
    for (change, reason) in changes {
        let mut duel = sample();
        change(&mut duel);
        let bytes = sealed::seal(1, &json!({ "duel": duel })).unwrap();
        assert!(Recording::decode(&bytes).unwrap_err().to_string().contains(reason), "{reason}");
    }
}
