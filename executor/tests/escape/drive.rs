use super::*;
use serde_json::json;

fn drive(options: &str, input: &str) -> Vec<Value> {
    json_lines(&run_with_input(&mut escape(&format!("drive escape --seed test {options}")), input))
}

fn keys(object: &Value) -> Vec<&str> {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort();
    keys
}

#[test]
fn the_first_line_is_the_state_before_any_tick() {
    let states = drive("", "");
    let [state] = &states[..] else { panic!("{states:?}") };
    let fields = ["tick", "level", "status", "cause", "clock", "missing_keys"]
        .map(|field| state[field].clone());
    assert_eq!(json!(fields), json!([0, 1, "playing", null, 3600, null]));
    assert_eq!(
        keys(state),
        [
            "cause",
            "clock",
            "hero",
            "level",
            "map",
            "missing_keys",
            "seed",
            "status",
            "things",
            "tick"
        ]
    );
    let hero = json!({"x": 2, "y": 6, "facing": "down", "health": 10, "attack": 1, "weapon": 0, "keys": 0});
    assert_eq!((&state["hero"], &state["map"][5]), (&hero, &json!("#..................#")));
}

#[test]
fn things_keep_their_secrets_unless_revealed() {
    let things = |options| drive(options, "")[0]["things"].as_array().unwrap().clone();
    assert!(things("").iter().all(|thing| keys(thing) == ["kind", "x", "y"]));
    let revealed = things("--reveal");
    let held = |kind: &str| {
        keys(&revealed.iter().find(|thing| thing["holds"]["kind"] == kind).unwrap()["holds"])
    };
    assert_eq!(held("enemy"), ["attack", "health", "holds", "kind"]);
    assert_eq!(held("flask"), ["amount", "effect", "kind", "look"]);
    assert_eq!((held("weapon"), held("bomb")), (vec!["bonus", "kind"], vec!["kind"]));
}

#[test]
fn a_state_follows_each_line_as_soon_as_the_hero_can_act_again() {
    let ticks: Vec<_> =
        drive("", "attack\ninteract\nwait 7").iter().map(|state| state["tick"].clone()).collect();
    assert_eq!(ticks, [0, 12, 13, 20]);
}

#[test]
fn a_line_that_is_not_understood_gets_an_error_and_changes_nothing() {
    let states = drive("", "dance\n\nwait 0\nwait 1\n");
    assert!(states[1..4].iter().all(|line| keys(line) == ["error"]));
    assert_eq!(states[4], drive("", "wait 1\n")[1]);
}

#[test]
fn a_lost_run_prints_its_last_tick_and_reads_no_further() {
    let states = drive("--difficulty HARD", "wait 100000\nup\n");
    let last = states.last().unwrap();
    assert_eq!(
        json!([states.len(), last["tick"], last["status"], last["cause"]]),
        json!([2, 2700, "lost", "time"])
    );
}

#[test]
fn missing_keys_is_a_number_only_just_after_the_door_refused() {
    let mut game = Game::start(&mut escape("drive escape --seed test --reveal"));
    let mut state = game.state();
    while state["missing_keys"].is_null() {
        // The solver heads for the door when it believes that it has all it needs.
        (state["hero"]["keys"], state["hero"]["weapon"]) = (json!(3), json!(9));
        state = game.drive(solver::next_command(&state));
    }
    assert_eq!(
        json!([state["missing_keys"], game.drive("wait 1")["missing_keys"]]),
        json!([3, null])
    );
}

#[test]
fn a_whole_run_can_be_won_and_the_same_commands_give_the_same_run_in_another_process() {
    let mut game = Game::start(&mut escape("drive escape --seed test --reveal"));
    let mut commands = String::new();
    let end = solver::play(game.state(), |command| {
        commands += &format!("{command}\n");
        game.drive(command)
    });
    assert_eq!(json!([end["status"], end["level"]]), json!(["won", 3]));
    assert!(game.process.0.wait().unwrap().success());
    assert_eq!(drive("--reveal", &commands).last(), Some(&end));
}
