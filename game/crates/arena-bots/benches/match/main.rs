//! What a crowded match costs on one core, how that grows, and whether memory does.
//!
//! `cargo bench -p arena-bots` runs all three, and `-- speed` or `-- memory` a part. It fails if a
//! figure misses its aim.

mod crowd;
mod meters;

use arena_rules::Ticks;
use crowd::Crowd;
use std::process::ExitCode;

/// Bots have found their fights by then, and have a match's worth of memories and loot about them.
const WARM_UP: Ticks = Ticks::from_seconds(5 * 60);
const ROUND: Ticks = Ticks::from_seconds(20);
const ROUNDS: u32 = 9;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let skips = |other: &str| arguments.iter().any(|argument| argument == other);
    // Memory comes first, as it could grow unseen into what the large crowd has freed.
    let results = [skips("speed") || memory(), skips("memory") || speed()];
    if results.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn speed() -> bool {
    let mut crowds = [1, 10].map(Crowd::new);
    for crowd in &mut crowds {
        crowd.play(WARM_UP);
        crowd.counts.clear();
    }
    // Taking turns spreads a busy machine's interruptions over both.
    let mut seconds = [0.0; 2];
    for _ in 0..ROUNDS {
        for (crowd, seconds) in crowds.iter_mut().zip(&mut seconds) {
            *seconds += meters::seconds_for(|| crowd.play(ROUND));
        }
    }

    let played = f64::from(ROUNDS * ROUND.0 / Ticks::PER_SECOND);
    let mut is_crowded = true;
    for ((crowd, seconds), least) in crowds.iter().zip(seconds).zip([200, 2000]) {
        let (creatures, fighting) = (crowd.range(|it| it.creatures), crowd.range(|it| it.fighting));
        println!(
            "16 bots on {side} by {side} cells: {:.0} times real time, {:.1} µs a tick\n  \
             creatures: least {}, mean {:.0}; fighting: least {}, mean {:.0}",
            played / seconds,
            seconds * 1e6 / f64::from(ROUNDS * ROUND.0),
            creatures.0,
            creatures.1,
            fighting.0,
            fighting.1,
            side = crowd.side,
        );
        is_crowded &= creatures.0 >= least && fighting.0 >= 50;
    }
    let growth = seconds[1] / seconds[0];
    println!("ten times the creatures and the area cost {growth:.2} times as much");
    verdict("200 or 2,000 creatures, 50 of them fighting, throughout", is_crowded)
        & verdict("at least 100 times real time", played / seconds[0] >= 100.0)
        & verdict("at most 12 times the cost", growth <= 12.0)
}

fn memory() -> bool {
    let mut crowd = Crowd::endless();
    let mut sizes = Vec::new();
    for minute in (5..=60).step_by(5) {
        crowd.play(Ticks::from_seconds(5 * 60));
        crowd.counts.clear();
        let Some(size) = meters::resident_kibibytes() else {
            println!("memory is measured on Linux only");
            return true;
        };
        println!("after {minute} minutes: {size} KiB resident");
        sizes.push(size);
    }
    let (early, last) = (sizes[1], sizes[sizes.len() - 1]);
    verdict("memory within 5% of that after 10 minutes", last * 100 <= early * 105)
}

fn verdict(aim: &str, is_met: bool) -> bool {
    println!("{}: {aim}", if is_met { "met" } else { "MISSED" });
    is_met
}
