//! Replays store these types as JSON, so a change that fails here would break saved ones.

use crate::support::*;
use duel_rules::{Event, Fighter, Outcome, Round, Seat, Stage};
use serde_json::{from_value, json, to_value};

const FROZEN: &str = include_str!("../format-1/stored.json");

type Stored = (Fighter, Stage, Vec<Round>);

#[test]
fn a_known_seed_plays_and_is_stored_as_it_always_has_been() {
    let mut duel = start(&Sample::new().load().unwrap());
    let rounds = [[HIT, SPECIAL], [WAIT, FINISH]].map(|choices| duel.play(choices).unwrap());
    let stored: Stored = (duel.fighter(Seat::One).clone(), duel.stage().clone(), rounds.into());
    assert_eq!(serde_json::from_str::<Stored>(FROZEN).unwrap(), stored);
    assert_eq!(from_value::<Stored>(to_value(&stored).unwrap()).unwrap(), stored);
}

#[test]
fn names_are_lowercase() {
    let values = (Outcome::Won(Seat::Two), Outcome::Draw, Event::Healed { amount: 5 });
    let expected = json!([{ "won": "two" }, "draw", { "kind": "healed", "amount": 5 }]);
    assert_eq!(to_value(values).unwrap(), expected);
}
