use crate::support::*;
use dice::Seed;
use duel_rules::{Computer, Duel, Outcome, Roster, Seat, State};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use std::sync::LazyLock;

static SHIPPED: LazyLock<Roster> = LazyLock::new(shipped);

/// Plays at random to the end, checking every state on the way. An overflow would panic.
fn check_a_whole_duel(mut duel: Duel, seed: &Seed, last_round: u32) {
    while duel.state().outcome.is_none() {
        assert!(duel.state().round < last_round);
        let choices = Seat::BOTH.map(|seat| {
            [Computer::Random, Computer::Sharp][seat.index()].choose(&duel, seat, seed)
        });
        duel.preview(Seat::One, choices[0]);
        let round = duel.play(choices).unwrap();
        round.acts.iter().for_each(|act| check_bars(&act.after));
        check_bars(&round.after);
    }
}

fn check_bars(state: &State) {
    for seat in Seat::BOTH {
        let side = state.side(seat);
        assert!(side.health <= side.max_health && side.energy <= side.max_energy, "{side:?}");
        assert!(side.critical <= 100, "{side:?}");
        assert_eq!(side.health == 0, state.outcome == Some(Outcome::Won(seat.rival())));
    }
}

/// Lines of TOML in which each key has the least or the most that it may.
fn extremes(limits: &[(&'static str, u32, u32)]) -> impl Strategy<Value = String> + use<> {
    let line =
        |&(key, least, most)| select(vec![least, most]).prop_map(move |n| format!("{key} = {n}\n"));
    limits.iter().map(line).collect::<Vec<_>>().prop_map(|lines| lines.concat())
}

fn extreme_rules() -> impl Strategy<Value = String> {
    extremes(&[
        ("format", 1, 2),
        ("open_percent", 0, 200),
        ("pierce_percent", 0, 200),
        ("last_round", 1, 200),
        ("energy_per_round", 0, 999),
        ("spread_percent", 0, 100),
        ("least_percent", 1, 100),
        ("most_percent", 100, 300),
        ("most_shield", 0, 999),
        ("most_magic", 0, 999),
        ("warrior_shield", 0, 999),
        ("mage_magic", 0, 999),
        ("drain_percent", 0, 100),
        ("archer_critical", 0, 100),
        ("critical_percent", 100, 400),
        ("percent_per_lead", 0, 5),
        ("most_lead", 0, 200),
        ("speed_fade", 0, 200),
    ])
}

fn extreme_fighter() -> impl Strategy<Value = String> {
    let numbers = extremes(&[
        ("health", 1, 9999),
        ("energy", 1, 999),
        ("strength", 1, 999),
        ("speed", 1, 200),
    ]);
    let class = select(&["warrior", "mage", "archer", "assassin"]);
    let attribute = || select(&["strength", "speed", "shield", "magic", "critical"]);
    (numbers, class, attribute(), attribute()).prop_map(|(numbers, class, raised, lowered)| {
        let raise = format!(r#"{{ kind = "raise", attribute = "{raised}", amount = 999 }}"#);
        let lower = format!(r#"{{ kind = "lower", attribute = "{lowered}", amount = 999 }}"#);
        format!(
            r#"format = 1
            name = "X"
            title = {{ en = "X", es = "X" }}
            class = "{class}"
            {numbers}
            abilities = [{}, {}, {}, {}]"#,
            ability("a", 0, &format!("{raise}, {lower}")),
            ability(
                "b",
                1,
                r#"{ kind = "heal", amount = 999 }, { kind = "energy", amount = 999 }"#
            ),
            ability("c", 0, r#"{ kind = "damage", power = 1 }"#),
            ability("d", 1, r#"{ kind = "damage", power = 500, finishing = 500 }"#),
        )
    })
}

fn ability(id: &str, cost: u32, effects: &str) -> String {
    format!(
        r#"{{ id = "{id}", name = {{ en = "X", es = "X" }}, cost = {cost}, effects = [{effects}] }}"#
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn bars_stay_in_range_and_every_duel_ends(
        fighters in [0..SHIPPED.fighters.len(), 0..SHIPPED.fighters.len()],
        stage in 0..SHIPPED.stages.len(),
        seed in ".{0,8}",
    ) {
        let seed = Seed::new(&seed);
        check_a_whole_duel(Duel::new(&SHIPPED, fighters, stage, &seed), &seed, 100);
    }

    #[test]
    fn the_same_holds_with_every_number_at_a_limit(
        rules in extreme_rules(),
        fighters in [extreme_fighter(), extreme_fighter()],
        condition in select(&["wind", "calm", "heat"]),
    ) {
        let sample = Sample::new().edit(STAGE, "calm", condition).edit(STAGE, "= 20", "= 100");
        sample.write(RULES, rules);
        sample.write(FIGHTER, &fighters[0]);
        sample.write("fighters/other/fighter.toml", &fighters[1]);
        check_a_whole_duel(start(&sample.load().unwrap()), &Seed::new("limits"), 200);
    }

    #[test]
fn and_with_every_ailment_at_its_limit(rules in extreme_rules(), rival in extreme_fighter()) {
let sample = Sample::of_format_2();
let strongest = ["amount = 9", "amount = 5"].into_iter().fold(sample.read(FIGHTER), |text, old| text.replace(old, "amount = 999"));
sample.write(FIGHTER, strongest.replace("rounds = 4", "rounds = 9").replace("power = 90", "power = 500"));
sample.write(RULES, rules);
sample.write("fighters/other/fighter.toml", rival);
check_a_whole_duel(start(&sample.load().unwrap()), &Seed::new("limits"), 200);
}

#[test]
    fn a_damaged_file_is_refused_at_a_line_or_can_be_played(
        file in select(&[RULES, FIGHTER, STAGE]),
        place in any::<prop::sample::Index>(),
        byte in any::<u8>(),
    ) {
        let sample = Sample::new();
        let mut bytes = sample.read(file).into_bytes();
        *place.get_mut(&mut bytes) = byte;
        sample.write(file, bytes);
        match sample.load() {
            Ok(roster) => check_a_whole_duel(start(&roster), &Seed::new("damaged"), 200),
            Err(mistake) => prop_assert!(mistake.path.ends_with(file) && mistake.line.is_some()),
        }
    }
}
