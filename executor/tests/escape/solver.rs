//! A player that sees every secret, written against the JSON alone. It opens no bomb, so it wins
//! however slowly its keys arrive.

use serde_json::Value;
use std::collections::{HashSet, VecDeque};

const WAYS: [(&str, i64, i64); 4] =
    [("up", 0, -1), ("down", 0, 1), ("left", -1, 0), ("right", 1, 0)];

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

fn cell(thing: &Value) -> (i64, i64) {
    (number(&thing["x"]), number(&thing["y"]))
}

/// The next command: fetch the best weapon, then the keys, then leave.
pub fn next_command(state: &Value) -> &'static str {
    let (hero, things) = (&state["hero"], state["things"].as_array().unwrap());
    let bonus = |thing: &Value| thing["bonus"].as_i64().or(thing["holds"]["bonus"].as_i64());
    let best = things.iter().filter_map(bonus).max().filter(|&best| best > number(&hero["weapon"]));
    let wanted = |thing: &&Value| match best {
        Some(_) => bonus(thing) == best,
        None if hero["keys"] == 3 => thing["kind"] == "door",
        None => [thing, &thing["holds"], &thing["holds"]["holds"]]
            .iter()
            .any(|inner| inner["kind"] == "key"),
    };
    let goals: Vec<_> = things.iter().filter(wanted).collect();

    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(cell(hero), None)]));
    while let Some(((x, y), first)) = queue.pop_front() {
        for (way, dx, dy) in WAYS {
            let next = (x + dx, y + dy);
            if let Some(goal) = goals.iter().find(|goal| cell(goal) == next) {
                return first.unwrap_or(match goal["kind"].as_str().unwrap() {
                    _ if hero["facing"] != way => way,
                    "key" => way,
                    "enemy" => "attack",
                    _ => "interact",
                });
            }
            let floor =
                state["map"][next.1 as usize].as_str().unwrap().as_bytes()[next.0 as usize] == b'.';
            if floor && things.iter().all(|thing| cell(thing) != next) && seen.insert(next) {
                queue.push_back((next, first.or(Some(way))));
            }
        }
    }
    panic!("no way on from {state}");
}

/// Plays from `state` to the run's end, and returns the last state.
pub fn play(mut state: Value, mut send: impl FnMut(&'static str) -> Value) -> Value {
    for _ in 0..2_000 {
        if state["status"] != "playing" {
            break;
        }
        state = send(next_command(&state));
    }
    state
}
