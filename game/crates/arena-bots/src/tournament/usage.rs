//! Which weapons, items and structures a match has seen used.

use arena_rules::{BodyKind, Event, Gear, ItemKind, View, WeaponKind};
use serde::Serialize;
use std::collections::BTreeMap;

/// In how many matches each thing was used, by its name in lower case. Every thing has an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Used {
    /// Attacked with.
    pub weapons: BTreeMap<String, u32>,
    /// Activated, or carried if it is no active.
    pub items: BTreeMap<String, u32>,
    /// Paid at.
    pub structures: BTreeMap<String, u32>,
}

/// Of one match.
#[derive(Default)]
pub(super) struct Usage {
    weapons: [bool; WeaponKind::ALL.len()],
    items: [bool; ItemKind::ALL.len()],
    bonfire: bool,
    smithy: bool,
    merchant: bool,
}

impl Usage {
    pub fn note(&mut self, view: &View) {
        for event in &view.events {
            match *event {
                Event::Attacked { who } => {
                    let attacker = view.bodies.iter().find(|body| body.id == who);
                    if let Some(BodyKind::Player { weapon, disguise: None, .. }) =
                        attacker.map(|body| body.kind)
                    {
                        self.weapons[weapon as usize] = true;
                    }
                }
                Event::Activated { item, .. } => self.items[item as usize] = true,
                Event::Trained { .. } => self.bonfire = true,
                Event::Upgraded { .. } | Event::Bought { gear: Gear::Weapon(_), .. } => {
                    self.smithy = true;
                }
                Event::Bought { .. } => self.merchant = true,
                _ => {}
            }
        }
        for held in view.members.iter().flat_map(|member| member.slots.iter().flatten()) {
            if let Gear::Item(item) = held.gear {
                self.items[item.kind as usize] |= !item.kind.is_active();
            }
        }
    }
}

impl Used {
    pub(super) fn of<'a>(usages: impl Iterator<Item = &'a Usage> + Clone) -> Self {
        let structures = usages.clone().map(|it| [it.bonfire, it.smithy, it.merchant]);
        Self {
            weapons: tally(WeaponKind::ALL, usages.clone().map(|usage| usage.weapons)),
            items: tally(ItemKind::ALL, usages.map(|usage| usage.items)),
            structures: tally(["bonfire", "smithy", "merchant"], structures),
        }
    }
}

fn tally<const COUNT: usize>(
    things: [impl Into<&'static str>; COUNT],
    matches: impl Iterator<Item = [bool; COUNT]> + Clone,
) -> BTreeMap<String, u32> {
    let count = |index: usize| matches.clone().filter(|used| used[index]).count() as u32;
    let names = things.into_iter().map(|thing| thing.into().to_owned());
    names.enumerate().map(|(index, name)| (name, count(index))).collect()
}
