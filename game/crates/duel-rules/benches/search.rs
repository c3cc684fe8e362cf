//! How long the search takes to choose. It has 300 ms on one core.

use criterion::{Criterion, criterion_group, criterion_main};
use dice::Seed;
use duel_rules::{Computer, Duel, Effect, Roster, Seat};
use std::path::Path;

fn search(criterion: &mut Criterion) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data/duel");
    let mut roster = Roster::load(&disk::Disk, &folder).expect("the shipped roster is sound");
    let seed = Seed::new("benchmark");

    // The most can be chosen in the first round.
    let duel = Duel::new(&roster, [0, 1], 0, &seed);
    criterion.bench_function("first choice between warriors", |bencher| {
        bencher.iter(|| Computer::Search.choose(&duel, Seat::One, &seed));
    });

    // Nothing rests, and a coin doubles every round.
    for ability in &mut roster.fighters[0].abilities {
        (ability.named_kind, ability.rest, ability.cost) = (None, 0, 0);
        ability.effects = vec![Effect::Damage { power: 1, finishing: 0 }];
    }
    let duel = Duel::new(&roster, [0, 0], 0, &seed);
    criterion.bench_function("every choice is open to twins", |bencher| {
        bencher.iter(|| Computer::Search.choose(&duel, Seat::One, &seed));
    });
}

criterion_group!(benches, search);
criterion_main!(benches);
