//! How often those who had each weapon or item won.

use arena_rules::{Gear, ItemKind, Seat, Settings, Team, View, WeaponKind};
use serde::Serialize;
use std::collections::BTreeMap;

/// By each thing's name in lower case. Every thing has an entry.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WinRates {
    /// Begun with.
    pub starting_weapons: BTreeMap<String, Rate>,
    /// Wielded for longer than any other.
    pub weapons: BTreeMap<String, Rate>,
    /// Carried at any time. Who does well finds more, so these run high.
    pub items: BTreeMap<String, Rate>,
}

/// Over all seats of all matches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    /// How many had the thing.
    pub seats: u32,
    /// How many of those won.
    pub wins: u32,
    /// None if no seat had it.
    pub percent: Option<f64>,
}

/// What each seat of one match had.
pub(super) struct Gears(BTreeMap<Seat, SeatGear>);

struct SeatGear {
    first: WeaponKind,
    /// In how many views.
    wielded: [u32; WeaponKind::ALL.len()],
    carried: [bool; ItemKind::ALL.len()],
}

impl Gears {
    pub fn new(settings: &Settings) -> Self {
        let mut seats = BTreeMap::new();
        for (team, weapons) in Team::ALL.into_iter().zip(&settings.teams) {
            for (place, &first) in (0..).zip(weapons) {
                seats.insert(
                    Seat { team, place },
                    SeatGear { first, wielded: Default::default(), carried: [false; _] },
                );
            }
        }
        Self(seats)
    }

    pub fn note(&mut self, view: &View) {
        for member in &view.members {
            let Some(gear) = self.0.get_mut(&member.seat) else { continue };
            for (slot, held) in member.slots.iter().enumerate() {
                match held.map(|held| held.gear) {
                    Some(Gear::Weapon(it)) if slot == member.wielded as usize => {
                        gear.wielded[it.kind as usize] += 1
                    }
                    Some(Gear::Item(it)) => gear.carried[it.kind as usize] = true,
                    _ => {}
                }
            }
        }
    }
}

impl WinRates {
    /// Each match with its winner.
    pub(super) fn of<'a>(matches: impl Iterator<Item = (&'a Gears, Option<Team>)>) -> Self {
        let seats = Vec::from_iter(matches.flat_map(|(gears, winner)| {
            gears.0.iter().map(move |(seat, gear)| (gear, Some(seat.team) == winner))
        }));
        let rate = |name: &str, has: &dyn Fn(&SeatGear) -> bool| {
            let had = || seats.iter().filter(|(gear, _)| has(gear));
            let (seats, wins) =
                (had().count() as u32, had().filter(|(_, has_won)| *has_won).count() as u32);
            let percent =
                (seats > 0).then(|| (f64::from(wins) * 1000.0 / f64::from(seats)).round() / 10.0);
            (name.to_owned(), Rate { seats, wins, percent })
        };
        let favourite = |gear: &SeatGear| {
            WeaponKind::ALL.into_iter().max_by_key(|&kind| gear.wielded[kind as usize])
        };
        Self {
            starting_weapons: WeaponKind::ALL
                .map(|kind| rate(kind.into(), &|it| it.first == kind))
                .into(),
            weapons: WeaponKind::ALL
                .map(|kind| rate(kind.into(), &|it| favourite(it) == Some(kind)))
                .into(),
            items: ItemKind::ALL
                .map(|kind| rate(kind.into(), &|it| it.carried[kind as usize]))
                .into(),
        }
    }
}
