use crate::{SAMPLES, walks::Walks};
use arena_rules::{BossKind, Cell, Map};

/// One team's walks, each with its name.
fn trips(map: &Map, walks: &Walks) -> Vec<(&'static str, f64)> {
    let nearest = |name: &'static str, count: usize, places: Vec<Cell>| {
        let mut lengths: Vec<_> = places.into_iter().map(|at| walks.to(at)).collect();
        lengths.sort_by(f64::total_cmp);
        lengths[..count].iter().map(|&length| (name, length)).collect::<Vec<_>>()
    };
    let lairs = |stag: bool| {
        let is_wanted = move |(kind, _): &&_| (*kind == BossKind::Stag) == stag;
        map.lairs.iter().filter(is_wanted).map(|&(_, at)| at).collect()
    };
    [
        nearest("bonfire", 1, vec![map.bonfire]),
        nearest("Stag", 1, lairs(true)),
        nearest("smithy", 1, map.smithies.clone()),
        nearest("lesser boss", 2, lairs(false)),
        nearest("camp", 3, map.camps.iter().map(|camp| camp.at).collect()),
    ]
    .concat()
}

#[test]
fn all_teams_walk_equally_far_within_a_tenth_and_meet_the_same_creatures_first() {
    let mut worst = (0.0, String::new());
    for sample in SAMPLES.iter() {
        let map = &sample.map;
        let walks: Vec<_> = map.starts.iter().map(|&start| Walks::new(map, start)).collect();
        let trips: Vec<_> = walks.iter().map(|walks| trips(map, walks)).collect();
        for (one, other) in trips.iter().flat_map(|one| trips.iter().map(move |e| (one, e))) {
            for ((place, long), (_, short)) in one.iter().zip(other) {
                assert!(long.is_finite(), "{}: no way to the {place}", sample.name);
                if long / short > worst.0 {
                    worst = (long / short, format!("{place} of {}", sample.name));
                }
            }
        }

        let first_camps = |walks: &Walks| {
            let mut camps = map.camps.clone();
            camps.sort_by(|one, other| walks.to(one.at).total_cmp(&walks.to(other.at)));
            let mut first: Vec<_> = camps[..3].iter().map(|camp| (camp.kind, camp.depth)).collect();
            first.sort();
            first
        };
        for other in &walks[1..] {
            assert_eq!(first_camps(&walks[0]), first_camps(other), "{}", sample.name);
        }
    }
    println!("the worst ratio in {} maps is {:.3}: {}", SAMPLES.len(), worst.0, worst.1);
    assert!(worst.0 <= 1.1, "{worst:?}");
}

#[test]
fn the_two_lesser_bosses_nearest_to_a_team_are_not_the_same() {
    for sample in SAMPLES.iter() {
        for start in &sample.map.starts {
            let mut lairs = sample.map.lairs.clone();
            lairs.retain(|&(boss, _)| boss != BossKind::Stag);
            lairs.sort_by_key(|(_, at)| at.center().distance(start.center()));
            assert_ne!(lairs[0].0, lairs[1].0, "{}", sample.name);
        }
    }
}
