use super::{sample, sample_path};
use crate::{
    duel::recording::Recording,
    engine::storage::{Stored, sealed},
};
use serde_json::{Value, json};

/// Whether all that `stored` says is in `read`, which may have more fields.
fn holds(read: &Value, stored: &Value) -> bool {
    match (read, stored) {
        (Value::Object(read), Value::Object(stored)) => {
            stored.iter().all(|(key, it)| read.get(key).is_some_and(|own| holds(own, it)))
        }
        (Value::Array(read), Value::Array(stored)) => {
            read.len() == stored.len() && read.iter().zip(stored).all(|(own, it)| holds(own, it))
        }
        _ => read == stored,
    }
}

#[test]
fn a_duel_in_each_format_opens_whole() {
    for (format, first) in [(1, "odrun"), (2, "vesk")] {
        let file = std::fs::read(sample_path(format)).unwrap();
        let duel = Recording::decode(&file).unwrap();
        assert!(holds(&json!({ "duel": duel }), &sealed::unseal(&file, format).unwrap()));
        assert!(duel.is_over() && duel.fighters[0].id == first);
    }
}

#[test]
fn a_duel_that_is_at_odds_with_itself_or_past_a_limit_is_refused() {
    type Change = fn(&mut Recording);
    let changes: [(Change, &str); 5] = [
        (|duel| duel.rounds.swap(1, 2), "round 2 does not follow"),
        (|duel| duel.rounds[0].acts.clear(), "round 1 does not follow"),
        (|duel| duel.opening.outcome = duel.last_state().outcome, "round 1 does not follow"),
        (|duel| duel.fighters[1].name = "x".repeat(201), "too long"),
        (
            |duel| {
                duel.rounds =
                    vec![duel_rules::Round { acts: Vec::new(), ..duel.rounds[0].clone() }; 10_001]
            },
            "10000 rounds",
        ),
    ];
    for (change, reason) in changes {
        let mut duel = sample();
        change(&mut duel);
        let bytes = sealed::seal(1, &json!({ "duel": duel })).unwrap();
        assert!(Recording::decode(&bytes).unwrap_err().to_string().contains(reason), "{reason}");
    }
}
