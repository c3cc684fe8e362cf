//! A second opinion on "no guess is forced". It shares no reasoning with the dealer: it plays the real
//! floor, sees what a player sees, and searches for fillings of the chests that agree with the runes.

use super::*;

/// What a chest adds to a rune: its danger, and its bombs.
type Filling = (u32, u32);

const HARMLESS: Filling = (0, 0);

/// What each closed chest may still hold.
struct Checker(BTreeMap<Cell, Vec<Filling>>);

impl Checker {
    /// Whether `chests` can be filled so that each rune has just what is left of it.
    fn can_fill(&self, chests: &[Cell], runes: &mut [(Cell, Filling)]) -> bool {
        let most = |rune: Cell| {
            let own = chests.iter().filter(|chest| chest.touches(rune)).map(|chest| &self.0[chest]);
            own.fold(HARMLESS, |sum, all| {
                (
                    sum.0 + all.iter().map(|it| it.0).max().unwrap(),
                    sum.1 + u32::from(all.contains(&(0, 1))),
                )
            })
        };
        if runes.iter().any(|&(rune, left)| left.0 > most(rune).0 || left.1 > most(rune).1) {
            return false;
        }
        chests.split_first().is_none_or(|(&first, rest)| {
            self.0[&first].iter().any(|&filling| self.can_hold(first, filling, rest, runes))
        })
    }

    fn can_hold(
        &self,
        chest: Cell,
        (danger, bombs): Filling,
        others: &[Cell],
        runes: &[(Cell, Filling)],
    ) -> bool {
        let less = |&(rune, left): &(Cell, Filling)| {
            Some((
                rune,
                if rune.touches(chest) {
                    (left.0.checked_sub(danger)?, left.1.checked_sub(bombs)?)
                } else {
                    left
                },
            ))
        };
        runes
            .iter()
            .map(less)
            .collect::<Option<Vec<_>>>()
            .is_some_and(|mut runes| self.can_fill(others, &mut runes))
    }

    /// Rules out what these runes do not allow together.
    fn read(&mut self, runes: &[(Cell, Filling)]) {
        let mut chests = Vec::from_iter(
            self.0.keys().copied().filter(|chest| runes.iter().any(|rune| rune.0.touches(*chest))),
        );
        chests.sort_by_key(|chest| !runes[0].0.touches(*chest));
        for &chest in &chests {
            let others = Vec::from_iter(chests.iter().copied().filter(|&other| other != chest));
            let kept = self.0[&chest]
                .iter()
                .copied()
                .filter(|&filling| self.can_hold(chest, filling, &others, runes))
                .collect();
            self.0.insert(chest, kept);
        }
    }

    /// Says whether it has learnt anything.
    fn think(&mut self, view: &FloorView, in_pairs: bool) -> bool {
        let before = self.0.clone();
        let mut tally = BTreeMap::from([((0, 1), view.hidden.bombs)]);
        view.hidden
            .kinds()
            .for_each(|(count, foe)| *tally.entry((foe.attack, 0)).or_default() += count);
        let is_left = |filling: &Filling| {
            tally.get(filling).is_some_and(|&count| {
                before.values().filter(|all| **all == [*filling]).count() < count as usize
            })
        };
        self.0
            .values_mut()
            .filter(|all| all.len() > 1)
            .for_each(|all| all.retain(|it| *it == HARMLESS || is_left(it)));

        let is_in_doubt = |rune: Cell| {
            rune.around().any(|chest| before.get(&chest).is_some_and(|all| all.len() > 1))
        };
        let runes =
            Vec::from_iter(view.clues.iter().filter_map(|&(rune, reading)| match reading {
                Reading::Legible { danger, bombs, .. } if is_in_doubt(rune) => {
                    Some((rune, (danger, bombs)))
                }
                _ => None,
            }));
        for (place, &one) in runes.iter().enumerate() {
            self.read(&[one]);
            let shares_a_chest = |other: &&(Cell, Filling)| {
                in_pairs && one.0.around().any(|it| before.contains_key(&it) && it.touches(other.0))
            };
            runes[..place]
                .iter()
                .filter(shares_a_chest)
                .for_each(|&other| self.read(&[one, other]));
        }
        self.0 != before
    }
}

/// With a hero whom nothing kills and whose torch never ends. It panics if a sure touch was a mistake.
fn is_won_without_a_guess(plan: FloorPlan) -> bool {
    let mut run = changed(&["#D#", "#@#", "###"], |entry, own| {
        (entry.health, entry.max_health, entry.strength, entry.weapon) =
            (9_000, 9_000, 9_000, None);
        *own = FloorPlan { torch: 9_000, ..plan };
    });
    let all = Vec::from_iter((0..=15).map(|danger| (danger, 0)).chain([(0, 1)]));
    let mut checker = Checker(run.view().chests().map(|chest| (chest, all.clone())).collect());
    loop {
        let (view, reached) = (run.view(), run.view().reached());
        let cells = || view.layout().cells.iter().copied();
        checker.0.retain(|&chest, _| view.squares[chest].is_a_chest());
        let is_lit = |cell: Cell| view.squares[cell] == Square::LitBomb;
        let chore = |cell: Cell| match view.squares[cell] {
            Square::Key if reached[cell] => Some(Move::Go(cell)),
            Square::Enemy(_) if reached.has_a_side_of(cell) => Some(Move::Strike(cell)),
            Square::Open
                if reached[cell]
                    && view.hero.cell.around().any(|bomb| is_lit(bomb) && !bomb.touches(cell)) =>
            {
                Some(Move::Go(cell))
            }
            _ => None,
        };
        let touch = |(&chest, all): (&Cell, &Vec<Filling>)| match reached.has_a_side_of(chest) {
            true if *all == [HARMLESS] => Some(Move::Open(chest)),
            true if !all.contains(&HARMLESS) => Some(Move::Strike(chest)),
            _ => None,
        };
        if view.hero.keys == view.keys_needed() && reached.has_a_side_of(view.layout().door) {
            assert!(
                run.floor
                    .deeds
                    .iter()
                    .flatten()
                    .all(|deed| !matches!(deed, Deed::Smashed | Deed::Blundered))
            );
            return true;
        } else if let Some(sure) =
            cells().find_map(chore).or_else(|| checker.0.iter().find_map(touch))
        {
            run.play(sure).unwrap();
        } else if !checker.think(&view, false) && !checker.think(&view, true) {
            return false;
        }
    }
}

/// `FAIR_SEEDS=10000` in the environment asks for more.
#[test]
fn no_dealt_floor_forces_a_guess() {
    let count = std::env::var("FAIR_SEEDS").map_or(132, |count| count.parse().unwrap());
    let forced =
        floors(count).enumerate().filter(|(_, (.., plan))| !is_won_without_a_guess(plan.clone()));
    assert_eq!(Vec::from_iter(forced.map(|(number, _)| number)), [0; 0]);
}

#[test]
fn the_checker_finds_a_forced_guess_and_sees_through_what_needs_two_runes() {
    assert!(!is_won_without_a_guess(plan(&["####", "#k2#", "D@.#", "####"])));
    assert!(is_won_without_a_guess(plan(&["#####", "#k2c#", "D@..#", "#####"])));
}
