//! Looks for a plan that beats `search` without regard to what the rival can do.
//!
//! For each fighter it tries every plan below in a few duels, tries the best of those again, and
//! then measures the very best on seeds of its own.

use dice::{Dice, Seed};
use duel_rules::{Computer, Duel, Outcome, Roster, Seat, Slot};

/// An ability that cannot be used makes way for the first.
#[derive(Clone, Debug)]
enum Plan {
    /// These, round and round.
    Cycle(Vec<Slot>),
    /// The earliest of these that can be used.
    Prefer([Slot; 3]),
    /// At random, by these weights.
    Mix([usize; 4]),
    /// The first until the rival has this percentage of its health, and then that one.
    Finish(u32, Slot),
}

impl Plan {
    fn all() -> Vec<Self> {
        let digits = |count: u32, base: usize| {
            (0..base.pow(count))
                .map(move |it| Vec::from_iter((0..count).map(|place| it / base.pow(place) % base)))
        };
        let slots = |digits: Vec<usize>| Vec::from_iter(digits.into_iter().map(|it| Slot::ALL[it]));
        let cycles = (1..=3).flat_map(|length| digits(length, 4)).map(slots).map(Self::Cycle);
        let orders = digits(3, 4).filter(|it| !it.contains(&0)).map(slots);
        let orders =
            orders.filter(|it| it[0] != it[1]).map(|it| Self::Prefer([it[0], it[1], it[2]]));
        let mixes = digits(4, 3)
            .skip(1)
            .map(|it| Self::Mix(std::array::from_fn(|slot| [0, 1, 3][it[slot]])));
        let finishes = [20, 40, 60].map(|percent| Self::Finish(percent, Slot::Fourth));
        cycles.chain(orders).chain(mixes).chain(finishes).collect()
    }

    fn choose(&self, duel: &Duel, dice: &mut Dice) -> Slot {
        let (state, usable) = (duel.state(), Vec::from_iter(duel.usable(Seat::One)));
        let rival = state.side(Seat::Two);
        let wish = match self {
            Self::Cycle(slots) => Some(slots[state.round as usize % slots.len()]),
            Self::Prefer(slots) => slots.iter().copied().find(|slot| usable.contains(slot)),
            Self::Mix(weights) => {
                let lots = usable.iter().flat_map(|&slot| vec![slot; weights[slot.index()]]);
                let lots = Vec::from_iter(lots);
                lots.get(dice.index(lots.len().max(1))).copied()
            }
            &Self::Finish(percent, slot) => {
                (rival.health * 100 <= rival.max_health * percent).then_some(slot)
            }
        };
        wish.filter(|slot| usable.contains(slot)).unwrap_or(usable[0])
    }

    /// The share of so many `games` that it wins with `fighter`, round the rivals and the stages.
    fn wins(&self, roster: &Roster, fighter: usize, games: usize, seed: &str) -> f64 {
        let count = roster.fighters.len();
        let is_won = |&game: &usize| {
            let seed = Seed::new(&format!("{seed} {fighter} {game}"));
            let fighters = [fighter, (fighter + 1 + game % (count - 1)) % count];
            let mut duel = Duel::new(roster, fighters, game % roster.stages.len(), &seed);
            let mut dice = seed.dice("plan");
            while duel.state().outcome.is_none() {
                let choices = [
                    self.choose(&duel, &mut dice),
                    Computer::Search.choose(&duel, Seat::Two, &seed),
                ];
                duel.play(choices).expect("both choose what they can use");
            }
            duel.state().outcome == Some(Outcome::Won(Seat::One))
        };
        (0..games).filter(is_won).count() as f64 / games as f64
    }
}

fn main() -> Result<(), duel_rules::Mistake> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data/duel");
    let roster = Roster::load(&disk::Disk, &folder)?;
    for (index, fighter) in roster.fighters.iter().enumerate() {
        let mut plans = Plan::all();
        for (games, kept) in [(7, 40), (21, 8), (105, 1)] {
            let wins = |plan: &Plan| plan.wins(&roster, index, games, &format!("choosing {kept}"));
            plans.sort_by_cached_key(|plan| (-1000.0 * wins(plan)) as i32);
            plans.truncate(kept);
        }
        let wins = plans[0].wins(&roster, index, 840, "fresh");
        println!("{:<10}{:>5.1}%  {:?}", fighter.id, 100.0 * wins, plans[0]);
    }
    Ok(())
}
